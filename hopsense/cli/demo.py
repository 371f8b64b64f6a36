"""`hopsense demo`: the Space's app, on this computer."""

import importlib.util
import os
from typing import Annotated

import typer

from hopsense.core.errors import RequestError
from hopsense.serving.listening import LOOPBACK, listen


def demo(
    checkpoints: Annotated[
        list[str] | None, typer.Argument(metavar="CHECKPOINT...", help="GRF and MHKA checkpoints: folders or Hub ids.")
    ] = None,
    graph: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="A graph to ask. Repeat it for more.  [default: a starter]")
    ] = None,
    guide: Annotated[str | None, typer.Option(metavar="DIR", help="A guide that you have taught.")] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default, the first free one from 7860.")
    ] = None,
) -> None:
    """Serve a page on 127.0.0.1 that shows the knowledge behind each answer."""
    if importlib.util.find_spec("gradio") is None:
        raise RequestError('The demo needs Gradio. In a clone of hopsense, run: pip install ".[demo]"')
    if port is not None:
        listen(LOOPBACK, port).close()  # A busy port is reported now, and not after the models have loaded.
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"

    from hopsense.service.application import Service
    from hopsense.spaces.asking import Desk
    from hopsense.spaces.page import launch

    desk = Desk.open(Service(checkpoints or [], guide=guide), graph or [])
    page = launch(desk, server_name=LOOPBACK, server_port=port, prevent_thread_lock=True, quiet=True)
    print(f"The demo is at {page.local_url} (Ctrl+C stops it)", flush=True)
    page.block_thread()
