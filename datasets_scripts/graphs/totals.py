"""The rows of a spreadsheet that are not records: totals of other rows, and a row of units."""

import re
from itertools import accumulate

from hopsense.core.notices import notify
from hopsense.datasets_scripts.files.tables import Table
from hopsense.datasets_scripts.graphs.cells import TYPES, holds_codes
from hopsense.datasets_scripts.graphs.headers import is_figure

_CERTAIN = re.compile(r"(.+ )?(sub[- ]?|grand )totals?\b.*|zwischensumme", re.I)
_BARE = re.compile(r"(totals?|sum|totale|totaal|summe|gesamt|итого|合计|合計):?", re.I)
_LIKELY = re.compile(rf"{_CERTAIN.pattern}|{_BARE.pattern}( .+)?|.+ totals?:?", re.I)
_NEAR = 20  # A total may span this many subtotals.


def without_units(table: Table) -> Table:
    """A first row is one of units if it has no figure, and has a text only above columns of figures."""
    first, *rest = table.rows or [[]]
    above = [(cell, [row[place] for row in rest if row[place]]) for place, cell in enumerate(first) if cell]
    if above and all(not is_figure(cell) and cells and all(map(is_figure, cells)) for cell, cells in above):
        notify(f"{table.where}: the row below the header is taken to give units, and is left out")
        return table._replace(rows=rest)
    return table


def without_totals(table: Table) -> list[list[str]]:
    """A company may be called Total too, so a row goes only if its figures or its gaps show that it is a sum."""
    texts = [[cell for cell in row if cell and not is_figure(cell)] for row in table.rows]
    found = (next(filter(_LIKELY.fullmatch, cells), None) for cells in texts)
    labels = {row: label for row, label in enumerate(found) if label}
    if not labels or len(labels) == len(table.rows):
        return table.rows
    usual = min(len(cells) for row, cells in enumerate(texts) if row not in labels)
    marks, sums = [0, *labels, len(table.rows)], []
    for place, name in enumerate(table.columns):
        figures = _figures([row[place] for row in table.rows])
        if any(figures) and not holds_codes(name):
            sums.append((figures, [0, *accumulate(x * (row not in labels) for row, x in enumerate(figures))]))
    totals = set()
    for number, (row, label) in enumerate(labels.items(), 1):
        ends = [0, *marks[max(number - _NEAR, 0) : number + _NEAR], len(table.rows)]
        adds_up = [
            any(abs(span - figures[row]) <= abs(figures[row]) / 200 for span in spans)
            for figures, upto in sums
            if figures[row] and (spans := [upto[-1], *(upto[max(row, x)] - upto[min(row, x)] for x in ends)])
        ]
        is_bare, has_gaps = _BARE.fullmatch(label), len(texts[row]) < usual
        is_sum = any(adds_up) if is_bare or has_gaps else bool(adds_up) and all(adds_up) and len(texts[row]) < 3
        if is_sum or (_CERTAIN.fullmatch(label) and len(texts[row]) < 3 and sums) or (is_bare and has_gaps):
            totals.add(row)
        elif is_bare and len(texts[row]) == 1:
            notify(f"{table.where}: {label!r} is kept as an ordinary row, since it is not the sum of others")
    if totals:
        shown = "; ".join(labels[row] for row in sorted(totals))
        notify(f"{table.where}: rows that are totals of other rows are left out ({shown:.200})")
    return [cells for row, cells in enumerate(table.rows) if row not in totals]


def _figures(cells: list[str]) -> list[float]:
    """The cells as numbers, with whichever decimal mark fits more of them, and 0 where there is none."""
    readings = ([TYPES[way](cell) for cell in cells] for way in ("number", "number with a decimal comma"))
    return [value.value if value else 0 for value in min(readings, key=lambda values: values.count(None))]
