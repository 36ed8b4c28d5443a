"""Rules about where a loop runs straight and where it turns."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from cspuz.checking.course import in_line
from cspuz.clauses import FALSE, Assignment, Thresholds
from cspuz.genre import Answer, Genre, Model, Rule, Violation
from cspuz.rules.course import COURSE
from cspuz.variants.values import number, word
from cspuz.variants.variant import Variant, added, adding, on_squares
from urlcodecs import Puzzle
from urlcodecs.geometry import DOWN, RIGHT

_KNIGHT_MOVES = ((1, -2), (1, 2), (2, -1), (2, 1))


class Tuning(Thresholds):
    # Equal segments up to this length are forbidden at once; longer ones as they turn up.
    listed_segment_length = 6


def _fits(genre: Genre) -> bool:
    return genre.has(COURSE) and on_squares(genre)


def _max_straight(most: int) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        course = m.view(COURSE)
        if most < max(puzzle.grid.size):
            for point, way in product(course.points, (RIGHT, DOWN)):
                course.forbid(course.run(point, way, most + 1))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        course = answer.view(COURSE)
        for point, others in course.joined.items():
            for other in others:
                behind = course.after(other, point)
                if point < other and not (behind and in_line(behind, other)):
                    segment = course.straight_from(point, other)
                    if len(segment) - 1 > most:
                        yield Violation("The loop goes straight for too long.", course.cells(segment))

    return Rule(
        f"max-straight={most}",
        f"No straight segment of the loop is longer than {most}, counted in links.",
        f"輪がまっすぐ進む線の長さは{most}以下です。",
        constrain=constrain,
        check=check,
    )


def _no_turn_pair(kind: str) -> Rule:
    same = kind == "same"

    def constrain(m: Model, puzzle: Puzzle) -> None:
        course = m.view(COURSE)
        for point, upright, level, bend in course.bends():
            for way, side in ((upright, level), (level, upright)):
                if way in (RIGHT, DOWN):
                    next_side = side if same else side.opposite
                    course.forbid(bend, course.bend(way.step(point), way.opposite, next_side))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        course = answer.view(COURSE)
        for one, point, other in course.turns():
            for first, third in ((one, other), (other, one)):
                last = course.after(point, third)
                if point < third and last and not in_line(point, last) and in_line(first, last) == same:
                    yield Violation(f"The loop makes {shape} turn.", course.cells([point, third]))

    shape, ways, ways_ja = (
        ("a U", "the same way", "同じ向き") if same else ("an S", "opposite ways", "逆向き")
    )
    return Rule(
        f"no-turn-pair={kind}",
        f"The loop never turns {ways} at two successive points, as in {shape}.",
        f"輪は、続く2か所で{ways_ja}に曲がってはいけません。",
        constrain=constrain,
        check=check,
    )


def _unlike_lengths(m: Model, puzzle: Puzzle) -> None:
    course, longest = m.view(COURSE), min(puzzle.grid.size)
    bends, listed = list(course.bends()), min(Tuning.listed_segment_length, longest)
    for (point, upright, level, bend), length in product(bends, range(1, listed + 1)):
        course.forbid(bend, course.segment(point, upright, length), course.segment(point, level, length))

    def forbid_longer(true: Assignment) -> None:
        for point, upright, level, bend in bends:
            if all(literal in true for literal in bend):
                length = course.length_in(true, point, upright)
                if length == course.length_in(true, point, level):
                    course.forbid(bend, *[course.segment(point, way, length) for way in (upright, level)])

    if listed < longest:
        m.formula.rules.append(forbid_longer)


def _like_lengths(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    course = answer.view(COURSE)
    for before, point, after in course.turns():
        one, other = course.straight_from(point, before), course.straight_from(point, after)
        if len(one) == len(other):
            yield Violation("Two segments of one length meet at a turn.", course.cells(one + other))


def _part_turns(m: Model, puzzle: Puzzle) -> None:
    course = m.view(COURSE)
    turning = dict(zip(course.points, m.formula.news(len(course.points))))
    for point, _, _, bend in course.bends():
        course.forbid(bend, [-turning[point]])
    for ((y, x), turns), (dy, dx) in product(turning.items(), _KNIGHT_MOVES):
        course.forbid([turns, turning.get((y + dy, x + dx), FALSE)])


def _turns_in_reach(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    course = answer.view(COURSE)
    turns = {point for _, point, _ in course.turns()}
    for y, x in sorted(turns):
        for other in turns.intersection(product((y + 1, y + 2), range(x - 2, x + 3))):
            if (other[0] - y) * abs(other[1] - x) == 2:
                yield Violation("Two turns are a knight's move apart.", course.cells([(y, x), other]))


LENGTHS_DIFFER = Rule(
    "neighbours-differ=length",
    "Two straight segments of the loop that meet at a turn differ in length.",
    "輪の曲がり角で出会う2本のまっすぐな線は、長さが異なります。",
    constrain=_unlike_lengths,
    check=_like_lengths,
)
TURNS_APART = Rule(
    "anti-knight",
    "No two turns of the loop are a knight's move apart.",
    "輪の曲がり角どうしが、チェスのナイトの動きの位置にあってはいけません。",
    constrain=_part_turns,
    check=_turns_in_reach,
)

VARIANTS = [
    Variant(
        "max-straight",
        "No straight segment of the loop is longer than N, counted in links.",
        "輪がまっすぐ進む線の長さはN以下です。",
        fits=_fits,
        apply=lambda genre, most: added(genre, _max_straight(most)),
        values=number("2", "3"),
    ),
    Variant(
        "no-turn-pair",
        "The loop never turns the same way (a U), or opposite ways (an S), at two successive points.",
        "輪は、続く2か所で同じ向き（same）、または逆向き（opposite）に曲がってはいけません。",
        fits=_fits,
        apply=lambda genre, kind: added(genre, _no_turn_pair(kind)),
        values=word("same", "opposite"),
    ),
    Variant(
        "neighbours-differ",
        LENGTHS_DIFFER.text,
        LENGTHS_DIFFER.text_ja,
        fits=_fits,
        apply=lambda genre, _: added(genre, LENGTHS_DIFFER),
        values=word("length"),
    ),
    replace(adding(TURNS_APART), fits=_fits),
]
