"""The operations that both HTTP and MCP offer, and the one thread that runs them."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from hopsense.serving import messages
from hopsense.serving.service import NotServedError, Result, Service

logger = logging.getLogger(__name__)


class Operation(NamedTuple):
    run: Callable[[Service, Any], Result]
    request: type[messages.Request]
    reply: type[messages.Reply]
    description: str


OPERATIONS = {
    "ask": Operation(
        Service.ask,
        messages.AskRequest,
        messages.AskReply,
        "Answer a question from the knowledge graph, with the facts behind the answer. Check `reading`, which says how "
        "the question was understood. With no `answers`, `reason` says why it was declined.",
    ),
    "facts": Operation(
        Service.facts,
        messages.FactsRequest,
        messages.FactsReply,
        "Give the graph's facts that bear most on a question, and no answer. It gives facts even where `ask` declines.",
    ),
    "generate": Operation(
        Service.generate,
        messages.GenerateRequest,
        messages.GenerateReply,
        "Write a text with a GRF model, with the path in the graph behind each name that it copied.",
    ),
    "classify": Operation(
        Service.classify,
        messages.ClassifyRequest,
        messages.ClassifyReply,
        "Classify a case by rules. A policy model says allowed, forbidden or not covered, and the first of `rules` is "
        "the one that decided.",
    ),
}


class RefusedError(Exception):
    """Why a request has no result, with HTTP's status for that."""

    def __init__(self, status: int, cause: str) -> None:
        super().__init__(cause)
        self.status = status


class Worker:
    """Requests take turns, each alone, so a client's answer does not depend on who else is asking.

    The models are also loaded on this thread: torch keeps a pool for each thread that calls it, and two would compete.
    """

    def __init__(self, load: Callable[[], Service]) -> None:
        self._thread = ThreadPoolExecutor(1, "hopsense")
        self.service = self._thread.submit(load).result()

    async def run(self, work: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return await asyncio.wrap_future(self._thread.submit(work, self.service, *arguments))
        except NotServedError as error:
            raise RefusedError(404, str(error)) from error
        except ValueError as error:
            raise RefusedError(422, str(error)) from error
        except OSError as error:
            logger.warning("%s", error)
            raise RefusedError(503, str(error)) from error
        except Exception as error:
            logger.exception("A request failed.")
            raise RefusedError(500, f"The server failed ({type(error).__name__}). Its log has the cause.") from error
