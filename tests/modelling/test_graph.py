"""Each graph constraint against its definition, on every subset of a small graph."""

import itertools
import random
from collections import Counter

import pytest

from cspuz import BoolGridFrame, Solver, graph
from cspuz.engine.tuning import Tuning
from cspuz.graph.structure import grid_graph
from tests.brute_force import parts


@pytest.fixture(params=["pysat", "cpsat", "eager"])
def engine(request, monkeypatch):
    if request.param == "eager":
        monkeypatch.setattr(Tuning, "pysat_lazy_rounds", 0)
        return "pysat"
    return request.param


def tangle():
    """Five vertices, with a pair of parallel edges."""
    result = graph.Graph(5)
    for edge in [(0, 1), (1, 0), (1, 2), (2, 0), (2, 3), (3, 4), (4, 2)]:
        result.add_edge(*edge)
    return result


def answers(solver, keys, engine):
    keys = list(keys)
    solver.add_answer_key(keys)
    return sorted(tuple(solution[keys]) for solution in solver.answers(engine))


def subsets(items, allowed):
    every = itertools.product((False, True), repeat=len(items))
    return [bits for bits in every if allowed(list(itertools.compress(items, bits)))]


def degrees(edges):
    return Counter(vertex for edge in edges for vertex in edge)


def is_cycle(edges):
    return set(degrees(edges).values()) <= {2} and len(parts(degrees(edges), edges)) <= 1


def is_forest(edges):
    return len(edges) == len(degrees(edges)) - len(parts(degrees(edges), edges))


def is_path(edges):
    return is_forest(edges) and len(parts(degrees(edges), edges)) == 1 and max(degrees(edges).values()) <= 2


@pytest.mark.parametrize("acyclic", [False, True])
@pytest.mark.parametrize("on_grid", [False, True])
def test_connected_vertices(on_grid, acyclic, engine):
    solver, structure = Solver(), grid_graph(2, 3) if on_grid else tangle()
    active = solver.bool_array((2, 3) if on_grid else 5)
    graph.active_vertices_connected(solver, active, None if on_grid else structure, acyclic=acyclic)

    def allowed(vertices):
        edges = [edge for edge in structure if set(edge) <= set(vertices)]
        return len(parts(vertices, edges)) <= 1 and (not acyclic or is_forest(edges))

    assert answers(solver, active, engine) == subsets(range(structure.num_vertices), allowed)


@pytest.mark.parametrize("shape", [(1, 4), (3, 3)])
def test_not_adjacent_and_not_segmenting(shape, engine):
    solver, structure = Solver(), grid_graph(*shape)
    active = solver.bool_array(shape)
    graph.active_vertices_not_adjacent_and_not_segmenting(solver, active)

    def allowed(vertices):
        rest = set(range(structure.num_vertices)) - set(vertices)
        apart = not any(set(edge) <= set(vertices) for edge in structure)
        return apart and len(parts(rest, [edge for edge in structure if set(edge) <= rest])) <= 1

    assert answers(solver, active, engine) == subsets(range(structure.num_vertices), allowed)


@pytest.mark.parametrize(
    ("constraint", "allowed"),
    [
        (graph.active_edges_single_cycle, is_cycle),
        (graph.active_edges_single_path, is_path),
        (graph.active_edges_acyclic, is_forest),
    ],
)
def test_edge_constraints(constraint, allowed, engine):
    solver, structure = Solver(), tangle()
    active = solver.bool_array(len(structure))
    constraint(solver, active, structure)
    assert answers(solver, active, engine) == subsets(structure.edges, allowed)


def test_a_frame_loop_reports_the_points_it_visits(engine):
    solver = Solver()
    frame = BoolGridFrame(solver, 2, 2)
    visited = frame.single_loop()
    solver.add_answer_key(frame, visited)
    found = [(solution[frame], solution[visited.flatten()]) for solution in solver.answers(engine)]
    assert len(found) == 14
    for edges, points in found:
        chosen = list(itertools.compress(grid_graph(3, 3), edges))
        assert is_cycle(chosen)
        assert points == [vertex in degrees(chosen) for vertex in range(9)]


@pytest.mark.parametrize("single_cycle", [False, True])
def test_crossable_lines_go_straight_through_a_crossing(single_cycle):
    solver, edges = Solver(), grid_graph(3, 3).edges
    frame = BoolGridFrame(solver, 2, 2)
    graph.active_edges_connected_crossable(solver, frame, single_cycle=single_cycle)

    def allowed(chosen):
        if degrees(chosen)[4] == 4:
            chosen = [edge for edge in chosen if 4 not in edge] + [(3, 5), (1, 7)]
        return is_cycle(chosen) or (not single_cycle and is_path(chosen))

    assert answers(solver, frame, "pysat") == subsets(edges, allowed)


@pytest.mark.parametrize("allow_empty", [False, True])
def test_division_connected(allow_empty, engine):
    solver, structure = Solver(), grid_graph(2, 2)
    labels = solver.int_array((2, 2), 0, 2)
    graph.division_connected(solver, labels, 2, roots=[(0, 1), None], allow_empty_group=allow_empty)

    def allowed(values):
        groups = [{v for v in range(4) if values[v] == label} for label in (0, 1)]
        counts = [len(parts(group, [e for e in structure if set(e) <= group])) for group in groups]
        return values[1] == 0 and counts[0] == 1 and counts[1] in ((0, 1) if allow_empty else (1,))

    assert answers(solver, labels, engine) == list(filter(allowed, itertools.product(range(3), repeat=4)))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("with_borders", [False, True])
def test_variable_groups_have_their_sizes(with_borders, seed, monkeypatch):
    draw, solver = random.Random(seed), Solver()
    monkeypatch.setattr(Tuning, "unary_values", draw.choice([0, 100]))
    structure = draw.choice([tangle(), grid_graph(2, 3)])
    vertices = range(structure.num_vertices)
    ranges = [draw.choice([None, None, None, (2, 2), (3, 3), (0, 2), (2, 9)]) for _ in vertices]
    sizes = [ends and (ends[0] if ends[0] == ends[1] else solver.int_var(*ends)) for ends in ranges]
    border = solver.bool_array(len(structure))
    if with_borders:
        graph.division_connected_variable_groups_with_borders(
            solver, group_size=sizes, is_border=border, graph=structure
        )
    else:
        ids = graph.division_connected_variable_groups(solver, graph=structure, group_size=sizes)
        solver.ensure(wall == (ids[a] != ids[b]) for wall, (a, b) in zip(border, structure))

    def allowed(walls):
        joined = (Counter(structure.edges) - Counter(walls)).elements()
        group = {vertex: part for part in parts(vertices, joined) for vertex in part}
        fits = all(not ends or ends[0] <= len(group[v]) <= ends[1] for v, ends in enumerate(ranges))
        return fits and all(group[a] != group[b] for a, b in walls)

    assert answers(solver, border, "pysat") == subsets(structure.edges, allowed)


def test_dominoes_tile_a_grid(backend):
    solver = Solver()
    ids = graph.division_connected_variable_groups(solver, shape=(2, 4), group_size=2)
    assert len(answers(solver, ids, backend)) == 5


def test_mixed_argument_forms_are_refused():
    solver = Solver()
    with pytest.raises(TypeError):
        graph.active_vertices_connected(solver, solver.bool_array(3))
    with pytest.raises(TypeError):
        graph.active_edges_single_cycle(solver, BoolGridFrame(solver, 1, 1), tangle())
    with pytest.raises(ValueError, match="not both"):
        graph.division_connected_variable_groups(solver, graph=tangle(), shape=(1, 5))
    with pytest.raises(ValueError, match="7 edges"):
        graph.division_connected_variable_groups_with_borders(
            solver, group_size=None, is_border=[True], graph=tangle()
        )


def test_the_line_graph_joins_edges_that_meet():
    assert grid_graph(1, 4).line_graph().edges == [(0, 1), (1, 2)]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_counted_region_still_reaches_as_far_as_its_size_allows(size, backend):
    solver = Solver()
    labels = solver.int_array((1, 9), 0, 1)
    graph.division_connected(solver, labels, 1, roots=[(0, -5)])
    solver.ensure((labels == 0).count_true() == size)
    assert len(answers(solver, labels, backend)) == size
