"""Calling a user's function from the middle of our work."""

from __future__ import annotations

import signal
from collections.abc import Callable
from typing import TypeVar

from cspuz.limits.collector import paused_collector
from cspuz.limits.ctrl_c import PatientCtrlC, swap_handler
from cspuz.limits.deadline import Deadline, current_work

_Value = TypeVar("_Value")


def call_back(function: Callable[[_Value], object], value: _Value) -> None:
    """It finds the collector and Ctrl-C as its program had them, and no limit of ours can stop it."""
    if Deadline.enforcer:
        function(value)
        return
    work, handler, paused = current_work.get(), signal.getsignal(signal.SIGINT), paused_collector.resume()
    try:
        current_work.set(None)
        if isinstance(handler, PatientCtrlC):
            swap_handler(handler, signal.default_int_handler)
        function(value)
    finally:
        current_work.set(work)
    if isinstance(handler, PatientCtrlC):
        swap_handler(signal.default_int_handler, handler)
    if paused:
        paused_collector.pause()
