"""Tells the kinds of text apart and hands each to its reader."""

from __future__ import annotations

import re

from urlcodecs.catalog import find_format
from urlcodecs.errors import InputError
from urlcodecs.format import Finder
from urlcodecs.puzzle import MAX_INPUT_BYTES, Document
from urlcodecs.puzzlink.address import read_url
from urlcodecs.pzprv3.document import is_file, read_file

_KUDAMONO_QUERY = r"\??(?:[A-Z][A-Z-]*=[^&]*&)*W="


def decode(text: str, *, lenient: bool = False, find: Finder = find_format) -> Document:
    """Reads a puzz.link URL, a Kudamono URL or a pzprv3 file; raises `InputError` for anything else.

    `lenient` pads a text that is cut short with blanks, and warns. `find` looks genres up by name.
    """
    if len(text) > MAX_INPUT_BYTES // 4 and len(text.encode(errors="replace")) > MAX_INPUT_BYTES:
        raise InputError(f"the input is too large: the limit is {MAX_INPUT_BYTES // 10**6} MB a puzzle")
    text = text.lstrip().removeprefix("\ufeff").lstrip()
    if not text:
        raise InputError("the input is empty")
    if is_file(text):
        return read_file(text, lenient, find)
    if text.startswith("<?xml") or (text[0].isdigit() and re.match(r"\d+\s*\n\d+\s", text)):
        raise InputError("this looks like a PencilBox file, which is not supported; save it as pzprv3")
    if "pedros.works/" in text or ("W=" in text and re.match(_KUDAMONO_QUERY, text.lstrip("<"))):
        from urlcodecs import kudamono

        return kudamono.decode(text, find)
    return read_url(text, lenient, find)
