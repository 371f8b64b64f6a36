import gc
import json

import pytest
from tiny_grf import training_flags
from tiny_mhka import CIP, make_backbone

from hopsense.metrics import significance


def pytest_collection_finish():
    """Each training starts with a full collection, which would walk all that the imports made, for half a second."""
    gc.freeze()


@pytest.fixture(scope="module", autouse=True)
def few_resamples():
    """Every evaluation draws intervals, which no test here reads."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(significance, "RESAMPLES", 40)
        yield


@pytest.fixture(scope="module")
def flags(tmp_path_factory):
    """16 training rows and 5 for dev. Most rows have no knowledge, so whole batches of two have none."""
    folder = tmp_path_factory.mktemp("inputs")
    for_grf = training_flags(folder)
    lines = (folder / "train.csv").read_text(encoding="utf-8").splitlines()[:5]
    lines += [f"Question {number}?,No idea{'!' * number}" for number in range(12)]
    (folder / "train.csv").write_text("\n".join(lines), encoding="utf-8")
    rule = {"sentence": "s1", "event": "Mia ran", "subject": "Mia", "dimension": "xReact", "inference": "tired"}
    rows = [
        {**CIP[n % 3], "s3": f"Day {n}.", "label": ["changed", "invariant"][n % 3 == 1], "rules": [rule] * (n < 4)}
        for n in range(16)
    ]
    for name, count in ("train", 16), ("dev", 5):
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows[:count])))
    for_mhka = ["--backbone", make_backbone(folder / "encoder"), "--rules", "attached", "--serving_rules", "none"]
    for_mhka += ["--train_file", folder / "train.jsonl", "--validation_file", folder / "dev.jsonl", "--batch_size", 4]
    for_mhka += ["--max_steps=6", "--learning_rate=0.003", "--knowledge_size=16"]
    for_mhka += ["--knowledge_layers=1", "--reasoning_layers=1"]
    return {"grf": [*for_grf, "--select_by", "loss"], "mhka": [*map(str, for_mhka), "--select_by", "loss"]}
