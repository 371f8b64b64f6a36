"""How far into each concept the text has got. It depends on the text alone, so beams need no state of their own.

Axes: S sources, P positions, N nodes, L tokens of a concept.
"""

import hashlib

import torch
from torch import Tensor
from torch.nn import functional

MAX_CONCEPT_TOKENS = 512
SHORT_CONCEPT_TOKENS = 32  # nearly all names. A longer one gets room of its own, in a target and in generation.
# Token sequences are compared by a weighted sum. 36-bit weights make a false match a one in 2**36 event. A sum that
# leaves int64 wraps round alike on both sides.
_WEIGHTS = [int(hashlib.sha256(str(age).encode()).hexdigest()[:9], 16) | 1 for age in range(MAX_CONCEPT_TOKENS)]


def prefix_hashes(concept_ids: Tensor) -> Tensor:
    """The hash of each concept's first 1, 2, ... L tokens, and -1 past its end. [S, N, L]"""
    hashes = torch.zeros_like(concept_ids)
    hashes[..., :SHORT_CONCEPT_TOKENS] = _hash_prefixes(concept_ids[..., :SHORT_CONCEPT_TOKENS])
    if concept_ids.shape[-1] > SHORT_CONCEPT_TOKENS:  # the cost grows with the square of the length
        is_long = concept_ids[..., SHORT_CONCEPT_TOKENS] >= 0
        hashes[is_long] = _hash_prefixes(concept_ids[is_long])
    return hashes.masked_fill(concept_ids < 0, -1)


def _hash_prefixes(ids: Tensor) -> Tensor:
    length, hashes = ids.shape[-1], torch.zeros_like(ids)
    for age, weight in enumerate(_WEIGHTS[:length]):
        hashes[..., age:] += (ids[..., : length - age] + 1) * weight
    return hashes


def hash_weights(concept_ids: Tensor) -> Tensor:
    """[L], on the concepts' device, so that no step of decoding copies them there."""
    return concept_ids.new_tensor(_WEIGHTS[: concept_ids.shape[-1]])


def suffix_hashes(token_ids: Tensor, weights: Tensor) -> Tensor:
    """At each position of [rows, time] tokens, the hash of the last 1, 2, ... L of them. [rows, time, L]"""
    windows = functional.pad(token_ids + 1, (len(weights) - 1, 0)).unfold(1, len(weights), 1).flip(-1)
    return (windows * weights).cumsum(-1)


def find_progress(concept_ids: Tensor, prefixes: Tensor, suffixes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each position and node: the token on offer, how many of its tokens the text ends in, and if that is all.

    A concept offers its next token where the text ends in its beginning, and otherwise its first. [S, P, N] each
    """
    written = _longest_match(prefixes, suffixes, 0)
    for start in range(SHORT_CONCEPT_TOKENS, concept_ids.shape[-1], SHORT_CONCEPT_TOKENS):
        longer = _longest_match(prefixes, suffixes, start)
        written = torch.where(longer > 0, start + longer, written)
    finished = (written == (concept_ids >= 0).sum(-1)[:, None]) & (written > 0)
    places = written.masked_fill(finished, 0).transpose(1, 2)  # [S, N, P]
    return concept_ids.gather(2, places).transpose(1, 2).clamp(min=0), written, finished


def _longest_match(prefixes: Tensor, suffixes: Tensor, start: int) -> Tensor:
    """Counted from `start`, and within one block of lengths, so that a long name takes no more memory."""
    block = slice(start, start + SHORT_CONCEPT_TOKENS)
    matches = suffixes[:, :, None, block] == prefixes[:, None, :, block]  # [S, P, N, block]
    return (matches * torch.arange(1, matches.shape[-1] + 1, dtype=torch.uint8, device=matches.device)).amax(-1).long()
