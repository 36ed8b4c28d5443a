"""The root of the project's one family of exceptions."""


class Error(Exception):
    """Base of every error that `urlcodecs` and `cspuz` raise on purpose. Its message is one line."""


class InputError(Error, ValueError):
    """The input is not a puzzle that we can read, or it cannot be written in the form asked for."""


def quoted(text: str) -> str:
    """A piece of the user's text, made short and printable for a one-line message."""
    return repr(text if len(text) <= 30 else text[:27] + "...")
