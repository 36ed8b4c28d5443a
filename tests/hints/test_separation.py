from cspuz.clauses import TRUE, Connected
from cspuz.hints.separation import needed_for_connection


def test_one_of_two_parallel_links_is_needed_only_once_the_other_is_absent():
    graph = Connected([TRUE, TRUE], [(0, 1, 2), (0, 1, 3)])
    assert needed_for_connection(graph, {TRUE}) == []
    assert needed_for_connection(graph, {TRUE, -2}) == [3]
