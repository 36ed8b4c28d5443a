"""What the page's Worker calls. It fetches NumPy only once a request turns out to need it."""

from __future__ import annotations

import sys
from importlib import invalidate_caches

from cspuz.web.replies import respond


class _NeedsNumpy(BaseException):
    """Not an `Exception`, which `respond` would report as a failure."""


class _MissingNumpy:
    """The last finder of modules, so it is asked only for what is not there."""

    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name == "numpy":
            raise _NeedsNumpy


def respond_if_able(command: str, body: str) -> tuple[int, str] | None:
    """None asks for NumPy to be unpacked, and then for the same call again."""
    invalidate_caches()
    sys.meta_path.append(_MissingNumpy)
    try:
        return respond(command, body)
    except _NeedsNumpy:
        return None
    finally:
        sys.meta_path.remove(_MissingNumpy)
