"""Hotaru Beam."""

from collections.abc import Iterator
from itertools import pairwise, product

from cspuz.checking.groups import groups
from cspuz.checking.lines import goes_straight, joined
from cspuz.checking.paths import follow
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, domains, looks, stock
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.lines.trails import Trails
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.firefly import FORMAT
from urlcodecs.geometry import DIRECTIONS


def model(m: Model, puzzle: Puzzle) -> None:
    grid, flies = puzzle.grid, puzzle["arrow"]
    exits = {cell: side.step(cell) for cell, (side, _) in flies.items() if side}
    moves = {
        cell: [
            other
            for other in others
            if exits.get(other) != cell and (cell not in flies or exits.get(cell) == other)
        ]
        for cell, others in grid.neighbors.items()
    }
    beams = Trails(m, grid, moves, flies, open_ends=False)
    m.define("line", beams.line)
    m.all_of(beams.left.at(exits))
    beams.count({cell: flies[cell][1] for cell in exits if flies[cell][1] != UNKNOWN}, turns=True)
    lit = {cell: cell in exits or beams.entered[cell] for cell in grid.cells}
    Network(m, lit).link_across(beams.line).connected()
    m.ensure(bool(exits))


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    flies, unlit = puzzle["arrow"], answer.marked("line")
    line = joined(unlit)
    for cell, others in line.items():
        if len(others) > 2 and cell not in flies:
            yield Violation("Beams branch or cross.", [cell])
    for cell, (side, turns) in flies.items():
        if not side:
            continue
        if side.step(cell) not in line.get(cell, ()):
            yield Violation("No beam leaves a firefly's dot.", [cell])
            continue
        beam = follow(line, cell, side.step(cell), flies)
        unlit.difference_update(pairwise(beam), pairwise(reversed(beam)))
        if beam[-1] not in flies:
            yield Violation("A beam does not end at a firefly.", beam)
        elif (dot := flies[beam[-1]][0]) and dot.step(beam[-1]) == beam[-2]:
            yield Violation("A beam arrives at a firefly's dot.", beam)
        elif turns not in (UNKNOWN, sum(not goes_straight(line, passed) for passed in beam[1:-1])):
            yield Violation("A number is not the count of its beam's turns.", beam)
    if unlit:
        yield Violation("A line is no firefly's beam.", sorted({cell for edge in unlit for cell in edge}))
    parts = groups(line, line)
    if len(parts) != 1:
        yield Violation("The beams do not form one network.", min(parts, key=len, default=()))


GENRE = Genre(
    FORMAT,
    name="Hotaru Beam",
    name_ja="ホタルビーム",
    rules=(
        "From each firefly's dot, draw a beam along the grid to a firefly, arriving on a side with no dot.",
        "Beams never branch, cross or touch between fireflies, and together they form one network.",
        "A number tells how many times the firefly's own beam turns.",
    ),
    rules_ja=(
        "各ホタルの黒点から格子に沿ってビームを引き、ホタルの黒点のない側につなぎます。",
        "ビームは途中で枝分かれも交差も接触もせず、全体でひとつながりになります。",
        "数字は、そのホタルから出るビームが曲がる回数です。",
    ),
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
    model=model,
    checker=checker,
)
