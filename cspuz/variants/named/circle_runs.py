"""The order of the circles round a loop."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, product

from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Rule, Violation
from cspuz.rules.course import COURSE
from cspuz.rules.crossing_loops import SEVERAL_LOOPS
from cspuz.rules.loops import LOOP
from cspuz.variants.named._colours import CIRCLE, COLOURS, drawn_colours
from cspuz.variants.values import number
from cspuz.variants.variant import Variant, added, on_squares
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell, Direction


def _limit_runs(m: Model, puzzle: Puzzle, most: int) -> None:
    """Carries the count of like circles along the loop, in both directions."""
    course, colours, formula = m.view(COURSE), m.view(COLOURS), m.formula
    arms = [course.link(cell, way) for cell in colours for way in DIRECTIONS]
    if len(arms) <= 2 * most:
        return
    # On a loop with this few circles any order will do, and the count must not go round it again.
    few = formula.new()
    formula.at_most(arms, 2 * most, (-few,))
    for colour in dict.fromkeys(colour for options in colours.values() for colour in options):
        # Leaving the cell that way, the loop has just passed at least that many circles of this colour.
        behind: defaultdict[tuple[Cell, Direction, int], int] = defaultdict(formula.new)
        for cell, way in product(course.points, DIRECTIONS):
            if (link := course.link(cell, way)) == FALSE:
                continue
            like = colours.get(cell, {}).get(colour, FALSE)
            course.forbid([like, link, -few, -behind[cell, way, 1]])
            ahead = way.step(cell)
            exits = {side: course.bend(ahead, way.opposite, side) for side in way.sideways}
            exits[way] = [course.onward(ahead, way)]
            for count in range(1, most + 1):
                arrives = [behind[cell, way, count]]
                if ahead in colours:
                    arrives.append(colours[ahead].get(colour, FALSE))
                if (total := count + (ahead in colours)) > most:
                    course.forbid(arrives)
                else:
                    for out, leaves in exits.items():
                        course.forbid(arrives, leaves, [-behind[ahead, out, total]])


def _longest_run(circles: Sequence[Cell], colours: Sequence[str]) -> list[Cell]:
    runs = [[cell for cell, _ in run] for _, run in groupby(zip(circles, colours), lambda pair: pair[1])]
    if len(runs) > 1 and colours[0] == colours[-1]:
        runs[0] += runs.pop()
    return max(runs, key=len, default=[])


def _max_circle_run(most: int) -> Rule:
    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        possible = answer.view(COLOURS)
        for circuit in answer.view(COURSE).circuits():
            circles = [cell for cell in circuit if cell in possible]
            runs = (_longest_run(circles, colours) for colours in product(*[possible[c] for c in circles]))
            first = next(runs, [])
            if len(first) > most and all(len(run) > most for run in runs):
                yield Violation(
                    "The loop passes too many circles of one colour in a row.", sorted(set(first))
                )

    return Rule(
        f"max-circle-run={most}",
        f"Round the loop, a run of successive circles of one colour is at most {most} long.",
        f"輪の上で同じ色の丸が続くのは{most}個までです。",
        constrain=lambda m, puzzle: _limit_runs(m, puzzle, most),
        check=check,
    )


def _fits(genre: Genre) -> bool:
    return (
        genre.has(LOOP)
        and genre.has(COURSE)
        and len(drawn_colours(genre)) > 1
        and not genre.has(SEVERAL_LOOPS)
        and on_squares(genre)
    )


VARIANTS = [
    Variant(
        "max-circle-run",
        "Round the loop, at most N successive circles share a colour.",
        "輪の上で同じ色の丸が続くのはN個までです。",
        fits=_fits,
        apply=lambda genre, most: added(genre, _max_circle_run(most), reading=[CIRCLE]),
        values=number("1", "2"),
    )
]
