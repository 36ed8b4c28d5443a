"""Kouchoku. As on puzz.link, a letter's run has two ends, so a loop of one letter alone is no answer."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from string import ascii_uppercase

from cspuz import fold_or
from cspuz.checking.lines import cells_round
from cspuz.drawing.figures import Figure
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    puzzle_fact,
)
from solvers.loops._kouchoku_drafts import lettered_loop, with_point_changed
from solvers.loops._segment_crossings import forbid_crossings
from solvers.loops._segment_geometry import cross_askew
from solvers.loops._segment_loops import EVERY_POINT, IN_SIGHT, LOOP, SEGMENTS, VISITS, points
from urlcodecs import Puzzle
from urlcodecs.formats.kouchoku import BLACK, FORMAT
from urlcodecs.geometry import Vertex


@puzzle_fact
def letter_groups(puzzle: Puzzle) -> list[list[Vertex]]:
    groups = defaultdict(list)
    for point in points(puzzle):
        groups[puzzle["point"][point]].append(point)
    return [group for letter, group in groups.items() if letter != BLACK]


def askew_crossings(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for one, other in combinations(answer.marked("line"), 2):
        if cross_askew(one, other):
            cells = cells_round(puzzle.grid, (*one, *other))
            yield Violation("Two segments cross, but not at a right angle.", cells)


def keep_letters_apart(m: Model, puzzle: Puzzle) -> None:
    pairs = [pair for groups in combinations(letter_groups(puzzle), 2) for pair in product(*groups)]
    m.know("line", dict.fromkeys(pairs, False))


def joined_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for segment in answer.marked("line"):
        if len({puzzle["point"][end] for end in segment} - {BLACK}) > 1:
            yield Violation("A segment joins two different letters.", cells_round(puzzle.grid, segment))


def enter_each_letter_once(m: Model, puzzle: Puzzle) -> None:
    line, visited = m.bools("line"), m.view(VISITS)
    for group in letter_groups(puzzle):
        ways_out = line.at(product(group, sorted(set(points(puzzle)).difference(group))))
        m.at_most(2, ways_out)
        m.at_least(2, ways_out, when=fold_or(visited.at(group)))


def broken_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line = answer.view(VISITS)
    for group in letter_groups(puzzle):
        met = [point for point in group if point in line]
        ways_out = sum(other not in group for point in met for other in line[point])
        if ways_out > 2:
            yield Violation("The points of a letter are not in one run.", cells_round(puzzle.grid, met))
        elif met and not ways_out and all(len(line[point]) > 1 for point in met):
            yield Violation("The loop never leaves a letter.", cells_round(puzzle.grid, met))


def count_black_points(m: Model, puzzle: Puzzle) -> None:
    """A black point follows each letter's run. A solver would need exponential time to miss one."""
    groups = letter_groups(puzzle)
    m.ensure(len(points(puzzle)) - sum(map(len, groups)) >= len(groups))


RIGHT_ANGLES = Rule(
    "right-angle-crossings",
    "Segments may cross, but only at right angles.",
    "線分どうしは、直角にだけ交差できます。",
    constrain=lambda m, puzzle: forbid_crossings(m.bools("line"), but_right_angles=True),
    check=askew_crossings,
)
LETTERS_TOGETHER = Rule(
    "letters-together",
    "The points of one letter come one after another: the loop enters them once and leaves them once.",
    "同じ文字の点は続けて通ります。輪はその文字に1度だけ入り、1度だけ出ます。",
    constrain=enter_each_letter_once,
    check=broken_runs,
    assumes=[LOOP],
)
LETTERS_APART = Rule(
    "letters-apart",
    "No segment joins different letters: at least one black point comes between them.",
    "違う文字どうしを直接つなぐことはできません。間に黒い点を1つ以上通ります。",
    prepare=keep_letters_apart,
    check=joined_letters,
)

ANY_POINT = domains.one_of(BLACK, *ascii_uppercase)
BLACK_POINT = Figure("black-point", ("●", "@"), lambda stamp: stamp.pen.disc(0.2, stamp.ink))


def point_look(point: str) -> Glyph:
    return Glyph(shape=BLACK_POINT) if point == BLACK else Glyph(shape="ring", text=(point,))


def points_to_try(puzzle: Puzzle, vertex: Vertex) -> list[str]:
    """One new letter does as well as another."""
    used = set(puzzle["point"].values())
    new = [letter for letter in ascii_uppercase if letter not in used]
    return [BLACK, *sorted(used - {BLACK}), *new[:1]]


GENRE = Genre(
    FORMAT,
    name="Kouchoku",
    name_ja="交差は直角に限る",
    rules=[
        MARKS.worded(
            "Draw straight segments of any length and slope between the points (letters and large dots).",
            "点（文字と黒い点）どうしを線分で結びます。線分の長さと向きは自由です。",
        ),
        LOOP,
        EVERY_POINT,
        IN_SIGHT,
        RIGHT_ANGLES,
        LETTERS_TOGETHER,
        LETTERS_APART,
    ],
    shortcuts=[Shortcut(count_black_points, assumes=[LOOP, EVERY_POINT, LETTERS_TOGETHER, LETTERS_APART])],
    example="https://puzz.link/p?kouchoku/5/5/1b90.6b2ba.3a0a",
    clues=[ClueLayer("point", Place.VERTEX, point_look, points_to_try, legal=ANY_POINT, name_ja="点")],
    answer=[SEGMENTS],
    recipe=Recipe(0.3, drafting=Drafting(lettered_loop, with_point_changed)),
)
