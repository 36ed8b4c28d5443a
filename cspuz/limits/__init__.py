"""Limits on time and memory: cooperative in the library, and hard in a process that turns on `watchdog`."""

from cspuz.limits.deadline import checkpoint

__all__ = ["checkpoint"]
