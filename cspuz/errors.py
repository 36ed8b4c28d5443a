"""The exceptions that `cspuz` raises on purpose. All derive from `Error`."""

from urlcodecs.errors import Error, InputError

__all__ = ["Error", "InputError", "InternalError", "OutOfTime"]


class InternalError(Error):
    """A fault in a model or in cspuz, such as an answer that the checker rejects. Never a verdict."""


class OutOfTime(Error):
    """The time limit passed before the question was settled."""


class Slip(Error):
    """A fault in a setter's own file. It passes every tool, and leaves the call as an `InputError`."""
