"""A link's text: deflated, in base64, and with common words shortened."""

from __future__ import annotations

import base64
import re
import zlib
from urllib.parse import unquote

from urlcodecs.errors import InputError
from urlcodecs.leniency import two_puzzles
from urlcodecs.pasted import starts_puzzle

MAX_INFLATED_BYTES = 5_000_000

_PAIRS = """9 qa Q pu_q A pu_a G grid M edit_mode S surface L line E lineE W wall C cage N number Y symbol
P special B board 1 numberS T thermo 3 arrows F freeline 2 freelineE D direction 5 polygon _ __a 0 squareframe
4 deletelineE 6 killercages 7 nobulbthermo R command_redo U command_undo 8 command_replay"""
_WORDS = {f"z{key}": f'"{word}"' for key, word in re.findall(r"(\S)\s(\S+)", _PAIRS)}
_WORDS |= {"zO": "null", "zZ": "z"}
_DATA = r"[?#&]p=([A-Za-z0-9+/]++(?:[ \t]*+[\r\n]\s*+(?!http|m=)[A-Za-z0-9+/]++)*+)"
_INVISIBLE = "[\u00ad\u200b-\u200f\u2060\ufeff]"


def damaged(what: str) -> InputError:
    return InputError(f"the Penpa+ link is damaged or cut short ({what}): copy all of it again")


def unpack(link: str) -> str:
    """The text in the one link that was pasted."""
    # Twice, for a redirector that holds a link with escapes.
    link = unquote(unquote(re.sub(_INVISIBLE, "", link))).replace("&amp;", "&")
    found = sorted(set(re.findall(_DATA, f"#{link}")), key=len)
    if not found:
        raise InputError("the Penpa+ link holds no drawing: copy the whole link, with the part after p=")
    # A label may show the start of its link.
    if not all(map(found[-1].startswith, found)) or starts_puzzle(re.sub(_DATA, "", link)):
        raise two_puzzles()
    return re.sub("z.", lambda pair: _WORDS.get(pair[0], pair[0]), inflate("".join(found[-1].split())))


def inflate(data: str) -> str:
    data = data.rstrip("=")
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        raw = inflater.decompress(
            base64.b64decode(data[: len(data) - (len(data) % 4 == 1)] + "=="), MAX_INFLATED_BYTES + 1
        )
        if len(raw) > MAX_INFLATED_BYTES:
            raise InputError(
                f"the Penpa+ link is too large: the limit is {MAX_INFLATED_BYTES // 10**6} MB inflated"
            )
        if not inflater.eof:
            raise damaged("its data stops early")
        return raw.decode()
    except (zlib.error, UnicodeDecodeError):
        raise damaged("its data cannot be inflated") from None


def deflate(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 9, -zlib.MAX_WBITS)).decode()


def pack(text: str) -> str:
    if len(text.encode()) + text.count("z") > MAX_INFLATED_BYTES:
        raise InputError("the puzzle is too large for a Penpa+ link: use another format")
    return deflate(text.replace("z", "zZ"))
