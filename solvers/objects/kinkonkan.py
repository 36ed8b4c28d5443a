"""Kin-Kon-Kan. A lamp is a letter, counted from 1, and a number."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cspuz.clauses import FALSE, TRUE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import afresh, ragged_rooms
from cspuz.rules.counting import counting
from cspuz.rules.objects import objects, one_per_room
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.formats.kinkonkan import FORMAT
from urlcodecs.geometry import Cell, Edge, Grid
from urlcodecs.puzzle import Layer

MIRRORS = objects("mirror", empty="empty")
# The sides that light passes between, as places in `Grid.sides_of`.
PASSAGES = {"empty": ((0, 1), (2, 3)), "slash": ((0, 2), (1, 3)), "backslash": ((0, 3), (1, 2))}


class Beam(NamedTuple):
    end: Cell
    bounces: list[Cell]


def traced(grid: Grid, mirrors: Layer, slot: Cell) -> Beam:
    (y, x), dy, dx, bounces = slot, grid.outside[slot].dy, grid.outside[slot].dx, []
    while (cell := (y := y + dy, x := x + dx)) in grid:
        if (mirror := mirrors.get(cell, "empty")) != "empty":
            dy, dx = (-dx, -dy) if mirror == "slash" else (dx, dy)
            bounces.append(cell)
    return Beam(cell, bounces)


class Beams:
    """For each lamp, the sides that its light crosses."""

    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        self.model, self.grid, lamps = m, puzzle.grid, puzzle["lamp"]
        self.door = {slot: way.edge(slot) for slot, way in self.grid.outside.items()}
        mirror = m.values("mirror")
        self.passages = [
            (sides[a], sides[b], cell, value)
            for cell in self.grid.cells
            for sides in [Grid.sides_of(cell)]
            for value, pairs in PASSAGES.items()
            for a, b in pairs
        ]
        self.crossed: dict[Cell, dict[Edge, int]] = {}
        shared: list[dict[Edge, int]] = []
        for slot, (letter, _) in lamps.items():
            if slot not in self.crossed:
                alike = [other for other in lamps if lamps[other][0] == letter]
                # The only two lamps of a letter share one beam, whose ends are known.
                paired = len(alike) == 2 and m.holds(LETTERS)
                ends = alike if paired else [slot]
                self.crossed.update(dict.fromkeys(ends, self._beam(ends)))
                shared += [self.crossed[slot]] if paired else []
        beams = list({id(beam): beam for beam in self.crossed.values()}.values())
        lit = {side: m.formula.any_of([beam[side] for beam in beams]) for side in self.grid.sides}
        if shared:
            # Light can be traced backwards, so two beams never merge.
            for side in self.grid.sides:
                m.formula.at_most([beam[side] for beam in shared], 1)
        self.lit = BoolLayer(m, self.grid, lit)
        network = Network(m, self.lit)
        for a, b, cell, value in self.passages:
            network.link(a, b, mirror.has(cell, value))
        network.reach(self.door.values())

    def _beam(self, ends: list[Cell]) -> dict[Edge, int]:
        formula, holds = self.model.formula, self.model.values("mirror").literal_for
        crossed = dict(zip(self.grid.sides, formula.news(len(self.grid.sides))))
        if len(ends) == 2:
            crossed.update(dict.fromkeys(self.door.values(), FALSE))
        crossed.update({self.door[slot]: TRUE for slot in ends})
        formula.exactly([crossed[side] for side in self.door.values()], 2)
        for a, b, cell, value in self.passages:
            unless = -holds(cell, value)
            formula.clauses += ((unless, -crossed[a], crossed[b]), (unless, crossed[a], -crossed[b]))
        for cell in self.grid.cells:
            around = [crossed[side] for side in Grid.sides_of(cell)]
            formula.clauses += [(-around[i], *around[:i], *around[i + 1 :]) for i in range(4)]
        return crossed


BEAMS: View[Beams, dict[Cell, Beam]] = View(
    "beams",
    Beams,
    lambda puzzle, answer: {slot: traced(puzzle.grid, answer["mirror"], slot) for slot in puzzle["lamp"]},
)


def end_at_own_letters(m: Model, puzzle: Puzzle) -> None:
    beams, letters = m.view(BEAMS), {slot: letter for slot, (letter, _) in puzzle["lamp"].items()}
    m.ensure(all(count % 2 == 0 for count in Counter(letters.values()).values()))
    for slot, crossed in beams.crossed.items():
        m.formula.clauses += [
            (-crossed[side],) for other, side in beams.door.items() if letters.get(other) != letters[slot]
        ]


def stray_beams(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    lamps = puzzle["lamp"]
    for slot, beam in answer.view(BEAMS).items():
        if beam.end not in lamps or lamps[beam.end][0] != lamps[slot][0]:
            yield Violation("A beam does not end at its own letter.", [slot, *beam.bounces])


def require_bounces(m: Model, puzzle: Puzzle, slot: Cell, count: int, when: BoolExprLike) -> None:
    """Each reflection crosses either the left or the right side of its cell."""
    crossed, mirrors = m.view(BEAMS).crossed[slot], m.view(MIRRORS).literals
    bounces = [
        m.formula.all_of([mirror, crossed[side]])
        for cell, mirror in mirrors.items()
        for side in Grid.sides_of(cell)[2:]
    ]
    m.formula.exactly(bounces, count, m.unless(when))


def light_every_mirror(m: Model, puzzle: Puzzle) -> None:
    for cell in puzzle.grid.cells:
        m.any_of(m.view(BEAMS).lit.at(Grid.sides_of(cell)[2:]), when=m.view(MIRRORS)[cell])


def dark_mirrors(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if dark := answer.view(MIRRORS).difference(*[beam.bounces for beam in answer.view(BEAMS).values()]):
        yield Violation("No beam hits a mirror.", sorted(dark))


def random_hall(blank: Puzzle, random: Random) -> Puzzle | None:
    """Random rooms and mirrors, with a pair of lamps for each beam that is needed to light them."""
    puzzle = ragged_rooms(3.5)(blank, random)
    mirrors = {random.choice(room): random.choice(("slash", "backslash")) for room in rooms(puzzle)}
    beams = {slot: traced(puzzle.grid, mirrors, slot) for slot in puzzle.grid.outside}
    dark, lamps = set(mirrors), dict[Cell, tuple[int, int]]()
    for slot in sorted(beams, key=lambda slot: -len(beams[slot].bounces)):
        if slot not in lamps and (dark.intersection(beams[slot].bounces) or random.random() < 0.3):
            lamps[slot] = lamps[beams[slot].end] = len(lamps) // 2 + 1, len(beams[slot].bounces)
            dark.difference_update(beams[slot].bounces)
    return None if dark else replace(puzzle, clues={**puzzle.clues, "lamp": lamps})


def lamp_look(lamp: tuple[int, int]) -> Glyph:
    letter = looks.letter(lamp[0]).text[0]
    return Glyph(text=(f"{letter}{'' if letter.isalpha() else ':'}{lamp[1]}",))


LETTERS = Rule(
    "letters-paired",
    "A beam from a letter runs straight in, turns at each mirror, and must come out at the same letter.",
    "文字から盤面に入った光は直進し、鏡で直角に反射して、同じ文字の位置に出ます。",
    constrain=end_at_own_letters,
    check=stray_beams,
)

GENRE = Genre(
    FORMAT,
    name="Kin-Kon-Kan",
    name_ja="キンコンカン",
    rules=[
        one_per_room(MIRRORS, "mirror", "鏡").worded(
            "Put a two-sided mirror along a diagonal of exactly one cell in every room.",
            "どの部屋でも、ちょうど1マスの対角線に両面の鏡を置きます。",
        ),
        LETTERS,
        counting(
            "reflections",
            "A letter's number tells how many times its beam is reflected.",
            "文字に付いた数字は、その光が反射する回数です。",
            layer="lamp",
            number=lambda lamp: lamp[1],
            require=require_bounces,
            measure=lambda puzzle, answer, slot: len(answer.view(BEAMS)[slot].bounces),
            most=lambda puzzle, slot: 2 * stock.area(puzzle),
            fault="A number is not the count of its beam's reflections.",
        ),
        Rule(
            "mirrors-lit",
            "Every mirror reflects at least one of these beams.",
            "どの鏡にも、いずれかの光が当たります。",
            constrain=light_every_mirror,
            check=dark_mirrors,
        ),
    ],
    example="https://puzz.link/p?kinkonkan/4/4/jb86s0BaACaDeDBaCA13111113",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "lamp",
            Place.OUTSIDE,
            lamp_look,
            [(letter, count) for letter in (1, 2, 3) for count in (1, 2, 0, 3)],
            legal=domains.tuples(domains.numbers(1, 104), domains.numbers()),
            name_ja="文字と数字",
        ),
    ],
    answer=[AnswerLayer("mirror", Place.CELL, looks.slant, tuple(PASSAGES), "empty", name_ja="鏡")],
    recipe=Recipe(
        0.3,
        drafting=afresh(random_hall),
    ),
)
