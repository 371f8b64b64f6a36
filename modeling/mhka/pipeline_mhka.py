"""The `commonsense-classification` pipeline: raw sentences in; a decision and the rules behind it out."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from transformers import Pipeline

from .processing_mhka import Encoded, MHKAProcessor
from .rules import render_rule

TASK = "commonsense-classification"
_WINDOW = 512  # inputs whose rules are found together, and which are then batched by length

Result = dict[str, Any]


def _rule_scores(example: Encoded, outputs: Mapping[str, torch.Tensor], row: int) -> list[tuple[float, float]]:
    """Each rule's attention and similarity (the paper's Figure 7), averaged over the options that read it.

    Attention is the mean over a rule's tokens, so that long rules are not favoured, scaled to sum to 1 over the rules.
    Similarity is the cosine between the cell's last state and the mean of the rule's encoded tokens.
    """
    attention, similarity = [], []
    for start, end in example.rule_spans:
        reader = example.knowledge_option_ids[start]
        options = slice(reader - 1, reader) if reader else slice(None)
        state = outputs["knowledge_states"][row, start:end].float().mean(0)
        attention.append(outputs["knowledge_attention"][row, options, start:end].mean().item())
        similarity.append(torch.cosine_similarity(outputs["cell_state"][row, options].float(), state).mean().item())
    total = sum(attention) or 1.0
    return [(weight / total, cosine) for weight, cosine in zip(attention, similarity, strict=True)]


class MHKAPipeline(Pipeline):
    """Classify a dict of sentences, or many. `input_fields` names its keys; with only `text`, a string will do.

    A result has `label`, its probability `score`, all labels' `scores`, and `rules`, the most attended first. An input
    may bring `rules`, such as an earlier result's with some dropped or edited. A blank input gets the label None.

    Args:
        knowledge: False answers without rules.
        explain: False leaves `rules` empty, which saves time.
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
        if unknown := set(kwargs) - {"knowledge", "explain"}:
            raise ValueError(
                f"The options of {TASK} are knowledge, explain and batch_size; got {', '.join(sorted(unknown))}. "
                "Sentences and rules go in the input."
            )
        return kwargs, {}, {}

    def __call__(self, inputs: Any, **kwargs: Any) -> Result | list[Result]:
        if isinstance(inputs, str | Mapping) or not isinstance(inputs, Iterable):
            (result,) = self.stream([inputs], **kwargs)
            return result
        return list(self.stream(inputs, **kwargs))

    def stream(self, inputs: Iterable[Any], batch_size: int | None = None, **kwargs: Any) -> Iterator[Result]:
        """Results in the inputs' order, holding only a window of them in memory."""
        options = (
            {"knowledge": True, "explain": True} | self._preprocess_params | self._sanitize_parameters(**kwargs)[0]
        )
        batch_size = batch_size or self._batch_size or 16
        if batch_size < 1:
            raise ValueError(f"batch_size must be at least 1; got {batch_size}.")
        remaining, shortened, total = iter(inputs), 0, 0
        while window := list(islice(remaining, _WINDOW)):
            examples = self.preprocess(window, options["knowledge"])
            results: list[Result] = [{"label": None, "score": None, "scores": {}, "rules": []} for _ in window]
            order = sorted(examples, key=lambda index: max(map(len, examples[index].input_ids)))
            for start in range(0, len(order), batch_size):
                indices = order[start : start + batch_size]
                batch = self.processor.pad([examples[index] for index in indices])
                outputs = self.forward(dict(batch), explain=options["explain"])
                for row, index in enumerate(indices):
                    results[index] = self.postprocess(outputs, row, examples[index] if options["explain"] else None)
            shortened += sum(example.shortened for example in examples.values())
            total += len(window)
            yield from results
        self.processor.warn_shortened(shortened, total)

    def preprocess(self, inputs: list[Any], knowledge: bool = True) -> dict[int, Encoded]:
        """The inputs that are not blank, encoded, by their place in the list."""
        rows = [{"text": row} if isinstance(row, str) and self.input_fields == ["text"] else row for row in inputs]
        filled = {index: row for index, row in enumerate(rows) if self.processor.sentences(row)}
        return dict(zip(filled, self.processor.encode(list(filled.values()), knowledge), strict=True))

    def _forward(self, batch: dict[str, torch.Tensor], explain: bool = True) -> dict[str, torch.Tensor]:
        return dict(self.model(**batch, output_attentions=explain))

    def postprocess(self, outputs: Mapping[str, torch.Tensor], row: int = 0, example: Encoded | None = None) -> Result:
        probabilities = outputs["logits"][row].float().softmax(-1).tolist()
        scores = {self.model.config.id2label[index]: value for index, value in enumerate(probabilities)}
        label = max(scores, key=scores.__getitem__)
        rules: list[dict[str, Any]] = []
        if example is not None:
            rules = [{"text": render_rule(r), "attention": None, "similarity": None, **r} for r in example.rules]
            if "knowledge_attention" in outputs and example.knowledge_input_ids:  # the baselines have no cell
                for rule, (attention, similarity) in zip(rules, _rule_scores(example, outputs, row), strict=True):
                    rule.update(attention=attention, similarity=similarity)
                rules.sort(key=lambda rule: -rule["attention"])
        return {"label": label, "score": scores[label], "scores": scores, "rules": rules}

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> None:
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)
