"""Cases of the corpus that pzprjs shows to be wrong, by the CRC-32 of their puzz.link URL."""

from zlib import crc32

_VERDICTS = {
    # Two Fillmat whose further answers put two clues in one region, which pzprjs rejects.
    0x3BBBF643: "unique",
    0x7DA0DEF3: "unique",
}
_FALSE_TWINS = {
    # A Hebi whose drawing lacks the arrow of a `?`, which changes the answer.
    0xAD86EAD2,
}


def right_verdict(url: str, recorded: str) -> str:
    return _VERDICTS.get(crc32(url.encode()), recorded)


def is_false_twin(url: str) -> bool:
    """Whether the Penpa+ link that is paired with this URL shows another puzzle."""
    return crc32(url.encode()) in _FALSE_TWINS
