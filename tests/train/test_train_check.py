"""The command that rebuilds `check`'s weights, on a tiny encoder."""

import gzip
import random
from functools import partial

import numpy as np
import pytest
import torch
from publisher_files import json_lines, write
from tiny_mhka import make_backbone
from tiny_policy import make_inference_encoder

from hopsense import Checker, StoredFormatError
from hopsense.modeling.policy.adapters import READER_FILE
from hopsense.modeling.policy.reader import Reader

pytest.importorskip("peft", reason='needs LoRA: pip install ".[lora]"')

from hopsense.train import check
from hopsense.train.checker import fitting, sharc, written

SNIPPET = "You can get the grant if you:\n\n* live in Wales\n* are not a student"
TREE = {
    "question": "Do you live in Wales?",
    "yes": {"question": "Are you a student?", "yes": "No", "no": "Yes"},
    "no": "No",
}
ROW = {
    "tree_id": "t",
    "snippet": SNIPPET,
    "question": "Can I get it?",
    "scenario": "I study in Bangor.",
    "answer": "No",
}
ROW |= {"history": [], "evidence": [{"follow_up_question": "Are you a student?", "follow_up_answer": "Yes"}]}


@pytest.fixture
def data(tmp_path, monkeypatch):
    for name, row in {"train-trees": {"tree_id": "t", "snippet": SNIPPET, "tree": TREE}, "train-part": ROW}.items():
        write(tmp_path / f"data/sharc/{name}.jsonl.gz", gzip.compress(json_lines([row] * 2).encode()))
    monkeypatch.setenv("HOPSENSE_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(sharc, "is_held_out", lambda _: False)
    return tmp_path / "data"


def test_a_trees_questions_become_the_rules_own_conditions(data):
    reading = next(sharc.sharc_examples(data / "sharc", random.Random(0)))
    found = {reading.texts[0][start:end]: (role, state) for start, end, role, state in reading.spans if role}
    assert reading.verdict == "forbidden"
    assert found == {"live in Wales": ("needed", "open"), "are not a student": ("needed", "broken")}


def test_a_resumed_run_ends_as_an_unbroken_one_and_reloads(tmp_path, monkeypatch):
    encoder, rng = make_inference_encoder(tmp_path / "encoder"), random.Random(0)
    batches = [[example] for example in list(written.rule_examples(rng))[:30]]

    def trained(state, loss_of=fitting.reader_loss):
        torch.manual_seed(0)
        reader = fitting.new_reader(str(encoder))
        fitting.fit(reader, partial(loss_of, reader), batches, 1e-3, tmp_path / state)
        return reader

    unbroken, steps = trained("unbroken.pt"), iter(range(27))
    with pytest.raises(StopIteration):
        trained("stopped.pt", lambda *given: next(steps) * 0 + fitting.reader_loss(*given))
    resumed = trained("stopped.pt")
    fitting.save(resumed, str(encoder), tmp_path / READER_FILE)
    batch = unbroken.encode([("He ran.", "Mia ran.")])
    readers = unbroken, resumed, Reader.from_pretrained(tmp_path), fitting.new_reader(str(encoder))
    first, second, loaded, untrained = (each(batch["input_ids"], batch["attention_mask"]).verdicts for each in readers)
    assert torch.equal(first, second) and torch.allclose(first, loaded, atol=0.01)
    assert not torch.allclose(first, untrained, atol=0.01)
    write(tmp_path / READER_FILE, (tmp_path / READER_FILE).read_bytes()[:-9])
    with pytest.raises(StoredFormatError, match="cut short"):
        Reader.from_pretrained(tmp_path)


def test_the_command_writes_weights_that_open(data, tmp_path, monkeypatch):
    monkeypatch.setattr("hopsense.modeling.sentence_encoder.embed_texts", lambda texts, **_: np.ones((len(texts), 2)))
    encoder = make_inference_encoder(tmp_path / "encoder")
    encoders = ["--backbone", str(encoder), "--chooser", str(make_backbone(tmp_path / "chooser"))]
    check.main(["--output_dir", str(tmp_path / "run"), *encoders, "--max_steps", "2"])
    checker = Checker.from_pretrained(tmp_path / "run")
    [reading] = checker.reader.read([("He ran.", "Mia ran.")])
    assert sum(reading.verdicts.values()) == pytest.approx(1)
    assert np.linalg.norm(checker.chooser(["He ran."])) == pytest.approx(1)
