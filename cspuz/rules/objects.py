"""Rules about objects in cells, such as bulbs, stars and tents."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import Any

from cspuz.checking.light import beams_of, dark_cells, dazzled_bulbs
from cspuz.checking.objects import touching_objects
from cspuz.genre import Answer, Model, Rule, View, Violation
from cspuz.genre.facts import rooms
from cspuz.rules.counting import counting
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.objects.light import Beams
from cspuz.vocabulary.objects.spacing import keep_apart
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

__all__ = ["count_beside", "lighting", "objects", "objects_apart", "one_per_room"]

Objects = View[BoolLayer, set[Cell]]


def objects(layer: str, *, name: str | None = None, empty: Any = False) -> Objects:
    """The view of the cells in which an answer layer has anything but `empty`."""
    return View(
        name or layer,
        lambda m, puzzle: m.bools(layer) if empty is False else ~m.values(layer).where(empty),
        lambda puzzle, answer: {cell for cell, value in answer[layer].items() if value != empty},
    )


def objects_apart(marked: Objects, plural: str, noun_ja: str) -> Rule:
    return Rule(
        f"{plural}-apart",
        f"{plural.capitalize()} never touch, not even at a corner.",
        f"{noun_ja}どうしは、縦・横・斜めに隣り合いません。",
        constrain=lambda m, puzzle: keep_apart(m.view(marked)),
        check=lambda puzzle, answer: touching_objects(answer.view(marked), plural),
    )


def one_per_room(marked: Objects, noun: str, noun_ja: str) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        for room in rooms(puzzle):
            m.exactly(1, m.view(marked).at(room))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for room in rooms(puzzle):
            if len(answer.view(marked).intersection(room)) != 1:
                yield Violation(f"A room does not hold exactly one {noun}.", room)

    texts = f"Every room holds exactly one {noun}.", f"どの部屋にも{noun_ja}がちょうど1つ入ります。"
    return Rule(f"one-{noun}-per-room", *texts, constrain=constrain, check=check)


def count_beside(marked: Objects, plural: str, noun_ja: str) -> Rule:
    return counting(
        "count-beside",
        f"A number counts the {plural} directly beside it.",
        f"数字は、その上下左右に隣り合う{noun_ja}の数です。",
        require=lambda m, puzzle, cell, count, when: m.formula.exactly(
            m.view(marked).at(puzzle.board.neighbors[cell]).literals, count, m.unless(when)
        ),
        measure=lambda puzzle, answer, cell: len(
            answer.view(marked).intersection(puzzle.board.neighbors[cell])
        ),
        most=lambda puzzle, cell: len(puzzle.board.neighbors[cell]),
        fault=f"A number is not the count of {plural} beside it.",
    )


def count_around(marked: Objects, plural: str, noun_ja: str) -> Rule:
    return counting(
        "count-around",
        f"A number counts the {plural} in the eight cells round it.",
        f"数字は、そのまわりの8マスにある{noun_ja}の数です。",
        require=lambda m, puzzle, cell, count, when: m.formula.exactly(
            m.view(marked).at(puzzle.grid.around[cell]).literals, count, m.unless(when)
        ),
        measure=lambda puzzle, answer, cell: len(answer.view(marked).intersection(puzzle.grid.around[cell])),
        most=lambda puzzle, cell: len(puzzle.grid.around[cell]),
        fault=f"A number is not the count of {plural} round it.",
    )


def lighting(bulbs: Objects, blocks: Callable[[Puzzle], Collection[Cell]]) -> tuple[Rule, Rule]:
    """The bulbs light every cell but the blocks, and none lights another."""
    beams: View[Beams, dict[Cell, list[Cell]]] = View(
        f"beams of {bulbs.name}",
        lambda m, puzzle: Beams(m.view(bulbs), blocks(puzzle)),
        lambda puzzle, answer: beams_of(puzzle.grid, answer.view(bulbs), blocks(puzzle)),
    )
    return (
        Rule(
            "bulbs-apart",
            "A bulb lights its row and column as far as the next black cell. No bulb lights another.",
            "照明は、黒マスにぶつかるまで上下左右を照らします。照明どうしが照らし合ってはいけません。",
            constrain=lambda m, puzzle: m.view(beams).hit_no_bulb(),
            check=lambda puzzle, answer: dazzled_bulbs(answer.view(beams)),
        ),
        Rule(
            "all-lit",
            "Every cell but the black ones is lit.",
            "黒マス以外のすべてのマスを照らします。",
            constrain=lambda m, puzzle: m.view(beams).reach_every_cell(),
            check=lambda puzzle, answer: dark_cells(puzzle.grid, answer.view(beams), blocks(puzzle)),
        ),
    )
