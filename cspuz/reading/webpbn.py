"""The XML files of webpbn.com, which hold a set of puzzles."""

from __future__ import annotations

from html.entities import entitydefs
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from cspuz.errors import InputError
from cspuz.reading.entry import Entry
from urlcodecs import Puzzle, encode_url
from urlcodecs.leniency import two_puzzles
from urlcodecs.nonograms import read_webpbn
from urlcodecs.puzzle import MAX_INPUT_BYTES


def puzzle_in_xml(text: str) -> Puzzle:
    first, *others = _puzzles(text)
    if others:
        raise two_puzzles()
    return read_webpbn(first)


def entries_in_xml(text: str, name: str) -> list[Entry]:
    """The puzzles of a set are numbered from 1, in place of lines."""
    puzzles = _puzzles(text)
    if len(puzzles) == 1:
        return [Entry(text, name)]
    return [_entry(puzzle, name, number) for number, puzzle in enumerate(puzzles, 1)]


def _entry(puzzle: Element, name: str, number: int) -> Entry:
    title = " ".join((puzzle.findtext("title") or "").split())
    try:
        return Entry(encode_url(read_webpbn(puzzle)), name, number, columns=(("title", title),) * bool(title))
    except InputError as error:
        return Entry(title, name, number, str(error))


def _puzzles(text: str) -> list[Element]:
    if len(text) > MAX_INPUT_BYTES:
        raise InputError(f"the XML is too large: the limit is {MAX_INPUT_BYTES // 10**6} MB")
    parser = DefusedXMLParser()
    # The format's DTD, which is never fetched, brings in the entities of HTML.
    parser.entity.update(entitydefs)
    try:
        parser.feed(text.lstrip("\ufeff \t\r\n"))
        root: Element = parser.close()
    except DefusedXmlException:
        raise InputError("the XML declares entities of its own, which are not read: remove them") from None
    except (ParseError, ValueError) as error:
        raise InputError(f"the XML is damaged or cut short ({error}): save it again") from None
    puzzles = list(root.iter("puzzle"))
    if not puzzles:
        raise InputError("the XML holds no puzzle")
    return puzzles
