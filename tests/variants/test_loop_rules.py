"""The rules about loops, against every closed drawing on a small board, judged from the rules' words."""

from collections import Counter
from functools import cache
from itertools import combinations, groupby, product

import pytest

from cspuz.errors import InputError
from cspuz.genre.judging import completed
from cspuz.genre.registry import find_genre
from cspuz.testing.brute_force import accepts
from cspuz.variants.named.loop_shape import Tuning
from cspuz.variants.naming import varied
from tests.variants.answers import answers_of
from urlcodecs import Puzzle
from urlcodecs.geometry import Grid


def z(cell):
    return complex(*cell)


class Drawing:
    """Closed lines, traced straight over crossings. Points are complex numbers."""

    def __init__(self, links):
        self.links = links
        arcs = {(z(a), z(b)) for link in links for a, b in (link, link[::-1])}
        degree = Counter(a for a, _ in arcs)
        self.points, self.crossings = set(degree), {p for p in degree if degree[p] == 4}
        self.tours, left = [], set(arcs)
        while left:
            (a, b), tour = next(iter(left)), []
            while (a, b) in left:
                left -= {(a, b), (b, a)}
                tour.append(a)
                a, b = b, next(c for c in (b + (b - a) * t for t in (1, 1j, -1j)) if (b, c) in arcs)
            self.tours.append(tour)
        self.is_plain = len(self.tours) == 1 and not self.crossings


def turning(tour):
    """At each point: 1, -1, or 0 for straight on."""
    return [((c - b) / (b - a)).imag for a, b, c in zip([tour[-1], *tour], tour, [*tour[1:], tour[0]])]


def round_pairs(items):
    return list(zip(items, [*items[1:], *items[:1]]))


def lengths(tour):
    return [(b - a) % len(tour) for a, b in round_pairs([i for i, t in enumerate(turning(tour)) if t])]


@cache
def drawings(height, width):
    found = [frozenset()]
    for a, b, c, d in Grid.of(height, width).junctions:
        found += [links ^ {(a, b), (a, c), (b, d), (c, d)} for links in found]
    return [Drawing(links) for links in found]


def flood(start, may_step):
    reached = [start]
    for p in reached:
        reached += [q for q in (p + 1, p - 1, p + 1j, p - 1j) if q not in reached and may_step(p, q)]
    return set(reached)


def agree(name, rules, size, allowed, clues=None, flags="", marks=lambda d: {}, lattice=None):
    """The model finds just the allowed drawings, and the checker accepts just those. Returns how many."""
    genre = varied(find_genre(name), rules)
    puzzle = Puzzle(name, Grid.of(*size), clues or {}, frozenset(flags))
    side = {Grid.ends(side): side for side in puzzle.grid.sides} if lattice else {}
    expected = set()
    for drawing in drawings(*(lattice or size)):
        links = frozenset(side.get(link, link) for link in drawing.links)
        if holds := bool(allowed(drawing)):
            expected.add(links)
        # Most drawings are far from any answer.
        if holds or len(drawing.crossings) + len(drawing.tours) <= 3:
            answer = completed(genre, puzzle, {"line": dict.fromkeys(links, True), **marks(drawing)})
            assert accepts(genre, puzzle, answer) == holds, sorted(links)
    assert Counter(frozenset(a.marked("line")) for a in answers_of(genre, puzzle)) == Counter(expected)
    return len(expected)


SHAPES = {
    "max-straight=1": lambda tour: max(lengths(tour)) <= 1,
    "max-straight=2": lambda tour: max(lengths(tour)) <= 2,
    "no-turn-pair=same": lambda tour: all(a * b != 1 for a, b in round_pairs(turning(tour))),
    "no-turn-pair=opposite": lambda tour: all(a * b != -1 for a, b in round_pairs(turning(tour))),
    "neighbours-differ=length": lambda tour: all(a != b for a, b in round_pairs(lengths(tour))),
    "anti-knight": lambda tour: all(
        round(abs(a - b) ** 2) != 5 for a, b in combinations([p for p, t in zip(tour, turning(tour)) if t], 2)
    ),
}


@pytest.mark.parametrize("rule", SHAPES)
def test_shapes_through_cells_along_sides_and_with_crossings(rule):
    def one(d):
        return len(d.tours) == 1 and SHAPES[rule](d.tours[0])

    def on_ice(d):
        return one(d) and d.crossings <= {1 + 1j} and not dict(zip(*d.tours, turning(*d.tours))).get(1 + 1j)

    assert agree("masyu", [rule], (4, 4), lambda d: d.is_plain and one(d))
    assert agree("slitherlink", [rule], (3, 3), lambda d: d.is_plain and one(d), lattice=(4, 4))
    assert agree("masyu", [rule, "loop-crosses=blank"], (4, 4), one)
    assert agree("icewalk", [rule], (4, 4), on_ice, {"tint": {(1, 1): True}})


def test_long_segments_differ_too(monkeypatch):
    monkeypatch.setattr(Tuning, "listed_segment_length", 1)
    rule = "neighbours-differ=length"
    assert agree("masyu", [rule], (4, 4), lambda d: d.is_plain and SHAPES[rule](d.tours[0]))


@pytest.mark.parametrize("rule", SHAPES)
def test_two_turns_in_one_fire_cell_are_no_crossing(rule):
    fire = {(1, 1): True, (2, 2): True}
    puzzle = Puzzle("firewalk", Grid.of(4, 4), {"tint": fire})
    standard, genre = find_genre("firewalk"), varied(find_genre("firewalk"), [rule])

    def tour(links):
        """Of the ways to turn at each fire cell, one gives a single loop."""
        arcs = {(z(a), z(b)) for link in links for a, b in (link, link[::-1])}
        for mirrors in product((1j, -1j), repeat=2):
            mirror, (a, b), points = dict(zip(map(z, fire), mirrors)), next(iter(arcs)), []
            for _ in links:
                points.append((a, b))
                ways = [mirror.get(b, 0) * (b - a).conjugate(), *[(b - a) * t for t in (1, 1j, -1j)]]
                ways = ways[1:] if sum(p == b for p, _ in arcs) == 2 else ways
                a, b = b, next(b + way for way in ways if (b, b + way) in arcs)
            if len(set(map(frozenset, points))) == len(links):
                return [p for p, _ in points]

    answers = answers_of(standard, puzzle)
    expected = [answer for answer in answers if SHAPES[rule](tour(answer.marked("line")))]
    assert [answer for answer in answers if accepts(genre, puzzle, answer)] == expected
    found = answers_of(genre, puzzle)
    assert len(found) == len(expected) and all(answer in expected for answer in found)


def off_loop(d, size, clues=()):
    return {cell for cell in Grid.of(*size).cells if z(cell) not in d.points and cell not in clues}


def test_unvisited_cells_are_connected():
    def allowed(d):
        rest = set(map(z, off_loop(d, (4, 4))))
        return d.is_plain and (not rest or flood(min(rest, key=abs), lambda _, q: q in rest) == rest)

    assert agree("masyu", ["unvisited-connected"], (4, 4), allowed)


def test_the_loop_visits_all_that_it_may():
    def count(name, size, clues=None):
        genre = varied(find_genre(name), ["loop-visits-all"])
        return len(answers_of(genre, Puzzle(name, Grid.of(*size), clues or {})))

    # A 4x4 lattice has six Hamiltonian cycles.
    assert count("masyu", (4, 4)) == count("yajilin", (4, 4)) == count("slitherlink", (3, 3)) == 6
    assert count("yajilin", (3, 3), {"arrow": {(1, 1): (None, None)}}) == 1
    assert count("castle", (3, 3), {"arrow": {(0, 0): (None, "?", "grey")}}) == 1
    walled_in = dict.fromkeys([(0, 1), (1, 0), (1, 1)], (None, None))
    assert count("yajilin", (2, 4), {"arrow": walled_in}) == 0


def yajilin(rules, size, allowed, flags=""):
    """With one clue cell, and shaded cells that may touch."""

    def shaded(d):
        return off_loop(d, size, [(0, 0)])

    return agree(
        "yajilin",
        [*rules, "drop=shaded-apart"],
        size,
        lambda d: 0 not in d.points and allowed(d, set(map(z, shaded(d)))),
        {"arrow": {(0, 0): (None, None)}},
        flags,
        lambda d: {"shaded": dict.fromkeys(shaded(d), True)},
    )


@pytest.mark.parametrize("sizes", [(1, 2), (2, 3), (3, 4, 5, 6, 7, 8), (1, 3, 7)])
def test_stretches_round_shaded_cells(sizes):
    def allowed(d, shaded):
        for cell, tour in product(shaded, d.tours):
            near = [abs(p - cell) < 2 for p in tour]
            start = near.index(False) if False in near else 0
            if any(key and len(list(run)) not in sizes for key, run in groupby(near[start:] + near[:start])):
                return False
        return d.is_plain or not d.tours

    assert yajilin([f"passes-by-shaded={','.join(map(str, sizes))}"], (4, 4), allowed) > 1


def are_rectangles(d):
    return all(len(lengths(tour)) == 4 for tour in d.tours)


def test_rectangles():
    # The two-turn spiral on this board bends one way only, yet is no rectangle.
    assert agree("masyu", ["rectangle-loops"], (4, 4), lambda d: d.tours and are_rectangles(d))
    assert yajilin(["rectangle-loops"], (4, 4), lambda d, _: are_rectangles(d))
    assert agree(
        "simpleloop", ["rectangle-loops"], (4, 4), lambda d: len(d.points) == 16 and are_rectangles(d)
    )


def test_shaded_cells_stay_outside():
    def allowed(d, shaded):
        links = {z(a) + z(b) for a, b in d.links}
        outer = flood(-0.5 - 0.5j, lambda p, q: abs(q - 1.5 - 1.5j) < 3 and p + q not in links)
        return (d.is_plain or not d.tours) and all(cell - 0.5 - 0.5j in outer for cell in shaded)

    assert yajilin(["shaded-outside"], (4, 4), allowed)


@pytest.mark.parametrize(
    ("rules", "flags", "count"), [([], "", 1), (["shaded-outside"], "", 0), ([], "o", 0)]
)
def test_a_cell_inside_two_rectangles_is_enclosed(rules, flags, count):
    genre = varied(find_genre("yajilin"), ["rectangle-loops", *rules])
    puzzle = Puzzle("yajilin", Grid.of(5, 5), flags=frozenset(flags))
    ring = {cell: max(abs(cell[0] - 2), abs(cell[1] - 2)) for cell in puzzle.grid.cells}
    lines = {(a, b): ring[a] == ring[b] for a, b in puzzle.grid.edges}
    marks = {"line": lines, "shaded": {(2, 2): True}}
    assert (
        len(answers_of(genre, puzzle, marks))
        == accepts(genre, puzzle, completed(genre, puzzle, marks))
        == count
    )


def colours(d):
    """The circle that each point of the lines could hold, if any."""
    passes = {}
    for tour in d.tours:
        turns = turning(tour)
        for p, before, here, after in zip(tour, [turns[-1], *turns], turns, [*turns[1:], turns[0]]):
            colour = {(0, 1): "white", (1, 0): "black"}.get((abs(here), abs(before) or abs(after)))
            passes.setdefault(p, set()).add(colour)
    return {p: own.pop() for p, own in passes.items() if len(own) == 1 and None not in own}


def masyu(rules, circles, allowed, size=(4, 4)):
    drawn = {z(cell): colour for cell, colour in circles.items()}
    return agree("masyu", rules, size, lambda d: allowed(d, colours(d), drawn), {"circle": circles})


def test_every_circle_is_given():
    def allowed(d, possible, drawn):
        return d.is_plain and possible == drawn

    assert masyu(["all-clues-given"], {}, allowed)
    assert masyu(["all-clues-given"], {(0, 0): "black", (0, 1): "white", (1, 0): "white"}, allowed)


def test_colours_are_ignored():
    circles = {(0, 0): "white", (1, 3): "black"}
    assert masyu(
        ["colour-unknown"], circles, lambda d, possible, drawn: d.is_plain and drawn.keys() <= set(possible)
    )


@pytest.mark.parametrize(("most", "unknown"), list(product((1, 2), (False, True))))
@pytest.mark.parametrize("whites", [[], [(0, 1)], [(0, 1), (1, 0)], [(0, 1), (1, 0), (3, 1)]])
def test_runs_of_circles(most, unknown, whites):
    def allowed(d, possible, drawn):
        if not (
            d.is_plain and (drawn.keys() <= set(possible) if unknown else drawn.items() <= possible.items())
        ):
            return False
        order = [possible[p] for p in d.tours[0] if p in drawn]
        return all(min(len(list(run)), len(order)) <= most for _, run in groupby(order * 2))

    rules = [f"max-circle-run={most}", *["colour-unknown"] * unknown]
    masyu(rules, {(0, 0): "black", **dict.fromkeys(whites, "white")}, allowed)


@pytest.mark.parametrize("places", [["blank"], ["white"], ["blank", "white"]])
def test_crossings(places):
    def allowed(d, possible, drawn):
        crossed = {drawn.get(p, "blank") for p in d.crossings}
        return len(d.tours) == 1 and drawn.items() <= possible.items() and crossed <= set(places)

    assert masyu([f"loop-crosses={place}" for place in places], {(1, 1): "white"}, allowed)


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        *[("nurikabe", [rule]) for rule in (*SHAPES, "loop-visits-all", "shaded-outside", "rectangle-loops")],
        ("slitherlink", ["unvisited-connected"]),
        ("masyu", ["passes-by-shaded=1"]),
        ("yajilin", ["max-circle-run=1"]),
        ("yajilin", ["loop-crosses=white"]),
        ("yinyang", ["colour-unknown"]),
        ("castle", ["loop-crosses=blank"]),
        ("country", ["rectangle-loops"]),
        ("icewalk", ["rectangle-loops"]),
        ("masyu", ["rectangle-loops", "loop-crosses=blank"]),
        ("masyu", ["rectangle-loops", "max-circle-run=1"]),
        ("masyu", ["loop-crosses=blank", "all-clues-given"]),
        ("masyu", ["drop=white-circles", "colour-unknown"]),
        ("yajilin", ["loop-crosses=blank", "passes-by-shaded=3"]),
    ],
)
def test_refusals(name, rules):
    with pytest.raises(InputError, match=r"does not (fit|go with|say)"):
        varied(find_genre(name), rules)
