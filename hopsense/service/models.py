"""An opened checkpoint, and the one place that decides what kind of model it is."""

import copy
from collections.abc import Sequence
from typing import Any, Literal

from hopsense.core.errors import RequestError
from hopsense.core.notices import collecting
from hopsense.hub.checkpoints import load_pipeline, stored_record
from hopsense.service.sources import Source, Version

Kind = Literal["grf", "mhka", "policy"]


class Model:
    """A folder's or Hub id's `pipeline` and run `record`. A `source` gives that pipeline with other knowledge."""

    def __init__(self, name: str, checkpoint: str) -> None:
        self.name, self.checkpoint = name, checkpoint
        self.pipeline, self.record = load_pipeline(checkpoint), stored_record(checkpoint)
        self.source: Source | None = None
        self.kind: Kind = "grf"
        if self.pipeline.model.config.model_type != "grf":
            processor = self.pipeline.processor  # A model of events may read rules in pairs too, but finds its own.
            self.kind = "policy" if processor.reads_policies and processor.rules is None else "mhka"

    @property
    def current(self) -> Version:
        return self.source.current if self.source else Version(self.pipeline, [])

    def with_processor(self, processor: Any) -> Any:
        """A second pipeline on the same weights, so that knowledge can be prepared while the first is in use."""
        pipeline = copy.copy(self.pipeline)
        pipeline.processor = processor
        return pipeline

    def run(self, rows: Sequence[Any], **options: Any) -> list[Any]:
        """The pipeline's result for each row. A `graph` or `rules` among the options takes the place of the source."""
        is_given = options.get("graph") is not None or options.get("rules") is not None
        needs_none = is_given or not options.get("knowledge", True)
        version = Version(self.pipeline, []) if needs_none else self.current
        processor = version.value.processor
        lacks_policy = self.kind == "policy" and not needs_none and processor.policy is None and not processor.rules
        if lacks_policy and any(row.get("rules") is None and processor.sentences(row) for row in rows):
            raise RequestError("This model decides by the rules that you give it. Send `rules`, a list of texts.")
        with collecting() as notices:
            results = list(version.value.stream(rows, **options))
        return [version.noted(result[0] if self.kind == "grf" else result, notices) for result in results]
