"""Model calls on a ZeroGPU Space, which lends a GPU only to a function that `spaces.GPU` has decorated.

That function runs in a forked process. Its arguments and result are pickled, and an exception loses its text.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any
from weakref import WeakValueDictionary

SECONDS = 30  # asked of the visitor's quota for one call

_checkpoints: WeakValueDictionary[int, Any] = WeakValueDictionary()


def register(checkpoint: Any) -> None:
    """A process is kept between calls, and knows only the checkpoints from before its fork."""
    _checkpoints[id(checkpoint)] = checkpoint


def run(function: Callable[..., Any], checkpoint: Any, *arguments: Any) -> Any:
    """`function(checkpoint.pipe, *arguments)`, where `function` is a module's own and the arguments are plain data."""
    result = _decorated(function, id(checkpoint), *arguments)
    if isinstance(result, ValueError):
        raise result
    return result


def _call(function: Callable[..., Any], checkpoint: int, *arguments: Any) -> Any:
    try:
        return function(_checkpoints[checkpoint].pipe, *arguments)
    except ValueError as error:
        return ValueError(str(error))


try:
    _decorated = import_module("spaces").GPU(duration=SECONDS)(_call)  # on other hardware it returns `_call` itself
except (ModuleNotFoundError, AttributeError):  # in a clone, `spaces` may be this folder
    _decorated = _call

# Where the GPU is lent, every call is charged to a visitor, so the page makes none that was not asked for.
IS_LENT = _decorated is not _call
