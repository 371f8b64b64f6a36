"""The two training signals of WriterForcing (Gupta et al. 2019): key phrases to attend to, and rare tokens' weights."""

import re
from collections import Counter
from itertools import groupby
from typing import Any

import torch

from hopsense.modeling.graph.stop_words import STOP_WORDS


def key_phrases(text: str, count: int) -> list[tuple[int, int, float]]:
    """The start, end and score of the best phrases by RAKE. Stop words and punctuation part the phrases."""
    tokens = re.finditer(r"\w[\w']*|\S", text)
    runs = groupby(tokens, lambda token: token[0][0].isalnum() and token[0].lower() not in STOP_WORDS)
    phrases = [list(run) for is_phrase, run in runs if is_phrase]
    frequency = Counter(word[0].lower() for phrase in phrases for word in phrase)
    degree = Counter(word[0].lower() for phrase in phrases for word in phrase for _ in phrase)
    scored = [
        (phrase[0].start(), phrase[-1].end(), sum(degree[w[0].lower()] / frequency[w[0].lower()] for w in phrase))
        for phrase in phrases
    ]
    return sorted(scored, key=lambda phrase: -phrase[2])[:count]


def key_scores(tokenizer: Any, texts: list[str], count: int, width: int) -> torch.Tensor:
    """[texts, width]: each token's share of its text's key phrases."""
    scores = torch.zeros(len(texts), width)
    offsets = tokenizer(texts, return_offsets_mapping=True).offset_mapping
    for row, text, spans in zip(scores, texts, offsets, strict=True):
        phrases = key_phrases(text, count)
        own = [sum(score for start, end, score in phrases if start < stop <= end) for _, stop in spans[: width - 1]]
        row[: len(own)] = torch.tensor(own)
    return torch.nn.functional.normalize(scores, p=1)


def inverse_frequency_weights(counts: torch.Tensor, power: float) -> torch.Tensor:
    """Each token's weight in the loss, from its count in the training targets. The targets' mean weight is 1."""
    weights = counts.clamp(min=1) ** -float(power)
    return weights * counts.sum() / (weights * counts).sum()
