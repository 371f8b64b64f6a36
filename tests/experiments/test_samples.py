"""A sample of αNLG, where rows share a source and their references are pooled."""

import json

import pytest
from publisher_files import json_lines, write, write_all_tasks

SOURCES, ROWS_EACH = 5, 3


@pytest.fixture
def shared_sources(tiny, tmp_path, monkeypatch):
    write_all_tasks(tmp_path / "data")
    story = json.loads((tmp_path / "data/anlg/test.jsonl").read_text(encoding="utf-8").splitlines()[0])
    own = [
        {"obs1": f"Ada had {n % SOURCES} cows.", "hyp1": f"She sold {n}.", "hyp2": f"She fed {n}."}
        for n in range(SOURCES * ROWS_EACH)
    ]
    for split in "dev", "test":
        write(tmp_path / f"data/anlg/{split}.jsonl", json_lines([story | row for row in own]))
    monkeypatch.setenv("HOPSENSE_DATA", str(tmp_path / "data"))


@pytest.mark.parametrize(
    ("key", "flags"), [("max_sources: 2", []), ("max_samples: 2", []), ("", ["--max-samples=2"]), ("", ["--small=4"])]
)
def test_a_sample_keeps_every_reference_of_its_items(key, flags, shared_sources, tiny, tmp_path, cli):
    path = write(tmp_path / "own.yaml", f"model: grf\n{key}\nsettings: {{task: anlg}}\nruns: {{a: {{}}}}")
    status, _, error = cli("experiment", path, "--out", tmp_path / "out", *tiny["grf"], *flags)
    assert status == 0, error
    stored = json.loads((tmp_path / "out/a/scores.json").read_text())["splits"]["test"]["scores"]
    printed = json.loads(cli("score", tmp_path / "out/a/predictions.txt", "--task", "anlg", "--json")[1])
    assert all("rows:6|items:2|refs:6" in report["signature"] for report in (stored, printed))
    assert printed["intervals"] == stored["intervals"]


def test_training_and_controls_sample_whole_items_too(shared_sources, tiny, tmp_path, cli):
    flags = [flag.replace("--set=", "--") for flag in tiny["grf"]]
    assert cli("train", "grf", *flags, "--task=anlg", "--max_eval_samples=2", "--output_dir", tmp_path / "run")[0] == 0
    assert "rows:6|items:2|refs:6" in json.loads((tmp_path / "run/run.json").read_text())["scores"]["signature"]
    assert "On 6 of" in cli("control", tmp_path / "run", "off", "--task=anlg", "--max-samples=2")[1]
