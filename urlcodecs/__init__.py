"""Text to plain puzzle values and back: puzz.link, Kudamono and pzprv3."""

from urlcodecs.catalog import all_formats, find_format
from urlcodecs.errors import Error, InputError
from urlcodecs.format import Format
from urlcodecs.geometry import Direction, Grid, HexBoard
from urlcodecs.puzzle import UNKNOWN, Document, Puzzle
from urlcodecs.reading import decode
from urlcodecs.writing import encode_file, encode_file_url, encode_url

__all__ = [
    "UNKNOWN",
    "Direction",
    "Document",
    "Error",
    "Format",
    "Grid",
    "HexBoard",
    "InputError",
    "Puzzle",
    "all_formats",
    "decode",
    "encode_file",
    "encode_file_url",
    "encode_url",
    "find_format",
]
