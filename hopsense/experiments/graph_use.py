"""How far generated texts draw on a graph: the paths that they carry, and the references' concepts that they name."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from datasets import Dataset

from hopsense.modeling.graph.boundaries import plain, words_of
from hopsense.modeling.graph.matching import lexicon_lemmas
from hopsense.modeling.grf.subgraph import SubgraphExtractor, join_source

PATHS, RECALL = "outputs with a path", "concept recall"


class GraphUse(NamedTuple):
    paths: int  # tokens of the output that have one
    concepts: list[str]  # see `concepts_to_recall`


def concepts_to_recall(extractor: SubgraphExtractor, rows: Dataset) -> list[list[str]]:
    """For each row, the graph's concepts that its references name and its source does not.

    They come from the whole graph, so that runs with subgraphs of other sizes compare.
    """
    graph, match = extractor.graph, extractor.matcher
    given = match(graph, [join_source(source) for source in rows["source"]])
    found = iter(match(graph, [text for references in rows["references"] for text in references]))
    wanted = [{concept for _ in references for concept in next(found)} for references in rows["references"]]
    return [sorted(graph.names(sorted(own - set(known)))) for own, known in zip(wanted, given, strict=True)]


def recalled(texts: Sequence[str], uses: Sequence[GraphUse]) -> np.ndarray:
    """[rows, 2]: the concepts named, and those to name. It needs no graph, so it also judges a baseline's texts."""
    counts = []
    for text, use in zip(texts, uses, strict=True):
        forms = [{word, *lexicon_lemmas(word)} for word in words_of(plain(text))]
        counts.append((sum(_names(forms, words_of(plain(concept))) for concept in use.concepts), len(use.concepts)))
    return np.array(counts)


def _names(forms: list[set[str]], words: list[str]) -> bool:
    starts = range(len(forms) - len(words) + 1)
    return any(all(word in forms[start + place] for place, word in enumerate(words)) for start in starts)
