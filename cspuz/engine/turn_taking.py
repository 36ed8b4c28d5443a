"""Searches that take turns within one deadline."""

from __future__ import annotations

from cspuz.limits.deadline import Deadline


class TurnIsOver(Exception):
    pass


class Turns(Deadline):
    """Keeps to another deadline, and ends a turn between two steps, so that a search can go on later."""

    def __init__(self, within: Deadline) -> None:
        super().__init__(within=within)
        self._within = within
        self.steps_left = 0

    def check(self) -> None:
        self._within.check()
        super().check()

    def spend(self, steps: int = 1) -> None:
        self._within.spend(steps)
        super().check()
        self.steps_left -= steps
        if self.steps_left < 0:
            raise TurnIsOver
