"""Hidato."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cspuz.clauses import Formula
from cspuz.genre import Answer, Genre, Model, Violation, domains, puzzle_fact, stock
from cspuz.rules.digits import DIGITS, PENCIL, Pencil, digit_rule, digits_up_to, no_repeats
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.numbers.filling import NumberRule, Options, PencilMarks
from solvers.numbers._hidato_in_bits import chain_in_bits
from urlcodecs import Puzzle
from urlcodecs.formats.hidato import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def last_number(puzzle: Puzzle) -> int:
    return stock.area(puzzle) - len(puzzle["hole"])


class Chain(NumberRule):
    """Each cell's neighbours include the number before and the number after its own, from 1 to `last`."""

    def __init__(self, neighbors: Mapping[Cell, Sequence[Cell]], last: int) -> None:
        self.cells = list(neighbors)
        self._neighbors = neighbors
        self._last = last

    def narrow(self, marks: PencilMarks) -> Sequence[Cell]:
        changed, past_the_ends = [], 1 | 2 << self._last
        for cell, others in self._neighbors.items():
            near = past_the_ends
            for other in others:
                near |= marks[other]
            if (kept := marks[cell] & near << 1 & near >> 1) != marks[cell]:
                marks[cell] = kept
                changed.append(cell)
        return changed

    def encode(self, formula: Formula, options: Options) -> None:
        for cell, others in self._neighbors.items():
            near = [options[other] for other in others]
            for number, literal in options[cell].items():
                for step in (number - 1, number + 1):
                    if 1 <= step <= self._last:
                        formula.clauses.append([-literal, *[there[step] for there in near if step in there]])


def touching(pencil: Pencil, puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    return {cell: pencil.among(puzzle.grid.around[cell]) for cell in pencil.highest}


def chain(pencil: Pencil, puzzle: Puzzle) -> list[NumberRule]:
    return [Chain(touching(pencil, puzzle), last_number(puzzle))]


def breaks_in_the_chain(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    cell_of = {number: cell for cell, number in answer.view(DIGITS).items() if number}
    for number, (y, x) in cell_of.items():
        next_y, next_x = cell_of.get(number + 1, (y, x))
        if abs(next_y - y) > 1 or abs(next_x - x) > 1:
            yield Violation("Two consecutive numbers do not touch.", [(y, x), (next_y, next_x)])


EACH_ONCE = no_repeats("board", "盤面", lambda puzzle: [puzzle.grid.cells]).worded(
    "Each number is used once.", "どの数字も1度ずつ使います。"
)
CHAIN = digit_rule(
    "consecutive-touch",
    "Consecutive numbers touch at a side or a corner.",
    "連続する数字は、縦・横・斜めのいずれかで隣り合います。",
    narrow=chain,
    check=breaks_in_the_chain,
)
RULES = [
    digits_up_to(
        last_number,
        "Number the white cells from 1 up to their count.",
        "すべての白マスに、1から白マスの数までの数字を入れます。",
        fault="A number is larger than the count of cells.",
    ),
    EACH_ONCE,
    replace(CHAIN, assumes=[EACH_ONCE]),
]


def numbers(m: Model, puzzle: Puzzle) -> ValueLayer:
    pencil = m.view(PENCIL)
    if list(m.genre.rules) == RULES and m.presolves(*RULES):
        givens = {cell: pencil.givens[cell] for cell in pencil.among(pencil.givens)}
        if in_bits := len(givens) <= 1 and chain_in_bits(m, touching(pencil, puzzle), givens):
            return in_bits
    return pencil.fill_in()


GENRE = Genre(
    FORMAT,
    name="Hidato",
    name_ja="Hidato",
    rules=RULES,
    views=[replace(DIGITS, build=numbers)],
    example=(
        "https://pedros.works/paper-puzzle-player?W=5x5&L=(1)4(9)1(11)1x6(7)4(22)1(19)1(21)3(20)1(1"
        "8)2&G=hidoku"
    ),
    clues=[stock.HOLES, stock.given_digits(last_number, domains.numbers(1))],
    answer=[stock.digits(last_number)],
)
