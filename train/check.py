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
    parser.add_argument("--max_steps", type=int, help="of each stage, for a trial")
    args = parser.parse_args(argv)

    import torch

    from hopsense.modeling.policy.reader import WEIGHTS_FILE
    from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER, embed_texts
    from hopsense.train.checker import contrasts, fitting, sharc, written
    from hopsense.train.checker.examples import Example
    from hopsense.train.run.cpu import reuse_freed_memory

    if not (data := data_dir()):
        raise RequestError("Set HOPSENSE_DATA to a folder that holds ShARC's files under sharc/.")
    if (weights := args.output_dir / WEIGHTS_FILE).exists():
        raise RequestError(f"{weights} exists already. Choose another --output_dir.")
    rng, embed = random.Random(0), partial(embed_texts, encoder=SENTENCE_ENCODER, max_tokens=128)
    reverses = Path(str(files("hopsense") / "starter" / "policy_rules.tsv"))

    def short_rules() -> list[Example]:
        examples = [*written.rule_examples(rng), *sharc.sharc_examples(data / "sharc", rng)]
        return [*examples, *written.reversed_examples(reverses, embed, rng)]

    # Short rules come first. Whole handbooks then join them, and show which sentences bear on a case.
    first, again = short_rules(), short_rules()
    second = rng.sample(again, len(again) * 3 // 5)
    second += [example for _ in range(2) for example in written.handbook_examples(embed, rng)]
    # A last, short stage undoes the leaning to "depends" that these leave.
    last = [example for _ in range(3) for example in contrasts.contrast_examples(rng)] + rng.sample(second, 1200)
    last += rng.sample([each for each in second if each.verdict == "allowed" or each.state == "met"], 500)

    reuse_freed_memory()
    torch.manual_seed(0)
    reader, stages = fitting.new_reader(args.backbone), {"main": (8e-4, [first, second]), "last": (3e-4, [last])}
    for name, (learning_rate, parts) in stages.items():
        batches = [batch for examples in parts for batch in fitting.in_batches(examples, rng)]
        fitting.fit(reader, batches[: args.max_steps], learning_rate, args.output_dir / f"{name}-stage.pt")
    fitting.save(reader, weights)
    for name in stages:
        (args.output_dir / f"{name}-stage.pt").unlink()


if __name__ == "__main__":
    with exit_on_bad_input():
        main()
