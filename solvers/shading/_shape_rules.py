"""Rules about the shape of each block of one colour."""

from collections.abc import Callable, Collection, Iterator

from cspuz.checking.regions import is_rectangle
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.genre.rule import Check
from cspuz.rules.blocks import SHADED_BLOCKS, BlocksView
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import forbid, no_bend, no_checkerboard
from cspuz.vocabulary.shading.rectangular_blocks import all_rectangles, all_squares, no_rectangles
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def each_block(blocks: BlocksView, is_right: Callable[[Collection[Cell]], bool], fault: str) -> Check:
    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        return (Violation(fault, block) for block in answer.view(blocks) if not is_right(block))

    return check


def _a_group(cells: View[BoolLayer, set[Cell]]) -> str:
    return "A shaded group" if cells is SHADED else "An unshaded group"


def rectangles(cells: View[BoolLayer, set[Cell]], blocks: BlocksView, colour_ja: str) -> Rule:
    return Rule(
        f"{cells.name}-rectangles",
        f"The {cells.name} cells that share sides form filled rectangles. Squares count as rectangles.",
        f"辺でつながった{colour_ja}マスのかたまりは、すべて長方形（正方形を含む）になります。",
        constrain=lambda m, puzzle: all_rectangles(m.view(cells)),
        check=each_block(blocks, is_rectangle, f"{_a_group(cells)} is not a rectangle."),
    )


def not_rectangles(cells: View[BoolLayer, set[Cell]], blocks: BlocksView, colour_ja: str) -> Rule:
    return Rule(
        f"no-{cells.name}-rectangles",
        f"No block of {cells.name} cells is a rectangle or a square, not even of one cell.",
        f"辺でつながった{colour_ja}マスのかたまりは、長方形や正方形（1マスを含む）になってはいけません。",
        constrain=lambda m, puzzle: no_rectangles(m.view(cells)),
        check=each_block(blocks, lambda block: not is_rectangle(block), f"{_a_group(cells)} is a rectangle."),
    )


def _is_square(block: Collection[Cell]) -> bool:
    height, width = (len(set(values)) for values in zip(*block))
    return height == width and height * width == len(block)


def squares(cells: View[BoolLayer, set[Cell]], blocks: BlocksView, colour_ja: str) -> Rule:
    return Rule(
        f"{cells.name}-squares",
        f"The {cells.name} cells that share sides form filled squares, of one cell or more.",
        f"辺でつながった{colour_ja}マスのかたまりは、すべて正方形（1マスを含む）になります。",
        constrain=lambda m, puzzle: all_squares(m.view(cells)),
        check=each_block(blocks, _is_square, f"{_a_group(cells)} is not a square."),
    )


SHADED_SQUARES = squares(SHADED, SHADED_BLOCKS, "黒")
BARS = Rule(
    "shaded-bars",
    "Shaded cells that share sides form straight bars, one cell wide.",
    "辺でつながった黒マスは、幅1マスのまっすぐな棒になります。",
    constrain=lambda m, puzzle: no_bend(m.view(SHADED)),
    check=each_block(
        SHADED_BLOCKS,
        lambda block: any(len(set(values)) == 1 for values in zip(*block)),
        "A block of shaded cells is not a straight bar.",
    ),
)


def two_shaded_beside(name: str, text: str, text_ja: str, *, too_few: str, too_many: str) -> Rule:
    """Every shaded cell has just two shaded neighbours. `too_few` and `too_many` are the faults."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        shaded = m.view(SHADED)
        for cell, others in puzzle.grid.neighbors.items():
            m.exactly(2, shaded.at(others), when=shaded[cell])

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        shaded = answer.view(SHADED)
        for cell in sorted(shaded):
            if (count := len(shaded.intersection(puzzle.grid.neighbors[cell]))) != 2:
                yield Violation(too_few if count < 2 else too_many, [cell])

    return Rule(name, text, text_ja, constrain=constrain, check=check)


def no_corner_touch(noun: str, noun_ja: str) -> Rule:
    """For shaded cells that form one winding strip, which is a `noun`."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        shaded = answer.view(SHADED)
        for a, b, c, d in puzzle.grid.junctions:
            if (a in shaded) == (d in shaded) != (b in shaded) == (c in shaded):
                yield Violation(f"The {noun} touches itself at a corner.", [a, d] if a in shaded else [b, c])

    return Rule(
        "no-corner-touch",
        f"The {noun} never touches itself at a corner, except round a bend.",
        f"曲がり角をのぞいて、{noun_ja}どうしが斜めに接してはいけません。",
        constrain=lambda m, puzzle: no_checkerboard(m.view(SHADED)),
        check=check,
    )


def no_lone_cells(cells: BoolLayer) -> None:
    """Every true cell has a true neighbour."""
    lattice = lattice_of(cells)
    cells.solver.formula.clauses += lattice.everywhere([0], lattice.steps, lattice.possible)


def no_block_of_three(cells: BoolLayer) -> None:
    forbid(cells, "###", "#/#/#")
    no_bend(cells)


def _dominoes(m: Model, puzzle: Puzzle) -> None:
    no_lone_cells(m.view(SHADED))
    no_block_of_three(m.view(SHADED))


DOMINOES = Rule(
    "dominoes",
    "Each shaded cell shares a side with exactly one other.",
    "どの黒マスも、ちょうど1つの黒マスと辺で接します。",
    constrain=_dominoes,
    check=each_block(
        SHADED_BLOCKS, lambda block: len(block) == 2, "A group of shaded cells is not a domino."
    ),
)
