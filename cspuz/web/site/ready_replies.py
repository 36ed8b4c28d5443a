"""Replies that are written ahead, so that the gallery and the rules show while the solver loads."""

from __future__ import annotations

from typing import Any

from cspuz.genre.registry import genre_ids
from cspuz.web.commands import reply


def ready_replies() -> dict[str, bytes]:
    """By the file that `worker/in-browser.js` looks in."""
    requests: dict[str, tuple[str, dict[str, Any]]] = {"genres": ("genres", {}), "rules": ("rules", {})}
    requests |= {f"genres/{name}": ("genres", {"name": name, "view": True}) for name in genre_ids()}
    return {f"replies/{name}.json": reply(*request).encode() for name, request in requests.items()}
