"""Tachiawase Block."""

from collections import Counter
from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from itertools import product
from random import Random

from cspuz.checking.regions import shape_of
from cspuz.clauses import Assignment, Hunch, Thresholds
from cspuz.genre import (
    MARKS,
    Answer,
    Genre,
    Model,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    overlays,
    puzzle_fact,
)
from cspuz.genre.layouts import Piece, grown, just_once, random_pieces
from cspuz.rules.clue_cells import known_numbers
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.regions.found import WHOLE, Figure, FoundRegions, figure_of, orientations
from cspuz.vocabulary.regions.region_sizes import region_sizes
from cspuz.vocabulary.shapes import polyominoes
from solvers.regions._drawn_walls import forgiving_ring_cuts
from solvers.regions._numbered_regions import SIZE_CLUES
from solvers.regions._sized_regions import SIZES
from urlcodecs import InputError, Puzzle
from urlcodecs.formats.tachibk import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer

_DRAFTED_SIZES = (1, 2, 2, 3, 3, 4, 4, 4)
_NUMBERED_SHARE = 0.8


class Tuning(Thresholds):
    # Shapes of up to this size are counted at once, and larger ones when a candidate shows the need.
    foreseen_twin_size = 3
    # On grids of more cells than the first, so are those as large as a given, up to the second.
    small_twin_grid = 24
    foreseen_given_size = 6
    # Every size up to this one has a literal at each cell.
    told_twin_size = 8


@puzzle_fact
def overlaid(puzzle: Puzzle) -> dict[Cell, Cell]:
    """For each cell of the left grid, that of the right one."""
    half = puzzle.grid.width // 2
    return {(y, x): (y, x + half) for y, x in puzzle.grid.cells if x < half}


def dividing_line(puzzle: Puzzle) -> Layer:
    return {(a, b): True for a, b in puzzle.grid.edges if a[1] < puzzle.grid.width // 2 <= b[1]}


def require_even_width(puzzle: Puzzle) -> None:
    if puzzle.board.width % 2:
        raise InputError(
            f"tachibk cannot have the width {puzzle.board.width}: give an even one, for two equal grids"
        )


def foreseen_size(puzzle: Puzzle) -> int:
    is_small = len(overlaid(puzzle)) <= Tuning.small_twin_grid
    given = 0 if is_small else max(known_numbers(puzzle).values(), default=0)
    return max(Tuning.foreseen_twin_size, min(given, Tuning.foreseen_given_size))


def balance(m: Model, left: list[int], right: list[int]) -> None:
    """As many of one list are true as of the other."""
    m.formula.exactly([*left, *[-literal for literal in right]], len(right))


def match_shapes(m: Model, puzzle: Puzzle) -> None:
    found, counted = FoundRegions(m.view(REGIONS)), set[Figure]()
    left = {found.division.spot[cell] for cell in overlaid(puzzle)}

    def count(figure: Figure) -> None:
        counted.add(figure)
        halves: dict[bool, list[int]] = {True: [], False: []}
        for turned in orientations(figure):
            for placed in found.places(turned):
                if (otherwise := found.unless(placed)) is not None:
                    halves[placed.spot in left].append(-m.formula.any_of(otherwise))
        balance(m, halves[True], halves[False])

    def cut(true: Assignment) -> None:
        surplus: Counter[Figure] = Counter()
        for figure, spot in found.in_candidate(true):
            surplus[orientations(figure)[0]] += 1 if spot in left else -1
        for figure, more in surplus.items():
            if more and figure not in counted:
                count(figure)

    for size in range(1, foreseen_size(puzzle) + 1):
        for shape in polyominoes(size):
            count(orientations(figure_of([(*cell, *WHOLE) for cell in shape]))[0])
    m.formula.rules.append(cut)


def unmatched_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    regions = answer.view(REGIONS)
    counts = Counter((shape_of(region), region[0] in overlaid(puzzle)) for region in regions)
    for region in regions:
        shape, is_left = shape_of(region), region[0] in overlaid(puzzle)
        if counts[shape, is_left] > counts[shape, not is_left]:
            yield Violation("One grid has more regions of a shape than the other.", region)


def differ_where_overlaid(m: Model, puzzle: Puzzle, givens: Layer | None = None) -> ValueLayer:
    division, pairs = m.view(REGIONS), overlaid(puzzle)
    sizes = region_sizes(
        division, givens or {}, largest=len(pairs), told=Tuning.told_twin_size, placed=foreseen_size(puzzle)
    )
    for a, b in pairs.items():
        m.formula.clauses += [
            (-own, -sizes.literal_for(b, size)) for size, own in sizes.options[a].items() if size
        ]

    def cut(true: Assignment) -> None:
        """For the sizes that have no literal."""
        home = {spot: region for region in map(tuple, division.regions(true)) for spot in region}
        untold = [(a, b) for a, b in pairs.items() if sizes.literal_for(a, 0) in true]
        for one, other in sorted({(home[division.spot[a]], home[division.spot[b]]) for a, b in untold}):
            if len(one) == len(other):
                m.formula.clauses.append(division.unless_region(one) + division.unless_region(other))

    m.formula.rules.append(cut)
    return sizes


def equal_overlaps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for pair in overlaid(puzzle).items():
        if len({len(answer.view(REGION_AT)[cell]) for cell in pair}) == 1:
            yield Violation("Two regions of one size overlap when the grids are overlaid.", pair)


def sized_twins(m: Model, puzzle: Puzzle) -> None:
    """Both grids have equally many cells of each size, which spares the counting of most large shapes."""
    sizes, pairs = (
        differ_where_overlaid(m, puzzle, known_numbers(puzzle) if m.holds(SIZES) else {}),
        overlaid(puzzle),
    )
    for size in sorted({size for options in sizes.options.values() for size in options}):
        balance(m, *[sizes.where(size).at(cells).literals for cells in (pairs, pairs.values())])
    match_shapes(m, puzzle)
    # Where there are many answers, those with small regions are the easiest to match.
    small = m.formula.new()
    limit = max([Tuning.foreseen_twin_size, *known_numbers(puzzle).values()])
    m.formula.clauses += [
        (-small, -own)
        for options in sizes.options.values()
        for size, own in options.items()
        if not 0 < size <= limit
    ]
    m.formula.hunches.append(Hunch(small))


def _matched_cells(height: int, half: int, seam: int, random: Random) -> dict[Cell, Cell]:
    """Where each cell goes if the bands above and below the seam change places, each flipped at will."""
    moved: dict[Cell, Cell] = {}
    for rows, targets in (
        (range(seam), range(height - seam, height)),
        (range(seam, height), range(height - seam)),
    ):
        down, across = random.choice((1, -1)), random.choice((1, -1))
        moved.update(zip(product(rows, range(half)), product(targets[::down], range(half)[::across])))
    return moved


def shuffled_twins(blank: Puzzle, random: Random) -> Puzzle | None:
    """The right grid is the left one rearranged, which the generator then varies."""
    board, half = blank.grid, blank.grid.width // 2
    seam = random.randint(board.height // 3, board.height * 2 // 3)
    moved = _matched_cells(board.height, half, seam, random)
    back = {target: cell for cell, target in moved.items()}

    def piece_at(cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]) -> Piece | None:
        band = {at for at in free if (at[0] < seam) == (cell[0] < seam)}
        for size in random.choices(_DRAFTED_SIZES, k=len(_DRAFTED_SIZES)):
            cells = grown(board, cell, size, band, random)
            overlaps = [other for at in cells for other in (moved[at], back[at])]
            if not any(other in cells or len(laid.get(other, ())) == len(cells) for other in overlaps):
                return dict.fromkeys(cells)
        return None

    pieces = random_pieces(board, moved, piece_at, random) or []
    sizes = {cell: len(piece) for piece in pieces for cell in piece}
    sizes |= {overlaid(blank)[moved[cell]]: size for cell, size in sizes.items()}
    numbers = {cell: size for cell, size in sizes.items() if random.random() < _NUMBERED_SHARE}
    return replace(blank, clues={"number": numbers}) if pieces else None


SAME_SHAPES = Rule(
    "same-shapes",
    "Both grids are cut into the same set of shapes, which may be turned or flipped.",
    "2つの盤面は、同じ形の組み合わせに切り分けられます。回転や裏返しで重なる形は同じとみなします。",
    constrain=match_shapes,
    check=unmatched_regions,
    assumes=[WALLS_PART_REGIONS],
)
OVERLAPS = Rule(
    "overlaps-differ-in-size",
    "If one grid is laid on the other without turning, regions of one size never overlap.",
    "2つの盤面をそのまま重ねたとき、同じマス数のブロックどうしが重なってはいけません。",
    constrain=differ_where_overlaid,
    check=equal_overlaps,
    assumes=[WALLS_PART_REGIONS],
)

GENRE = Genre(
    FORMAT,
    name="Tachiawase Block",
    name_ja="たちあわせブロック",
    rules=[
        replace(MARKS, admit=require_even_width).worded(
            "The left and the right half are two separate grids.", "左半分と右半分は、別々の盤面です。"
        ),
        WALLS_PART_REGIONS,
        SIZES,
        SAME_SHAPES,
        OVERLAPS,
    ],
    shortcuts=[Shortcut(sized_twins, replaces=[WALLS_PART_REGIONS, SAME_SHAPES, OVERLAPS], includes=[SIZES])],
    symmetric=lambda turn, puzzle: not turn.transpose,
    example="https://puzz.link/p?tachibk/6/4/4j3g21i2n1h",
    clues=[SIZE_CLUES],
    answer=[forgiving_ring_cuts(dividing_line)],
    overlays=[overlays.boxes(lambda puzzle: [overlaid(puzzle)])],
    recipe=Recipe(0.7, range(1, 5), drafting=just_once(shuffled_twins), fewest=0.58, planted=True),
)
