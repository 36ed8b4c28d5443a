"""The lengths of the straight lines that leave a cell, and how two of them compare."""

from collections.abc import Iterator
from itertools import combinations

from cspuz.clauses import FALSE, TRUE
from cspuz.genre import Model, View
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.lines.loops import Condition, steps
from urlcodecs.geometry import DIRECTIONS, Cell, Direction


class Arm:
    """The line straight out of a cell in one direction. Its variables are made only as far as asked for."""

    def __init__(self, line: BoolLayer, cell: Cell, way: Direction) -> None:
        self.way = way
        self._formula = line.solver.formula
        links = steps(line, cell, way, line.board.height if way.dy else line.board.width).literals
        self._links = links[: links.index(FALSE)]
        self._reaches = [TRUE]
        self.longest = len(self._links)

    def reaches(self, length: int) -> int:
        """Whether it has at least that many links."""
        if length > self.longest:
            return FALSE
        while len(self._reaches) <= length:
            link = self._links[len(self._reaches) - 1]
            self._reaches.append(self._formula.all_of((self._reaches[-1], link)))
        return self._reaches[length]


_MADE: View[dict[tuple[Cell, Direction], Arm], None] = View("arms", lambda m, puzzle: {})


def arm(m: Model, cell: Cell, way: Direction) -> Arm:
    made = m.view(_MADE)
    if (cell, way) not in made:
        made[cell, way] = Arm(m.bools("line"), cell, way)
    return made[cell, way]


def pairs_of_arms(m: Model, cell: Cell) -> Iterator[tuple[Arm, Arm, tuple[int, int]]]:
    """Each two arms that a loop might use, and the guard that excuses them if it does not."""
    for one, other in combinations([arm(m, cell, way) for way in DIRECTIONS], 2):
        if one.longest and other.longest:
            yield one, other, (-one.reaches(1), -other.reaches(1))


def equally_long(one: Arm, other: Arm) -> Condition:
    lengths = range(1, min(one.longest, other.longest) + 2)
    return [(sign * one.reaches(n), -sign * other.reaches(n)) for n in lengths for sign in (1, -1)]


def unequally_long(one: Arm, other: Arm) -> Condition:
    return [
        (-one.reaches(n), one.reaches(n + 1), -other.reaches(n), other.reaches(n + 1))
        for n in range(min(one.longest, other.longest) + 1)
    ]


def just_as_long(one: Arm, length: int) -> Condition:
    """It has that many links, if it has any."""
    return [(-one.reaches(1), one.reaches(length)), (-one.reaches(length + 1),)]


def adding_up_to(total: int, one: Arm, other: Arm) -> Condition:
    if total > one.longest + other.longest:
        return [()]
    no_more: Condition = [(-one.reaches(n), -other.reaches(total + 1 - n)) for n in range(total + 2)]
    return [*no_more, *[(one.reaches(n + 1), other.reaches(total - n)) for n in range(total)]]


def require(m: Model, condition: Condition, unless: tuple[int, ...] = ()) -> None:
    m.formula.clauses += [(*clause, *unless) for clause in condition if TRUE not in clause]
