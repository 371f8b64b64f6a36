"""The four tabs: each one's form as it opens, and the parts of it that a request replaces."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from . import (
    answers,
    ask_view,
    classification_view,
    fact_edits,
    forms,
    generation_view,
    gpu,
    judging,
    policy_view,
    rule_edits,
)
from .asking import UPLOAD, Desk
from .checkpoints import Checkpoint
from .examples import examples_for, label_for, question_for
from .markup import Markup, tag

Request = Mapping[str, Any]
Parts = dict[str, Any]


class Tab(NamedTuple):
    """`respond` takes a request and its visitor, and refuses with a `ValueError`."""

    form: Markup
    respond: Callable[[Request, str], Parts]
    script: str


class LostUploadError(ValueError):
    """The visitor's upload went with a lost connection, or made room for others."""


def ask_tab(desk: Desk, opens_on_an_answer: bool) -> Tab:
    def respond(request: Request, visitor: str) -> Parts:
        asks = request["action"] == "ask" or (request["action"] in ("edit", "undo") and request["question"].strip())
        rows = fact_edits.changed_rows(forms.sent_rows(request))
        question = answers.checked_text(request["question"], "The question") if asks else ""
        if "files" in request:
            shown = desk.upload(visitor, request["files"])
        elif request["action"] == "upload":
            raise ValueError("The upload was cut off. Choose the file again.")
        else:
            token = request.get("token") or "none" if request["choice"] == UPLOAD else ""
            if not (found := desk.find(visitor, request["choice"], token)):
                raise LostUploadError("The demo no longer has your upload. Upload it again: your edits are kept.")
            shown = found
        shown = desk.edit(visitor, shown, *fact_edits.edits(rows))
        return ask_view.parts(shown, rows, desk.ask(shown, question) if asks else None)

    first = desk.offered[0]
    question = next(iter(first.examples), "")
    request = {"action": "ask", "question": question, "choice": 0}
    parts, refusal = _opening(respond, request, opens_on_an_answer and bool(question))
    form = ask_view.form(desk.offered, question, parts or ask_view.parts(first, [], None), refusal)
    identity = [each.graph.fingerprint for each in desk.offered]
    return Tab(forms.form(["ask", *identity], form), respond, _script("ask.js"))


def generation_tab(checkpoint: Checkpoint) -> Tab:
    def respond(request: Request, _: str) -> Parts:
        settings = [float(request[name]) for name in ("beams", "length", "temperature")]
        result = answers.generate(checkpoint, list(_sentences(checkpoint, request).values()), *settings)
        return {"answer": generation_view.render(result)}

    beams, length = answers.default_decoding(checkpoint)
    inputs, first = _inputs(checkpoint, "Generate", generation_view.settings(beams, length))
    request = first | {"beams": beams, "length": length, "temperature": 0}
    parts, refusal = _opening(respond, request, bool(first) and not gpu.IS_LENT)
    form = _form(checkpoint, inputs, forms.outcome(parts.get("answer"), refusal))
    return Tab(form, respond, _script() + generation_view.SCRIPT)


def classification_tab(checkpoint: Checkpoint) -> Tab:
    processor = checkpoint.pipe.processor

    def respond(request: Request, _: str) -> Parts:
        sentences, rows = _sentences(checkpoint, request), rule_edits.checked_rows(forms.sent_rows(request))
        if blank := [label_for(name) for name in checkpoint.required_fields if not sentences[name]]:
            raise ValueError(f"Fill in every sentence first. Still empty: {', '.join(blank)}.")
        if request.get("action") == "edit" and "found_for" in request:
            found_for = request["found_for"]
            before = answers.classify(checkpoint, sentences, [row.about for row in rows if row.about["inference"]])
        else:
            found_for, before = sentences, answers.classify(checkpoint, sentences)
            rows = rule_edits.with_changes(rule_edits.found_rows(before["rules"]), rows)
        result = before
        if any(map(rule_edits.change, rows)):
            result = answers.classify(checkpoint, sentences, [rule_edits.as_edited(row) for row in rows if row.kept])
        read = rule_edits.as_read(rows, result["rules"], processor)
        return {
            "answer": classification_view.decision(result, before, sentences, rows, found_for != sentences),
            "rows": [classification_view.groups(sentences, rows, read), forms.state(found_for=found_for)],
        }

    inputs, first = _inputs(checkpoint, "Classify")
    parts, refusal = _opening(respond, first, bool(first) and not gpu.IS_LENT)
    editor = classification_view.editor(parts.get("rows")) if processor.knowledge_mode != "none" else None
    return Tab(_form(checkpoint, inputs, forms.outcome(parts.get("answer"), refusal), editor), respond, _script())


def policy_tab(checkpoint: Checkpoint) -> Tab:
    def respond(request: Request, _: str) -> Parts:
        """A verdict is compared with the first one on the same case."""
        result, case = judging.decide(checkpoint, request["case"], request["policy"]), request["case"].strip()
        if (first := request.get("first") or {}).get("case") != case:
            first = {"case": case, "label": result["label"], "policy": result["policy"]}
        return {"answer": [policy_view.render(result, first), forms.state(first=first)]}

    policy, cases = judging.sample(checkpoint)
    case = next(iter(cases), "")
    parts, refusal = _opening(respond, {"case": case, "policy": policy}, bool(case and policy) and not gpu.IS_LENT)
    form = policy_view.form(policy, cases, forms.outcome(parts.get("answer"), refusal), is_live=not gpu.IS_LENT)
    return Tab(_form(checkpoint, form), respond, _script("policy.js"))


def _opening(respond: Callable[[Request, str], Parts], request: Request, is_wanted: bool) -> tuple[Parts, str]:
    try:
        return respond(request, "") if is_wanted else {}, ""
    except ValueError as error:
        return {}, str(error)


def _sentences(checkpoint: Checkpoint, request: Request) -> dict[str, str]:
    """Checked here, so that a refusal calls a field what the form does."""
    return {
        name: answers.checked_text(request[f"text{place}"], f"“{label_for(name)}”")
        for place, name in enumerate(checkpoint.fields)
    }


def _inputs(checkpoint: Checkpoint, verb: str, *settings: Any) -> tuple[Markup, dict[str, str]]:
    """A form with a box for each field, and the example that it holds."""
    names = [f"text{place}" for place in range(len(checkpoint.fields))]
    fills = [dict(zip(names, row, strict=True)) for row in examples_for(checkpoint)]
    first, question = fills[0] if fills else {}, question_for(checkpoint)
    boxes = [
        forms.field(name, first.get(name, ""), label_for(field))
        for name, field in zip(names, checkpoint.fields, strict=True)
    ]
    inputs = tag(
        "form.hs-inputs",
        tag("p.hs-question", question) if question else None,
        tag("div.hs-line", tag("div.hs-fields", boxes), forms.button(verb, "run")),
        tag("div.hs-examples", forms.examples(fills)),
        settings,
    )
    return inputs, first


def _form(checkpoint: Checkpoint, *children: Any) -> Markup:
    credits = [f"Model: {checkpoint.name}."]
    for title, key in ("Knowledge", "knowledge"), ("Training data", "data"):
        record = checkpoint.record.get(key) or {}
        if credit := record.get("credit") or record.get("name"):
            terms = f" ({record['license']})" if record.get("license") else ""
            credits.append(f"{title}: {credit}{terms}.")
    identity = [checkpoint.tab, checkpoint.name, *checkpoint.fields]
    return forms.form(identity, children, tag("p.hs-hint", " ".join(credits)))


def _script(*own: str) -> str:
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("form.js", *own))
