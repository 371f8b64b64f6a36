"""The loaded models and knowledge, and the four things that can be asked of them."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

import hopsense
from hopsense.hub.checkpoints import load_pipeline, quiet_libraries
from hopsense.serving.messages import AskRequest, ClassifyRequest, FactsRequest, GenerateRequest
from hopsense.serving.watching import Watched, graph_files

logger = logging.getLogger(__name__)

Result = dict[str, Any]


class NotServedError(ValueError):
    """A request is for a model that this server has not loaded."""


class Service:
    """It is not safe for several threads: `Worker` gives it one.

    Args:
        checkpoints: GRF and MHKA checkpoints. Each is known by the last part of its name.
        graph, relations: What `load_graph` takes. It is asked, and each GRF model that can read it writes from it.
        guide: A taught guide.
        rules: What `classify --rules` takes. It goes to the policy models, or if there are none, to every classifier.
    """

    def __init__(
        self,
        checkpoints: Sequence[str] = (),
        graph: str | None = None,
        guide: str | None = None,
        rules: str | None = None,
        relations: str | None = None,
    ) -> None:
        self._guide_name = guide
        self._last_inline: Any = None
        self._knowledge: dict[str, Watched[None]] = {}  # by model
        self.graph: Watched[Any] | None = None
        if graph:
            self.graph = Watched(graph_files(graph), partial(hopsense.load_graph, graph, relations or "auto"))
            self.guide.ask(self.graph.value, "What is there?")  # so that the first request finds it indexed
        elif guide:
            _ = self.guide
        pipelines = {name: load_pipeline(checkpoint) for name, checkpoint in _named(checkpoints).items()}
        self.generators = {name: each for name, each in pipelines.items() if each.model.config.model_type == "grf"}
        self.classifiers = {name: each for name, each in pipelines.items() if name not in self.generators}
        for name in self.generators:
            self._give_graph(name, graph, relations)
        if rules:
            self._give_rules(rules)

    @cached_property
    def guide(self) -> Any:
        quiet_libraries()
        return hopsense.Guide.from_pretrained(*filter(None, [self._guide_name]))

    def _give_graph(self, name: str, source: str | None, relations: str | None) -> None:
        pipeline = self.generators[name]
        if pipeline.processor.needs_guide:
            pipeline.processor = pipeline.processor.with_graph(guide=self.guide)
        if not source:
            return
        trained = pipeline.processor

        def read() -> None:
            pipeline.processor = trained.with_graph(hopsense.load_graph(source, relations) if relations else source)

        try:
            self._knowledge[name] = Watched(graph_files(source), read)
        except ValueError as error:
            logger.warning(f"{name} cannot read {source}, and writes from its own knowledge. {error}")

    def _give_rules(self, source: str) -> None:
        from hopsense.datasets_scripts.rules.sources import give_rules

        if not self.classifiers:
            raise ValueError("--rules needs an MHKA checkpoint to apply them. `hopsense quickstart` trains DIR/policy.")
        judges = {name: each for name, each in self.classifiers.items() if _is_judge(each.processor)}
        for name, pipeline in (judges or self.classifiers).items():
            self._knowledge[name] = Watched([Path(source)], partial(give_rules, pipeline.processor, source))

    def ask(self, request: AskRequest) -> Result:
        graph = self._graph_for(request)
        return self.guide.ask(graph, request.question, request.top)

    def facts(self, request: FactsRequest) -> Result:
        graph = self._graph_for(request)
        return {"question": request.question, "facts": self.guide.facts(graph, request.question, request.k)}

    def generate(self, request: GenerateRequest) -> Result:
        name = _choose(request.model, self.generators, "GRF")
        if name in self._knowledge and request.knowledge and not request.facts:
            self._knowledge[name].current()
        options = request.model_dump(exclude={"text", "facts", "model"}, exclude_none=True)
        with _noticing() as notices:
            result, *_ = self.generators[name](request.text, graph=request.facts, **options)
        return result | notices

    def classify(self, request: ClassifyRequest) -> Result:
        row = request.fields | ({"text": request.text} if request.text else {})
        fitting = {name: each for name, each in self.classifiers.items() if set(each.input_fields) <= set(row)}
        name = _choose(request.model, self.classifiers if request.model else fitting or self.classifiers, "MHKA")
        processor = self.classifiers[name].processor
        _check_input(row, processor)
        if request.knowledge and request.rules is None:
            if name in self._knowledge:
                self._knowledge[name].current()
            if _is_judge(processor) and processor.policy is None:
                raise ValueError("This model decides by the rules that you give it. Send `rules`, a list of texts.")
        with _noticing() as notices:
            result = self.classifiers[name](
                row, rules=request.rules, knowledge=request.knowledge, explain=request.explain
            )
        return result | notices

    def _graph_for(self, request: AskRequest | FactsRequest) -> Any:
        if not request.facts:
            if self.graph is None:
                raise ValueError("This server was started with no graph. Send `facts`, as [head, relation, tail].")
            return self.graph.current()
        graph, before = hopsense.ConceptGraph.from_triples(request.facts), self._last_inline
        if before is not None and before.fingerprint != graph.fingerprint:
            self.guide.forget(before)  # or a few of them would push out the index of the server's own graph
        self._last_inline = graph
        return graph

    @property
    def watched(self) -> list[Watched[Any]]:
        return [*filter(None, [self.graph]), *self._knowledge.values()]

    def reload(self) -> None:
        for each in self.watched:
            each.current()

    def summary(self) -> Result:
        """What is served, as it was last read."""
        graph = self.graph and self.graph.value
        models: dict[str, Result] = {}
        for name in self.generators:
            models[name] = {"route": "generate", "knowledge": "server's" if name in self._knowledge else "its own"}
        for name, pipeline in self.classifiers.items():
            models[name] = {"route": "classify", "knowledge": "server's" if name in self._knowledge else "its own"}
            models[name] |= {"fields": pipeline.input_fields, "labels": list(pipeline.model.config.id2label.values())}
        about = graph and {"facts": graph.num_edges, "kinds": graph.kinds, "relations": graph.relations}
        return {"graph": about, "models": models}


def _named(checkpoints: Sequence[str]) -> dict[str, str]:
    """By the last part of each name, or by the whole where two would be alike."""
    short = [Path(checkpoint).resolve().name for checkpoint in checkpoints]
    return {name if short.count(name) == 1 else whole: whole for name, whole in zip(short, checkpoints, strict=True)}


def _choose(name: str | None, models: dict[str, Any], kind: str) -> str:
    if not models:
        raise NotServedError(f"This server has no {kind} model. Start it as `hopsense serve CHECKPOINT`.")
    if name is None and len(models) > 1:
        raise ValueError(f"Say which `model`: {', '.join(models)}.")
    if name is not None and name not in models:
        raise NotServedError(f"This server has no {kind} model named {name!r:.80}. It has {', '.join(models)}.")
    return name or next(iter(models))


def _is_judge(processor: Any) -> bool:
    """A model of events may also read its rules in pairs, but it finds them in a source of its own."""
    return processor.reads_policies and processor.rules is None


def _check_input(row: dict[str, Any], processor: Any) -> None:
    """The pipeline passes over a field that it does not know, and gives a blank input no label."""
    layout, sentences = processor.layout, processor.sentences(row)
    known = [*layout.columns, *filter(None, [layout.listed])]
    if unknown := [name for name in row if name not in known and not layout.is_choice(name)]:
        raise ValueError(f"This model reads {', '.join(processor.input_fields)}, and has no field {unknown[0]!r:.80}.")
    if not sentences:
        raise ValueError(f"The input is blank. This model reads {', '.join(processor.input_fields)}.")


@contextmanager
def _noticing() -> Iterator[Result]:
    """The models' warnings, such as of a shortened text, are for the client, who does not see the server's log."""
    package, heard = logging.getLogger("hopsense.modeling"), BufferingHandler(100)
    heard.setLevel(logging.WARNING)
    notices: Result = {}
    package.addHandler(heard)
    try:
        yield notices
    finally:
        package.removeHandler(heard)
    if heard.buffer:
        notices["notices"] = [record.getMessage() for record in heard.buffer]
