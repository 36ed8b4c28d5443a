"""Hotaru Beam."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from typing import TYPE_CHECKING

from cspuz.checking.groups import groups
from cspuz.checking.lines import goes_straight, joined
from cspuz.checking.paths import follow
from cspuz.clauses import TRUE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.rules.arrow_clues import arrow_number, next_cells
from cspuz.rules.counting import counting
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.trails import Trails
from solvers.lines._beam_following import follow_beams
from solvers.lines._confluence import Confluence
from solvers.lines._drawn_lines import LINES
from urlcodecs import UNKNOWN, Direction, Puzzle
from urlcodecs.formats.firefly import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell
from urlcodecs.puzzle import Marks

if TYPE_CHECKING:
    from random import Random


def build_beams(m: Model, puzzle: Puzzle) -> Trails:
    """A beam leaves each dot, no step leads into one, and a beam can only end at a firefly."""
    flies, beside_dot = puzzle["arrow"], next_cells(puzzle)
    moves = {cell: list(others) for cell, others in puzzle.board.neighbors.items()}
    for fly in flies:
        moves[fly] = [to for to in moves[fly] if to == beside_dot.get(fly)]
    for fly, cell in beside_dot.items():
        if fly in moves.get(cell, ()):
            moves[cell].remove(fly)
    turns = {fly: arrow_number(flies[fly]) for fly in beside_dot}
    forced = follow_beams(puzzle.grid, moves, flies, turns) if m.presolves(TURNS) else ()
    beams = Trails(m, puzzle.grid, moves, flies, open_ends=False, forced=forced)
    m.define("line", beams.line)
    m.all_of(beams.left.at(beside_dot))
    return beams


def read_beams(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    line, flies = answer.view(LINES), puzzle["arrow"]
    return {
        fly: follow(line, fly, to, flies) for fly, to in next_cells(puzzle).items() if to in line.get(fly, ())
    }


BEAMS = View("beams", build_beams, read_beams)


def lit_cells(m: Model, puzzle: Puzzle) -> BoolLayer:
    lit = m.view(BEAMS).entered.literals | dict.fromkeys(next_cells(puzzle), TRUE)
    return BoolLayer(m, puzzle.board, lit)


def shine_from_dots(m: Model, puzzle: Puzzle) -> None:
    Network(m, lit_cells(m, puzzle)).link_across(m.view(BEAMS).line).reach(iter(next_cells(puzzle)))


def beam_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    beams, unlit = answer.view(BEAMS), answer.marked("line")
    for cell, others in answer.view(LINES).items():
        if len(others) > 2 and cell not in puzzle["arrow"]:
            yield Violation("Beams branch or cross.", [cell])
    for cell in next_cells(puzzle):
        if cell in beams:
            unlit.difference_update(pairwise(beams[cell]), pairwise(reversed(beams[cell])))
        else:
            yield Violation("No beam leaves a firefly's dot.", [cell])
    if unlit:
        yield Violation("A line is no firefly's beam.", sorted({cell for edge in unlit for cell in edge}))


def end_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for beam in answer.view(BEAMS).values():
        if beam[-1] not in puzzle["arrow"]:
            yield Violation("A beam does not end at a firefly.", beam)
        elif next_cells(puzzle).get(beam[-1]) == beam[-2]:
            yield Violation("A beam arrives at a firefly's dot.", beam)


def one_network(m: Model, puzzle: Puzzle) -> None:
    m.formula.wholes.append(Confluence(m.view(BEAMS), lit_cells(m, puzzle)))
    m.ensure(bool(next_cells(puzzle)))


def network_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    parts = groups(answer.view(LINES), answer.view(LINES))
    if len(parts) != 1:
        yield Violation("The beams do not form one network.", min(parts, key=len, default=()))


def turns_of(puzzle: Puzzle, answer: Answer, fly: Cell) -> int | None:
    line, beam = answer.view(LINES), answer.view(BEAMS).get(fly)
    if not beam or beam[-1] not in puzzle["arrow"]:
        return None
    return sum(not goes_straight(line, cell) for cell in beam[1:-1])


def count_all_turns(m: Model, puzzle: Puzzle) -> None:
    totals = {
        cell: turns for cell, clue in puzzle["arrow"].items() if (turns := arrow_number(clue)) is not None
    }
    m.view(BEAMS).count(totals, turns=True)


DRAW_BEAMS = Rule(
    "beams",
    "From each firefly's dot, draw a beam along the grid. Beams never branch, cross or touch between "
    "fireflies.",
    "各ホタルの黒点から格子に沿ってビームを引きます。ビームは途中で枝分かれも交差も接触もしません。",
    constrain=shine_from_dots,
    check=beam_faults,
    essential=True,
)
BEAM_ENDS = Rule(
    "beam-ends",
    "A beam ends at a firefly, on a side with no dot.",
    "ビームは、ホタルの黒点のない側につながります。",
    constrain=lambda m, puzzle: m.view(BEAMS),
    check=end_faults,
    essential=True,
)
CONNECTED = Rule(
    "all-connected",
    "Together the beams form one network.",
    "ビームは全体でひとつながりになります。",
    constrain=one_network,
    check=network_faults,
)
TURNS = counting(
    "turn-counts",
    "A number tells how many times the firefly's own beam turns.",
    "数字は、そのホタルから出るビームが曲がる回数です。",
    layer="arrow",
    number=arrow_number,
    require=lambda m, puzzle, fly, turns, when: m.view(BEAMS).count_one(fly, turns, when, turns=True),
    measure=turns_of,
    most=lambda puzzle, fly: len(puzzle.board.cells) - len(puzzle["arrow"]),
    fault="A number is not the count of its beam's turns.",
    cells=lambda puzzle, answer, fly: answer.view(BEAMS)[fly],
)


def random_beams(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Each beam wanders backwards from a firefly that is there, and a new one sits where it stops."""
    grid, first = blank.grid, random.choice(blank.grid.cells)
    flies: dict[Cell, tuple[Direction | None, int | str]] = {first: (None, UNKNOWN)}
    taken = {first}
    for _ in range(200 * wanted):
        beam, ways = [random.choice(list(flies))], list[Direction]()
        for _ in range(random.randint(2, 8)):
            options = [way for way in (*DIRECTIONS, *ways[-1:] * 2) if way.step(beam[-1]) in grid]
            if not (options := [way for way in options if way.step(beam[-1]) not in (*taken, *beam)]):
                break
            ways.append(random.choice(options))
            beam.append(ways[-1].step(beam[-1]))
        turns = sum(one != other for one, other in pairwise(ways))
        if len(ways) > 1 and flies[first][0]:
            flies[beam[-1]] = ways[-1].opposite, turns
            taken.update(beam)
        elif len(ways) > 2 and beam[-1] in grid.neighbors[first]:
            # The first firefly's beam comes back to it.
            closing = next(way for way in DIRECTIONS if way.step(beam[-1]) == first)
            flies[first] = closing.opposite, turns + (closing != ways[-1])
            taken.update(beam)
    return replace(blank, clues={"arrow": flies}) if 2 * len(flies) >= wanted else None


def with_a_beam_parted(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """A new firefly sits on a beam near the spot, and sends the rest of it."""
    flies, line = puzzle["arrow"], joined({edge for edge, is_drawn in answer["line"].items() if is_drawn})
    beams = [follow(line, fly, to, flies) for fly, to in next_cells(puzzle).items()]
    near = [spot] if spot in line and spot not in flies else puzzle.grid.around[spot]
    if not (places := [(beam, beam.index(cell)) for beam in beams for cell in near if cell in beam[1:-1]]):
        return None
    beam, cut = random.choice(places)
    for part in (beam[: cut + 1], beam[cut:]):
        side = next(way for way in DIRECTIONS if way.step(part[0]) == part[1])
        turns = sum(not goes_straight(line, cell) for cell in part[1:-1])
        puzzle = puzzle.with_clue("arrow", part[0], (side, turns))
    return puzzle


GENRE = Genre(
    FORMAT,
    name="Hotaru Beam",
    name_ja="ホタルビーム",
    rules=[DRAW_BEAMS, BEAM_ENDS, CONNECTED, TURNS],
    shortcuts=[
        Shortcut(count_all_turns, replaces=[TURNS], assumes=[DRAW_BEAMS, BEAM_ENDS]),
        # One network leaves no room for a line that comes from no firefly.
        Shortcut(one_network, replaces=[DRAW_BEAMS, CONNECTED]),
    ],
    example="https://puzz.link/p?firefly/5/5/e12b23h23e13a",
    clues=[
        ClueLayer(
            "arrow",
            Place.CELL,
            looks.dotted_ring,
            lambda puzzle, _: list(product(DIRECTIONS, [UNKNOWN, *range(stock.longer_side(puzzle) + 1)])),
            loosen=lambda clue: (clue[0], UNKNOWN),
            legal=domains.arrows(),
        )
    ],
    answer=[stock.links()],
    departures=[
        Departure(
            "puzz.link passes lines that are no beams where no firefly has a dot.",
            we_reject=["beams"],
            where=lambda puzzle, _: not next_cells(puzzle),
        ),
    ],
    recipe=Recipe(
        0.19,
        drafting=Drafting(random_beams, with_a_beam_parted, whole=True),
        shares={0: 8, 1: 18, 2: 14, 3: 8, 4: 5, 5: 2, 6: 1, UNKNOWN: 43},
    ),
)
