"""An arrow in every cell, leading step by step to a goal."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import product

from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, DOWN, RIGHT, Cell


def arriving_at(answer: Answer, goals: Iterable[Cell]) -> list[Cell]:
    """For checks: the goals, and the cells whose arrows lead to them."""
    arriving = list(goals)
    for cell in arriving:
        arriving += [
            way.step(cell) for way in DIRECTIONS if answer["arrow"].get(way.step(cell)) == way.opposite
        ]
    return arriving


def all_reach(goals: Callable[[Puzzle], Collection[Cell]], text: str, text_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        """A path that never leaves the white cells and never comes back can only end at a goal."""
        grid, points, formula = puzzle.grid, m.values("arrow").literal_for, m.formula
        m.ensure(bool(goals(puzzle)) or len(puzzle["hole"]) == len(grid.cells))
        dead_ends = [*grid.outside.items(), *product(puzzle["hole"], DIRECTIONS)]
        formula.clauses += [(-points(way.step(end), way.opposite),) for end, way in dead_ends]
        crossed = {}
        for a, b in grid.edges:
            way = RIGHT if a[0] == b[0] else DOWN
            forth, back = points(a, way), points(b, way.opposite)
            formula.clauses.append((-forth, -back))
            crossed[a, b] = formula.any_of([forth, back])
        Network(m, grid.cells).link_across(BoolLayer(m, grid, crossed)).acyclic()

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        if lost := puzzle.grid.index.keys() - puzzle["hole"].keys() - set(arriving_at(answer, goals(puzzle))):
            yield Violation("The arrows do not lead from these cells to a goal.", sorted(lost))

    return Rule("all-reach-a-goal", text, text_ja, constrain=constrain, check=check)
