"""What a source may be: a text or a conversation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hopsense.core.errors import RequestError

from .subgraph import join_source

Source = str | Sequence[str] | Sequence[Mapping[str, Any]] | Mapping[str, Any]
_ROLES = ("system", "user", "assistant")


@dataclass(frozen=True)
class Prompt:
    """A source. `text` is what the graph is asked about: in a conversation, the last message."""

    text: str
    earlier: tuple[tuple[str, str], ...] | None = None  # a conversation's other messages, as role and text

    def messages(self) -> list[dict[str, str]]:
        return [{"role": role, "content": text} for role, text in (*(self.earlier or ()), ("user", self.text))]


def is_conversation(source: Any) -> bool:
    if isinstance(source, Mapping):
        return "messages" in source
    return isinstance(source, list | tuple) and any(isinstance(m, Mapping) and "role" in m for m in source)


def read_prompt(source: Source | Prompt) -> Prompt:
    """A text, a list of sentences, a list of messages, or a record with those as its `messages`."""
    given: Any = source
    if hasattr(given, "earlier"):  # remote code has several copies of the class, so `isinstance` would not do
        return given
    if not is_conversation(given):
        return Prompt(join_source(given))
    messages = given["messages"] if isinstance(given, Mapping) else given
    turns = [_read_message(message) for message in messages] if isinstance(messages, list | tuple) else []
    if not turns or turns[-1][0] != "user":
        raise RequestError(f"Expected a list of messages that ends with the user's, but got {messages!r:.200}.")
    return Prompt(turns[-1][1], tuple(turns[:-1]))


def _read_message(message: Any) -> tuple[str, str]:
    fields: Any = message if isinstance(message, Mapping) else {}
    role, content = fields.get("role"), fields.get("content")
    texts: list[Any] = [content]
    if isinstance(content, list):
        texts = [part.get("text") if isinstance(part, Mapping) else None for part in content]
    if role not in _ROLES or not all(isinstance(x, str) for x in texts):
        raise RequestError(f"A message has a `role` ({', '.join(_ROLES)}) and text as `content`; got {message!r:.200}.")
    return role, join_source(texts)
