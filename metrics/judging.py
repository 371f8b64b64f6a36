"""Blind pairwise judging by people: which outputs go on a sheet and on which side, and what the verdicts add up to."""

import hashlib
import json
import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .protocols import Protocol
from .significance import sign_test

OUTCOMES = ("win", "tie", "loss")  # of the first system


class Pair(NamedTuple):
    """What a judge sees (`item` to `output_b`), and what only the key holds."""

    item: str
    context: str
    output_a: str
    output_b: str
    row: int  # in the prediction files, from 1
    first_is: str  # the side that shows the first system: A or B


def draw_pairs(
    contexts: Sequence[str], first: Sequence[str], second: Sequence[str], *, count: int = 100, seed: int = 0
) -> list[Pair]:
    """Up to `count` different contexts in random order, with the first system on side A in half of them."""
    rows = [rows[-1] for rows in Protocol().items(len(contexts), contexts)]
    rows = random.Random(seed).sample(rows, min(count, len(rows)))
    # One seed draws the same contexts for any two systems, but the sides must not repeat from sheet to sheet.
    sides = random.Random(json.dumps([seed, [(first[row], second[row]) for row in rows]]))
    order = (sides.sample("AB", 2) * len(rows))[: len(rows)]
    sides.shuffle(order)
    pairs = []
    for number, (row, side) in enumerate(zip(rows, order, strict=True), 1):
        a, b = (first[row], second[row]) if side == "A" else (second[row], first[row])
        check = hashlib.sha256(json.dumps([contexts[row], a, b]).encode()).hexdigest()[:6]  # exposes a wrong key
        pairs.append(Pair(f"item{number}-{check}", contexts[row], a, b, row + 1, side))
    return pairs


def tally_outcomes(judges: Sequence[Mapping[str, str]]) -> dict[str, Any]:
    """Sum up one criterion, given each judge's outcomes by item.

    The rates are percentages of all verdicts. Verdicts on one item are not independent, so the sign test counts items:
    one is won if more judges preferred the first system than the second. Kappa uses the items that every judge rated.
    """
    votes = defaultdict[str, Counter[str]](Counter)
    for judge in judges:
        for item, result in judge.items():
            votes[item][result] += 1
    totals: Counter[str] = sum(votes.values(), Counter())
    won = sum(count["win"] > count["loss"] for count in votes.values())
    lost = sum(count["win"] < count["loss"] for count in votes.values())
    raters = sum(map(bool, judges))
    complete = [[count[name] for name in OUTCOMES] for count in votes.values() if count.total() == raters]
    return {
        **{name: 100 * totals[name] / totals.total() for name in OUTCOMES},
        "judges": raters,
        "verdicts": totals.total(),
        "items": len(votes),
        "items_won": won,
        "items_lost": lost,
        "p_value": sign_test(won, lost),
        "kappa": fleiss_kappa(complete),
        "kappa_items": len(complete),
    }


def fleiss_kappa(counts: Sequence[Sequence[int]]) -> float | None:
    """Agreement beyond chance (Fleiss 1971), from each item's number of raters by category.

    None where it is undefined: with no items, one rater, or only one category ever chosen.
    """
    raters = sum(counts[0]) if counts else 0
    shares = [sum(column) / (raters * len(counts)) for column in zip(*counts, strict=True)]
    if raters < 2 or max(shares) == 1:
        return None
    agreement = sum(n * (n - 1) for item in counts for n in item) / (len(counts) * raters * (raters - 1))
    chance = sum(share**2 for share in shares)
    return (agreement - chance) / (1 - chance)
