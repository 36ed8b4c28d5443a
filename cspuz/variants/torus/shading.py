"""The torus forms of the rules about shading, by the names of those rules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate, pairwise, takewhile

from cspuz.checking.groups import groups
from cspuz.clauses import TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.genre.rule import Check, Constraint
from cspuz.rules.blocks import BLOCKS_BESIDE, SHADED_BLOCKS
from cspuz.rules.counting import counting
from cspuz.rules.rooms import CROSS_ONE_WALL
from cspuz.rules.shading import (
    NO_SHADED_2X2,
    NO_UNSHADED_2X2,
    SHADED,
    SHADED_APART,
    SHADED_CONNECTED,
    UNSHADED,
    UNSHADED_CONNECTED,
)
from cspuz.rules.sight import CELLS_IN_SIGHT
from cspuz.variants.torus.blocks import network
from cspuz.variants.torus.geometry import neighbors, pairs, squares, wrapped
from cspuz.vocabulary.layers import BoolLayer, Bools
from cspuz.vocabulary.patterns import never_all
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell

Form = Callable[[Rule], Rule]
Cells = View[BoolLayer, set[Cell]]


def _form(constrain: Constraint, check: Check) -> Form:
    return lambda rule: replace(rule, constrain=constrain, check=check, prepare=None)


def _counted(
    require: Callable[..., object], measure: Callable[[Puzzle, Answer, Cell], int], fault: str
) -> Form:
    def form(rule: Rule) -> Rule:
        assert rule.count
        layer, number = rule.count.layer, rule.count.number
        texts = rule.name, rule.text, rule.text_ja
        new = counting(*texts, require=require, measure=measure, layer=layer, number=number, fault=fault)
        return replace(rule, constrain=new.constrain, check=new.check, count=new.count, prepare=None)

    return form


def _touching(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for pair in filter(answer.view(SHADED).issuperset, pairs(puzzle)):
        yield Violation("Two shaded cells share a side.", pair)


def _one_group(cells: Cells) -> Form:
    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        if len(parts := groups(answer.view(cells), neighbors(puzzle))) > 1:
            yield Violation(f"The {cells.name} cells are not connected.", min(parts, key=len))

    return _form(lambda m, puzzle: network(puzzle, m.view(cells)).connected(), check)


def _no_square(cells: Cells) -> Form:
    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for square in filter(answer.view(cells).issuperset, squares(puzzle)):
            yield Violation(f"A 2x2 square is wholly {cells.name}.", square)

    return _form(lambda m, puzzle: never_all(m.view(cells), squares(puzzle)), check)


def _cross_one_wall(m: Model, puzzle: Puzzle) -> None:
    for line in puzzle.grid.lines:
        walls = [index for index, edge in enumerate(pairwise(line)) if edge in puzzle["wall"]]
        if walls:
            for first, second in pairwise([*walls, len(line) - 1, len(line) + walls[0]]):
                m.any_of(m.view(SHADED).at(dict.fromkeys((line * 2)[first : second + 2])))


def _long_stretches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    for line in puzzle.grid.lines:
        start = next((index for index, cell in enumerate(line) if cell in shaded), 0)
        stretch: list[Cell] = []
        crossed = 0
        for a, b in pairwise((*line[start:], *line[: start + 1])):
            if a in shaded or b in shaded:
                stretch, crossed = [], 0
                continue
            stretch += [a, b]
            crossed += b == line[0] or (a, b) in puzzle["wall"]
            if crossed == 2:
                yield Violation(
                    "A straight stretch of unshaded cells crosses two walls.", sorted(set(stretch))
                )
                break


def _require_sight(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    formula, (y, x) = m.formula, cell
    seen: list[int] = []
    for line, at in ((puzzle.grid.rows[y], x), (puzzle.grid.columns[x], y)):
        rest = m.view(UNSHADED).at(line[at + 1 :] + line[:at]).literals
        onward, back = (
            list(accumulate(way, lambda a, b: formula.all_of((a, b)), initial=TRUE))[1:]
            for way in (rest, rest[::-1])
        )
        seen += map(formula.any_of, zip(onward, back[::-1]))
    m.exactly(count - 1, Bools(seen), when=when)


def _in_sight(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    seen, far = {cell}, max(puzzle.grid.size)
    for way in DIRECTIONS:
        ray = (wrapped(puzzle, *way.step(cell, distance)) for distance in range(1, far))
        seen.update(takewhile(answer.view(UNSHADED).__contains__, ray))
    return len(seen)


def _in_blocks_beside(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    beside = set(neighbors(puzzle)[cell])
    return sum(len(set(block) - {cell}) for block in answer.view(SHADED_BLOCKS) if beside.intersection(block))


SHADING_FORMS: dict[str, Form] = {
    SHADED_APART.name: _form(lambda m, puzzle: never_all(m.view(SHADED), pairs(puzzle)), _touching),
    SHADED_CONNECTED.name: _one_group(SHADED),
    UNSHADED_CONNECTED.name: _one_group(UNSHADED),
    NO_SHADED_2X2.name: _no_square(SHADED),
    NO_UNSHADED_2X2.name: _no_square(UNSHADED),
    CROSS_ONE_WALL.name: _form(_cross_one_wall, _long_stretches),
    CELLS_IN_SIGHT.name: _counted(
        _require_sight, _in_sight, "A number is not the count of cells that it sees."
    ),
    BLOCKS_BESIDE.name: _counted(
        lambda m, puzzle, cell, total, when: m.view(SHADED_BLOCKS).beside(cell, total, when=when),
        _in_blocks_beside,
        "A number is not the total size of the blocks beside it.",
    ),
}
