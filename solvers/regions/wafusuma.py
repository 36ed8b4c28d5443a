"""Wafusuma."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from random import Random

from cspuz.genre import (
    Answer,
    Departure,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    overlays,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.layouts import Piece
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.regions.region_sizes import region_sizes
from solvers.regions._counted_sizes import count_if_stalled
from solvers.regions._numbered_regions import SIZE_CLUES
from solvers.regions._pieces_drafts import from_division, unlike_its_neighbours
from solvers.regions._sized_regions import NEIGHBOURS_DIFFER, SIZES, numbered_walls
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.wafusuma import FORMAT
from urlcodecs.geometry import Board, Cell, Edge
from urlcodecs.puzzle import Layer, Layers


@puzzle_fact
def sums(puzzle: Puzzle) -> dict[Edge, int]:
    return {edge: total for edge, total in puzzle["sum"].items() if total != UNKNOWN}


def add_up(m: Model, puzzle: Puzzle, givens: Layer | None = None, *, differ: bool = False) -> None:
    told = max(sums(puzzle).values(), default=1) - 1
    sizes = region_sizes(m.view(REGIONS), givens or {}, neighbors_differ=differ, told=told)
    most: dict[Cell, int] = {}
    for edge, total in sums(puzzle).items():
        m.ensure(total <= stock.area(puzzle))
        for one, other in permutations(edge):
            most[one] = min(total - 1, most.get(one, total))
            m.formula.clauses += [
                (-literal, sizes.literal_for(other, total - size)) if 0 < size < total else (-literal,)
                for size, literal in sizes.options[one].items()
            ]
    count_if_stalled(m.view(REGIONS), sizes, most)


def wrong_sums(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for edge, total in sums(puzzle).items():
        one, other = map(answer.view(REGION_AT).__getitem__, edge)
        if one is not other and len(one) + len(other) != total:
            yield Violation("A circled number is not the total size of its two regions.", one + other)


def sized_regions(m: Model, puzzle: Puzzle) -> None:
    """One size for each cell serves all the rules."""
    add_up(m, puzzle, known_numbers(puzzle) if m.holds(SIZES) else {}, differ=m.holds(NEIGHBOURS_DIFFER))


def most_sums(board: Board, regions: list[Piece], random: Random) -> Layers:
    at = {cell: region for region in regions for cell in region}
    walls = [(a, b) for a, b in board.edges if at[a] is not at[b] and random.random() < 0.8]
    return {"sum": {(a, b): len(at[a]) + len(at[b]) for a, b in walls}}


CIRCLES = Rule(
    "circles-on-walls",
    "Every circle lies on a wall.",
    "丸はすべて境界線の上にあります。",
    prepare=lambda m, puzzle: m.know("wall", dict.fromkeys(puzzle["sum"], True)),
    check=lambda puzzle, answer: [edge for edge in puzzle["sum"] if not answer["wall"][edge]],
)
SUMS = Rule(
    "sums-of-sizes",
    "A number in a circle is the total size of the two regions that meet there.",
    "丸の中の数字は、その両側のブロックのマス数の合計です。",
    constrain=add_up,
    check=wrong_sums,
    assumes=[WALLS_PART_REGIONS, CIRCLES],
)

GENRE = Genre(
    FORMAT,
    name="Wafusuma",
    name_ja="和フスマ",
    rules=[
        WALLS_PART_REGIONS,
        NEIGHBOURS_DIFFER,
        CIRCLES,
        SUMS,
        SIZES.worded(
            "A number in a cell is the size of its region.", "マスの中の数字は、そのブロックのマス数です。"
        ),
    ],
    shortcuts=[
        Shortcut(
            sized_regions,
            replaces=[WALLS_PART_REGIONS, SUMS],
            assumes=[CIRCLES],
            includes=[NEIGHBOURS_DIFFER, SIZES],
        )
    ],
    example="https://puzz.link/p?wafusuma/5/5/gak9l9o99k76m",
    clues=[
        replace(
            stock.number_clues(
                3,
                stock.area,
                removable,
                place=Place.EDGE,
                look=looks.circled_number,
                legal=domains.numbers(1, unknown=True),
            ),
            name="sum",
            name_ja="丸の数字",
        ),
        SIZE_CLUES,
    ],
    answer=[numbered_walls()],
    departures=[
        Departure(
            "Beside a circle, puzz.link counts a cell with a ? as -2, and two such cells as one region.",
            we_accept=["nmSumNe", "bdUnusedCircle"],
            we_reject=[SUMS.name],
            where=lambda puzzle, _: any(
                puzzle["number"].get(cell) == UNKNOWN for edge in puzzle["sum"] for cell in edge
            ),
        )
    ],
    overlays=[overlays.region_sizes],
    recipe=Recipe(0.4, range(3, 18), drafting=from_division(unlike_its_neighbours, most_sums), planted=True),
)
