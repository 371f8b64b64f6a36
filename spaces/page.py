"""The Gradio page: the Ask tab, a form for each checkpoint, and the API endpoints."""

import os
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gradio as gr
from fastapi import Depends, HTTPException, Request
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from hopsense.core.documents import check_json_nesting
from hopsense.core.errors import LimitError
from hopsense.core.text import mask_passwords
from hopsense.service.application import Service
from hopsense.service.hosts import HostCheck
from hopsense.service.models import Kind

from . import forms, tabs
from .asking import Desk, LostUploadError
from .markup import tag
from .models import DemoChecker, DemoModel
from .uploads import MAX_BYTES

QUEUE_SIZE = 32
MAX_REQUEST_BYTES = MAX_BYTES * 3 // 2  # an upload grows by a third in Base64
# One request runs at a time, from the page or the API: the pipelines are shared, and one already fills the CPU.
_IN_TURN: dict[str, Any] = {"concurrency_id": "models", "concurrency_limit": 1}
# Gradio shows the cause of a failure, such as a full queue, and this tells the form that its request is over.
_FAILED = """() => `<div data-refusal="The demo could not answer. Try again." data-reply="${Math.random()}"></div>`"""


def listed(variable: str) -> list[str]:
    """The values, separated by commas, of an environment variable."""
    return list(filter(None, map(str.strip, os.environ.get(variable, "").split(","))))


def launch(desk: Desk, **options: Any) -> gr.Blocks:
    """Serve the page. `options` go to Gradio's `launch`; without them, its variables choose the address."""
    page = build(desk)
    address = socket.gethostbyname(options.get("server_name") or os.environ.get("GRADIO_SERVER_NAME", "127.0.0.1"))
    guards = [
        Middleware(HostCheck, address=address, names=listed("SPACE_HOST") + listed("HOPSENSE_ALLOWED_HOSTS")),
        Middleware(RequestBodyLimitMiddleware, max_body_size=MAX_REQUEST_BYTES),
    ]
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
        app_kwargs={"middleware": guards, "dependencies": [Depends(_check_nesting)]},
        **options,
    )
    return page


async def _check_nesting(request: Request) -> None:
    try:
        check_json_nesting(await request.body(), "The request")
    except LimitError as error:
        raise HTTPException(400, str(error)) from None


def build(desk: Desk) -> gr.Blocks:
    """The page opens on the first checkpoint's tab, or with none on the Ask tab."""
    models = {name: DemoModel(desk.service, model) for name, model in desk.service.models.items()}
    checker = DemoChecker(desk.service)

    def leave(request: gr.Request) -> None:
        desk.forget(request.session_hash)

    with gr.Blocks(title="hopsense", analytics_enabled=False) as page:
        lead = "Small models that answer from knowledge you can read and edit, and show what they used."
        header = tag("header.hs-header", tag("h1", "hopsense"), tag("p", lead))
        _html(header, Path(__file__).with_name("tabs.js").read_text(encoding="utf-8"))
        with gr.Tabs(selected=next((model.tab for model in models.values()), "ask")):
            with gr.Tab("Ask", id="ask"):
                _mount(tabs.ask_tab(desk, opens_on_an_answer=not models))
            for title, kind, make in (
                ("Generate", "grf", tabs.generation_tab),
                ("Classify", "mhka", tabs.classification_tab),
                ("Policy", "policy", tabs.policy_tab),
            ):
                named = [(model.name, make(model)) for model in models.values() if model.tab == kind]
                with gr.Tab(title, id=kind):
                    _mount_all([*named, ("Built in", tabs.check_tab(checker))] if kind == "policy" else named)
        page.unload(leave)
        _endpoints(desk.service, models, checker)
    return page.queue(max_size=QUEUE_SIZE, api_open=False)


def _mount_all(named: Sequence[tuple[str, tabs.Tab]]) -> None:
    if not named:
        _html(
            tag(
                "section.hs-card.hs-empty",
                tag("h3", "No model is loaded for this tab"),
                tag("p", "Train three small models and open them here:"),
                tag("pre", "hopsense quickstart --out models\nhopsense demo models/grf models/mhka models/policy"),
                tag("p", "On a Space, list your checkpoints' repository ids in the variable HOPSENSE_CHECKPOINTS."),
            )
        )
    elif len(named) == 1:
        _mount(named[0][1])
    else:
        with gr.Tabs():
            for name, tab in named:
                with gr.Tab(name):
                    _mount(tab)


def _mount(tab: tabs.Tab) -> None:
    """Gradio draws the form once. The component's value is the last reply, which the form's script puts in place."""

    def act(event: gr.EventData, request: gr.Request) -> str:
        try:
            return forms.reply(**tab.respond(event._data, request.session_hash))
        except ValueError as error:
            return forms.refusal(str(error), is_lost=isinstance(error, LostUploadError))

    form = _html("", tab.script, html_template="${form}", form=tab.form)
    quiet: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}
    form.submit(act, None, form, trigger_mode="multiple", **quiet, **_IN_TURN).failure(
        None, None, form, js=_FAILED, **quiet
    )


def _html(value: str, script: str | None = None, **options: Any) -> gr.HTML:
    return gr.HTML(value, js_on_load=script, apply_default_css=False, elem_classes="hs", **options)


@contextmanager
def _refusals() -> Iterator[None]:
    """Tell an API client why its input was refused. Gradio hides the text of any other exception."""
    try:
        yield
    except ValueError as error:
        raise gr.Error(mask_passwords(str(error)), print_exception=False) from None


def _endpoints(service: Service, models: dict[str, DemoModel], checker: DemoChecker) -> None:
    def chosen(name: str, *kinds: Kind) -> DemoModel:
        """By default, the first model of its tab."""
        first = next((model.name for kind in kinds for model in models.values() if model.tab == kind), None)
        by_hub_id = next((model.name for model in service.models.values() if model.checkpoint == name), None)
        return models[service.choose(by_hub_id or name or first, *kinds).name]

    def generate(
        source: str | list[str],
        checkpoint: str = "",
        num_beams: int | None = None,
        max_new_tokens: int | None = None,
        temperature: float = 0.0,
    ) -> dict:
        """Generate from a text or a list of sentences. Returns the text, its paths and the text with the graph off."""
        return chosen(checkpoint, "grf").generate(source, num_beams, max_new_tokens, temperature)

    def classify(sentences: dict, rules: list | None = None, checkpoint: str = "") -> dict:
        """Classify named sentences, with your own rules if you give any. Returns the scores and the ranked rules."""
        return chosen(checkpoint, "mhka", "policy").classify(sentences, rules)

    def decide(case: str, policy: str, checkpoint: str = "") -> dict:
        """Judge a case with a policy checkpoint. Returns the verdict, and the rules with the deciding one first."""
        return chosen(checkpoint, "policy").decide(case, policy)

    def check(case: str, policy: str) -> dict:
        """Judge a case by a policy's text, with no checkpoint. Returns the verdict, its rules and what is missing."""
        return checker.decide(case, policy)

    for endpoint in generate, classify, decide, check:
        gr.api(_refusals()(endpoint), api_name=endpoint.__name__, **_IN_TURN)
