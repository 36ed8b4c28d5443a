"""Army Ants."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from operator import neg
from random import Random

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE, Assignment, Formula, Lattice, Whole, indices
from cspuz.genre import (
    MARKS,
    Answer,
    Departure,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    removable,
    stock,
)
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import ValueLayer
from solvers.lines._moving import DESTINATIONS, RESTING
from solvers.lines._random_paths import paths_apart
from solvers.lines._wandering import carried, moves
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.armyants import FORMAT
from urlcodecs.geometry import Cell, edge_between
from urlcodecs.puzzle import Marks


def form_columns(m: Model, puzzle: Puzzle) -> None:
    """Each ant but a 1 follows one neighbour, and leads one at most. A group has just one 1."""
    grid, formula, ants, resting = puzzle.grid, m.formula, puzzle["number"], m.view(RESTING).literals
    known = [clue for clue in ants.values() if clue != UNKNOWN]
    ranks = range(1, min(len(set(known)) + len(ants) - len(known), len(ants)) + 1)
    choices = {cell: ranks if clue == UNKNOWN else [clue] for cell, clue in ants.items()}
    loads = carried(m, puzzle, ValueLayer.new(m, grid, choices).options)
    at = {
        cell: {n: formula.all_of((own, resting[cell])) for n, own in loads[cell].items()}
        for cell in grid.cells
    }
    for cell, numbers in at.items():
        formula.clauses.append((-resting[cell], *numbers.values()))
        around = defaultdict(list)
        for other in grid.neighbors[cell]:
            for number, own in at[other].items():
                around[number].append(-own)
        for number, own in numbers.items():
            leaders, followers = around[number - 1], around[number + 1]
            formula.clauses += [
                (-own, a, b) for mates in (leaders, followers) for a, b in combinations(mates, 2)
            ]
            if number > 1:
                formula.clauses.append((-own, *map(neg, leaders)))
    # On a path through a chequered board, neighbours differ by an odd amount.
    even = {cell: formula.any_of(own for n, own in at[cell].items() if not n % 2) for cell in grid.cells}
    for a, b in grid.edges:
        formula.clauses += [(-resting[a], -resting[b], sign * even[a], sign * even[b]) for sign in (1, -1)]
    heads = {cell: own[1] for cell, own in at.items() if 1 in own}
    one_each = OneHeadEach(lattice_of(m.view(RESTING)), heads)
    if m.presolves():
        formula.wholes.append(one_each)
    else:
        one_each.encode(formula)


class OneHeadEach(Whole):
    """No group has two heads. The other clauses mostly see to that, so these many wait for a fault."""

    lazy = True

    def __init__(self, resting: Lattice, heads: Mapping[Cell, int]) -> None:
        self._resting, self._heads = resting, heads

    def cut(self, true: Assignment, formula: Formula) -> None:
        resting = self._resting
        heads = resting.mask(cell for cell, own in self._heads.items() if own in true)
        if any((group & heads).bit_count() > 1 for group in resting.parts(resting.where(true))):
            self.encode(formula)
            self.encoded = True

    def encode(self, formula: Formula) -> None:
        """Each group holds the number of its head, in binary."""
        resting, stride = self._resting.literals, self._resting.stride
        points = indices(self._resting.possible)
        for place in range((len(self._heads) - 1).bit_length()):
            bit = dict(zip(points, formula.news(len(points))))
            for index, ((y, x), own) in enumerate(self._heads.items()):
                mark = bit.get(y * stride + x, FALSE)
                formula.clauses.append((-own, mark if index >> place & 1 else -mark))
            for step in self._resting.steps:
                formula.clauses += [
                    (-resting[a], -resting[a + step], -bit[a], bit[a + step])
                    for a in points
                    if a + step in bit
                ]


def count_ants(m: Model, puzzle: Puzzle) -> None:
    """A solver would need exponential time to find that some ants have too few to follow."""
    counts = Counter(puzzle["number"].values())
    m.ensure(UNKNOWN in counts or all(n == 1 or counts[n - 1] >= count for n, count in counts.items()))


def disorderly_groups(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    number = {end: puzzle["number"][start] for end, start in answer.view(RESTING).items()}
    for group in groups(number, puzzle.grid.neighbors):
        paths = {(cell, frozenset([cell])) for cell in group if number[cell] in (1, UNKNOWN)}
        for rank in range(2, len(group) + 1):
            paths = {
                (cell, passed | {cell})
                for last, passed in paths
                for cell in puzzle.grid.neighbors[last]
                if cell not in passed and number.get(cell) in (rank, UNKNOWN)
            }
        if not paths:
            yield Violation("A group of ants does not count up from 1 along a path.", group)


def random_ants(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Lines up columns that do not touch, and walks each ant back a few steps."""
    grid, ants = blank.grid, {}
    ends: dict[Cell, int] = {}
    for path in paths_apart(grid, 4, random):
        if path[1:] and all(ends.keys().isdisjoint(grid.neighbors[cell]) for cell in path):
            ends.update(zip(path, range(1, len(path) + 1)))
    taken, walked = set(ends), set()
    for cell, number in ends.items():
        for _ in range(random.randint(1, 4)):
            if free := [other for other in grid.neighbors[cell] if other not in taken]:
                walked.add(edge_between(cell, cell := random.choice(free)))
                taken.add(cell)
        ants[cell] = number
    walls = {edge: True for edge in grid.edges if edge not in walked and random.random() < 0.6}
    return replace(blank, clues={"number": ants, "wall": walls})


def with_another_wall(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    return puzzle.with_clue("wall", random.choice(puzzle.grid.edges_of[spot]), True)


COLUMNS = Rule(
    "columns",
    "Ants that end up side by side form a group. Each group reads 1, 2, 3 and so on along one path "
    "through all its cells. A ? is any number.",
    "移動後に辺でつながったアリは1つの隊になります。どの隊も、すべてのマスを一筆でたどると1、2、3…の順に並びます。"
    "?はどの数字にもなれます。",
    constrain=form_columns,
    check=disorderly_groups,
)

GENRE = Genre(
    FORMAT,
    name="Army Ants",
    name_ja="ぐんたいあり",
    rules=[
        moves("ant", "アリ"),
        MARKS.worded(
            "The numbers are the ants. No path crosses a wall.", "数字がアリです。線は壁を越えられません。"
        ),
        COLUMNS,
        Rule(
            "some-number",
            "At least one ant shows its number.",
            "少なくとも1匹のアリは数字が分かっています。",
            constrain=lambda m, puzzle: m.ensure(any(clue != UNKNOWN for clue in puzzle["number"].values())),
            check=lambda puzzle, answer: () if set(puzzle["number"].values()) - {UNKNOWN} else [()],
        ),
    ],
    shortcuts=[Shortcut(count_ants, assumes=[COLUMNS])],
    example="https://puzz.link/p?armyants/4/4/08gg0823g4i1g1g3g2h",
    clues=[
        stock.number_clues(1, stock.area, None, legal=domains.numbers(1, unknown=True)),
        replace(stock.ROOM_WALLS, loosen=removable),
    ],
    answer=[stock.links(stock.on_clues(False, "wall"))],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.3, drafting=Drafting(random_ants, with_another_wall)),
    departures=[
        Departure(
            "puzz.link may count one ? twice along a path.",
            [COLUMNS.name],
            where=lambda puzzle, _: list(puzzle["number"].values()).count(UNKNOWN) > 1,
        ),
    ],
)
