"""What the Walk genres share: lines over plain and tinted cells, and numbers that count the plain ones."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from dataclasses import replace

from cspuz.checking.groups import groups
from cspuz.checking.lines import Joined, joined, loop_faults
from cspuz.clauses import Assignment
from cspuz.genre import Answer, Model, Recipe, Rule, Shortcut, View, Violation
from cspuz.genre.layouts import scattered
from cspuz.rules.counting import counting, positive
from cspuz.rules.loops import LOOP, loop_visits
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loop_segments import stretch_size, stretch_sizes
from cspuz.vocabulary.lines.loops import Loop
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell, Edge


def loop_view(draw: Callable[[BoolLayer, Collection[Cell], Iterable[Cell]], Loop]) -> View[Loop, Joined]:
    """`LOOP`, drawn from the lines, the tinted cells and the cells that it must visit."""

    def build(m: Model, puzzle: Puzzle) -> Loop:
        known = m.known(LOOP.name)
        loop = draw(m.bools("line"), puzzle["tint"], [cell for cell in known if known[cell]])
        m.none_of(loop.visited.at([cell for cell in known if not known[cell]]))
        return loop

    return replace(LOOP, build=build)


def two_pass_loop_faults(
    links: Iterable[Edge],
    twice: Container[Cell],
    second_pass: Callable[[Cell, Cell], bool],
    *,
    allow_empty: bool = False,
) -> Iterator[Violation]:
    """Like `loop_faults`, where the cells of `twice` are passed twice.

    `second_pass(cell, neighbour)` tells to which pass the link between the two belongs.
    """
    passes = joined(
        ((a, a in twice and second_pass(a, b)), (b, b in twice and second_pass(b, a))) for a, b in links
    )
    for rule, points in loop_faults(passes, allow_empty=allow_empty):
        yield Violation(rule, sorted({cell for cell, _ in points}))


def _stretches(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    line = answer.view(LOOP)
    tinted = line.keys() & puzzle["tint"]
    return {cell: part for part in groups(tinted, line) + groups(line.keys() - tinted, line) for cell in part}


STRETCHES: View[None, dict[Cell, list[Cell]]] = View("stretches", read=_stretches)
"""The stretch of each visited cell. It ends where the loop steps onto or off the tint."""

VISIT_NUMBERS = loop_visits("visit-numbers", lambda puzzle: puzzle["number"], "number", "数字")


def walk_lengths(terrain: str, text_ja: str) -> Rule:
    return counting(
        "walk-lengths",
        f"A number tells how many cells the loop walks there without stepping on {terrain}.",
        text_ja,
        number=positive,
        require=lambda m, puzzle, cell, size, when: stretch_size(
            m.view(LOOP), puzzle["tint"], cell, size, when=when
        ),
        measure=lambda puzzle, answer, cell: len(answer.view(STRETCHES).get(cell, ())) or None,
        most=lambda puzzle, cell: len(puzzle.board.cells) - len(puzzle["tint"]),
        fault="A number is not the count of cells in its stretch of the loop.",
        cells=lambda puzzle, answer, cell: answer.view(STRETCHES)[cell],
    )


def step_by_step(lengths: Rule) -> Shortcut:
    """Counts steps from each number, which is faster than marking its stretch."""

    def walk(m: Model, puzzle: Puzzle) -> None:
        sizes = {cell: size for cell, size in puzzle["number"].items() if size not in (UNKNOWN, 0)}
        stretch_sizes(m.view(LOOP), puzzle["tint"], sizes)

    return Shortcut(walk, replaces=[lengths], assumes=[VISIT_NUMBERS])


def stretches_in(true: Assignment, line: BoolLayer, tint: Container[Cell]) -> dict[Cell, list[Cell]]:
    """For a lazy rule: the stretch of each cell in a candidate. A cell without links is one by itself."""
    cuts = [
        (a, b) for (a, b), link in line.literals.items() if link not in true or (a in tint) != (b in tint)
    ]
    return {cell: stretch for stretch in line.board.rooms(cuts) for cell in stretch}


def walk_recipe(share: float, lengths: Sequence[int] = range(1, 7)) -> Recipe:
    """Numbers on a board of which that share is tinted."""
    return Recipe(0.2, lengths, layer="number", layout=scattered("tint", share))
