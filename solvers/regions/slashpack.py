"""Slash Pack. A region is known by the sides of cells that lie in it, and a clue by its cell's top side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isqrt
from random import Random

from cspuz.checking.groups import groups
from cspuz.constraints import fold_or
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import Bools, ValueLayer
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.slashpack import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell, Edge, Grid
from urlcodecs.puzzle import Marks


@puzzle_fact
def largest(puzzle: Puzzle) -> int:
    return max([clue for clue in puzzle["number"].values() if clue != UNKNOWN], default=0)


@puzzle_fact
def passages(puzzle: Puzzle) -> list[tuple[Edge, Edge, Cell, str]]:
    """Each two sides of a cell that meet at a corner, with that cell and the slant that parts them."""
    corners = (UP, LEFT, "backslash"), (DOWN, RIGHT, "backslash"), (UP, RIGHT, "slash"), (DOWN, LEFT, "slash")
    return [
        (a.edge(cell), b.edge(cell), cell, slant) for cell in puzzle.grid.cells for a, b, slant in corners
    ]


def no_loose_ends(m: Model, puzzle: Puzzle) -> None:
    slants = m.values("slant")
    for square in puzzle.grid.junctions:
        p, q, r, s = map(slants.literal_for, square, ("backslash", "slash", "slash", "backslash"))
        m.formula.clauses += ((-p, q, r, s), (p, -q, r, s), (p, q, -r, s), (p, q, r, -s))


def loose_ends(puzzle: Puzzle, answer: Answer) -> Iterator[Sequence[Cell]]:
    slant = answer["slant"]
    for a, b, c, d in puzzle.grid.junctions:
        if [slant[a], slant[d]].count("backslash") + [slant[b], slant[c]].count("slash") == 1:
            yield a, b, c, d


def share_numbers(m: Model, puzzle: Puzzle) -> None:
    """The clues tell how many regions there are. Those with the commonest number each name one."""
    clues, formula, slants = puzzle["number"], m.formula, m.values("slant")
    count, rest = divmod(len(clues), largest(puzzle) or len(clues) + 1)
    alike = [[cell for cell in clues if clues[cell] == n] for n in sorted(set(clues.values()) - {UNKNOWN})]
    if rest or not count or len(homes := max(alike, key=len)) > count:
        m.ensure(False)
        return
    candidates: dict[Edge, Sequence[int]] = dict.fromkeys(puzzle.grid.sides, range(count))
    candidates.update({UP.edge(cell): [region] for region, cell in enumerate(homes)})
    region_of, network = ValueLayer.new(m, puzzle.grid, candidates), Network(m, iter(puzzle.grid.sides))
    for a, b, cell, slant in passages(puzzle):
        network.link(a, b, ~slants.has(cell, slant))
        for region in range(count):
            one, other, shut = (
                region_of.literal_for(a, region),
                region_of.literal_for(b, region),
                slants.literal_for(cell, slant),
            )
            formula.clauses += ((shut, -one, other), (shut, one, -other))
    roots: dict[Edge, list[BoolExprLike]] = {UP.edge(cell): [cell in homes] for cell in clues}
    for region in range(count):
        held = region_of.where(region)
        m.exactly(largest(puzzle), held.at(roots))
        for cells in alike:
            (m.exactly if len(cells) == count else m.at_most)(1, held.at(map(UP.edge, cells)))
        if region >= len(homes):
            chosen = Bools.new(m, len(roots))
            m.exactly(1, chosen)
            for side, is_root in zip(roots, chosen):
                m.all_of(held[side], when=is_root)
                roots[side].append(is_root)
    network.reach({side: fold_or(options) for side, options in roots.items()})


def wrong_sets(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    joined: dict[Edge, list[Edge]] = {side: [] for side in puzzle.grid.sides}
    for a, b, cell, slant in passages(puzzle):
        if answer["slant"][cell] != slant:
            joined[a].append(b)
            joined[b].append(a)
    for sides in map(set, groups(joined, joined)):
        held = [clue for cell, clue in puzzle["number"].items() if UP.edge(cell) in sides]
        known = [clue for clue in held if clue != UNKNOWN]
        if not 0 < len(held) == largest(puzzle) or len(set(known)) < len(known):
            cells = [cell for cell in puzzle.grid.cells if sides.intersection(Grid.sides_of(cell))]
            yield Violation("A region does not hold each number exactly once.", cells)


def random_sets(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Mere chance, which often enough has an answer."""
    sets = max(2, isqrt(wanted))
    cells = random.sample(blank.grid.cells, min(wanted // sets * sets, len(blank.grid.cells)))
    return replace(blank, clues={"number": {cell: at // sets + 1 for at, cell in enumerate(cells)}})


def with_a_number_moved(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    clues = puzzle["number"]
    source = random.choice(sorted(clues))
    return puzzle.with_clue("number", source, clues.get(spot)).with_clue("number", spot, clues[source])


GENRE = Genre(
    FORMAT,
    name="Slash Pack",
    name_ja="Slash Pack",
    rules=[
        MARKS.worded(
            "Draw a diagonal in some of the cells without a clue, to cut the board into regions.",
            "ヒントのないいくつかのマスに対角線を1本引いて、盤面をブロックに切り分けます。",
        ),
        Rule(
            "no-loose-ends",
            "Each end of a diagonal meets another diagonal or the frame.",
            "対角線の端は、ほかの対角線か外枠につながります。",
            constrain=no_loose_ends,
            check=loose_ends,
        ),
        Rule(
            "full-sets",
            "Every region holds each number exactly once, from 1 to the largest on the board.",
            "どのブロックにも、1から盤面で最大の数字までが、ちょうど1つずつ入ります。",
            constrain=share_numbers,
            check=wrong_sets,
        ),
    ],
    example="https://puzz.link/p?slashpack/4/4/h1j1h2g2i",
    clues=[stock.number_clues(1, stock.area, None, legal=domains.numbers(1, unknown=True))],
    answer=[
        AnswerLayer(
            "slant",
            Place.CELL,
            looks.slant,
            ("empty", "slash", "backslash"),
            "empty",
            stock.on_clues("empty", "number"),
            name_ja="斜線",
        )
    ],
    recipe=Recipe(0.27, drafting=Drafting(random_sets, with_a_number_moved)),
)
