"""A plain text grid as a puzzle of the genre that the user names, and the other way round."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from string import ascii_lowercase
from typing import Any, NamedTuple

from cspuz.api.building import puzzle_of, size_of
from cspuz.api.grid_entries import Entries
from cspuz.errors import InputError
from cspuz.genre import ClueLayer, Genre, Place, looks
from urlcodecs.errors import quoted
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle, position_name
from urlcodecs.room_clues import gather_room_clues
from urlcodecs.typed import BLANKS, LINK_SLASH, Rows, grids_in, refuse_spacers

_MOST_CHARACTERS = 1_000_000


class _Plan(NamedTuple):
    """What a genre's grids hold."""

    main: ClueLayer | None
    has_holes: bool
    has_rooms: bool

    @property
    def has_clues(self) -> bool:
        return bool(self.main or self.has_holes or not self.has_rooms)

    @staticmethod
    def of(genre: Genre) -> _Plan:
        places = {layer.name: layer.place for layer in genre.clues}
        main = [layer for layer in genre.clues if layer.name not in ("wall", "hole")]
        in_cells = all(layer.place in (Place.CELL, Place.ROOM) for layer in main)
        if len(main) > 1 or not in_cells or places.get("wall", Place.EDGE) is not Place.EDGE:
            raise InputError(
                f"a text grid cannot hold all the clues of {genre.id}: use a link or a pzprv3 file"
            )
        has_rooms = "wall" in places and all(layer.name != "wall" for layer in genre.answer)
        return _Plan(main[0] if main else None, "hole" in places, has_rooms)


def has_link(text: str) -> bool:
    """Whether it holds a link or a file, other than in a comment."""
    return bool(re.search(rf"(?m)^(?!#[A-Z]).*(?:{LINK_SLASH}|%2F|W=|pzprv3)", text))


def read_grid(text: str, genre: Genre) -> Puzzle:
    """A grid of clues, and after a blank line one with a label for each room."""
    if len(text) > _MOST_CHARACTERS:
        raise InputError(f"the grid is too large: the limit is {_MOST_CHARACTERS:,} characters")
    if genre.format.typed:
        return genre.format.typed(text)
    plan = _Plan.of(genre)
    grids = grids_in(text)
    if plan.has_clues and plan.has_rooms and len(grids) == 1:
        grids = _halves(grids[0])
        # Holes alone may be left out.
        plan = plan._replace(has_holes=plan.has_holes and bool(plan.main or len(grids) == 2))
        if not plan.has_clues and any("#" in row for row in grids[0]):
            raise InputError(f"{genre.id} takes its black cells in a grid of their own, above that of rooms")
    if len(grids) != plan.has_clues + plan.has_rooms:
        parts = ["a grid of clues"] * plan.has_clues + ["a grid with a letter for each room"] * plan.has_rooms
        raise InputError(
            f"{genre.id} is typed as {', a blank line, and '.join(parts)}, not as {len(grids)} grids"
        )
    if len(grids[0]) < 2:
        raise InputError(f"{quoted(text.strip())} is no link, file or grid: a grid has a line for each row")
    size = size_of(grids[0], 0)
    refuse_spacers(grids[0])
    layers = _layers(plan, grids[0], genre.bound(Puzzle(genre.id, Grid.of(*size)))) if plan.has_clues else {}
    return puzzle_of(genre, None, _labels(grids[-1]) if plan.has_rooms else None, size, "", layers)


def _halves(rows: Rows) -> list[Rows]:
    """In a spreadsheet's range, the blank line between two grids is a row of empty cells."""
    half = len(rows) // 2
    return [rows[:half], rows[half + 1 :]] if half and len(rows) % 2 and not any(rows[half]) else [rows]


def _labels(rows: Rows) -> Rows:
    for y, row in enumerate(rows):
        if "" in row:
            raise InputError(
                f"{position_name((y, row.index('')))} has no room: write its room's letter there"
            )
    return rows


def _layers(plan: _Plan, rows: Rows, blank: Puzzle) -> dict[str, dict[Cell, Any]]:
    main = plan.main
    entries = main and Entries(main, blank)
    # X is a pentomino, so only # is a hole where there are other clues.
    black = ("#",) if plan.has_holes and main else ("#", "x", "X", "■")
    holes: dict[Cell, Any] = {}
    clues: dict[Cell, Any] = {}
    known: dict[str, Any] = {}
    for cell in blank.grid.cells:
        entry = rows[cell[0]][cell[1]]
        if entry in BLANKS:
            continue
        if entry in black and plan.has_holes:
            holes[cell] = True
        elif not (main and entries):
            raise InputError(
                f"{entry[:9]!r} is no entry of this grid: write # for a black cell, and . for a white one"
            )
        elif entry in black and main.look is looks.block:
            clues[cell] = UNKNOWN
        elif entry == "#" and main.look is looks.arrow:
            clues[cell] = None, None
        else:
            if entry not in known:
                known[entry] = entries.value(entry, cell)
            clues[cell] = known[entry]
    layers = {"hole": holes, main.name if main else "": {at: v for at, v in clues.items() if v is not None}}
    return {name: layer for name, layer in layers.items() if layer}


def write_grid(genre: Genre, puzzle: Puzzle, marks: Marks) -> str:
    """The text that `read_grid` reads as this puzzle; with `marks`, the answer is written over its clues."""
    if puzzle.rules or puzzle.spelling.variant is not None or not puzzle.flags.isdisjoint(genre.flags):
        raise InputError("a text grid cannot say that the puzzle has other rules: use another format")
    plan, puzzle = _Plan.of(genre), genre.bound(puzzle)
    grid, main = puzzle.grid, plan.main
    clues = dict.fromkeys(puzzle["hole"], "#")
    if main:
        entries = Entries(main, puzzle)
        plain_block = UNKNOWN if main.look is looks.block and not plan.has_holes else None
        clues |= {at: "#" if v == plain_block else entries.entry(v) for at, v in puzzle[main.name].items()}
    rooms = [_table(grid, _room_labels(puzzle))] if plan.has_rooms else []
    text = "\n\n".join([_table(grid, clues)] * plan.has_clues + rooms)
    if not _reads_back(text, genre, puzzle, main):
        raise InputError(f"a text grid cannot hold all of this {genre.id}: use another format")
    return "\n\n".join([_table(grid, clues | _answer(genre, puzzle, marks)), *rooms]) if marks else text


def _reads_back(text: str, genre: Genre, puzzle: Puzzle, main: ClueLayer | None) -> bool:
    with suppress(InputError):
        again = read_grid(text, genre)
        if main and main.place is Place.ROOM:
            again, puzzle = (gather_room_clues(each, main.name) for each in (again, puzzle))
        return replace(puzzle, flags=again.flags) == again
    return False


def _answer(genre: Genre, puzzle: Puzzle, marks: Marks) -> dict[Cell, str]:
    layer, *others = genre.answer
    if others or layer.place is not Place.CELL:
        raise InputError(
            f"a text grid cannot hold the answer of {genre.id}: for its clues, use `solve --no-answer`"
        )
    fixed, words = layer.fixed(puzzle), [value for value in layer.choices(puzzle) if isinstance(value, str)]
    has_initials = len({word[0] for word in words}) == len(words)
    on = "#" if layer.look is looks.shaded else "*"
    return {
        cell: on if value is True else value[0] if value in words and has_initials else str(value)
        for cell, value in marks.get(layer.name, {}).items()
        if cell not in fixed and value not in (None, layer.blank)
    }


def _room_labels(puzzle: Puzzle) -> dict[Cell, str]:
    """Letters serve again where rooms do not touch. Holes are rooms too, so that their walls are kept."""
    labels: dict[Cell, str] = {}
    for number, room in enumerate(puzzle.grid.rooms(puzzle["wall"], ())):
        taken = {labels.get(other) for cell in room for other in puzzle.grid.neighbors[cell]}
        letters = ascii_lowercase[number % 26 :] + ascii_lowercase
        labels |= dict.fromkeys(room, next((each for each in letters if each not in taken), f"r{number}"))
    return labels


def _table(grid: Grid, entries: Mapping[Cell, str]) -> str:
    width = max(map(len, entries.values()), default=1)
    return "\n".join(" ".join(entries.get(cell, ".").rjust(width) for cell in row) for row in grid.rows)
