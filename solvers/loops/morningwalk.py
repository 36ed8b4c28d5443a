"""Morning Walk."""

from collections.abc import Iterator

from cspuz.clauses import Assignment
from cspuz.genre import Answer, Genre, Model, Rule, Violation, looks, stock
from cspuz.rules.loops import LOOP_VISITS_ALL, SINGLE_LOOP
from solvers.loops._walk_drafts import along_a_loop
from solvers.loops._walks import STRETCHES, VISIT_NUMBERS, step_by_step, stretches_in, walk_lengths
from urlcodecs import Puzzle
from urlcodecs.formats.morningwalk import FORMAT


def vary_lengths(m: Model, puzzle: Puzzle) -> None:
    """Most stretches have no number, so equal pairs of more than one cell are ruled out as they turn up."""
    line, tint, edges_of = m.bools("line"), puzzle["tint"], puzzle.board.edges_of
    shores = {(a, b): link for (a, b), link in line.literals.items() if (a in tint) != (b in tint)}
    within = {
        cell: [line.literals[edge] for edge in edges if edge not in shores]
        for cell, edges in edges_of.items()
    }
    m.formula.clauses += [(-link, *within[a], *within[b]) for (a, b), link in shores.items()]

    def cut(true: Assignment) -> None:
        stretch = stretches_in(true, line, tint)
        for (a, b), link in shores.items():
            if link in true and len(stretch[a]) == len(stretch[b]):
                changes = {
                    -own if own in true else own
                    for cell in stretch[a] + stretch[b]
                    for own in within[cell]
                    if own in true or len(true.intersection(within[cell])) < 2
                }
                m.formula.clauses.append((-link, *sorted(changes)))

    m.formula.rules.append(cut)


def equal_stretches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    stretch = answer.view(STRETCHES)
    for a, b in answer.marked("line"):
        if stretch[a] is not stretch[b] and len(stretch[a]) == len(stretch[b]):
            yield Violation("Two stretches that follow each other are equally long.", stretch[a] + stretch[b])


LENGTHS = walk_lengths("a grey cell", "数字は、そこで輪が灰色のマスに入らずに続けて通るマスの数です。")

GENRE = Genre(
    FORMAT,
    name="Morning Walk",
    name_ja="Morning Walk",
    rules=[
        SINGLE_LOOP,
        VISIT_NUMBERS,
        LENGTHS,
        Rule(
            "stretches-differ",
            "Along the loop, a stretch of white cells and the stretch of grey cells next to it differ in "
            "length.",
            "輪の上で隣り合う、白いマスの区間と灰色のマスの区間は、マスの数が異なります。",
            constrain=vary_lengths,
            check=equal_stretches,
        ),
        LOOP_VISITS_ALL.when("f"),
    ],
    shortcuts=[step_by_step(LENGTHS)],
    example="https://pzprxs.vercel.app/p?morningwalk/5/5/820c1o5g5g4l4j",
    clues=stock.terrain_clues(looks.grey),
    answer=[stock.links()],
    recipe=along_a_loop(longest_tinted=3),
)
