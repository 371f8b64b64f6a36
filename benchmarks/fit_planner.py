"""Rebuild the planner that ships, and the weights of its trust.

    python benchmarks/fit_planner.py WORK [--steps 10800] [--output modeling/guide/weights]

The data comes from the folder that HOPSENSE_DATA names. WORK keeps the plans and the run's state, so the same command
resumes. The trust is fitted on databases that training leaves out, and on the other sets' dev questions.
"""

import argparse
import json
from pathlib import Path

import asking
import question_sets

from hopsense import ConceptGraph, Guide, open_source
from hopsense.core.notices import collecting, show_notices
from hopsense.core.places import data_dir
from hopsense.modeling.guide import planner, trust
from hopsense.train.planning import calibration, corpus, fitting


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--steps", type=int, default=fitting.STEPS)
    parser.add_argument("--output", type=Path, default=planner.WEIGHTS.parent)
    args = parser.parse_args()
    if (data := data_dir()) is None:
        parser.error("Set HOPSENSE_DATA to the folder that holds the benchmarks' data.")
    show_notices()
    for folder in args.work, args.output:
        folder.mkdir(parents=True, exist_ok=True)
    guide, path = Guide.from_pretrained(), args.output / planner.WEIGHTS.name
    with collecting():
        examples = corpus.training_examples(data / "spider", args.work)
        fitting.fit(examples, args.steps, args.work / "state.pt").save(path, guide.words.model)
        guide.planner = planner.Planner.on(guide.words.model, guide.tokenizer, path)
        cases = list(calibration.cases(data, args.work))
        for asked in (
            question_sets.load(name, "dev") for name in ("northwind", "chinook", "music", "air-routes", "schemaorg")
        ):
            source = open_source(asked.graph)
            cases += [calibration.Case(source, question.text, question.rows) for question in asked.questions]
        chains = [
            calibration.Case(asking.graph_of(name), question.text, [[answer] for answer in question.answers])
            for name in (*asking.METAQA, "pathquestion", "mquake-before")
            for question in asking.sample(name, "dev", 200)
        ]
        for asked in question_sets.small_graphs("dev"):
            graph = ConceptGraph.from_triples(asked.graph)
            chains += [calibration.Case(graph, question.text, question.rows) for question in asked.questions]
        settings = trust.settings()  # The search's trust comes first, because it is a sign for the rest.
        settings["search"] = calibration.regression(list(calibration.searches(guide, cases + chains)))
        settings |= calibration.fit([calibration.observe(guide, case) for case in cases])
    (args.output / trust.SETTINGS.name).write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
