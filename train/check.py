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
    parser.add_argument("--max_steps", type=int)
    args = parser.parse_args(argv)

    import torch

    from hopsense.modeling.policy.reader import WEIGHTS_FILE
    from hopsense.modeling.sentence_encoder import SENTENCE_ENCODER, embed_texts
    from hopsense.train.checker import fitting, sharc, written
    from hopsense.train.run.cpu import reuse_freed_memory

    if not (data := data_dir()):
        raise RequestError("Set HOPSENSE_DATA to a folder that holds ShARC's files under sharc/.")
    if (weights := args.output_dir / WEIGHTS_FILE).exists():
        raise RequestError(f"{weights} exists already. Choose another --output_dir.")
    rng, batches = random.Random(0), []
    embed = partial(embed_texts, encoder=SENTENCE_ENCODER, max_tokens=128)
    reverses = Path(str(files("hopsense") / "starter" / "policy_rules.tsv"))
    for turn in range(2):  # Short rules come first. Whole handbooks then join them, and show which sentences bear.
        examples = [*written.rule_examples(rng), *sharc.sharc_examples(data / "sharc", rng)]
        examples += written.reversed_examples(reverses, embed, rng)
        if turn:
            examples = rng.sample(examples, len(examples) * 3 // 5)
            examples += [*written.handbook_examples(embed, rng), *written.handbook_examples(embed, rng)]
        batches += fitting.in_batches(examples, rng)
    reuse_freed_memory()
    torch.manual_seed(0)
    reader, state = fitting.new_reader(args.backbone), args.output_dir / "in-progress.pt"
    fitting.fit(reader, batches[: args.max_steps], state)
    fitting.save(reader, weights)
    state.unlink(missing_ok=True)


if __name__ == "__main__":
    with exit_on_bad_input():
        main()
