"""MHKA's controls change the rules and not the sentences, so the encoder's work on those is done once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from torch import Tensor, nn


class ContextCache:
    """An encoder's outputs, by batch. Once `limit` bytes are held, further batches are computed each time."""

    def __init__(self, limit: int = 2**30) -> None:
        self._room = limit
        self._outputs: dict[tuple[Any, ...], Any] = {}

    @contextmanager
    def serving(self, encoder: nn.Module) -> Iterator[None]:
        """For one encoder, in evaluation mode and with fixed weights."""
        compute = encoder.forward

        def forward(**inputs: Tensor) -> Any:
            key = tuple((name, ids.shape, ids.cpu().numpy().tobytes()) for name, ids in inputs.items())
            if key in self._outputs:
                return self._outputs[key]
            output = compute(**inputs)
            if (size := output.last_hidden_state.nbytes) <= self._room:
                self._outputs[key], self._room = output, self._room - size
            return output

        encoder.forward = forward
        try:
            yield
        finally:
            encoder.forward = compute
