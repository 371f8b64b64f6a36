"""The service's models within the demo's limits, and what each gives without its knowledge, to compare."""

from collections.abc import Callable
from typing import Any

from pydantic import Field

from hopsense import parse_policy
from hopsense.core.errors import LimitError, RequestError
from hopsense.core.notices import collecting
from hopsense.service.application import Service
from hopsense.service.messages import CheckRequest, ClassifyRequest, GenerateRequest
from hopsense.service.models import Model

from . import gpu
from .examples import label_for
from .forms import limited

MAX_RULES = 300
MAX_BEAMS = 5
MAX_NEW_TOKENS = 64
MAX_TEMPERATURE = 1.5
MAX_POLICY_CHARACTERS = 30_000

Result = dict[str, Any]


class Generation(GenerateRequest):
    num_beams: int = Field(ge=1, le=MAX_BEAMS)
    max_new_tokens: int = Field(ge=1, le=MAX_NEW_TOKENS)
    temperature: float = Field(ge=0, le=MAX_TEMPERATURE, exclude=True)


class DemoChecker:
    """The checker that comes with hopsense. It is opened for the first case."""

    def __init__(self, service: Service) -> None:
        self.service, self.call = service, gpu.Call(self._check)

    def decide(self, case: Any, policy: Any) -> Result:
        return _judged(lambda rules: self.call(CheckRequest.parse({"case": case, "rules": rules})), case, policy)

    def _check(self, request: CheckRequest) -> Any:
        try:
            return self.service.check(request)
        except OSError as error:
            raise RequestError(f"The checker could not be opened: {str(error).splitlines()[0]}") from None


def _judged(judge: Callable[[list[Any]], Any], case: Any, policy: Any) -> Result:
    """What `judge` makes of a pasted policy's rules, and that `policy` as its rules were read."""
    with collecting() as notices:
        rules = parse_policy(limited(policy, "The policy", MAX_POLICY_CHARACTERS))
    if not limited(case, "The case"):
        raise RequestError("Describe a case first.")
    result = judge(rules)
    return result | {"policy": rules, "notices": notices + result["notices"]}


class DemoModel:
    """The page and the API both call these methods. A policy model that reads more than a case is under Classify."""

    def __init__(self, service: Service, model: Model) -> None:
        self.service, self.name, self.record = service, model.name, model.record
        self.processor = model.pipeline.processor
        self.fields = list(self.processor.input_fields if model.kind == "grf" else self.processor.layout.readers)
        self.tab = "mhka" if model.kind == "policy" and self.processor.input_fields != ["text"] else model.kind
        self.call = gpu.Call(self._generate if model.kind == "grf" else self._classify)
        if model.kind == "grf":
            config = model.pipeline.model.generation_config
            self.beams = min(config.num_beams or 1, MAX_BEAMS)
            self.length = min(config.max_new_tokens or 32, MAX_NEW_TOKENS)

    def generate(self, source: Any, num_beams: Any = None, max_new_tokens: Any = None, temperature: Any = 0) -> Result:
        """The service's result with its subgraph, and the text that the model writes `without_graph`."""
        texts = source if isinstance(source, list) else [source]
        if len(texts) > len(self.fields):
            raise RequestError(f"source must be a text, or a list with a text for each of: {', '.join(self.fields)}.")
        texts = [limited(text, f"“{label_for(name)}”") for text, name in zip(texts, self.fields, strict=False)]
        if not any(texts):
            raise RequestError("Type a sentence first.")
        request = {"model": self.name, "text": " ".join(filter(None, texts)), "temperature": temperature}
        request["num_beams"] = 1 if temperature else self.beams if num_beams is None else num_beams
        request["max_new_tokens"] = self.length if max_new_tokens is None else max_new_tokens
        return self.call(Generation.parse(request))

    def _generate(self, request: Generation) -> Result:
        options: dict[str, Any] = {"do_sample": bool(request.temperature)}
        options |= {"temperature": max(request.temperature, 0.01)} if request.temperature else {}
        result: Result = {**self.service.generate(request, return_subgraph=True, **options), "without_graph": None}
        if self.processor.graph is None:
            result["notices"].append("This checkpoint was trained with no graph, so it has no paths to show.")
        elif result["subgraph"]["concepts"]:
            plain = self.service.generate(request.model_copy(update={"knowledge": False}), **options)
            result["without_graph"] = plain["generated_text"]
            if not result["paths"]:
                result["notices"].append("These words came mostly from the language model, so none has a path.")
        return result

    def classify(self, sentences: Any, rules: Any = None, read_all: bool = False) -> Result:
        """The service's result, and the scores `without_rules`. With `read_all`, a paired model skips no rule."""
        if rules is None and self.processor.rules is None and not getattr(self.processor, "policy", None):
            rules = []
        request = self._request(sentences, rules)
        for rule in request.rules or ():
            limited(rule if isinstance(rule, str) else rule.get("inference"), "A rule")
        return self.call(request, True, {"all_rules": True} if read_all and self.processor.reads_policies else {})

    def decide(self, case: Any, policy: Any) -> Result:
        return _judged(lambda rules: self.call(self._request({"text": case}, rules), False, {}), case, policy)

    def _request(self, sentences: Any, rules: Any) -> ClassifyRequest:
        request = ClassifyRequest.parse({"model": self.name, "fields": sentences, "rules": rules})
        if len(request.rules or ()) > MAX_RULES:
            raise LimitError(f"There are {len(rules):,} rules, and the demo's limit is {MAX_RULES}.")
        filled = [name for name in self.fields if limited(sentences.get(name), f"“{label_for(name)}”")]
        if blank := [label_for(name) for name in self.fields if name not in (*filled, *self.processor.layout.optional)]:
            raise RequestError(f"Fill in every sentence first. Still empty: {', '.join(blank)}.")
        return request

    def _classify(self, request: ClassifyRequest, compare: bool, options: dict[str, bool]) -> Result:
        result: Result = {**self.service.classify(request, **options)}
        if not compare:
            return result
        if self.processor.knowledge_mode == "none":
            result["notices"].append("This checkpoint was trained with no rules, so it reads none.")
        elif not result["rules"]:
            result["notices"].append("There are no rules for these sentences, so this is the encoder's own answer.")
        plain = result["rules"] and self.service.classify(request.model_copy(update={"knowledge": False}))
        return result | {"without_rules": plain["scores"] if plain else None}
