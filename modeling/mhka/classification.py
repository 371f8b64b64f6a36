"""The `commonsense-classification` pipeline: raw sentences go in, and a decision comes out with the rules behind it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from string import ascii_uppercase
from typing import Any, ClassVar, NotRequired, TypedDict

import torch

from hopsense.core.errors import RequestError
from hopsense.modeling.wrapping import WrapperPipeline

from .batches import Encoded
from .classifier import TASK
from .rules import render_rule
from .sentence_processing import SentenceProcessor

_OPTIONS = {"explain": True, "truncation": None, "rules": None, "batch_size": None}
_WINDOW = 512  # The rules of this many inputs are found together, and the inputs are then batched by length.


class Classification(TypedDict):
    """The result for one input. A blank input gets None as its `label` and its `score`."""

    label: str | None
    score: float | None  # The probability of the label.
    scores: dict[str, float]
    rules: list[dict[str, Any]]  # Rule records with their `text`, `attention` and `similarity`, the weightiest first.
    notices: list[str]  # What was left out of the input and could have changed the label.
    conflict: NotRequired[list[str]]  # From the paired model: the texts of two rules that apply alike and disagree.


class ClassificationPipeline(WrapperPipeline):
    """Classify a dict of sentences, or many. `input_fields` names its keys; if that is only `text`, a string will do.

    An input may bring its own `rules`, such as an earlier result's with some dropped or edited.

    Args:
        rules: Texts or records, for every input that brings none.
        knowledge: False answers without rules.
        explain: False leaves `rules` empty, which saves time.
        truncation: By default a text is read whole, or refused if the encoder cannot hold it. True cuts it to the
            processor's `max_length`, and False refuses any input whose text or rules are past the processor's limits.
        batch_size: The number of inputs in one forward pass.

    Returns:
        A `Classification` for an input, a list of them for a list, and an iterator for an iterator.

    Example:
        >>> from transformers import pipeline
        >>> judge = pipeline("commonsense-classification", model="hopsense-quickstart/policy", trust_remote_code=True)
        >>> result = judge("Marta brought her dog.", rules=["Dogs are not allowed."])
    """

    processor: SentenceProcessor
    _for_encode: ClassVar[tuple[str, ...]] = ("knowledge", "truncation")  # The options that go to the processor.

    def __new__(cls, model: Any = None, *args: Any, **kwargs: Any) -> Any:
        """Two models share the task, so the class that is registered for it becomes the model's own."""
        return super().__new__(getattr(model, "pipeline_class", cls) if cls is ClassificationPipeline else cls)

    @property
    def input_fields(self) -> list[str]:
        return self.processor.input_fields

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        _, options, _ = super()._sanitize_parameters(**kwargs)
        known = sorted({*_OPTIONS, *self._for_encode})
        if unknown := ", ".join(sorted(set(options).difference(known))):
            raise RequestError(f"{TASK} has the options {', '.join(known)}; got {unknown}. Sentences go in the input.")
        return {}, options, {}

    def __call__(self, inputs: Any, **kwargs: Any) -> Any:
        if isinstance(inputs, str | Mapping) or not isinstance(inputs, Iterable):
            return next(self.stream([inputs], **kwargs))
        results = self.stream(inputs, **kwargs)
        return results if isinstance(inputs, Iterator) else list(results)

    def stream(self, inputs: Iterable[Any], **kwargs: Any) -> Iterator[Classification]:
        """Yield the results in the inputs' order, while holding only a window of them in memory."""
        options, remaining = _OPTIONS | self._options(kwargs), iter(inputs)
        while window := list(islice(remaining, _WINDOW)):
            examples = self.preprocess(window, options)
            results = [Classification(label=None, score=None, scores={}, rules=[], notices=[]) for _ in window]
            order = iter(sorted(examples, key=lambda index: max(map(len, examples[index].input_ids))))
            while indices := list(islice(order, options["batch_size"])):
                batch = self.processor.collate([examples[index] for index in indices])
                outputs = self.forward(dict(batch), explain=options["explain"])
                for row, index in enumerate(indices):
                    own = {name: tensor[row] for name, tensor in outputs.items() if torch.is_tensor(tensor)}
                    results[index] = self.postprocess(own, examples[index])
                    if not options["explain"]:
                        results[index]["rules"] = []
            yield from results

    def preprocess(self, inputs: list[Any], options: dict[str, Any]) -> dict[int, Encoded]:
        """Encode the inputs that are not blank, and return them by their place in the list."""
        rows = [{"text": row} if isinstance(row, str) and self.input_fields == ["text"] else row for row in inputs]
        filled = {index: row for index, row in enumerate(rows) if self.processor.sentences(row)}
        rows = [{**row, "rules": options["rules"]} if row.get("rules") is None else row for row in filled.values()]
        examples = self.processor.encode(rows, **{key: options[key] for key in self._for_encode if key in options})
        return dict(zip(filled, examples, strict=True))

    def _forward(self, batch: dict[str, torch.Tensor], explain: bool = True) -> dict[str, torch.Tensor]:
        return dict(self.model(**batch, output_attentions=explain, return_dict=True))

    def _label_names(self, example: Encoded) -> list[str]:
        """The model's labels. Options beyond those are named as the fields that hold them, unless all are unnamed."""
        config, count = self.model.config, len(example.options)
        names = [config.id2label[index] for index in range(config.num_labels)]
        if not config.multiple_choice or count <= len(names):
            return names[:count] if config.multiple_choice else names
        if names == list(ascii_uppercase[: len(names)]) and count <= len(ascii_uppercase):
            return list(ascii_uppercase[:count])
        prefix, first = ("LABEL_", 0) if names[0] == "LABEL_0" else (self.processor.layout.choice, 1)
        return [f"{prefix}{number}" for number in range(first, first + count)]

    def postprocess(self, outputs: Mapping[str, torch.Tensor], example: Any) -> Classification:
        """One input's result, with its rules not yet scored. `outputs` holds that input's row of each tensor."""
        names = self._label_names(example)
        scores = dict(zip(names, outputs["logits"][: len(names)].float().softmax(-1).tolist(), strict=True))
        label = max(scores, key=scores.__getitem__)
        rules = [{"text": render_rule(rule), "attention": None, "similarity": None, **rule} for rule in example.rules]
        notices = list(dict.fromkeys(example.notices))
        return Classification(label=label, score=scores[label], scores=scores, rules=rules, notices=notices)
