"""The Gradio page: the Ask tab, a form for each checkpoint, and the API endpoints."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gradio as gr
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from . import answers, ask_view, classification_view, generation_view, judging, policy_view
from .asking import Desk, Shown
from .checkpoints import TITLES, Checkpoint, choose
from .examples import FIELD_LABELS, examples_for, question_for
from .markup import notice, tag
from .uploads import MAX_BYTES

QUEUE_SIZE = 32
MAX_REQUEST_BYTES = MAX_BYTES * 3 // 2  # an upload grows by a third in Base64
# One request runs at a time, from the page or the API: the pipelines are shared, and one already fills the CPU.
_IN_TURN: dict[str, Any] = {"concurrency_id": "models", "concurrency_limit": 1}
_PAGE_EVENT: dict[str, Any] = _IN_TURN | {"api_visibility": "private", "show_progress": "minimal"}


def launch(checkpoints: Sequence[Checkpoint], desk: Desk | None = None, **options: Any) -> gr.Blocks:
    """Serve the page. `options` go to Gradio's `launch`; without them, its variables choose the address."""
    page = build(checkpoints, desk)
    # Gradio serves this font itself. Its file for the default weight of 600 lacks most letters.
    font = [gr.themes.LocalFont("IBM Plex Sans", weights=(400, 700)), "system-ui", "sans-serif"]
    theme = gr.themes.Base(primary_hue="teal", neutral_hue="slate", radius_size="lg", font=font).set(
        color_accent="*primary_600",
        button_primary_background_fill="*primary_700",
        button_primary_background_fill_hover="*primary_800",
        button_primary_background_fill_dark="*primary_700",
        button_primary_background_fill_hover_dark="*primary_600",
    )
    page.launch(
        theme=theme,
        css_paths=Path(__file__).with_name("style.css"),
        footer_links=["api"],
        share=False,
        ssr_mode=False,
        run_history=False,
        enable_monitoring=False,
        max_file_size=1,  # Gradio's own upload route is not used: see uploads.py
        app_kwargs={"middleware": [Middleware(RequestBodyLimitMiddleware, max_body_size=MAX_REQUEST_BYTES)]},
        **options,
    )
    return page


def build(checkpoints: Sequence[Checkpoint], desk: Desk | None = None) -> gr.Blocks:
    """The page opens on the first checkpoint's tab, or with none on the Ask tab, which needs a `desk`."""
    with gr.Blocks(title="hopsense", analytics_enabled=False) as page:
        lead = "Small models that answer from knowledge you can read and edit, and show what they used."
        _html(tag("header.hs-header", tag("h1", "hopsense"), tag("p", lead)))
        with gr.Tabs(selected=checkpoints[0].tab if checkpoints else "ask" if desk else "grf"):
            if desk:
                with gr.Tab("Ask", id="ask"):
                    _ask_form(page, desk, opens_on_an_answer=not checkpoints)
            for title, kind, form in (
                ("Generate", "grf", _generation_form),
                ("Classify", "mhka", _classification_form),
                ("Policy", "policy", _policy_form),
            ):
                with gr.Tab(title, id=kind):
                    _forms([each for each in checkpoints if each.tab == kind], kind, form)
        _endpoints(checkpoints)
    return page.queue(max_size=QUEUE_SIZE, api_open=False)


def _ask_form(page: gr.Blocks, desk: Desk, opens_on_an_answer: bool) -> None:
    def show(shown: Shown, question: str = "", asks: bool = False) -> str:
        try:
            return ask_view.render(desk.offered, shown, question, desk.ask(shown, question) if asks else None)
        except ValueError as error:
            return ask_view.render(desk.offered, shown, question, said=str(error))

    def act(event: gr.EventData, request: gr.Request) -> str:
        visitor = request.session_hash
        try:
            question = answers.checked_text(event.question, "The question")
            if event.action == "upload":
                return show(desk.upload(visitor, event.files))
            if not (shown := desk.find(visitor, event.choice, event.token)):
                gone = "The demo no longer has your upload or your edits, and has gone back to its first graph."
                return ask_view.render(desk.offered, desk.offered[0], question, said=gone)
            if event.action == "pick":
                desk.forget(visitor)
                return show(shown)
            if event.action == "edit":
                shown = desk.edit(visitor, shown, event.remove, event.add)
            elif event.action == "undo":
                shown = desk.undo(visitor, shown)
        except ValueError as error:
            raise gr.Error(tag("span", str(error)), print_exception=False) from None  # the edits stay on the page
        return show(shown, question, asks=bool(question) or event.action == "ask")

    def leave(request: gr.Request) -> None:
        desk.forget(request.session_hash)

    first = desk.offered[0]
    example = next(iter(first.examples), "")
    opening = show(first, example, asks=opens_on_an_answer and bool(example))
    output = _html(opening, Path(__file__).with_name("ask.js").read_text(encoding="utf-8"))
    output.submit(act, None, output, **_PAGE_EVENT)
    page.unload(leave)


def _forms(checkpoints: list[Checkpoint], kind: str, form: Callable[[Checkpoint], None]) -> None:
    if not checkpoints:
        _html(
            tag(
                "section.hs-card.hs-empty",
                tag("h3", f"No {TITLES[kind]} checkpoint is loaded"),
                tag("p", "Train three small models and open them here:"),
                tag("pre", "hopsense quickstart --out models\nhopsense demo models/grf models/mhka models/policy"),
                tag("p", "On a Space, list your checkpoints' repository ids in the variable HOPSENSE_CHECKPOINTS."),
            )
        )
    elif len(checkpoints) == 1:
        form(checkpoints[0])
    else:
        with gr.Tabs():
            for checkpoint in checkpoints:
                with gr.Tab(checkpoint.name):
                    form(checkpoint)


def _generation_form(checkpoint: Checkpoint) -> None:
    def run(*values: Any) -> str:
        try:
            return generation_view.render(answers.generate(checkpoint, list(values[:-3]), *values[-3:]))
        except ValueError as error:
            return notice(str(error))

    boxes, button, examples = _inputs(checkpoint, "Generate")
    beams, length = answers.default_decoding(checkpoint)
    with gr.Accordion("Decoding settings", open=False), gr.Row():
        settings = [
            gr.Slider(1, answers.MAX_BEAMS, beams, step=1, label="Beams", info="1 takes the likeliest token."),
            gr.Slider(1, answers.MAX_NEW_TOKENS, length, step=1, label="Length", info="The most tokens to write."),
            gr.Slider(0, answers.MAX_TEMPERATURE, 0, step=0.1, label="Temperature", info="Above 0, it samples."),
        ]
    first = run(*(box.value for box in boxes), beams, length, 0) if examples else ""
    output = _html(first, generation_view.SCRIPT)
    _credits(checkpoint)
    gr.on([button.click, *(box.submit for box in boxes)], run, [*boxes, *settings], output, **_PAGE_EVENT)
    if examples:
        examples.load_input_event.then(run, [*boxes, *settings], output, **_PAGE_EVENT)


def _classification_form(checkpoint: Checkpoint) -> None:
    editable = checkpoint.pipe.processor.knowledge_mode != "none"

    def run(*values: Any) -> str:
        sentences = {name: value or "" for name, value in zip(checkpoint.fields, values, strict=True)}
        try:
            return classification_view.render(answers.classify(checkpoint, sentences), sentences, editable)
        except ValueError as error:
            return notice(str(error))

    def run_again(edit: gr.EventData) -> str:
        """The form sends all that it shows, so the server keeps nothing about any visitor."""
        try:
            result = answers.classify(checkpoint, edit.sentences, edit.rules)
            answers.checked_rules(edit.unticked)
        except ValueError as error:
            raise gr.Error(tag("span", str(error)), print_exception=False) from None  # the edits stay on the page
        before = answers.classify(checkpoint, edit.sentences)["scores"]
        return classification_view.render(result, edit.sentences, editable, edit.unticked, before)

    boxes, button, examples = _inputs(checkpoint, "Classify")
    output = _html(run(*(box.value for box in boxes)) if examples else "", classification_view.SCRIPT)
    _credits(checkpoint)
    gr.on([button.click, *(box.submit for box in boxes)], run, boxes, output, **_PAGE_EVENT)
    output.submit(run_again, None, output, **_PAGE_EVENT)
    if examples:
        examples.load_input_event.then(run, boxes, output, **_PAGE_EVENT)


def _policy_form(checkpoint: Checkpoint) -> None:
    def run(case: str, policy: str, earlier: tuple[str, str] | None = None) -> tuple[str, tuple[str, str] | None]:
        """`earlier` is a case and its verdict, which is compared with the new one if it is this case."""
        try:
            result = judging.decide(checkpoint, case, policy)
        except ValueError as error:
            return notice(str(error)), earlier
        earlier = earlier if earlier and earlier[0] == case else (case, result["label"])
        return policy_view.render(result, earlier[1]), earlier

    sample, cases = judging.sample(checkpoint)
    opening, first = run(cases[0], sample) if cases and sample else ("", None)
    earlier = gr.State(first)
    _html(tag("p.hs-question", "Paste your rules and describe a case. Edit a rule, and the verdict follows."))
    with gr.Row():
        with gr.Column():
            with gr.Row(elem_classes="hs-inputs"):
                case = gr.Textbox(cases[0] if cases else "", label="Case", max_length=answers.MAX_CHARACTERS, scale=3)
                button = gr.Button("Decide", variant="primary", scale=0)
            output = _html(opening)
        with gr.Column():
            hint = "One rule a line, or a list, or Markdown."
            policy = gr.Textbox(sample, label="Your rules", info=hint, lines=12, max_lines=20)
    gr.on([button.click, case.submit], run, [case, policy], [output, earlier], **_PAGE_EVENT)
    policy.input(run, [case, policy, earlier], [output, earlier], trigger_mode="always_last", **_PAGE_EVENT)
    if cases:
        examples = gr.Examples(cases, case, cache_examples=False, api_visibility="private")
        examples.load_input_event.then(run, [case, policy], [output, earlier], **_PAGE_EVENT)
    _credits(checkpoint)


def _inputs(checkpoint: Checkpoint, verb: str) -> tuple[list[gr.Textbox], gr.Button, Any]:
    """A box for each field, holding the first example, with the button and the other examples."""
    rows = examples_for(checkpoint)
    if question := question_for(checkpoint):
        _html(tag("p.hs-question", question))
    with gr.Row(elem_classes=["hs-inputs", "hs-several" if len(checkpoint.fields) > 1 else "hs-single"]):
        boxes = [
            gr.Textbox(text, label=FIELD_LABELS.get(name, name), max_length=answers.MAX_CHARACTERS, max_lines=4)
            for name, text in zip(checkpoint.fields, rows[0] if rows else [""] * len(checkpoint.fields), strict=True)
        ]
        button = gr.Button(verb, variant="primary", scale=0)
    examples = None
    if rows:
        examples = gr.Examples(
            rows, boxes, example_labels=[row[0] for row in rows], cache_examples=False, api_visibility="private"
        )
    return boxes, button, examples


def _credits(checkpoint: Checkpoint) -> None:
    parts = [f"Model: {checkpoint.name}."]
    for title, key in ("Knowledge", "knowledge"), ("Training data", "data"):
        record = checkpoint.record.get(key) or {}
        if credit := record.get("credit") or record.get("name"):
            parts.append(
                f"{title}: {credit} ({record['license']})." if record.get("license") else f"{title}: {credit}."
            )
    _html(tag("p.hs-hint", " ".join(parts)))


def _html(value: str, script: str | None = None) -> gr.HTML:
    return gr.HTML(value, js_on_load=script, apply_default_css=False, elem_classes="hs")


def _endpoints(checkpoints: Sequence[Checkpoint]) -> None:
    def generate(
        source: str | list[str],
        checkpoint: str = "",
        num_beams: int | None = None,
        max_new_tokens: int | None = None,
        temperature: float = 0.0,
    ) -> dict:
        """Generate from a text or a list of sentences. Returns the text, its paths and the text with the graph off."""
        with _refusals():
            chosen = choose(checkpoints, "grf", checkpoint)
            return answers.generate(chosen, source, num_beams, max_new_tokens, temperature)

    def classify(sentences: dict, rules: list | None = None, checkpoint: str = "") -> dict:
        """Classify named sentences, with your own rules if you give any. Returns the scores and the ranked rules."""
        with _refusals():
            return answers.classify(choose(checkpoints, "mhka", checkpoint), sentences, rules)

    def decide(case: str, policy: str, checkpoint: str = "") -> dict:
        """Judge a case by a policy's text. Returns the verdict, and the rules with the deciding one first."""
        with _refusals():
            return judging.decide(choose(checkpoints, "policy", checkpoint), case, policy)

    gr.api(generate, api_name="generate", **_IN_TURN)
    gr.api(classify, api_name="classify", **_IN_TURN)
    gr.api(decide, api_name="decide", **_IN_TURN)


@contextmanager
def _refusals() -> Iterator[None]:
    """Tell an API client why its input was refused. Gradio hides the text of any other exception."""
    try:
        yield
    except ValueError as error:
        raise gr.Error(str(error), print_exception=False) from None
