"""A bank of sizes beside the board, which the regions must match."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from cspuz.clauses import FALSE, Thresholds
from cspuz.genre import Answer, ClueLayer, Place, Rule, View, Violation, domains, looks, puzzle_fact
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.shapes import polyominoes
from solvers.regions._enclosures import enclose
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # Regions of up to this size get a variable for each place; larger ones have one for each cell.
    placed_bank_size = 4


class Part(NamedTuple):
    """A region of this size, or a place where one may lie, with the literal that it holds each cell."""

    size: int
    held: Mapping[Cell, int]


@puzzle_fact
def bank(puzzle: Puzzle) -> tuple[int, ...]:
    return tuple(puzzle["sizes"].get(0, ()))


def share_by_size(division: Division, taken: Mapping[Cell, int], sizes: Sequence[int]) -> list[Part]:
    """The cells whose literals are true make up regions of just these sizes, with no wall inside one."""
    formula = division.formula
    taken = {cell: literal for cell, literal in taken.items() if literal != FALSE}
    formula.exactly(list(taken.values()), sum(sizes))
    if sum(sizes) > len(taken):
        return []
    parts: list[Part] = []
    for size, copies in sorted(Counter(sizes).items()):
        make = _placed if size <= Tuning.placed_bank_size else _layered
        parts += [Part(size, held) for held in make(division, list(taken), size, copies)]
    owners = defaultdict(list)
    for part in parts:
        enclose(division, part.held)
        for cell, own in part.held.items():
            owners[cell].append(own)
    for cell, literal in taken.items():
        formula.exactly([*owners[cell], -literal], 1)
    return parts


def _placed(division: Division, cells: list[Cell], size: int, copies: int) -> list[dict[Cell, int]]:
    shapes = polyominoes(size, turns=False, flips=False)
    places = [shape.at(*corner) for shape, corner in product(shapes, division.wall.board.cells)]
    places = list(filter(set(cells).issuperset, places))
    chosen = list(division.formula.news(len(places)))
    division.formula.exactly(chosen, copies)
    return list(map(dict.fromkeys, places, chosen))


def _layered(division: Division, cells: list[Cell], size: int, copies: int) -> list[dict[Cell, int]]:
    formula, board = division.formula, division.wall.board
    layers = [dict(zip(cells, formula.news(len(cells)))) for _ in range(copies)]
    for held in layers:
        formula.exactly(list(held.values()), size)
        connected(
            BoolLayer(division.wall.solver, board, {cell: held.get(cell, FALSE) for cell in board.cells})
        )
        _keep_compact(division, held, size)
    # Regions of one size come in the order of their first cells, or each answer would be met many times.
    for earlier, later in pairwise(layers):
        begun = FALSE
        for cell in cells:
            formula.clauses.append((-later[cell], begun))
            begun = formula.any_of((begun, earlier[cell]))
    return layers


def _keep_compact(division: Division, held: Mapping[Cell, int], size: int) -> None:
    """Connected cells lie in unbroken runs of rows and of columns, of which they can span only so many."""
    formula, board, spanned = division.formula, division.wall.board, []
    for lines in (board.rows, tuple(zip(*board.rows))):
        used = [formula.any_of([held.get(cell, FALSE) for cell in line]) for line in lines]
        formula.at_most([formula.all_of((now, -before)) for before, now in pairwise([FALSE, *used])], 1)
        spanned += used
    formula.at_most(spanned, size + 1)


def matching_bank(parts: View[list[Part], list[list[Cell]]], noun: str, text: str, text_ja: str) -> Rule:
    """The view's variables state the rule, and in a check it gives the regions, each of which is a `noun`."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        unused = Counter(bank(puzzle))
        for region in answer.view(parts):
            if unused[len(region)]:
                unused[len(region)] -= 1
            else:
                yield Violation(f"One {noun} has a size that is not left in the bank.", region)
        if unused.total():
            yield Violation(f"A size in the bank has no {noun}.")

    return Rule("bank-of-sizes", text, text_ja, constrain=lambda m, puzzle: m.view(parts), check=check)


def size_bank(banks: Callable[[Puzzle], Sequence[tuple[int, ...]]]) -> ClueLayer:
    """The layer "sizes". The setter tools try these banks."""
    return ClueLayer(
        "sizes",
        Place.ITEM,
        looks.numbers,
        lambda puzzle, _: banks(puzzle),
        where=lambda puzzle: [0],
        legal=domains.lists(domains.numbers(1)),
        name_ja="大きさのリスト",
    )
