"""Battleship."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    removable,
    stock,
)
from cspuz.rules.bank import BANK_PIECES, bank_shapes, unmatched_blocks
from cspuz.rules.line_counts import line_count, line_numbers, numbered_lines
from cspuz.rules.shading import SHADED
from solvers.objects._separate_pieces import place_apart, touching_blocks
from solvers.objects._ship_figures import part_look
from urlcodecs import Puzzle
from urlcodecs.formats.battleship import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

UP, DOWN, LEFT, RIGHT = DIRECTIONS
GOES_ON: dict[str, set[Direction]] = {
    "single": set(),
    **{way.value: {way.opposite} for way in DIRECTIONS},
    **{"nw": {DOWN, RIGHT}, "ne": {DOWN, LEFT}, "sw": {UP, RIGHT}, "se": {UP, LEFT}},
}
"""For each part but a middle, just where its ship goes on."""


def given_cells(puzzle: Puzzle) -> dict[Cell, bool]:
    """A mark that a file has under one of these clues does not show, and does not count."""
    return {cell: part != "water" for cell, part in puzzle["part"].items()}


def fleet_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    yield from unmatched_blocks(puzzle, answer)
    yield from touching_blocks(puzzle, answer, "ships")


def shape_parts(m: Model, puzzle: Puzzle) -> None:
    shaded = m.view(SHADED)
    for cell, part in puzzle["part"].items():
        beside = {way: shaded[way.step(cell)] for way in DIRECTIONS}
        if part == "middle":
            m.any_of(beside[UP] & beside[DOWN], beside[LEFT] & beside[RIGHT])
        elif part in GOES_ON:
            m.all_of([ship if way in GOES_ON[part] else ~ship for way, ship in beside.items()])


def wrong_parts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, part in puzzle["part"].items():
        ways = {way for way in DIRECTIONS if way.step(cell) in answer.view(SHADED)}
        if (
            not any(way.opposite in ways for way in ways)
            if part == "middle"
            else GOES_ON.get(part, ways) != ways
        ):
            yield Violation("A given part does not match its ship.", [cell])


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
    longest = 1 + sum(min(grid.size) >= side for side in (4, 6, 8, 11))
    ships: list[tuple[Cell, ...]] = []
    free = set(grid.cells)
    for length in range(longest, 0, -1):
        for _ in range(longest + 1 - length):
            places = [line[i : i + length] for line in grid.lines for i in range(len(line) - length + 1)]
            if places := list(filter(free.issuperset, places)):
                ships.append(random.choice(places))
                free.difference_update(ships[-1], *map(grid.around.__getitem__, ships[-1]))
    taken = {cell for ship in ships for cell in ship}
    counts = {slot: len(taken.intersection(line)) for slot, line in numbered_lines(blank).items()}
    bank = dict(enumerate(("#" * len(ship),) for ship in reversed(ships)))
    return replace(blank, clues={"bank": bank, "outside": counts})


FLEET = Rule(
    "fleet",
    "Shade each ship of the fleet once, turned or flipped at will. Ships never touch, even at a corner.",
    "艦隊の船をすべて盤面に置いて塗ります。回転や裏返しは自由です。船どうしは縦・横・斜めに接しません。",
    constrain=lambda m, puzzle: place_apart(m.view(SHADED), bank_shapes(m, puzzle)),
    check=fleet_faults,
)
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
        Rule(
            "given-parts",
            "A given part is a whole ship, an end or a bend, or if square lies between two opposite parts.",
            "与えられた船の部分は形を示します。丸は1マスの船、丸みのある形は端か角、四角は両側に船が続くマスです。",
            constrain=shape_parts,
            check=wrong_parts,
        ),
    ],
    shortcuts=[Shortcut(the_other_lines, assumes=[FLEET, COUNTS])],
    example="https://puzz.link/p?battleship/6/6/0h3g1g2g3g1zv//c",
    clues=[
        ClueLayer(
            "part",
            Place.CELL,
            part_look,
            ("water", "ship", "middle", *GOES_ON),
            removable,
            name_ja="船の部分",
            values_ja={"water": "波", "ship": "?", "middle": "中央", "single": "1マスの船"},
        ),
        line_numbers(),
        BANK_PIECES,
    ],
    answer=[
        replace(
            stock.shading(given_cells), tidy=lambda puzzle, marks: {**marks["shaded"], **given_cells(puzzle)}
        )
    ],
    recipe=Recipe(0.01, ("water", "middle", "single", "up", "down", "left", "right"), layout=counted_fleet),
)
