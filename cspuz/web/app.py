"""The routes."""

from __future__ import annotations

import asyncio
import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from cspuz.web.guard import Guard
from cspuz.web.workers import Workers
from urlcodecs.puzzle import MAX_INPUT_BYTES

_STATIC = Path(__file__).with_name("static")


def build_app(workers: Workers, host: str, bound: str) -> ASGIApp:
    # The Windows registry may call these plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    routes = [
        Route("/", _page),
        Route("/p", _page),
        Route("/api/{command}", _command, methods=["POST"]),
        Mount("/static", StaticFiles(directory=_STATIC)),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _refusal})
    app.state.workers = workers
    return Guard(app, host, bound)


async def _page(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html")


async def _command(request: Request) -> Response:
    workers, body = request.app.state.workers, await _body(request)
    work = asyncio.create_task(workers.respond(request.path_params["command"], body))
    # After the body, the only message left to receive is that the client has gone.
    gone = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
    finally:
        gone.cancel()
        given_up = work.cancel() or work.cancelled()
    if given_up:
        raise HTTPException(503, "stopped")
    status, text = work.result()
    return Response(text, status, media_type="application/json")


async def _body(request: Request) -> bytes:
    too_large = HTTPException(413, "the request is over 10 MB")
    if int(request.headers.get("content-length", 0)) > MAX_INPUT_BYTES:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_INPUT_BYTES:
                raise too_large
    except ClientDisconnect:
        raise HTTPException(400, "the request was cut short") from None
    return bytes(body)


async def _refusal(_: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, HTTPException)
    return JSONResponse({"error": refusal.detail}, refusal.status_code, refusal.headers)
