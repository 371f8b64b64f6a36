"""Checked input in, the pipelines' results out. The page and the API both go through here."""

from typing import Any

from . import gpu
from .checkpoints import Checkpoint
from .examples import FIELD_LABELS

MAX_CHARACTERS = 500
MAX_RULES = 300
MAX_BEAMS = 5
MAX_NEW_TOKENS = 64
MAX_TEMPERATURE = 1.5
RULE_FIELDS = ("sentence", "event", "subject", "dimension", "inference")

_SHORTENED = "The input is longer than this model reads, so part of it was left out."


def default_decoding(checkpoint: Checkpoint) -> tuple[int, int]:
    """The checkpoint's own number of beams and of new tokens, within the demo's limits."""
    config = checkpoint.pipe.model.generation_config
    return min(config.num_beams or 1, MAX_BEAMS), min(config.max_new_tokens or 32, MAX_NEW_TOKENS)


def generate(
    checkpoint: Checkpoint, source: Any, num_beams: Any = None, max_new_tokens: Any = None, temperature: Any = 0
) -> dict[str, Any]:
    """The pipeline's result with its subgraph, plus `without_graph` and `notices`."""
    sentences = [source] if isinstance(source, str) else source
    if not isinstance(sentences, list) or len(sentences) > len(checkpoint.fields):
        raise ValueError(f"source must be a text, or a list with a text for each of: {', '.join(checkpoint.fields)}.")
    sentences = [checked_text(text, name) for text, name in zip(sentences, checkpoint.fields, strict=False)]
    if not any(sentences):
        raise ValueError("Type a sentence first.")
    beams, length = default_decoding(checkpoint)
    decoding: dict[str, Any] = {
        "num_beams": _whole(beams if num_beams is None else num_beams, "num_beams", MAX_BEAMS),
        "max_new_tokens": _whole(
            length if max_new_tokens is None else max_new_tokens, "max_new_tokens", MAX_NEW_TOKENS
        ),
        "do_sample": False,
    }
    if not isinstance(temperature, int | float) or not 0 <= temperature <= MAX_TEMPERATURE:
        raise ValueError(f"temperature must be from 0 to {MAX_TEMPERATURE}; got {temperature!r:.40}.")
    if temperature:
        decoding |= {"num_beams": 1, "do_sample": True, "temperature": max(float(temperature), 0.01)}
    return gpu.run(_generate, checkpoint, " ".join(filter(None, sentences)), decoding)


def _generate(pipe: Any, text: str, decoding: dict[str, Any]) -> dict[str, Any]:
    (result,) = pipe(text, return_subgraph=True, **decoding)
    notices = [_SHORTENED] * bool(pipe.processor.encode([text])[0].shortened)
    without_graph = None
    if pipe.processor.graph is None:
        notices.append("This checkpoint was trained with no graph, so it has no paths to show.")
    elif not result["subgraph"]["concepts"]:
        notices.append("No concept of the graph was found in the input, so this is the language model's own answer.")
    else:
        without_graph = pipe(text, knowledge=False, **decoding)[0]["generated_text"]
        if not result["paths"]:
            notices.append("These words came mostly from the language model, so none has a path through the graph.")
    return result | {"without_graph": without_graph, "notices": notices}


def classify(checkpoint: Checkpoint, sentences: Any, rules: Any = None) -> dict[str, Any]:
    """The pipeline's result, plus `without_rules` (the scores with none) and `notices`."""
    processor = checkpoint.pipe.processor
    if not isinstance(sentences, dict) or not set(sentences) <= set(processor.layout.columns):
        raise ValueError(f"sentences must be an object with the fields {', '.join(checkpoint.fields)}.")
    row = {name: checked_text(sentences.get(name), name) for name in checkpoint.fields}
    if blank := [f"{FIELD_LABELS.get(name, name)} ({name})" for name in checkpoint.required_fields if not row[name]]:
        raise ValueError(f"Fill in every sentence first. Still empty: {', '.join(blank)}.")
    return gpu.run(_classify, checkpoint, row, None if rules is None else checked_rules(rules))


def _classify(pipe: Any, row: dict[str, str], given: list[dict[str, str]] | None) -> dict[str, Any]:
    processor = pipe.processor
    result = pipe({**row, "rules": [] if given is None and processor.rules is None else given})
    notices = [_SHORTENED] * processor.encode([row], knowledge=False)[0].shortened
    if processor.knowledge_mode == "none":
        notices.append("This checkpoint was trained with no rules, so it reads none.")
    elif not result["rules"]:
        cause = "No rules were found for these sentences" if given is None else "No rules were given"
        notices.append(f"{cause}, so this is the encoder's own answer.")
    elif given and len(result["rules"]) < len(given):
        notices.append(
            f"The model read {len(result['rules'])} of {len(given)} rules: others were repeats, empty or did not fit."
        )
    without_rules = pipe(row, knowledge=False)["scores"] if result["rules"] else None
    return result | {"without_rules": without_rules, "notices": notices}


def checked_rules(rules: Any) -> list[dict[str, str]]:
    """Rules as whole records. Each may be a text, or a record such as a result holds."""
    if not isinstance(rules, list) or len(rules) > MAX_RULES:
        raise ValueError(f"rules must be a list of at most {MAX_RULES} rules.")
    records = [{"inference": rule} if isinstance(rule, str) else rule for rule in rules]
    if not all(isinstance(record, dict) and "inference" in record for record in records):
        raise ValueError(f"A rule is a text, or an object with an inference and any of {', '.join(RULE_FIELDS[:-1])}.")
    return [{name: checked_text(record.get(name), f"A rule's {name}") for name in RULE_FIELDS} for record in records]


def checked_text(value: Any, name: str, most: int = MAX_CHARACTERS) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        raise ValueError(f"{name} must be text; got {value!r:.40}.")
    if len(value) > most:
        raise ValueError(f"{name} has {len(value):,} characters, and the demo's limit is {most:,}.")
    return value.encode(errors="replace").decode().strip()  # half an emoji, cut by a browser, would stop the tokenizer


def _whole(value: Any, name: str, most: int) -> int:
    if value not in range(1, most + 1):
        raise ValueError(f"{name} must be a whole number from 1 to {most}; got {value!r:.40}.")
    return int(value)
