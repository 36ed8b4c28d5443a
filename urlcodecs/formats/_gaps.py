"""Marked positions by the gaps between them: a digit is a gap and a mark, and `.` a gap of 36 alone."""

from collections.abc import Container, Iterable
from typing import Any

from urlcodecs.puzzlink.alphabet import DIGITS


def spell_gaps(positions: Iterable[Any], marked: Container[Any]) -> str:
    """The last digit is the gap before the end."""
    picture = "".join("#" if position in marked else " " for position in positions)
    gaps = [divmod(len(gap), len(DIGITS)) for gap in picture.split("#")]
    return "".join("." * full + DIGITS[rest] for full, rest in gaps)
