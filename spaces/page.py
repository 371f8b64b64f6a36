"""The Gradio page: the Ask tab, a form for each checkpoint, and the API endpoints."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gradio as gr
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from . import answers, forms, judging, tabs
from .asking import Desk
from .checkpoints import Checkpoint, choose
from .markup import tag
from .uploads import MAX_BYTES

QUEUE_SIZE = 32
MAX_REQUEST_BYTES = MAX_BYTES * 3 // 2  # an upload grows by a third in Base64
# One request runs at a time, from the page or the API: the pipelines are shared, and one already fills the CPU.
_IN_TURN: dict[str, Any] = {"concurrency_id": "models", "concurrency_limit": 1}
# Gradio shows the cause of a failure, such as a full queue, and this tells the form that its request is over.
_FAILED = """() => `<div data-refusal="The demo could not answer. Try again." data-reply="${Math.random()}"></div>`"""


def launch(checkpoints: Sequence[Checkpoint], desk: Desk | None = None, **options: Any) -> gr.Blocks:
    """Serve the page. `options` go to Gradio's `launch`; without them, its variables choose the address."""
    page = build(checkpoints, desk)
    # Gradio serves this font itself. Its file for the default weight of 600 lacks most letters.
    font = [gr.themes.LocalFont("IBM Plex Sans", weights=(400, 700)), "system-ui", "sans-serif"]
    theme = gr.themes.Base(primary_hue="teal", neutral_hue="slate", radius_size="lg", font=font).set(
        color_accent="*primary_700", body_text_color_subdued="*neutral_600", body_text_color_subdued_dark="*neutral_300"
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
        header = tag("header.hs-header", tag("h1", "hopsense"), tag("p", lead))
        _html(header, Path(__file__).with_name("tabs.js").read_text(encoding="utf-8"))
        with gr.Tabs(selected=checkpoints[0].tab if checkpoints else "ask" if desk else "grf"):
            if desk:
                with gr.Tab("Ask", id="ask"):
                    _mount(tabs.ask_tab(desk, opens_on_an_answer=not checkpoints))

                def leave(request: gr.Request) -> None:
                    desk.forget(request.session_hash)

                page.unload(leave)
            for title, kind, make in (
                ("Generate", "grf", tabs.generation_tab),
                ("Classify", "mhka", tabs.classification_tab),
                ("Policy", "policy", tabs.policy_tab),
            ):
                with gr.Tab(title, id=kind):
                    _mount_all([each for each in checkpoints if each.tab == kind], make)
        _endpoints(checkpoints)
    return page.queue(max_size=QUEUE_SIZE, api_open=False)


def _mount_all(checkpoints: list[Checkpoint], make: Callable[[Checkpoint], tabs.Tab]) -> None:
    if not checkpoints:
        _html(
            tag(
                "section.hs-card.hs-empty",
                tag("h3", "No model is loaded for this tab"),
                tag("p", "Train three small models and open them here:"),
                tag("pre", "hopsense quickstart --out models\nhopsense demo models/grf models/mhka models/policy"),
                tag("p", "On a Space, list your checkpoints' repository ids in the variable HOPSENSE_CHECKPOINTS."),
            )
        )
    elif len(checkpoints) == 1:
        _mount(make(checkpoints[0]))
    else:
        with gr.Tabs():
            for checkpoint in checkpoints:
                with gr.Tab(checkpoint.name):
                    _mount(make(checkpoint))


def _mount(tab: tabs.Tab) -> None:
    """Gradio draws the form once. The component's value is the last reply, which the form's script puts in place."""

    def act(event: gr.EventData, request: gr.Request) -> str:
        try:
            return forms.reply(**tab.respond(event._data, request.session_hash))
        except ValueError as error:
            return forms.refusal(str(error), is_lost=isinstance(error, tabs.LostUploadError))

    form = _html("", tab.script, html_template="${form}", form=tab.form)
    quiet: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}
    form.submit(act, None, form, trigger_mode="multiple", **quiet, **_IN_TURN).failure(
        None, None, form, js=_FAILED, **quiet
    )


def _html(value: str, script: str | None = None, **options: Any) -> gr.HTML:
    return gr.HTML(value, js_on_load=script, apply_default_css=False, elem_classes="hs", **options)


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
