"""The command that rebuilds `check`'s weights, on a tiny encoder."""

import gzip
import random

import numpy as np
import pytest
import torch
from publisher_files import json_lines, write
from tiny_policy import make_inference_encoder

from hopsense import StoredFormatError
from hopsense.modeling.policy.reader import WEIGHTS_FILE, Reader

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
    reading, *judgements = sharc.sharc_examples(data / "sharc", random.Random(0))
    roles = {reading.texts[0][start:end]: role for start, end, role in reading.spans}
    assert (reading.verdict, roles) == ("forbidden", {"live in Wales": "needed", "are not a student": "needed"})
    assert {each.state for each in judgements if each.texts[1] == "are not a student"} == {"broken"}


def test_a_resumed_run_ends_as_an_unbroken_one_and_reloads(tmp_path, monkeypatch):
    encoder, rng = make_inference_encoder(tmp_path / "encoder"), random.Random(0)
    batches = [[example] for example in list(written.rule_examples(rng))[:30]]

    def trained(state):
        torch.manual_seed(0)
        fitting.fit(reader := fitting.new_reader(str(encoder)), batches, 1e-3, tmp_path / state)
        return reader

    unbroken, steps, loss_of = trained("unbroken.pt"), iter(range(27)), fitting.loss_of
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(fitting, "loss_of", lambda *given: next(steps) * 0 + loss_of(*given))
        trained("stopped.pt")
    resumed = trained("stopped.pt")
    fitting.save(resumed, tmp_path / WEIGHTS_FILE)
    batch = unbroken.encode([("He ran.", "Mia ran.")])
    readers = unbroken, resumed, Reader.from_pretrained(tmp_path), fitting.new_reader(str(encoder))
    first, second, loaded, untrained = (each(batch["input_ids"], batch["attention_mask"]).verdicts for each in readers)
    assert torch.equal(first, second) and torch.allclose(first, loaded, atol=0.01)
    assert not torch.allclose(first, untrained, atol=0.01)
    write(tmp_path / WEIGHTS_FILE, (tmp_path / WEIGHTS_FILE).read_bytes()[:-9])
    with pytest.raises(StoredFormatError, match="cut short"):
        Reader.from_pretrained(tmp_path)


def test_the_command_writes_weights_that_open(data, tmp_path, monkeypatch):
    monkeypatch.setattr("hopsense.modeling.sentence_encoder.embed_texts", lambda texts, **_: np.ones((len(texts), 2)))
    encoder = make_inference_encoder(tmp_path / "encoder")
    check.main(["--output_dir", str(tmp_path / "run"), "--backbone", str(encoder), "--max_steps", "2"])
    [reading] = Reader.from_pretrained(tmp_path / "run").read([("He ran.", "Mia ran.")])
    assert sum(reading.verdicts.values()) == pytest.approx(1)
