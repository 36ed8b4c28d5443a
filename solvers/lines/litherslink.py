"""Litherslink."""

from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from cspuz.checking.loops import cycle_faults, side_count_faults
from cspuz.genre import Answer, Genre, Model, Recipe, Violation, removable, stock
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.lines.forests import acyclic_sides
from cspuz.vocabulary.lines.sides import count_sides, end_or_branch
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.litherslink import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    grid, line = puzzle.grid, m.bools("line")
    end_or_branch(line)
    acyclic_sides(line)
    Network(m, grid.vertices).link_along(line).not_connected()
    count_sides(line, {cell: count for cell, count in puzzle["number"].items() if count != UNKNOWN})


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, sides = puzzle.grid, answer.marked("line")
    line = joined(map(grid.ends, sides))
    for vertex in grid.vertices:
        if len(line.get(vertex, ())) in (0, 2):
            yield Violation("A dot has no line, or just two.", grid.cells_at(vertex))
    trees = groups(line, line)
    yield from cycle_faults(grid, line, trees)
    if len(trees) < 2:
        yield Violation("There are fewer than two trees.")
    yield from side_count_faults(sides, puzzle["number"])


GENRE = Genre(
    FORMAT,
    name="Litherslink",
    name_ja="Litherslink",
    rules=(
        "Join the dots so that one, three or four lines meet at every dot.",
        "The lines close no loop, and fall into at least two separate trees.",
        "A number tells how many sides of its cell have a line.",
    ),
    rules_ja=(
        "どの点からも1本、3本、4本のいずれかの線が出るように、点をつなぎます。",
        "線は輪を作らず、2つ以上のかたまりに分かれます。",
        "数字は、そのマスの4辺のうち線を引く辺の数です。",
    ),
    example="https://puzz.link/p?lither/4/4/h113dk31b",
    clues=[stock.number_clues(0, 3, removable)],
    answer=[stock.fences()],
    model=model,
    checker=checker,
    recipe=Recipe(0.4),
)
