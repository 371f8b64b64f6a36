"""What `padding` and `truncation` mean to every processor.

`truncation=None`, the default, reads a text whole, and refuses one that the backbone cannot hold. True cuts a text to
the processor's limit, and False refuses one that is longer than that.
"""

from hopsense.core.errors import LimitError, RequestError

Truncation = bool | str | None
_PADDINGS = (True, "longest", "max_length", False, "do_not_pad")


def check_cut(what: str, limit: int, truncation: Truncation) -> None:
    """Refuse to cut something that is too long, unless the caller asked for it."""
    if truncation in (None, False, "do_not_truncate"):
        raise LimitError(f"{what} would not fit in {limit:,} tokens. Shorten it, or pass truncation=True to cut it.")


def wants_columns(padding: bool | str, return_tensors: str | None) -> bool:
    """Whether a call asks for unpadded columns and not for a batch."""
    if padding not in _PADDINGS:
        raise RequestError(f"`padding` must be one of {_PADDINGS}; got {padding!r}.")
    return padding in (False, "do_not_pad") and return_tensors is None
