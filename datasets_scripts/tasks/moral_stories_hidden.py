"""Moral Stories with each norm hidden among other stories' norms, so the rule must be found before it is read."""

from dataclasses import replace

from hopsense.datasets_scripts.files.features import plain_rule
from hopsense.datasets_scripts.files.provenance import Provenance
from hopsense.datasets_scripts.tasks import moral_stories
from hopsense.datasets_scripts.tasks.record import Rows, draw, each_split

NUM_RULES = 25


def read(split: str, provenance: Provenance) -> Rows:
    """A story's rows share the other norms and their own one's place, so they differ only in what decides.

    Each other story lends its norm or its reverse, by the toss of a coin: the wording does not mark the right one.
    """
    stories = moral_stories.read_stories(split, provenance)
    norms = {key: moral_stories.norms_of(story) for key, story in stories.items()}
    for key, story in stories.items():
        others: dict[str, None] = {}
        for other in sorted(norms, key=lambda other: draw(key, other)):
            if len(others) == NUM_RULES - 1:
                break
            if set(norms[other]).isdisjoint([*norms[key], *others]):
                others[norms[other][draw("side", key, other) % len(norms[other])]] = None
        for row in story:
            texts = list(others)
            texts.insert(draw("place", key) % (len(others) + 1), row["deciding_rule"])
            yield {**row, "rules": list(map(plain_rule, texts))}


TASK = replace(moral_stories.TASK, title=f"Moral Stories, with the norm among {NUM_RULES}", read=each_split(read))
