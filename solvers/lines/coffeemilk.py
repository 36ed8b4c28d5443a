"""Coffee Milk."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING

from cspuz.checking.groups import groups
from cspuz.expr import BoolExpr
from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Shortcut, View, Violation, stock
from cspuz.rules.bridges import BRIDGES, NO_CROSSING, some_bridge, straight_bridges
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.rooted_groups import GroupRule, RootedGroups
from solvers.lines._circle_links import CIRCLE_LINKS, WHOLE_LINES, circle_spans
from urlcodecs import Puzzle
from urlcodecs.formats.coffeemilk import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell

if TYPE_CHECKING:
    from random import Random


def _groups(puzzle: Puzzle, answer: Answer) -> list[tuple[list[Cell], Counter[str]]]:
    circles = puzzle["circle"]
    found = groups(circles, answer.view(BRIDGES).partners)
    return [(group, Counter([circles[cell] for cell in group])) for group in found]


GROUPS: View[None, list[tuple[list[Cell], Counter[str]]]] = View("groups", read=_groups)
"""Each group of circles, and how many it has of each colour."""


def never_link(m: Model, puzzle: Puzzle, colours: set[str]) -> None:
    circles, pairs = puzzle["circle"], [(span[0], span[-1]) for span in circle_spans(puzzle)]
    m.know(BRIDGES.name, {(a, b): False for a, b in pairs if {circles[a], circles[b]} == colours})


def white_to_black(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    circles = puzzle["circle"]
    for cell, others in answer.view(BRIDGES).partners.items():
        for other in others:
            if circles[cell] == "white" and circles[other] == "black":
                yield Violation("A line joins a white circle to a black one.", [cell, other])


def group_round_greys(m: Model, puzzle: Puzzle, rule: GroupRule = lambda *_: None) -> None:
    circles, links = puzzle["circle"], m.view(BRIDGES)
    greys = [cell for cell in circles if circles[cell] == "grey"]
    network = Network(m, iter(circles))
    for a, b, linked in links:
        network.link(a, b, linked)
    network.reach(greys)
    for cell in circles:
        if circles[cell] != "grey":
            m.any_of(links.at(cell))
    RootedGroups(m, puzzle.grid, links, greys, rule)


def grey_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for group, colours in answer.view(GROUPS):
        if colours["grey"] != 1:
            yield Violation("A group does not have exactly one grey circle.", group)


def balance_round_greys(m: Model, puzzle: Puzzle) -> None:
    circles = puzzle["circle"]

    def balance(grey: Cell, group: BoolLayer, complete: BoolExpr) -> None:
        whites, blacks = (
            group.at([cell for cell in group.literals if circles[cell] == colour])
            for colour in ("white", "black")
        )
        m.exactly(len(blacks), whites, ~blacks, when=complete)

    never_link(m, puzzle, {"grey"})
    group_round_greys(m, puzzle, balance)
    totals = Counter(circles.values())
    m.ensure(totals["white"] == totals["black"])


def unbalanced_groups(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for group, colours in answer.view(GROUPS):
        if colours["white"] != colours["black"]:
            yield Violation("A group has unequal numbers of white and black circles.", group)


ONE_GREY = Rule(
    "one-grey",
    "Every group has one grey circle.",
    "どのグループにも灰色の丸が1つあります。",
    constrain=group_round_greys,
    check=grey_faults,
)
BALANCED = Rule(
    "balanced-groups",
    "Every group has equally many white and black circles.",
    "どのグループでも、白丸と黒丸の数は同じです。",
    check=unbalanced_groups,
)


def random_groups(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Each grows from its grey circle by a white and a black one in turn."""
    grid, free, circles = blank.grid, set(blank.grid.cells), dict[Cell, str]()
    for _ in range(6 * wanted):
        if not free or len(circles) >= wanted:
            break
        group = {random.choice(sorted(free)): "grey"}
        room = free - group.keys()
        for colour in ("white", "black") * random.choice((1, 2, 2, 3)):
            lines = [
                grid.ray(cell, way)[:length]
                for cell in group
                for way, length in product(DIRECTIONS, (1, 2, 3))
                if group[cell] in (colour, "grey")
            ]
            if not (lines := [line for line in lines if line and room.issuperset(line)]):
                break
            line = random.choice(lines)
            group[line[-1]] = colour
            room.difference_update(line)
        else:
            free, circles = room, circles | group
    return replace(blank, clues={"circle": circles})


GENRE = Genre(
    FORMAT,
    name="Coffee Milk",
    name_ja="コーヒー牛乳",
    rules=[
        straight_bridges(
            "circle",
            "Join circles into groups with straight lines along rows and columns.",
            "縦か横のまっすぐな線で丸をつなぎ、グループを作ります。",
        ),
        some_bridge("line", "線は1本以上引きます。"),
        NO_CROSSING,
        Rule(
            "no-white-to-black",
            "No line runs directly between a white circle and a black one.",
            "白丸と黒丸を直接つないではいけません。",
            prepare=lambda m, puzzle: never_link(m, puzzle, {"white", "black"}),
            check=white_to_black,
        ),
        ONE_GREY,
        BALANCED,
    ],
    views=[CIRCLE_LINKS],
    shortcuts=[Shortcut(balance_round_greys, replaces=[ONE_GREY, BALANCED])],
    example="https://puzz.link/p?coffeemilk/5/5/.a1a1a2e2.f22a11",
    clues=[stock.circle_clues("white", "black", "grey", loosen=None)],
    answer=[stock.links()],
    departures=[WHOLE_LINES],
    recipe=Recipe(0.4, drafting=Drafting(random_groups)),
)
