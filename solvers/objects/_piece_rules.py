"""Rules by which pieces of a bank are shaded, and the holes that they avoid."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.genre import MARKS, Answer, Model, Rule, View, Violation, removable, stock
from cspuz.rules.bank import bank_shapes, fills_its_box, unmatched_blocks
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import Polyomino
from solvers.objects._separate_pieces import place_apart, touching_blocks
from urlcodecs import Puzzle

SEPARATE_PIECES: View[Placements, None] = View(
    "separate pieces", lambda m, puzzle: place_apart(m.view(SHADED), bank_shapes(m, puzzle))
)
"""Its variables put the whole bank on the board."""
OFF_THE_HOLES = MARKS.worded("No piece covers a hole.", "穴にピースは乗りません。")
SPARE_HOLES = replace(stock.HOLES, loosen=removable)
SHADING_ROUND_HOLES = stock.shading(stock.on_clues(False, "hole"))


def all_pieces_apart(name: str, plural: str, text: str, text_ja: str) -> Rule:
    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        yield from unmatched_blocks(puzzle, answer)
        yield from touching_blocks(puzzle, answer, plural)

    return Rule(name, text, text_ja, constrain=lambda m, puzzle: m.view(SEPARATE_PIECES), check=check)


def place_some(m: Model, puzzle: Puzzle) -> None:
    bank = [Polyomino.from_drawing("/".join(rows)) for rows in puzzle["bank"].values() if fills_its_box(rows)]
    place_apart(m.view(SHADED), bank, optional=True)


def piece_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    """A fault without cells is a piece that is left over, which is allowed."""
    yield from (fault for fault in unmatched_blocks(puzzle, answer) if fault.cells)
    yield from touching_blocks(puzzle, answer, "pieces")


SOME_PIECES = Rule(
    "some-pieces",
    "Shade some pieces of the bank, turned or flipped at will. They never touch, even at a corner.",
    "バンクのピースをいくつか選んで塗ります。回転や裏返しは自由です。ピースは縦・横・斜めに接しません。",
    constrain=place_some,
    check=piece_faults,
)


def clues_uncovered(layer: str) -> Rule:
    return Rule(
        "clues-uncovered",
        "No piece covers a clue.",
        "ヒントのマスにピースは乗りません。",
        prepare=lambda m, puzzle: m.know("shaded", dict.fromkeys(puzzle[layer], False)),
        check=lambda puzzle, answer: [[cell] for cell in puzzle[layer] if cell in answer.view(SHADED)],
    )
