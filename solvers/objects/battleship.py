"""Battleship."""

from dataclasses import replace
from random import Random

from cspuz.genre import (
    MARKS,
    Genre,
    Model,
    Recipe,
    Shortcut,
    stock,
)
from cspuz.rules.bank import BANK_PIECES
from cspuz.rules.line_counts import behind_zeros, line_count, line_numbers, numbered_lines, on_a_single_line
from cspuz.rules.shading import SHADED
from solvers.objects._ship_rules import FLEET, GIVEN_PARTS, GOES_ON, PARTS, usual_fleet
from urlcodecs import Puzzle
from urlcodecs.formats.battleship import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell


def given_cells(puzzle: Puzzle) -> dict[Cell, bool]:
    """A mark that a file has under one of these clues does not show, and does not count."""
    return {cell: part != "water" for cell, part in puzzle["part"].items()}


def sure_water(m: Model, puzzle: Puzzle) -> None:
    """No place for a ship then gets a variable there."""
    shaped = [(cell, GOES_ON[part]) for cell, part in puzzle["part"].items() if part in GOES_ON]
    beside = [way.step(cell) for cell, ways in shaped for way in DIRECTIONS if way not in ways]
    m.know("shaded", behind_zeros(puzzle) | dict.fromkeys(beside, False))


def the_other_lines(m: Model, puzzle: Puzzle) -> None:
    """The lines without a number hold the rest of the fleet, which a solver is slow to find by counting."""
    counts, total = puzzle["outside"], sum("".join(rows).count("#") for rows in puzzle["bank"].values())
    for axis in (0, 1):
        parallel = {slot: line for slot, line in numbered_lines(puzzle).items() if slot[axis] < 0}
        others = [m.view(SHADED).at(line) for slot, line in parallel.items() if slot not in counts]
        m.exactly(total - sum(counts.get(slot, 0) for slot in parallel), others)


def counted_fleet(blank: Puzzle, random: Random) -> Puzzle:
    """The usual fleet for the board's size, less any ship that finds no room, and all its counts."""
    grid = blank.grid
    ships: list[tuple[Cell, ...]] = []
    free = set(grid.cells)
    for length in usual_fleet(grid):
        places = [line[i : i + length] for line in grid.lines for i in range(len(line) - length + 1)]
        if places := list(filter(free.issuperset, places)):
            ships.append(random.choice(places))
            free.difference_update(ships[-1], *map(grid.around.__getitem__, ships[-1]))
    taken = {cell for ship in ships for cell in ship}
    counts = {slot: len(taken.intersection(line)) for slot, line in numbered_lines(blank).items()}
    bank = dict(enumerate(("#" * len(ship),) for ship in reversed(ships)))
    return replace(blank, clues={"bank": bank, "outside": counts})


COUNTS = line_count(SHADED, "shaded cells", "黒マス")

GENRE = Genre(
    FORMAT,
    name="Battleship",
    name_ja="Battleship",
    rules=[
        FLEET,
        COUNTS,
        MARKS.worded(
            "No ship lies on waves. Every other clue in a cell is part of a ship.",
            "波のマスに船は入りません。マスの中のそれ以外のヒントは、船の一部です。",
        ),
        GIVEN_PARTS,
    ],
    shortcuts=[
        Shortcut(sure_water, assumes=[COUNTS, GIVEN_PARTS], decides=True),
        Shortcut(the_other_lines, assumes=[FLEET, COUNTS]),
    ],
    example="https://puzz.link/p?battleship/6/6/0h3g1g2g3g1zv//c",
    clues=[
        PARTS,
        line_numbers(),
        BANK_PIECES,
    ],
    answer=[
        replace(
            stock.shading(given_cells), tidy=lambda puzzle, marks: {**marks["shaded"], **given_cells(puzzle)}
        )
    ],
    recipe=Recipe(0.01, ("water", "middle", "single", "up", "down", "left", "right"), layout=counted_fleet),
    departures=[on_a_single_line("exShadeNe")],
)
