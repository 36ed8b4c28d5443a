"""Slant, or Gokigen Naname."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from cspuz.checking.loops import cycle_faults
from cspuz.genre import Answer, AnswerLayer, Genre, Model, Place, Recipe, Violation, looks, removable, stock
from cspuz.vocabulary.lines.forests import acyclic_slants
from cspuz.vocabulary.lines.sides import count_slants
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.gokigen import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    falling = m.values("slant").where("backslash")
    count_slants(falling, {vertex: count for vertex, count in puzzle["number"].items() if count != UNKNOWN})
    acyclic_slants(falling)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = joined(
        ((y, x), (y + 1, x + 1)) if slant == "backslash" else ((y, x + 1), (y + 1, x))
        for (y, x), slant in answer["slant"].items()
    )
    for vertex, count in puzzle["number"].items():
        if count != UNKNOWN and count != len(line.get(vertex, ())):
            yield Violation(
                "A number is not the count of diagonals that meet it.", puzzle.grid.cells_at(vertex)
            )
    yield from cycle_faults(puzzle.grid, line, groups(line, line))


GENRE = Genre(
    FORMAT,
    name="Slant",
    name_ja="ごきげんななめ",
    rules=(
        "Draw one diagonal in every cell.",
        "A number tells how many diagonals meet in its circle.",
        "The diagonals may not close a loop.",
    ),
    rules_ja=(
        "すべてのマスに対角線を1本ずつ引きます。",
        "数字は、その丸に集まる対角線の本数です。",
        "対角線で輪を作ってはいけません。",
    ),
    example="https://puzz.link/p?gokigen/5/5/hb6166bjbgcd6cb",
    clues=[stock.number_clues(0, 4, removable, place=Place.VERTEX, look=looks.circled_number)],
    answer=[
        AnswerLayer("slant", Place.CELL, looks.slant, ("slash", "backslash"), blank=None, name_ja="斜線")
    ],
    model=model,
    checker=checker,
    recipe=Recipe(0.4, (1, 1, 2, 2, 3, 3)),
)
