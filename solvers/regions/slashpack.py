"""Slash Pack. A region is known by the sides of cells that lie in it, and a clue by its cell's top side."""

from collections.abc import Iterator
from dataclasses import replace
from math import isqrt
from operator import eq
from random import Random

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, TRUE
from cspuz.expr import literal_expr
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
    View,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.slashpack import FORMAT
from urlcodecs.geometry import DOWN, UP, Cell, Edge, Grid
from urlcodecs.puzzle import Layer, Marks

_CUTS_A_CELL = 3
_MEETING = ("backslash", "slash", "slash", "backslash")
"""The diagonals of the four cells round a vertex that end at it."""


@puzzle_fact
def largest(puzzle: Puzzle) -> int:
    return max([clue for clue in puzzle["number"].values() if clue != UNKNOWN], default=0)


@puzzle_fact
def passages(puzzle: Puzzle) -> list[tuple[Edge, Edge, Cell, str]]:
    """Each two sides of a cell that meet at a corner, with that cell and the slant that parts them."""
    found = []
    for cell in puzzle.grid.cells:
        up, down, left, right = Grid.sides_of(cell)
        found += [(up, left, cell, "backslash"), (down, right, cell, "backslash")]
        found += [(up, right, cell, "slash"), (down, left, cell, "slash")]
    return found


def joined_sides(puzzle: Puzzle) -> dict[Edge, Edge]:
    """For each side, the one that stands for it: all sides of a group of clue cells are in one region."""
    joint, unseen = {side: side for side in puzzle.grid.sides}, set(puzzle["number"])
    while unseen:
        for cell in (group := [unseen.pop()]):
            joint.update(dict.fromkeys(Grid.sides_of(cell), UP.edge(group[0])))
            group += (more := unseen.intersection(puzzle.grid.neighbors[cell]))
            unseen -= more
    return joint


def share_numbers(m: Model, puzzle: Puzzle) -> dict[Edge, list[int]]:
    """The clues tell how many regions there are. Those with the commonest number each name one."""
    clues, formula, slants = puzzle["number"], m.formula, m.values("slant")
    count, rest = divmod(len(clues), largest(puzzle) or len(clues) + 1)
    alike = [[cell for cell in clues if clues[cell] == n] for n in sorted(set(clues.values()) - {UNKNOWN})]
    if rest or not count or len(homes := max(alike, key=len)) > count:
        m.ensure(False)
        return {}
    joint = joined_sides(puzzle)
    named = {joint[UP.edge(cell)]: [region] for region, cell in enumerate(homes)}
    if len(named) < len(homes):
        m.ensure(False)
        return {}
    spots = dict.fromkeys(joint.values(), range(count))
    region_of, network = ValueLayer.new(m, puzzle.grid, {**spots, **named}), Network(m, iter(spots))
    labels = {
        spot: [own.get(region, FALSE) for region in range(count)] for spot, own in region_of.options.items()
    }
    for a, b, cell, slant in passages(puzzle):
        if (a := joint[a]) != (b := joint[b]):
            shut = slants.options[cell].get(slant, FALSE)
            network.link(a, b, literal_expr(-shut))
            # Of two regions, either tells the other.
            for one, other in zip(labels[a][count == 2 :], labels[b][count == 2 :]):
                formula.clauses += ((shut, -one, other), (shut, one, -other))
    tops = {cell: joint[UP.edge(cell)] for cell in clues}
    roots = {top: [TRUE] for top in named}
    for region in range(count):
        held = {cell: labels[top][region] for cell, top in tops.items()}
        formula.exactly(list(held.values()), largest(puzzle))
        for cells in alike:
            (formula.exactly if len(cells) == count else formula.at_most)([held[cell] for cell in cells], 1)
        if region >= len(homes):
            formula.one_of(chosen := list(formula.news(len(tops))))
            for (cell, top), is_root in zip(tops.items(), chosen):
                formula.clauses.append((-is_root, held[cell]))
                roots.setdefault(top, []).append(is_root)
    network.reach({top: literal_expr(formula.any_of(options)) for top, options in roots.items()})
    no_diamonds(m, puzzle)
    return {side: labels[spot] for side, spot in joint.items()}


def no_diamonds(m: Model, puzzle: Puzzle) -> None:
    """Rules out in advance the commonest region without a clue: the halves of cells round one vertex."""
    options = m.values("slant").options
    for y, x in puzzle.grid.vertices:
        around = {(y - 1, x - 1): "slash", (y - 1, x): "backslash", (y, x - 1): "backslash", (y, x): "slash"}
        m.formula.clauses.append(
            [-options[cell].get(slant, FALSE) for cell, slant in around.items() if cell in options]
        )


def regions(puzzle: Puzzle, slants: Layer) -> list[list[Edge]]:
    joined: dict[Edge, list[Edge]] = {side: [] for side in puzzle.grid.sides}
    for a, b, cell, slant in passages(puzzle):
        if slants.get(cell) != slant:
            joined[a].append(b)
            joined[b].append(a)
    return groups(joined, joined)


SIDE_REGIONS: View[dict[Edge, list[int]], list[list[Edge]]] = View(
    "regions of sides", share_numbers, lambda puzzle, answer: regions(puzzle, answer["slant"])
)
"""In a model: for each side, whether it lies in each region. Its variables give every region a full set."""


def part_regions(m: Model, puzzle: Puzzle) -> None:
    """Either diagonal runs between the top and the bottom side of its cell."""
    slants, labels, clauses = m.values("slant"), m.view(SIDE_REGIONS), m.formula.clauses
    for cell in puzzle.grid.cells:
        bare, (top, bottom) = slants.literal_for(cell, "empty"), Grid.sides_of(cell)[:2]
        clauses += [(bare, -one, -other) for one, other in zip(labels.get(top, ()), labels.get(bottom, ()))]
    # That none ends loose follows, but would take a search to find.
    for square in puzzle.grid.junctions:
        p, q, r, s = map(slants.literal_for, square, _MEETING)
        clauses += ((-p, q, r, s), (p, -q, r, s), (p, q, -r, s), (p, q, r, -s))


def stray_diagonals(slants: Layer, found: list[list[Edge]]) -> list[Cell]:
    """The cells whose diagonal has one of these regions on both its sides."""
    region_of = {side: number for number, sides in enumerate(found) for side in sides}
    drawn = [cell for cell, slant in slants.items() if slant != "empty"]
    return [cell for cell in drawn if region_of[UP.edge(cell)] == region_of[DOWN.edge(cell)]]


def without_ring_cuts(puzzle: Puzzle, marks: Marks) -> Layer:
    """Diagonals across a ring-shaped region are forgiven, but none with a loose end or through a clue."""
    slants = marks["slant"]
    if any(sum(map(eq, map(slants.get, square), _MEETING)) == 1 for square in puzzle.grid.junctions):
        return slants
    cuts = set(stray_diagonals(slants, regions(puzzle, slants))).difference(puzzle["number"])
    return {**slants, **dict.fromkeys(cuts, "empty")}


def wrong_sets(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    clues = {UP.edge(cell): clue for cell, clue in puzzle["number"].items()}
    for sides in map(set, answer.view(SIDE_REGIONS)):
        held = [clues[side] for side in sides.intersection(clues)]
        known = [clue for clue in held if clue != UNKNOWN]
        if not 0 < len(held) == largest(puzzle) or len(set(known)) < len(known):
            cells = [cell for cell in puzzle.grid.cells if sides.intersection(Grid.sides_of(cell))]
            yield Violation("A region does not hold each number exactly once.", cells)


def _whole_cells(puzzle: Puzzle, slants: Layer) -> list[list[Cell]]:
    """Those of each region that have no diagonal."""
    whole = {UP.edge(cell): cell for cell in puzzle.grid.cells if slants.get(cell, "empty") == "empty"}
    return [[whole[side] for side in sides if side in whole] for sides in regions(puzzle, slants)]


def _random_cut(grid: Grid, slants: Layer, random: Random) -> Layer:
    """More diagonals, from the frame or an earlier one to the next that they meet. Empty if stuck."""
    stops = {(y, x) for y, x in grid.vertices if y in (0, grid.height) or x in (0, grid.width)}
    for (y, x), slant in slants.items():
        stops |= {(y, x), (y + 1, x + 1)} if slant == "backslash" else {(y + 1, x), (y, x + 1)}
    (y, x), cut = random.choice(sorted(stops)), dict[Cell, str]()
    while not cut or (y, x) not in stops:
        around = [(y - up, x - left) for up in (0, 1) for left in (0, 1)]
        if not (free := [cell for cell in around if cell in grid and cell not in slants and cell not in cut]):
            return {}
        top, left = cell = random.choice(free)
        cut[cell] = "backslash" if y - top == x - left else "slash"
        y, x = 2 * top + 1 - y, 2 * left + 1 - x
    return cut


def random_sets(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Cuts the board for as long as every region has room for a set."""
    size, slants = max(isqrt(wanted), 1), dict[Cell, str]()
    for _ in range(_CUTS_A_CELL * stock.area(blank)):
        more = {**slants, **_random_cut(blank.grid, slants, random)}
        if len(more) > len(slants) + 1 and min(map(len, _whole_cells(blank, more))) >= size:
            slants = more
    sets = [random.sample(cells, min(size, len(cells))) for cells in _whole_cells(blank, slants)]
    numbers = {cell: number for cells in sets for number, cell in enumerate(cells, 1)}
    return replace(blank, clues={"number": numbers}) if slants else None


def with_a_number_moved(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle | None:
    """To the spot or next to it, from elsewhere in the same region."""
    clues, target = puzzle["number"], random.choice([spot, *puzzle.grid.neighbors[spot]])
    region = next((cells for cells in _whole_cells(puzzle, answer["slant"]) if target in cells), ())
    if not (sources := sorted(clues.keys() & region)):
        return None
    source = random.choice(sources)
    return puzzle.with_clue("number", source, clues.get(target)).with_clue("number", target, clues[source])


FULL_SETS = Rule(
    "full-sets",
    "Every region holds each number exactly once, from 1 to the largest on the board.",
    "どのブロックにも、1から盤面で最大の数字までが、ちょうど1つずつ入ります。",
    constrain=lambda m, puzzle: m.view(SIDE_REGIONS),
    check=wrong_sets,
)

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
            "Every diagonal parts two different regions, so each of its ends meets another or the frame.",
            "どの対角線も、別々のブロックの境目になります。その端は、ほかの対角線か外枠につながります。",
            constrain=part_regions,
            check=lambda puzzle, answer: [
                [cell] for cell in stray_diagonals(answer["slant"], answer.view(SIDE_REGIONS))
            ],
            assumes=[FULL_SETS],
        ),
        FULL_SETS,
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
            without_ring_cuts,
            name_ja="斜線",
        )
    ],
    recipe=Recipe(0.36, drafting=Drafting(random_sets, with_a_number_moved, whole=True)),
)
