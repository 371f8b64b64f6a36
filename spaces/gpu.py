"""Model calls on a ZeroGPU Space, which lends a GPU only to a function that `spaces.GPU` has decorated.

That function runs in a forked process. Its arguments and result are pickled, and an exception loses its text.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

SECONDS = 30  # asked of the visitor's quota for one call

try:
    _decorate = import_module("spaces").GPU(duration=SECONDS)  # On other hardware it changes nothing.
except (ModuleNotFoundError, AttributeError):  # In a clone, `spaces` may be this folder.
    _decorate = None


class Call:
    """A function that runs where the GPU is. If that `is_lent`, every call is charged to a visitor."""

    def __init__(self, function: Callable[..., Any]) -> None:
        def returning_refusals(*arguments: Any) -> Any:
            try:
                return function(*arguments)
            except ValueError as error:
                return ValueError(str(error))

        self._run = _decorate(returning_refusals) if _decorate else returning_refusals
        self.is_lent = self._run is not returning_refusals

    def __call__(self, *arguments: Any) -> Any:
        if isinstance(result := self._run(*arguments), ValueError):
            raise result
        return result
