"""Walls that go straight on, except at the dots of the layer "post"."""

from collections.abc import Iterator

from cspuz.genre import Answer, Model, Rule, Violation, puzzle_fact
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS
from urlcodecs import Puzzle
from urlcodecs.geometry import Edge


@puzzle_fact
def crossings(puzzle: Puzzle) -> list[tuple[tuple[Edge, ...], bool]]:
    """For each inner vertex, the edges above, below, left and right of it, and whether it has a dot."""
    posts = puzzle.clues.get("post", {})
    return [(((a, b), (c, d), (a, c), (b, d)), d in posts) for a, b, c, d in puzzle.grid.junctions]


def _go_straight(m: Model, puzzle: Puzzle) -> None:
    for edges, has_post in crossings(puzzle):
        up, down, left, right = m.view(REGIONS).wall.at(edges).literals
        if not has_post:
            m.formula.clauses += ((-up, down), (up, -down), (-left, right), (left, -right))


def _bends(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for edges, has_post in crossings(puzzle):
        up, down, left, right = map(answer["wall"].__getitem__, edges)
        if not has_post and (up or down) and (left or right) and not (up and down and left and right):
            yield Violation("A wall turns or branches where it may not.", edges[0] + edges[1])


STRAIGHT_WALLS = Rule(
    "straight-walls",
    "Walls run straight from frame to frame. They may cross, but never turn or branch.",
    "線は外枠から外枠までまっすぐ引きます。交差はできますが、曲がったり枝分かれしたりはできません。",
    constrain=_go_straight,
    check=_bends,
    assumes=[WALLS_PART_REGIONS],
)
STRAIGHT_BETWEEN_POSTS = STRAIGHT_WALLS.worded(
    "Away from the dots, walls go straight on. They may cross there.",
    "黒点のない所では、線はまっすぐ進みます。そこでは交差してもかまいません。",
)


def two_walls_at_posts(name: str, text: str, text_ja: str, *, or_fewer: bool, fault: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        require = m.at_most if or_fewer else m.exactly
        for edges, has_post in crossings(puzzle):
            if has_post:
                require(2, m.view(REGIONS).wall.at(edges))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        allowed = (0, 1, 2) if or_fewer else (2,)
        for edges, has_post in crossings(puzzle):
            if has_post and sum(map(answer["wall"].__getitem__, edges)) not in allowed:
                yield Violation(fault, edges[0] + edges[1])

    return Rule(name, text, text_ja, constrain=constrain, check=check)
