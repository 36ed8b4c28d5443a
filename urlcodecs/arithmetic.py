"""A number with the sign of an operation, which people type in many ways."""

import re

_SIGNS = {"+": "+＋", "-": "-−–—－", "×": "×xX*✕", "÷": "÷/:"}
_PLAIN = {typed: sign for sign, spellings in _SIGNS.items() for typed in spellings}


def plain_arithmetic(text: str) -> str:
    """`12×` for `12x`, `12 *` and the like. Any other text stays as it is."""
    found = re.fullmatch(r"(\d+) ?(\D)", text)
    return found[1] + _PLAIN[found[2]] if found and found[2] in _PLAIN else text
