"""Scripts for semiexp's cspuz pass iterators where a list is usual."""

import pytest

from cspuz import Solver, graph


def path(length):
    line = graph.Graph(length)
    for vertex in range(length - 1):
        line.add_edge(vertex, vertex + 1)
    return line


def labels(solver, given):
    values = solver.int_array(4, 0, 1)
    solver.add_answer_key(given(values))
    graph.division_connected(solver, given(values), 2, path(4), roots=given([0, None]))


def rooted_grid(solver, given):
    values = solver.int_array((1, 4), 0, 1)
    solver.add_answer_key(values)
    graph.division_connected(solver, values, 2, roots=given([(0, 0), (0, 3)]))


def borders(solver, given):
    walls = solver.bool_array(3)
    solver.add_answer_key(walls)
    graph.division_connected_variable_groups_with_borders(
        solver, group_size=given([2, None, None, None]), is_border=given(walls), graph=path(4)
    )


def groups(solver, given):
    sizes = given([given([2, None]), given([None, None])])
    solver.add_answer_key(graph.division_connected_variable_groups(solver, group_size=sizes))


def on_booleans(constraint, count):
    def model(solver, given):
        values = solver.bool_array(count)
        solver.add_answer_key(values)
        constraint(solver, given(values), path(4))

    return model


@pytest.mark.parametrize(
    ("model", "answers"),
    [
        (labels, 3),
        (rooted_grid, 3),
        (borders, 2),
        (groups, 4),
        (on_booleans(graph.active_vertices_connected, 4), 11),
        (on_booleans(graph.active_vertices_not_adjacent, 4), 8),
        (on_booleans(graph.active_vertices_not_adjacent_and_not_segmenting, 4), 4),
        (on_booleans(graph.active_edges_single_path, 3), 6),
        (on_booleans(graph.active_edges_single_cycle, 3), 1),
        (on_booleans(graph.active_edges_acyclic, 3), 8),
    ],
)
@pytest.mark.parametrize("given", [list, iter])
def test_an_iterator_does_for_a_list(model, answers, given):
    solver = Solver()
    model(solver, given)
    assert len(list(solver.answers())) == answers
