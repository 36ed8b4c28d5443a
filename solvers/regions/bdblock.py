"""Border Block."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from random import Random

from cspuz.genre import (
    Answer,
    Departure,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    hideable,
    puzzle_fact,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.clue_cells import equal_clues
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.regions.membership import region_of
from cspuz.vocabulary.regions.territories import any_region, territories
from solvers.regions._herds import POSTS, some_clue_per_region, unmixed
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.bdblock import FORMAT
from urlcodecs.geometry import Cell, Edge, Grid, Vertex
from urlcodecs.puzzle import Marks


@puzzle_fact
def edges_at(puzzle: Puzzle) -> dict[Vertex, list[Edge]]:
    """The inner edges that end at each vertex: four, or on the frame one at most."""
    inner = set(puzzle.grid.edges)
    return {at: list(filter(inner.__contains__, Grid.sides_at(at))) for at in puzzle.grid.vertices}


def gather(m: Model, puzzle: Puzzle) -> None:
    for first, *others in equal_clues(puzzle):
        m.all_of(region_of(m.view(REGIONS), first).at(others))


def scattered(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cells in equal_clues(puzzle):
        if not set(answer.view(REGION_AT)[cells[0]]).issuperset(cells):
            yield Violation("Equal numbers lie in different regions.", cells)


def branch_at_posts(m: Model, puzzle: Puzzle) -> None:
    for vertex, edges in edges_at(puzzle).items():
        walls, branching = m.view(REGIONS).wall.at(edges), 3 if len(edges) == 4 else 1
        if vertex in puzzle["post"]:
            m.at_least(branching, walls)
        else:
            m.at_most(branching - 1, walls)


def wrong_branches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for vertex, edges in edges_at(puzzle).items():
        lines = sum(map(answer["wall"].__getitem__, edges)) + 2 * (len(edges) < 4)
        if (lines > 2) != (vertex in puzzle["post"]):
            fault = "Lines branch where there is no dot." if lines > 2 else "No lines branch at a dot."
            yield Violation(fault, puzzle.grid.cells_at(vertex))


def one_region_a_number(m: Model, puzzle: Puzzle) -> None:
    """A `?` may join any region or have one of its own, so then the regions are not known in advance."""
    if UNKNOWN in puzzle["number"].values():
        for rule in HERDS:
            if rule.constrain:
                rule.constrain(m, puzzle)
        return
    division = m.view(REGIONS)
    free = division.spot.keys() - puzzle["number"]
    territories(division, {cells[0]: any_region(division, cells, free) for cells in equal_clues(puzzle)})


def random_blocks(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    drawn = ragged_rooms(len(blank.grid.cells) / wanted)(blank, random)
    numbers = {
        cell: number
        for number, room in enumerate(rooms(drawn), 1)
        for cell in random.sample(room, min(len(room), 2))
    }
    walls = drawn["wall"].keys()
    posts = [
        at for at, edges in edges_at(blank).items() if len(walls & edges) > (2 if len(edges) == 4 else 0)
    ]
    return replace(blank, clues={"number": numbers, "post": dict.fromkeys(posts, True)})


def with_a_number_copied(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    if not puzzle["number"]:
        return None
    source = min(puzzle["number"], key=lambda at: dist(at, spot) + 3 * random.random())
    return puzzle.with_clue("number", spot, puzzle["number"][source])


HERDS = (
    WALLS_PART_REGIONS,
    some_clue_per_region("number", "number", "数字"),
    unmixed(
        "number",
        "Different numbers lie in different regions. A ? is any number.",
        "違う数字は違うブロックに入ります。?はどの数字にもなれます。",
    ),
    Rule(
        "one-region-per-number",
        "Equal numbers lie in one region.",
        "同じ数字はすべて同じブロックに入ります。",
        constrain=gather,
        check=scattered,
    ),
)
BRANCHES = Rule(
    "branch-at-dots",
    "The dots mark all the points at which three or four lines meet. The frame counts as a line.",
    "線が3本以上集まる点には、すべて黒点があり、黒点には必ず線が3本以上集まります。外枠も線として数えます。",
    constrain=branch_at_posts,
    check=wrong_branches,
)

GENRE = Genre(
    FORMAT,
    name="Border Block",
    name_ja="ボーダーブロック",
    rules=[*HERDS, BRANCHES],
    shortcuts=[Shortcut(one_region_a_number, replaces=HERDS)],
    example="https://puzz.link/p?bdblock/5/5/105528403/1i3g2g4i4j4i5i",
    clues=[stock.number_clues(1, stock.area, hideable), POSTS],
    answer=[stock.walls()],
    recipe=Recipe(0.2, drafting=Drafting(random_blocks, with_a_number_copied)),
    departures=[
        Departure(
            "A ? is any number. puzz.link takes it for a number of its own.",
            we_accept=["bkPlNum", "bkSepNum"],
            where=lambda puzzle, _: UNKNOWN in puzzle["number"].values(),
        ),
        Departure(
            "puzz.link lets a wall cross a ring-shaped region between two dots.", [WALLS_PART_REGIONS.name]
        ),
    ],
)
