"""`hopsense experiment`, on tiny backbones and made-up files in the publishers' formats."""

import json
import shutil

import pytest
import torch
from datasets import load_dataset
from publisher_files import write
from safetensors.torch import load_file
from tiny_grf import save_backbone, training_flags

from hopsense.datasets_scripts.repository.splits import load_splits
from hopsense.experiments.run_sets import read_set, shipped_sets
from hopsense.experiments.small_sets import shrunk
from hopsense.train.jobs import grf_evaluation
from hopsense.train.run.trainer import JobTrainer

PAIR = """model: mhka
recipe: mhka-cpu
settings: {task: cip}
runs: {cip-baseline: {settings: {knowledge_mode: none}}, cip-mhka: {against: cip-baseline}}
"""


def summary(out, name):
    return json.loads(next(out.glob(f"{name}*.json")).read_text())


def results(out):
    return {path: path.stat().st_mtime_ns for path in out.glob("*/*") if path.is_file()}


@pytest.fixture(scope="module")
def shared_out(tmp_path_factory):
    """The sets name a run alike only if it is the same run, so they can share a folder."""
    return tmp_path_factory.mktemp("results")


@pytest.mark.parametrize("name", shipped_sets())
def test_every_shipped_set_runs(name, tiny, stand_ins, shared_out, tmp_path, cli):
    runs = read_set(name).runs
    flags = tiny[runs[0].model] + tiny["baseline"] * any(run.model == "baseline" for run in runs)
    if name in ("cpu-moral-stories", "cpu-openbookqa", "cpu-or-sharc"):
        flags += [f"--set=sentence_encoder={stand_ins / 'encoder'}"]
    if name in ("cpu-social-iqa", "laptop-anli", "laptop-cip"):  # in the place of ATOMIC and of the sentence encoder
        rules = write(tmp_path / "rules.csv", "event,dimension,inference\nAda won,xReact,glad\n")
        flags += [f"--set=rules={rules}", f"--set=sentence_encoder={stand_ins / 'encoder'}"]
    if name == "own-generation":
        training_flags(tmp_path)
        flags += [f"--set=train_file={tmp_path / 'train.csv'}", f"--set=graph={tmp_path / 'graph.csv'}"]
        flags += ["--test-file", tmp_path / "dev.csv"]
    if name in ("own-classification", "own-policy"):
        rules = [{"dimension": "causes", "inference": "rain"}]
        rows = [{"text": f"Day {n}.", "label": ["Wet", "Dry"][n % 2], "rules": rules} for n in range(24)]
        (tmp_path / "train.jsonl").write_text("\n".join(map(json.dumps, rows)))
        flags += [f"--set=train_file={tmp_path / 'train.jsonl'}", f"--set=sentence_encoder={stand_ins / 'encoder'}"]
    out = tmp_path / "out" if name.startswith("own-") or name == "laptop-eg" else shared_out
    status, output, error = cli("experiment", name, "--out", out, "--seeds", 1, *flags)
    assert status == 0, error[-2000:]
    stem = name + ("" if read_set(name).split == "test" or name == "own-generation" else ".validation")
    lines = json.loads((out / f"{stem}.json").read_text())["lines"]
    scored = [run for run in runs if run.scored]
    assert len(lines) == sum(1 + len(run.controls) for run in scored)
    assert [bool(line["against"]) for line in lines if not line["control"]] == [bool(run.against) for run in scored]
    assert all(run.name in output for run in scored)
    assert (out / f"{stem}.png").read_bytes().startswith(b"\x89PNG")


def test_no_two_shipped_sets_give_one_name_to_different_runs():
    """But for the headline pair, whose names cpu-eg keeps so that its stored results stay finished."""
    seen, clashes = {}, []
    for name in filter(lambda name: not name.startswith("own-"), shipped_sets()):
        for run in read_set(name).runs:
            settings = {flag: value for flag, value in run.settings.items() if (flag, value) != ("train_fraction", 1)}
            identity = run.recipe, settings, run.after, run.prefix_rules
            clashes += [(name, run.name)] * (seen.setdefault(run.name, identity) != identity)
    assert clashes == [("laptop-eg", "eg-baseline"), ("laptop-eg", "eg-grf")]


def test_a_broken_experiment_resumes_and_finished_runs_are_skipped(tiny, tmp_path, cli, monkeypatch):
    command = [
        "experiment",
        write(tmp_path / "pair.yaml", PAIR),
        "--seeds",
        2,
        *tiny["mhka"],
        "--set=max_steps=3",
        "--set=save_steps=1",
        "--out",
    ]
    assert cli(*command, tmp_path / "unbroken")[0] == 0
    out, step, steps = tmp_path / "broken", JobTrainer.training_step, []

    def failing(trainer, *args, **kwargs):
        steps.append(trainer.state.global_step)
        if len(steps) == 5:
            raise OSError("The power is off.")
        return step(trainer, *args, **kwargs)

    monkeypatch.setattr(JobTrainer, "training_step", failing)
    assert cli(*command, out)[0] == 2
    first = results(out)
    assert cli(*command, out, "--only", "cip-baseline")[0] == 0
    assert summary(out, "pair")["not_run"] == ["cip-mhka"]
    assert cli(*command, out)[0] == 0
    assert steps == [0, 1, 2, 0, 1, 0, 1, 2, 1, 2, 0, 1, 2]
    assert first.items() <= results(out).items()
    weights = (load_file(folder / "checkpoints/cip-mhka/model.safetensors") for folder in (out, tmp_path / "unbroken"))
    torch.testing.assert_close(*weights)
    assert [line["seeds"] for line in summary(out, "pair")["lines"]] == [[0, 1], [0, 1]]

    shutil.rmtree(out / "checkpoints")
    finished = results(out)
    assert cli(*command, out)[0] == 0
    for more, message in [
        (["--set=learning_rate=0.5"], "learning_rate was"),
        (["--max-samples", 2], "other test rows"),
        (["--split", "validation"], "no longer at"),
    ]:
        status, _, error = cli(*command, out, *more)
        assert (status, message in error) == (2, True), error
    assert results(out) == finished


def test_stored_predictions_are_what_generate_and_score_give(tiny, tmp_path, cli):
    cli(
        "experiment",
        "laptop-anlg",
        "--out",
        tmp_path,
        *tiny["grf"],
        "--set=max_new_tokens=6",
        "--only",
        "anlg-smollm2-grf",
    )
    path = tmp_path / "anlg-smollm2-grf/predictions.txt"
    assert (
        path.read_text(encoding="utf-8")
        == cli("generate", tmp_path / "checkpoints/anlg-smollm2-grf", "--task", "anlg")[1]
    )
    stored = json.loads((tmp_path / "anlg-smollm2-grf/scores.json").read_text())["splits"]["test"]["scores"]
    printed = json.loads(cli("score", path, "--task", "anlg", "--json")[1])
    assert stored["intervals"] == printed["intervals"]
    assert str(tmp_path) not in "".join(file.read_text() for file in tmp_path.glob("anlg-smollm2-grf/*.json"))
    assert "a subset, 3 of 14,313 test rows" in (tmp_path / "laptop-anlg.md").read_text(encoding="utf-8")


def test_one_flag_shrinks_a_set_and_any_metric_can_lead(tiny, tmp_path, cli):
    command = "experiment", "grf-eg", "--small=1", "--only=paper-eg-gpt2-ft", "--out", tmp_path, *tiny["grf"]
    assert "one of bleu1; " in cli(*command, "--metric=rouge")[2] and not list(tmp_path.iterdir())
    assert cli(*command, "--metric=rouge_l")[0] == 0
    [line] = summary(tmp_path, "grf-eg")["lines"]
    assert (line["train_rows"][0], list(line["measures"])) == (1, ["rouge_l", "bleu4", "perplexity"])
    stored = json.loads((tmp_path / "paper-eg-gpt2-ft/scores.json").read_text())["splits"]["test"]["scores"]
    assert line["measures"]["rouge_l"]["score"] == pytest.approx(stored["rouge_l"])
    runs = shrunk(read_set("grf-fractions"), 1000).runs[1:5]
    assert [run.settings["max_train_samples"] for run in runs] == [10, 100, 500, 1000]
    assert shrunk(read_set("laptop-eg"), 10).runs[0].settings["frozen_layers"] < 6  # distilgpt2's


def test_results_go_with_the_content_of_what_was_read(tiny, stand_ins, tmp_path, cli):
    def run(graph, backbone):
        own = [f"--set=graph={tmp_path / graph}", f"--set=backbone={tmp_path / backbone}", "--only=anlg-smollm2-grf"]
        return cli("experiment", "laptop-anlg", "--out", tmp_path / "out", *tiny["grf"], *own)

    for name, tail in ("facts.csv", "grass"), ("renamed.csv", "grass"), ("other/facts.csv", "hay"):
        write(tmp_path / name, f"head,relation,tail\ncow,eats,{tail}\n")
    for name in "decoder", "renamed":
        shutil.copytree(stand_ins / "decoder", tmp_path / name)
    save_backbone(tmp_path / "other/decoder", "llama")
    assert run("facts.csv", "decoder")[0] == 0
    finished = results(tmp_path / "out")
    assert run("renamed.csv", "renamed")[0] == 0
    assert "graph has changed" in run("other/facts.csv", "decoder")[2]
    assert "backbone has changed" in run("facts.csv", "other/decoder")[2]
    assert results(tmp_path / "out") == finished


def test_a_run_that_starts_from_another_stays_finished_without_the_checkpoints(tiny, tmp_path, cli):
    text = "model: grf\nsettings: {task: eg}\nruns: {a: {settings: {gamma: 0.25}, scored: false}, b: {after: a}}"
    command = ["experiment", write(tmp_path / "set.yaml", text), "--out", tmp_path / "out", *tiny["grf"]]
    assert cli(*command)[0] == 0
    assert json.loads((tmp_path / "out/b/run.json").read_text())["recipe"]["gamma"] == 0.25
    shutil.rmtree(tmp_path / "out/checkpoints")
    assert cli(*command)[0] == 0
    assert not (tmp_path / "out/checkpoints").exists()
    write(tmp_path / "set.yaml", text.replace("after: a", "after: a, settings: {gamma: 0.5}"))
    assert "gamma was 0.25" in cli(*command)[2]


def test_every_seed_starts_from_a_stage_that_is_trained_once(tiny, tmp_path, cli):
    text = "model: grf\nseeds: 2\nsettings: {task: eg}\nruns: {a: {scored: false, once: true}, b: {after: a}}"
    assert cli("experiment", write(tmp_path / "set.yaml", text), "--out", tmp_path / "out", *tiny["grf"])[0] == 0
    records = {path.parent.name: json.loads(path.read_text()) for path in tmp_path.glob("out/*/run.json")}
    found = {name: (record["seed"], record["recipe"]["init_from"]) for name, record in records.items()}
    assert found == {"a": (0, None), "b": (0, "a"), "b-seed1": (1, "a")}


def test_dev_is_generated_once_and_gives_what_the_checkpoint_gives(tiny, tmp_path, cli, monkeypatch):
    calls, predict = [], grf_evaluation.predict
    monkeypatch.setattr(grf_evaluation, "predict", lambda *args, **more: calls.append(1) or predict(*args, **more))
    runs = write(tmp_path / "set.yaml", "model: grf\nsettings: {task: anlg}\nruns: {grf: }")
    command = ["experiment", runs, "--split=validation", "--out", tmp_path, *tiny["grf"]]
    command += [f"--set={flag}" for flag in ("max_steps=3", "eval_steps=1", "initial_gate_bias=2", "learning_rate=0.1")]
    assert (cli(*command)[0], len(calls)) == (0, 3)
    assert json.loads((tmp_path / "grf/run.json").read_text())["best_step"] < 3
    kept = {path: path.read_text(encoding="utf-8") for path in tmp_path.glob("grf/*.txt")}
    (tmp_path / "grf/predictions.validation.txt").unlink()
    assert (cli(*command)[0], len(calls), len(kept)) == (0, 4, 3)
    assert kept == {path: path.read_text(encoding="utf-8") for path in kept}


def test_the_two_baselines_with_other_text(tiny, tmp_path, cli):
    sentences = load_splits("omcs", kind="generation")[0]["train"]["references"]
    assert list(sentences) == [["Cows eat grass"], ["Milk is white"]]
    only = ["--only", "paper-anlg-comet-txt", "--only", "paper-anlg-gpt2-omcs-ft"]
    assert cli("experiment", "grf-anlg", "--out", tmp_path, *tiny["grf"], *only)[0] == 0
    assert json.loads((tmp_path / "paper-anlg-gpt2-omcs-ft/run.json").read_text())["recipe"]["init_from"] == "omcs"
    prefix, *story = load_dataset(str(tmp_path / "checkpoints/paper-anlg-comet-txt-data"), "anlg")["test"][0]["source"]
    assert story == ["A cow ran 0.", "It ate."]
    assert "others feel obs1-rule." in prefix
    assert "hyp2" not in prefix  # rules about the target would give it away


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("runs: {a: {model: grf, agaisnt: b}}", "Did you mean against?"),
        ("runs: {a: {}}", "model: grf"),
        ("model: grf\nruns: {../a: }", "becomes a folder"),
        ("model: grf\nruns: {a: {against: b}, b: }", "no run above it"),
        ("model: grf\nruns: {a: {grid: {gamma: 1}}}", "a list of values"),
        ("model: grf\nruns: [a]", "a mapping"),
        ("model: grf\nmax_samples: 0\nruns: {a: }", "a count from 1"),
        ("model: grf\nruns: {a: {once: true}}", "scored: false"),
        ("model: grf\nruns: {a: {settings: {task: eg}}, b: {settings: {gama: 1}}}", "b: Unknown argument --gama"),
        ("model: grf\nruns: {a: {settings: {seed: 1}}}", "itself sets seed"),
        ("model: grf\nruns: {a: {controls: [of]}}", "A control is"),
        ("model: grf\nruns: {a: {settings: {task: eg}}, b: {settings: {task: seg}, against: a}}", "different rows"),
        ("model: grf\nruns: {a: , a: }", "twice"),
        ("", "expected `runs`"),
    ],
)
def test_a_bad_set_is_refused_before_any_training(text, message, tiny, tmp_path, cli):
    (tmp_path / "mine.yaml").write_text(text)
    status, _, error = cli("experiment", tmp_path / "mine.yaml", "--out", tmp_path / "out")
    assert (status, message in error) == (2, True), error
    assert not (tmp_path / "out").exists()
