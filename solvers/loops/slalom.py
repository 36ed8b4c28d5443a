"""Slalom."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cspuz.clauses import FALSE, TRUE
from cspuz.drawing.figures import Figure, Mark, Stamp
from cspuz.genre import (
    MARKS,
    Answer,
    ClueLayer,
    Departure,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    looks,
    puzzle_fact,
    stock,
)
from cspuz.rules.course import COURSE
from cspuz.rules.loops import LOOP, SINGLE_LOOP, loop_visits
from solvers.loops._slalom_drafts import bare_start, with_obstacle
from solvers.loops._slalom_gates import claims, gate_at, gates, has_untold_number, start
from urlcodecs import Puzzle
from urlcodecs.formats.slalom import FORMAT, PLAIN, lie_of
from urlcodecs.geometry import DIRECTIONS, Cell, Direction, Edge

Block = tuple[Direction | None, int | None]
LIES = ("upright", "level")


@puzzle_fact
def barred_links(puzzle: Puzzle) -> dict[Edge, bool]:
    along = [
        way.edge(cell) for cell, lie in puzzle["gate"].items() for way in DIRECTIONS if lie_of(way) == lie
    ]
    beside = [edge for cell in puzzle["block"] for edge in puzzle.board.edges_of[cell]]
    return {(a, b): False for a, b in (*along, *beside) if a in puzzle.board and b in puzzle.board}


def pass_gates_once(m: Model, puzzle: Puzzle) -> None:
    loop = m.view(LOOP)
    loop.meets(gates(puzzle))
    for gate in gates(puzzle):
        m.at_most(1, loop.visited.at(gate))


def gates_not_passed_once(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for gate in gates(puzzle):
        if (count := len(answer.view(LOOP).keys() & gate)) != 1:
            yield Violation("The loop passes a gate twice." if count else "The loop misses a gate.", gate)


def pass_gates_in_order(m: Model, puzzle: Puzzle) -> None:
    """Each link knows in unary how many gates lie behind it: none or all at the start, and one more on one
    side of a gate than on the other. That needs no direction, so counts spread both ways along a line.
    """
    if not claims(puzzle):
        return
    formula, count, line, origin = m.formula, len(gates(puzzle)), m.bools("line").literals, start(puzzle)
    orders = _orders(m, puzzle)
    sides = [_both_sides(m, order) for order in orders]
    gate_cells, blocks = gate_at(puzzle), puzzle["block"]
    behind = {
        cell: formula.news(count)
        for cell in puzzle.board.cells
        if cell not in blocks and cell not in gate_cells
    }
    is_last = {edge: formula.new() for edge in puzzle.board.edges_of[origin]}
    for sign in (1, -1):
        formula.at_most([formula.all_of((line[edge], sign * last)) for edge, last in is_last.items()], 1)

    def gates_behind(cell: Cell, edge: Edge) -> Sequence[int]:
        if cell in gate_cells:
            return sides[gate_cells[cell]][edge.index(cell)]
        return [is_last[edge]] * count if cell == origin else behind[cell]

    for edge, link in line.items():
        if link != FALSE:
            for a, b in zip(gates_behind(edge[0], edge), gates_behind(edge[1], edge)):
                formula.clauses += ((-link, -a, b), (-link, a, -b))


def _orders(m: Model, puzzle: Puzzle) -> list[list[int]]:
    """For each gate and each n from 0, whether its place in the order is beyond n."""
    formula, count = m.formula, len(gates(puzzle))
    known = {own[0]: number for number, own in claims(puzzle) if len(own) == 1}
    orders = []
    for gate in range(count):
        if gate in known:
            middle = [TRUE if known[gate] > n else FALSE for n in range(1, count)]
        else:
            middle = list(formula.news(count - 1))
        orders.append(order := [TRUE, *middle, FALSE])
        formula.clauses += [(earlier, -later) for earlier, later in pairwise(order)]
    for number, own in claims(puzzle):
        if number > count:
            formula.clauses.append(())
            continue
        formula.clauses.append([formula.all_of((orders[g][number - 1], -orders[g][number])) for g in own])
        formula.clauses += [(-orders[g][number - 1], orders[g][number]) for g in range(count) if g not in own]
    return orders


def _both_sides(m: Model, order: list[int]) -> tuple[list[int], list[int]]:
    """The counts of gates on a gate's two sides: its own place on one, and one less on the other."""
    formula, forwards = m.formula, m.formula.new()

    def side(is_past: int) -> list[int]:
        return [formula.any_of((low, formula.all_of((is_past, high)))) for high, low in pairwise(order)]

    return side(forwards), side(-forwards)


def gates_out_of_order(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for loop in answer.view(COURSE).circuits():
        if start(puzzle) in loop:
            at = loop.index(start(puzzle))
            passed = [gate_at(puzzle)[cell] for cell in loop[at:] + loop[:at] if cell in puzzle["gate"]]
            wrong = [
                [
                    gate
                    for number, own in claims(puzzle)
                    if set(own).isdisjoint(order[number - 1 : number])
                    for gate in own
                ]
                for order in (passed, passed[::-1])
            ]
            if all(wrong) and sorted(passed) == list(range(len(gates(puzzle)))):
                cells = {cell for gate in min(wrong, key=len) for cell in gates(puzzle)[gate]}
                yield Violation("A gate is not passed in the place that its number gives.", sorted(cells))


def blocks_to_try(puzzle: Puzzle, cell: Cell) -> list[Block]:
    ways = [way for way in DIRECTIONS if puzzle["gate"].get(way.step(cell)) == lie_of(way)]
    return [PLAIN, *[(way, n) for n in range(1, len(gates(puzzle)) + 1) for way in (*ways, None) if ways]]


def block_look(block: Block) -> Glyph:
    way, number = block
    return Glyph(
        fill="black", shape="arrow" if way else None, direction=way, text=(str(number),) if number else ()
    )


def gate_text(mark: Mark) -> tuple[str, str]:
    return ("┊", ":") if mark.glyph.direction == "upright" else ("┈┈┈", "...")


def paint_gate(stamp: Stamp) -> None:
    pen = stamp.pen.towards(0, 1) if stamp.mark.glyph.direction == "upright" else stamp.pen
    pen.lines([[(x - 0.04, 0), (x + 0.04, 0)] for x in (-0.375, -0.125, 0.125, 0.375)], stamp.ink, 0.07)


GATE = Figure("gate", gate_text, paint_gate, directions=LIES, under_lines=True)
VISIT_START = loop_visits("visit-start", lambda puzzle: [start(puzzle)], "start", "スタート").worded(
    "The loop starts and ends at the circle.", "輪は丸から出発して丸に戻ります。"
)
GATES_ONCE = Rule(
    "gates-once",
    "The loop passes every gate just once.",
    "輪はどの旗門もちょうど1回通ります。",
    constrain=pass_gates_once,
    check=gates_not_passed_once,
)

GENRE = Genre(
    FORMAT,
    name="Slalom",
    name_ja="スラローム",
    rules=[
        SINGLE_LOOP,
        MARKS.worded(
            "The loop enters no black cell. It crosses a gate, a dotted line, straight and at a right angle.",
            "輪は黒マスを通れません。旗門（点線）は、まっすぐ直角に横切ります。",
        ),
        VISIT_START,
        GATES_ONCE,
        Rule(
            "gate-order",
            "A number at the end of a gate is that gate's place in the order from the circle, all counted "
            "the same way round. An arrow tells which gate is meant.",
            "旗門の端の数字は、丸から同じ向きに数えて、その旗門を何番目に通るかを表します。"
            "矢印は、どの旗門の数字かを示します。",
            constrain=pass_gates_in_order,
            check=gates_out_of_order,
            assumes=[VISIT_START, GATES_ONCE],
        ),
    ],
    example="https://puzz.link/p?slalom/d/6/6/a13d2422524162524h/30",
    clues=[
        ClueLayer(
            "block",
            Place.CELL,
            block_look,
            blocks_to_try,
            legal=domains.either(
                domains.tuples(domains.one_of(*DIRECTIONS, None), domains.numbers(1)), domains.one_of(PLAIN)
            ),
            alone=True,
            name_ja="黒マス",
        ),
        ClueLayer(
            "gate",
            Place.CELL,
            lambda lie: Glyph(shape=GATE, direction=lie),
            LIES,
            alone=True,
            name_ja="旗門",
            values_ja={"upright": "縦", "level": "横"},
            turned=lambda turn, lie: LIES[LIES.index(lie) ^ turn.transpose],
        ),
        ClueLayer(
            "start", Place.CELL, lambda _: looks.circled_number("S"), (True,), alone=True, name_ja="スタート"
        ),
    ],
    answer=[stock.links(barred_links)],
    recipe=Recipe(0.1, drafting=Drafting(bare_start, with_obstacle)),
    departures=[
        Departure(
            "puzz.link ignores a number whose gate it cannot tell or, if it is the last one, gives it to all "
            "its gates. To us, one of them has that place in the order.",
            we_accept=["lrOrder"],
            we_reject=["gate-order"],
            where=lambda puzzle, _: has_untold_number(puzzle),
        )
    ],
)
