"""`hopsense quickstart`: answers and small models from the model-written starter data in the package."""

import shlex
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

import hopsense
from hopsense.cli.lines import answer_lines, check_lines, decision_lines, path_lines, verdict_lines
from hopsense.core.writes import replacing
from hopsense.hub.checkpoints import load_pipeline, quiet_libraries
from hopsense.starter import STARTER

SHOWN = 5  # held-out rows, from the top of their file and whatever their results
NEW_AUTHOR = "Tobias Wrenn"
NEW_LIMIT = "up to $40", "up to $80"


def quickstart(
    out: Annotated[Path, typer.Option(help="The folder for the tables and checkpoints.")] = Path("hopsense-quickstart"),
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Train again if they are already there.")] = False,
    policy: Annotated[bool, typer.Option(help="Train a policy model last, which takes a few minutes more.")] = True,
    large: Annotated[
        bool,
        typer.Option("--large", help="Also train a larger policy model, as policy-large: about 10 minutes more."),
    ] = False,
) -> None:
    """Ask a small graph, check a policy, and train small models in a few minutes on a CPU. Show what each used."""
    quiet_libraries()
    library, graph, cases, rules = (_copy(name, out) for name in ("library", "graph.tsv", "cases.csv", "policy.txt"))
    ask = _command("ask", library, "Which authors are from Ireland?")
    _asking(library)
    print(f"\nEdit those tables, or name a database of your own, and ask:\n{ask}")
    print("\nChecking cases against a community garden's policy, with no training.", flush=True)
    checker = hopsense.Checker.from_pretrained()
    _judge_the_sample(lambda case, rules: checker.check(rules, case), check_lines)
    _generation(out / "grf", overwrite)
    _classification(out / "mhka", overwrite)
    judges = [out / "policy"] * policy + [out / "policy-large"] * large
    for judge in judges:
        _judging(judge, overwrite)

    print(f"\nEdit the files in {out}, and try your own question, statement and rules, here or in a browser:\n{ask}")
    print(_command("generate", out / "grf", "A fish can ride a bicycle.", "--graph", graph, "--explain"))
    print(_command("check", rules, "--input", cases))
    for judge in judges:
        print(_command("classify", judge, "--input", cases, "--rules", rules, "--explain"))
    print(_command("demo", out / "grf", out / "mhka", *judges))
    print("The starter data is model-written and tiny. To train on files of your own:")
    print("  hopsense train grf --train_file pairs.csv --graph facts.csv --output_dir runs/mine")


def _copy(name: str, folder: Path) -> Path:
    """One of the starter's files or folders, for the user to edit. A copy that is there already stays."""
    if not (folder / name).exists():
        with replacing(folder / name) as partial:
            for file in [*(STARTER / name).glob("*")] or [STARTER / name]:
                (copy := partial / file.relative_to(STARTER / name)).parent.mkdir(exist_ok=True)
                shutil.copyfile(file, copy)  # without the installed files' permissions
    return folder / name


def _asking(folder: Path) -> None:
    print(f"Asking the tables in {folder}, with no training.", flush=True)
    graph, guide = hopsense.load_graph(folder), hopsense.Guide.from_pretrained()
    questions = (STARTER / "questions.txt").read_text(encoding="utf-8").splitlines()
    results = [guide.ask(graph, question, top=0) for question in questions]
    for result in results:
        _show(result["question"], answer_lines(result, most_facts=4))
    for head, relation, tail in results[0]["facts"][:1]:
        print(f"\nNow change one fact: the {relation} of {head} becomes {NEW_AUTHOR}.")
        edited = graph.edited(remove=[(head, relation, tail)], add=[(head, relation, NEW_AUTHOR)])
        _show(questions[0], answer_lines(guide.ask(edited, questions[0], top=0), most_facts=4))


def _generation(folder: Path, overwrite: bool) -> None:
    from hopsense.starter.training import states_the_fact, train_generator, triples

    rows, facts = train_generator(folder, overwrite), triples()
    results = [result for (result,) in load_pipeline(folder)([row["source"] for row in rows])]
    right = [states_the_fact(result["generated_text"], row, facts) for row, result in zip(rows, results, strict=True)]
    print(f"It gives the right fact for {sum(right)} of {len(rows)} held-out statements.")
    print(f"The first {SHOWN}: why do they make no sense?")
    for row, result, is_right in zip(rows[:SHOWN], results, right, strict=False):
        _show(row["source"], [result["generated_text"], *path_lines(result["paths"])], is_right, row["target"])


def _classification(folder: Path, overwrite: bool) -> None:
    from hopsense.starter.training import train_classifier

    rows, classifier = train_classifier(folder, overwrite), load_pipeline(folder)
    results = classifier([{name: row[name] for name in classifier.input_fields} for row in rows])
    right = [result["label"] == row["label"] for row, result in zip(rows, results, strict=True)]
    print(f"It gets {sum(right)} of {len(rows)} held-out stories right, where chance is half.")
    print(f"The first {SHOWN}: can the last sentence still hold, if the second had been otherwise?")
    for row, result, is_right in zip(rows[:SHOWN], results, right, strict=False):
        story = "{s1} {s2} {s3}\n> Instead: {counterfactual}".format(**row)
        _show(story, decision_lines(result, top=2), is_right, row["label"])


def _judging(folder: Path, overwrite: bool) -> None:
    from hopsense.starter.training import train_policy

    record = train_policy(folder, overwrite)
    accuracy, count = record["scores"]["accuracy"], record["data"]["rows_used"]["validation"]
    print(f"It gets {accuracy:.0f}% of {count} cases right, from fields that training leaves out.")
    print("Every sample case, under the garden's policy, which it has not seen:")
    _judge_the_sample(load_pipeline(folder), lambda result: verdict_lines(result, 1))


def _judge_the_sample(judge: Callable[..., Any], lines: Callable[[Any], list[str]]) -> None:
    """Call `judge(case, rules=rules)` on every sample case, and on the one about spending again after an edit."""
    from hopsense.starter.training import read_rows

    rules, rows = hopsense.load_policy(STARTER / "policy.txt"), read_rows(STARTER / "cases.csv")
    for row in rows:
        result = judge(row["case"], rules=rules)
        _show(row["case"], lines(result), result["label"] == row["label"], row["label"])
    print('\nNow change one rule, with no training: "{}" becomes "{}".'.format(*NEW_LIMIT))
    spending = next(row["case"] for row in rows if "$" in row["case"])
    result = judge(spending, rules=[rule | {"text": rule["text"].replace(*NEW_LIMIT)} for rule in rules])
    _show(spending, lines(result), result["label"] == "allowed", "allowed")


def _show(given: str, lines: list[str], is_right: bool = True, answer: str = "") -> None:
    correction = [] if is_right else [f"  That is wrong. The starter has: {answer}"]
    print(f"\n> {given}", *lines, *correction, sep="\n", flush=True)


def _command(*words: str | Path) -> str:
    return f"  hopsense {shlex.join(map(str, words))}"
