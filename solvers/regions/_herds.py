"""Regions that gather clues of one kind, and the dots on their walls."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from cspuz.clauses import TRUE
from cspuz.genre import Answer, ClueLayer, Departure, Place, Rule, looks
from cspuz.rules.regions import REGIONS
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.division import Division
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell, Vertex
from urlcodecs.puzzle import Layer


def some_clue_per_region(layer: str, noun: str, noun_ja: str) -> Rule:
    return Rule(
        "some-clue-per-region",
        f"Every region holds at least one {noun}.",
        f"どのブロックにも{noun_ja}が1つ以上入ります。",
        constrain=lambda m, puzzle: m.view(REGIONS).each_region_holds(dict.fromkeys(puzzle[layer], True)),
        check=lambda puzzle, answer: filter(puzzle[layer].keys().isdisjoint, answer.view(REGIONS)),
    )


def spread_clues(division: Division, clues: Layer) -> ValueLayer:
    """Each region takes one of the clues' values, which is that of every clue in it but `?`."""
    clues = {cell: clue for cell, clue in clues.items() if clue != UNKNOWN}
    kinds = list(dict.fromkeys(clues.values())) or [None]
    candidates = {cell: [clues[cell]] if cell in clues else kinds for cell in division.spot}
    values = ValueLayer.new(division.wall.solver, division.wall.board, candidates)
    for edge, wall in division.wall.literals.items():
        for one, other in permutations(edge) if wall != TRUE else ():
            division.formula.clauses += [
                (wall, -own, values.literal_for(other, kind)) for kind, own in values.options[one].items()
            ]
    return values


def unmixed(layer: str, text: str, text_ja: str) -> Rule:
    def check(puzzle: Puzzle, answer: Answer) -> Iterator[list[Cell]]:
        for region in answer.view(REGIONS):
            if len({puzzle[layer][cell] for cell in region if cell in puzzle[layer]} - {UNKNOWN}) > 1:
                yield region

    return Rule(
        "one-kind-per-region",
        text,
        text_ja,
        constrain=lambda m, puzzle: spread_clues(m.view(REGIONS), puzzle[layer]),
        check=check,
    )


def inner_vertices(puzzle: Puzzle) -> list[Vertex]:
    return [cells[-1] for cells in puzzle.grid.junctions]


SOME_CIRCLE = some_clue_per_region("circle", "circle", "丸")
ONE_COLOUR = unmixed(
    "circle", "No region holds circles of both colours.", "白丸と黒丸が同じブロックに入ってはいけません。"
)
POSTS = ClueLayer("post", Place.VERTEX, lambda _: looks.dot("black"), (True,), name_ja="黒点")
INNER_POSTS = replace(POSTS, where=inner_vertices)
PHANTOM_POST = Departure(
    "On a board of one column, puzz.link reads a dot that is not there.",
    we_accept=["misread"],
    where=lambda puzzle, _: puzzle.grid.width == 1,
)
