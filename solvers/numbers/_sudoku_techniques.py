"""Sudoku's named techniques: the two kinds of single."""

from collections.abc import Iterable, Iterator, Sequence

from cspuz.genre import Deduction, Technique
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

_RULES = ("row-differs", "column-differs", "box-differs")
NAKED_SINGLE = Technique(
    "naked single",
    "マスの最後の候補",
    _RULES,
    "every other digit is in the cell's row, column or box already.",
    "ほかの数字はすべて、このマスの行・列・ブロックのどこかにあります。",
    2,
)


def _hidden_single(house: Sequence[Cell]) -> Technique:
    rows, columns = (len(set(line)) for line in zip(*house))
    kind, kind_ja = ("row", "行") if rows == 1 else ("column", "列") if columns == 1 else ("box", "ブロック")
    return Technique(
        "hidden single",
        "数字の唯一の場所",
        tuple(dict.fromkeys((f"{kind}-differs", *_RULES))),
        f"its {kind} needs this digit, and each other cell there is filled or sees one already.",
        f"この{kind_ja}にはこの数字が必要ですが、ほかのマスは埋まっているか、同じ数字と重なります。",
        1 if kind == "box" else 1.5,
    )


def singles(houses: Sequence[Sequence[Cell]], puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    givens, digits = puzzle["number"], range(1, puzzle.board.width + 1)
    filled = {**marks.get("number", {}), **givens}
    if UNKNOWN in givens.values():
        return  # A house with a `?` need not hold every digit.
    # For each empty cell and each digit that it cannot hold, a cell in sight that has that digit.
    seen: dict[Cell, dict[int, Cell]] = {cell: {} for cell in puzzle.board.cells if cell not in filled}
    for house in houses:
        placed = {filled[cell]: cell for cell in house if cell in filled}
        for cell in house:
            if cell in seen:
                seen[cell] = placed | seen[cell]

    def deduce(technique: Technique, cell: Cell, digit: int, because: Iterable[Cell]) -> Deduction:
        cells = sorted(set(because))
        using = {other: filled[other] for other in cells if other not in givens}
        clues = [("number", other) for other in cells if other in givens]
        return technique.gives({"number": {cell: digit}}, clues, {"number": using})

    for house in houses:
        for digit in digits:
            places = [cell for cell in house if cell in seen and digit not in seen[cell]]
            if len(places) == 1:
                others = [cell for cell in house if cell != places[0]]
                because = {seen[cell][digit] for cell in others if cell in seen}
                # A filled cell needs no mention if one of those rules the digit out there anyway.
                covered = {cell for other in houses if not because.isdisjoint(other) for cell in other}
                because.update(cell for cell in others if cell not in covered)
                yield deduce(_hidden_single(house), places[0], digit, because)
    for cell, excluded in seen.items():
        if len(possible := [digit for digit in digits if digit not in excluded]) == 1:
            yield deduce(NAKED_SINGLE, cell, possible[0], excluded.values())
