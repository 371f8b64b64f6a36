"""A sample of αNLG, where rows share a source and their references are pooled."""

import json

import pytest
from publisher_files import json_lines, write, write_all_tasks

from hopsense.experiments.run_sets import read_set
from hopsense.experiments.scored_rows import load_scored_rows
from hopsense.experiments.small_sets import shrunk

SOURCES, ROWS_EACH = 5, 3


@pytest.fixture
def shared_sources(tiny, tmp_path, monkeypatch):
    write_all_tasks(tmp_path / "data")
    path = tmp_path / "data/anlg/test.jsonl"
    story = json.loads(path.read_text(encoding="utf-8").splitlines()[0])
    own = [
        {"obs1": f"Ada had {n % SOURCES} cows.", "hyp1": f"She sold {n}.", "hyp2": f"She fed {n}."}
        for n in range(SOURCES * ROWS_EACH)
    ]
    write(path, json_lines([story | row for row in own]))
    monkeypatch.setenv("HOPSENSE_DATA", str(tmp_path / "data"))


def test_sampled_sources_keep_their_references_and_score_reads_the_run(shared_sources, tiny, tmp_path, cli):
    path = write(tmp_path / "own.yaml", "model: grf\nmax_sources: 2\nsettings: {task: anlg}\nruns: {a: {}}")
    status, _, error = cli("experiment", path, "--out", tmp_path / "out", *tiny["grf"])
    assert status == 0 and "leaves out" not in error, error
    stored = json.loads((tmp_path / "out/a/scores.json").read_text())["splits"]["test"]["scores"]
    printed = json.loads(cli("score", tmp_path / "out/a/predictions.txt", "--task", "anlg", "--json")[1])
    assert all("rows:6|items:2|refs:6" in report["signature"] for report in (stored, printed))
    assert printed["intervals"] == stored["intervals"]


@pytest.mark.parametrize(("limit", "warning"), [(1, "leaves out 2 rows"), (SOURCES * ROWS_EACH, None)])
def test_a_sample_of_rows_says_when_it_loses_references(shared_sources, caplog, limit, warning):
    assert len(load_scored_rows("grf", "test", limit, sources=2, task="anlg").rows) == limit
    assert (warning in caplog.text) if warning else ("leaves out" not in caplog.text)


def test_a_shrunk_set_still_samples_whole_sources():
    small = shrunk(read_set("laptop-anlg"), 100)
    assert (small.max_sources, small.max_samples) == (50, None)


@pytest.mark.parametrize(
    "keys", ["model: grf\nmax_sources: 0", "model: grf\nmax_sources: 2\nmax_samples: 2", "model: mhka\nmax_sources: 2"]
)
def test_a_sample_of_sources_that_means_nothing_is_refused(tmp_path, keys):
    with pytest.raises(ValueError, match="`max_sources` is a count"):
        read_set(str(write(tmp_path / "own.yaml", f"{keys}\nruns: {{a: {{}}}}")))
