import json
import os
import subprocess
import sys

import pytest
from datasets import load_dataset
from publisher_files import write, write_cip, write_seg

from hopsense.datasets_scripts.repository import store as repository
from hopsense.datasets_scripts.repository.splits import load_splits

WITHOUT_HOPSENSE = """
import json, sys
sys.modules["hopsense"] = None
from datasets import load_dataset
test = load_dataset(sys.argv[1], "cip")["test"]
streamed = list(load_dataset(sys.argv[1], "cip", streaming=True)["test"])
print(json.dumps([test.features["label"].names, list(test), streamed]))
"""


@pytest.fixture
def out(tmp_path, local, monkeypatch):
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "datasets")
    write_cip(local)
    write_seg(local)
    return tmp_path / "repository"


def test_a_repository_loads_and_streams_without_this_package(cli, out, tmp_path):
    assert cli("data", "build", "cip", "--out", out)[0] == 0
    environment = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "home")}
    command = [sys.executable, "-c", WITHOUT_HOPSENSE, out]
    names, rows, streamed = json.loads(subprocess.check_output(command, env=environment, cwd=tmp_path))
    assert names == ["changed", "invariant"]
    assert rows == streamed == list(load_splits("cip", kind="classification")[0]["test"])
    assert len(rows[0]["rules"]) == 18


def test_a_rebuild_gives_fresh_rows_and_keeps_the_rest(cli, out, local):
    cli("data", "build", "cip", "seg", "--no-subgraphs", "--out", out)
    mine = write(out / "cip/notes.parquet", "mine")
    assert load_dataset(str(out), "cip")["test"][0]["s1"].startswith("Ada")
    write_cip(local, name="Bea")
    cli("data", "build", "cip", "--out", out)
    assert load_dataset(str(out), "cip")["test"][0]["s1"].startswith("Bea")
    assert len(load_dataset(str(out), "seg")["test"]) == 3
    assert mine.exists()
    assert len(list(out.glob("cip/test-*"))) == 1


def test_a_rebuild_loses_no_edit_to_the_card(cli, out):
    for _ in range(2):
        cli("data", "build", "cip", "--out", out)
    assert [path.name for path in out.glob("*.md")] == ["README.md"]
    edited = (out / "README.md").read_bytes() + b"My own notes."
    write(out / "README.md", edited)
    assert cli("data", "build", "cip", "--out", out)[0] == 0
    assert edited in [path.read_bytes() for path in out.glob("*.md")]
    assert len(load_dataset(str(out), "cip")) == 3


def test_a_repository_is_not_built_inside_its_graph(cli, out, tmp_path):
    graph = write(tmp_path / "pets/a.tsv", "head\trelation\ttail\ndog\tchews\tslipper\n")
    status, _, error = cli("data", "build", "seg", "--graph", graph.parent, "--out", graph.parent / "built")
    assert (status, list(graph.parent.iterdir())) == (2, [graph]) and "input" in error


def test_a_failed_rebuild_leaves_the_old_repository_whole(cli, out, local, monkeypatch):
    def full_disk(folder, configs):
        if written:
            raise OSError("No space left on device")
        written.append(configs)

    written = []
    cli("data", "build", "cip", "--out", out)
    write_cip(local, name="Bea")
    monkeypatch.setattr(repository, "_write_manifest", full_disk)
    assert cli("data", "build", "cip", "--out", out)[0] == 2
    assert load_dataset(str(out), "cip")["test"][0]["s1"].startswith("Ada")


def test_provenance_reaches_the_card_and_the_training_run(cli, out, tmp_path, caplog):
    _, output, _ = cli("data", "build", "cip", "seg", "--no-subgraphs", "--out", out)
    card = (out / "README.md").read_text(encoding="utf-8")
    assert "3 train (subset)" in output
    assert all(text in card for text in ("**3 of 90,000**", "Paul and Frank 2020", "official dev rows"))
    assert str(tmp_path) not in card + (out / "hopsense.json").read_text()
    caplog.clear()
    record = load_splits(dataset=out, kind="classification")[1]
    assert "of the official 12,700" in caplog.text
    assert record == load_splits("cip", kind="classification")[1]
    with pytest.raises(ValueError, match=r"generation configs \(seg\), got 'eg'"):
        load_splits("eg", dataset=out, kind="generation")


def test_subgraphs_are_attached_from_the_graph(cli, out, tmp_path):
    graph = write(tmp_path / "pets.tsv", "dog\tchews\tslipper\ncat\tchews\tstring\n")
    assert cli("data", "build", "seg", "--graph", graph, "--num-proc", 2, "--out", out)[0] == 0
    subgraph = json.dumps(load_dataset(str(out), "seg")["test"][0]["subgraph"])
    assert "slipper" in subgraph
    assert "string" not in subgraph
    assert "pets.tsv" in (out / "README.md").read_text(encoding="utf-8")


def test_a_foreign_folder_and_a_newer_format_are_refused(cli, out):
    readme = write(out / "README.md", "mine")
    status, _, error = cli("data", "build", "cip", "--out", out)
    assert (status, list(out.iterdir()), readme.read_text()) == (2, [readme], "mine")
    assert "not a hopsense data set repository" in error
    write(out / "hopsense.json", '{"format_version": 99}')
    with pytest.raises(ValueError, match="has format 99"):
        load_splits("cip", dataset=out, kind="classification")


def test_the_card_credits_the_source_of_attached_rules(cli, out, local, tmp_path, monkeypatch):
    monkeypatch.setattr("hopsense.datasets_scripts.rules.attach.attach_task_rules", lambda splits, source: splits)
    table = write(tmp_path / "my-rules.csv", "event,dimension,inference\n")
    for source, credit in (("retrieval", "ATOMIC, Sap et al. 2019 (CC BY 4.0)"), (table, "from my-rules.csv")):
        assert cli("data", "build", "cip", "--rules", source, "--out", out)[0] == 0
        assert credit in (out / "README.md").read_text(encoding="utf-8")
