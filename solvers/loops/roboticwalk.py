"""Robotic Walk."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Rule, Violation, looks, stock
from cspuz.rules.course import COURSE
from cspuz.rules.loops import LOOP, LOOP_VISITS_ALL, SINGLE_LOOP
from solvers.loops._turns import TURNS, turn_in
from solvers.loops._walks import VISIT_NUMBERS, step_by_step, walk_lengths, walk_recipe
from urlcodecs import Puzzle
from urlcodecs.formats.roboticwalk import FORMAT


def alternate(m: Model, puzzle: Puzzle) -> None:
    """Each cell remembers whether the loop turned in the last grey cell."""
    loop, formula, tint = m.view(LOOP), m.formula, puzzle["tint"]
    turned = {cell: turn_in(m, cell) if cell in tint else formula.new() for cell in puzzle.board.cells}
    for edge, link in loop.line.literals.items():
        is_white = tint.keys().isdisjoint(edge)
        for a, b in [edge] if is_white else [edge, edge[::-1]]:
            step, before = link if is_white else loop.arc(a, b), -turned[b] if b in tint else turned[b]
            formula.clauses += ((-step, -turned[a], before), (-step, turned[a], -before))


def repeated_moves(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    turns = answer.view(TURNS)
    for cells in answer.view(COURSE).circuits():
        grey = [cell for cell in cells if cell in puzzle["tint"]]
        for pair in zip(grey, grey[1:] + grey[:1]):
            if (pair[0] in turns) == (pair[1] in turns):
                yield Violation(
                    "The loop turns in both or in neither of two successive grey cells.", sorted(set(pair))
                )


LENGTHS = walk_lengths("a grey cell", "数字は、そこで輪が灰色のマスに入らずに続けて通るマスの数です。")

GENRE = Genre(
    FORMAT,
    name="Robotic Walk",
    name_ja="Robotic Walk",
    rules=[
        SINGLE_LOOP,
        Rule(
            "alternate-in-grey",
            "All the way round, the loop alternates between turning and going straight in the grey cells "
            "that it passes.",
            "輪は、通る灰色のマスで、曲がることと直進することを一周にわたって交互に繰り返します。",
            constrain=alternate,
            check=repeated_moves,
        ),
        VISIT_NUMBERS,
        LENGTHS,
        LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[step_by_step(LENGTHS)],
    example="https://pzprxs.vercel.app/p?roboticwalk/5/5/8j80g1u5h5k",
    clues=stock.terrain_clues(looks.grey),
    answer=[stock.links()],
    recipe=walk_recipe(0.3),
)
