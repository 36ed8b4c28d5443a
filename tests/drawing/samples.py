"""Small scenes of invented genres that between them use every look. They need obey no rules."""

from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

from cspuz.drawing import Highlight, Scene
from cspuz.genre import looks, overlays
from cspuz.genre.layers import AnswerLayer, ClueLayer
from cspuz.genre.places import Place
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Grid, HexBoard, edge_between
from urlcodecs.puzzle import Puzzle

CELL, EDGE, SIDE, VERTEX = Place.CELL, Place.EDGE, Place.SIDE, Place.VERTEX
BOARD = Grid(3, 4)


def scene(clues=None, answer=None, *, board=BOARD, extras=(), fixed=None, **options):
    """A scene from layers written as `name: (place, look, values)`."""
    clues, answer = clues or {}, answer or {}
    given = fixed and (lambda puzzle: fixed)
    # Drawing reads nothing of a genre but its layers and its variant rules.
    genre = SimpleNamespace(
        variant_rules=(),
        clues=[ClueLayer(name, place, look, ()) for name, (place, look, _) in clues.items()],
        answer=[
            AnswerLayer(name, place, look, [value for value in values.values() if value], given=given)
            for name, (place, look, values) in answer.items()
        ],
        overlays=extras,
    )
    puzzle = Puzzle("sample", board, {name: layer[2] for name, layer in clues.items()})
    return Scene(genre, puzzle, {name: layer[2] for name, layer in answer.items()}, **options)


def path(*cells):
    return {edge_between(a, b): True for a, b in pairwise(cells)}


def row(*values, y=0):
    return {(y, x): value for x, value in enumerate(values) if value is not None}


def cells(look, values):
    return CELL, look, values


WALLS = (EDGE, looks.wall, path((0, 1), (0, 2)) | path((1, 1), (1, 2), (2, 2)) | path((1, 3), (2, 3)))
LOOP = (EDGE, looks.link, path((0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)))
SHADING = cells(looks.shaded, row(True, True, False) | row(True, True, None, True, y=1))
TWO_TURNS = path((0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 1), (1, 1), (1, 0), (0, 0))
KINDS = ("difference", "conflict", "violation", "hint", "reason", "fix")

_SAMPLES = {
    "rooms": scene(
        {"wall": WALLS, "number": (Place.ROOM, looks.number, row(12, None, 1))}, {"shaded": SHADING}
    ),
    "clusters": scene(
        {"numbers": cells(looks.numbers, row((8,), (1, "?"), (1, 2, 1), (1, 1, 1, 1), y=2))},
        {"shaded": SHADING},
    ),
    "lists": scene(
        {"numbers": (Place.OUTSIDE, looks.numbers, {(-1, 0): (1, 12), (-1, 2): (3,), (1, -1): (2, 10, 1)})},
        {"shaded": SHADING},
    ),
    "outside": scene(
        {
            "outside": (Place.OUTSIDE, looks.number, {(-1, 1): 1, (3, 2): 2, (0, -1): 3, (2, 4): 14}),
            "number": cells(looks.number, row(5, 256)),
        },
        {"number": cells(looks.digit, row(5, 256, 7, 18))},
    ),
    "pearls": scene(
        {"wall": WALLS, "circle": cells(looks.circle, row("black", "white", None, "grey"))}, {"line": LOOP}
    ),
    "arrows": scene({"arrow": cells(looks.arrow, row((UP, 1), (LEFT, 12), (DOWN, "?"), (None, None)))}, {}),
    "towers": scene(
        {"arrow": cells(looks.tower, row((RIGHT, 2, "black"), (None, "?", "white"), None, (UP, 3, "grey")))}
    ),
    "fireflies": scene(
        {"arrow": cells(looks.dotted_ring, row((RIGHT, 2), None, (DOWN, "?"), (None, "?")))}, {"line": LOOP}
    ),
    "ice": scene(
        {"tint": cells(looks.ice, row(None, True, None, True)), "number": cells(looks.number, row(7))},
        {"line": LOOP},
    ),
    "fire": scene(
        {"tint": cells(looks.fire, {(1, 1): True, (2, 2): True, (0, 3): True})},
        {"line": (EDGE, looks.link, dict.fromkeys(BOARD.edges, False) | TWO_TURNS)},
        extras=[overlays.turns],
    ),
    "symbols": scene(
        {
            "symbol": cells(
                looks.symbol,
                row("sun", "moon", "tree", "?")
                | row("start", "goal", "circle", "triangle", y=1)
                | row(UP, RIGHT, y=2),
            )
        },
        {"tent": cells(looks.tent, {(2, 3): True})},
    ),
    "bombs": scene({"number": cells(looks.bomb, row(12, None, "?", 0))}, {"line": LOOP}),
    "sums": scene(
        {
            "hole": cells(looks.hole, {(1, 1): True, (2, 3): True}),
            "across": cells(looks.across, {(0, -1): 30, (1, 1): 17}),
            "down": cells(looks.down, {(-1, 0): 7, (1, 1): 4}),
        },
        {"number": cells(looks.digit, row(6, 7, 8, 9))},
    ),
    "bank": scene(
        {
            "circle": cells(looks.circle, row("black", None, "white")),
            "bank": (Place.ITEM, looks.bank, {0: ("##", "#."), 1: ("####",), 2: (".#.", "###", ".#.")}),
        },
        {"shaded": SHADING},
        fixed=row(True, None, False),
    ),
    "stars": scene(
        {"stars": (Place.ITEM, looks.star_count, {0: 2}), "number": (Place.ROOM, looks.number, row(3))},
        {"star": cells(looks.star, row(True, None, True))},
    ),
    "bulbs": scene(
        {
            "number": cells(looks.block, row(2, "?")),
            "tint": cells(looks.tint, row("red", "yellow", "cyan", "magenta", y=1)),
        },
        {"bulb": cells(looks.bulb, {(0, 3): True, (1, 0): "red", (2, 1): "green", (2, 2): "blue"})},
    ),
    "bridges": scene(
        {"number": cells(looks.circled_number, row(3, None, 2, "?") | row(1, y=2))},
        {
            "line": (
                EDGE,
                looks.bridge,
                dict.fromkeys(path((0, 0), (1, 0), (2, 0)), 1) | dict.fromkeys(path(*BOARD.rows[0][:3]), 2),
            )
        },
    ),
    "spokes": scene(
        {"number": cells(looks.circled_number, row(3)), "hole": cells(looks.gap, {(1, 1): True})},
        {"line": LOOP, "diagonal": (VERTEX, looks.diagonal, {(1, 1): "backslash", (2, 2): "backslash"})},
        extras=[overlays.hubs],
    ),
    "slants": scene(
        {"number": (VERTEX, looks.circled_number, {(0, 0): 0, (1, 1): 2, (3, 4): "?"})},
        {"slant": cells(looks.slant, row("slash", "backslash") | row("slash", "backslash", y=1))},
    ),
    "triangles": scene(
        {"number": cells(looks.shaded_number, {(0, 2): "?"})},
        {"triangle": cells(looks.triangle, row("nw", "ne") | row("sw", "se", y=1))},
    ),
    "heads": scene(
        {"symbol": cells(looks.head, {(0, 2): RIGHT}), "number": cells(looks.number, row(3))},
        {
            "line": (EDGE, looks.link, path(*BOARD.rows[0][:3]) | path(*BOARD.columns[3])),
            "head": cells(looks.head, {(2, 3): DOWN}),
        },
    ),
    "fences": scene(
        {"number": cells(looks.number, row(3, 3))},
        {"line": (SIDE, looks.fence, path((-1, 0), (0, 0), (0, -1)) | {((0, 0), (0, 1)): False})},
        partial=True,
    ),
    "division": scene(
        {
            "wall": (SIDE, looks.wall, path((-1, 0), (0, 0), (1, 0))),
            "tint": cells(looks.grey, row(True, True, y=2)),
            "number": cells(looks.pentomino, row(0, 11)),
            "letter": cells(looks.letter, row(None, None, 1, 28)),
            "dot": (Place.POINT, looks.dot, {(3, 3): "white", (4, 2): "black", (3, 6): "white"}),
        },
        {"wall": (EDGE, looks.answer_wall, WALLS[2])},
    ),
    "sizes": scene(
        {"number": cells(looks.number, row(8))},
        {"wall": (EDGE, looks.answer_wall, dict.fromkeys(BOARD.edges, False) | WALLS[2])},
        extras=[overlays.region_sizes],
    ),
    "weights": scene(
        {
            "letter": cells(looks.letter, row("A", "B") | {(2, 3): "A"}),
            "number": cells(looks.number, {(0, 2): 15}),
            "operator": (EDGE, looks.operator, {((0, 0), (0, 1)): "+", ((0, 1), (0, 2)): "="}),
        },
        {"number": cells(looks.digit, {(2, 3): 9})},
        extras=[overlays.unused_cells],
    ),
    "circles": scene(
        {"circle": cells(looks.circle, row("white", "black"))},
        {"circle": cells(looks.circle, row("white", "black", "white", "black"))},
    ),
    "hexagons": scene(
        {"wall": (EDGE, looks.wall, path((0, 2), (0, 4), (1, 3), (1, 5), (2, 4)))},
        {"shaded": cells(looks.shaded, {(0, 2): True, (1, 1): True, (2, 4): True})},
        board=HexBoard(3, 2, 3),
        highlights=[Highlight("hint", CELL, [(2, 4)])],
    ),
    "highlights": scene(
        {"number": cells(looks.number, row(None, None, 4, 15))},
        {"shaded": SHADING, "line": (EDGE, looks.link, path((2, 2), (2, 3)))},
        partial=True,
        highlights=[
            *(Highlight(kind, CELL, [cell]) for kind, cell in zip(KINDS, BOARD.cells[1:])),
            Highlight("difference", EDGE, path((2, 2), (2, 3), (1, 3))),
            Highlight("violation", VERTEX, [(3, 1)]),
            Highlight("conflict", Place.OUTSIDE, [(1, -1), (-1, 2)]),
        ],
    ),
}
SAMPLES = {name: replace(sample, caption=name) for name, sample in _SAMPLES.items()}


def without_each_value(sample):
    """Each clue and each mark that is not blank, with the scene that lacks it."""
    puzzle = sample.puzzle
    for name, layer in puzzle.clues.items():
        for position in layer:
            # A sum's cell is black with or without its hole.
            if not (name == "hole" and position in puzzle["across"]):
                yield (name, position), replace(sample, puzzle=puzzle.with_clue(name, position, None))
    for name, layer in sample.marks.items():
        for position, value in layer.items():
            if (value or sample.partial) and puzzle[name].get(position) != value:
                rest = {other: kept for other, kept in layer.items() if other != position}
                yield (name, position), replace(sample, marks={**sample.marks, name: rest})
