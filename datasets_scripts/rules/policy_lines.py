"""The lines of a policy as items: bullets and numbers taken off, and wrapped lines joined."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

_NUMBER = r"\d{1,4}(?:\.\d{1,3})*"
_MARKER = re.compile(
    rf"""(?P<bullet>[•◦▪▫■□●○‣⁃·►▸➢➤→✓✔☐\uf0a7\uf0b7]\s*|[-*+–—]\s+|[-–—](?=[^\W\d])|o(?:\t|\ {{2}})\s*)(?:\[[ xX]]\s+)?
    |(?P<bold>\*\*)?(?:
        (?:(?i:rule|article|section|clause)\ |[§#]\ ?|R-?){_NUMBER}(?:[.:)]|\ [-–—]|(?=\ +[A-Z]))
        |{_NUMBER}(?:[.:)]|\ [-–—](?!\ \d))
        |[(\[](?:{_NUMBER}|[a-zA-Z]|[ivx]+)[)\]]
        |(?:[a-zA-Z]|[ivx]+|[IVX]+)[.)](?![A-Z])
        |(?P<bare>{_NUMBER})(?=\t|\**\ +\**[A-Z])
    )(?(bold)\*\*)(?:\s+|(?<=[.)])(?=[A-Z]))""",
    re.VERBOSE,
)
_CLOSED = re.compile(r"[.!?:;。][\"'”’)\]*_]*$")
_DANGLING = re.compile(r"([,&]|\b(a|an|the|of|to|than|and|or|unless|if|per|their|your))$")


@dataclass
class Item:
    """A heading, a lead-in or a rule. Items of one list share `indent` and `style`, which is "" with no marker."""

    text: str
    indent: int = 0
    style: str = ""
    after_gap: bool = False
    level: int = 0  # of a Markdown heading
    within: str = ""  # the heading that a table gives its row

    @property
    def plain(self) -> str:
        return self.text.strip("*_ ")

    @property
    def is_closed(self) -> bool:
        return bool(_CLOSED.search(self.text))


class LineReader:
    """Reads the paragraphs of one document, whose other lines show whether it is wrapped, and how it is numbered."""

    def __init__(self, lines: Sequence[str]) -> None:
        markers = (_MARKER.match(line.lstrip()) for line in lines)
        bare = {marker["bare"] for marker in markers if marker and marker["bare"]}
        self.bare_numbers = {"1", "2"} <= bare or (len(bare) > 1 and any(n.endswith(".1") for n in bare))
        wraps = [len(a) for a, b in pairwise(lines) if len(a) > 30 and not _CLOSED.search(a) and b[:1].islower()]
        self.width = max(wraps, default=0)

    def items(self, lines: Sequence[str]) -> Iterator[Item]:
        found = [self._item(line) for line in lines]
        last_stop = max((index for index, item in enumerate(found) if item.is_closed), default=-1)
        current = found[0]
        current.after_gap = True
        for index, item in enumerate(found[1:], 1):
            if not item.style and self._continues(current, item, len(lines[index - 1]), index <= last_stop):
                current.text += f" {item.text}"
            else:
                yield current
                current = item
        yield current

    def _item(self, line: str) -> Item:
        text = line.lstrip()
        indent = len(line[: len(line) - len(text)].expandtabs(4))
        marker = _MARKER.match(text)
        if not marker or (marker["bare"] and not self.bare_numbers):
            return Item(text, indent)
        style = marker["bullet"] or marker[0]
        if not marker["bullet"]:  # 9. and 10. are of one style, as are a) and b)
            for pattern, sample in (r"\d+", "1"), ("[a-z]+", "a"), ("[A-Z]+", "A"):
                style = re.sub(pattern, sample, style)
        return Item(text[marker.end() :], indent, style.strip())

    def _continues(self, current: Item, line: Item, width_above: int, stop_follows: bool) -> bool:
        """Markdown would join every line of a paragraph, but people also write one rule a line."""
        if current.plain.endswith(":"):
            return False
        if line.indent > current.indent and (current.style or width_above > 30):
            return width_above > 30 or current.is_closed or line.text[0].islower()
        if current.is_closed or not (current.style or current.text[0].isupper() or stop_follows):
            return False
        if _DANGLING.search(current.text) and width_above > 20:
            return True
        if width_above <= 30 or not (stop_follows or current.style):
            return False
        if line.text[0].islower():
            return bool(current.style) or not current.text[0].islower()
        return 0 < self.width <= width_above + len(line.text.split()[0])
