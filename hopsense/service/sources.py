"""Knowledge from files, together with the notices that reading it gave."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from hopsense.core.notices import collecting


class Version(NamedTuple):
    value: Any
    notices: list[str]

    def noted(self, result: Mapping[str, Any], notices: list[str]) -> Any:
        """A result with all its notices: this knowledge's, those given on the way, and its own."""
        return {**result, "notices": list(dict.fromkeys([*self.notices, *notices, *result.get("notices", ())]))}


@dataclass(eq=False)
class Source:
    """What `load` makes of the files at `path` and their `corrections`. A server sets `current` anew after an edit."""

    path: str
    load: Callable[[], Any]
    corrections: str | None = None

    def read(self) -> Version:
        with collecting() as notices:
            return Version(self.load(), notices)

    @cached_property
    def current(self) -> Version:
        return self.read()
