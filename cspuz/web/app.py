"""The routes."""

from __future__ import annotations

import asyncio
import json
import mimetypes
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from cspuz.api.status import BAD_INPUT, INTERNAL_ERROR, OUT_OF_TIME, describe_failure, error_record
from cspuz.drawing.picture.sheet import swatch
from cspuz.drawing.picture.svg import svg
from cspuz.drawing.scene import HIGHLIGHT_KINDS
from cspuz.web.commands import reply
from cspuz.web.fields import COMMANDS, read_fields
from cspuz.web.guard import Guard
from cspuz.web.workers import Workers
from urlcodecs.puzzle import MAX_INPUT_BYTES

_STATIC = Path(__file__).with_name("static")
_STATUS = {BAD_INPUT: 400, OUT_OF_TIME: 504, INTERNAL_ERROR: 500}


def build_app(workers: Workers, host: str, bound: str) -> ASGIApp:
    # The Windows registry may call these plain text, which a browser refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    routes = [
        Route("/", _page),
        Route("/p", _page),
        Route("/legend/{kind}.svg", _legend),
        Route("/api/{command}", _command, methods=["POST"]),
        Mount("/static", StaticFiles(directory=_STATIC)),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _refusal})
    app.state.workers = workers
    return Guard(app, host, bound)


async def _page(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html")


async def _legend(request: Request) -> Response:
    if request.path_params["kind"] not in HIGHLIGHT_KINDS:
        raise HTTPException(404)
    return Response(svg(swatch(request.path_params["kind"])), media_type="image/svg+xml")


async def _command(request: Request) -> Response:
    command, workers = request.path_params["command"], request.app.state.workers
    if command not in COMMANDS:
        raise HTTPException(404, f"the commands are {', '.join(COMMANDS)}")
    body = await _body(request)
    fields: dict[str, Any] = {}
    try:
        fields = read_fields(command, body, workers.seconds)
        work = asyncio.create_task(workers.run(reply, command, fields))
        # After the body, the only message left to receive is that the client has gone.
        gone = asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        finally:
            gone.cancel()
            given_up = work.cancel() or work.cancelled()
        if given_up:
            return _json({"error": "stopped"}, 503)
        return Response(work.result(), media_type="application/json")
    except Exception as failure:
        code, message = describe_failure(failure)
        source = fields.get("input", fields.get("board"))
        return _json(error_record(source, message), _STATUS[code])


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
    response = _json({"error": refusal.detail}, refusal.status_code)
    response.headers.update(refusal.headers or {})
    return response


def _json(record: dict[str, Any], status: int) -> Response:
    """In ASCII, since an input that is echoed may hold halves of surrogate pairs."""
    return Response(json.dumps(record), status, media_type="application/json")
