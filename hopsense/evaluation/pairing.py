"""Which prediction answers which row: by the inputs that both files have, or else by their order."""

import re
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.tables import as_list, column_key, read_table
from hopsense.evaluation.answers import Answers
from hopsense.evaluation.columns import OTHER_INPUTS, SOURCES


def by_inputs(path: Path, column: str, texts: list[str], answers: Answers) -> list[str] | None:
    """The predictions in the order of the answers, or None where the files share no column of inputs and no id."""
    candidates = [name for name in dict.fromkeys([*answers.inputs, *SOURCES]) if column_key(name) != column_key(column)]
    rows = [row.values for row in read_table(path, [column], candidates, keep_empty=True)]
    present = [name for name in candidates if any(row.get(name) for row in rows)]
    kept = {place: row for place, row in enumerate(rows[: len(texts)]) if any(row.values())}
    shared = [name for name in present if name in answers.inputs and name != "id"]
    # `generate` calls its inputs `source`, whatever their column was called.
    ours = [name for name in present if name not in (*OTHER_INPUTS, "id")]
    theirs = [name for name in answers.inputs if name not in (*OTHER_INPUTS, "id")]
    keys = {name: name for name in shared} or dict(zip(ours[:1], theirs, strict=False))  # their names, by ours
    by_id = {"id": "id"} if "id" in present else {}

    def keyed(names: dict[str, str], loosely: bool) -> tuple[list[Hashable], list[Hashable]]:
        given = (tuple(_key(row.get(name, ""), loosely) for name in names) for row in kept.values())
        wanted = zip(*([_key(cell, loosely) for cell in answers.inputs[name]] for name in names.values()), strict=True)
        return list(given), list(wanted)

    given, wanted = keyed(keys, loosely=True)
    if not set(given).isdisjoint(wanted) or (shared and not by_id):
        ways = [(keys | by_id, False), (keys, False), (keys, True)]
    elif by_id:
        ways = [(by_id, False)]
    else:
        return None
    for names, loosely in ways:
        given, wanted = keyed(names, loosely)
        if set(given) <= (known := set(wanted)):
            return _joined(given, wanted, [texts[place] for place in kept], path, answers, " and ".join(names))
    place = next(place for place, key in zip(kept, given, strict=True) if key not in known)
    raise SourceError(
        f"{path}, row {place + 1}: no row of {answers.origin} has its {' and '.join(names)} "
        f"({kept[place].get(next(iter(names)), '')!r:.80}). Give the answers to these inputs, or remove that column to "
        "pair rows in order."
    )


def _joined(
    given: list[Hashable], wanted: list[Hashable], texts: list[str], path: Path, answers: Answers, names: str
) -> list[str]:
    """Rows that share a key pair up in their order, unless one prediction serves them all."""
    offers, counts = defaultdict[Hashable, deque[str]](deque), Counter(wanted)
    for key, text in zip(given, texts, strict=True):
        offers[key].append(text)
    for key, own in offers.items():
        if len(own) != counts[key] and len(set(own)) > 1:
            raise SourceError(
                f"{path} has {len(own):,} predictions for the {names} {key!r:.80}, and {answers.origin} has "
                f"{counts[key]:,} such rows. Keep one prediction for each row, or one for them all."
            )
    if lacking := [key for key in wanted if key not in offers]:
        raise SourceError(
            f"{path} answers {len(wanted) - len(lacking):,} of the {len(wanted):,} rows of {answers.origin}, and lacks "
            f"the {names} {lacking[0]!r:.80}. Predict the rest, leave their predictions empty so that they count as "
            "wrong, or give references for these rows alone."
        )
    return [offers[key].popleft() if len(offers[key]) > 1 else offers[key][0] for key in wanted]


def _key(cell: Any, loosely: bool) -> str:
    cell = as_list(cell)
    text = unicodedata.normalize("NFKC", " ".join(map(str, cell)) if isinstance(cell, list) else str(cell or ""))
    return re.sub(r"[\s.,;:!?'\"‘’“”\[\]]+", "", text).casefold() if loosely else " ".join(text.split())


def by_order(path: Path, texts: list[str], filled: Sequence[bool], origin: str) -> list[str]:
    """The file may keep the empty rows, as `hopsense generate` does, or not."""
    expected = sum(filled)
    padded = [*filled, *[False] * (len(texts) - len(filled))]
    kept = [text for text, keep in zip(texts, padded, strict=False) if keep]
    if len(kept) == expected and not any(text and not keep for text, keep in zip(texts, padded, strict=False)):
        return kept
    if len(texts) >= expected and not any(texts[expected:]):
        return texts[:expected]
    blanks = f" ({texts.count('')} empty, first row {texts.index('') + 1})" if "" in texts else ""
    sample = " For a run with --max-samples, pass that too." if len(texts) < expected else ""
    raise SourceError(
        f"{path} has {len(texts):,} rows{blanks}, and {origin} has {expected:,} to score. "
        f"Give one prediction a row, in the same order, with an empty row where there is none.{sample}"
    )
