"""Shikaku."""

from collections.abc import Iterator, Mapping
from functools import partial

from cspuz.clauses import Thresholds
from cspuz.genre import Genre, Model, Recipe, Shortcut, hideable, stock
from cspuz.rules.counting import positive
from cspuz.rules.rectangles import RECTANGLES, boxes, cells_of, tile_with
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS, one_clue_per_region, region_size
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.regions.boxes import usable_boxes
from solvers.regions._shikaku_spans import Box, tile_by_spans
from solvers.regions._shikaku_techniques import deductions
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.shikaku import FORMAT
from urlcodecs.geometry import Cell

ONE_CLUE = one_clue_per_region()
SIZES = region_size(number=positive)


class Tuning(Thresholds):
    # Rectangles are listed cell by cell while the average cell lies in no more of them than this.
    listed_rectangles_per_cell = 150


def given_sizes(puzzle: Puzzle) -> dict[Cell, int | None]:
    return {cell: None if size in (UNKNOWN, 0) else size for cell, size in puzzle["number"].items()}


def rectangles(puzzle: Puzzle) -> Iterator[list[Cell]]:
    """Every rectangle that holds one clue, and has the size that it asks for."""
    return cells_of(puzzle, boxes(puzzle, given_sizes(puzzle)))


def place_rectangles(m: Model, puzzle: Puzzle) -> None:
    sizes = given_sizes(puzzle) if m.holds(SIZES) else dict.fromkeys(puzzle["number"])
    found, room = [], Tuning.listed_rectangles_per_cell * len(puzzle.board.cells)
    for box in boxes(puzzle, sizes):
        if (room := room - box[3] * box[4]) < 0:
            return span_rectangles(m, puzzle, sizes)
        found.append(box[1:])
    places = list(cells_of(puzzle, usable_boxes(puzzle.grid, found) if m.presolves() else found))
    owner = {cell: number for number, place in enumerate(places) for cell in place}
    if m.presolves() and sum(map(len, places)) == len(owner) == len(puzzle.board.cells):
        m.bools("wall", {edge: owner[edge[0]] != owner[edge[1]] for edge in puzzle.grid.edges})
        m.view(REGIONS).offer_placements(pieces := Placements(m, puzzle.grid, places))
        m.all_of(pieces.chosen)
    else:
        tile_with(m.view(REGIONS), places)


def span_rectangles(m: Model, puzzle: Puzzle, sizes: Mapping[Cell, int | None]) -> None:
    listed: dict[Cell, list[Box]] = {clue: [] for clue, size in sizes.items() if size}
    for clue, top, left, height, width in boxes(puzzle, {clue: sizes[clue] for clue in listed}):
        listed[clue].append(Box(range(top, top + height), range(left, left + width)))
    tile_by_spans(m.view(REGIONS).wall, {clue: listed.get(clue) for clue in sizes})


GENRE = Genre(
    FORMAT,
    name="Shikaku",
    name_ja="四角に切れ",
    rules=[WALLS_PART_REGIONS, RECTANGLES, ONE_CLUE, SIZES],
    shortcuts=[
        Shortcut(place_rectangles, replaces=[WALLS_PART_REGIONS, RECTANGLES, ONE_CLUE], includes=[SIZES])
    ],
    example="https://puzz.link/p?shikaku/5/5/i4g222i5m82j",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.walls()],
    techniques=partial(deductions, rectangles),
    recipe=Recipe(
        0.19,
        marked=0.3,
        shares={2: 14, 3: 17, 4: 23, 5: 6, 6: 18, 7: 2, 8: 9, 9: 4, 10: 3, 12: 4, 14: 1, 15: 1, 16: 1},
    ),
    difficulty_scale=1.9,
)
