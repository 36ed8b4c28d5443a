"""`serve`: listens, says where, and ends its workers when it ends."""

from __future__ import annotations

import socket
import webbrowser
from contextlib import suppress

import uvicorn

from cspuz.errors import InputError
from cspuz.web.app import build_app
from cspuz.web.workers import Workers


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, workers: Workers) -> None:
        super().__init__(config)
        self._workers = workers

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, since uvicorn waits for the requests that are under way.
        self._workers.close()
        await super().shutdown(sockets)


def serve(
    host: str = "127.0.0.1",
    port: int = 8765,
    *,
    timeout: float = 60,
    memory_mb: int | None = None,
    open_browser: bool = False,
) -> None:
    """Print the page's address and serve it until Ctrl-C. With port 0 the system picks a free port.

    Each request gets at most `timeout` seconds, in a process with at most `memory_mb` megabytes.
    """
    with _listen(host, port) as listener, suppress(KeyboardInterrupt):
        workers = Workers(timeout, memory_mb)
        try:
            bound, port = listener.getsockname()[:2]
            config = uvicorn.Config(
                build_app(workers, host, bound),
                log_level="warning",
                lifespan="off",
                ws="none",
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=1,
            )
            reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bound, bound)
            address = f"http://[{reachable}]:{port}/" if ":" in reachable else f"http://{reachable}:{port}/"
            print(f"cspuz is at {address} (Ctrl-C stops it)", flush=True)
            if open_browser:
                webbrowser.open(address)
            _Server(config, workers).run([listener])
        finally:
            workers.close()


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"a port is a number from 0 to 65535, not {port}")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InputError(f"cannot listen on {host} port {port}: {reason}") from None
    # Connections inherit this. Without it, each reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
