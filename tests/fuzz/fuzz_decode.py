"""Fuzzes the readers with atheris (`pip install atheris`), a tool for development only.

    python tests/fuzz/fuzz_decode.py KIND -max_total_time=60

KIND is one of url, file, kudamono, list, json, board, pieces, game, non, xml, grid, sheet and penpa.
Any bytes must give a value or a one-line InputError, and a URL written from a puzzle must read back the same.
"""

import io
import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris
from openpyxl import Workbook
from openpyxl.styles import Border, Side

with atheris.instrument_imports(include=["urlcodecs", "cspuz"]):
    import cspuz
    from cspuz.api import text_grids
    from cspuz.api.inputs import read
    from cspuz.genre.registry import find_genre, genre_ids
    from cspuz.penpa import writing
    from cspuz.polyomino.board import parse_board
    from cspuz.polyomino.pieces import read_pieces
    from cspuz.polyomino.source import read_text
    from cspuz.reading import ranges, webpbn  # noqa: F401
    from cspuz.reading.lists import entries_in
    from urlcodecs import Grid, HexBoard, InputError, Puzzle, all_formats, decode, encode_file, encode_url
    from urlcodecs.penpa.packing import deflate, unpack
    from urlcodecs.tatham import reader  # noqa: F401
    from urlcodecs.tatham.games import GAMES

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
        with suppress(InputError):
            puzzles.append(decode(f"{format.genre}/3/3/").puzzle)
        puzzles.append(decode(find_genre(format.genre).example).puzzle)
        for puzzle in puzzles:
            with suppress(InputError):
                yield write(puzzle)


def list_seeds():
    urls = [next(seeds("url")), next(seeds("kudamono"))]
    yield from (f'title,url\r\n題,"{url}"\r\n'.encode(code) for url in urls for code in ("utf-16", "cp932"))
    yield from (f"# Set\n- [a]({url}) <{url}>\nakari/3/3/\n" for url in urls)
    yield f"```\n{next(seeds('file'))}\n```\n"
    yield '{"url": "akari/1/1/"}\n{"url": "akari/1/2/"}\n'


def json_seeds():
    for genre in ("akari", "slither", "fillomino", "shikaku", "gokigen", "yajilin", "hashi", "shakashaka"):
        yield json.dumps(cspuz.solve(f"{genre}/2/2/", forced=genre == "akari").to_json())


GAME_IDS = [
    *("3x2m2L:1a2c", "3x2:a12a03", "3x2:bF", "2:a_3,a3m2s1", "3x2:aBb0a", "3x2t0:a2b3a", "4x2n4:e2"),
    *("3x1:1//1/1.1", "3x2:BcWa", "2x2x:f1_4h", "2x1:_a,0,1,1", "2:1///2//1/2/,c1", "4x2u:aEc", "2x1:d2a"),
    *("2x1:1.,.,.1,1,LR", "2:0,0L,2,0,"),
    "SAVEFILE:41:Simon\nGAME    :5:Loopy\nCPARAMS :5:3x2t0\nDESC    :5:a2b3a\n",
]
NON = ["width 2\nheight 2\nrows\n1\n\n\ncolumns\n0\n1\n", 'width 2\nheight 1\ncolor a #000\ngoal "10"']
XML = [
    '<puzzleset><puzzle><clues type="rows"><line><count color="a">1</count></line></clues>'
    '<clues type="columns"><line><count>1</count></line></clues></puzzle></puzzleset>',
    '<puzzleset><puzzle><color name="white" char="."/><solution><image>|X.|</image></solution></puzzle>'
    "<puzzle/></puzzleset>",
]


def example_seeds(write):
    """A genre's id on the first line, and then its example."""
    for name in genre_ids():
        with suppress(InputError):
            yield f"{name}\n{write(find_genre(name), read(find_genre(name).example).puzzle)}"


def as_grid(genre, puzzle):
    return text_grids.write_grid(genre, puzzle, {})


def as_inflated_link(genre, puzzle):
    return unpack(writing.link_to_solve(genre, puzzle, None))


def named(convert=str):
    def read_named(data):
        name, _, text = data.decode(errors="replace").partition("\n")
        read(convert(text), genre=name)

    return refusing_in_one_line(read_named)


def as_sheet(text):
    """Cells that start with `|` get borders."""
    sheet, values = Workbook().active, {}
    for y, line in enumerate(text.split("\n")[:20], 1):
        for x, entry in enumerate(line.split(" ")[:20], 1):
            values[y, x] = entry.lstrip("|")
            sheet.cell(y, x).border = Border(*[Side("thin" if entry.startswith("|") else None)] * 4)
    return ranges.grid_in_sheet(sheet, values) or ""


def try_file(data):
    for entry in entries_in(data, "file"):
        read(entry.source())


def refusing_in_one_line(reader):
    def try_reader(data):
        try:
            reader(data)
        except InputError as error:
            assert len(str(error).splitlines()) == 1

    return try_reader


def as_file(data):
    return read_text(io.BytesIO(data), "file")


def try_puzzle(data):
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


READERS = {
    **{kind: (seeds(kind), try_puzzle) for kind in ("url", "file", "kudamono")},
    "list": (list_seeds(), refusing_in_one_line(lambda data: entries_in(data, "list"))),
    "json": (json_seeds(), refusing_in_one_line(lambda data: read(data.decode(errors="replace")))),
    "game": ((f"{name}\n{text}" for name in ("", *GAMES) for text in GAME_IDS), named()),
    "non": (NON, refusing_in_one_line(try_file)),
    "xml": (XML, refusing_in_one_line(try_file)),
    "grid": (example_seeds(as_grid), named()),
    "sheet": (example_seeds(as_grid), named(as_sheet)),
    "penpa": (example_seeds(as_inflated_link), named(lambda text: f"#m=edit&p={deflate(text)}")),
    "board": (
        ["10x6", "##./.##", " #AA\r\n ##.\r\n", "##\n#.".encode("utf-16")],
        refusing_in_one_line(lambda data: parse_board(as_file(data))),
    ),
    "pieces": (
        ["tetrominoes, F*2", "a=##/#.*1-3 RRD? walk:LU", "##\n#.*\nT4", "one-sided-3-omino*2-"],
        refusing_in_one_line(lambda data: read_pieces(as_file(data))),
    ),
}


def main():
    program, kind, *options = sys.argv
    examples, try_one = READERS[kind]
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(examples):
            Path(folder, str(number)).write_bytes(text if isinstance(text, bytes) else text.encode())
        atheris.Setup([program, folder, *options], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
