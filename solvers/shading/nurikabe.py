"""Nurikabe."""

from collections.abc import Iterator

from cspuz.checking.blocks import clue_count_faults, size_faults, web_faults
from cspuz.checking.groups import groups
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, hideable, stock
from cspuz.vocabulary.patterns import no_block
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.enclosures import connected_between
from urlcodecs import Puzzle
from urlcodecs.formats.nurikabe import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    shaded = m.bools("shaded")
    islands = Blocks(~shaded).one_clue_each(puzzle["number"])
    connected_between(shaded, islands.values())
    no_block(shaded)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded = puzzle.grid, answer.marked("shaded")
    islands = groups(answer.unmarked("shaded"), grid.neighbors)
    yield from clue_count_faults(islands, puzzle["number"], "island")
    yield from size_faults(islands, puzzle["number"], "island")
    yield from web_faults(grid, shaded)


GENRE = Genre(
    FORMAT,
    name="Nurikabe",
    name_ja="ぬりかべ",
    rules=(
        "Shade cells so that the rest fall into islands, each with exactly one clue.",
        "A number is the size of its island; ? allows any size.",
        "The shaded cells form one connected group that covers no whole 2x2 square.",
    ),
    rules_ja=(
        "マスを塗って、残った白マスを、ヒントをちょうど1つずつ含むシマに分けます。",
        "数字はそのシマのマス数です。?のシマは何マスでもかまいません。",
        "黒マスは全体でひとつながりになり、2×2をすべて塗ってはいけません。",
    ),
    example="https://puzz.link/p?nurikabe/5/5/l4l3g2n3",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    model=model,
    checker=checker,
    recipe=Recipe(0.14, range(1, 10), spaced=True),
)
