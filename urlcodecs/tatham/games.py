"""Each game that is a genre of ours, from its parameters and its description."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import pairwise, product
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, NamedTuple

from urlcodecs.errors import InputError
from urlcodecs.geometry import DIRECTIONS, Grid
from urlcodecs.nonograms import nonogram_of
from urlcodecs.puzzle import UNKNOWN, Puzzle
from urlcodecs.room_clues import gather_room_clues
from urlcodecs.sizes import read_grid
from urlcodecs.tatham.description import NUMBER, base36, gaps, number, require_count, runs, tokens, unexpected

_Reader = Callable[[Grid, re.Match[str], str], Puzzle]
"""From the board, the parameters that follow its size, and the description."""

_LOOPY_GRIDS = (
    "square", "triangular", "honeycomb", "snub-square", "Cairo", "great-hexagonal", "octagonal", "kite",
    "floret", "dodecagonal", "great-dodecagonal", "Penrose (kite and dart)", "Penrose (rhombs)",
)  # fmt: skip
_OPERATIONS = {"a": "+", "s": "-", "m": "×", "d": "÷"}
_DIFFICULTY = "(?:d[a-z0-9])?"


class Game(NamedTuple):
    genres: tuple[str, ...]
    read: _Reader
    options: str = _DIFFICULTY
    """A pattern for the parameters after the size. Those that only steer its generator are passed over."""
    is_square: bool = False
    """Whether one number gives the size."""
    is_telling: bool = False
    """Whether no other game in the collection has ids like its own."""


class LackingVariant(InputError):
    """The id is one of that game, but under other rules than our genre's."""

    def __str__(self) -> str:
        return f"{self.args[0]} is a variant that is not supported"


def _numbers(genre: str, clue: str) -> _Reader:
    return lambda grid, _, text: Puzzle(genre, grid, {"number": runs(text, grid.cells, clue)})


def _bridges(grid: Grid, options: re.Match[str], text: str) -> Puzzle:
    if int(options["most"]) != 2:
        raise LackingVariant(f"Bridges with up to {options['most']} between two islands")
    rules = frozenset(["no-cycles"] if options["tree"] else [])
    return Puzzle("hashi", grid, {"number": runs(text, grid.cells, "[1-9A-G]", base36)}, rules=rules)


def _filling(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    numbers = runs(text, grid.cells, "[0-9]")
    return Puzzle("fillomino", grid, {"number": {cell: size for cell, size in numbers.items() if size}})


def _galaxies(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    points = list(product(range(1, 2 * grid.height), range(1, 2 * grid.width)))
    return Puzzle("tentaisho", grid, {"dot": gaps(text, points, closed=False)})


def _keen(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    outline, _comma, results = text.partition(",")
    edges = [pair for line in (*grid.rows, *grid.columns) for pair in pairwise(line)]
    walled, at = set(), 0
    for token in tokens(outline, "[_a-z][0-9]{0,6}"):
        for _repeat in range(int(token[1:] or 1)):
            at += 0 if token[0] == "_" else base36(token[0]) - 9
            if token[0] != "y":
                walled.add(at)
                at += 1
            if at > len(edges) + 1:
                require_count(at - 1, len(edges), "edges")
    require_count(max(at - 1, 0), len(edges), "edges")
    walls = {edge: True for index, edge in enumerate(edges) if index in walled}
    cages, clues = sorted(map(min, grid.rooms(walls, ()))), tokens(results, f"[asmd]{NUMBER}")
    require_count(len(clues), len(cages), "clues")
    layer = {cell: (_OPERATIONS[clue[0]], int(clue[1:])) for cell, clue in zip(cages, clues)}
    return gather_room_clues(Puzzle("kenken", grid, {"wall": walls, "result": layer}), "result")


def _light_up(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    blocks = runs(text, grid.cells, "[0-4B]", lambda token: UNKNOWN if token == "B" else int(token))
    return Puzzle("akari", grid, {"number": blocks})


def _loopy(grid: Grid, options: re.Match[str], text: str) -> Puzzle:
    if kind := int(options["kind"]):
        raise LackingVariant(
            f"Loopy on the {_LOOPY_GRIDS[kind] if kind < len(_LOOPY_GRIDS) else f't{kind}'} grid"
        )
    return Puzzle("slitherlink", grid, {"number": runs(text, grid.cells, "[0-9]")})


def _magnets(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    *counts, halves = text.split(",")
    require_count(len(counts), 4, "lists of counts")
    clues: dict[str, dict[Any, Any]] = {"plus": {}, "minus": {}}
    for layer, (row, column), lists in (("plus", (-1, -1), counts[:2]), ("minus", grid.size, counts[2:])):
        columns, rows = (tokens(each, "[.0-9a-z]") for each in lists)
        require_count(len(columns), grid.width, "counts of columns")
        require_count(len(rows), grid.height, "counts of rows")
        slots = [*((row, x) for x in range(grid.width)), *((y, column) for y in range(grid.height))]
        clues[layer] = {slot: base36(count) for slot, count in zip(slots, columns + rows) if count != "."}
    require_count(len(tokens(halves, "[LRTB*]")), len(grid.cells), "positions")
    half = dict(zip(grid.cells, halves))
    pairs = {(a, b) for a, b in grid.edges if half[a] + half[b] == ("LR" if a[0] == b[0] else "TB")}
    clues["hole"] = {cell: True for cell in grid.cells if half[cell] == "*"}
    if 2 * len(pairs) + len(clues["hole"]) != len(grid.cells):
        raise InputError("the game id has half a domino: copy it again")
    return Puzzle("magnets", grid, clues | {"wall": {edge: True for edge in grid.edges if edge not in pairs}})


def _palisade(grid: Grid, options: re.Match[str], text: str) -> Puzzle:
    numbers = runs(text, grid.cells, "[0-4]", whole=False)
    if (genre := {4: "fourcells", 5: "fivecells"}.get(int(options["size"]))) is None:
        raise LackingVariant(f"Palisade with regions of {options['size']} cells")
    return Puzzle(genre, grid, {"number": numbers})


def _pattern(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    clues, comma, _given = text.partition(",")
    lines = [[number(run) for run in line.split(".")] if line else [] for line in clues.split("/")]
    require_count(len(lines), grid.width + grid.height, "lines")
    if comma:
        raise LackingVariant("Pattern with cells that are given")
    return nonogram_of(lines[grid.width :], lines[: grid.width])


def _pearl(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    return Puzzle("masyu", grid, {"circle": runs(text, grid.cells, "[BW]", {"B": "black", "W": "white"}.get)})


def _singles(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    numbers = list(map((digits + ascii_lowercase + ascii_uppercase).index, tokens(text, "[1-9a-zA-Z]")))
    require_count(len(numbers), len(grid.cells), "positions")
    return Puzzle("hitori", grid, {"number": dict(zip(grid.cells, numbers))})


def _slant(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    vertices = list(product(range(grid.height + 1), range(grid.width + 1)))
    return Puzzle("gokigen", grid, {"number": runs(text, vertices, "[0-4]")})


def _solo(boxes: Grid, options: re.Match[str], text: str) -> Puzzle:
    if "j" in options[0] or "k" in options[0]:
        raise LackingVariant("Jigsaw Solo" if "j" in options[0] else "Killer Solo")
    side = str(len(boxes.cells))
    grid = read_grid(side, side)
    givens = runs(text, grid.cells, NUMBER)
    if boxes.size != (3, 2) and boxes.height != boxes.width:
        raise LackingVariant(f"Solo with boxes {boxes.height} wide and {boxes.width} high")
    return Puzzle("sudoku", grid, {"number": givens}, rules=frozenset(["diagonal"] * ("x" in options[0])))


def _tents(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    spacing, *counts = text.split(",")
    # As in `gaps`, but `_` stands for no blank, and so `a` for one.
    trees, at = {}, 0
    for letter in tokens(spacing, "[_a-z]"):
        at += 0 if letter == "_" else min(base36(letter) - 9, 25)
        if letter != "z":
            trees[divmod(at, grid.width)] = "tree"
            at += 1
    require_count(max(at - 1, 0), len(grid.cells), "positions")
    trees.pop((grid.height, 0), None)
    slots = [*((-1, x) for x in range(grid.width)), *((y, -1) for y in range(grid.height))]
    require_count(len(counts), len(slots), "counts")
    return Puzzle("tents", grid, {"symbol": trees, "outside": dict(zip(slots, map(number, counts)))})


def _towers(grid: Grid, _: re.Match[str], text: str) -> Puzzle:
    outside, comma, inside = text.partition(",")
    ends, places, counts = (-1, grid.width), range(grid.width), outside.split("/")
    slots = [*product(ends, places), *((y, x) for x in ends for y in places)]
    require_count(len(counts), len(slots), "clues")
    clues: dict[str, Any] = {"outside": {slot: number(count) for slot, count in zip(slots, counts) if count}}
    return Puzzle("skyscrapers", grid, clues | {"number": runs(inside, grid.cells, NUMBER) if comma else {}})


def _unequal(grid: Grid, options: re.Match[str], text: str) -> Puzzle:
    entries = tokens(text.removesuffix(",") + ",", f"{NUMBER}[UDLR]{{0,4}},")
    require_count(len(entries), len(grid.cells), "positions")
    if options["adjacent"]:
        raise LackingVariant("Unequal in the mode Adjacent")
    givens, signs = {}, {}
    for cell, entry in zip(grid.cells, entries):
        givens[cell] = int(entry.rstrip("UDLR,"))
        # A letter is the way to a smaller neighbour.
        for way in (way for way in DIRECTIONS if way[0].upper() in entry):
            if way.step(cell) not in grid or way.edge(cell) in signs:
                raise unexpected(entry)
            signs[way.edge(cell)] = way
    return Puzzle("futoshiki", grid, {"sign": signs, "number": {at: n for at, n in givens.items() if n}})


def _unruly(grid: Grid, options: re.Match[str], text: str) -> Puzzle:
    flags = frozenset("" if options["distinct"] else "r")
    return Puzzle("binairo", grid, {"circle": gaps(text, grid.cells, closed=True)}, flags)


GAMES = {
    "bridges": Game(
        ("hashi",),
        _bridges,
        rf"(?:i\d+e\d+)?m(?P<most>\d\d?)(?P<tree>L?){_DIFFICULTY}",
        is_telling=True,
    ),
    "filling": Game(("fillomino",), _filling, ""),
    "galaxies": Game(("tentaisho",), _galaxies),
    "keen": Game(("kenken",), _keen, f"{_DIFFICULTY}m?", is_square=True, is_telling=True),
    "lightup": Game(("akari",), _light_up, rf"(?:b\d+s\d)?{_DIFFICULTY}"),
    "loopy": Game(("slitherlink",), _loopy, rf"t(?P<kind>\d\d?){_DIFFICULTY}", is_telling=True),
    "magnets": Game(("magnets",), _magnets, f"{_DIFFICULTY}S?", is_telling=True),
    "mosaic": Game(("fillpix",), _numbers("fillpix", "[0-9]"), r"(?:h\d)?"),
    "palisade": Game(("fivecells", "fourcells"), _palisade, r"n(?P<size>\d{1,6})"),
    "pattern": Game(("nonogram",), _pattern, "", is_telling=True),
    "pearl": Game(("masyu",), _pearl, f"{_DIFFICULTY}n?"),
    "range": Game(("kurodoko",), _numbers("kurodoko", NUMBER), ""),
    "rect": Game(("shikaku",), _numbers("shikaku", NUMBER), r"(?:e[\d.]+)?a?"),
    "singles": Game(("hitori",), _singles),
    "slant": Game(("gokigen",), _slant),
    "solo": Game(("sudoku",), _solo, rf"[jxk]*(?:[rm]d?\d|a)?{_DIFFICULTY}"),
    "tents": Game(("tents",), _tents, is_telling=True),
    "towers": Game(("skyscrapers",), _towers, is_square=True, is_telling=True),
    "unequal": Game(
        ("futoshiki",), _unequal, f"(?P<adjacent>a?){_DIFFICULTY}", is_square=True, is_telling=True
    ),
    "unruly": Game(("binairo",), _unruly, f"(?P<distinct>u?){_DIFFICULTY}"),
}
"""By the name of the game's program."""

OTHER_NAMES = {"rectangles": "rect"}
OTHER_GAMES = (
    "blackbox", "cube", "dominosa", "fifteen", "flip", "flood", "guess", "inertia", "map", "mines", "net",
    "netslide", "pegs", "samegame", "signpost", "sixteen", "tracks", "traintracks", "twiddle", "undead",
    "untangle",
)  # fmt: skip
