"""The base class of a processor that carries knowledge, and what `padding` and `truncation` mean to all of them.

`truncation=None`, the default, reads a text whole, and refuses one that the backbone cannot hold. True cuts a text to
the processor's limit, and False refuses one that is longer than that.
"""

import copy
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from transformers import BatchFeature, ProcessorMixin
from transformers.utils import cached_file

from hopsense.core.errors import LimitError, RequestError
from hopsense.core.versions import check_version
from hopsense.modeling.remote_code import save_code
from hopsense.modeling.tokenizer_files import hub_options, load_tokenizer
from hopsense.modeling.wrapping import FORMAT_VERSION

Truncation = bool | str | None
Fetch = Callable[[str], Path]  # from the name of a checkpoint's file to its place on this disk
_PADDINGS = (True, "longest", "max_length", False, "do_not_pad")


@dataclass(eq=False, repr=False)
class WrapperProcessor(ProcessorMixin):
    """Its fields are stored as settings, except the `_parts`, which `_save_parts` writes and `_restored` reads."""

    tokenizer: Any
    _parts: ClassVar[tuple[str, ...]]
    _family: ClassVar[tuple[str, str]]  # The models' name, and a stored setting that only their processors have.
    _auto_name: ClassVar[str]
    _file: ClassVar[str]

    def __post_init__(self) -> None:
        super().__init__(self.tokenizer)

    def __getstate__(self) -> dict[str, Any]:
        """Leave out what use has left behind, so that `datasets` gets the same hash each time."""
        return {k: v for k, v in vars(self).items() if not isinstance(getattr(type(self), k, None), cached_property)}

    def to_dict(self) -> dict[str, Any]:
        names = [field.name for field in fields(self) if field.name not in self._parts]
        return {name: copy.copy(getattr(self, name)) for name in names} | {
            "processor_class": type(self).__name__,
            "auto_map": {"AutoProcessor": self._auto_name},
            "format_version": FORMAT_VERSION,
        }

    def save_pretrained(self, save_directory: str | Path, *args: Any, **kwargs: Any) -> list[str]:
        """Write the settings, the tokenizer and the code, with the knowledge and whatever finds it in a text."""
        save_code(self._file, save_directory)
        self._save_parts(Path(save_directory))
        return super().save_pretrained(str(save_directory), *args, **kwargs)

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path, **kwargs: Any) -> Any:
        """Load from a folder or the Hub. Any argument of the constructor replaces the stored one."""
        name, hub, (family, mark) = str(pretrained_model_name_or_path), hub_options(kwargs), cls._family
        stored, _ = cls.get_processor_dict(name, **hub)
        if mark not in stored:
            raise RequestError(f"{name} holds no {family} processor. Give the folder or repository of a checkpoint.")
        check_version(stored["format_version"], FORMAT_VERSION, name)
        if kwargs.get("tokenizer") is None:
            kwargs["tokenizer"] = load_tokenizer(name, trust_remote_code=bool(kwargs.get("trust_remote_code")), **hub)
        return cls._restored(stored, kwargs, lambda file: Path(cached_file(name, file, **hub)))

    @classmethod
    def _restored(cls, stored: dict[str, Any], given: dict[str, Any], fetch: Fetch) -> Any:
        arguments = {name: value for name, value in stored.items() if name not in cls._parts} | given
        return cls(**{field.name: arguments[field.name] for field in fields(cls) if field.name in arguments})


def check_cut(what: str, limit: int, truncation: Truncation) -> None:
    """Refuse to cut something that is too long, unless the caller asked for it."""
    if truncation in (None, False, "do_not_truncate"):
        raise LimitError(f"{what} would not fit in {limit:,} tokens. Shorten it, or pass truncation=True to cut it.")


def wants_columns(padding: bool | str, return_tensors: str | None) -> bool:
    """Whether a call asks for unpadded columns and not for a batch."""
    if padding not in _PADDINGS:
        raise RequestError(f"`padding` must be one of {_PADDINGS}; got {padding!r}.")
    return padding in (False, "do_not_pad") and return_tensors is None


def as_columns(rows: list[dict[str, Any]], batched: bool) -> BatchFeature:
    return BatchFeature({name: [row[name] for row in rows] for name in rows[0]} if batched else rows[0])
