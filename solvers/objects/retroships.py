"""Retrograde Battleships."""

from dataclasses import replace
from random import Random

from cspuz.genre import MARKS, Genre, Recipe, stock
from cspuz.genre.layouts import just_once
from cspuz.rules.bank import BANK_PIECES
from cspuz.vocabulary.shapes import Polyomino
from solvers.objects._bank_drafts import apart, bank_of, scatter
from solvers.objects._ship_figures import hollow_part_look
from solvers.objects._ship_rules import FLEET, GIVEN_PARTS, GOES_ON, PARTS, usual_fleet
from urlcodecs import Puzzle
from urlcodecs.formats.retroships import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzle import Layer, Marks

STRAIGHT_PARTS = ("middle", "single", *[way.value for way in DIRECTIONS])


def given_cells(puzzle: Puzzle) -> dict[Cell, bool]:
    return {cell: part == "ship" for cell, part in puzzle["part"].items() if part in ("water", "ship")}


def with_given_cells(puzzle: Puzzle, marks: Marks) -> Layer:
    """A mark that a file has under one of those clues does not show, and does not count."""
    return {**marks["shaded"], **given_cells(puzzle)}


def fleet_among_decoys(blank: Puzzle, random: Random) -> Puzzle:
    grid = blank.grid
    ships = scatter(
        grid, [Polyomino.from_drawing("#" * length) for length in usual_fleet(grid)], apart, random
    )
    parts = {cell: random.choice(("middle", "middle", *STRAIGHT_PARTS[2:])) for cell in grid.cells}
    for ship in ships:
        for cell in ship:
            ways = {way for way in DIRECTIONS if way.step(cell) in ship}
            parts[cell] = next((part for part, goes_on in GOES_ON.items() if goes_on == ways), "middle")
    return replace(blank, clues={"part": parts, "bank": bank_of(ships)})


GENRE = Genre(
    FORMAT,
    name="Retrograde Battleships",
    name_ja="Retrograde Battleships",
    rules=[
        FLEET,
        MARKS.worded(
            "No ship lies on waves, and one lies on each ?.",
            "波のマスに船は入りません。?のマスには必ず船が入ります。",
        ),
        GIVEN_PARTS.worded(
            "An outline need not be used, but a ship that covers it has that shape there: a whole ship, an "
            "end, a bend, or if square a part between two opposite ones.",
            "輪郭は使わなくてもかまいませんが、船が入るならその形になります。丸は1マスの船、丸みのある形は端か角、四角は両側に船が続くマスです。",
        ),
    ],
    example="https://pzprxs.vercel.app/p?retroships/6/6/115213551261652335554351242615343532/6/31s/21o/21o/11g/11g/11g",
    clues=[replace(PARTS, look=hollow_part_look), BANK_PIECES],
    answer=[replace(stock.shading(given_cells), tidy=with_given_cells)],
    recipe=Recipe(1, STRAIGHT_PARTS, drafting=just_once(fleet_among_decoys), planted=True, fewest=1),
)
