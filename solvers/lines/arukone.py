"""Arukone. A URL may have more pairs than there are letters: those are shown as numbers."""

from __future__ import annotations

from cspuz.genre import Drafting, Genre, Recipe, domains, looks, stock
from solvers.lines._pair_rules import EQUAL_ENDS, EVERY_CELL, JOINED_PAIRS, PAIRS, SOME_PATH
from solvers.lines._random_paths import random_pairs
from urlcodecs.formats.arukone import FORMAT

GENRE = Genre(
    FORMAT,
    name="Arukone",
    name_ja="アルコネ",
    rules=[
        PAIRS.worded(
            "Join all letters in pairs with paths through the centres of cells. No cell is used twice, and "
            "no path runs through a letter.",
            "すべての文字を2つずつ、マスの中心を通る線でつなぎます。同じマスは2度通れず、文字のマスは通り抜けられません。",
        ),
        EQUAL_ENDS.worded(
            "A path joins equal letters. ? pairs with ?.",
            "線は同じ文字どうしをつなぎます。?は?とつなぎます。",
        ),
        SOME_PATH,
        EVERY_CELL.unless("e"),
    ],
    flags={"e": "Cells may stay unused."},
    flags_ja={"e": "線が通らないマスがあってもかまいません。"},
    shortcuts=[JOINED_PAIRS],
    example="https://puzz.link/p?arukone/5/5/h3g2g1h3g21r",
    clues=[stock.number_clues(1, 26, None, look=looks.letter, legal=domains.numbers(1, unknown=True))],
    answer=[stock.links()],
    recipe=Recipe(0.2, drafting=Drafting(random_pairs)),
)
