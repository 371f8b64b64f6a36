"""Rebuild the weights behind `hopsense check`: `HOPSENSE_DATA=DIR python train/check.py --output_dir runs/check`.

It reads ShARC's `sharc/train-part.jsonl.gz` and `sharc/train-trees.jsonl.gz` from HOPSENSE_DATA, and needs the `lora`
extra. A run that was stopped goes on where it left off.
"""

import argparse
import random
from functools import partial
from importlib.resources import files
from pathlib import Path

from hopsense.core.errors import RequestError, exit_on_bad_input
from hopsense.core.places import data_dir


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output_dir", type=Path, required=True)
    parser.add_argument(
        "--backbone", default="cross-encoder/nli-deberta-v3-base", help="a DeBERTa trained on inference"
    )
    parser.add_argument("--chooser", default="sentence-transformers/all-MiniLM-L12-v2", help="a sentence encoder")
    parser.add_argument("--max_steps", type=int, help="of each stage, for a trial")
    args = parser.parse_args(argv)

    import torch

    from hopsense.modeling.policy.adapters import CHOOSER_FILE, READER_FILE
    from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER, embed_texts
    from hopsense.train.checker import contrasts, fitting, sharc, written
    from hopsense.train.checker.examples import Example
    from hopsense.train.run.cpu import reuse_freed_memory

    if not (data := data_dir()):
        raise RequestError("Set HOPSENSE_DATA to a folder that holds ShARC's files under sharc/.")
    if (weights := args.output_dir / READER_FILE).exists():
        raise RequestError(f"{weights} exists already. Choose another --output_dir.")
    rng, embed = random.Random(0), partial(embed_texts, encoder=SENTENCE_ENCODER, max_tokens=128)
    reverses = Path(str(files("hopsense") / "starter" / "policy_rules.tsv"))

    def drawn() -> list[Example]:
        """All the data once. What people wrote, and the rules with several conditions, are scarce and come twice."""
        examples = list(written.reversed_examples(reverses, embed, rng))
        examples = [*rng.sample(examples, len(examples) // 2), *written.handbook_examples(embed, rng)]
        for _ in range(2):
            examples += [*sharc.sharc_examples(data / "sharc", rng), *written.rule_examples(rng)]
        return examples + [each for _ in range(4) for each in contrasts.contrast_examples(rng)]

    reuse_freed_memory()
    torch.manual_seed(0)
    states = {name: args.output_dir / f"{name}.pt" for name in ("chooser", "first-pass", "second-pass")}
    chooser, tokenizer = fitting.new_chooser(args.chooser)
    choices = [each for seed in range(2) for each in written.choices(reverses, random.Random(seed))][: args.max_steps]
    fitting.fit(chooser, partial(fitting.chooser_loss, chooser, tokenizer), choices, 1.5e-3, states["chooser"])
    fitting.save(chooser, args.chooser, args.output_dir / CHOOSER_FILE)

    reader = fitting.new_reader(args.backbone)
    for name, learning_rate in ("first-pass", 8e-4), ("second-pass", 6e-4):
        batches = fitting.in_batches(drawn(), rng)[: args.max_steps]
        fitting.fit(reader, partial(fitting.reader_loss, reader), batches, learning_rate, states[name])
    fitting.save(reader, args.backbone, weights)
    for path in states.values():
        path.unlink()


if __name__ == "__main__":
    with exit_on_bad_input():
        main()
