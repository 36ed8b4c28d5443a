"""Process-wide settings: the memory limit, and defaults for `Solver.find_answer` and `Solver.solve`."""

from __future__ import annotations

import os

__all__ = ["Config", "config"]


class Config:
    """The first three take effect. The rest is accepted so that older scripts run."""

    def __init__(self, infer_from_env: bool = True) -> None:
        environment = os.environ if infer_from_env else {}
        memory = environment.get("CSPUZ_MEMORY_MB", "")
        self.memory_mb: int | None = int(memory) if memory.isdecimal() else None
        self.solver_timeout: float | None = None
        self.default_backend: str = environment.get("CSPUZ_DEFAULT_BACKEND") or "auto"
        self.backend_path: str | None = environment.get("CSPUZ_BACKEND_PATH")
        self.use_graph_primitive = _switch(environment.get("CSPUZ_USE_GRAPH_PRIMITIVE"))
        self.use_graph_division_primitive = _switch(environment.get("CSPUZ_USE_GRAPH_DIVISION_PRIMITIVE"))


def _switch(text: str | None) -> bool:
    return (text or "").lower() not in ("false", "0")


config = Config()
