"""Goats and Wolves."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations
from random import Random

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Genre, Model, Recipe, Rule, Violation, puzzle_fact, stock
from cspuz.rules.regions import REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.connectivity import Network
from solvers.regions._herds import INNER_POSTS, ONE_COLOUR, PHANTOM_POST, SOME_CIRCLE, inner_vertices
from solvers.regions._straight_walls import STRAIGHT_BETWEEN_POSTS, crossings, two_walls_at_posts
from urlcodecs import Puzzle
from urlcodecs.formats.shwolf import FORMAT
from urlcodecs.geometry import Edge


@puzzle_fact
def edges_at_frame(puzzle: Puzzle) -> set[Edge]:
    ends = Counter(edge for edges, _ in crossings(puzzle) for edge in edges)
    return {edge for edge in puzzle.grid.edges if ends[edge] < 2}


def lead_to_frame(m: Model, puzzle: Puzzle) -> None:
    pieces = Network(m, m.view(REGIONS).wall)
    for edges, has_post in crossings(puzzle):
        for one, other in combinations(edges, 2) if has_post else (edges[:2], edges[2:]):
            pieces.link(one, other)
    pieces.reach(sorted(edges_at_frame(puzzle)))


def closed_fences(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    goes_on: dict[Edge, list[Edge]] = defaultdict(list)
    for edges, has_post in crossings(puzzle):
        for at, edge in enumerate(edges):
            goes_on[edge] += edges if has_post else [edges[at ^ 1]]
    for fence in filter(edges_at_frame(puzzle).isdisjoint, groups(answer.marked("wall"), goes_on)):
        yield Violation("A wall does not lead to the frame.", sorted(set(chain(*fence))))


def random_posts(blank: Puzzle, random: Random) -> Puzzle:
    """With one circle, so that the board has an answer."""
    posts = {vertex: True for vertex in inner_vertices(blank) if random.random() < 0.25}
    return replace(blank, clues={"post": posts, "circle": {random.choice(blank.grid.cells): "white"}})


GENRE = Genre(
    FORMAT,
    name="Goats and Wolves",
    name_ja="ヤギとオオカミ",
    rules=[
        WALLS_PART_REGIONS,
        STRAIGHT_BETWEEN_POSTS,
        two_walls_at_posts(
            "turn-at-dots",
            "At a dot a wall may turn, but walls never cross or branch there. A dot may go unused.",
            "黒点では線が曲がれますが、交差や枝分かれはできません。通らない黒点があってもかまいません。",
            or_fewer=True,
            fault="Walls cross or branch at a dot.",
        ),
        Rule(
            "walls-reach-frame",
            "Every wall leads to the frame, and so never closes a loop of its own.",
            "どの線も外枠につながります。線が輪になってはいけません。",
            constrain=lead_to_frame,
            check=closed_fences,
        ),
        SOME_CIRCLE.worded(
            "White circles are goats, and black ones wolves. Every region holds at least one animal.",
            "白丸はヤギ、黒丸はオオカミです。どのブロックにも、どちらかが1匹以上入ります。",
        ),
        ONE_COLOUR.worded(
            "Goats and wolves never share a region.", "ヤギとオオカミが同じブロックに入ってはいけません。"
        ),
    ],
    example="https://puzz.link/p?shwolf/5/5/220082g2o90b60",
    clues=[stock.circle_clues("white", "black", loosen=None), INNER_POSTS],
    answer=[stock.walls()],
    recipe=Recipe(0.45, layout=random_posts),
    departures=[PHANTOM_POST],
)
