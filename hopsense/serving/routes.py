"""The operations as JSON routes, with their OpenAPI page, a health check, and the MCP tools at /mcp."""

import json
import socket
from collections.abc import Callable
from ipaddress import ip_address
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hopsense import __version__
from hopsense.serving.messages import Refusal, causes
from hopsense.serving.service import Service
from hopsense.serving.tools import create_tools
from hopsense.serving.worker import OPERATIONS, Operation, RefusedError, Worker

_REFUSALS = {
    404: "There is no such model.",
    413: "The request is too large.",
    422: "The request is at fault.",
    503: "The graph or the policy cannot be read.",
}


def create_server(worker: Worker, listener: socket.socket, max_bytes: int) -> uvicorn.Server:
    """A server, to be started as `server.run([listener])`."""
    app = create_app(worker, listener.getsockname()[0], max_bytes)
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False, timeout_keep_alive=75))


def create_app(worker: Worker, address: str, max_bytes: int) -> FastAPI:
    """The app, for a server that listens on the IP address `address`."""
    tools = create_tools(worker)
    mcp = tools.streamable_http_app(
        json_response=True, stateless_http=True, host=address, max_request_body_size=max_bytes
    )
    app = FastAPI(
        title="hopsense",
        version=__version__,
        description="Answers from knowledge that you can read and edit. The same operations are MCP tools at `/mcp`.",
        redoc_url=None,
        lifespan=lambda _: tools.session_manager.run(),
    )
    refusals: dict[Any, Any] = {code: {"model": Refusal, "description": text} for code, text in _REFUSALS.items()}
    for name, operation in OPERATIONS.items():
        about: dict[str, Any] = {"name": name, "operation_id": name, "description": operation.description}
        app.post(f"/{name}", response_model=operation.reply, responses=refusals, **about)(_route(worker, operation))

    @app.get("/health", operation_id="health", responses={503: refusals[503]})
    async def health() -> dict[str, Any]:
        """What is served. It waits for other requests only if a file has changed and must be read."""
        if any(each.is_stale() for each in worker.service.watched):
            await worker.run(Service.reload)
        return {"status": "ok", "version": __version__, **worker.service.summary()}

    @app.get("/", include_in_schema=False)
    async def home() -> Response:
        return RedirectResponse("docs")

    @app.exception_handler(RefusedError)
    async def refused(_: Request, error: RefusedError) -> Response:
        return _json({"detail": str(error)}, error.status)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return _json({"detail": causes(error.errors())}, 422)

    app.router.routes.extend(mcp.routes)
    app.add_middleware(_SizeLimit, max_bytes=max_bytes)
    if ip_address(address).is_loopback:  # a web page could otherwise point its own name here, and read the graph
        app.add_middleware(TrustedHostMiddleware, allowed_hosts=["localhost", address, f"[{address}]"])
    return app


def _route(worker: Worker, operation: Operation) -> Callable[..., Any]:
    async def route(request: Any) -> Response:
        return _json(await worker.run(operation.run, request))

    route.__annotations__["request"] = operation.request
    return route


def _json(content: Any, status: int = 200) -> Response:
    """FastAPI would first copy and check a result, field by field, which is slower than many an answer."""
    return Response(json.dumps(content, separators=(",", ":")), status, media_type="application/json")


class _SizeLimit:
    """Starlette's own limit does not tell the client what it is."""

    def __init__(self, app: ASGIApp, max_bytes: int) -> None:
        self.app, self.max_bytes = app, max_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        size = 0

        async def counted() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > self.max_bytes:
                limit = f"{self.max_bytes:,} bytes"
                raise HTTPException(413, f"The request is over the limit of {limit}, which `serve --max-bytes` sets.")
            return message

        await self.app(scope, counted, send)
