"""Numberlink."""

from dataclasses import replace

from cspuz.genre import Departure, Drafting, Genre, Recipe, looks, stock
from solvers.lines._numberlink_techniques import techniques
from solvers.lines._pair_rules import EQUAL_ENDS, EVERY_CELL, JOINED_PAIRS, PAIRS, SOME_PATH
from solvers.lines._random_paths import random_pairs
from urlcodecs.formats.numberlink import FORMAT

GENRE = Genre(
    FORMAT,
    name="Numberlink",
    name_ja="ナンバーリンク",
    rules=[PAIRS, EQUAL_ENDS, SOME_PATH, EVERY_CELL.when("f")],
    shortcuts=[JOINED_PAIRS],
    example="https://puzz.link/p?numlin/5/5/4j3h1i2i43g2j1",
    techniques=techniques,
    clues=[replace(stock.number_clues(1, stock.longer_side, None), penpa_looks=[looks.number, looks.letter])],
    answer=[stock.links()],
    departures=[
        Departure(
            "The flag f is our own.",
            we_reject=["every-cell"],
            we_accept=["misread"],
            where=lambda puzzle, _: "f" in puzzle.flags,
        ),
    ],
    recipe=Recipe(0.12, drafting=Drafting(random_pairs)),
    difficulty_scale=0.6,
)
