"""Yajilin."""

from functools import partial

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Shortcut,
    Trait,
    domains,
    looks,
)
from cspuz.rules.arrow_clues import Arrow, arrow_number, cells_ahead
from cspuz.rules.counting import counting
from cspuz.rules.loop_and_shading import (
    loop_through_unshaded,
    sketching_with_shading,
    visit_one_of_each_pair,
)
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.lines.ray_counts import count_ahead
from cspuz.vocabulary.lines.sketch import LoopSketch
from solvers.loops._shaded_or_loop import yajilin_answer, yajilin_rules
from solvers.loops._yajilin_techniques import techniques
from urlcodecs import UNKNOWN, Direction, Puzzle
from urlcodecs.formats.yajilin import FORMAT
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell


def shade_ahead(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    m.exactly(count, m.view(SHADED).at(cells_ahead(puzzle)[cell]), when=when)


def _numbered_arrows(puzzle: Puzzle) -> list[tuple[Cell, Direction, int]]:
    return [(cell, way, n) for cell, (way, n) in puzzle["arrow"].items() if way and isinstance(n, int)]


def count_all_arrows(m: Model, puzzle: Puzzle) -> None:
    count_ahead(m.view(SHADED), _numbered_arrows(puzzle))


def pencil_arrows(sketch: LoopSketch, puzzle: Puzzle, free: int) -> None:
    stretches = sketch.spots.stretches(_numbered_arrows(puzzle))
    sketch.counts += [(ray & free, (ray & free).bit_count() - count) for ray, _, count in stretches]
    for step, ways in ((2, (LEFT, RIGHT)), (2 * sketch.spots.down, (UP, DOWN))):
        if rays := [(ray, count) for ray, way, count in stretches if count and way in ways]:
            sketch.last_steps.append(partial(_pack, sketch, free, step, rays))


def _pack(sketch: LoopSketch, free: int, step: int, rays: list[tuple[int, int]]) -> None:
    """An arrow that needs all the shaded cells that fit shades every other cell of each odd run."""
    rest = unvisited = free & ~sketch.yes
    forth = back = 0
    while rest:
        forth |= rest & ~(rest << step)
        rest &= ~(forth | forth << step)
    if full := [ray for ray, count in rays if (forth & ray).bit_count() == count]:
        while unvisited:
            back |= unvisited & ~(unvisited >> step)
            unvisited &= ~(back | back >> step)
        for ray in full:
            sketch.no |= forth & back & ray


COUNTS = counting(
    "arrow-counts",
    "A number tells how many shaded cells lie in the direction of its arrow, up to the frame.",
    "数字は、矢印の向きに外枠までに並ぶ黒マスの数です。",
    layer="arrow",
    number=arrow_number,
    traits=Trait.AIMED,
    require=shade_ahead,
    measure=lambda puzzle, answer, cell: len(answer.view(SHADED).intersection(cells_ahead(puzzle)[cell])),
    most=lambda puzzle, cell: sum(other not in puzzle["arrow"] for other in cells_ahead(puzzle)[cell]),
    fault="A number is not the count of shaded cells that its arrow points at.",
)
ALL_COUNTS = Shortcut(count_all_arrows, replaces=[COUNTS])


def _arrows(puzzle: Puzzle, cell: Cell) -> list[Arrow]:
    rays = {direction: len(puzzle.grid.ray(cell, direction)) for direction in DIRECTIONS}
    counts = [(way, n) for way, length in rays.items() for n in range((length + 1) // 2 + 1)]
    return [*counts, *[(way, UNKNOWN) for way in (*DIRECTIONS, None)], (None, None)]


def _on_grey(clue: Arrow) -> Glyph:
    """A bare grey cell is the usual clue without a number."""
    if clue == (None, UNKNOWN):
        return Glyph(fill="grey")
    way, count = clue
    return Glyph(
        "grey", "arrow" if way else None, direction=way, text=("+" if count is None else str(count),)
    )


GENRE = Genre(
    FORMAT,
    name="Yajilin",
    name_ja="ヤジリン",
    rules=yajilin_rules("arrow", COUNTS),
    views=loop_through_unshaded("arrow"),
    shortcuts=[
        sketching_with_shading(pencil_arrows, "arrow", instead_of=[ALL_COUNTS]),
        visit_one_of_each_pair("arrow"),
        ALL_COUNTS,
    ],
    example="https://puzz.link/p?yajilin/6/6/e40l41a12o",
    techniques=techniques,
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            looks.arrow,
            _arrows,
            loosen=lambda clue: clue if clue[1] is None else (clue[0], UNKNOWN),
            legal=domains.either(domains.arrows(), domains.one_of((None, None))),
            penpa_looks=[_on_grey],
        )
    ],
    answer=yajilin_answer("arrow"),
    recipe=Recipe(0.13, shares={0: 21, 1: 27, 2: 27, 3: 13, 4: 3, 5: 1}),
    difficulty_scale=0.9,
)
