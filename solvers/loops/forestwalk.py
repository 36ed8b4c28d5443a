"""Forest Walk."""

from collections.abc import Iterator

from cspuz.drawing.figures import Fill
from cspuz.genre import Answer, Genre, Glyph, Model, Rule, Violation, stock
from cspuz.rules.loops import LOOP
from solvers.loops._networks import NETWORK_LINES, OPEN_LENGTHS, network_rules
from solvers.loops._walks import walk_recipe
from urlcodecs import Puzzle
from urlcodecs.formats.forestwalk import FORMAT


def fork(m: Model, puzzle: Puzzle) -> None:
    network = m.view(LOOP)
    for cell in puzzle["tint"]:
        m.exactly(3, network.line.at(puzzle.board.edges_of[cell]), when=network.visited[cell])


def missing_forks(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, others in answer.view(LOOP).items():
        if cell in puzzle["tint"] and len(others) != 3:
            yield Violation("The lines in a forest cell do not make a T.", [cell])


FORKS = Rule(
    "fork-in-forest",
    "Just three lines meet in each forest cell that the network enters.",
    "線が通る森のマスでは、ちょうど3方向に線が出ます。",
    constrain=fork,
    check=missing_forks,
)
_FOREST = Fill("forest", "#bfe8b5", ("░", ":"), style="92")

GENRE = Genre(
    FORMAT,
    name="Forest Walk",
    name_ja="フォレストウォーク",
    rules=network_rules("a forest cell", "森", FORKS),
    views=[NETWORK_LINES],
    example="https://pzprxs.vercel.app/p?forestwalk/5/5/1410aw5g2k",
    clues=stock.terrain_clues(lambda _: Glyph(fill=_FOREST)),
    answer=[stock.links()],
    recipe=walk_recipe(0.25, OPEN_LENGTHS),
)
