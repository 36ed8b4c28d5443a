"""Evolmino."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from cspuz.checking.groups import groups
from cspuz.drawing.figures import Figure, Stamp
from cspuz.drawing.figures.arrows import POINTERS
from cspuz.drawing.palette import INK, OUTLINE
from cspuz.drawing.shapes import box
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.rules.objects import objects
from cspuz.rules.shading import SHADED
from solvers.objects._evolution import Block, grow_by_one, numbered_blocks
from urlcodecs import Puzzle
from urlcodecs.formats.evolmino import FORMAT
from urlcodecs.geometry import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Cell, Edge

SQUARES = objects("square", name=SHADED.name)


@puzzle_fact
def steps(puzzle: Puzzle) -> list[Edge]:
    """The two cells of each edge that an arrow crosses, in its direction."""
    return [(b, a) if way in (UP, LEFT) else (a, b) for (a, b), way in sorted(puzzle["arrow"].items())]


@puzzle_fact
def arrows(puzzle: Puzzle) -> list[list[Cell]]:
    """The cells of each arrow from its tail, or no arrows at all if one branches or closes up."""
    following, entered = dict(steps(puzzle)), {b for _, b in steps(puzzle)}
    if not len(following) == len(entered) == len(steps(puzzle)):
        return []
    found = [[tail] for tail in following if tail not in entered]
    for arrow in found:
        while arrow[-1] in following:
            arrow.append(following[arrow[-1]])
    return found if sum(len(arrow) - 1 for arrow in found) == len(following) else []


BLOCKS: View[list[list[Block]], list[list[Cell]]] = View(
    "blocks of squares",
    lambda m, puzzle: numbered_blocks(m.view(SHADED), arrows(puzzle)),
    lambda puzzle, answer: groups(answer.view(SHADED), puzzle.grid.neighbors),
)


def adrift(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    on_arrows = {cell for step in steps(puzzle) for cell in step}
    for block in answer.view(BLOCKS):
        if len(on_arrows.intersection(block)) != 1:
            yield Violation("A block does not have exactly one square on an arrow.", block)


def blocks_along(answer: Answer, arrow: Sequence[Cell]) -> list[tuple[Cell, ...]]:
    return list(
        dict.fromkeys(
            tuple(sorted(block)) for cell in arrow for block in answer.view(BLOCKS) if cell in block
        )
    )


def pass_two_blocks(m: Model, puzzle: Puzzle) -> None:
    for arrow in arrows(puzzle):
        m.at_least(2, m.view(SHADED).at(arrow))


def ends_of_short_arrows(m: Model, puzzle: Puzzle) -> None:
    """Three cells hold two blocks in one way. Certain squares then keep the other blocks out of much room."""
    for arrow in arrows(puzzle):
        if len(arrow) == 3:
            m.know("square", dict(zip(arrow, (True, False, True))))


def evolve(m: Model, puzzle: Puzzle) -> None:
    for blocks, arrow in zip(m.view(BLOCKS), arrows(puzzle)):
        grow_by_one(m.view(SHADED), blocks, arrow)


def failed_steps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for arrow in arrows(puzzle):
        for block, following in pairwise(blocks_along(answer, arrow)):
            shifts = [(y - block[0][0], x - block[0][1]) for y, x in following[:2]]
            copies = [{(y + dy, x + dx) for y, x in block} for dy, dx in shifts]
            if len(following) != len(block) + 1 or not any(copy.issubset(following) for copy in copies):
                yield Violation("A block is not the one before it with a square added.", following)


def random_arrows(blank: Puzzle, random: Random) -> Puzzle:
    grid, crossed = blank.grid, {}
    free = set(grid.cells)
    for _ in range(max(len(grid.cells) // 16, 1)):
        arrow, way = [random.choice(sorted(free))], random.choice(DIRECTIONS)
        for _ in range(random.randint(5, 9)):
            if way.step(arrow[-1]) not in free.difference(arrow) or random.random() < 0.15:
                way = random.choice(way.sideways)
            else:
                crossed[way.edge(arrow[-1])] = way
                arrow.append(way.step(arrow[-1]))
        free.difference_update(arrow)
    return replace(blank, clues={"arrow": crossed})


def _paint_step(stamp: Stamp) -> None:
    stamp.aimed.lines([[(-0.5, 0), (0.5, 0)]], INK, 0.05)
    stamp.aimed.polygon([(0.13, 0), (-0.1, -0.11), (-0.1, 0.11)], INK)


def _paint_square(stamp: Stamp) -> None:
    outline = box(0.31, 0.31)
    stamp.pen.lines([[*outline, *outline[:2]]], stamp.ink, 2 * OUTLINE)


def square(_: bool) -> Glyph:
    return Glyph(shape=_SQUARE)


_STEP = Figure("arrow", lambda mark: POINTERS[mark.glyph.direction], _paint_step, directions=POINTERS)
_SQUARE = Figure("square", ("□", "#"), _paint_square)

ANCHORED = Rule(
    "one-square-on-arrow",
    "Draw squares in some white cells. Each block of them, joined by sides, has just one square on an arrow.",
    "いくつかの白マスに□を入れます。縦横につながった□のかたまりは、ちょうど1つの□が矢印の上にあります。",
    constrain=lambda m, puzzle: m.view(BLOCKS),
    check=adrift,
    essential=True,
)
TWO_BLOCKS = Rule(
    "two-blocks",
    "Every arrow passes through at least two blocks.",
    "どの矢印も、2つ以上のかたまりを通ります。",
    constrain=pass_two_blocks,
    check=lambda puzzle, answer: [arrow for arrow in arrows(puzzle) if len(blocks_along(answer, arrow)) < 2],
)

GENRE = Genre(
    FORMAT,
    name="Evolmino",
    name_ja="シンカミノ",
    rules=[
        ANCHORED,
        Rule(
            "simple-arrows",
            "An arrow runs from its tail to its tip without a branch.",
            "矢印は、根元から先端まで枝分かれせずに続きます。",
            constrain=lambda m, puzzle: m.ensure(bool(arrows(puzzle)) or not steps(puzzle)),
            check=lambda puzzle, answer: [] if arrows(puzzle) else steps(puzzle)[:1],
            essential=True,
        ),
        TWO_BLOCKS,
        Rule(
            "evolution",
            "Along an arrow, each block is the last one, neither turned nor flipped, with one more square.",
            "矢印に沿って、かたまりは1つ前のかたまりに□を1つ足した形になります。回転や裏返しはしません。",
            constrain=evolve,
            check=failed_steps,
        ),
    ],
    shortcuts=[Shortcut(ends_of_short_arrows, assumes=[ANCHORED, TWO_BLOCKS], decides=True)],
    views=[SQUARES],
    example="https://puzz.link/p?evolmino/5/5/000630330100kf500w",
    clues=[
        ClueLayer(
            "arrow",
            Place.EDGE,
            lambda way: Glyph(shape=_STEP, direction=way),
            lambda puzzle, edge: (LEFT, RIGHT) if edge[0][0] == edge[1][0] else (UP, DOWN),
        ),
        replace(
            stock.HOLES,
            loosen=removable,
            where=lambda puzzle: sorted(
                puzzle.grid.index.keys() - {cell for edge in puzzle["arrow"] for cell in edge}
            ),
        ),
        ClueLayer("square", Place.CELL, square, (True,), removable, name_ja="□"),
    ],
    answer=[
        AnswerLayer(
            "square",
            Place.CELL,
            square,
            given=lambda puzzle: {**dict.fromkeys(puzzle["hole"], False), **puzzle["square"]},
            name_ja="□",
        )
    ],
    recipe=Recipe(0.2, layer="hole", layout=random_arrows),
)
