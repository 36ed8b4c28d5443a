"""Rules about the cells of an answer layer that hold the same number or symbol."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import Any

from cspuz.checking.groups import groups
from cspuz.checking.numbers import equal_pairs
from cspuz.genre import Answer, Model, Rule, Violation, puzzle_fact
from cspuz.genre.facts import open_neighbors, rooms
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.numbers.number_rules import takers
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Edge

Pairs = Callable[[Puzzle], Iterable[Edge]]


@puzzle_fact
def side_pairs(puzzle: Puzzle) -> Sequence[Edge]:
    return puzzle.board.edges


@puzzle_fact
def touching_pairs(puzzle: Puzzle) -> list[Edge]:
    """The pairs of cells that share a side or a corner."""
    return [(a, b) for a, around in puzzle.grid.around.items() for b in around if a < b]


def equals_apart(
    layer: str,
    blank: Any,
    text: str,
    text_ja: str,
    *,
    fault: str,
    pairs: Pairs = side_pairs,
    name: str = "equals-apart",
) -> Rule:
    """The two cells of a pair never hold the same value, other than `blank`."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        options = m.values(layer).options
        m.formula.clauses += [
            (-literal, -options[b][value])
            for a, b in pairs(puzzle)
            for value, literal in options[a].items()
            if value in options[b] and value != blank
        ]

    def check(puzzle: Puzzle, answer: Answer) -> list[Violation]:
        return [Violation(fault, list(pair)) for pair in equal_pairs(answer[layer], pairs(puzzle), blank)]

    return Rule(name, text, text_ja, constrain=constrain, check=check)


def numbers_apart(blank: Any) -> Rule:
    texts = "Equal numbers do not share a side.", "同じ数字どうしは辺で接しません。"
    return equals_apart("number", blank, *texts, fault="Equal numbers share a side.")


def equals_once(
    layer: str,
    blanks: Container[Any],
    text: str,
    text_ja: str,
    *,
    fault: str,
    houses: Callable[[Puzzle], Iterable[Sequence[Cell]]],
    name: str,
) -> Rule:
    """No value but the `blanks` occurs twice in any of these groups of cells."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        options = m.values(layer).options
        for house in houses(puzzle):
            for value, literals in takers(house, options).items():
                if len(literals) > 1 and value not in blanks:
                    m.formula.one_of(literals, or_none=True)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for house in houses(puzzle):
            values = list(map(answer[layer].__getitem__, house))
            for value, count in Counter(values).items() if len(set(values)) < len(values) else ():
                if count > 1 and value not in blanks:
                    yield Violation(fault, [cell for cell in house if answer[layer][cell] == value])

    return Rule(name, text, text_ja, constrain=constrain, check=check)


def gathered_in_rooms(layer: str, plural: str, noun_ja: str) -> Rule:
    """Within a room, the cells of one value are connected, and not by way of a wall."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        values, beside = m.values(layer), open_neighbors(puzzle)
        for room in rooms(puzzle):
            for value in dict.fromkeys(value for cell in room for value in values.options[cell]):
                if len(room) > 2:
                    network = Network(m, {cell: values.has(cell, value) for cell in room})
                    for edge in [(a, b) for a in room for b in beside[a] if a < b]:
                        network.link(*edge)
                    network.connected()

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for room in rooms(puzzle):
            for value in dict.fromkeys(map(answer[layer].get, room)):
                alike = [cell for cell in room if answer[layer][cell] == value]
                if len(groups(alike, open_neighbors(puzzle))) > 1:
                    yield Violation(f"The equal {plural} of a room are not connected.", alike)

    return Rule(
        "equals-gathered",
        f"Within a room, equal {plural} form one connected group.",
        f"部屋の中で、同じ{noun_ja}はひとつながりになります。",
        constrain=constrain,
        check=check,
    )


DIFFER_ACROSS_WALLS = equals_apart(
    "number",
    0,
    "Equal numbers do not meet across a wall.",
    "境界線をはさんで、同じ数字が隣り合ってはいけません。",
    fault="Equal numbers meet across a wall.",
    pairs=lambda puzzle: puzzle["wall"],
    name="differ-across-walls",
)
