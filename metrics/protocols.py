"""What a protocol does to rows before any metric sees them. It moves a score further than most models do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

PROTOCOLS = ("paper", "standard")
TASKS = ("eg", "anlg", "seg")
VERSION = 1  # of the scoring rules: raise it with any change that moves a score


@dataclass(frozen=True)
class Protocol:
    name: str = "paper"
    task: str | None = None

    def __post_init__(self) -> None:
        if self.name not in PROTOCOLS:
            raise ValueError(f"Unknown protocol {self.name!r}. Choose from {', '.join(PROTOCOLS)}.")
        if self.task not in (None, *TASKS):
            raise ValueError(f"Unknown generation task {self.task!r}. Choose from {', '.join(TASKS)}, or give none.")

    @property
    def tokens(self) -> str:
        if self.name == "standard":
            return "sacrebleu"
        return "spacy" if self.task == "seg" else "whitespace"

    def items(self, rows: int, sources: Sequence[Any] | None) -> list[list[int]]:
        """The rows of each item: those with the same source, except in SEG, where every row stands alone."""
        if sources is None and self.task in ("eg", "anlg"):
            raise ValueError(f"Scoring {self.task} pools the rows that share a source. Pass `sources`.")
        if sources is None or self.task == "seg":
            return [[row] for row in range(rows)]
        groups: dict[Any, list[int]] = {}
        for row, source in enumerate(sources):
            key = " ".join((source if isinstance(source, str) else " ".join(map(str, source))).split())
            groups.setdefault(key or row, []).append(row)  # rows that lack a source have nothing in common
        return list(groups.values())

    def tokenize(self, text: str) -> str:
        """The text with single spaces between its tokens."""
        text = " ".join(text.split())
        return " ".join(token.text for token in _english()(text)) if self.tokens == "spacy" else text

    def signature(self, rows: int, references: Sequence[Sequence[str]], settings: Sequence[str]) -> str:
        fields = [f"protocol:{self.name}", f"task:{self.task or 'custom'}", f"tok:{self.tokens}", "case:kept"]
        fields += [f"rows:{rows}", f"items:{len(references)}", f"refs:{sum(map(len, references))}"]
        return "|".join([*fields, *settings, f"version:{VERSION}"])


@cache
def _english() -> Any:
    import spacy

    return spacy.blank("en").tokenizer
