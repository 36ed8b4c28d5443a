"""Letter Weights."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from string import ascii_uppercase

from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    overlays,
    puzzle_fact,
)
from cspuz.genre.layouts import afresh
from cspuz.vocabulary.numbers.filling import fill_in
from solvers.numbers._weight_equations import hand_out
from urlcodecs import Puzzle
from urlcodecs.formats.letter_weights import FORMAT, read_picture
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer

BLANK = -1
_MOST_LETTERS = 10
_LONGEST_WORD = 5


picture = puzzle_fact(read_picture)


def misused_numbers(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    letters, numbers, _ = picture(puzzle)
    weights = {cell: answer["number"][cell] for cell in letters.values()}
    if sorted(weights.values()) != sorted(numbers):
        surplus = Counter(weights.values()) - Counter(numbers)
        cells = [cell for cell, weight in weights.items() if weight in surplus]
        yield Violation("A number is used more often than it is listed.", cells)


def wrong_totals(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    letters, _, equations = picture(puzzle)
    for word, total, word_cells in equations:
        if sum(answer["number"][letters[letter]] for letter in word) != total:
            yield Violation("A word does not add up to its total.", word_cells)


EACH_ONCE = Rule(
    "each-number-once",
    "Give each letter one number of the list, using every entry once.",
    "リストの数を1つずつ使って、各文字に数を割り当てます。",
    check=misused_numbers,
    essential=True,
)
TOTALS = Rule(
    "totals",
    "In each equation, the letters add up to the total.",
    "どの式でも、文字の数の和が右辺と等しくなります。",
    check=wrong_totals,
)


def by_elimination(m: Model, puzzle: Puzzle) -> None:
    """The equations, with the sum of the whole list, leave few letters free."""
    letters, numbers, equations = picture(puzzle)
    cells, weights = list(letters.values()), sorted(set(numbers))
    sums = [([letters[letter] for letter in word], total) for word, total, _ in equations if m.holds(TOTALS)]
    fill_in(m, dict.fromkeys(cells, len(weights)), {}, hand_out(cells, numbers, sums), weights)


def last_column(layer: Layer) -> list[Cell]:
    """The cells of the letter list or the number list, each of which is the rightmost of its kind."""
    column = max([x for _, x in layer], default=0)
    return [cell for cell in layer if cell[1] == column]


def listed_numbers(puzzle: Puzzle) -> list[int]:
    return sorted({puzzle["number"][cell] for cell in last_column(puzzle["number"])})


def outside_letter_list(puzzle: Puzzle) -> Layer:
    blanks = dict.fromkeys(puzzle.grid.cells, BLANK)
    for cell in last_column(puzzle["letter"]):
        del blanks[cell]
    return blanks


def listed_letters(puzzle: Puzzle, _: Cell) -> list[str]:
    return sorted(set(puzzle["letter"].values()))


def likely_numbers(puzzle: Puzzle, _: Cell) -> range:
    return range(min(max(puzzle["number"].values(), default=0), 99) + 10)


def filled(layer: str) -> Callable[[Puzzle], list[Cell]]:
    """Only values change, since the places of the clues spell the equations."""
    return lambda puzzle: [cell for cell in puzzle[layer] if cell in puzzle.board]


def random_equations(blank: Puzzle, random: Random) -> Puzzle | None:
    """One equation a row. The last four columns are for the two lists and the gaps before them."""
    height, width = blank.grid.size
    count, longest = min(height, _MOST_LETTERS), min(width - 5, _LONGEST_WORD)
    if longest < 1:
        return None
    names = sorted(random.sample(ascii_uppercase, count))
    weights = dict(zip(names, random.sample(range(1, 2 * count + 2), count)))
    letters = {(y, width - 1): name for y, name in enumerate(names)}
    numbers = {(y, width - 3): weight for y, weight in enumerate(sorted(weights.values()))}
    operators = {}
    for y in range(random.randint(count // 2 or 1, count * 3 // 4 or 1)):
        word = random.choices(names, k=random.randint(min(2, longest), longest))
        for x, name in enumerate(word, width - 5 - len(word)):
            letters[y, x] = name
            operators[(y, x), (y, x + 1)] = "=" if x == width - 6 else "+"
        numbers[y, width - 5] = sum(map(weights.__getitem__, word))
    return replace(blank, clues={"letter": letters, "number": numbers, "operator": operators})


GENRE = Genre(
    FORMAT,
    name="Letter Weights",
    name_ja="Letter Weights",
    rules=[EACH_ONCE, TOTALS],
    shortcuts=[Shortcut(by_elimination, replaces=[EACH_ONCE], includes=[TOTALS])],
    example=(
        "https://pedros.works/paper-puzzle-player?W=8x4&L=x0A1N1T1x1T1E1E1x1T1T1A1x1(16)1(10)1(11)1"
        "x1x1x1x1(6)1(4)1(3)1(1)1x1x1x1x1T1N1E1A1&L-MATH=p4p1p1p5p1p1e5e1e1&G=letter-weights"
    ),
    clues=[
        ClueLayer(
            "letter",
            Place.CELL,
            looks.letter,
            listed_letters,
            where=filled("letter"),
            legal=domains.one_of(*ascii_uppercase),
        ),
        ClueLayer(
            "number",
            Place.CELL,
            looks.number,
            likely_numbers,
            where=filled("number"),
            legal=domains.numbers(),
        ),
        ClueLayer(
            "operator",
            Place.EDGE,
            looks.operator,
            ("+", "="),
            where=lambda p: list(p["operator"]),
            name_ja="記号",
        ),
    ],
    answer=[AnswerLayer("number", Place.CELL, looks.digit, listed_numbers, BLANK, outside_letter_list)],
    symmetric=False,
    overlays=[overlays.unused_cells],
    recipe=Recipe(0.3, drafting=afresh(random_equations)),
)
