"""An arrow in every cell, leading step by step to a goal."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import product

from cspuz.clauses import FALSE, TRUE, Acyclic, Link
from cspuz.genre import Answer, Model, Rule, Violation
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Cell


def arriving_at(answer: Answer, goals: Iterable[Cell]) -> list[Cell]:
    """For checks: the goals, and the cells whose arrows lead to them."""
    arriving, arrow_at = list(goals), answer["arrow"].get
    for y, x in arriving:
        arriving += [cell for way in DIRECTIONS if arrow_at(cell := (y - way.dy, x - way.dx)) == way]
    return arriving


def all_reach(goals: Callable[[Puzzle], Collection[Cell]], text: str, text_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        """A path that never leaves the white cells and never comes back can only end at a goal."""
        grid, points, formula = puzzle.grid, m.values("arrow").literal_for, m.formula
        m.ensure(bool(goals(puzzle)) or len(puzzle["hole"]) == len(grid.cells))
        dead_ends = [*grid.outside.items(), *product(puzzle["hole"], DIRECTIONS)]
        formula.clauses += [(-points(way.step(end), way.opposite),) for end, way in dead_ends]
        up, down, left, right = (m.values("arrow").where(way).literals for way in DIRECTIONS)
        index, links = grid.index, list[Link]()
        for a, b in grid.edges:
            pair = (right[a], left[b]) if a[0] == b[0] else (down[a], up[b])
            links += [(index[a], index[b], arrow) for arrow in pair if arrow != FALSE]
            formula.clauses.append((-pair[0], -pair[1]))
        # Most cycles go round a vertex, and need not wait for a cut.
        for a, b, c, d in grid.junctions:
            formula.clauses += (
                (-right[a], -down[b], -left[d], -up[c]),
                (-down[a], -right[c], -up[d], -left[b]),
            )
        formula.wholes.append(Acyclic([TRUE] * len(index), links))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        if lost := puzzle.grid.index.keys() - puzzle["hole"].keys() - set(arriving_at(answer, goals(puzzle))):
            yield Violation("The arrows do not lead from these cells to a goal.", sorted(lost))

    return Rule("all-reach-a-goal", text, text_ja, constrain=constrain, check=check)
