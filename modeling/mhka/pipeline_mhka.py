"""The `commonsense-classification` pipeline: raw sentences in; a decision and the rules behind it out."""

from collections import UserList
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice, tee
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import torch
from transformers import Pipeline

from hopsense.modeling.policy.verdicts import conflict, ranked_rules

from .batches import Encoded
from .processing_mhka import MHKAProcessor
from .rules import render_rule

TASK = "commonsense-classification"
_OPTIONS = {"knowledge": True, "explain": True, "truncation": True, "rules": None}
_WINDOW = 512  # inputs whose rules are found together, and which are then batched by length

Result = dict[str, Any]


class Results(UserList):
    """What an iterator of inputs gets: results that are computed as they are read, and can also be used as a list."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._results = iter(results)

    def __next__(self) -> Result:
        return next(self._results)

    def __iter__(self) -> Iterator[Result]:
        self._results, results = tee(self._results)
        return results

    @cached_property
    def data(self) -> list[Result]:  # type: ignore[override]
        return list(iter(self))


def _rule_scores(example: Encoded, outputs: Mapping[str, torch.Tensor], row: int) -> list[tuple[float, float]]:
    """Each rule's attention and similarity (the paper's Figure 7), averaged over the options that read it.

    Attention is the mean over a rule's tokens, so that long rules are not favoured, scaled to sum to 1 over the rules.
    Similarity is the cosine between the cell's last state and the mean of the rule's encoded tokens.
    """
    attention, similarity = [], []
    for start, end in example.rule_spans:
        reader = example.knowledge_option_ids[start]
        options = slice(reader - 1, reader) if reader else slice(len(example.input_ids))
        state = outputs["knowledge_states"][row, start:end].float().mean(0)
        attention.append(outputs["knowledge_attention"][row, options, start:end].mean().item())
        similarity.append(torch.cosine_similarity(outputs["cell_state"][row, options].float(), state).mean().item())
    total = sum(attention) or 1.0
    return [(weight / total, cosine) for weight, cosine in zip(attention, similarity, strict=True)]


class MHKAPipeline(Pipeline):
    """Classify a dict of sentences, or many. `input_fields` names its keys; with only `text`, a string will do.

    A result has `label`, its probability `score`, all labels' `scores`, and `rules`, the most attended first. An input
    may bring `rules`, such as an earlier result's with some dropped or edited. A blank input gets the label None.

    With paired rules, the first of `rules` is the one that decided, and each has the `verdict` that it gives alone.
    Where two apply and disagree, `conflict` holds their texts.

    Args:
        rules: Texts or records, for every input that brings none.
        knowledge: False answers without rules.
        explain: False leaves `rules` empty, which saves time.
        truncation: False refuses an input that would have to be shortened.
        batch_size: Inputs in one forward pass.
    """

    _load_processor = True
    _load_tokenizer = False
    _load_image_processor = False
    _load_feature_extractor = False
    processor: MHKAProcessor

    @property
    def input_fields(self) -> list[str]:
        return self.processor.input_fields

    def _sanitize_parameters(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        kwargs.pop("local_files_only", None)  # `pipeline` hands this loading option on
        if unknown := set(kwargs) - set(_OPTIONS):
            raise ValueError(
                f"The options of {TASK} are {', '.join(_OPTIONS)} and batch_size; "
                f"got {', '.join(sorted(unknown))}. Sentences go in the input."
            )
        if not isinstance(rules := kwargs.get("rules"), list | tuple | None):
            raise ValueError(
                f"rules must be a list of texts or rule records; got {rules!r:.200}. hopsense.load_policy reads a file."
            )
        return kwargs, {}, {}

    def __call__(self, inputs: Any, **kwargs: Any) -> Any:
        if isinstance(inputs, str | Mapping) or not isinstance(inputs, Iterable):
            (result,) = self.stream([inputs], **kwargs)
            return result
        results = self.stream(inputs, **kwargs)
        return Results(results) if isinstance(inputs, Iterator) else list(results)

    def stream(self, inputs: Iterable[Any], batch_size: int | None = None, **kwargs: Any) -> Iterator[Result]:
        """Results in the inputs' order, holding only a window of them in memory."""
        options = _OPTIONS | self._preprocess_params | self._sanitize_parameters(**kwargs)[0]
        batch_size = batch_size or self._batch_size or 16
        if batch_size < 1:
            raise ValueError(f"batch_size must be at least 1; got {batch_size}.")
        remaining, shortened, total = iter(inputs), 0, 0
        while window := list(islice(remaining, _WINDOW)):
            examples = self.preprocess(window, options["knowledge"], options["rules"])
            shortened += sum(example.shortened for example in examples.values())
            total += len(window)
            if options["truncation"] in (False, "do_not_truncate"):
                self.processor.warn_shortened(shortened, total, truncation=False)
            results: list[Result] = [{"label": None, "score": None, "scores": {}, "rules": []} for _ in window]
            order = sorted(examples, key=lambda index: max(map(len, examples[index].input_ids)))
            for start in range(0, len(order), batch_size):
                indices = order[start : start + batch_size]
                batch = self.processor.collate([examples[index] for index in indices])
                outputs = self.forward(dict(batch), explain=options["explain"])
                for row, index in enumerate(indices):
                    results[index] = self.postprocess(outputs, row, examples[index], options["explain"])
            yield from results
        self.processor.warn_shortened(shortened, total)

    def preprocess(self, inputs: list[Any], knowledge: bool = True, rules: Any = None) -> dict[int, Encoded]:
        """The inputs that are not blank, encoded, by their place in the list."""
        rows = [{"text": row} if isinstance(row, str) and self.input_fields == ["text"] else row for row in inputs]
        filled = {index: row for index, row in enumerate(rows) if self.processor.sentences(row)}
        if rules is not None:
            filled |= {index: {**row, "rules": rules} for index, row in filled.items() if row.get("rules") is None}
        return dict(zip(filled, self.processor.encode(list(filled.values()), knowledge), strict=True))

    def _forward(self, batch: dict[str, torch.Tensor], explain: bool = True) -> dict[str, torch.Tensor]:
        return dict(self.model(**batch, output_attentions=explain or self.processor.reads_policies, return_dict=True))

    def _label_names(self, example: Encoded) -> list[str]:
        """The model's labels. Options beyond those are named as the fields that hold them, unless all are unnamed."""
        config, count = self.model.config, len(example.input_ids)
        names = [config.id2label[index] for index in range(config.num_labels)]
        if not config.multiple_choice or count <= len(names):
            return names[:count] if config.multiple_choice else names
        if names == list(ascii_uppercase[: len(names)]) and count <= len(ascii_uppercase):
            return list(ascii_uppercase[:count])
        prefix, first = ("LABEL_", 0) if names[0] == "LABEL_0" else (self.processor.layout.choice, 1)
        return [f"{prefix}{number}" for number in range(first, first + count)]

    def postprocess(self, outputs: Mapping[str, torch.Tensor], row: int, example: Encoded, explain: bool) -> Result:
        names = self._label_names(example)
        scores = dict(zip(names, outputs["logits"][row, : len(names)].float().softmax(-1).tolist(), strict=True))
        label = max(scores, key=scores.__getitem__)
        rules: list[dict[str, Any]] = []
        result = {"label": label, "score": scores[label], "scores": scores}
        if example.chosen and "rule_attention" in outputs:
            attention = outputs["rule_attention"][row, : 1 + len(example.chosen)]
            verdicts = outputs["rule_verdicts"][row, : len(example.chosen), : len(names)]
            rules = ranked_rules(example.chosen, attention, verdicts, names, label)
            rivals = rules and conflict(example.case, example.chosen, attention, verdicts, names.index(label))
            return result | {"rules": rules if explain else []} | ({"conflict": rivals} if rivals else {})
        if explain:
            rules = [{"text": render_rule(r), "attention": None, "similarity": None, **r} for r in example.rules]
            if "knowledge_attention" in outputs and example.knowledge_input_ids:  # the baselines have no cell
                for rule, (weight, similarity) in zip(rules, _rule_scores(example, outputs, row), strict=True):
                    rule.update(attention=weight, similarity=similarity)
                rules.sort(key=lambda rule: -rule["attention"])
        return result | {"rules": rules}

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> None:
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)
