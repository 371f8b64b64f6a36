"""`hopsense demo`: the Space's app, on this computer."""

import importlib.util
import os
import socket
from typing import Annotated

import typer

from hopsense.hub.checkpoints import load_pipeline, quiet_libraries

_HOST = "127.0.0.1"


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
        raise ValueError('The demo needs Gradio. In a clone of hopsense, run: pip install ".[demo]"')
    if port is not None:
        _check_free(port)
    os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"

    from hopsense.spaces.asking import Desk
    from hopsense.spaces.checkpoints import load_all
    from hopsense.spaces.page import launch

    quiet_libraries()
    page = launch(
        load_all(checkpoints or [], load_pipeline),
        Desk.open(graph or [], guide),
        server_name=_HOST,
        server_port=port,
        prevent_thread_lock=True,
        quiet=True,
    )
    print(f"The demo is at {page.local_url} (Ctrl+C stops it)", flush=True)
    page.block_thread()


def _check_free(port: int) -> None:
    """Fail now, and not after the models have loaded."""
    try:
        socket.create_server((_HOST, port)).close()
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        raise OSError(f"Cannot serve on port {port}: {reason}. Choose another with --port, or leave it out.") from None
