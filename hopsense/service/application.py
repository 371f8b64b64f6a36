"""The opened models and knowledge, and the operations on them."""

import copy
import os
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

import hopsense
from hopsense.core.errors import RequestError
from hopsense.core.notices import collecting
from hopsense.datasets_scripts.databases.opening import is_url, reopened
from hopsense.hub.checkpoints import quiet_libraries
from hopsense.service import messages
from hopsense.service.models import Kind, Model
from hopsense.service.sources import Source, Version

if TYPE_CHECKING:  # These would import torch before a mistyped path is reported.
    from hopsense.modeling.grf import Generation
    from hopsense.modeling.guide import Answer
    from hopsense.modeling.guide.querying import Schema
    from hopsense.modeling.guide.result import Table
    from hopsense.modeling.mhka import Classification
    from hopsense.modeling.policy.checker import Checker, Verdict

_TITLES = {"grf": "GRF", "mhka": "MHKA", "policy": "policy"}


class NotServedError(RequestError):
    """A request is for a model that has not been opened."""


class Service:
    """What the command line, the server and the demo can do. Its operations must take turns.

    Args:
        checkpoints: Folders or Hub ids. Each model is named by the last part, with a number if that name is taken.
        graph, relations, corrections: What `open_source` takes. The graph is asked, and every GRF model writes from it.
        guide: A taught guide. It is opened at once, so that a wrong name is refused.
        rules: A policy, for `check` and the policy models, or a source of rules about events for other classifiers.
        checker: Other weights for `check` than those that ship.
    """

    def __init__(
        self,
        checkpoints: Sequence[str] = (),
        graph: str | None = None,
        guide: str | None = None,
        rules: str | None = None,
        relations: str | None = None,
        checker: str | None = None,
        corrections: str | None = None,
    ) -> None:
        if (relations or corrections) and graph is None:
            flag = "--relations" if relations else "--corrections"
            raise RequestError(f"{flag} says how to read --graph. Give a graph, or leave it out.")
        if rules and rules.partition(":")[0] != "comet" and rules != "retrieval" and not Path(rules).exists():
            takes = "a policy's file, a table of events, retrieval or comet:CHECKPOINT"
            raise FileNotFoundError(f"{rules}: no such file. --rules takes {takes}.")
        self._guide_name, self._checker_name = guide, checker
        self._relations, self._corrections = relations, corrections
        self.graph = None if graph is None else self._graph_source(graph, self._read_graph)
        self.policy: Source | None = None
        self._asked: Any = None
        self.models: dict[str, Model] = {}
        self._in_use: dict[object, Any] = {}  # the graphs that the guide may have indexed, by what they are for
        for checkpoint in checkpoints:
            stem = Path(checkpoint).resolve().name
            name = next(name for n in count(1) if (name := f"{stem}-{n}" if n > 1 else stem) not in self.models)
            self.models[name] = Model(name, checkpoint)
        for model in self._of_kind("grf"):
            if model.pipeline.processor.needs_guide:
                model.pipeline.processor = model.pipeline.processor.with_graph(guide=self.guide)
            if graph is not None:
                model.source = self._graph_source(graph, partial(self._with_graph, model))
        if rules:
            self._give_rules(rules)
        if guide:
            _ = self.guide

    @cached_property
    def guide(self) -> Any:
        quiet_libraries()
        return hopsense.Guide.from_pretrained(*filter(None, [self._guide_name]))

    @cached_property
    def checker(self) -> "Checker":
        quiet_libraries()
        return hopsense.Checker.from_pretrained(self._checker_name)

    def open_policy(self, path: str) -> Source:
        """Make a file the policy by which `check` judges."""
        self.policy = Source(path, partial(self._read_policy, path))
        return self.policy

    def ask(self, request: messages.AskRequest, graph: Any = None) -> "Answer":
        """Answer from the request's facts, or else from `graph`, or else from the service's graph."""
        version = self._graph_for(request, graph)
        with collecting() as notices:
            result = self.guide.ask(version.value, request.question, request.top)
        return version.noted(_shortened(result, request.limit, request.evidence), notices)

    def facts(self, request: messages.FactsRequest, graph: Any = None) -> messages.FactList:
        version = self._graph_for(request, graph)
        with collecting() as notices:
            facts = self.guide.facts(version.value, request.question, request.k + 1)
        result = {"question": request.question, "facts": facts[: request.k], "truncated": len(facts) > request.k}
        return version.noted(result | {"notices": version.value.notices}, notices)

    def schema(self, request: messages.SchemaRequest) -> "Schema":
        return self.guide.schema(self._served().value)

    def query(self, request: messages.QueryRequest) -> "Table":
        return self.guide.query(self._served().value, request.sql, request.limit)

    def check(self, request: messages.CheckRequest) -> "Verdict":
        """Judge by the request's rules, or else by the service's policy."""
        if request.rules is None and self.policy is None:
            raise RequestError("This server was started with no policy. Send `rules`, as a text or a list of texts.")
        version = self.policy.current if self.policy and request.rules is None else Version(request.rules, [])
        with collecting() as notices:
            rules = hopsense.parse_policy(version.value) if isinstance(version.value, str) else version.value
            return version.noted(self.checker.check(rules, request.case), notices)

    def generate(self, request: messages.GenerateRequest, **options: Any) -> "Generation":
        """Write a text. Further `options` go to the pipeline."""
        options |= request.model_dump(exclude={"text", "facts", "model"}, exclude_none=True)
        return self.choose(request.model, "grf").run([request.text], graph=request.facts, **options)[0]

    def classify(self, request: messages.ClassifyRequest, **options: Any) -> "Classification":
        """Classify a case. Further `options` go to the pipeline."""
        model, row = self._classifier_for(request), request.row
        processor = model.pipeline.processor
        layout, sentences, reads = processor.layout, processor.sentences(row), ", ".join(processor.input_fields)
        if unknown := [name for name in row.keys() - {*layout.columns, layout.listed} if not layout.is_choice(name)]:
            raise RequestError(f"This model reads {reads}, and has no field {min(unknown)!r:.80}.")
        if not sentences:
            raise RequestError(f"The input is blank. This model reads {reads}.")
        return model.run([row], **request.model_dump(include={"rules", "knowledge", "explain"}), **options)[0]

    @property
    def sources(self) -> list[Source]:
        return list(filter(None, [self.graph, self.policy, *(model.source for model in self.models.values())]))

    def source_for(self, request: messages.Request) -> Source | None:
        """The files on which a request's result depends, so that a server can first read any edits to them."""
        match request:
            case messages.QuestionRequest(facts=None) | messages.SchemaRequest() | messages.QueryRequest():
                return self.graph
            case messages.CheckRequest(rules=None):
                return self.policy
            case messages.GenerateRequest(facts=None, knowledge=True):
                return self.choose(request.model, "grf").source
            case messages.ClassifyRequest(rules=None, knowledge=True):
                return self._classifier_for(request).source
        return None

    def choose(self, name: str | None, *kinds: Kind) -> Model:
        """The model of these kinds that has this name, or the only one."""
        title, names = " or ".join(map(_TITLES.__getitem__, kinds)), [model.name for model in self._of_kind(*kinds)]
        if not names:
            others = "".join(f" {model.name} is of the kind {_TITLES[model.kind]}." for model in self.models.values())
            raise NotServedError(f"No {title} checkpoint was given, and this needs one.{others}")
        if name is None and len(names) > 1:
            raise RequestError(f"Say which `model`: {', '.join(names)}.")
        if name is not None and name not in names:
            raise NotServedError(f"This server has no {title} model named {name!r:.80}. It has {', '.join(names)}.")
        return self.models[name or names[0]]

    def _of_kind(self, *kinds: Kind) -> list[Model]:
        return [model for model in self.models.values() if model.kind in kinds]

    def _classifier_for(self, request: messages.ClassifyRequest) -> Model:
        fitting = [m.name for m in self._of_kind("mhka", "policy") if set(m.pipeline.input_fields) <= set(request.row)]
        return self.choose(request.model or (fitting[0] if len(fitting) == 1 else None), "mhka", "policy")

    def _graph_for(self, request: messages.QuestionRequest, graph: Any) -> Version:
        if request.facts:
            graph = self._use("request", hopsense.ConceptGraph.from_triples(request.facts))
        return self._served() if graph is None else Version(graph, [])

    def _served(self) -> Version:
        if self.graph is None:
            raise RequestError("This server was started with no graph. Send `facts`, as [head, relation, tail].")
        return self.graph.current

    def _use(self, purpose: object, graph: Any) -> Any:
        """Keep one graph for each purpose, and have the guide free the one that it replaces."""
        before = self._in_use.setdefault(purpose, graph)
        if (before.fingerprint, before.notices) != (graph.fingerprint, graph.notices):
            self._in_use[purpose] = graph
            if "guide" in vars(self) and before.fingerprint not in [g.fingerprint for g in [*self._in_use.values()]]:
                self.guide.forget(before)
        return self._in_use[purpose]

    def _graph_source(self, graph: str, read: Callable[[str], Any]) -> Source:
        return Source(os.devnull if is_url(graph) else graph, partial(read, graph), self._corrections)

    def _read_graph(self, source: str) -> Any:
        self._asked = reopened(self._asked, source, self._corrections, self._relations or "auto")
        if isinstance(self._asked, hopsense.Database):
            _ = self.guide.planner
            return self._asked
        self.guide.ask(self._asked, "What is there?")  # This indexes it, so that no request has to.
        graph, self._asked = self._asked, None
        return self._use("questions", graph)

    def _read_policy(self, path: str) -> Any:
        policy = hopsense.load_policy(path)
        if not self.models:  # Beside a checkpoint, the checker may never be needed.
            self.checker.index(policy)
        return policy

    def _with_graph(self, model: Model, source: str) -> Any:
        if self._corrections:  # Without them, it could write what they leave out.
            raise RequestError(f"{model.name} reads only corrections that stand beside a file, and not --corrections.")
        trained = model.pipeline.processor
        folding = trained.graph.properties.folding if trained.graph else "auto"
        graph = hopsense.load_graph(source, self._relations or folding)
        try:
            return model.with_processor(trained.with_graph(self._use(model, graph)))
        except ValueError as error:
            raise RequestError(f"{model.name} cannot write from {source}. {error}") from None

    def _give_rules(self, source: str) -> None:
        from hopsense.datasets_scripts.rules.sources import give_rules, is_about_events

        def read(model: Model) -> Any:
            give_rules(processor := copy.copy(model.pipeline.processor), source)
            return model.with_processor(processor)

        classifiers, is_policy = self._of_kind("mhka", "policy"), not is_about_events(source)
        if is_policy:
            self.open_policy(source)
        elif not classifiers:
            raise RequestError("Rules about events need an MHKA checkpoint to apply them.")
        for model in self._of_kind("policy" if is_policy else "mhka") or classifiers:
            model.source = Source(source, partial(read, model))


def _shortened(result: "Answer", rows: int | None, evidence: int | None) -> Any:
    """An answer with at most so many rows and facts, which says what was cut."""
    short: Any = dict(result, notes=list(result["notes"]))
    for name, most in ("rows", rows), ("answers", rows), ("facts", evidence), ("paths", evidence):
        if most is not None and len(short[name]) > most:
            if name in ("rows", "facts"):
                short["notes"].append(f"The reply has the first {most:,} of {len(short[name]):,} {name}.")
            short[name], short["truncated"] = short[name][:most], short["truncated"] or name == "rows"
    return short
