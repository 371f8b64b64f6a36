"""Running a baseline over many rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import torch
from tqdm.auto import tqdm
from transformers import AutoModel, AutoProcessor

from .encoders import IGNORE


@dataclass
class Baseline:
    """A model with its processor. A source is a list of sentences, or one text."""

    model: Any
    processor: Any
    batch_size: int = 64

    @classmethod
    def load(cls, checkpoint: str | Path) -> Self:
        """Open a checkpoint with this package's code, on the GPU if there is one."""
        model = AutoModel.from_pretrained(checkpoint, trust_remote_code=False)
        processor = AutoProcessor.from_pretrained(checkpoint, trust_remote_code=False)
        device = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else "cpu"
        return cls(model.to(device), processor)

    def _batches(self, items: Sequence[Any], label: str) -> Iterator[Sequence[Any]]:
        for start in tqdm(range(0, len(items), self.batch_size), label, leave=False, delay=3):
            yield items[start : start + self.batch_size]

    def write(self, sources: Sequence[str | Sequence[str]]) -> list[str]:
        """A text for each source."""
        keys = [(source,) if isinstance(source, str) else tuple(source) for source in sources]
        written: dict[Any, str] = {}
        for part in self._batches(list(dict.fromkeys(keys)), "Generating"):
            output = self.model.generate(**self.processor(part).to(self.model.device))
            texts = self.processor.tokenizer.batch_decode(output, skip_special_tokens=True)
            written.update(zip(part, texts, strict=True))
        return [written[key].strip() for key in keys]

    @torch.no_grad()
    def losses(self, rows: Sequence[Mapping[str, Any]]) -> list[tuple[float, int]]:
        """The loss of each row's `references` after its `source`, and their number of tokens."""
        pairs = [(place, row["source"], text) for place, row in enumerate(rows) for text in row["references"]]
        totals = torch.zeros(len(rows), 2)
        for part in self._batches(pairs, "Scoring the references"):
            places, sources, targets = map(list, zip(*part, strict=True))
            batch = self.processor(sources, targets).to(self.model.device)
            found = torch.stack([self.model(**batch).token_losses.sum(1), (batch["labels"] != IGNORE).sum(1)], 1)
            totals.index_add_(0, torch.tensor(places), found.cpu())
        return [(loss, int(tokens)) for loss, tokens in totals.tolist()]

    @torch.no_grad()
    def scores(self, rows: Sequence[Mapping[str, Any]]) -> list[list[float]]:
        """For each row with αNLI's columns, the scores of its two hypotheses."""
        rows = [{name: row[name] for name in ("obs1", "obs2", "hyp1", "hyp2")} for row in rows]
        batches = (self.processor(part).to(self.model.device) for part in self._batches(rows, "Classifying"))
        return [scores for batch in batches for scores in self.model(**batch).logits.tolist()]
