"""A loop that may cross itself in some cells, and runs straight through those."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from cspuz.checking.lines import Joined, goes_straight
from cspuz.genre import Answer, ClueLayer, Model, Place, Rule, View, Violation
from cspuz.rules.course import COURSE
from cspuz.rules.loops import CROSSABLE, LOOP
from cspuz.vocabulary.lines.crossings import crossing_loop, freely_crossing_loop, may_cross
from cspuz.vocabulary.lines.loops import Loop, loop_through_cells
from solvers.loops._pipes import PIECE_CLUES
from solvers.loops._walks import two_pass_loop_faults
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid

Cells = Callable[[Puzzle], Collection[Cell]]


def loop_crossing_in(cells: Cells, text: str, text_ja: str, *, allow_empty: bool = False) -> Rule:
    """The rule of one loop that meets itself in no other cells. The genre lists their `crossing_view`."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        m.any_of(m.view(LOOP).visited, when=not allow_empty)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        crossings = {cell for cell in cells(puzzle) if len(answer.view(LOOP).get(cell, ())) == 4}
        return two_pass_loop_faults(
            answer.marked("line"), crossings, lambda cell, other: cell[0] == other[0], allow_empty=allow_empty
        )

    return Rule(
        "single-loop", text, text_ja, constrain=constrain, check=check, essential=True, offers=[COURSE]
    )


def straight_in(name: str, cells: Cells, text: str, text_ja: str, fault: str) -> Rule:
    """The loop does not turn where it may cross."""

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        line = answer.view(LOOP)
        for cell in cells(puzzle):
            if len(line.get(cell, ())) == 2 and not goes_straight(line, cell):
                yield Violation(fault, [cell])

    return Rule(name, text, text_ja, constrain=lambda m, puzzle: m.view(LOOP), check=check, essential=True)


def crossing_view(cells: Cells) -> View[Loop, Joined]:
    def build(m: Model, puzzle: Puzzle) -> Loop:
        line, known = m.bools("line"), m.known(LOOP.name)
        if not cells(puzzle):
            return loop_through_cells(line, known, allow_empty=True)
        loop = crossing_loop(line, cells(puzzle), [cell for cell in known if known[cell]], allow_empty=True)
        m.none_of(loop.visited.at([cell for cell in known if not known[cell]]))
        return loop

    return replace(LOOP, build=build)


def free_loop(*, allow_empty: bool) -> Rule:
    """The rule of one loop that may cross itself anywhere. The genre lists the view `FREE_LOOP`."""
    return loop_crossing_in(
        lambda puzzle: puzzle.board.cells,
        "Draw a single loop through cell centres. It may cross itself, going straight.",
        "マスの中心を通る1つの輪を描きます。輪はまっすぐ交差できます。",
        allow_empty=allow_empty,
    )


def _draw_freely(m: Model, puzzle: Puzzle) -> Loop:
    line = m.bools("line")
    crossings = [cell for cell in puzzle.board.cells if may_cross(line, cell)]
    return freely_crossing_loop(line, m.view(CROSSABLE), crossings)


FREE_LOOP = replace(LOOP, build=_draw_freely)


def _cross(m: Model, puzzle: Puzzle) -> None:
    m.know("line", {side: True for cell in puzzle["cross"] for side in Grid.sides_of(cell)})


def loop_with_crosses(*, allow_empty: bool) -> list[Rule]:
    """The two rules of a loop that crosses itself at just the clues of `CROSSES`."""
    return [
        loop_crossing_in(
            lambda puzzle: puzzle["cross"],
            "Draw a single loop through cell centres. Only a cell with a cross may be entered twice.",
            "マスの中心を通る1つの輪を描きます。十字のないマスは2度通れません。",
            allow_empty=allow_empty,
        ),
        Rule(
            "given-crossings",
            "The loop crosses itself at every cross, going straight.",
            "十字のマスでは、輪が必ずまっすぐ交差します。",
            prepare=_cross,
            check=lambda puzzle, answer: (
                Violation("The loop does not cross itself at a cross.", [cell])
                for cell in puzzle["cross"]
                if len(answer.view(LOOP).get(cell, ())) != 4
            ),
            essential=True,
        ),
    ]


CROSSES = ClueLayer(
    "cross", Place.CELL, lambda _: PIECE_CLUES.look("cross"), (True,), alone=True, name_ja="十字"
)
LOOP_WITH_CROSSES = crossing_view(lambda puzzle: puzzle["cross"])
