"""`hopsense serve` as the MCP SDK's own client sees it."""

import asyncio
import json
import sys

import pytest
from mcp import Client, MCPError, StdioServerParameters
from tiny_checker import stand_in

REQUESTS = {
    "ask": {"question": "What is the cow kept in?"},
    "facts": {"question": "What is the cow kept in?", "facts": [["cow", "kept in", "Ólafsvík"]]},
    "check": {"case": "I walked my dog.", "rules": "Guests must not:\n- bring dogs"},
    "generate": {"text": "The milk."},
    "classify": {"text": "Mia ran.", "rules": ["He ran: he lost."]},
}


def talk(server, calls, **options):
    async def session():
        async with Client(server, **options) as assistant:
            tools = (await assistant.list_tools()).tools
            return {tool.name: tool for tool in tools}, [await assistant.call_tool(*call) for call in calls]

    return asyncio.run(session())


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_tools_are_the_routes(client, models, mode, monkeypatch):
    stand_in(monkeypatch, models.guide)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    wrong = [("ask", {"question": "cow", "graph": "facts.csv"}), ("ask", {"question": "cow " * 100})]
    tools, results = talk(str(client.base_url.join("/mcp")), [*REQUESTS.items(), *wrong], mode=mode)
    assert list(tools) == list(REQUESTS) and all(tool.annotations.read_only_hint for tool in tools.values())
    assert "kept in" in tools["ask"].description and tools["ask"].input_schema["required"] == ["question"]
    for (name, body), result in zip(REQUESTS.items(), results, strict=False):
        assert result.structured_content == json.loads(result.content[0].text) == client.post(name, json=body).json()
    for result, cause in zip(results[5:], ["graph: there is no such field", "limit of 80"], strict=True):
        assert result.is_error and cause in result.content[0].text


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_unknown_tool_is_an_error_of_the_protocol(client, mode, monkeypatch):
    async def code():
        async with Client(str(client.base_url.join("/mcp")), mode=mode) as assistant:
            try:
                await assistant.call_tool("train", {})
            except MCPError as error:
                return error.code

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert asyncio.run(code()) == -32602


def test_a_policy_is_served_with_no_checkpoint_and_follows_its_edits(serving, models, tmp_path, monkeypatch):
    stand_in(monkeypatch, models.guide)
    (policy := tmp_path / "policy.txt").write_text("Dogs are welcome.")
    with serving("--rules", policy) as client:
        assert client.post("check", json={"case": "A dog."}).json()["label"] == "allowed"
        policy.write_text("Dogs are not welcome.")
        assert client.post("check", json={"case": "A dog."}).json()["label"] == "forbidden"


def test_an_assistant_can_start_it_and_talk_over_standard_input():
    command = StdioServerParameters(command=sys.executable, args=["-m", "hopsense", "serve", "--stdio"])
    tools, [result] = talk(command, [("ask", REQUESTS["ask"])])
    assert list(tools) == ["ask", "facts", "check"] and result.is_error and "Send `facts`" in result.content[0].text
