"""Which prediction answers which row: by the inputs that both files have, or else by their order."""

import logging
import re
import unicodedata
from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.tables import as_list, column_key, read_table
from hopsense.evaluation.answers import Answers
from hopsense.evaluation.columns import OTHER_INPUTS, SOURCES

logger = logging.getLogger(__name__)


def by_inputs(path: Path, column: str, texts: list[str], answers: Answers) -> list[str] | None:
    """The predictions in the order of the answers, or None where the files share no column of inputs and no id."""
    candidates = [name for name in dict.fromkeys([*answers.inputs, *SOURCES]) if column_key(name) != column_key(column)]
    rows = [row.values for row in read_table(path, [column], candidates, keep_empty=True)]
    present = [name for name in candidates if any(row.get(name) for row in rows)]
    kept = [
        (number, row, text) for number, (row, text) in enumerate(zip(rows, texts, strict=False), 1) if any(row.values())
    ]
    shared = [name for name in present if name in answers.inputs and name != "id"]
    # `generate` calls its inputs `source`, whatever their column was called.
    ours, theirs = (
        [name for name in names if name not in (*OTHER_INPUTS, "id")] for names in (present, answers.inputs)
    )
    keys = [(name, name) for name in shared] or list(zip(ours, theirs, strict=False))[:1]
    by_id = [("id", "id")] if "id" in present else []

    def keyed(pairs: list[tuple[str, str]], loosely: bool = False) -> tuple[list[Hashable], list[Hashable]]:
        given = [tuple(_key(row.get(name, ""), loosely) for name, _ in pairs) for _, row, _ in kept]
        wanted = zip(*([_key(cell, loosely) for cell in answers.inputs[name]] for _, name in pairs), strict=True)
        return list(given), list(wanted)

    ways = [(keys + by_id, False), (keys, False), (keys, True)] if keys else []
    if not keys or set(keyed(keys, True)[0]).isdisjoint(keyed(keys, True)[1]):
        ways = [(by_id, False)] if by_id else ways if shared else []
    for pairs, loosely in ways:
        given, wanted = keyed(pairs, loosely)
        if set(given) <= set(wanted):
            names = " and ".join(name for name, _ in pairs)
            return _joined(given, wanted, [text for *_, text in kept], path, answers, names)
    if not ways:
        return None
    known, name = set(wanted), pairs[0][0]
    number, row, _ = next(entry for entry, key in zip(kept, given, strict=True) if key not in known)
    raise SourceError(
        f"{path}, row {number}: no row of {answers.origin} has its {' and '.join(name for name, _ in pairs)} "
        f"({row.get(name, '')!r:.80}). Give the answers to these inputs, or remove that column to pair rows in order."
    )


def _joined(
    given: list[Hashable], wanted: list[Hashable], texts: list[str], path: Path, answers: Answers, names: str
) -> list[str]:
    """Rows that share a key pair up in their order, unless one prediction serves them all."""
    offers: defaultdict[Hashable, deque[str]] = defaultdict(deque)
    for key, text in zip(given, texts, strict=True):
        offers[key].append(text)
    places = defaultdict(list)
    for place, key in enumerate(wanted):
        places[key].append(place)
    paired: dict[int, str] = {}
    for key, own in offers.items():
        if len(own) != len(places[key]) and len(set(own)) > 1:
            raise SourceError(
                f"{path} has {len(own):,} predictions for the {names} {key!r:.80}, and {answers.origin} has "
                f"{len(places[key]):,} such rows. Keep one prediction for each row, or one for them all."
            )
        paired |= {place: own.popleft() if len(own) > 1 else own[0] for place in places[key]}
    if lacking := [key for key in places if key not in offers]:
        raise SourceError(
            f"{path} answers {len(paired):,} of the {len(wanted):,} rows of {answers.origin}, and lacks the {names} "
            f"{lacking[0]!r:.80}. Predict the rest, leave their predictions empty so that they count as wrong, or give "
            "references for these rows alone."
        )
    if given != wanted:
        logger.info(f"{path}: its rows are joined to those of {answers.origin} by {names}.")
    return [paired[place] for place in range(len(wanted))]


def _key(cell: Any, loosely: bool) -> str:
    cell = as_list(cell)
    text = unicodedata.normalize("NFKC", " ".join(map(str, cell)) if isinstance(cell, list) else str(cell or ""))
    return re.sub(r"[\s.,;:!?'\"‘’“”\[\]]+", "", text).casefold() if loosely else " ".join(text.split())


def by_order(path: Path, texts: list[str], filled: Sequence[bool], origin: str) -> list[str]:
    """The file may keep the empty rows, as `hopsense generate` does, or not."""
    expected = sum(filled)
    padded = [*filled, *[False] * (len(texts) - len(filled))]
    kept = [text for text, keep in zip(texts, padded, strict=False) if keep]
    if len(kept) < expected or any(text and not keep for text, keep in zip(texts, padded, strict=False)):
        if len(texts) < expected or any(texts[expected:]):
            blanks = f" ({texts.count('')} empty, first row {texts.index('') + 1})" if "" in texts else ""
            sample = " For a run with --max-samples, pass that too." if len(texts) < expected else ""
            raise SourceError(
                f"{path} has {len(texts):,} rows{blanks}, and {origin} has {expected:,} to score. "
                f"Give one prediction a row, in the same order, with an empty row where there is none.{sample}"
            )
        kept = texts[:expected]
    return kept
