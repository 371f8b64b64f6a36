"""An opened checkpoint, and the one place that decides what kind of model it is."""

import copy
from collections.abc import Sequence
from typing import Any, Literal

from hopsense.core.errors import RequestError
from hopsense.core.notices import collecting
from hopsense.datasets_scripts.graphs.screening import without_credentials
from hopsense.hub.checkpoints import load_pipeline, stored_record
from hopsense.service.sources import Source, Version

Kind = Literal["grf", "mhka", "policy"]


class Model:
    """A folder's or Hub id's `pipeline` and run `record`. A `source` gives that pipeline with other knowledge."""

    def __init__(self, name: str, checkpoint: str) -> None:
        self.name, self.checkpoint = name, checkpoint
        self.pipeline, self.record = load_pipeline(checkpoint), stored_record(checkpoint)
        self.source: Source | None = None
        processor = self.pipeline.processor
        self.kind: Kind = "grf" if self.pipeline.model.config.model_type == "grf" else "mhka"
        if self.kind == "mhka" and processor.reads_policies and processor.rules is None:  # Others find their own rules.
            self.kind = "policy"
        with collecting() as self._notices:  # An earlier release stored a database's passwords with its other facts.
            if self.kind == "grf" and processor.graph:
                graph = without_credentials(processor.graph, where=name)
                self.pipeline.processor = processor if graph is processor.graph else processor.with_graph(graph)

    @property
    def current(self) -> Version:
        return self.source.current if self.source else Version(self.pipeline, self._notices)

    def with_processor(self, processor: Any) -> Any:
        """A second pipeline on the same weights, so that knowledge can be prepared while the first is in use."""
        pipeline = copy.copy(self.pipeline)
        pipeline.processor = processor
        return pipeline

    def run(self, rows: Sequence[Any], /, **options: Any) -> list[Any]:
        """The pipeline's result for each row. A `graph` or `rules` among the options takes the place of the source."""
        needs_none = options.get("graph") or options.get("rules") is not None or not options.get("knowledge", True)
        version = Version(self.pipeline, []) if needs_none else self.current
        processor = version.value.processor
        lacks_policy = self.kind == "policy" and not needs_none and processor.policy is None and processor.rules is None
        if lacks_policy and any(row.get("rules") is None and processor.sentences(row) for row in rows):
            raise RequestError("This model decides by the rules that you give it. Send `rules`, a list of texts.")
        with collecting() as notices:
            results = list(version.value.stream(rows, **options))
        return [version.noted(result[0] if self.kind == "grf" else result, notices) for result in results]
