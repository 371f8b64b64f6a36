"""An order of the training rows in which each batch's rows are of like length, so that little of it is padding."""

from collections.abc import Callable, Iterator

import torch
from transformers.trainer_pt_utils import get_length_grouped_indices


class LengthGroups(torch.utils.data.Sampler[int]):
    """transformers' grouping, drawn from `seed()` alone, so a resumed run and a baseline see the same batches."""

    def __init__(self, lengths: list[int], batch_size: int, seed: Callable[[], int]) -> None:
        self.lengths, self.batch_size, self.seed = lengths, batch_size, seed

    def __len__(self) -> int:
        return len(self.lengths)

    def __iter__(self) -> Iterator[int]:
        generator = torch.Generator().manual_seed(self.seed())
        return iter(get_length_grouped_indices(self.lengths, self.batch_size, generator=generator))
