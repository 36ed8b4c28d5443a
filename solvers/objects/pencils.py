"""Pencils."""

from collections.abc import Iterator
from dataclasses import replace

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Overlay,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    looks,
    removable,
    stock,
)
from cspuz.rules.counting import counting
from cspuz.rules.found_regions import FOUND_REGIONS, Region
from solvers.objects._pencil_model import Pencils
from urlcodecs import Puzzle
from urlcodecs.formats.pencils import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Direction, Grid, edge_between
from urlcodecs.puzzle import Layer, Marks


def bodies_by_tip(grid: Grid, tips: Layer, walls: Layer) -> dict[Cell, list[Cell]]:
    """For each tip that stands at the end of a straight walled strip, that strip."""
    room_at = {cell: room for room in grid.rooms(filter(walls.get, walls)) for cell in room}
    bodies = {}
    for tip, way in tips.items():
        behind = grid.ray(tip, Direction(way).opposite) if way in DIRECTIONS else ()
        if behind and sorted(behind[: len(room := room_at[behind[0]])]) == room:
            bodies[tip] = room
    return bodies


PENCILS: View[Pencils, dict[Cell, list[Cell]]] = View(
    "pencils", Pencils, lambda puzzle, answer: bodies_by_tip(puzzle.grid, answer["tip"], answer["wall"])
)
BODY_AT: View[None, dict[Cell, list[Cell]]] = View(
    "bodies by cell",
    read=lambda puzzle, answer: {cell: body for body in answer.view(PENCILS).values() for cell in body},
)
JOINED: View[None, dict[Cell, list[Cell]]] = View(
    "joined cells",
    read=lambda puzzle, answer: {
        cell: [other for other in others if answer["line"][edge_between(cell, other)]]
        for cell, others in puzzle.grid.neighbors.items()
    },
)
BODIES = View(
    FOUND_REGIONS.name,
    lambda m, puzzle: m.view(PENCILS).regions(),
    lambda puzzle, answer: list(map(Region, answer.view(PENCILS).values())),
)


def misshapen(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    bodies, body_at = answer.view(PENCILS), answer.view(BODY_AT)
    for tip in (cell for cell, way in answer["tip"].items() if way != "empty"):
        if tip not in bodies:
            yield Violation("A tip has no body behind it.", [tip])
        elif tip in body_at:
            yield Violation("A tip lies in a body.", [tip])
        elif any(other > tip and body is bodies[tip] for other, body in bodies.items()):
            yield Violation("A body has several tips.", bodies[tip])
    for edge, wall in answer["wall"].items():
        if wall and body_at.keys().isdisjoint(edge):
            yield Violation("A wall borders no body.", edge)


def wrong_lines(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    joined, bodies = answer.view(JOINED), answer.view(PENCILS)
    stray = {cell for cell, others in joined.items() if others}
    if crossed := stray & answer.view(BODY_AT).keys():
        yield Violation("A line runs into a body.", sorted(crossed))
    for tip in (cell for cell, way in answer["tip"].items() if way != "empty"):
        path = [tip]
        while len(ahead := [cell for cell in joined[path[-1]] if cell not in path[-2:]]) == 1:
            path += ahead
        stray.difference_update(path)
        if ahead:
            yield Violation("A line branches, or runs through a tip.", path[-1:])
        elif any(answer["tip"][cell] != "empty" for cell in path[1:]):
            yield Violation("A line meets a second tip.", path)
        elif tip in bodies and len(path) - 1 != len(bodies[tip]):
            yield Violation("A line is not as long as its pencil's body.", path)
    if stray:
        yield Violation("A line does not come from a tip.", sorted(stray))


def use_every_cell(m: Model, puzzle: Puzzle) -> None:
    body, line = m.view(PENCILS).in_body.literals, m.bools("line").literals
    m.formula.clauses += [
        (body[cell], *map(line.__getitem__, edges)) for cell, edges in puzzle.grid.edges_of.items()
    ]


def unused(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    bare = [cell for cell, others in answer.view(JOINED).items() if not others]
    if cells := [cell for cell in bare if cell not in answer.view(BODY_AT)]:
        yield Violation("A cell has neither a body nor a line.", cells)


def require_length(m: Model, puzzle: Puzzle, cell: Cell, length: int, when: BoolExprLike) -> None:
    pencils = m.view(PENCILS)
    m.any_of(~pencils.in_body[cell], pencils.bodies.covering(cell, length), when=when)
    others = set(pencils.bodies.covering(cell).literals) - set(pencils.bodies.covering(cell, length).literals)
    m.formula.clauses += [(-literal, *m.unless(when)) for literal in sorted(others)]


def walls_behind_tips(puzzle: Puzzle) -> Layer:
    backs = {tip: Direction(way).opposite for tip, way in puzzle["tip"].items()}
    return {back.edge(tip): True for tip, back in backs.items() if back.step(tip) in puzzle.grid}


def drawn_bodies(puzzle: Puzzle, marks: Marks) -> set[Cell]:
    tips, walls = (
        {**marks.get("tip", {}), **puzzle["tip"]},
        {**marks.get("wall", {}), **walls_behind_tips(puzzle)},
    )
    return {cell for body in bodies_by_tip(puzzle.grid, tips, walls).values() for cell in body}


def walls_of_bodies(puzzle: Puzzle, marks: Marks) -> Layer:
    """Players also wall lines off from each other, which says nothing."""
    bodies = drawn_bodies(puzzle, marks)
    kept = {edge: wall and not bodies.isdisjoint(edge) for edge, wall in marks["wall"].items()}
    return {**kept, **walls_behind_tips(puzzle)}


SHAPES = Rule(
    "pencils",
    "Draw pencils that do not overlap: each a straight body one cell wide, with a tip just past one end.",
    "鉛筆を、重ならないように置きます。鉛筆は、幅1マスのまっすぐな軸と、その一端の先のマスにある芯からなります。",
    constrain=lambda m, puzzle: m.view(PENCILS),
    check=misshapen,
    essential=True,
)
LINES = Rule(
    "lines-from-tips",
    "Each tip draws a line of as many steps as its body has cells. No line branches or runs into anything.",
    "どの芯からも、軸のマス数と同じ長さの線を1本引きます。線は枝分かれも交差もせず、ほかの線や鉛筆に重なりません。",
    constrain=lambda m, puzzle: m.view(PENCILS).draw_lines(),
    check=wrong_lines,
)
IN_BODIES = Rule(
    "numbers-in-bodies",
    "Every number and ? lies in a body.",
    "数字と?は、必ず軸の中に入ります。",
    constrain=lambda m, puzzle: m.all_of(m.view(PENCILS).in_body.at(puzzle["number"])),
    check=lambda puzzle, answer: [[c] for c in puzzle["number"] if c not in answer.view(BODY_AT)],
)
LENGTHS = counting(
    "body-length",
    "A number tells how many cells its body has.",
    "数字は、その軸のマス数です。",
    require=require_length,
    measure=lambda puzzle, answer, cell: len(answer.view(BODY_AT).get(cell, ())) or None,
    most=lambda puzzle, cell: stock.longer_side(puzzle) - 1,
    fault="A number is not the length of its body.",
)

GENRE = Genre(
    FORMAT,
    name="Pencils",
    name_ja="ペンシルズ",
    rules=[
        SHAPES,
        LINES,
        Rule(
            "every-cell-used",
            "Every cell belongs to a body or to a line.",
            "すべてのマスを、軸か線のどちらかに使います。",
            constrain=use_every_cell,
            check=unused,
        ),
        IN_BODIES,
        LENGTHS,
    ],
    shortcuts=[
        Shortcut(
            lambda m, puzzle: m.know("body lengths", puzzle["number"]),
            replaces=[IN_BODIES, LENGTHS],
            decides=True,
        )
    ],
    views=[BODIES],
    example="https://puzz.link/p?pencils/6/6/nilgglgmilhmglhmhmjl",
    clues=[
        stock.number_clues(
            1, lambda puzzle: stock.longer_side(puzzle) - 1, removable, legal=domains.numbers(1, unknown=True)
        ),
        ClueLayer("tip", Place.CELL, looks.head, DIRECTIONS, removable, alone=True, name_ja="芯"),
    ],
    answer=[
        replace(stock.walls(walls_behind_tips), tidy=walls_of_bodies),
        stock.links(),
        AnswerLayer(
            "tip",
            Place.CELL,
            looks.head,
            ("empty", *DIRECTIONS),
            "empty",
            lambda puzzle: puzzle["tip"],
            name_ja="芯",
        ),
    ],
    overlays=[
        Overlay(
            Place.CELL,
            looks.grey,
            lambda puzzle, marks: dict.fromkeys(drawn_bodies(puzzle, marks), True),
            False,
        )
    ],
    recipe=Recipe(0.12, layer="tip"),
)
