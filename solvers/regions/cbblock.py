"""Combi Block."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from itertools import product
from random import Random

from cspuz.checking.regions import is_rectangle, shape_of
from cspuz.drawing.figures import Line, figure_named
from cspuz.drawing.figures.figure import LIGHT
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    puzzle_fact,
)
from cspuz.genre.layouts import Piece, grown
from cspuz.rules.rectangles import tile_with
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import Polyomino
from solvers.regions._drawn_walls import forgiving_ring_cuts
from solvers.regions._pieces_drafts import from_regions
from urlcodecs import Puzzle
from urlcodecs.formats.cbblock import FORMAT
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layer, Layers

SEAM = replace(figure_named("wall"), line=Line(along=True, width=0.065, weight=LIGHT, track=True))
HEAVY_WALL = replace(figure_named("wall"), line=Line(along=True, width=0.11))


@puzzle_fact
def tile_at(puzzle: Puzzle) -> dict[Cell, tuple[Cell, ...]]:
    return {cell: tile for tile in map(tuple, puzzle.board.rooms(puzzle["seam"])) for cell in tile}


def off_the_seams(puzzle: Puzzle) -> Layer:
    return {edge: False for edge in puzzle.board.edges if edge not in puzzle["seam"]}


def pair_tiles(m: Model, puzzle: Puzzle) -> Placements:
    tile = tile_at(puzzle)
    pairs = {tuple(sorted(tile[a] + tile[b])) for a, b in puzzle["seam"] if tile[a] != tile[b]}
    return tile_with(m.view(REGIONS), sorted(pairs))


PAIRS: View[Placements, None] = View("pairs of tiles", pair_tiles)


def miscounted_regions(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        if len({tile_at(puzzle)[cell] for cell in region}) != 2:
            yield Violation("A region is not made of two tiles.", region)


def no_rectangles(m: Model, puzzle: Puzzle) -> None:
    for place, chosen in m.view(PAIRS):
        if len(shape := Polyomino(place)) == shape.height * shape.width:
            m.none_of(chosen)


def part_twins(m: Model, puzzle: Puzzle) -> None:
    pairs = m.view(PAIRS)
    over: defaultdict[Cell, defaultdict[Polyomino, set[int]]] = defaultdict(lambda: defaultdict(set))
    for place, literal in zip(pairs.places, pairs.chosen.literals):
        shape = Polyomino(place).canonical()
        for cell in place:
            over[cell][shape].add(literal)
    twins = {
        (-one, -other)
        for a, b in puzzle["seam"]
        for shape, literals in over[a].items()
        for one, other in product(literals, over[b].get(shape, ()))
        if one != other
    }
    m.formula.clauses += sorted(twins)


def touching_twins(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    region_at = answer.view(REGION_AT)
    for a, b in {(region_at[a][0], region_at[b][0]) for a, b in answer.marked("wall")}:
        if a != b and shape_of(region_at[a]) == shape_of(region_at[b]):
            yield Violation("Two regions of the same shape share a side.", region_at[a] + region_at[b])


def two_tiles(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    """Each cell comes with its seams."""
    for _ in range(6):
        first = grown(board, cell, random.randint(1, 3), free, random)
        if not (
            starts := [
                other for at in first for other in board.neighbors[at] if other in free and other not in first
            ]
        ):
            continue
        second = grown(board, random.choice(starts), random.randint(1, 3), free - set(first), random)
        cells = first + second
        beside = [laid[other] for at in cells for other in board.neighbors[at] if other in laid]
        if not is_rectangle(cells) and shape_of(cells) not in map(shape_of, beside):
            return {
                at: [edge for edge in board.edges_of[at] if not set(edge) <= set(tile)]
                for tile in (first, second)
                for at in tile
            }
    return None


def its_seams(region: Piece, random: Random) -> Layers:
    return {"seam": {edge: True for edges in region.values() for edge in edges}}


TWO_TILES = Rule(
    "two-tiles-per-region",
    "Every region is made of two tiles.",
    "どのブロックも、ちょうど2枚のタイルでできています。",
    constrain=lambda m, puzzle: m.view(PAIRS),
    check=miscounted_regions,
    assumes=[WALLS_PART_REGIONS],
)

GENRE = Genre(
    FORMAT,
    name="Combi Block",
    name_ja="コンビブロック",
    rules=[
        WALLS_PART_REGIONS,
        MARKS.worded(
            "The thin lines cut the board into tiles. Walls stand only on those lines.",
            "盤面は細い線でタイルに分かれています。境界線は細い線の上にだけ引けます。",
        ),
        TWO_TILES,
        Rule(
            "no-rectangles",
            "No region is a rectangle or a square.",
            "ブロックが長方形(正方形を含む)になってはいけません。",
            constrain=no_rectangles,
            check=lambda puzzle, answer: filter(is_rectangle, answer.view(REGIONS)),
            assumes=[TWO_TILES],
        ),
        Rule(
            "neighbours-differ-in-shape",
            "Regions that share a side differ in shape, however they are turned or flipped.",
            "辺で接するブロックどうしは、回転や裏返しで重なる形にはできません。",
            constrain=part_twins,
            check=touching_twins,
            assumes=[TWO_TILES],
        ),
    ],
    shortcuts=[Shortcut(lambda m, puzzle: m.view(PAIRS), replaces=[WALLS_PART_REGIONS, TWO_TILES])],
    example="https://puzz.link/p?cbblock/5/5/kp940h8h",
    clues=[
        ClueLayer(
            "seam",
            Place.EDGE,
            lambda _: Glyph(shape=SEAM),
            (True,),
            name_ja="細い線",
            penpa_looks=[lambda _: Glyph(shape="thin-wall")],
        )
    ],
    answer=[replace(forgiving_ring_cuts(off_the_seams), look=lambda _: Glyph(shape=HEAVY_WALL))],
    recipe=Recipe(1, drafting=from_regions(two_tiles, its_seams)),
)
