"""Topo."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from random import Random
from typing import Any

from cspuz.drawing.figures.labels import LABEL, raised_text
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.genre.layouts import just_once
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.topo import FORMAT
from urlcodecs.geometry import Edge, Grid
from urlcodecs.puzzle import Layer, Marks

HIGHEST_CLUE = 99
AVERAGE = replace(LABEL, text=raised_text)


def heights(puzzle: Puzzle) -> range:
    """No cell lies further above the lowest clue than it has steps to go there."""
    clues = [*puzzle["number"].values(), *[low + 1 for low in puzzle["contour"].values() if low != UNKNOWN]]
    return range(min(clues, default=HIGHEST_CLUE) + stock.cross_size(puzzle))


def trace_borders(m: Model, puzzle: Puzzle) -> BoolLayer:
    height, borders = m.values("number"), BoolLayer.new(m, puzzle.grid, puzzle.grid.edges)
    for (a, b), border in borders.literals.items():
        for value, own in height.options[a].items():
            same = height.literal_for(b, value)
            m.formula.clauses += ((-own, -same, -border), (-own, same, border))
    return borders


def read_borders(puzzle: Puzzle, answer: Answer) -> set[Edge]:
    """A player's file may have walls besides its numbers."""
    drawn = answer.get("wall", {})
    return {
        (a, b)
        for a, b in puzzle.grid.edges
        if answer["number"][a] != answer["number"][b] or drawn.get((a, b))
    }


BORDERS: View[BoolLayer, set[Edge]] = View("borders", trace_borders, read_borders)


def step_by_one(m: Model, puzzle: Puzzle) -> None:
    height = m.values("number")
    for edge in puzzle.grid.edges:
        for a, b in permutations(edge):
            m.formula.clauses += [
                (-own, *[height.literal_for(b, value + rise) for rise in (-1, 0, 1)])
                for value, own in height.options[a].items()
            ]


def wrong_steps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b in answer.view(BORDERS):
        if abs(answer["number"][a] - answer["number"][b]) != 1:
            yield Violation("The heights at a border do not differ by one.", (a, b))


def never_meet(m: Model, puzzle: Puzzle) -> None:
    for cells in puzzle.grid.junctions:
        m.at_most(2, m.view(BORDERS).at(Grid.sides_at(cells[-1])))


def meetings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cells in puzzle.grid.junctions:
        if len(answer.view(BORDERS).intersection(Grid.sides_at(cells[-1]))) > 2:
            yield Violation("Borders branch or cross.", cells)


def follow_contours(m: Model, puzzle: Puzzle) -> None:
    for edge, low in puzzle["contour"].items():
        m.all_of(m.view(BORDERS)[edge])
        for cell in edge if low != UNKNOWN else ():
            m.any_of([m.values("number").has(cell, value) for value in (low, low + 1)])


def missed_contours(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for edge, low in puzzle["contour"].items():
        lower, upper = sorted(map(answer["number"].__getitem__, edge))
        if lower == upper:
            yield Violation("A given border does not part two heights.", edge)
        elif low != UNKNOWN and (lower, upper) != (low, low + 1):
            yield Violation("A number on a border is not halfway between its two heights.", edge)


def filled_regions(puzzle: Puzzle, marks: Marks) -> Layer:
    """One number is enough for a region that the player has walled in."""
    at = {cell: value for cell, value in {**puzzle["number"], **marks["number"]}.items() if value != "empty"}
    walls = [edge for edge, wall in marks.get("wall", {}).items() if wall]
    steps = [(a, b) for a, b in puzzle.grid.edges if a in at and b in at and at[a] != at[b]]
    for region in puzzle.grid.rooms([*puzzle["contour"], *walls, *steps]):
        if len(values := {at[cell] for cell in region if cell in at}) == 1:
            at.update(dict.fromkeys(region, values.pop()))
    return at


def found_borders(puzzle: Puzzle, marks: Marks) -> Layer:
    at = {
        cell: value
        for cell, value in {**marks.get("number", {}), **puzzle["number"]}.items()
        if isinstance(value, int)
    }
    return {
        (a, b): True
        for a, b in puzzle.grid.edges
        if a in at and b in at and at[a] != at[b] and (a, b) not in puzzle["contour"]
    }


def contour_look(low: Any) -> Glyph:
    return looks.wall(True) if low == UNKNOWN else Glyph(shape=AVERAGE, text=(f"{low}.5",))


def numbered_contours(puzzle: Puzzle, marks: Marks) -> Layer:
    return {edge: True for edge, low in puzzle["contour"].items() if low != UNKNOWN}


def random_hills(blank: Puzzle, random: Random) -> Puzzle:
    """Cells rise and sink where they may, and mostly where that adds borders, so that no more will fit."""
    grid = blank.grid
    height = dict.fromkeys(grid.cells, 2)
    for _ in range(60 * len(grid.cells)):
        cell = random.choice(grid.cells)
        old, near = height[cell], [height[other] for other in grid.neighbors[cell]]
        new = height[cell] = old + random.choice((-1, 1))
        crosses = any(
            all(a in grid and b in grid and height[a] != height[b] for a, b in grid.sides_at(vertex))
            for vertex in grid.vertices_of(cell)
        )
        flattens = near.count(new) > near.count(old) and random.random() < 0.8
        if new < 0 or crosses or flattens or any(abs(new - other) > 1 for other in near):
            height[cell] = old
    borders = {(a, b): min(height[a], height[b]) for a, b in grid.edges if height[a] != height[b]}
    return replace(blank, clues={"contour": borders})


GENRE = Genre(
    FORMAT,
    name="Topo",
    name_ja="Topo",
    rules=[
        MARKS.worded(
            "Write a height, from 0 up, in every cell. Borders run between cells of different heights.",
            "すべてのマスに0以上の高さを書きます。高さの違うマスの間が境界線になります。",
        ),
        Rule(
            "steps-of-one",
            "The heights on the two sides of a border differ by one.",
            "境界線の両側の高さは、ちょうど1だけ違います。",
            constrain=step_by_one,
            check=wrong_steps,
            essential=True,
        ),
        Rule(
            "borders-never-meet",
            "Borders never branch or cross.",
            "境界線は枝分かれも交差もしません。",
            constrain=never_meet,
            check=meetings,
        ),
        Rule(
            "given-borders",
            "Given borders stay. A number on one is halfway between the heights on its two sides.",
            "最初からある線は境界線です。線の上の数は、その両側の高さの平均です。",
            constrain=follow_contours,
            check=missed_contours,
            # The range of heights rests on it.
            essential=True,
        ),
    ],
    example="https://pzprxs.vercel.app/p?topo/5/5/g1221l20k12g1p1g20g1h",
    clues=[
        ClueLayer(
            "contour",
            Place.EDGE,
            contour_look,
            (UNKNOWN, *range(9)),
            removable,
            legal=domains.numbers(0, HIGHEST_CLUE - 1, unknown=True),
            name_ja="等高線",
            penpa_looks=[lambda low: looks.wall(True) if low == UNKNOWN else looks.number(f"{low}.5")],
        ),
        stock.number_clues(0, 9, removable, unknown=False, legal=domains.numbers(0, HIGHEST_CLUE)),
    ],
    answer=[
        AnswerLayer(
            "number",
            Place.CELL,
            looks.digit,
            heights,
            "empty",
            lambda puzzle: puzzle["number"],
            filled_regions,
        )
    ],
    overlays=[
        Overlay(Place.EDGE, looks.wall, numbered_contours),
        Overlay(Place.EDGE, looks.answer_wall, found_borders, given=False),
    ],
    recipe=Recipe(0.5, others={"number": 0.03}, drafting=just_once(random_hills), planted=True),
)
