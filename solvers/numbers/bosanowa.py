"""Bosanowa. A number is at most twice its neighbour, so the givens bound all others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import product, starmap
from random import Random

from cspuz.errors import InputError
from cspuz.genre import (
    MARKS,
    Answer,
    Departure,
    Genre,
    Model,
    Recipe,
    Rule,
    Violation,
    domains,
    puzzle_fact,
    stock,
)
from cspuz.rules.digits import DIGITS, PENCIL
from solvers.numbers._difference_parities import Parities, pattern
from solvers.numbers._difference_samples import Part, small_answers, small_guesses, try_multiples_first
from solvers.numbers._difference_sums import Balanced, add_differences
from urlcodecs import Puzzle
from urlcodecs.formats.bosanowa import FORMAT
from urlcodecs.geometry import LEFT, UP, Cell, Grid
from urlcodecs.puzzle import position_name

LARGEST = 999
_MOST_CELLS_WITHOUT_A_GIVEN = 100
_DRAFT_WIDTH, _DRAFT_NUMBERS, _DRAFT_STEPS = 6, range(1, 10), 4000


@puzzle_fact
def beside(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    holes = puzzle["hole"]
    return {
        cell: [other for other in others if other not in holes]
        for cell, others in puzzle.grid.neighbors.items()
        if cell not in holes
    }


@puzzle_fact
def bounds(puzzle: Puzzle) -> dict[Cell, int]:
    found: dict[Cell, int] = {}
    queue = sorted((number, cell) for cell, number in puzzle["number"].items())
    while queue:
        bound, cell = heappop(queue)
        if cell not in found:
            found[cell] = bound
            for other in beside(puzzle).get(cell, ()):
                heappush(queue, (min(2 * bound, LARGEST), other))
    return {cell: found.get(cell, LARGEST if others else 1) for cell, others in beside(puzzle).items()}


@puzzle_fact
def parts(puzzle: Puzzle) -> list[Part]:
    """Each group of joined cells, with its givens."""
    near, numbers = beside(puzzle), puzzle["number"]
    return [
        ({cell: near[cell] for cell in cells}, {cell: numbers[cell] for cell in cells if cell in numbers})
        for cells in puzzle.grid.rooms((), puzzle["hole"])
    ]


def require_givens(puzzle: Puzzle) -> None:
    """puzz.link plays a large group with no given, but a search of numbers up to `LARGEST` would stall."""
    grid, holes = puzzle.grid, puzzle["hole"]
    for group in grid.rooms((), holes) if holes else [grid.cells]:
        if len(group) > _MOST_CELLS_WITHOUT_A_GIVEN and puzzle["number"].keys().isdisjoint(group):
            raise InputError(
                f"the cells joined to {position_name(min(group))} have no given to bound them, "
                f"and are more than {_MOST_CELLS_WITHOUT_A_GIVEN}: add a given"
            )


def answer_without_givens(puzzle: Puzzle) -> dict[Cell, int]:
    """A small one for each group with no given, where a short search finds one."""
    groups, found = [group for group, givens in parts(puzzle) if not givens], dict[Cell, int]()
    for group in groups if groups and all(starmap(pattern, parts(puzzle))) else ():
        found |= next(small_answers(puzzle.grid, group, {}), {})
    return found


def strike_out(m: Model, puzzle: Puzzle) -> None:
    pencil = m.view(PENCIL)
    pencil.highest.update(bounds(puzzle))
    # Hints could not explain what parities strike out.
    if m.presolves():
        pencil.add(starmap(Parities, parts(puzzle)))
    # Small numbers settle most, so they go first.
    cells = sorted(beside(puzzle), key=pencil.highest.__getitem__)
    pencil.add(Balanced(cell, beside(puzzle)[cell]) for cell in cells)


def balance(m: Model, puzzle: Puzzle) -> None:
    add_differences(m.view(DIGITS), beside(puzzle))
    if m.presolves():
        if answer := answer_without_givens(puzzle):
            try_multiples_first(m.view(DIGITS), answer)
        if given := [part for part in parts(puzzle) if part[1]]:
            m.formula.guesses.append(partial(small_guesses, m.view(DIGITS), given, answer))


def unbalanced(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer.view(DIGITS)
    for cell, others in beside(puzzle).items():
        if numbers[cell] != sum(abs(numbers[cell] - numbers[other]) for other in others):
            yield Violation("A number is not the sum of its differences.", [cell])


def _random_patch(grid: Grid, cells: Sequence[Cell], random: Random) -> dict[Cell, int]:
    """A search in reading order, where 0 is a hole. It gives nothing if it takes too long."""
    numbers, inside = dict.fromkeys(grid.cells, 0), set(cells)
    last = {cell: max(inside.intersection([cell, *grid.neighbors[cell]])) for cell in cells}

    def may_balance(cell: Cell, latest: Cell) -> bool:
        gaps = [
            abs(numbers[cell] - numbers[at]) for at in grid.neighbors[cell] if at <= latest and numbers[at]
        ]
        return not numbers[cell] or (
            sum(gaps) == numbers[cell] if last[cell] <= latest else sum(gaps) <= numbers[cell]
        )

    stack = [[0, *random.sample(_DRAFT_NUMBERS, len(_DRAFT_NUMBERS))]]
    for _ in range(_DRAFT_STEPS * len(cells) // _DRAFT_WIDTH):
        cell = cells[len(stack) - 1]
        if not stack[-1]:
            stack.pop()
            continue
        numbers[cell] = stack[-1].pop()
        if all(may_balance(at, cell) for at in (cell, UP.step(cell), LEFT.step(cell)) if at in inside):
            if len(stack) == len(cells):
                return {cell: numbers[cell] for cell in cells if numbers[cell]}
            stack.append([0, *random.sample(_DRAFT_NUMBERS, len(_DRAFT_NUMBERS))])
    return {}


def filled_patches(blank: Puzzle, random: Random) -> Puzzle:
    """Patches with holes between them are searched for one by one, since a wide one takes too long."""
    grid, numbers = blank.grid, dict[Cell, int]()
    for top, left in product(*[range(0, side, _DRAFT_WIDTH + 1) for side in grid.size]):
        cells = [
            cell for row in grid.rows[top : top + _DRAFT_WIDTH] for cell in row[left : left + _DRAFT_WIDTH]
        ]
        patches = (_random_patch(grid, cells, random) for _ in range(20))
        numbers |= next(filter(None, patches), {})
    return replace(blank, clues={"hole": dict.fromkeys(grid.index.keys() - numbers, True), "number": numbers})


GENRE = Genre(
    FORMAT,
    name="Bosanowa",
    name_ja="ボサノワ",
    rules=[
        MARKS.worded(
            f"Write a number from 1 to {LARGEST} in every empty white cell.",
            f"すべての空いている白マスに、1から{LARGEST}の数字を入れます。",
        ),
        Rule(
            "sum-of-differences",
            "A number is the sum of its differences from the numbers directly beside it.",
            "どの数字も、上下左右に隣り合う数字との差の合計になります。",
            prepare=strike_out,
            constrain=balance,
            check=unbalanced,
            essential=True,
            offers=[DIGITS],
            admit=require_givens,
        ),
    ],
    example="https://puzz.link/p?bosanowa/5/5/1102m4h4h9k6g35i2g3h1",
    # A given cannot be loosened, since the other numbers would lose their bounds.
    clues=[
        replace(stock.given_digits(lambda puzzle: 12, domains.numbers(1, LARGEST)), loosen=None),
        stock.HOLES,
    ],
    answer=[stock.digits(lambda puzzle: max(bounds(puzzle).values(), default=1))],
    departures=[
        Departure(
            "puzz.link crops a board to its circles when it writes a URL.",
            we_accept=["misread", "crash"],
            where=lambda puzzle, _: any(
                beside(puzzle).keys().isdisjoint(lines[end])
                for lines in (puzzle.grid.rows, puzzle.grid.columns)
                for end in (0, -1)
            ),
        )
    ],
    recipe=Recipe(0.01, layout=filled_patches),
)
