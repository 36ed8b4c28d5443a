"""Rules about the lengths of runs, and the distances between shaded cells."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from cspuz.checking.objects import touching_objects
from cspuz.clauses import TRUE
from cspuz.genre import Answer, Genre, Model, Rule, Violation
from cspuz.rules.even_gaps import NO_THREE
from cspuz.rules.shading import SHADED, SHADED_APART
from cspuz.variants.named._shading import (
    COLOURS,
    Colour,
    adding_on_squares,
    cell_clue_layers,
    clue_cells,
    shades_among_clues,
    shades_squares,
    spelled,
)
from cspuz.variants.values import number_set, word
from cspuz.variants.variant import Variant, added, adding
from cspuz.vocabulary.patterns import forbid, no_run
from urlcodecs import Puzzle


def _runs_rule(colour: Colour, lengths: frozenset[int]) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        cells, longest = m.view(colour.cells), max(lengths)
        no_run(cells, longest + 1)
        for line in puzzle.grid.lines:
            padded = [-TRUE, *cells.at(line).literals, -TRUE]
            negated = [-literal for literal in padded]
            m.formula.clauses += [
                (padded[start - 1], *negated[start : start + length], padded[start + length])
                for length in range(1, min(longest, len(line)) + 1)
                if length not in lengths
                for start in range(1, len(line) - length + 2)
            ]

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for line in puzzle.grid.lines:
            for coloured, cells in groupby(line, answer.view(colour.cells).__contains__):
                if coloured and len(run := list(cells)) not in lengths:
                    yield Violation(f"A run of {colour.name} cells has a length that is not allowed.", run)

    listed = spelled(lengths)
    return Rule(
        f"{colour.name}-runs={listed}",
        f"Every run of {colour.name} cells in a row or column has one of these lengths: {listed}.",
        f"縦や横に続く{colour.noun_ja}の長さは、{listed}のいずれかです。1マスだけでも長さ1と数えます。",
        constrain=constrain,
        check=check,
    )


def _runs(colour: Colour) -> Variant:
    return Variant(
        f"{colour.name}-runs",
        f"Every run of {colour.name} cells in a row or column has a listed length. Length 1 counts.",
        f"縦や横に続く{colour.noun_ja}の長さは、指定した数のいずれかです。1マスだけでも長さ1と数えます。",
        fits=shades_squares,
        apply=lambda genre, lengths: added(genre, _runs_rule(colour, lengths)),
        values=number_set("1-3", "1,3,4"),
    )


def _two_steps_apart(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for line in puzzle.grid.lines:
        for pair in filter(answer.view(SHADED).issuperset, zip(line, line[2:])):
            yield Violation("Two shaded cells are two steps apart.", pair)


def _meeting_at_corners(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for touch in touching_objects(answer.view(SHADED), "shaded cells"):
        if touch.cells[1] not in puzzle.grid.neighbors[touch.cells[0]]:
            yield touch


_FURTHER_APART = {
    "king": Rule(
        "shaded-apart=king",
        "No two shaded cells meet at a corner.",
        "黒マスどうしは斜めに接しません。",
        constrain=lambda m, puzzle: forbid(m.view(SHADED), "#?/?#", "?#/#?"),
        check=_meeting_at_corners,
    ),
    "two": Rule(
        "shaded-apart=two",
        "No two shaded cells are two steps apart in a row or column.",
        "黒マスどうしは、縦や横に1マスおいて並びません。",
        constrain=lambda m, puzzle: forbid(m.view(SHADED), "#?#", "#/?/#"),
        check=_two_steps_apart,
    ),
}


def _apart_from_clues(genre: Genre) -> Rule:
    layers = cell_clue_layers(genre)

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for cell in sorted(clue_cells(puzzle, layers)):
            m.none_of(m.view(SHADED).at(puzzle.board.neighbors[cell]))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        clues = clue_cells(puzzle, layers)
        for cell in answer.view(SHADED):
            if beside := clues.intersection(puzzle.board.neighbors[cell]):
                yield Violation("A shaded cell shares a side with a clue.", [cell, *beside])

    return Rule(
        "shaded-apart=clues",
        "No shaded cell shares a side with a clue cell.",
        "黒マスはヒントのマスと辺で接しません。",
        constrain=constrain,
        check=check,
    )


VARIANTS = [
    *map(_runs, COLOURS),
    adding(SHADED_APART, SHADED),
    Variant(
        "shaded-apart",
        "Shaded cells share no side. Nor do they meet at a corner (king), or lie two steps apart in a row or "
        "column (two).",
        "黒マスどうしは辺で接しません。さらに、kingでは斜めにも接さず、twoでは縦や横に1マスおいて並びません。",
        fits=shades_squares,
        apply=lambda genre, kind: added(genre, SHADED_APART, _FURTHER_APART[kind]),
        values=word(*_FURTHER_APART),
    ),
    Variant(
        "shaded-apart",
        "Shaded cells share no side with each other or with a clue cell.",
        "黒マスは、ほかの黒マスともヒントのマスとも辺で接しません。",
        fits=shades_among_clues,
        apply=lambda genre, _: added(genre, SHADED_APART, _apart_from_clues(genre)),
        values=word("clues"),
    ),
    adding_on_squares(NO_THREE),
]
