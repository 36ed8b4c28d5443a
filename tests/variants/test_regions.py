"""The rules on found regions and on pieces, against brute force and boards counted by hand."""

from functools import cache
from itertools import combinations, product

import pytest

from cspuz.errors import InputError
from cspuz.genre.registry import find_genre
from cspuz.testing.brute_force import accepts
from cspuz.variants.named._region_constraints import Tuning
from cspuz.variants.naming import varied
from tests.variants.answers import answers_of
from urlcodecs import Grid, Puzzle

GRID = Grid(3, 3)


def answers(name, rules, height, width, **clues):
    genre, puzzle = varied(find_genre(name), rules), Puzzle(name, Grid(height, width), clues)
    found = answers_of(genre, puzzle)
    assert all(accepts(genre, puzzle, answer) for answer in found)
    return found


def shifted(cells):
    return sorted((y - min(cells)[0], x - min(cells)[1]) for y, x in cells)


def congruent(a, b):
    images = [[(y * p, x * q) for y, x in a] for p, q in product((1, -1), repeat=2)]
    return shifted(b) in map(shifted, images + [[(x, y) for y, x in image] for image in images])


def bordering(regions):
    return [
        (i, j)
        for (i, a), (j, b) in combinations(enumerate(regions), 2)
        if any(abs(y - v) + abs(x - u) == 1 for y, x in a for v, u in b)
    ]


MEANINGS = {
    "all-differ=size": lambda rs, _: len(set(map(len, rs))) == len(rs),
    "all-differ=shape": lambda rs, _: not any(congruent(*pair) for pair in combinations(rs, 2)),
    "all-differ=oriented-shape": lambda rs, _: all(shifted(a) != shifted(b) for a, b in combinations(rs, 2)),
    "neighbours-differ=size": lambda rs, _: all(len(rs[i]) != len(rs[j]) for i, j in bordering(rs)),
    "neighbours-differ=shape": lambda rs, _: not any(congruent(rs[i], rs[j]) for i, j in bordering(rs)),
    "symmetric=pieces": lambda rs, _: all(shifted(r) == shifted([(-y, -x) for y, x in r]) for r in rs),
    # On a plane without holes, two colours suffice just if an even number of walls meet at every vertex.
    "checkered": lambda _, walls: all(len(walls & set(combinations(j, 2))) % 2 == 0 for j in GRID.junctions),
    "no-four-corners": lambda _, walls: all(len(walls & set(combinations(j, 2))) < 4 for j in GRID.junctions),
}


@cache
def divisions():
    found = []
    for drawn in product((False, True), repeat=len(GRID.edges)):
        walls = frozenset(edge for edge, wall in zip(GRID.edges, drawn) if wall)
        regions = GRID.rooms(walls)
        if not any(a in region and b in region for a, b in walls for region in regions):
            found.append((regions, walls))
    return found


@pytest.mark.parametrize("rule", MEANINGS)
def test_a_rule_keeps_just_the_divisions_that_obey_it(rule, monkeypatch):
    # So that this small board also reaches what is meant for large regions.
    monkeypatch.setattr(Tuning, "common_region_size", 1)
    monkeypatch.setattr(Tuning, "region_shape_faults", 0)
    rules = ["drop=neighbours-differ-in-size", rule]
    expected = {walls for regions, walls in divisions() if MEANINGS[rule](regions, walls)}
    assert {frozenset(answer.marked("wall")) for answer in answers("fillomino", rules, 3, 3)} == expected
    genre, puzzle = varied(find_genre("fillomino"), rules), Puzzle("fillomino", GRID)
    for _, walls in divisions()[::7]:
        assert accepts(genre, puzzle, {"wall": {e: e in walls for e in GRID.edges}}) == (walls in expected)


@pytest.mark.parametrize(
    ("rule", "count"),
    [
        ("region-shape=square", 1),
        ("region-shape=thick", 1),
        ("region-shape=not-square", 3),
        ("all-differ=size", 2),
        ("neighbours-differ=shape", 2),
    ],
)
def test_two_rectangles_in_two_rows(rule, count):
    """The cut is level, or leaves one, two or three columns on the left."""
    found = answers("shikaku", [rule], 2, 4, number={(0, 0): "?", (1, 3): "?"})
    assert len(found) == count


@pytest.mark.parametrize(("rule", "count"), [("all-differ=size", 4), ("symmetric=pieces", 6)])
def test_islands_are_regions(rule, count):
    """The islands at the ends of a row of five have 1+1, 1+2, 2+1, 1+3, 2+2 or 3+1 cells."""
    assert len(answers("nurikabe", [rule], 1, 5, number={(0, 0): "?", (0, 4): "?"})) == count


@pytest.mark.parametrize(
    ("rule", "count"),
    [
        ("region-shape=square", 3),
        ("region-shape=not-square", 0),
        ("region-shape=tilted", 1),
        ("region-shape=thick", 3),
        ("all-differ=size", 2),
        ("all-differ=shape", 2),
        ("all-differ=oriented-shape", 2),
    ],
)
def test_white_rectangles_are_regions(rule, count):
    """Either or both of two 2x2 rooms hold a diamond."""
    assert len(answers("shakashaka", [rule], 2, 5, number={(0, 2): "?", (1, 2): "?"})) == count


def test_a_diamond_is_as_large_as_two_cells_but_of_another_shape():
    blocks = {(0, 2): "?", (1, 2): "?"}
    assert len(answers("shakashaka", ["all-differ=size"], 2, 4, number=blocks)) == 0
    assert len(answers("shakashaka", ["all-differ=shape"], 2, 4, number=blocks)) == 1


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        (["pieces=X"], 1),
        (["pieces=U,v"], 8 + 4),
        (["pieces=P"], 0),
        (["pieces=P", "drop=no-shaded-2x2"], 16),
        (["pieces=T,X,Z", "symmetric=pieces"], 1 + 4),
        (["symmetric=pieces"], 8),
    ],
)
def test_the_places_of_pieces_in_one_room(rules, count):
    assert len(answers("lits", rules, 3, 3)) == count


def test_pentominoes_that_meet_still_differ():
    walls = {((0, x), (1, x)): True for x in range(5)}
    rules = ["pieces=I", "drop=no-shaded-2x2"]
    assert len(answers("lits", rules, 2, 5, wall=walls)) == 0
    assert len(answers("lits", [*rules, "drop=pieces-differ"], 2, 5, wall=walls)) == 1


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("nurikabe", ["checkered"]),
        ("shakashaka", ["neighbours-differ=size"]),
        ("heyawake", ["all-differ=shape"]),
        ("fillomino", ["region-shape=square"]),
        ("shikaku", ["region-shape=tilted"]),
        ("shikaku", ["drop=rectangles", "region-shape=thick"]),
        ("slicy", ["pieces=I"]),
        ("lits", ["pieces=O"]),
        ("lits", ["pieces=I", "pieces=L"]),
    ],
)
def test_a_rule_is_refused_where_it_has_no_meaning(name, rules):
    with pytest.raises(InputError, match="rule"):
        varied(find_genre(name), rules)


@pytest.mark.parametrize("rule", ["region-shape=square", "region-shape=not-square", "region-shape=tilted"])
def test_the_model_and_the_check_agree_on_long_tilted_rectangles(rule):
    puzzle, genre = Puzzle("shakashaka", Grid(6, 6)), varied(find_genre("shakashaka"), [rule])
    every = answers_of(find_genre("shakashaka"), puzzle)
    expected, found = (
        [answer for answer in every if accepts(genre, puzzle, answer)],
        answers_of(genre, puzzle),
    )
    assert len(found) == len(expected) > 0
    assert all(answer in expected for answer in found)
