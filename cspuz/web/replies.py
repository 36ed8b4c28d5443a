"""From a request's body to its reply. It needs no server, so a Python in the browser can call it too."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import Any

from cspuz.api.status import BAD_INPUT, INTERNAL_ERROR, OUT_OF_TIME, describe_failure, error_record
from cspuz.web.commands import reply
from cspuz.web.fields import COMMANDS, read_fields
from cspuz.web.messages import message

_STATUS = {BAD_INPUT: 400, OUT_OF_TIME: 504, INTERNAL_ERROR: 500}


def respond(command: str, body: str | bytes, most_seconds: float = 60) -> tuple[int, str]:
    """The HTTP status and the JSON."""
    if command not in COMMANDS:
        return 404, json.dumps({"error": f"the commands are {', '.join(COMMANDS)}"})
    try:
        return 200, reply(command, read_fields(command, body, most_seconds))
    except Exception as failure:
        return failed(failure, body)


def failed(failure: Exception, body: str | bytes) -> tuple[int, str]:
    """In ASCII, since an input that is echoed may hold halves of surrogate pairs."""
    code, text = describe_failure(failure)
    fields = _fields_in(body)
    source = fields.get("input", fields.get("board"))
    record = error_record(source if isinstance(source, str) else None, text)
    return _STATUS[code], json.dumps(record | {"view": message(text)} if fields.get("view") else record)


def _fields_in(body: str | bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(body), dict):
            return fields
    return {}
