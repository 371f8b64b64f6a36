"""The server's socket. It is opened first, so that a busy port is reported before the models have loaded."""

import os
import socket

LOOPBACK = "127.0.0.1"
MAX_BYTES = 1_000_000


def listen(host: str = LOOPBACK, port: int = 0) -> socket.socket:
    if not host.strip():  # an unset variable in a script, which the system would take for every address
        raise ValueError(f"--host is empty. Give an address, or leave it out for {LOOPBACK}.")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        flags = "--port" if host == LOOPBACK else "--port or --host"
        raise OSError(f"Cannot serve on {host}, port {port}: {reason}. Choose another {flags}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply's body waits 40 ms behind its header
    return listener


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
