"""Curve Data."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cspuz.checking.groups import groups
from cspuz.checking.lines import Joined, goes_straight, joined
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    hideable,
    stock,
)
from cspuz.genre.turns import Turn
from solvers.lines._curve_looks import CURVE_OVERLAYS, curve_look
from solvers.lines._curves import draw_figures
from solvers.lines._drawn_lines import LINES
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.curvedata import FORMAT
from urlcodecs.geometry import DIRECTIONS, Cell, Edge, edge_between
from urlcodecs.puzzle import Layer
from urlcodecs.strokes import STROKES, drawing, grid_of, links_of

if TYPE_CHECKING:
    from random import Random

_USUAL_CURVES = ("╶╴", "╷/╵", UNKNOWN, "┌╴/╵·", "╶┐/·╵", "╷·/└╴", "·╷/╶┘", "┌┐/└┘", "┌┐/╵╵", "╶┬╴/·╵·")

FIGURES: View[None, list[list[Cell]]] = View(
    "figures", read=lambda _, answer: groups(answer.view(LINES), answer.view(LINES))
)


def draw(m: Model, puzzle: Puzzle) -> None:
    curves = {
        cell: c if c != UNKNOWN and m.holds(LIKE_CLUES) else None for cell, c in puzzle["curve"].items()
    }
    draw_figures(m.bools("line"), curves, fill=m.holds(EVERY_CELL))


def clue_faults(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for figure in answer.view(FIGURES):
        if (count := len(puzzle["curve"].keys() & figure)) != 1:
            yield Violation("A figure holds several clues." if count else "A figure holds no clue.", figure)
    if bare := puzzle["curve"].keys() - answer.view(LINES):
        yield Violation("A clue is in no figure.", sorted(bare))


def outline(line: Joined, first: Cell) -> Iterator[int | None]:
    """For each joint as it is found from this one, and each direction: the number of the next joint."""
    joints, number = [first], {first: 0}
    for joint in joints:
        for way in DIRECTIONS:
            if (end := way.step(joint)) not in line[joint]:
                yield None
                continue
            while goes_straight(line, end):
                end = way.step(end)
            if end not in number:
                number[end] = len(joints)
                joints.append(end)
            yield number[end]


def unlike_figures(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    line, clues = answer.view(LINES), puzzle["curve"]
    for figure in answer.view(FIGURES):
        if len(held := clues.keys() & figure) == 1 and (curve := clues[min(held)]) != UNKNOWN:
            model, found = joined(links_of(curve)), list(outline(line, min(figure)))
            joints = [at for at in sorted(model) if not goes_straight(model, at)]
            if len(found) != len(DIRECTIONS) * len(joints) or not any(
                all(a == b for a, b in zip(found, outline(model, joint))) for joint in joints
            ):
                yield Violation("A figure is not like its clue.", figure)


def use_every_cell(m: Model, puzzle: Puzzle) -> None:
    for cell, edges in puzzle.board.edges_of.items():
        if cell not in puzzle["hole"]:
            m.any_of(m.bools("line").at(edges))


def unused_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if unused := puzzle.board.index.keys() - answer.view(LINES) - puzzle["hole"].keys():
        yield Violation("A cell has no line.", sorted(unused))


ONE_CLUE = Rule(
    "one-clue-per-figure",
    "Lines that hang together make a figure. Every figure holds one clue, and every clue is in a figure.",
    "ひとつながりの線を図形と呼びます。どの図形もヒントをちょうど1つ通り、どのヒントも図形の上にあります。",
    check=clue_faults,
    essential=True,
)
LIKE_CLUES = Rule(
    "like-clues",
    "A figure has the strokes of its clue, joined in the same way, but each of any length. It is not turned "
    "or mirrored. A ? stands for any figure.",
    "図形は、ヒントと線の向きやつながり方が同じになります。線の長さは変えられますが、回転や裏返しはできません。"
    "?はどんな図形でもかまいません。",
    check=unlike_figures,
)
EVERY_CELL = Rule(
    "every-cell",
    "Every white cell has a line.",
    "すべての白マスに線を引きます。",
    constrain=use_every_cell,
    check=unused_cells,
)


def blocked_edges(puzzle: Puzzle) -> Layer:
    return {**stock.beside_clues(False, "hole")(puzzle), **dict.fromkeys(puzzle["wall"], False)}


def read_curve(curve: Any) -> Any:
    if curve == UNKNOWN or (
        isinstance(curve, str)
        and set(curve) <= {*STROKES, "/"}
        and (links := links_of(curve))
        and drawing(links, grid_of(curve)) == curve
        and all(end in grid_of(curve) for _, end in links)
    ):
        return curve
    raise ValueError


def turned_curve(turn: Turn, curve: str) -> str:
    if curve == UNKNOWN:
        return curve
    return drawing(edge_between(turn.vector(*a), turn.vector(*b)) for a, b in links_of(curve))


def random_figures(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    """Trees grow from the clues, mostly at their newest cells, until they fill the board."""
    beside = blank.board.neighbors
    trees = {seed: [seed] for seed in random.sample(blank.board.cells, wanted)}
    links: dict[Cell, list[Edge]] = {seed: [] for seed in trees}
    free = set(beside).difference(trees)
    while free:
        for seed, cells in trees.items():
            if tips := [cell for cell in cells if free.intersection(beside[cell])]:
                tip = tips[-1] if random.random() < 0.8 else random.choice(tips)
                cells.append(random.choice([other for other in beside[tip] if other in free]))
                free.remove(cells[-1])
                links[seed].append(edge_between(tip, cells[-1]))
    curves = {random.choice(trees[seed]): drawing(own) for seed, own in links.items() if own}
    return replace(blank, clues={"curve": curves, "hole": {seed: True for seed in trees if not links[seed]}})


GENRE = Genre(
    FORMAT,
    name="Curve Data",
    name_ja="カーブデータ",
    rules=[
        MARKS.worded(
            "Draw lines between the centres of neighbouring white cells. No line crosses a wall.",
            "隣り合う白マスの中心どうしを線で結びます。線は壁を越えられません。",
        ),
        ONE_CLUE,
        LIKE_CLUES,
        EVERY_CELL,
    ],
    shortcuts=[Shortcut(draw, replaces=[ONE_CLUE], includes=[LIKE_CLUES])],
    example="https://puzz.link/p?curvedata/5/5/l0j1g2j3l/3/2/e40/2/3/9a1/3/3/ca21/3/3/0e15",
    clues=[
        ClueLayer(
            "curve",
            Place.CELL,
            curve_look,
            _USUAL_CURVES,
            hideable,
            legal=domains.Domain("? or a drawing with lines, such as '┌┐/└┘'", read_curve),
            name_ja="図形",
            turned=turned_curve,
            penpa_looks=[lambda curve: curve_look(curve) if curve == UNKNOWN else Glyph(shape="strokes")],
        ),
        stock.HOLES,
        stock.ROOM_WALLS,
    ],
    answer=[stock.links(blocked_edges)],
    overlays=CURVE_OVERLAYS,
    recipe=Recipe(0.14, drafting=Drafting(random_figures)),
)
