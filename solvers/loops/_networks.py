"""One network without loose ends that branches only in tinted cells, for the Walk genres that have one."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.checking.groups import groups
from cspuz.clauses import add_pass_through
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.rules.loops import CROSSABLE, LOOP, LOOP_VISITS_ALL
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.lines.loops import Loop
from solvers.loops._walks import VISIT_NUMBERS, walk_lengths
from urlcodecs import Puzzle


def _draw_network(m: Model, puzzle: Puzzle) -> Loop:
    line, visited, formula = m.bools("line"), m.view(CROSSABLE), m.formula
    for cell, edges in puzzle.board.edges_of.items():
        links, own = line.at(edges).literals, visited.literals[cell]
        if cell in puzzle["tint"]:
            formula.clauses += [(-link, own) for link in links]
            formula.at_least(links, 2, (-own,))
        else:
            add_pass_through(formula, own, links)
    Network(m, visited).link_across(line).connected()
    return Loop(line, visited)


NETWORK_LINES = replace(LOOP, build=_draw_network)
OPEN_LENGTHS = (1, 2, 3, 5, 7)
"""For drafts: lengths that no loop of white cells alone can have."""


def _network_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    for cell, others in line.items():
        if len(others) < 2:
            yield Violation("A line has a loose end.", [cell])
        elif len(others) > 2 and cell not in puzzle["tint"]:
            yield Violation("Lines branch or cross in a white cell.", [cell])
    if len(parts := groups(line, line)) != 1:
        yield Violation("The lines do not form one network.", min(parts, key=len, default=()))


def network_rules(terrain: str, terrain_ja: str, *own: Rule) -> list[Rule]:
    """With a genre's `own` rules about its tinted cells, each of which is a `terrain`."""
    lengths = walk_lengths(terrain, f"数字は、そこで線が{terrain_ja}に入らずに続けて通るマスの数です。")
    return [
        Rule(
            "one-network",
            "Draw one network through cell centres. It has no loose end, and never branches in a white cell.",
            "マスの中心を通る、全体でひとつながりの線を引きます。行き止まりはなく、白いマスでは枝分かれも交差もしません。",
            constrain=lambda m, puzzle: m.any_of(m.view(LOOP).visited),
            check=_network_faults,
            essential=True,
        ),
        *own,
        VISIT_NUMBERS.worded("The network passes every number.", "線はすべての数字を通ります。"),
        lengths.worded(
            f"A number tells how many cells its line passes there without entering {terrain}.",
            lengths.text_ja,
        ),
        LOOP_VISITS_ALL.worded("The network passes every cell.", "線はすべてのマスを通ります。").when("f"),
    ]
