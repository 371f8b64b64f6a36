"""How HTTP and MCP run the service's operations: each waits for its own knowledge, and then for its turn."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request

from hopsense.core.errors import SourceError
from hopsense.core.notices import notify
from hopsense.core.text import mask_passwords
from hopsense.modeling.tables.database import Database
from hopsense.service.application import NotServedError, Service
from hopsense.service.messages import OPERATIONS
from hopsense.serving.watching import Watcher

logger = logging.getLogger(__name__)

_HEALTH_SECONDS = 0.5  # the longest that a health check waits for an edit to be read


class Worker:
    """Requests take turns on one thread, each alone, so a client's answer does not depend on who else is asking.

    The models are also loaded on this thread: torch keeps a pool for each thread that calls it, and two would compete.
    """

    def __init__(self, load: Callable[[], Service]) -> None:
        self._thread, self._turn = ThreadPoolExecutor(1, "hopsense"), asyncio.Lock()
        self._thread.submit(self._open, load).result()

    def _open(self, load: Callable[[], Service]) -> None:
        self.service = service = load()
        self._watchers = {each: Watcher(each) for each in service.sources}
        # A GRF model that cannot write from the graph refuses its own requests, and leaves the server healthy.
        spared = [model.source for model in service.models.values() if model.kind == "grf"]
        self._vital = [watcher for source, watcher in self._watchers.items() if source not in spared]
        for watcher in self._watchers.values():
            watcher.check()
            if watcher in self._vital:
                if watcher.fault:
                    raise SourceError(watcher.fault[1])
                for notice in watcher.source.current.notices:
                    notify(notice)
            elif watcher.fault:
                notify(f"/generate will refuse a request that brings no `facts`: {watcher.fault[1]}")

    async def run(self, operation: str, given: Any, client: Request | None) -> Any:
        """Validate and answer a request, unless its client has left. Every failure is an `HTTPException`."""
        try:
            request = OPERATIONS[operation].parse(given)
            if source := self.service.source_for(request):
                await self._watchers[source].refresh()
                if fault := self._watchers[source].fault:
                    raise HTTPException(*fault)
            async with self._turn:
                if client and await client.is_disconnected():
                    raise HTTPException(499, "The client has left.")
                return await asyncio.wrap_future(self._thread.submit(getattr(self.service, operation), request))
        except HTTPException:
            raise
        except (ValueError, OSError) as error:
            status = 404 if isinstance(error, NotServedError) else 422 if isinstance(error, ValueError) else 503
            raise HTTPException(status, mask_passwords(str(error))) from None
        except Exception as error:
            logger.exception("A request failed.")
            raise HTTPException(500, f"The server failed ({type(error).__name__}). Its log has the cause.") from None

    async def health(self) -> dict[str, Any]:
        """The summary, with the status "reading" while an edit is being read."""
        checks = [asyncio.create_task(each.refresh()) for each in self._watchers.values()]
        _, unfinished = await asyncio.wait(checks, timeout=_HEALTH_SECONDS) if checks else ((), ())
        if faults := [each.fault[1] for each in self._vital if each.fault]:
            raise HTTPException(503, faults[0])
        return {"status": "reading" if unfinished else "ok", **self.summary()}

    def summary(self) -> dict[str, Any]:
        """What is served, as it was last read."""
        graph, models = self.service.graph and self.service.graph.current.value, {}
        for name, model in self.service.models.items():
            about: dict[str, Any] = {"route": "generate", "knowledge": "server's" if model.source else "its own"}
            if model.kind != "grf":
                labels = list(model.pipeline.model.config.id2label.values())
                about |= {"route": "classify", "fields": model.pipeline.input_fields, "labels": labels}
            if fault := model.source and self._watchers[model.source].fault:
                about["error"] = fault[1]
            models[name] = about
        if isinstance(graph, Database):  # Its facts are not counted, since that would read every row.
            tables = [table for table in graph.catalog.tables if not table.role]
            columns = sorted({column.words for table in tables for column in table.columns})
            size: Any = {"facts": None, "kinds": [table.words for table in tables], "relations": columns}
        else:
            size = graph and {"facts": graph.num_edges, "kinds": graph.kinds, "relations": graph.relations}
        rules = self.service.policy and len(self.service.policy.current.value)
        return {"graph": size, "rules": rules, "models": models}
