"""The graph constraints, by cuts and by their eager encodings, against brute force on random multigraphs."""

from itertools import product
from random import Random

import pytest

from cspuz.engine.encodings.graphs import Acyclic, Connected, Disconnected
from cspuz.engine.encodings.loops import add_single_loop
from cspuz.engine.formula import FALSE, TRUE, Formula
from cspuz.engine.search import Search
from cspuz.engine.tuning import Tuning
from tests.brute_force import parts


def is_loop(vertices, pairs, drawn, roots):
    ends = sorted(end for pair in drawn for end in pair)
    return ends == sorted([*vertices, *vertices]) and len(parts(vertices, pairs)) <= 1


def whole(kind):
    return lambda formula, active, links, roots: formula.wholes.append(kind(active, links))


RULES = {
    "connected": (whole(Connected), lambda vertices, pairs, *_: len(parts(vertices, pairs)) <= 1),
    "disconnected": (whole(Disconnected), lambda vertices, pairs, *_: len(parts(vertices, pairs)) > 1),
    "acyclic": (
        whole(Acyclic),
        lambda vertices, pairs, *_: len(pairs) == len(vertices) - len(parts(vertices, pairs)),
    ),
    "rooted": (
        lambda formula, *graph: formula.wholes.append(Connected(*graph)),
        lambda vertices, pairs, drawn, roots: all(part & roots for part in parts(vertices, pairs)),
    ),
    "loop": (lambda formula, active, links, roots: add_single_loop(formula, active, links), is_loop),
}


def random_graph(random, formula):
    """Some literals are constant, negated or shared; links may be parallel or join a vertex to itself."""
    variables = list(formula.news(6))
    unused = variables[:]

    def literal():
        if unused and random.random() < 0.6:
            return unused.pop()
        return random.choice([TRUE, TRUE, TRUE, FALSE, random.choice(variables), -random.choice(variables)])

    count = random.randint(1, 5)
    links = [
        (random.randrange(count), random.randrange(count), literal()) for _ in range(random.randint(0, 7))
    ]
    active = [literal() for _ in range(count)]
    return variables, active, links, [random.choice([FALSE, literal()]) for _ in range(count)]


def brute_force(holds, variables, active, links, roots):
    for signs in product((1, -1), repeat=len(variables)):
        chosen = tuple(sign * variable for sign, variable in zip(signs, variables))
        true = {TRUE, *chosen}
        vertices = {vertex for vertex, literal in enumerate(active) if literal in true}
        drawn = [(a, b) for a, b, literal in links if literal in true]
        live = [pair for pair in drawn if vertices.issuperset(pair)]
        if holds(vertices, live, drawn, {vertex for vertex, literal in enumerate(roots) if literal in true}):
            yield chosen


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("way", ["cuts", "eager", "cuts then eager", "cpsat"])
def test_admits_just_what_brute_force_does(rule, way, monkeypatch):
    if way == "cuts then eager":
        monkeypatch.setattr(Tuning, "pysat_lazy_rounds", 0)
    add, holds = RULES[rule]
    random, decided = Random(f"{rule} {way}"), 0
    for _ in range((4 if way == "cpsat" else 40) * (6 if rule == "loop" else 1)):
        formula = Formula()
        variables, *graph = random_graph(random, formula)
        add(formula, *graph)
        if way == "eager":
            formula.wholes[0].lazy = False
        expected = set(brute_force(holds, variables, *graph))
        search = Search(formula, "cpsat" if way == "cpsat" else "pysat")
        found = {tuple(v if v in true else -v for v in variables) for true in search.solutions(variables)}
        assert found == expected, graph
        decided += 0 < len(expected) < 2 ** len(variables)
    assert decided
