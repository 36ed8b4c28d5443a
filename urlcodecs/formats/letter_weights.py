"""Letter Weights: a picture of equations, then a column of numbers, then a column of letters."""

from string import ascii_uppercase
from typing import NamedTuple

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import Cell
from urlcodecs.kudamono import KudamonoFormat, Symbols
from urlcodecs.puzzle import Puzzle, position_name


class Equation(NamedTuple):
    word: str
    total: int
    cells: tuple[Cell, ...]
    """Those of the word, then that of the total."""


class Picture(NamedTuple):
    letters: dict[str, Cell]
    """The letter list from the top, with each letter's cell."""
    numbers: tuple[int, ...]
    """The number list from the top."""
    equations: tuple[Equation, ...]


def read_picture(puzzle: Puzzle) -> Picture:
    """The lists and equations that a puzzle's clues show. Raises InputError if the picture is faulty."""
    letter_at, number_at = puzzle["letter"], puzzle["number"]
    if both := letter_at.keys() & number_at.keys():
        raise _fault(min(both), "is both a letter and a number")
    used = sorted([*letter_at, *number_at])
    columns = sorted({x for _, x in used})
    if len(columns) < 3:
        raise InputError("letter-weights needs equations, a column of numbers and a column of letters")
    equations_end, number_column, letter_column = columns[-3:]
    if letter_column - number_column < 2 or number_column - equations_end < 2:
        raise InputError("letter-weights needs an unused column before the number list and the letter list")
    letters: dict[str, Cell] = {}
    numbers = []
    for cell in used:
        if cell[1] == number_column:
            if cell in letter_at:
                raise _fault(cell, "is a letter in the number list")
            numbers.append(number_at[cell])
        elif cell[1] == letter_column:
            if cell in number_at:
                raise _fault(cell, "is a number in the letter list")
            if letters.setdefault(letter_at[cell], cell) != cell:
                raise _fault(cell, f"lists the letter {letter_at[cell]} a second time")
    if len(letters) != len(numbers):
        raise InputError(f"letter-weights lists {len(letters)} letters but {len(numbers)} numbers")
    cells = [cell for cell in used if cell[1] <= equations_end]
    for cell in cells:
        if cell in letter_at and letter_at[cell] not in letters:
            raise _fault(cell, f"has the letter {letter_at[cell]}, which is not in the letter list")
    return Picture(letters, tuple(numbers), _read_equations(puzzle, cells))


def _read_equations(puzzle: Puzzle, cells: list[Cell]) -> tuple[Equation, ...]:
    letter_at, number_at, operators = puzzle["letter"], puzzle["number"], dict(puzzle["operator"])
    if not operators:
        raise InputError("letter-weights has no operators (L-MATH)")
    equations = []
    word: list[Cell] = []
    for cell in cells:
        if cell in number_at:
            if not word:
                raise _fault(cell, "is a number with no word before it")
            equations.append(Equation("".join(letter_at[c] for c in word), number_at[cell], (*word, cell)))
            word = []
            continue
        following = cell[0], cell[1] + 1
        if following not in letter_at and following not in number_at:
            raise _fault(cell, "ends a word that has no total")
        needed = "+" if following in letter_at else "="
        if operators.pop((cell, following), None) != needed:
            raise _fault((cell, following), f"needs the operator {needed}")
        word.append(cell)
    if operators:
        raise _fault(min(operators), "has an operator outside any equation")
    return tuple(equations)


def _fault(position: object, what: str) -> InputError:
    return InputError(f"letter-weights: {position_name(position)} {what}")


FORMAT = Format(
    "letter-weights",
    kudamono=KudamonoFormat(
        "letter-weights",
        Symbols("L", {letter: ("letter", letter) for letter in ascii_uppercase}, numbers_from=0, filler="x"),
        Symbols("L-MATH", {"p": ("operator", "+"), "e": ("operator", "=")}),
    ),
    validate=read_picture,
    layers=("letter", "number", "operator"),
)
