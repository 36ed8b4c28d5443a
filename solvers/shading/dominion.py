"""Dominion."""

from collections import Counter
from collections.abc import Iterator

from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.rules.blocks import UNSHADED_BLOCKS
from cspuz.rules.clue_cells import equal_clues
from cspuz.rules.shading import SHADE_NO_CLUE, SHADED, UNSHADED
from cspuz.vocabulary.connectivity import connected, reach
from cspuz.vocabulary.layers import BoolLayer
from solvers.shading._shape_rules import DOMINOES
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.dominion import FORMAT
from urlcodecs.geometry import Cell

LETTERS = 52


def part_letters(m: Model, puzzle: Puzzle) -> list[dict[Cell, int]]:
    """Each letter spreads through the unshaded cells, and no cell gets two."""
    formula, shaded, grid, layers = m.formula, m.view(SHADED).literals, puzzle.grid, []
    letters = equal_clues(puzzle)
    # A cell beside a letter can have no other.
    spheres = [{*cells, *[b for a in cells for b in grid.neighbors[a] if m.presolves()]} for cells in letters]
    for cells in letters:
        others = [sphere for clues, sphere in zip(letters, spheres) if clues is not cells]
        known = dict.fromkeys(set().union(*others), False) | dict.fromkeys(cells, True)
        layers.append(own := BoolLayer.new(m, grid, grid.cells, known).literals)
        formula.clauses += [
            (-literal, shaded[other], own[other])
            for cell, literal in own.items()
            if literal != FALSE
            for other in grid.neighbors[cell]
        ]
    for cell in grid.cells:
        claims = [shaded[cell], *[own[cell] for own in layers]]
        formula.at_most(claims, 1)
        if m.holds(LETTERED):
            formula.clauses.append(claims)
    return layers


def gather_letters(m: Model, puzzle: Puzzle) -> None:
    for first, *others in equal_clues(puzzle):
        if others:
            m.all_of(m.view(UNSHADED_BLOCKS).holding(first).at(others))


def one_area_each(m: Model, puzzle: Puzzle) -> None:
    """A cut between the cells of one letter holds whatever parts them, dominoes or other letters."""
    letters = equal_clues(puzzle)
    for clues, area in zip(letters, part_letters(m, puzzle)):
        if len(clues) > 1:
            connected(BoolLayer(m, puzzle.grid, area))
    if any(len(clues) == 1 for clues in letters):
        reach(m.view(UNSHADED), [cell for clues in letters for cell in clues])


def letters_by_area(puzzle: Puzzle, answer: Answer) -> list[tuple[list[Cell], set[int]]]:
    letter_at = puzzle["number"].get
    return [
        (area, {letter_at(cell, UNKNOWN) for cell in area} - {UNKNOWN})
        for area in answer.view(UNSHADED_BLOCKS)
    ]


AREAS: View[None, list[tuple[list[Cell], set[int]]]] = View("letters by area", read=letters_by_area)


def scattered_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    areas = Counter(letter for _, letters in answer.view(AREAS) for letter in letters)
    for cells in equal_clues(puzzle):
        if areas[puzzle["number"][cells[0]]] > 1:
            yield Violation("Equal letters lie in different areas.", cells)


def likely_letters(puzzle: Puzzle, cell: Cell) -> list[int | str]:
    """Those in use and one more, since all new letters are alike."""
    used = set(puzzle["number"].values()) - {UNKNOWN}
    return [*sorted(used), *sorted(set(range(1, LETTERS + 1)) - used)[:1], UNKNOWN]


LETTERED = Rule(
    "every-area-lettered",
    "Unshaded cells that share sides form areas. Each holds a letter; a ? is none.",
    "辺でつながった白マスを領域と呼びます。どの領域にも文字が入ります。?は文字に数えません。",
    constrain=lambda m, puzzle: reach(
        m.view(UNSHADED), [cell for cells in equal_clues(puzzle) for cell in cells]
    ),
    check=lambda puzzle, answer: [
        Violation("An area has no letter.", area) for area, letters in answer.view(AREAS) if not letters
    ],
)
TOGETHER = Rule(
    "equal-letters-together",
    "Equal letters lie in the same area.",
    "同じ文字は、同じ領域に入ります。",
    constrain=gather_letters,
    check=scattered_letters,
)
PARTED = Rule(
    "different-letters-apart",
    "Different letters lie in different areas.",
    "異なる文字は、別々の領域に入ります。",
    constrain=part_letters,
    check=lambda puzzle, answer: [
        Violation("An area has two different letters.", area)
        for area, letters in answer.view(AREAS)
        if len(letters) > 1
    ],
)

GENRE = Genre(
    FORMAT,
    name="Dominion",
    name_ja="ドミニオン",
    rules=[
        SHADE_NO_CLUE,
        DOMINOES,
        LETTERED,
        TOGETHER,
        PARTED,
    ],
    shortcuts=[Shortcut(one_area_each, replaces=[LETTERED, TOGETHER, PARTED])],
    example="https://puzz.link/p?dominion/5/5/k1g2g3m2m",
    clues=[
        ClueLayer(
            "number",
            Place.CELL,
            looks.letter,
            likely_letters,
            legal=domains.numbers(1, LETTERS, unknown=True),
        )
    ],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.15),
)
