"""Fuzzes the readers with atheris (`pip install atheris`), a tool for development only.

    python tests/fuzz/fuzz_decode.py url|file|kudamono -max_total_time=60

Any text must give a document or a one-line InputError, and a URL written from it must read back the same.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["urlcodecs"]):
    from urlcodecs import Grid, HexBoard, InputError, Puzzle, all_formats, decode, encode_file, encode_url

    FORMATS = all_formats()

# Larger boards only slow the search down.
MOST_CELLS = 400
CLUES = [
    {"number": {(0, 1): 1, (1, 1): 2}},
    {"numbers": {(0, 1): (1, 2)}},
    {"arrow": {(0, 1): ("down", 1)}},
    {"circle": {(0, 1): "white"}},
    {"wall": {((0, 0), (0, 1)): True}},
    {"hole": {(1, 1): True}},
    {},
]


def seeds(kind):
    """Small texts of one kind, for every genre that has it."""
    for format in FORMATS:
        if not {"url": format.url, "file": format.file, "kudamono": format.kudamono}[kind]:
            continue
        write = encode_file if kind == "file" else encode_url
        puzzles = [Puzzle(format.genre, b, clues) for b in (Grid(3, 3), HexBoard(2, 2, 2)) for clues in CLUES]
        if format.url:
            puzzles.append(decode(f"{format.genre}/3/3/").puzzle)
        for puzzle in puzzles:
            with suppress(InputError):
                yield write(puzzle)


def try_one(data):
    text = data.decode(errors="replace")
    for lenient in (False, True):
        try:
            document = decode(text, lenient=lenient)
        except InputError as error:
            assert len(str(error).splitlines()) == 1
            continue
        puzzle = document.puzzle
        if puzzle.board.height * puzzle.board.width <= MOST_CELLS:
            with suppress(InputError):
                encode_file(puzzle, document.marks)
            try:
                url = encode_url(puzzle)
            except InputError:
                return
            assert decode(url).puzzle == puzzle
        return


def main():
    program, kind, *options = sys.argv
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(seeds(kind)):
            Path(folder, str(number)).write_text(text)
        atheris.Setup([program, folder, *options], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
