"""How far into each concept the text has got. It depends on the text alone, so beams need no state of their own.

Axes: S sources, P positions, N nodes, L tokens of a concept.
"""

import hashlib

import torch
from torch import Tensor
from torch.nn import functional

MAX_CONCEPT_TOKENS = 32
# Token sequences are compared by a weighted sum. 36-bit weights make a false match a one in 2**36 event, and keep
# the sum within int64 for vocabularies of up to four million tokens.
_WEIGHTS = [int(hashlib.sha256(bytes([age])).hexdigest()[:9], 16) | 1 for age in range(MAX_CONCEPT_TOKENS)]


def prefix_hashes(concept_ids: Tensor) -> Tensor:
    """The hash of each concept's first 1, 2, ... L tokens, and -1 past its end. [S, N, L]"""
    length = concept_ids.shape[-1]
    hashes = torch.zeros_like(concept_ids)
    for age, weight in enumerate(_WEIGHTS[:length]):
        hashes[..., age:] += (concept_ids[..., : length - age] + 1) * weight
    return hashes.masked_fill(concept_ids < 0, -1)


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
    length = concept_ids.shape[-1]
    matches = suffixes[:, :, None] == prefixes[:, None]  # [S, P, N, L]
    written = (matches * torch.arange(1, length + 1, dtype=torch.uint8, device=matches.device)).amax(-1).long()
    finished = (written == (concept_ids >= 0).sum(-1)[:, None]) & (written > 0)
    places = written.masked_fill(finished, 0).transpose(1, 2)  # [S, N, P]
    return concept_ids.gather(2, places).transpose(1, 2).clamp(min=0), written, finished
