"""Norinori."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, stock
from cspuz.genre.facts import rooms
from cspuz.rules.rooms import every_room
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.patterns import forbid
from urlcodecs import Puzzle
from urlcodecs.formats.norinori import FORMAT

NOT_TWO = "A room does not hold exactly two shaded cells."


def two_in_used_rooms(m: Model, puzzle: Puzzle) -> None:
    formula = m.formula
    for room in rooms(puzzle):
        cells = m.view(SHADED).at(room).literals
        formula.exactly(cells, 2, () if m.holds(EVERY_ROOM) else (-formula.any_of(cells),))


def miscounted_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    shaded = answer.view(SHADED)
    return (
        Violation(NOT_TWO, room) for room in rooms(puzzle) if len(shaded.intersection(room)) not in (0, 2)
    )


def dominoes(m: Model, puzzle: Puzzle) -> None:
    """A shaded cell has a shaded neighbour, and no three hang together."""
    lattice = lattice_of(m.view(SHADED))
    m.formula.clauses += lattice.everywhere([0], lattice.steps, lattice.possible)
    forbid(m.view(SHADED), "###", "#/#/#", "##/#?", "##/?#", "#?/##", "?#/##")


def other_blocks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for block in groups(answer.view(SHADED), puzzle.grid.neighbors):
        if len(block) != 2:
            yield Violation("A group of shaded cells is not a domino.", block)


EVERY_ROOM = every_room(SHADED, "shaded cell", "黒マス", fault=NOT_TWO).worded(
    "Shade cells in every room.", "どの部屋でもマスを塗ります。"
)


GENRE = Genre(
    FORMAT,
    name="Norinori",
    name_ja="のりのり",
    rules=[
        EVERY_ROOM,
        Rule(
            "two-per-room",
            "A room that has shaded cells has exactly two.",
            "1つの部屋で塗るのは、ちょうど2マスです。",
            constrain=two_in_used_rooms,
            check=miscounted_rooms,
        ),
        Rule(
            "dominoes",
            "Each shaded cell shares a side with exactly one other, in the same room or not.",
            "どの黒マスも、ちょうど1つの黒マスと辺で接します。相手は別の部屋にあってもかまいません。",
            constrain=dominoes,
            check=other_blocks,
        ),
    ],
    example="https://puzz.link/p?norinori/5/5/48u201en",
    clues=[stock.ROOM_WALLS],
    answer=[stock.shading()],
    recipe=Recipe(0.18),
)
