"""Fire Walk."""

from collections.abc import Collection, Iterable, Iterator

from cspuz.checking.course import DrawnCourse
from cspuz.checking.lines import encloses, goes_straight
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, View, Violation, looks, overlays, stock
from cspuz.rules.course import COURSE
from cspuz.rules.loops import LOOP, LOOP_VISITS_ALL
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.course import Course
from cspuz.vocabulary.lines.crossings import Passages
from cspuz.vocabulary.lines.loops import Loop
from solvers.loops._walks import VISIT_NUMBERS, loop_view, step_by_step, two_pass_loop_faults, walk_lengths
from urlcodecs import Puzzle
from urlcodecs.formats.firewalk import FORMAT
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction


def touching_loop(line: BoolLayer, bends: Collection[Cell], visits: Iterable[Cell] = ()) -> Loop:
    """The true edges form one loop through all of `visits`. It turns in `bends`, and may turn twice in one,
    round two opposite corners that lie outside the loop; it uses no other cell twice."""
    passages = Passages(line, bends, visits)
    formula, inside = passages.formula, passages.loop.inside.literals
    for cell in bends:
        exits = passages.exits(cell)
        ports = passages.ports[cell] = tuple(map(passages.vertex, exits))
        for below, right in ((0, 0), (0, 1), (1, 0), (1, 1)):
            if FALSE not in (exits[below], exits[2 + right]):
                turn = formula.new()
                passages.links.append((ports[below], ports[2 + right], turn))
                corner = inside.get((cell[0] + below, cell[1] + right), FALSE)
                formula.clauses.append((-turn, -exits[1 - below], -corner))
    return passages.close()


def touching_loop_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, links = answer.view(LOOP), answer.marked("line")

    def in_upper_turn(cell: Cell, other: Cell) -> bool:
        return other in (UP.step(cell), (RIGHT if encloses(links, cell) else LEFT).step(cell))

    twice = {cell for cell in puzzle["tint"] if len(line.get(cell, ())) == 4}
    return two_pass_loop_faults(links, twice, in_upper_turn)


class TouchingCourse(Course):
    def __init__(self, m: Model, puzzle: Puzzle) -> None:
        self._loop = m.view(LOOP)
        super().__init__(puzzle.grid, self._loop.line, may_cross=False)

    def onward(self, point: Cell, way: Direction) -> int:
        return FALSE if point in self._loop.twice else super().onward(point, way)

    def bend(self, point: Cell, one: Direction, other: Direction) -> list[int]:
        arms = super().bend(point, one, other)
        if point in self._loop.twice:
            corner = point[0] + (DOWN in (one, other)), point[1] + (RIGHT in (one, other))
            inside = self._loop.inside.literals.get(corner, FALSE)
            arms.append(-self.formula.all_of((self.link(point, one.opposite), inside)))
        return arms


class DrawnTouchingCourse(DrawnCourse):
    def __init__(self, puzzle: Puzzle, answer: Answer) -> None:
        super().__init__(puzzle, answer)
        self._links = answer.marked("line")

    def passes(self, point: Cell) -> list[list[Cell]]:
        if len(self.joined.get(point, ())) < 4:
            return super().passes(point)
        upper = RIGHT if encloses(self._links, point) else LEFT
        return [[UP.step(point), upper.step(point)], [DOWN.step(point), upper.opposite.step(point)]]


def straight_through_fire(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(LOOP)
    for cell in puzzle["tint"]:
        if goes_straight(line, cell):
            yield Violation("The loop goes straight through fire.", [cell])


LENGTHS = walk_lengths("fire", "数字は、そこで輪が炎に入らずに続けて通るマスの数です。")


GENRE = Genre(
    FORMAT,
    name="Fire Walk",
    name_ja="ファイアウォーク",
    rules=[
        Rule(
            "single-loop",
            "Draw a single loop through cell centres that never crosses itself. It may turn twice in one "
            "fire cell if the gap between the turns is inside the loop, and enters no other cell twice.",
            "マスの中心を通る、交差のない1つの輪を描きます。2つの曲がり角の間が輪の内側になるなら、"
            "同じ炎のマスを2度通れます。ほかのマスは2度通れません。",
            constrain=lambda m, puzzle: m.view(LOOP),
            check=touching_loop_faults,
            essential=True,
        ),
        Rule(
            "turn-on-fire",
            "The loop always turns on fire.",
            "炎のマスでは必ず曲がります。",
            constrain=lambda m, puzzle: m.view(LOOP),
            check=straight_through_fire,
            essential=True,
        ),
        VISIT_NUMBERS,
        LENGTHS,
        LOOP_VISITS_ALL.when("f"),
    ],
    views=[loop_view(touching_loop), View(COURSE.name, TouchingCourse, DrawnTouchingCourse)],
    shortcuts=[step_by_step(LENGTHS)],
    example="https://pzprxs.vercel.app/p?firewalk/5/5/3g90a5u1g2l",
    clues=stock.terrain_clues(looks.fire),
    answer=[stock.links()],
    overlays=[overlays.turns],
    recipe=Recipe(0.25, range(1, 12), layer="number", others={"tint": 0.3}, planted=True, fewest=0.12),
)
