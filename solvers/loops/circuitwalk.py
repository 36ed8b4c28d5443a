"""Circuit Walk."""

from collections.abc import Iterator
from dataclasses import replace
from math import isqrt
from random import Random

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, looks, stock
from cspuz.rules.loops import LOOP
from solvers.loops._drafts import random_rectangles
from solvers.loops._networks import NETWORK_LINES, network_rules
from solvers.loops._walks import step_by_step
from urlcodecs import Puzzle
from urlcodecs.formats.circuitwalk import FORMAT
from urlcodecs.geometry import Cell, Grid


def cross_in_grey(m: Model, puzzle: Puzzle) -> None:
    network = m.view(LOOP)
    for cell in puzzle["tint"]:
        m.all_of(network.line.at(Grid.sides_of(cell)), when=network.visited[cell])


def missing_crossings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, others in answer.view(LOOP).items():
        if cell in puzzle["tint"] and len(others) != 4:
            yield Violation("The lines in a grey cell do not cross.", [cell])


def cross_other_loops(m: Model, puzzle: Puzzle) -> None:
    """Gives each loop a colour, in binary, which differs from that of any loop that it crosses.

    Loops that need n colours make n(n-1)/2 pairs that cross, and each pair does so at least twice.
    """
    formula, network = m.formula, m.view(LOOP)
    crossings = sorted(set(puzzle["tint"]).difference(puzzle.grid.rim))
    if not crossings:
        return
    colours = (1 + isqrt(1 + 4 * len(crossings))) // 2
    bits = (colours - 1).bit_length()
    level = {cell: formula.news(bits) for cell in puzzle.board.cells}
    upright = level | {cell: formula.news(bits) for cell in crossings}
    for (a, b), link in network.line.literals.items():
        colour = level if a[0] == b[0] else upright
        for one, other in zip(colour[a], colour[b]):
            formula.clauses += ((-link, -one, other), (-link, one, -other))
    for cell in crossings:
        differences = map(formula.differ, level[cell], upright[cell])
        formula.clauses.append((-network.visited.literals[cell], *differences))


def self_crossings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    crossings = {cell for cell, others in answer.view(LOOP).items() if len(others) == 4}

    def strand(cell: Cell, other: Cell) -> tuple[Cell, bool]:
        return cell, cell in crossings and cell[0] == other[0]

    strands = joined((strand(a, b), strand(b, a)) for a, b in answer.marked("line"))
    for loop in map(set, groups(strands, strands)):
        if own := [cell for cell, is_level in loop if is_level and (cell, False) in loop]:
            yield Violation("A loop crosses itself.", own)


def crossings_of_rectangles(blank: Puzzle, random: Random) -> Puzzle:
    """Grey cells where the rectangles of a random network cross, and in some cells that it leaves out."""
    upright, level, tint = set[Cell](), set[Cell](), set[Cell]()
    for sides, ends in random_rectangles(blank.grid, random, 5):
        crossings = (sides & level) | (ends & upright)
        if upright.isdisjoint(sides) and level.isdisjoint(ends) and (crossings or not upright):
            upright, level, tint = upright | sides, level | ends, tint | crossings
    tint.update(cell for cell in sorted(blank.board.index.keys() - upright - level) if random.random() < 0.3)
    return replace(blank, clues={"tint": dict.fromkeys(sorted(tint), True)})


CROSS_IN_GREY = Rule(
    "cross-in-grey",
    "A grey cell either stays empty, or two lines cross in it, going straight.",
    "灰色のマスは、線が通らないか、2本の線がまっすぐ交差するかのどちらかです。",
    constrain=cross_in_grey,
    check=missing_crossings,
)
NO_SELF_CROSSING = Rule(
    "no-self-crossing",
    "The network thus consists of loops. No loop crosses itself.",
    "線はいくつかの輪になります。どの輪も自分自身とは交差しません。",
    constrain=cross_other_loops,
    check=self_crossings,
    assumes=[CROSS_IN_GREY],
)
RULES = network_rules("a grey cell", "灰色のマス", CROSS_IN_GREY, NO_SELF_CROSSING)
_STEPS = step_by_step(next(rule for rule in RULES if rule.count))

GENRE = Genre(
    FORMAT,
    name="Circuit Walk",
    name_ja="Circuit Walk",
    rules=RULES,
    views=[NETWORK_LINES],
    shortcuts=[replace(_STEPS, assumes=[*_STEPS.assumes, CROSS_IN_GREY])],
    example="https://pzprxs.vercel.app/p?circuitwalk/5/5/00420j7i7m7i7j",
    clues=stock.terrain_clues(looks.grey),
    answer=[stock.links()],
    recipe=Recipe(0.3, range(1, 8), layer="number", layout=crossings_of_rectangles, planted=True),
)
