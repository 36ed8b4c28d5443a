"""Clues in blocks that a rule makes rectangles, for genres in which a clue's cell is in a block."""

from collections.abc import Iterator

from cspuz.clauses import TRUE
from cspuz.genre import Answer, Model, Rule, Shortcut, View, Violation
from cspuz.rules.blocks import BlocksView
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.rectangular_blocks import rectangle_area
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

Cells = View[BoolLayer, set[Cell]]


def one_clue_at_most(cells: Cells, blocks: BlocksView, shape: Rule, noun: str) -> Rule:
    def part_clues(m: Model, puzzle: Puzzle) -> None:
        """In a rectangle, one of any two cells leads to the other by steps down and to one side."""
        formula, inside, clues = m.formula, m.view(cells).literals, puzzle["number"]
        for side in (1, -1):
            reached: dict[Cell, int] = {}
            for y, x in (cell for row in puzzle.grid.rows for cell in row[::side]):
                sources = [reached[cell] for cell in ((y - 1, x), (y, x - side)) if cell in reached]
                if (y, x) in clues:
                    formula.clauses += [(-source,) for source in sources]
                    reached[y, x] = TRUE
                elif sources:
                    reached[y, x] = own = formula.new()
                    formula.clauses += [(-source, -inside[y, x], own) for source in sources]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for block in answer.view(blocks):
            if len(puzzle["number"].keys() & block) > 1:
                yield Violation(f"One {noun} has more than one clue.", block)

    texts = "A block holds one clue or none.", "1つのかたまりに入るヒントは、1つまでです。"
    return Rule("one-clue-at-most", *texts, constrain=part_clues, check=check, assumes=[shape])


def sized_rectangles(cells: Cells, sizes: Rule, shape: Rule) -> Shortcut:
    """A number has few rectangles to choose from."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for cell, clue in puzzle["number"].items():
            if sizes.count and (area := sizes.count.number(clue)) is not None:
                rectangle_area(m.view(cells), cell, area)

    return Shortcut(constrain, replaces=[sizes], assumes=[shape])
