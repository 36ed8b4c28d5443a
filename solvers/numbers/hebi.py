"""Hebi-Ichigo. Published puzzles have numbers without an arrow, which say nothing."""

from collections.abc import Iterator
from itertools import combinations, groupby, product, takewhile
from operator import itemgetter

from cspuz.checking.groups import groups
from cspuz.clauses import FALSE
from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.arrow_clues import Arrow, arrow_number
from cspuz.rules.counting import counting
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.hebi import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

LENGTH = 5
_PAIRS = list(product(range(1, LENGTH + 1), repeat=2))
_STEPS = [(a, b) for a, b in _PAIRS if abs(a - b) == 1]
_TURNS = [(1, 2, 3, 4), (2, 3, 4, 5), (4, 3, 2, 1), (5, 4, 3, 2)]


@puzzle_fact
def sight(puzzle: Puzzle) -> dict[tuple[Cell, Direction], list[Cell]]:
    """The cells from each black cell's arrow up to the next black cell."""
    black = puzzle["arrow"]
    return {
        (cell, way): list(takewhile(lambda other: other not in black, puzzle.grid.ray(cell, way)))
        for cell, (way, _) in black.items()
        if way
    }


def holdings(m: Model, puzzle: Puzzle) -> dict[Cell, list[int]]:
    """For each white cell, by number, the literal that it holds that."""
    options, black = m.values("number").options, puzzle["arrow"]
    by_number = itemgetter(*range(LENGTH + 1))
    return {cell: list(by_number(own)) for cell, own in options.items() if cell not in black}


def form_snakes(m: Model, puzzle: Puzzle) -> None:
    holds, formula = holdings(m, puzzle), m.formula
    for cell, own in holds.items():
        beside = [holds[other] for other in puzzle.grid.neighbors[cell] if other in holds]
        mates = list(zip(*beside)) or [()] * (LENGTH + 1)
        formula.clauses += [(-own[n], *mates[mate]) for n, mate in _STEPS]
        # No number has two equal mates. One count speaks for the numbers on both sides of theirs.
        for a, b in combinations(beside, 2):
            formula.clauses += ((-own[2], -a[1], -b[1]), (-own[4], -a[5], -b[5]))
            for n in (2, 3, 4):
                formula.at_mosts.append(([own[n - 1], own[n + 1], a[n], b[n]], 2))


def read_snakes(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[Cell]]:
    numbers = answer["number"]
    steps = {
        cell: [other for other in puzzle.grid.neighbors[cell] if abs(numbers[other] - number) == 1]
        for cell, number in numbers.items()
        if number
    }
    return {cell: snake for snake in groups(steps, steps) for cell in snake}


SNAKE_AT: View[None, dict[Cell, list[Cell]]] = View("snakes", read=read_snakes)


def misshapen(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, snake in answer.view(SNAKE_AT).items():
        if cell == snake[0] and sorted(map(answer["number"].__getitem__, snake)) != list(
            range(1, LENGTH + 1)
        ):
            yield Violation("Some numbers do not form a snake from 1 to 5.", snake)


def keep_snakes_apart(m: Model, puzzle: Puzzle) -> None:
    """A snake meets itself only round a 2x2 square, with 1 beside 4 or 2 beside 5: never odd beside odd."""
    holds, formula, nothing = holdings(m, puzzle), m.formula, [FALSE] * (LENGTH + 1)
    for a, b in puzzle.grid.edges:
        if a in holds and b in holds:
            here, there, dy, dx = holds[a], holds[b], b[1] - a[1], b[0] - a[0]
            formula.at_mosts += ((here[1::2] + there[1::2], 1), (here[2::2] + there[2::2], 1))
            c, d = holds.get((a[0] + dy, a[1] + dx), nothing), holds.get((b[0] + dy, b[1] + dx), nothing)
            e, f = holds.get((a[0] - dy, a[1] - dx), nothing), holds.get((b[0] - dy, b[1] - dx), nothing)
            for first, second, third, last in _TURNS:
                p, q = -here[first], -there[last]
                formula.clauses += (
                    (p, q, c[second], e[second]),
                    (p, q, -c[second], d[third]),
                    (p, q, -e[second], f[third]),
                )


def touching(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    snake_at = answer.view(SNAKE_AT)
    for a, b in puzzle.grid.edges:
        if a in snake_at and b in snake_at and snake_at[a] is not snake_at[b]:
            yield Violation("Two snakes share a side.", [a, b])


def see_no_snake(m: Model, puzzle: Puzzle) -> None:
    options, black = m.values("number").options, puzzle["arrow"]
    for line in puzzle.grid.lines:
        for run in [list(cells) for is_black, cells in groupby(line, black.__contains__) if not is_black]:
            for cells in (run, run[::-1]):
                watched = FALSE
                for neck, head, ahead in zip(cells, cells[1:], cells[2:]):
                    before, watched = watched, m.formula.new()
                    m.formula.clauses += (
                        (-options[neck][2], -options[head][1], watched),
                        (-before, watched),
                        (-watched, options[ahead][0]),
                    )


def watched_snakes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers, snake_at = answer["number"], answer.view(SNAKE_AT)
    for head, way in product(snake_at, DIRECTIONS):
        if numbers[head] == 1 and numbers.get(way.opposite.step(head)) == 2:
            met = [cell for cell in puzzle.grid.ray(head, way) if cell in snake_at or cell in puzzle["arrow"]]
            if met and snake_at.get(met[0], snake_at[head]) is not snake_at[head]:
                yield Violation("A snake looks at another.", [head, met[0]])


def meet_first(m: Model, puzzle: Puzzle, cell: Cell, number: int, when: BoolExprLike) -> None:
    holds, nearer = m.values("number").literal_for, list(m.unless(when))
    for other in sight(puzzle).get((cell, puzzle["arrow"][cell][0]), ()):
        m.formula.clauses.append((*nearer, holds(other, 0), holds(other, number)))
        nearer += [holds(other, number)] * bool(number)
    m.formula.clauses += [nearer] * bool(number)


def first_met(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    return next(
        filter(None, map(answer["number"].get, sight(puzzle).get((cell, puzzle["arrow"][cell][0]), ()))), 0
    )


@puzzle_fact
def shows_a_number(puzzle: Puzzle) -> bool:
    return any(number != UNKNOWN for _, number in puzzle["arrow"].values())


def black_arrow(clue: Arrow) -> Glyph:
    return looks.block(UNKNOWN) if clue == (None, UNKNOWN) else looks.arrow(clue)._replace(fill="black")


def without_number(clue: Arrow) -> Arrow:
    """A 0 stays, since it may be what allows a board without snakes."""
    return clue if arrow_number(clue) in (0, None) and clue[1] != UNKNOWN else (None, UNKNOWN)


SNAKES = Rule(
    "snakes",
    "Write snakes in the white cells. A snake is the numbers 1 to 5, each sharing a side with the next.",
    "白マスにへびを入れます。へびは、1から5の数字が順に縦横につながったものです。",
    constrain=form_snakes,
    check=misshapen,
)
CLUES = [(None, UNKNOWN), *[(way, number) for number in range(LENGTH + 1) for way in DIRECTIONS]]

GENRE = Genre(
    FORMAT,
    name="Hebi-Ichigo",
    name_ja="へびいちご",
    rules=[
        SNAKES,
        Rule(
            "snakes-apart",
            "Different snakes do not share a side.",
            "別のへびどうしは辺で接しません。",
            constrain=keep_snakes_apart,
            check=touching,
            assumes=[SNAKES],
        ),
        Rule(
            "no-snake-in-sight",
            "A snake looks from its 1 away from its 2, up to the next black cell, and sees no other snake.",
            "へびは1を頭として、2と反対の向きを黒マスの手前まで見ます。その先に別のへびがいてはいけません。",
            constrain=see_no_snake,
            check=watched_snakes,
            assumes=[SNAKES],
        ),
        counting(
            "first-number",
            "A clue gives the first number along its arrow up to the next black cell, or 0 for none.",
            "黒マスの数字は、矢印の向きで次の黒マスまでに最初に現れる数字です。数字がなければ0です。",
            layer="arrow",
            number=arrow_number,
            require=meet_first,
            measure=first_met,
            most=LENGTH,
            fault="A clue is not the first number along its arrow.",
        ),
        Rule(
            "some-number",
            "If no clue shows a number, there is at least one snake.",
            "数字のヒントが1つもないときは、へびが1匹以上います。",
            constrain=lambda m, puzzle: shows_a_number(puzzle) or m.not_all(m.values("number").where(0)),
            check=lambda puzzle, answer: [] if shows_a_number(puzzle) or answer.marked("number") else [[]],
        ),
    ],
    example="https://puzz.link/p?hebi/5/5/c0.2241j0.b11e",
    clues=[ClueLayer("arrow", Place.CELL, black_arrow, CLUES, without_number, legal=domains.arrows())],
    answer=[AnswerLayer("number", Place.CELL, looks.digit, range(LENGTH + 1), 0, stock.on_clues(0, "arrow"))],
    recipe=Recipe(0.15, CLUES[5:]),
)
