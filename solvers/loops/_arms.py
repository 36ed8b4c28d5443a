"""The lengths of the straight lines that leave a cell, and how two of them compare."""

from collections.abc import Iterator
from itertools import combinations
from operator import neg

from cspuz.clauses import FALSE, TRUE, Formula
from cspuz.genre import Model, View
from cspuz.vocabulary.lines.loops import Condition
from urlcodecs.geometry import DIRECTIONS, Cell, Direction


class Arm:
    """The line straight out of a cell in one direction. Its variables are made only as far as asked for."""

    def __init__(self, formula: Formula, way: Direction, links: list[int]) -> None:
        self.way = way
        self._formula = formula
        self._links = links[: links.index(FALSE)] if FALSE in links else links
        self._reaches = [TRUE]
        self.longest = len(self._links)

    def reaches(self, length: int) -> int:
        """Whether it has at least that many links."""
        if length > self.longest:
            return FALSE
        return (self._reaches if length < len(self._reaches) else self.reaches_up_to(length))[length]

    def running(self, length: int) -> Condition:
        """`just_as_long`, link by link, which needs no variables."""
        if length > self.longest:
            return [(-link,) for link in self._links[:1]]
        first, *middle = self._links[:length]
        return [(-first, link) for link in (*middle, *map(neg, self._links[length : length + 1]))]

    def reaches_up_to(self, length: int) -> list[int]:
        """`reaches` for each length from 0 to this one."""
        made, formula = self._reaches, self._formula
        for link in self._links[len(made) - 1 : length]:
            if (so_far := made[-1]) == TRUE or link == TRUE:
                made.append(so_far * link)
            else:
                made.append(both := formula.new())
                formula.clauses += ((-both, so_far), (-both, link), (both, -so_far, -link))
        return made[: length + 1] + [FALSE] * (length - self.longest)


_MADE: View[dict[tuple[Cell, Direction], Arm], None] = View("arms", lambda m, puzzle: {})
_LINKS: View[list[int], None] = View(
    "links", lambda m, puzzle: m.bools("line").at(puzzle.grid.edges).literals
)


def arm(m: Model, cell: Cell, way: Direction) -> Arm:
    made = m.view(_MADE)
    if (cell, way) not in made:
        (y, x), (height, width), links = cell, m.puzzle.grid.size, m.view(_LINKS)
        if not (0 <= y < height and 0 <= x < width):
            line, at = list[int](), 0  # A negative index would take the links of the far side.
        elif way.dy:
            line, at = links[height * (width - 1) + x :: width], y
        else:
            line, at = links[y * (width - 1) : (y + 1) * (width - 1)], x
        made[cell, way] = Arm(m.formula, way, line[at:] if way.dy + way.dx > 0 else line[:at][::-1])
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
    these, those = one.reaches_up_to(total + 1), other.reaches_up_to(total + 1)[::-1]
    return [*zip(map(neg, these), map(neg, those)), *zip(these[1:-1], those[1:])]


def require(m: Model, condition: Condition, unless: tuple[int, ...] = ()) -> None:
    m.formula.clauses += [(*clause, *unless) for clause in condition if TRUE not in clause]
