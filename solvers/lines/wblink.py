"""Shirokuro-link."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.checking.bridges import StraightLinks
from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Shortcut, Violation, stock
from cspuz.rules.bridges import BRIDGES, NO_CROSSING, some_bridge, straight_bridges
from solvers.lines._circle_links import CIRCLE_LINKS, WHOLE_LINES, circle_spans
from urlcodecs import Puzzle
from urlcodecs.formats.wblink import FORMAT
from urlcodecs.geometry import DIRECTIONS

if TYPE_CHECKING:
    from random import Random


def one_line_each(m: Model, puzzle: Puzzle) -> None:
    for cell in puzzle["circle"]:
        m.exactly(1, m.view(BRIDGES).at(cell))


def unpaired(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, others in answer.view(BRIDGES).partners.items():
        if len(others) != 1:
            yield Violation(f"A circle has {'more than one' if others else 'no'} line.", [cell])


def part_like_colours(m: Model, puzzle: Puzzle) -> None:
    circles = puzzle["circle"]
    m.know(BRIDGES.name, {(a, b): False for a, *_, b in circle_spans(puzzle) if circles[a] == circles[b]})


def like_pairs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, others in answer.view(BRIDGES).partners.items():
        for other in others:
            if cell < other and puzzle["circle"][cell] == puzzle["circle"][other]:
                yield Violation("A line joins two circles of one colour.", [cell, other])


def as_many_of_each(m: Model, puzzle: Puzzle) -> None:
    """A search would be slow to count the circles."""
    colours = Counter(puzzle["circle"].values())
    m.ensure(colours["white"] == colours["black"])


def random_pairs(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    grid, circles = blank.grid, dict[tuple[int, int], str]()
    free = set(grid.cells)
    for cell in random.sample(grid.cells, len(grid.cells)):
        line = [cell, *grid.ray(cell, random.choice(DIRECTIONS))[: random.choice((1, 2, 2, 3, 4))]]
        if len(line) > 1 and free.issuperset(line):
            free.difference_update(line)
            circles |= {line[0]: "white", line[-1]: "black"}
    return replace(blank, clues={"circle": circles})


PAIRED = Rule(
    "one-line-each",
    "Every circle has exactly one line.",
    "どの丸からも、線はちょうど1本出ます。",
    constrain=one_line_each,
    check=unpaired,
)
UNLIKE = Rule(
    "white-to-black",
    "Every line joins a white circle to a black one.",
    "どの線も、白丸と黒丸をつなぎます。",
    prepare=part_like_colours,
    check=like_pairs,
)

GENRE = Genre(
    FORMAT,
    name="Shirokuro-link",
    name_ja="シロクロリンク",
    rules=[
        straight_bridges(
            "circle",
            "Join circles with straight lines along rows and columns.",
            "縦か横のまっすぐな線で、丸どうしをつなぎます。",
        ),
        some_bridge("line", "線は1本以上引きます。"),
        NO_CROSSING,
        PAIRED,
        UNLIKE,
    ],
    views=[CIRCLE_LINKS],
    shortcuts=[Shortcut(as_many_of_each, assumes=[PAIRED, UNLIKE])],
    example="https://puzz.link/p?wblink/5/5/lo0c59k30",
    clues=[stock.circle_clues("white", "black", loosen=None)],
    answer=[stock.links()],
    recipe=Recipe(0.5, drafting=Drafting(random_pairs)),
    departures=[
        WHOLE_LINES._replace(
            we_reject=["straight-lines", PAIRED.name, UNLIKE.name],
            where=lambda puzzle, answer: any(
                StraightLinks(answer["line"], puzzle["circle"]).strays("circle")
            ),
        )
    ],
)
