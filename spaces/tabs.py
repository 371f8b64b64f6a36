"""The four tabs: each one's form as it opens, and the parts of it that a request replaces."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from hopsense.core.errors import RequestError
from hopsense.core.text import mask_passwords

from . import ask_view, classification_view, fact_edits, forms, generation_view, policy_view, rule_edits
from .asking import Desk
from .examples import label_for, policy_and_cases, question_and_examples
from .markup import Markup, tag
from .models import MAX_RULES, DemoChecker, DemoModel

Request = Mapping[str, Any]
Parts = dict[str, Any]


class Tab(NamedTuple):
    """`respond` takes a request and its visitor, and refuses with a `ValueError`."""

    form: Markup
    respond: Callable[[Request, str], Parts]
    script: str


def ask_tab(desk: Desk, opens_on_an_answer: bool) -> Tab:
    def respond(request: Request, visitor: str) -> Parts:
        asks = request["action"] == "ask" or (request["action"] in ("edit", "undo") and request["question"].strip())
        rows = fact_edits.changed_rows(forms.sent_rows(request))
        question = forms.limited(request["question"], "The question") if asks else ""
        if "files" in request:
            shown = desk.upload(visitor, request["files"])
        elif request["action"] == "upload":
            raise RequestError("The upload was cut off. Choose the file again.")
        else:
            shown = desk.find(visitor, request["choice"], request.get("token"))
        shown = desk.edit(visitor, shown, *fact_edits.edits(rows))
        result = desk.ask(shown, question) if asks else None
        if result and result["answers"] == ["no"] and not result["facts"]:
            result["facts"] = desk.bearing_on(shown, result)
        return ask_view.parts(shown, rows, result)

    first = desk.offered[0]
    question = next(iter(first.examples), "")
    request = {"action": "ask", "question": question, "choice": 0}
    parts, refusal = _opening(respond, request, opens_on_an_answer and bool(question))
    form = ask_view.form(desk.offered, question, parts or ask_view.parts(first, [], None), refusal)
    identity = [each.graph.fingerprint for each in desk.offered]
    return Tab(forms.form(["ask", *identity], form), respond, _script("ask.js"))


def generation_tab(model: DemoModel) -> Tab:
    def respond(request: Request, _: str) -> Parts:
        settings = [float(request[name]) for name in ("beams", "length", "temperature")]
        return {"answer": generation_view.render(model.generate(list(_texts(model, request).values()), *settings))}

    inputs, first = _inputs(model, "Generate", generation_view.settings(model.beams, model.length))
    request = first | {"beams": model.beams, "length": model.length, "temperature": 0}
    parts, refusal = _opening(respond, request, bool(first) and not model.call.is_lent)
    form = _form(model, inputs, forms.outcome(parts.get("answer"), refusal))
    return Tab(form, respond, _script() + generation_view.SCRIPT)


def classification_tab(model: DemoModel) -> Tab:
    def respond(request: Request, _: str) -> Parts:
        sentences, rows = _texts(model, request), rule_edits.without_blanks(forms.sent_rows(request))
        if request.get("action") == "edit" and "found_for" in request:
            found_for = request["found_for"]
            before = model.classify(sentences, [row.about for row in rows if any(row.about["was"])], read_all=True)
        else:
            found_for, before = sentences, model.classify(sentences)
            rows = rule_edits.with_changes(before["rules"], rows)
        result = before
        if any(row.change for row in rows):
            result = model.classify(sentences, [rule_edits.as_edited(row) for row in rows if row.kept], read_all=True)
        read = rule_edits.as_read(rows, result["rules"])
        return {
            "answer": classification_view.decision(result, before, sentences, rows, found_for != sentences),
            "rows": [classification_view.groups(sentences, rows, read), forms.state(found_for=found_for)],
        }

    inputs, first = _inputs(model, "Classify")
    parts, refusal = _opening(respond, first, bool(first) and not model.call.is_lent)
    editor = classification_view.editor(parts.get("rows")) if model.processor.knowledge_mode != "none" else None
    return Tab(_form(model, inputs, forms.outcome(parts.get("answer"), refusal), editor), respond, _script())


def check_tab(checker: DemoChecker) -> Tab:
    """It opens without an answer, since the checker is large. It also waits longer for the typing to stop."""
    form = policy_view.form(*policy_and_cases(), forms.outcome(None), None if checker.call.is_lent else 1000)
    return Tab(forms.form(["check"], form), partial(_judge, checker.decide), _script("policy.js"))


def policy_tab(model: DemoModel) -> Tab:
    respond = partial(_judge, model.decide)
    stored, is_live = model.processor.policy, not model.call.is_lent
    policy, cases = policy_and_cases(stored, model.record.get("data", {}).get("examples") or ())
    request = {"case": next(iter(cases), ""), "policy": policy if len(stored or ()) <= MAX_RULES else ""}
    parts, refusal = _opening(respond, request, all(request.values()) and is_live)
    form = policy_view.form(
        request["policy"], cases, forms.outcome(parts.get("answer"), refusal), 400 if is_live else None
    )
    return Tab(_form(model, form), respond, _script("policy.js"))


def _judge(decide: Callable[[str, str], dict[str, Any]], request: Request, _: str) -> Parts:
    result = decide(request["case"], request["policy"])
    now = {"case": request["case"].strip(), "label": policy_view.label_of(result), "policy": result["policy"]}
    first = policy_view.to_compare_with(now, request.get("first"), request.get("last"))
    return {"answer": [policy_view.render(result, first, request["policy"]), forms.state(first=first, last=now)]}


def _opening(respond: Callable[[Request, str], Parts], request: Request, is_wanted: bool) -> tuple[Parts, str]:
    try:
        return respond(request, "") if is_wanted else {}, ""
    except ValueError as error:
        return {}, str(error)


def _texts(model: DemoModel, request: Request) -> dict[str, str]:
    return {name: request[f"text{place}"].strip() for place, name in enumerate(model.fields)}


def _inputs(model: DemoModel, verb: str, *settings: Any) -> tuple[Markup, dict[str, str]]:
    """A form with a box for each field, and the example that it holds."""
    names = [f"text{place}" for place in range(len(model.fields))]
    question, examples = question_and_examples(model)
    fills = [dict(zip(names, row, strict=True)) for row in examples]
    first = fills[0] if fills else {}
    boxes = [
        forms.field(name, first.get(name, ""), label_for(field))
        for name, field in zip(names, model.fields, strict=True)
    ]
    inputs = tag(
        "form.hs-inputs",
        tag("p.hs-question", question) if question else None,
        tag("div.hs-line", tag("div.hs-fields", boxes), forms.button(verb, "run")),
        tag("div.hs-examples", forms.examples(fills)),
        settings,
    )
    return inputs, first


def _form(model: DemoModel, *children: Any) -> Markup:
    credits = [f"Model: {model.name}."]
    for title, key in ("Knowledge", "knowledge"), ("Training data", "data"):
        record = model.record.get(key) or {}
        if credit := record.get("credit") or record.get("name"):
            terms = f" ({record['license']})" if record.get("license") else ""
            credits.append(f"{title}: {credit}{terms}.")
    identity = [model.tab, model.name, *model.fields]
    return forms.form(identity, children, tag("p.hs-hint", mask_passwords(" ".join(credits))))


def _script(*own: str) -> str:
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("form.js", *own))
