"""Each rule of `fill_in` against brute force, with and without striking out pencil marks."""

from dataclasses import replace
from itertools import accumulate, combinations, pairwise, permutations, product
from random import Random

import pytest

from cspuz.engine.search import Search
from cspuz.genre import Model, Shortcut
from cspuz.vocabulary.numbers.filling import fill_in
from cspuz.vocabulary.numbers.number_rules import Different, Related, Relation
from solvers.numbers._digit_sums import DigitSum
from solvers.numbers._orders import orders_holding, orders_pairing
from solvers.numbers._skylines import Skyline
from solvers.numbers._weight_equations import hand_out
from solvers.numbers.hidato import Chain
from solvers.numbers.kropki import GENRE
from solvers.numbers.ripple import Spaced
from tests.thresholds import set_threshold
from urlcodecs import Grid, Puzzle


@pytest.fixture(autouse=True, params=[0, 1, 200])
def _narrowings(request, monkeypatch):
    set_threshold(monkeypatch, "narrowings_per_rule", request.param)


def fillings(length, highest, rules, givens=None, weights=(), hole=None):
    """Every way to fill one row, where `rules` makes the rules from its cells."""
    grid, layers = Grid(1, length), []
    cells = [cell for cell in grid.cells if cell[1] != hole]
    given = {(0, x): number for x, number in (givens or {}).items()}

    def model(m, _):
        layers.append(fill_in(m, dict.fromkeys(cells, highest), given, rules(cells), weights))
        if hole:
            m.values("number", {(0, hole): (1,)})

    m = Model(replace(GENRE, shortcuts=[Shortcut(model, replaces=GENRE.rules)]), Puzzle(GENRE.id, grid))
    found = Search(m.formula).solutions(layers[0]._keys())
    return sorted(tuple(map(layers[0]._read(true).get, cells)) for true in found)


def rows(length, highest):
    return list(permutations(range(1, highest + 1), length))


@pytest.mark.parametrize(("length", "highest"), [(1, 1), (2, 2), (3, 2), (3, 4), (4, 4)])
@pytest.mark.parametrize("givens", [{}, {0: 2}, {0: 0}, {0: 5}])
def test_different(length, highest, givens):
    expected = [row for row in rows(length, highest) if row[0] == givens.get(0, row[0])]
    assert fillings(length, highest, lambda cells: [Different(cells)], givens) == expected


@pytest.mark.parametrize("allowed", [lambda a, b: abs(a - b) == 1, lambda a, b: a + b != 5])
def test_related(allowed):
    relation = Relation(5, allowed)
    expected = [row for row in product(range(1, 6), repeat=3) if row[0] == 2]
    expected = [row for row in expected if all(allowed(a, b) for a, b in pairwise(row))]
    assert fillings(3, 5, lambda cells: [Related([*pairwise(cells)], relation)], {0: 2}) == expected


@pytest.mark.parametrize("givens", [{}, {2: 3}, {0: 2, 2: 2}])
def test_spaced_counts_the_cells_that_it_skips(givens):
    grid, kept = Grid(1, 6), (0, 1, 2, 4, 5)
    expected = [
        row
        for row in product((1, 2, 3), repeat=5)
        if all(row[x] == number for x, number in givens.items())
        and not any(m == n >= b - a for (a, m), (b, n) in combinations(zip(kept, row), 2))
    ]
    assert fillings(6, 3, lambda cells: [Spaced(grid, cells, grid.rows)], givens, hole=3) == expected


def test_chain():
    def rules(cells):
        near = {a: [b for b in cells if 0 < abs(a[1] - b[1]) <= 2] for a in cells}
        return [Different(cells), Chain(near, 5)]

    expected = [r for r in rows(5, 5) if all(abs(r.index(n) - r.index(n + 1)) <= 2 for n in range(1, 5))]
    assert fillings(5, 5, rules) == expected


@pytest.mark.parametrize("length", [1, 2, 3])
@pytest.mark.parametrize("givens", [{}, {0: 4}])
def test_digit_sum(length, givens):
    for total in range(1, 26):
        expected = [row for row in rows(length, 9) if sum(row) == total and row[0] == givens.get(0, row[0])]
        assert fillings(length, 9, lambda cells, n=total: [DigitSum(cells, n)], givens) == expected


def test_sets_of_orders():
    def such_that(holds):
        return sum(1 << bit for bit, row in enumerate(rows(5, 5)) if holds(row))

    assert orders_holding(5)[3][2] == such_that(lambda row: row[3] == 2)
    assert orders_pairing(5, lambda a, b: a == 2 * b)[1] == such_that(lambda row: row[1] == 2 * row[2])


@pytest.mark.parametrize(("length", "highest"), [(1, 1), (3, 5), (4, 4), (5, 5)])
def test_skyline(length, highest):
    def shows(row, count):
        return count in (None, len(set(accumulate(row, max))))

    for ends in product((None, 0, 1, 2, 3, 9), repeat=2):
        expected = [row for row in rows(length, highest) if shows(row, ends[0]) and shows(row[::-1], ends[1])]
        found = fillings(
            length, highest, lambda cells, e=ends: [Different(cells), Skyline(cells, highest, *e)]
        )
        assert found == expected


@pytest.mark.parametrize("listed", [0, 2, 10_000])
@pytest.mark.parametrize("seed", range(25))
def test_hand_out(listed, seed, monkeypatch):
    set_threshold(monkeypatch, "listed_weighings", listed)
    random = Random(seed)
    supply = random.choices((0, 1, 2, 3, 5, 8, 10**6), k=random.randint(1, 5))
    words = [random.choices(range(len(supply)), k=random.randint(1, 7)) for _ in range(random.randint(1, 3))]
    sums = [(word, sum(supply[x] for x in word) + (random.random() < 0.1)) for word in words]
    expected = {row for row in permutations(supply) if all(sum(row[x] for x in w) == t for w, t in sums)}

    def rules(cells):
        return hand_out(cells, supply, [([cells[x] for x in word], total) for word, total in sums])

    weights = sorted(set(supply))
    assert fillings(len(supply), len(weights), rules, weights=weights) == sorted(expected)
