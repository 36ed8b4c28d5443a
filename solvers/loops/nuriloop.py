"""Nurikabe Loop."""

from cspuz.genre import Genre, Model, Recipe, Shortcut, domains, hideable, stock
from cspuz.rules.blocks import block_size, blocks_of, one_clue_each
from cspuz.rules.loops import CROSSABLE, SINGLE_LOOP, VISITED, loop_avoids
from cspuz.rules.shading import all_but
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.nuriloop import FORMAT

UNVISITED = all_but(VISITED, "unvisited")
ISLANDS = blocks_of(UNVISITED)
ONE_CLUE = one_clue_each("one-clue-per-area", ISLANDS, "island", "シマ").worded(
    "The cells that the loop leaves out fall into islands, each with exactly one clue.",
    "輪が通らないマスは、ヒントをちょうど1つずつ含むシマに分かれます。",
)
SIZES = block_size(ISLANDS, "island", "シマ")


def even_length(m: Model, puzzle: Puzzle) -> None:
    """A loop's length is even, which a solver would need exponential time to find out."""
    if UNKNOWN not in (sizes := puzzle["number"].values()):
        m.ensure((stock.area(puzzle) - sum(sizes)) % 2 == 0)


GENRE = Genre(
    FORMAT,
    name="Nurikabe Loop",
    name_ja="面積リンク",
    rules=[SINGLE_LOOP, loop_avoids("number", "clue cell", "ヒントのマス"), ONE_CLUE, SIZES],
    shortcuts=[
        # A cell belongs only to an island that can reach it.
        Shortcut(
            lambda m, puzzle: m.view(ISLANDS).one_clue_each(puzzle["number"]), replaces=[ONE_CLUE, SIZES]
        ),
        Shortcut(even_length, assumes=[SINGLE_LOOP, ONE_CLUE, SIZES]),
    ],
    views=[CROSSABLE],
    example="https://pzprxs.vercel.app/p?nuriloop/5/5/k2n1g4n",
    clues=[stock.number_clues(1, stock.area, hideable, legal=domains.numbers(1, unknown=True))],
    answer=[stock.links(stock.beside_clues(False, "number"))],
    recipe=Recipe(0.1, range(1, 8), spaced=True),
)
