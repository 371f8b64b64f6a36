"""What the user is told."""

from typing import Any, TypedDict

from hopsense.core.errors import RequestError

RUNNER_UP_ANSWERS = 10
MOST_PATHS = 50
UNSURE = "No reading of the question is sure enough. Pick one of the nearest, or say it another way."


class Table(TypedDict):
    """The result of a query."""

    columns: list[str]
    types: list[str]  # Each column's: "text", "number", "date" (as ISO 8601 text) or "flag".
    rows: list[list[Any]]
    sql: str | None  # The query that gave the rows, if one ran.
    truncated: bool  # Whether rows were left out.
    notices: list[str]  # What was left out of the source, or guessed about it.


class Answer(Table):
    """What the guide found for one question."""

    question: str
    answers: list[str]  # The rows as texts. It is empty exactly when the question is declined.
    reason: str | None  # Why it was declined.
    score: float  # From 0 to 1. Unless the guide was taught, it is the estimated chance that the answer is right.
    operation: str | None  # "list", "count", "yes/no", "largest", "smallest" or "calculation"
    reading: str | None  # How the question was read, in words.
    chain: list[str]  # The reading's relations, with "~" before a step backwards.
    facts: list[list[str]]
    paths: list[dict[str, Any]]
    notes: list[str]  # How the question's names and words were taken.
    readings: list[dict[str, Any]]  # The runners-up, or for a declined question the nearest readings.


def summary(answer: Answer) -> dict[str, Any]:
    """An answer as one of the `readings` of another."""
    line: Any = {name: answer[name] for name in ("reading", "chain", "sql", "score")}
    return line | {"answers": answer["answers"][:RUNNER_UP_ANSWERS]}


def declined(question: str, reason: str | None = None) -> Answer:
    empty: Any = {
        "question": question,
        "answers": [],
        "reason": reason,
        "score": 0.0,
        "operation": None,
        "reading": None,
    }
    empty |= {"columns": [], "types": [], "rows": [], "sql": None, "truncated": False}
    return empty | {name: [] for name in ("chain", "facts", "paths", "notes", "readings", "notices")}


def as_frame(result: Table) -> Any:
    """The rows of an answer or of a query as a pandas DataFrame, with the rest of the result in its `attrs`.

    Raises:
        RequestError: The question was declined, which an empty table would hide.
    """
    import pandas

    if reason := result.get("reason"):
        raise RequestError(f"The question was declined. {reason}")
    frame = pandas.DataFrame(result["rows"], columns=result["columns"])
    for place in (place for place, kind in enumerate(result["types"]) if kind == "date"):
        frame.isetitem(place, pandas.to_datetime(frame.iloc[:, place], format="mixed", errors="coerce"))
    frame.attrs = {name: value for name, value in result.items() if name != "rows"}
    return frame
