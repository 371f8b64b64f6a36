"""What a checkpoint says about some rows, with its knowledge or under a control, and how that is stored."""

import dataclasses
import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset, DatasetDict
from tqdm.auto import tqdm

from hopsense.core.errors import RequestError, StoredFormatError
from hopsense.core.text import one_line
from hopsense.core.writes import write_text
from hopsense.datasets_scripts.rules.attach import attach_rules, has_rules
from hopsense.experiments.controls import Control, controlled_processor, controlled_rules
from hopsense.experiments.graph_use import GraphUse, concepts_to_recall
from hopsense.hub.checkpoints import load_pipeline, reads_attached_rules, stored_record
from hopsense.modeling.baselines import Baseline
from hopsense.modeling.near_positions import use_near_positions
from hopsense.train.jobs import baseline, grf_evaluation
from hopsense.train.jobs.grf import collate_rows, packs_any_length, tidies_targets

BATCH_SIZE = 16


@dataclasses.dataclass
class Predictions:
    """A text or a label for each row. A text comes with its references' loss and tokens, and any use of a graph."""

    texts: list[str]
    losses: list[tuple[float, int]] | None = None
    graph_use: list[GraphUse] | None = None

    @classmethod
    def of(cls, results: list[grf_evaluation.Result], concepts: Sequence[list[str]] = ()) -> "Predictions":
        """From a generator's results. One with a graph also has each row's `concepts_to_recall`."""
        losses = [(round(-result.log_probability, 4), result.tokens) for result in results]
        uses = [GraphUse(result.paths, own) for result, own in zip(results, concepts, strict=False)]
        return cls([one_line(result.text) for result in results], losses, uses or None)

    def save(self, path: Path) -> None:
        """The predictions go last: where they exist, so does the rest."""
        files = {
            _beside(path, "losses"): [f"{loss}\t{tokens}" for loss, tokens in self.losses or ()],
            _beside(path, "graph-use"): [json.dumps(use._asdict()) for use in self.graph_use or ()],
            path: self.texts,
        }
        for place, lines in files.items():
            if lines:
                write_text(place, "".join(f"{line}\n" for line in lines))

    @classmethod
    def load(cls, path: Path, rows: Dataset) -> "Predictions":
        def lines(place: Path) -> list[str]:
            found = place.read_text(encoding="utf-8").splitlines()
            if len(found) != len(rows):
                raise StoredFormatError(f"{place} has {len(found):,} lines for {len(rows):,} rows. Delete {path.name}.")
            return found

        if "label" in rows.features:
            return cls(lines(path))
        texts, uses = lines(path), _beside(path, "graph-use")
        losses = [(float(loss), int(tokens)) for loss, tokens in map(str.split, lines(_beside(path, "losses")))]
        return cls(texts, losses, [GraphUse(**json.loads(line)) for line in lines(uses)] if uses.exists() else None)


def _beside(path: Path, kind: str) -> Path:
    return path.with_name(path.name.replace("predictions", kind, 1))


@dataclasses.dataclass
class BaselinePredictor:
    checkpoint: Path
    rows: Dataset

    def __call__(self, control: None = None) -> Predictions:
        results = baseline.predict(self.rows, Baseline.load(self.checkpoint))
        if "label" not in self.rows.features:
            return Predictions.of(results)
        return Predictions([self.rows.features["label"].names[scores.index(max(scores))] for scores in results])


class Predictor:
    def __init__(self, checkpoint: str | Path, rows: Dataset, pipeline: Any = None) -> None:
        self.checkpoint, self.rows = checkpoint, rows
        self.pipeline = pipeline or load_pipeline(checkpoint)
        if not pipeline and getattr(self.pipeline.model.config, "keeps_head", False):
            use_near_positions(self.pipeline.model.encoder)

    def __call__(self, control: Control | None = None) -> Predictions:
        return self._classify(control) if "label" in self.rows.features else self._generate(control)

    @torch.no_grad()
    def _generate(self, control: Control | None) -> Predictions:
        record, processor = stored_record(self.checkpoint), self.pipeline.processor
        tidy = bool(record) and tidies_targets(record["recipe"]["tidy_targets"], record["data"]["task"])
        pack = packs_any_length(self.pipeline.model, record.get("packed", False))
        if control:
            processor = controlled_processor(processor, control, self.rows["source"])

        def collate(rows: list[dict[str, Any]]) -> dict[str, Any]:
            subgraphs = processor.subgraphs([row["source"] for row in rows]) or [None] * len(rows)
            rows = [row | {"subgraph": subgraph} for row, subgraph in zip(rows, subgraphs, strict=True)]
            return collate_rows(rows, processor, tidy, pack)

        rows = self.rows.select_columns(["source", "references"])
        results = grf_evaluation.predict(rows, self.pipeline.model, processor, collate, BATCH_SIZE, explain=True)
        return Predictions.of(results, self.concepts)

    @cached_property
    def concepts(self) -> list[list[str]]:
        """From the checkpoint's own graph, whatever a control does to it."""
        processor = self.pipeline.processor
        return [] if processor.graph is None else concepts_to_recall(processor.extractor, self.rows)

    def _classify(self, control: Control | None) -> Predictions:
        rows = self._with_rules
        if control:
            rules = controlled_rules(rows, control, self.pipeline.processor)
            rows = [row | {"rules": own} for row, own in zip(rows, rules, strict=True)]
        results = self.pipeline.stream(rows, explain=False, truncation=True, batch_size=BATCH_SIZE)
        return Predictions([one_line(each["label"] or "") for each in tqdm(results, "Classifying", len(rows), False)])

    @cached_property
    def _with_rules(self) -> list[dict[str, Any]]:
        processor, rows = self.pipeline.processor, self.rows
        if missing := [name for name in processor.input_fields if name not in rows.features]:
            raise RequestError(f"This model reads {', '.join(processor.input_fields)}, and the rows lack {missing[0]}.")
        known = [label.casefold() for label in self.pipeline.model.config.id2label.values()]
        if unknown := [label for label in rows.features["label"].names if label.casefold() not in known]:
            raise RequestError(f"This model's labels are {', '.join(known)}, and the rows have {unknown[0]!r}.")
        if processor.policy is not None:
            return [row | {"rules": None} for row in rows.to_list()]
        attached = has_rules(rows) and reads_attached_rules(self.checkpoint, processor)
        if processor.knowledge_mode != "none" and not attached:
            if processor.rules is None:
                raise RequestError("This checkpoint has no rule source, so the rows need a column of `rules`.")
            rows = attach_rules(DatasetDict(scoring=rows), processor.rules, processor.parser)["scoring"]
        return rows.to_list()
