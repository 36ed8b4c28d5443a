"""Rules that the blocks of one colour are, or are not, rectangles or squares."""

from collections.abc import Callable, Collection, Iterator

from cspuz.checking.regions import is_rectangle
from cspuz.genre import Answer, Rule, View, Violation
from cspuz.genre.rule import Check
from cspuz.rules.blocks import SHADED_BLOCKS, BlocksView
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.rectangular_blocks import all_rectangles, all_squares, no_rectangles
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _each_block(blocks: BlocksView, is_right: Callable[[Collection[Cell]], bool], fault: str) -> Check:
    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        return (Violation(fault, block) for block in answer.view(blocks) if not is_right(block))

    return check


def _one_group(cells: View[BoolLayer, set[Cell]]) -> str:
    return "A shaded group" if cells is SHADED else "An unshaded group"


def rectangles(cells: View[BoolLayer, set[Cell]], blocks: BlocksView, colour_ja: str) -> Rule:
    return Rule(
        f"{cells.name}-rectangles",
        f"The {cells.name} cells that share sides form filled rectangles. Squares count as rectangles.",
        f"辺でつながった{colour_ja}マスのかたまりは、すべて長方形（正方形を含む）になります。",
        constrain=lambda m, puzzle: all_rectangles(m.view(cells)),
        check=_each_block(blocks, is_rectangle, f"{_one_group(cells)} is not a rectangle."),
    )


def not_rectangles(cells: View[BoolLayer, set[Cell]], blocks: BlocksView, colour_ja: str) -> Rule:
    return Rule(
        f"no-{cells.name}-rectangles",
        f"No block of {cells.name} cells is a rectangle or a square, not even of one cell.",
        f"辺でつながった{colour_ja}マスのかたまりは、長方形や正方形（1マスを含む）になってはいけません。",
        constrain=lambda m, puzzle: no_rectangles(m.view(cells)),
        check=_each_block(
            blocks, lambda block: not is_rectangle(block), f"{_one_group(cells)} is a rectangle."
        ),
    )


def _is_square(block: Collection[Cell]) -> bool:
    height, width = (len(set(values)) for values in zip(*block))
    return height == width and height * width == len(block)


SHADED_SQUARES = Rule(
    "shaded-squares",
    "The shaded cells that share sides form filled squares, of one cell or more.",
    "辺でつながった黒マスのかたまりは、すべて正方形（1マスを含む）になります。",
    constrain=lambda m, puzzle: all_squares(m.view(SHADED)),
    check=_each_block(SHADED_BLOCKS, _is_square, "A shaded group is not a square."),
)
