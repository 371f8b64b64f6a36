"""What a request may say, and what its reply holds. No field names a path or an address."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[Text, Field(coerce_numbers_to_str=True)]
Fact = Annotated[list[Name], Field(min_length=3, max_length=3)]
Facts = Annotated[
    Annotated[list[Fact], Field(min_length=1)] | None,
    Field(description="Facts as [head, relation, tail]. For this request they take the place of the server's graph."),
]
Model = Annotated[str | None, Field(description="The name of one of the server's models, where several would fit.")]


def _example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt `rules` must not get a verdict by other rules

    @model_validator(mode="before")
    @classmethod
    def _is_json(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            raise ValueError("expected a JSON object, sent with Content-Type: application/json")
        try:
            json.dumps(given, ensure_ascii=False, allow_nan=False).encode()
        except ValueError:
            raise ValueError("it holds NaN, or half of a character (a lone surrogate)") from None
        return given


class AskRequest(Request):
    model_config = _example(question="Who is the author of Dune?", facts=[["Dune", "author", "Frank Herbert"]])

    question: Text = Field(description="One question, in English.")
    facts: Facts = None
    top: int = Field(3, ge=0, le=20, description="How many runner-up readings to give.")


class FactsRequest(Request):
    model_config = _example(question="Who is the author of Dune?", k=10)

    question: Text = Field(description="One question, in English.")
    facts: Facts = None
    k: int = Field(20, ge=1, le=1000, description="The most facts to give.")


class GenerateRequest(Request):
    model_config = _example(text="He used a pencil to eat his soup.")

    text: Text = Field(description="The source, or its sentences joined by spaces.")
    facts: Facts = None
    model: Model = None
    knowledge: bool = Field(True, description="False answers with the backbone alone.")
    explain: bool = Field(True, description="False skips the pass that finds the paths.")
    max_new_tokens: int | None = Field(None, ge=1, le=512, description="By default, the checkpoint's.")
    num_beams: int | None = Field(None, ge=1, le=8, description="By default, the checkpoint's.")
    nodes_per_hop: int | None = Field(None, ge=1, le=1000, description="New nodes that a hop may add.")


class ClassifyRequest(Request):
    model_config = _example(text="Marta brought her dog.", rules=["Dogs are not allowed."])

    text: Text | None = Field(None, description="The case, for a model that reads `text`.")
    fields: dict[str, str | list[str]] = Field(
        {}, description="Whatever else the model reads, by name: such as `options`, or `obs1`, `obs2`, `hyp1`, `hyp2`."
    )
    rules: list[str | dict[str, Any]] | None = Field(
        None, description="Rules, as texts or as an earlier reply's. For this request they replace the server's."
    )
    model: Model = None
    knowledge: bool = Field(True, description="False answers without rules.")
    explain: bool = Field(True, description="False leaves the reply's `rules` empty.")


class Reply(BaseModel):
    """A reply is the library's result, whole. These classes describe its main fields."""

    model_config = ConfigDict(extra="allow")

    notices: list[str] = Field([], description="Present if something is worth knowing, as that a text was shortened.")


class AskReply(Reply):
    question: str
    answers: list[str] = Field(description="Names, one number, or yes or no. Empty if the question was declined.")
    reason: str | None = Field(description="Why it was declined.")
    reading: str | None = Field(description="How the question was understood. A wrong answer shows here.")
    score: float = Field(description="The reading's share among those that would give other answers.")
    facts: list[list[str]] = Field(description="The facts that lead to the answers.")
    readings: list[dict[str, Any]] = Field(description="The runners-up.")


class FactsReply(Reply):
    question: str
    facts: list[str] = Field(description="Each as `head | relation | tail`, the best first.")


class GenerateReply(Reply):
    generated_text: str
    paths: list[dict[str, Any]] = Field(description="For each token that came from the graph, the facts behind it.")


class ClassifyReply(Reply):
    label: str = Field(description="For a policy: allowed, forbidden or not covered.")
    score: float = Field(description="The label's probability.")
    scores: dict[str, float]
    rules: list[dict[str, Any]] = Field(description="The rules that were weighed. For a policy, the first decided.")
    conflict: list[str] = Field([], description="Present if two rules apply and disagree: their texts.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause.")


def causes(errors: Any) -> str:
    """Pydantic's findings as one message, without the input, which may be large."""
    found = []
    for error in errors[:5]:
        place = ".".join(map(str, error["loc"][1:] if error["loc"][:1] == ("body",) else error["loc"]))
        if error["type"] == "json_invalid":
            found.append(f"The request is not valid JSON: {error['ctx']['error']}, at character {place}")
        elif error["type"] == "extra_forbidden":
            found.append(f"{place:.80}: there is no such field")
        else:
            found.append(f"{place or 'The request':.80}: {error['msg'].removeprefix('Value error, ')}")
    return "; ".join(found) + "."
