"""The check that keeps web pages from reaching a server through their visitor's browser. It needs Starlette."""

import socket
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_LOCAL = {"localhost", "127.0.0.1", "::1"}


class HostCheck:
    """ASGI middleware that refuses a foreign `Host` with status 400, and a foreign `Origin` with 403.

    A page can point a name of its own at the server, so a name must be known. An IP address cannot be misused so.

    Args:
        address: The IP address that the server listens on. Beyond loopback, this computer's name is known too.
        names: Other names by which the server is reached, such as a proxy's.
    """

    def __init__(self, app: ASGIApp, address: str = "127.0.0.1", names: Iterable[str] = ()) -> None:
        self.app, self.is_open = app, not ip_address(address).is_loopback
        own = [socket.gethostname(), f"{socket.gethostname()}.local"] if self.is_open else [address]
        self.names = _LOCAL | {_name_in(name) or name for name in (*own, *names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] != "lifespan":
            headers = Headers(scope=scope)
            host, origin = headers.get("host", ""), headers.get("origin")
            if _name_in(host) not in self.names and not (self.is_open and _is_address(_name_in(host))):
                app = JSONResponse({"detail": f"The Host {host!r:.80} is not a name of this server."}, 400)
            elif origin and origin.partition("://")[2] != host and _name_in(origin) not in self.names:
                app = JSONResponse({"detail": f"A page from {origin!r:.80} may not use this server."}, 403)
        await app(scope, receive, send)


def _name_in(url: str) -> str:
    try:
        return urlsplit(url if "://" in url else f"//{url}").hostname or ""
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    return ":" in name or name.replace(".", "").isdecimal()
