"""Energy Walk."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.clauses import Assignment
from cspuz.drawing.figures import Fill
from cspuz.genre import Answer, Genre, Glyph, Model, Rule, Violation, stock
from cspuz.rules.loops import LOOP
from solvers.loops._networks import NETWORK_LINES, OPEN_LENGTHS, network_rules
from solvers.loops._walks import STRETCHES, stretches_in, walk_recipe
from urlcodecs import Puzzle
from urlcodecs.formats.energywalk import FORMAT


def radiate(m: Model, puzzle: Puzzle) -> None:
    network = m.view(LOOP)
    for cell in puzzle["tint"]:
        m.all_of(network.line.at(puzzle.board.edges_of[cell]), when=network.visited[cell])


def missing_rays(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, others in answer.view(LOOP).items():
        if cell in puzzle["tint"] and len(others) < len(puzzle.board.neighbors[cell]):
            yield Violation("An energy cell is not joined to all its neighbours.", [cell])


def forbid_short_circuits(m: Model, puzzle: Puzzle) -> None:
    """A way back may be of any length, so each is ruled out only when it turns up."""
    line, tint, board = m.bools("line"), puzzle["tint"], puzzle.board

    def cut(true: Assignment) -> None:
        stretch = stretches_in(true, line, tint)
        for cell in tint:
            exits = zip(board.neighbors[cell], line.at(board.edges_of[cell]).literals)
            for a, b in combinations(
                [other for other, link in exits if link in true and other not in tint], 2
            ):
                if stretch[a] is stretch[b]:
                    links = line.at({edge for own in stretch[a] for edge in board.edges_of[own]}).literals
                    m.formula.clauses.append(sorted(-link for link in links if link in true))

    m.formula.rules.append(cut)


def short_circuits(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, stretch, tint = answer.view(LOOP), answer.view(STRETCHES), puzzle["tint"]
    for cell in line.keys() & tint:
        firsts = [stretch[other][0] for other in line[cell] if other not in tint]
        for first in {first for first in firsts if firsts.count(first) > 1}:
            yield Violation(
                "A line leads back to its energy cell by white cells alone.", [cell, *stretch[first]]
            )


RAYS = Rule(
    "branch-every-way",
    "An energy cell that the network enters is joined to all its neighbours.",
    "線が通るエネルギーのマスからは、隣り合うすべてのマスへ線が出ます。",
    constrain=radiate,
    check=missing_rays,
)
NO_WAY_BACK = Rule(
    "no-short-circuit",
    "No line leads from an energy cell back to that cell by white cells alone.",
    "エネルギーのマスから出た線が、白いマスだけを通って同じマスに戻ってはいけません。",
    constrain=forbid_short_circuits,
    check=short_circuits,
)
_ENERGY = Fill("energy", "#fbf09a", ("▒", "^"), style="93")

GENRE = Genre(
    FORMAT,
    name="Energy Walk",
    name_ja="Energy Walk",
    rules=network_rules("an energy cell", "エネルギーのマス", RAYS, NO_WAY_BACK),
    views=[NETWORK_LINES],
    example="https://pzprxs.vercel.app/p?energywalk/5/5/05084l6j2h6p",
    clues=stock.terrain_clues(lambda _: Glyph(fill=_ENERGY)),
    answer=[stock.links()],
    recipe=walk_recipe(0.2, OPEN_LENGTHS)._replace(density=0.25, others={"tint": 0.2}, planted=True),
)
