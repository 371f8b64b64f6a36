"""The operations as MCP tools. They take the same arguments as the routes, and give the same results."""

import json
from typing import Any

from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server
from pydantic import ValidationError

from hopsense import __version__
from hopsense.serving.messages import causes
from hopsense.serving.worker import OPERATIONS, RefusedError, Worker

_MOST_NAMED = 60  # kinds, and relations, in a tool's description


def create_tools(worker: Worker) -> Server:
    async def list_tools(_: Any, __: Any) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=name,
                    description=f"{OPERATIONS[name].description} {particulars}",
                    input_schema=OPERATIONS[name].request.model_json_schema(),
                    annotations=types.ToolAnnotations(read_only_hint=True, open_world_hint=False),
                )
                for name, particulars in _offered(worker.service.summary()).items()
            ]
        )

    async def call_tool(_: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        if call.name not in OPERATIONS:
            return _failure(f"There is no tool {call.name!r:.80}.")
        operation = OPERATIONS[call.name]
        try:
            result = await worker.run(operation.run, operation.request.model_validate(call.arguments or {}))
        except ValidationError as error:
            return _failure(causes(error.errors()))
        except RefusedError as error:
            return _failure(str(error))
        text = json.dumps(result, ensure_ascii=False)
        return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=json.loads(text))

    return Server("hopsense", version=__version__, on_list_tools=list_tools, on_call_tool=call_tool)


async def serve_stdio(worker: Worker) -> None:
    """Serve the assistant that started this process, until it closes standard input."""
    server = create_tools(worker)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def _offered(summary: dict[str, Any]) -> dict[str, str]:
    """The tools that can work here, each with what an assistant must know to call it."""
    about = "This server has no graph, so send `facts`."
    if graph := summary["graph"]:
        about = f"The graph has: {json.dumps({key: graph[key][:_MOST_NAMED] for key in ('kinds', 'relations')})}"
    offered = {"ask": about, "facts": about}
    for route in "generate", "classify":
        if models := {name: model for name, model in summary["models"].items() if model["route"] == route}:
            offered[route] = f"The models are: {json.dumps(models)}"
    return offered


def _failure(cause: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=cause)], is_error=True)
