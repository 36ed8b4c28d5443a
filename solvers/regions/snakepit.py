"""Snake Pit."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from random import Random

from cspuz.clauses import Assignment
from cspuz.drawing.figures.labels import LABEL
from cspuz.genre import (
    Answer,
    ClueLayer,
    Departure,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    overlays,
    removable,
    stock,
)
from cspuz.genre.layouts import Piece
from cspuz.rules.regions import GIVEN_WALLS, REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.regions.division import Division
from solvers.regions._drawn_walls import BESIDE_HOLES
from solvers.regions._pieces_drafts import from_regions
from solvers.regions._sized_regions import NEIGHBOURS_DIFFER, SIZED_REGIONS, SIZES, numbered_walls
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.snakepit import FORMAT
from urlcodecs.geometry import Board, Cell, Grid
from urlcodecs.puzzle import Layers

CENTRED = replace(LABEL, paint=lambda stamp: stamp.write(0.55, 0.56))
"""A number stays in the middle of its cell, where a circle may be round it."""


def coil(m: Model, puzzle: Puzzle) -> None:
    """Each cell is joined to one or two others. Rings beyond a 2x2 square are rare, and are cut lazily."""
    division, formula = m.view(REGIONS), m.formula
    for sides in division.sides.values():
        joins = [-wall for wall in sides.values()]
        formula.clauses.append(joins)
        formula.at_most(joins, 2)
    for cells in puzzle.grid.junctions:
        m.any_of(division.wall.at(Grid.sides_at(cells[-1])))

    def cut(true: Assignment) -> None:
        for region in division.regions(true):
            if len(joins := [wall for wall in division.inner_walls(region) if wall not in true]) >= len(
                region
            ):
                formula.clauses.append(joins)

    formula.rules.append(cut)


def mates(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    return sum(not answer["wall"][edge] for edge in puzzle.grid.edges_of[cell])


def other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for region in answer.view(REGIONS):
        counts = [mates(puzzle, answer, cell) for cell in region]
        if min(counts) != 1 or max(counts) > 2:
            yield Violation("A region is not a snake with a head and a tail.", region)


def cut_corner_touches(division: Division, true: Assignment) -> None:
    """Two cells that touch at a corner are two steps apart in their snake, and never more."""
    for region in [region for region in division.regions(true) if len(region) >= 7]:
        inside = set(region)
        for spot in region:
            for other in inside & {spot + division.stride - 1, spot + division.stride + 1}:
                if len(way := division.walls_to_root(division.tree(spot, true, len(region)), other)) > 2:
                    division.formula.clauses.append(way)


def never_touch(m: Model, puzzle: Puzzle) -> None:
    division = m.view(REGIONS)
    m.formula.rules.append(lambda true: cut_corner_touches(division, true))


def corner_touches(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cells in puzzle.grid.junctions:
        a, b, c, d = map(answer.view(REGION_AT).get, cells)
        if (a and a is d and a not in (b, c)) or (b and b is c and b not in (a, d)):
            yield Violation("A snake touches itself at a corner.", cells)


def place_segments(m: Model, puzzle: Puzzle) -> None:
    for cell, segment in puzzle["segment"].items():
        m.exactly(1 if segment == "end" else 2, ~m.view(REGIONS).wall.at(puzzle.grid.edges_of[cell]))


def misplaced_segments(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, segment in puzzle["segment"].items():
        if segment == "end" and mates(puzzle, answer, cell) > 1:
            yield Violation("A circle is not an end of its snake.", [cell])
        elif segment == "middle" and mates(puzzle, answer, cell) == 1:
            yield Violation("A grey cell is an end of its snake.", [cell])


def number_look(number: int | str) -> Glyph:
    return Glyph(shape=CENTRED, text=(str(number),))


def segment_look(segment: str) -> Glyph:
    return looks.circle("white") if segment == "end" else looks.grey(True)


def random_snake(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    for _ in range(6):
        snake = [cell]
        for _ in range(random.randint(1, 7)):
            clear = free - {*snake, *[near for at in snake[:-2] for near in Grid.ring(at)]}
            if steps := [at for at in board.neighbors[snake[-1]] if at in clear]:
                snake.append(random.choice(steps))
        if len(snake) > 1 and all(
            len(laid.get(near, ())) != len(snake) for at in snake for near in board.neighbors[at]
        ):
            return dict.fromkeys(snake)
    return None


def lengths_and_segments(snake: Piece, random: Random) -> Layers:
    cells = list(snake)
    return {
        "number": {cell: len(cells) for cell in cells if random.random() < 0.7},
        "segment": {at: "middle" if at in cells[1:-1] else "end" for at in cells if random.random() < 0.3},
    }


def has_crowded_unknown(puzzle: Puzzle, _: Answer) -> bool:
    unknowns = [cell for cell, number in puzzle["number"].items() if number == UNKNOWN]
    return any({*unknowns, *puzzle["hole"]}.intersection(puzzle.grid.around[cell]) for cell in unknowns)


SNAKES = Rule(
    "snakes",
    "Every region is a snake: a path of two or more cells, one cell wide, and no ring. Holes stay out.",
    "どのブロックも、2マス以上で幅1マスの、枝分かれも輪もないヘビです。穴は使いません。",
    constrain=coil,
    check=other_shapes,
    assumes=[WALLS_PART_REGIONS],
)

GENRE = Genre(
    FORMAT,
    name="Snake Pit",
    name_ja="Snake Pit",
    rules=[
        WALLS_PART_REGIONS,
        GIVEN_WALLS,
        SNAKES,
        Rule(
            "no-corner-touch",
            "No snake touches itself at a corner, except round a bend.",
            "曲がり角をのぞいて、1匹のヘビの体どうしが斜めに接してはいけません。",
            constrain=never_touch,
            check=corner_touches,
            assumes=[SNAKES],
        ),
        NEIGHBOURS_DIFFER.worded(
            "Snakes of one length never share a side.", "同じ長さのヘビどうしは、辺で接してはいけません。"
        ),
        SIZES.worded(
            "A number is the length of its snake. Numbers may share a snake, and some snakes have none.",
            "数字はそのヘビの長さです。1匹のヘビに数字がいくつ入っても、入らなくてもかまいません。",
        ),
        Rule(
            "ends-and-middles",
            "A circle is an end of a snake, and a grey cell is not.",
            "丸はヘビの端です。灰色のマスはヘビの端ではありません。",
            constrain=place_segments,
            check=misplaced_segments,
            assumes=[SNAKES],
        ),
    ],
    shortcuts=[replace(SIZED_REGIONS, includes=[NEIGHBOURS_DIFFER, SIZES])],
    example="https://puzz.link/p?snakepit/5/5/g48n6m236g8g00i000000",
    clues=[
        replace(
            stock.number_clues(
                2, stock.area, removable, look=number_look, legal=domains.numbers(1, unknown=True)
            ),
            penpa_looks=[looks.number],
        ),
        ClueLayer(
            "segment",
            Place.CELL,
            segment_look,
            ("end", "middle"),
            removable,
            name_ja="ヘビの部分",
            values_ja={"end": "端", "middle": "端以外"},
        ),
        replace(stock.ROOM_WALLS, loosen=removable),
        stock.HOLES,
    ],
    answer=[numbered_walls(lambda puzzle: {**puzzle["wall"], **BESIDE_HOLES(puzzle)})],
    departures=[
        Departure(
            "puzz.link takes a ? to lie in one snake with any ? or hole that it touches.",
            we_accept=["nmSame2x2", "nmBranch", "nmLoop", "nmDiag", "nmEndpoint"],
            we_reject=["ends-and-middles"],
            where=has_crowded_unknown,
        ),
        Departure(
            "puzz.link fails on two holes that touch.",
            we_accept=["crash"],
            where=lambda puzzle, _: any(
                puzzle["hole"].keys() & puzzle.grid.around[cell] for cell in puzzle["hole"]
            ),
        ),
    ],
    overlays=[overlays.region_sizes],
    recipe=Recipe(0.3, range(2, 9), drafting=from_regions(random_snake, lengths_and_segments), planted=True),
)
