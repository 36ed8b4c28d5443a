"""Magnets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    Turn,
    Violation,
    domains,
    looks,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import random_dominoes
from cspuz.rules.counting import counting
from cspuz.rules.equal_values import equals_apart
from solvers.regions._stroked_figures import LEVEL, PLUS, stroked
from urlcodecs import Puzzle
from urlcodecs.formats.magnets import FORMAT
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer

OPPOSITE = {"plus": "minus", "minus": "plus"}
_NAMES_JA: dict[str | bool, str] = {"plus": "＋", "minus": "－"}


def slots_of(grid: Grid, pole: str) -> list[Cell]:
    """Where the rows, and then the columns, have their counts of this pole."""
    row, column = (-1, -1) if pole == "plus" else grid.size
    return [(y, column) for y in range(grid.height)] + [(row, x) for x in range(grid.width)]


@puzzle_fact
def line_at(puzzle: Puzzle) -> dict[Cell, Sequence[Cell]]:
    return {
        slot: line for pole in OPPOSITE for slot, line in zip(slots_of(puzzle.grid, pole), puzzle.grid.lines)
    }


@puzzle_fact
def plates(puzzle: Puzzle) -> list[list[Cell]]:
    """The rooms that can hold a magnet."""
    return [room for room in rooms(puzzle) if len(room) > 1]


def form_magnets(m: Model, puzzle: Puzzle) -> None:
    holds, formula = m.values("pole").literal_for, m.formula
    for room, (pole, opposite) in product(plates(puzzle), OPPOSITE.items()):
        formula.at_most([holds(cell, pole) for cell in room], 1)
        for cell in room:
            beside = [other for other in puzzle.grid.neighbors[cell] if room_at(puzzle).get(other) is room]
            formula.clauses.append((-holds(cell, pole), *[holds(other, opposite) for other in beside]))


def broken_magnets(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    poles = answer["pole"]
    for room in plates(puzzle):
        match [cell for cell in room if poles[cell] != "empty"]:
            case []:
                pass
            case [a, b] if poles[a] != poles[b] and b in puzzle.grid.neighbors[a]:
                pass
            case charged:
                yield Violation("The poles of a room are not one magnet.", charged)


def part_opposites(m: Model, puzzle: Puzzle) -> None:
    holds = m.values("pole").literal_for
    m.formula.clauses += [
        (-holds(a, pole), -holds(b, opposite))
        for a, b in puzzle["wall"]
        for pole, opposite in OPPOSITE.items()
    ]


def pole_count(pole: str, text: str, text_ja: str) -> Rule:
    return counting(
        f"{pole}-count",
        text,
        text_ja,
        layer=pole,
        require=lambda m, puzzle, slot, count, when: m.exactly(
            count, [m.values("pole").has(cell, pole) for cell in line_at(puzzle)[slot]], when=when
        ),
        measure=lambda puzzle, answer, slot: [*map(answer["pole"].get, line_at(puzzle)[slot])].count(pole),
        most=lambda puzzle, slot: len(line_at(puzzle)[slot]),
        fault=f"A number is not the count of {pole} poles in its line.",
        cells=lambda puzzle, answer, slot: line_at(puzzle)[slot],
    )


def counts_of(pole: str) -> ClueLayer:
    def relaid(turn: Turn, puzzle: Puzzle) -> Layer:
        grid, move = puzzle.grid, turn.on(puzzle.grid)
        turned = Grid.of(*(grid.size[::-1] if turn.transpose else grid.size))
        own = set(slots_of(turned, pole))
        clues = {}
        for slot, count in puzzle[pole].items():
            end = Place.OUTSIDE.moved(slot, move)
            other_end = turned.outside[end].step(end, 1 + len(line_at(puzzle)[slot]))
            clues[end if end in own else other_end] = count
        return clues

    return ClueLayer(
        pole,
        Place.OUTSIDE,
        looks.number,
        lambda puzzle, slot: range((len(line_at(puzzle).get(slot, ())) + 3) // 2),
        removable,
        lambda puzzle: slots_of(puzzle.grid, pole),
        legal=domains.numbers(0, 255),
        relaid=relaid,
        name_ja=f"{_NAMES_JA[pole]}の数",
    )


def counts_of_random_magnets(blank: Puzzle, random: Random) -> Puzzle:
    grid, partner = blank.grid, random_dominoes(blank.grid, random)
    poles: dict[Cell, str] = {}
    for cell in random.sample(sorted(partner), len(partner)):
        magnet = dict(zip((cell, partner[cell]), OPPOSITE))
        if cell not in poles and all(
            pole not in map(poles.get, grid.neighbors[end]) for end, pole in magnet.items()
        ):
            poles |= magnet if random.random() < 0.85 else dict.fromkeys(magnet, "empty")
    counts = {
        pole: {slot: [*map(poles.get, line_at(blank)[slot])].count(pole) for slot in slots_of(grid, pole)}
        for pole in OPPOSITE
    }
    walls = {(a, b): True for a, b in grid.edges if partner.get(a) != b}
    return replace(
        blank, clues={**counts, "wall": walls, "hole": dict.fromkeys(grid.index.keys() - partner, True)}
    )


_GLYPHS = {"plus": PLUS, "minus": stroked("minus", "-", LEVEL)}


def sign(pole: str) -> Glyph:
    return _GLYPHS[pole]


MAGNETS = Rule(
    "magnets",
    "A room stays empty or holds one magnet: a + and a - side by side. A lone cell may hold either pole.",
    "部屋は空のままにするか、＋と－が隣り合った磁石を1つ入れます。1マスの部屋には片方の極だけを入れられます。",
    constrain=form_magnets,
    check=broken_magnets,
)

GENRE = Genre(
    FORMAT,
    name="Magnets",
    name_ja="マグネット",
    rules=[
        MAGNETS,
        equals_apart(
            "pole",
            "empty",
            "Equal poles do not share a side.",
            "同じ極どうしは辺で接しません。",
            fault="Equal poles share a side.",
        ).unless("a"),
        Rule(
            "opposites-apart",
            "Opposite poles do not meet across a wall, but equal ones may.",
            "違う極どうしは境界線をはさんで隣り合いません。同じ極どうしは隣り合えます。",
            constrain=part_opposites,
            check=lambda puzzle, answer: [
                wall for wall in puzzle["wall"] if {*map(answer["pole"].get, wall)} == {*OPPOSITE}
            ],
        ).when("a"),
        pole_count(
            "plus",
            "A number above or to the left counts the + poles in its row or column.",
            "上と左の数字は、その行や列にある＋の数です。",
        ),
        pole_count(
            "minus",
            "A number below or to the right counts the - poles in its row or column.",
            "下と右の数字は、その行や列にある－の数です。",
        ),
    ],
    example="https://puzz.link/p?magnets/6/4/211g2g2g012h2h2h2ffeeofuc00000i00",
    clues=[
        counts_of("plus"),
        counts_of("minus"),
        stock.ROOM_WALLS,
        stock.HOLES,
        ClueLayer("pole", Place.CELL, sign, tuple(OPPOSITE), removable, name_ja="極", values_ja=_NAMES_JA),
    ],
    answer=[
        AnswerLayer(
            "pole",
            Place.CELL,
            sign,
            ("empty", *OPPOSITE),
            "empty",
            lambda puzzle: {**dict.fromkeys(puzzle["hole"], "empty"), **puzzle["pole"]},
            name_ja="極",
            values_ja=_NAMES_JA,
        )
    ],
    overlays=[Overlay(Place.CELL, sign, lambda puzzle, _: {(-1, -1): "plus", puzzle.grid.size: "minus"})],
    departures=[
        Departure(
            "Where equal poles may meet, puzz.link trusts its editor to give a magnet two different ones.",
            we_reject=[MAGNETS.name],
            where=lambda puzzle, _: "a" in puzzle.flags,
        ),
        Departure(
            "On a board of one row or column, puzz.link holds each single cell to that line's numbers.",
            we_accept=["exPlusNe", "exMinusNe"],
            where=lambda puzzle, _: min(puzzle.grid.size) == 1,
        ),
    ],
    recipe=Recipe(0.01, layout=counts_of_random_magnets),
)
