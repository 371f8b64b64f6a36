"""What a protocol does to rows before any metric sees them. It moves a score further than most models do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from .unspaced import split_characters

PROTOCOLS = ("paper", "standard")
VERSION = 1  # of the scoring rules: raise it with any change that moves a score


class Convention(NamedTuple):
    """How a line of published work prepares its rows."""

    tokens: str = "whitespace"
    pools: bool | None = None  # whether rows with one source are one item; None: only if the sources are given


# Each is named after the task that it was published for. Any task's record may name one as its `protocol`, or none.
PUBLISHED = {"eg": Convention(pools=True), "anlg": Convention(pools=True), "seg": Convention("spacy", pools=False)}


@dataclass(frozen=True)
class Protocol:
    """A family of metrics by `name`, over rows prepared by the published convention that `task` names.

    With `characters`, each character of a script that is written without spaces is a token.
    """

    name: str = "paper"
    task: str | None = None
    characters: bool = False

    def __post_init__(self) -> None:
        if self.name not in PROTOCOLS:
            raise ValueError(f"Unknown protocol {self.name!r}. Choose from {', '.join(PROTOCOLS)}.")
        if self.task not in (None, *PUBLISHED):
            choices = ", ".join(PUBLISHED)
            raise ValueError(f"Unknown generation task {self.task!r}. Choose from {choices}, or give none.")

    @property
    def convention(self) -> Convention:
        return PUBLISHED[self.task] if self.task else Convention()

    @property
    def tokens(self) -> str:
        return ("sacrebleu" if self.name == "standard" else self.convention.tokens) + "+char" * self.characters

    def items(self, rows: int, sources: Sequence[Any] | None) -> list[list[int]]:
        """The rows of each item: those with the same source, unless the convention lets every row stand alone."""
        if sources is None and self.convention.pools:
            raise ValueError(f"Scoring {self.task} pools the rows that share a source. Pass `sources`.")
        if sources is None or self.convention.pools is False:
            return [[row] for row in range(rows)]
        groups: dict[Any, list[int]] = {}
        for row, source in enumerate(sources):
            key = " ".join((source if isinstance(source, str) else " ".join(map(str, source))).split())
            groups.setdefault(key or row, []).append(row)  # rows that lack a source have nothing in common
        return list(groups.values())

    def tokenize(self, text: str) -> str:
        """The text with single spaces between its tokens."""
        text = " ".join((split_characters(text) if self.characters else text).split())
        return " ".join(token.text for token in _english()(text)) if self.tokens.startswith("spacy") else text

    def signature(self, rows: int, references: Sequence[Sequence[str]], settings: Sequence[str]) -> str:
        fields = [f"protocol:{self.name}", f"task:{self.task or 'custom'}", f"tok:{self.tokens}", "case:kept"]
        fields += [f"rows:{rows}", f"items:{len(references)}", f"refs:{sum(map(len, references))}"]
        return "|".join([*fields, *settings, f"version:{VERSION}"])


@cache
def _english() -> Any:
    import spacy

    return spacy.blank("en").tokenizer
