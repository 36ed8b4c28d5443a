"""Nurikabe."""

from cspuz.checking.blocks import clue_count_faults
from cspuz.checking.groups import groups
from cspuz.genre import MARKS, Answer, Genre, Model, Recipe, Rule, Shortcut, View, hideable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED, UNSHADED
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.enclosures import connected_between
from urlcodecs import Puzzle
from urlcodecs.formats.nurikabe import FORMAT
from urlcodecs.geometry import Cell

ISLANDS: View[Blocks, list[list[Cell]]] = View(
    "unshaded blocks",
    lambda m, puzzle: Blocks(m.view(UNSHADED)),
    lambda puzzle, answer: groups(answer.view(UNSHADED), puzzle.board.neighbors),
)
ISLAND_AT: View[None, dict[Cell, list[Cell]]] = View(
    "unshaded block at",
    read=lambda puzzle, answer: {cell: island for island in answer.view(ISLANDS) for cell in island},
)


def island(puzzle: Puzzle, answer: Answer, cell: Cell) -> list[Cell]:
    return answer.view(ISLAND_AT)[cell]


ONE_CLUE = Rule(
    "one-clue-per-area",
    "The unshaded cells fall into islands, each with exactly one clue.",
    "白マスは、ヒントをちょうど1つずつ含むシマに分かれます。",
    constrain=lambda m, puzzle: m.view(ISLANDS).one_clue_each(dict.fromkeys(puzzle["number"], "?")),
    check=lambda puzzle, answer: clue_count_faults(answer.view(ISLANDS), puzzle["number"], "island"),
)
SIZES = counting(
    "block-size",
    "A number is the size of its island; ? allows any size.",
    "数字はそのシマのマス数です。?のシマは何マスでもかまいません。",
    require=lambda m, puzzle, cell, size, when: m.view(ISLANDS).holding(cell, size, when=when),
    measure=lambda puzzle, answer, cell: len(island(puzzle, answer, cell)),
    fault="A number is not the size of its island.",
    cells=island,
)


def sized_islands(m: Model, puzzle: Puzzle) -> None:
    """A cell belongs only to an island that can reach it, and islands that touch close no ring."""
    islands = m.view(ISLANDS).one_clue_each(puzzle["number"])
    if m.holds(SHADED_CONNECTED):
        connected_between(m.view(SHADED), islands.values())


GENRE = Genre(
    FORMAT,
    name="Nurikabe",
    name_ja="ぬりかべ",
    rules=[
        MARKS.worded("Shade some cells, but no clue.", "ヒントのないマスをいくつか塗ります。"),
        ONE_CLUE,
        SIZES,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
    ],
    shortcuts=[Shortcut(sized_islands, replaces=[ONE_CLUE, SIZES], includes=[SHADED_CONNECTED])],
    example="https://puzz.link/p?nurikabe/5/5/l4l3g2n3",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.14, range(1, 10), spaced=True),
)
