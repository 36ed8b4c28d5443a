"""Number Rope."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.genre import Answer, ClueLayer, Genre, Glyph, Place, Recipe, Violation, looks, puzzle_fact, stock
from cspuz.rules.digits import DIGITS, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import NumberRule
from solvers.numbers._comparisons import Flanked, Gap
from solvers.numbers._neighbouring_digits import EQUALS_APART
from solvers.numbers._sums_around import FILL_WHITE_CELLS, sum_beside, sum_clues, white_digits, with_sums
from urlcodecs import Puzzle
from urlcodecs.formats.numrope import FORMAT
from urlcodecs.geometry import Cell, Edge, edge_between


@puzzle_fact
def roped(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    """For each cell on a rope, those that it is tied to."""
    tied = defaultdict(list)
    for a, b in sorted(puzzle["rope"]):
        tied[a].append(b)
        tied[b].append(a)
    return dict(tied)


def white_edges(puzzle: Puzzle) -> list[Edge]:
    return list(filter({*puzzle["number"], *puzzle["hole"]}.isdisjoint, puzzle.grid.edges))


def count_along(pencil: Pencil, puzzle: Puzzle) -> list[NumberRule]:
    inner = [Flanked(cell, tied) for cell, tied in roped(puzzle).items() if len(tied) > 1]
    return [*[Gap(edge, 1) for edge in puzzle["rope"]], *inner]


def out_of_step(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer.view(DIGITS)
    for cell, tied in roped(puzzle).items():
        steps = {numbers[other] - numbers[cell] for other in tied}
        if not steps <= {-1, 1} or len(steps) < min(len(tied), 2):
            yield Violation("The numbers of a rope do not count up one by one.", [cell, *tied])


def ropes_and_sums(blank: Puzzle, random: Random) -> Puzzle:
    grid, ropes = blank.grid, dict[Edge, bool]()
    free = {cell for cell in grid.cells if random.random() > 0.25}
    numbers: dict[Cell, int] = {}
    for cell in random.sample(sorted(free), len(free)):
        number, last = random.randint(1, 6), None
        while cell in free and number <= 9 and number not in map(numbers.get, grid.neighbors[cell]):
            numbers[cell] = number
            free.remove(cell)
            ropes.update({edge_between(last, cell): True} if last else {})
            ahead = [other for other in grid.neighbors[cell] if other in free]
            number, last, cell = number + 1, cell, random.choice(ahead or [cell])
    return replace(blank, clues={**with_sums(blank, numbers, grid.neighbors).clues, "rope": ropes})


def _paint_rope(stamp: Stamp) -> None:
    stamp.pen.lines([stamp.ends], "#d9d2c0", 0.34)


def _rope_text(mark: Mark) -> tuple[str, str]:
    (y, _), (other_y, _) = mark.position
    return ("═", "=") if y == other_y else ("║", "H")


ROPE = Figure("rope", _rope_text, _paint_rope, under_lines=True)

GENRE = Genre(
    FORMAT,
    name="Number Rope",
    name_ja="ナンバーロープ",
    rules=[
        FILL_WHITE_CELLS,
        digit_rule(
            "ropes-count-up",
            "From one end of a rope to the other, each number is 1 more than the one before.",
            "ロープの上の数字は、一方の端から順に1ずつ大きくなります。",
            narrow=count_along,
            check=out_of_step,
        ),
        sum_beside(9, lambda m: m.view(DIGITS)),
        EQUALS_APART,
    ],
    example="https://puzz.link/p?numrope/5/5/920hc4glcl4qg5.emdl",
    clues=[
        sum_clues(36, looks.shaded_number),
        stock.HOLES,
        ClueLayer(
            "rope", Place.EDGE, lambda _: Glyph(shape=ROPE), (True,), where=white_edges, name_ja="ロープ"
        ),
    ],
    answer=[white_digits(range(1, 10))],
    recipe=Recipe(0.01, layout=ropes_and_sums),
)
