"""What `--rules` names: a policy, retrieval from ATOMIC or from the user's table, or a COMET checkpoint."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from hopsense.core.errors import SourceError
from hopsense.datasets_scripts.files.english import find_english_model
from hopsense.datasets_scripts.files.tables import has_columns, read_table, table_columns
from hopsense.datasets_scripts.rules.atomic import Triple, read_atomic, sample_in_use
from hopsense.datasets_scripts.rules.cache import cached_vectors
from hopsense.datasets_scripts.rules.policy import EVENT_COLUMNS, load_policy
from hopsense.modeling.mhka import CometRules, EventParser, MHKAProcessor, RetrievedRules
from hopsense.modeling.mhka.retrieval import SENTENCE_ENCODER
from hopsense.modeling.mhka.rules import DIMENSIONS, dimension_key

logger = logging.getLogger(__name__)

PUBLISHED_COMET = "mismayil/comet-bart-ai2"
ATOMIC = "ATOMIC"
ATOMIC_SAMPLE = "a sample of ATOMIC"
TABLE_COLUMNS = EVENT_COLUMNS
VOTING: dict[str, Any] = {"votes": True, "neighbours": 50}  # more agree better with people, but say less of the event


def load_rule_source(name: str, sentence_encoder: str = SENTENCE_ENCODER) -> RetrievedRules | CometRules:
    """`name` is `retrieval`, `comet`, `comet:CHECKPOINT`, or the path of a table.

    ATOMIC's events vote. In a user's table the nearest decides, so that an edit to it always shows.
    """
    if name == "comet" or name.startswith("comet:"):
        checkpoint = name.partition(":")[2] or PUBLISHED_COMET
        return CometRules(str(Path(checkpoint).resolve()) if Path(checkpoint).is_dir() else checkpoint)
    if name == "retrieval":
        triples, label = chain(*read_atomic().values()), ATOMIC_SAMPLE if sample_in_use() else ATOMIC
    elif Path(name).exists() and not Path(name).is_dir():
        if Path(name).is_file() and not is_about_events(name) and _is_policy(name):
            raise SourceError(
                f"{name} reads as a policy in plain words, which this model cannot use: it takes a table with the "
                f"columns {', '.join(TABLE_COLUMNS)}. `hopsense check` judges by a policy with no training. "
                "To train on it, add --knowledge_mode paired."
            )
        triples, label = chain(read_rule_table(name)), Path(name).name
    else:
        raise SourceError(
            f"--rules takes auto, attached, retrieval, comet, comet:CHECKPOINT, or a file with the columns "
            f"{', '.join(TABLE_COLUMNS)}. {name!r} is none of these."
        )
    voting = VOTING if name == "retrieval" else {}
    return RetrievedRules.from_triples(triples, encoder=sentence_encoder, embed=cached_vectors, name=label, **voting)


def give_rules(processor: MHKAProcessor, name: str) -> None:
    """Have a trained model take every input's rules from a policy's file, or from what `load_rule_source` takes."""
    if processor.reads_policies and not is_about_events(name):
        processor.rules, processor.policy = None, load_policy(name)
        logger.info(f"Read {len(processor.policy):,} rule{'s' * (len(processor.policy) > 1)} from {name}.")
    else:
        processor.rules, processor.policy = load_rule_source(name), None


def is_about_events(name: str) -> bool:
    """Whether `name` is a source of if-then rules about events, and not a policy."""
    if name in ("retrieval", "comet") or name.startswith("comet:"):
        return True
    with suppress(ValueError):  # `load_policy` has the better words for a file that is no table
        return len(set(TABLE_COLUMNS) & set(table_columns(name))) > 1
    return False


def _is_policy(name: str) -> bool:
    with suppress(ValueError):
        return not has_columns(name, TABLE_COLUMNS) and bool(load_policy(name))
    return False


def read_rule_table(path: str | Path) -> Iterator[Triple]:
    """A user's rows. ATOMIC's dimensions are recognised in any case; any other is the user's own."""
    spellings = {dimension_key(dimension): dimension for dimension in DIMENSIONS}
    empty = True
    for row in read_table(path, TABLE_COLUMNS):
        event, dimension, inference = (" ".join(row.text(name).split()) for name in TABLE_COLUMNS)
        yield event, spellings.setdefault(dimension_key(dimension), dimension), inference
        empty = False
    if empty:
        raise SourceError(f"{path}: expected rows of {', '.join(TABLE_COLUMNS)} below the header, found none.")


def load_event_parser() -> EventParser:
    """spaCy's English model if it can be found or downloaded, and else whole sentences, with a notice."""
    folder = find_english_model()
    return EventParser.from_spacy(folder) if folder else EventParser.installed()
