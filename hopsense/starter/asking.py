"""The quickstart's opening: questions to a small library, with no training."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from hopsense.core.writes import replacing
from hopsense.datasets_scripts.graphs.loading import load_graph
from hopsense.modeling.guide import Answer, Guide
from hopsense.starter import STARTER

NEW_AUTHOR = "Tobias Wrenn"


def ask_the_library(folder: Path) -> Iterator[tuple[str, Answer]]:
    """Yield each question's result, and the first one's again after an edit, with that edit in words.

    The tables are copied to `folder`, unless it is there already: the user may have changed them.
    """
    if not folder.exists():
        with replacing(folder) as partial:
            partial.mkdir()
            for table in (STARTER / "library").iterdir():
                shutil.copyfile(table, partial / table.name)  # without the installed files' permissions
    graph, guide = load_graph(folder), Guide.from_pretrained()
    questions = (STARTER / "questions.txt").read_text(encoding="utf-8").splitlines()
    results = [guide.ask(graph, question, top=0) for question in questions]
    yield from (("", result) for result in results)
    for head, relation, tail in results[0]["facts"][:1]:
        edited = graph.edited(remove=[(head, relation, tail)], add=[(head, relation, NEW_AUTHOR)])
        yield f"the {relation} of {head} becomes {NEW_AUTHOR}", guide.ask(edited, questions[0], top=0)
