"""Castle Wall."""

from collections.abc import Iterator
from itertools import pairwise

from cspuz.checking.lines import encloses, is_closed
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Trait,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.loops import LOOP, SINGLE_LOOP, loop_avoids
from cspuz.rules.sketching import ink, new_sketch, sketching
from cspuz.vocabulary.lines.ray_counts import count_ahead
from solvers.loops._castle_totals import add_up_lines
from urlcodecs import UNKNOWN, Direction, Puzzle
from urlcodecs.formats.castle import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Edge

# So many ends of drawn paths tell the cuts as much as the arrows would.
_ENOUGH_LANDMARKS = 6


@puzzle_fact
def edges_ahead(puzzle: Puzzle) -> dict[Cell, list[Edge]]:
    clues, ray = puzzle["arrow"], puzzle.grid.ray
    return {cell: list(pairwise(sorted(ray(cell, way)))) for cell, (way, _, _) in clues.items() if way}


def take_sides(m: Model, puzzle: Puzzle) -> None:
    clues, inside = puzzle["arrow"], m.view(LOOP).inside
    m.all_of(inside.at(cell for cell in clues if clues[cell][2] == "white"))
    m.none_of(inside.at(cell for cell in clues if clues[cell][2] == "black"))


def wrong_sides(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if is_closed(answer.view(LOOP)):
        links = set(answer.marked("line"))
        for cell, (_, _, colour) in puzzle["arrow"].items():
            if colour == "white" and not encloses(links, cell):
                yield Violation("A white clue is outside the loop.", [cell])
            if colour == "black" and encloses(links, cell):
                yield Violation("A black clue is inside the loop.", [cell])


def number(clue: tuple[Direction | None, int | str, str]) -> int | None:
    way, count, _ = clue
    return count if way and isinstance(count, int) else None


def draw_ahead(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    m.exactly(count, m.bools("line").at(edges_ahead(puzzle)[cell]), when=when)


def _numbered_arrows(puzzle: Puzzle) -> list[tuple[Cell, Direction, int]]:
    return [(cell, way, n) for cell, (way, n, _) in puzzle["arrow"].items() if way and n != UNKNOWN]


def count_all_arrows(m: Model, puzzle: Puzzle) -> None:
    count_ahead(m.bools("line"), _numbered_arrows(puzzle), links=True)
    _meet_rays(m, puzzle)


def _meet_rays(m: Model, puzzle: Puzzle) -> None:
    m.view(LOOP).meets(puzzle.grid.ray(cell, way) for cell, way, count in _numbered_arrows(puzzle) if count)


def sketch_clues(m: Model, puzzle: Puzzle) -> None:
    sketch, clues = new_sketch(m), puzzle["arrow"]
    spots, arrows = sketch.spots, _numbered_arrows(puzzle)
    white = spots.vertices([cell for cell in clues if clues[cell][2] == "white"])
    black = spots.vertices([cell for cell in clues if clues[cell][2] == "black"])
    sketch.yes |= white
    sketch.no |= black
    sketch.counts += [(ray & spots.links, n) for ray, _, n in spots.stretches(arrows)]
    inked = ink(m, sketch)
    if white or black & spots.inner_faces:
        inked.part_faces()
    if inked.whole:
        if white or any(count > 2 for _, _, count in arrows):
            inked.whole.forbid_short_cycles(m.formula)
        if len(sketch.far_end) < _ENOUGH_LANDMARKS:
            _meet_rays(m, puzzle)


def add_up_arrows(m: Model, puzzle: Puzzle) -> None:
    if len(puzzle["arrow"]) >= sum(puzzle.grid.size) - 2:  # Fewer seldom count every row and column.
        counted = [(edges_ahead(puzzle)[cell], count) for cell, _, count in _numbered_arrows(puzzle)]
        add_up_lines(m, puzzle.grid, puzzle["arrow"], counted)


AVOIDS_CLUES = loop_avoids("arrow", "clue cell", "ヒントのマス")
CLUE_SIDES = Rule(
    "clue-sides",
    "White clues end up inside the loop and black ones outside. Grey ones may be on either side.",
    "白いヒントは輪の内側、黒いヒントは外側になります。灰色はどちらでもかまいません。",
    constrain=take_sides,
    check=wrong_sides,
)
LENGTHS = counting(
    "arrow-lengths",
    "A number is the total length of the lines that run along its arrow, up to the frame.",
    "数字は、矢印の先で矢印に沿って走る線の長さの合計です。",
    layer="arrow",
    number=number,
    traits=Trait.AIMED,
    require=draw_ahead,
    measure=lambda puzzle, answer, cell: sum(map(answer["line"].__getitem__, edges_ahead(puzzle)[cell])),
    most=lambda puzzle, cell: sum(map(puzzle["arrow"].keys().isdisjoint, edges_ahead(puzzle)[cell])),
    fault="A number is not the length of line that its arrow points along.",
)
ALL_LENGTHS = Shortcut(count_all_arrows, replaces=[LENGTHS], assumes=[SINGLE_LOOP])


def _towers(puzzle: Puzzle, cell: Cell) -> list[tuple[Direction | None, int | str, str]]:
    arrows: list[tuple[Direction | None, int | str]] = [
        (way, count) for way in DIRECTIONS for count in range(len(puzzle.grid.ray(cell, way)))
    ]
    arrows.append((None, UNKNOWN))
    return [(*arrow, colour) for arrow in arrows for colour in ("grey", "white", "black")]


GENRE = Genre(
    FORMAT,
    name="Castle Wall",
    name_ja="キャッスルウォール",
    rules=[
        SINGLE_LOOP,
        AVOIDS_CLUES,
        CLUE_SIDES,
        LENGTHS,
    ],
    shortcuts=[
        sketching(sketch_clues, instead_of=[CLUE_SIDES, ALL_LENGTHS]),
        ALL_LENGTHS,
        Shortcut(add_up_arrows, assumes=[SINGLE_LOOP, AVOIDS_CLUES, LENGTHS]),
    ],
    example="https://puzz.link/p?castle/6/6/n230b231c011a011f044e",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            looks.tower,
            _towers,
            lambda _: (None, UNKNOWN, "grey"),
            legal=domains.arrows(domains.one_of("grey", "white", "black")),
        )
    ],
    answer=[stock.links(stock.beside_clues(False, "arrow"))],
    recipe=Recipe(
        0.16,
        planted=True,
        spaced=True,
        shares={0: 5, 1: 19, 2: 18, 3: 14, 4: 11, 5: 7, 6: 3, 7: 2, UNKNOWN: 19},
    ),
    difficulty_scale=1.1,
)
