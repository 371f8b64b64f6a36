"""What a source may be, a text or a conversation, and the tokens that a backbone expects around it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from jinja2 import TemplateError
from transformers import PreTrainedConfig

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


@dataclass
class Frame:
    """The tokens around a source and a target. The target's `end` is also where generation stops."""

    end: int
    before_source: list[int] = field(default_factory=list)
    after_source: list[int] = field(default_factory=list)
    before_target: list[int] = field(default_factory=list)


def causal_frame(tokenizer: Any) -> Frame:
    starts_with_bos = tokenizer("a")["input_ids"][:1] == [tokenizer.bos_token_id]
    return Frame(tokenizer.eos_token_id, [tokenizer.bos_token_id] if starts_with_bos else [])


def encoder_decoder_frame(tokenizer: Any) -> Frame:
    """A tokenizer that encloses a text, as BART's does, also opened the targets that its model was trained on."""
    whole, bare = (tokenizer("a", add_special_tokens=special)["input_ids"] for special in (True, False))
    start = whole.index(bare[0])
    before, after = whole[:start], whole[start + len(bare) :]
    return Frame(tokenizer.eos_token_id, before, after, before if after else [])


def chat_frame(tokenizer: Any) -> Frame:
    """A reply ends with the token that the template closes it with, which need not be the end of a text."""
    if not tokenizer.chat_template:
        raise RequestError("use_chat_template is set, and this tokenizer has no chat template (chat_template.jinja).")
    reply = "That is the reply"
    text = _render(tokenizer, [*Prompt("a").messages(), {"role": "assistant", "content": reply}], tokenize=False)
    closing = tokenizer(text.rpartition(reply)[2], add_special_tokens=False)["input_ids"]
    special = {token for token, about in tokenizer.added_tokens_decoder.items() if about.special}
    return Frame(next((token for token in closing if token in special), tokenizer.eos_token_id))


def chat_tokens(tokenizer: Any, prompt: Prompt) -> list[int]:
    """Up to the start of the reply. A user's "<|im_end|>" stays text, and a model that can think aloud does not."""
    options = {"add_generation_prompt": True, "sanitize_control_tokens": True, "enable_thinking": False}
    return _render(tokenizer, prompt.messages(), **options, return_dict=False, tokenizer_kwargs={"verbose": False})


def _render(tokenizer: Any, messages: list[dict[str, str]], **options: Any) -> Any:
    try:
        return tokenizer.apply_chat_template(messages, **options)
    except TemplateError as error:
        raise RequestError(f"The backbone's chat template refuses these messages: {error}") from None


def belongs_to_encoder_decoder(tokenizer: Any) -> bool:
    """By the model's settings that lie beside the tokenizer's files, if there are any. Nothing is downloaded."""
    if not tokenizer.name_or_path:
        return False
    try:
        settings, _ = PreTrainedConfig.get_config_dict(tokenizer.name_or_path, local_files_only=True)
    except OSError:
        return False
    return bool(settings.get("is_encoder_decoder"))
