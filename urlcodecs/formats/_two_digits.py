"""Numbers up to 255, as a minus sign and two hexadecimal digits."""

from urlcodecs.puzzlink import LongTokens

TWO_DIGITS = LongTokens(
    "-[0-9a-f]{2}",
    lambda token: int(token[1:], 16),
    lambda number: f"-{number:02x}" if number in range(256) else None,
)
