"""An experiment's results replace nothing that it reads, and nothing else of the user's."""

import pytest
from publisher_files import write
from tiny_grf import training_flags
from training_runs import contents


@pytest.mark.parametrize("case", ["the test file", "the set", "in the graph", "checkpoints in the graph", "a model"])
def test_no_result_replaces_a_users_file(case, tiny, tmp_path, cli):
    training_flags(tmp_path)
    runs = write(tmp_path / "mine.json", '{"model": "grf", "runs": {"a": {}}}')
    tables = write(tmp_path / "tables/cows.csv", "name,food\nBess,grass\nMoo,hay\n").parent
    rows = write(tmp_path / "results/mine.json", '[{"source": "A cow?", "target": "It eats."}]')
    write(tmp_path / "runs/a/run.json", '{"format_version": 1}')
    write(tmp_path / "runs/a/model.safetensors", "weights")
    more = {
        "the test file": ["--out", rows.parent, "--test-file", rows],
        "the set": ["--out", tmp_path],
        "in the graph": ["--out", tables / "results"],
        "checkpoints in the graph": ["--out", tmp_path / "out", "--checkpoints", tables],
        "a model": ["--out", tmp_path / "runs"],
    }[case]
    data = [f"--set=train_file={tmp_path / 'train.csv'}", f"--set=graph={tables}", "--test-file", tmp_path / "dev.csv"]
    before = contents(tmp_path)
    status, _, error = cli("experiment", runs, *tiny["grf"], *data, *more)
    assert status == 2 and "Choose another" in error and contents(tmp_path) == before


def test_a_password_in_a_grid_reaches_no_name_or_report(tiny, tmp_path, cli):
    text = (
        "model: grf\nrecipe: grf-baseline\nsettings: {task: eg}\nruns: {a: {grid: {graph: ['mysql://a:s3cret@h/d']}}}"
    )
    status, output, _ = cli("experiment", write(tmp_path / "set.yaml", text), "--out", tmp_path / "out", *tiny["grf"])
    assert status == 0 and "s3cret" not in output
    assert not [path for path, data in contents(tmp_path / "out").items() if b"s3cret" in bytes(path) + data]
