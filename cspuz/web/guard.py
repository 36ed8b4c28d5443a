"""Keeps other sites out: they can neither send requests nor, by pointing a name here, read replies."""

from __future__ import annotations

import re
import socket
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cspuz.web.policy import CONTENT_POLICY

_AUTHORITY = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::[0-9]+)?")
_REPLY_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A new version's page must not run with an old version's scripts.
    "Cache-Control": "no-cache",
}


class Guard:
    """`host` is what the server was told to listen on, and `bound` the address that this came to."""

    def __init__(self, app: ASGIApp, host: str, bound: str) -> None:
        self._app = app
        self._local = ip_address(bound).is_loopback
        self._names = {"localhost", host.lower()}
        if not self._local:
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine}.local"}

    def _is_ours(self, authority: str) -> bool:
        """Any port will do, for the sake of tunnels. No other site can own a numeric address of ours."""
        match = _AUTHORITY.fullmatch(authority)
        if not match:
            return False
        try:
            return ip_address(match["v6"] or match["name"]).is_loopback or not self._local
        except ValueError:
            return match["name"] in self._names

    def _objection(self, headers: Headers) -> str | None:
        authority = headers.get("host", "").lower()
        if not self._is_ours(authority):
            return "this server does not answer to that host name"
        if any(origin.lower() != f"http://{authority}" for origin in headers.getlist("origin")):
            return "requests from other sites are refused"
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_REPLY_HEADERS)
            await send(message)

        objection = self._objection(Headers(scope=scope))
        app = JSONResponse({"error": objection}, 403) if objection else self._app
        await app(scope, receive, send_guarded)
