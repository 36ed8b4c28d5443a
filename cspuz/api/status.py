"""Exit codes, and the one line that a failure becomes."""

from __future__ import annotations

from cspuz.errors import Error, InputError, OutOfTime

YES, NO, BAD_INPUT, OUT_OF_TIME, INTERNAL_ERROR = range(5)


def error_record(source: str | None, message: str) -> dict[str, object]:
    """The JSON of an input that got no result. It has the fields that every input has."""
    return {"input": source, "genre": None, "rules": [], "warnings": [], "seconds": 0.0, "error": message}


def describe_failure(failure: BaseException) -> tuple[int, str]:
    text = " ".join(str(failure).split())
    if isinstance(failure, InputError):
        return BAD_INPUT, text
    if isinstance(failure, OutOfTime):
        return OUT_OF_TIME, "out of time"
    if isinstance(failure, OSError):
        return BAD_INPUT, f"{failure.filename}: {failure.strerror}" if failure.filename else text
    if isinstance(failure, MemoryError):
        return INTERNAL_ERROR, "out of memory (--memory MB sets the limit, within what the system allows)"
    return INTERNAL_ERROR, f"internal error: {text if isinstance(failure, Error) else repr(failure)}"
