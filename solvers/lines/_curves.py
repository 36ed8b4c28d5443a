"""Curve Data's figures, as states of cells.

A cell is one of a drawing's joints (ends, corners and forks), or lies on a straight stroke between two. Each
state says what may follow it along each of its arms, and each joint is used once. That makes the figure a
copy of the drawing with no constraint on connectivity. States are first narrowed on bit sets of cells.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cspuz.clauses import FALSE, TRUE, Formula, Hunch, indices
from cspuz.limits import checkpoint
from cspuz.vocabulary.connectivity import Network
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import motions
from urlcodecs.geometry import DIRECTIONS, DOWN, RIGHT, Cell, Direction
from urlcodecs.strokes import links_of


class _States(NamedTuple):
    arms: list[dict[Direction, tuple[int, int]]]
    """For each state and arm: the stroke that it lies on, and the joint that ends the stroke that way."""
    joints: list[Cell]
    """Where the first states, the joints, lie in the drawing."""


def _states(curve: str) -> _States | None:
    """None for a drawing that is not one figure."""
    ways: dict[Cell, set[Direction]] = defaultdict(set)
    for a, b in links_of(curve):
        way = RIGHT if a[0] == b[0] else DOWN
        ways[a].add(way)
        ways[b].add(way.opposite)
    joints = [at for at, own in ways.items() if len(own) != 2 or {way.opposite for way in own} != own]
    number = {at: i for i, at in enumerate(joints)}
    arms: list[dict[Direction, tuple[int, int]]] = [{} for _ in joints]
    for at in joints:
        for way in [way for way in (RIGHT, DOWN) if way in ways[at]]:
            end = way.step(at)
            while end not in number:
                end = way.step(end)
            onward, back = (len(arms), number[end]), (len(arms), number[at])
            arms[number[at]][way], arms[number[end]][way.opposite] = onward, back
            arms.append({way: onward, way.opposite: back})
    reached = {0}
    queue = [0] if joints else []
    for joint in queue:
        queue += [end for _, end in arms[joint].values() if end not in reached]
        reached.update(queue)
    return _States(arms, joints) if len(reached) == len(joints) else None


class _Room:
    """Where lines can run, as bit sets of cells."""

    def __init__(self, line: BoolLayer) -> None:
        board = line.board
        self.index, self._width = board.index, board.width
        self._open = {
            way: sum(1 << i for cell, i in board.index.items() if line.may_be(way.edge(cell), True))
            for way in DIRECTIONS
        }

    def moved(self, cells: int, way: Direction) -> int:
        shift, cells = way.dy * self._width + way.dx, cells & self._open[way]
        return cells << shift if shift > 0 else cells >> -shift

    def narrowed(self, states: _States, allowed: list[int]) -> list[int]:
        """The cells in which each state has something to follow it along every arm."""
        queue = dict.fromkeys(range(len(allowed)))
        while queue:
            checkpoint()
            for state in [*queue, *reversed(queue)]:
                queue.pop(state, None)
                before = allowed[state]
                for way, (stroke, end) in states.arms[state].items():
                    allowed[state] &= self.moved(
                        self._run(allowed[end], way.opposite, allowed[stroke]), way.opposite
                    )
                if allowed[state] != before:
                    queue.update(dict.fromkeys(other for arm in states.arms[state].values() for other in arm))
        return allowed

    def _run(self, cells: int, way: Direction, through: int) -> int:
        """These cells, and those straight on from them."""
        front = cells
        while front := self.moved(front, way) & through & ~cells:
            cells |= front
        return cells

    def near(self, states: _States, allowed: list[int], clue: int) -> list[int]:
        """The allowed cells that each state can have in a figure through the clue's cell."""
        reached = [cells & clue for cells in allowed]
        queue = [state for state, cells in enumerate(reached) if cells]
        waiting = set(queue)
        for state in queue:
            waiting.remove(state)
            for way, (stroke, end) in states.arms[state].items():
                run = self._run(reached[state], way, allowed[stroke])
                for other in (stroke, end):
                    if new := self.moved(run, way) & allowed[other] & ~reached[other]:
                        reached[other] |= new
                        if other not in waiting:
                            waiting.add(other)
                            queue.append(other)
        return reached


def draw_figures(line: BoolLayer, curves: Mapping[Cell, str | None], *, fill: bool) -> None:
    """Each figure of lines holds one clue, and is like its drawing, if it has one. `fill` uses every cell."""
    formula, board, room = line.solver.formula, line.board, _Room(line)
    links = {
        cell: {way: line.literal_for(way.edge(cell), True) for way in DIRECTIONS} for cell in board.cells
    }
    free = sum(1 << i for cell, i in board.index.items() if cell not in curves)
    choices: dict[Cell, list[int]] = {cell: [] for cell in board.cells}
    armed: dict[tuple[Cell, Direction], list[int]] = defaultdict(list)
    # Drawings that fill the board just as they are were probably drawn to scale, so that is tried first.
    drawn = sum(len(set().union(*links_of(curve))) for curve in curves.values() if curve)
    to_scale = formula.new() if drawn == len(board.cells) else FALSE
    formula.hunches += [Hunch(to_scale)] if to_scale != FALSE else []
    for clue, curve in curves.items():
        if curve is None:
            continue
        if (states := _states(curve)) is None:
            formula.clauses.append(())
            return
        own = 1 << board.index[clue]
        allowed = room.narrowed(states, [free | own] * len(states.arms))
        allowed = room.narrowed(states, room.near(states, allowed, own))
        at = [
            dict(zip([board.cells[i] for i in indices(cells)], formula.news(cells.bit_count())))
            for cells in allowed
        ]
        if to_scale != FALSE:
            _keep_to_scale(formula, states, at, to_scale)
        for state, arms in enumerate(states.arms):
            if state < len(states.joints):
                formula.exactly(list(at[state].values()), 1)
            for cell, here in at[state].items():
                choices[cell].append(here)
                for way, (stroke, end) in arms.items():
                    ahead = way.step(cell)
                    formula.clauses.append((-here, at[stroke].get(ahead, FALSE), at[end].get(ahead, FALSE)))
                    armed[cell, way].append(here)
    any_shape = _any_shapes(line, [cell for cell in curves if curves[cell] is None], curves)
    for cell, own_links in links.items():
        wild = any_shape.get(cell, FALSE)
        literals = [*choices[cell], wild]
        formula.at_most(literals, 1)
        if cell in curves or (fill and any(link != FALSE for link in own_links.values())):
            formula.clauses.append(literals)
        for way, link in own_links.items():
            formula.clauses.append((-link, wild, *armed[cell, way]))
            formula.clauses += [(-here, link) for here in armed[cell, way]]


def _keep_to_scale(formula: Formula, states: _States, at: list[dict[Cell, int]], when: int) -> None:
    layouts = list(dict.fromkeys(_layouts(states)))
    chosen = formula.news(len(layouts))
    formula.clauses.append((-when, *chosen))
    for layout, used in zip(layouts, chosen):
        for joint, (top, left) in enumerate(layout):
            for _, end in states.arms[joint].values():
                dy, dx = layout[end][0] - top, layout[end][1] - left
                for (y, x), here in at[joint].items():
                    formula.clauses.append((-used, -here, at[end].get((y + dy, x + dx), FALSE)))


def _layouts(states: _States) -> Iterator[tuple[Cell, ...]]:
    """Where the joints lie from the first: as drawn, and in each turn or flip that is like the drawing."""
    ends = [{way.step((0, 0)): end for way, (_, end) in arms.items()} for arms in states.arms]
    for a, b, c, d in motions():
        turned = [{(a * y + b * x, c * y + d * x): end for (y, x), end in own.items()} for own in ends]
        for first, (top, left) in enumerate(states.joints):
            if twins := _matched(ends, turned, first):
                offsets = [(y - top, x - left) for y, x in map(states.joints.__getitem__, twins)]
                yield tuple((a * y + b * x, c * y + d * x) for y, x in offsets)


def _matched(one: list[dict[Cell, int]], other: list[dict[Cell, int]], first: int) -> list[int] | None:
    """For each joint of one drawing, that of the other, if they are alike with `first` for joint 0."""
    twin, queue = {0: first}, [0]
    for joint in queue:
        if one[joint].keys() != other[twin[joint]].keys():
            return None
        for step, end in one[joint].items():
            queue += [end] * (end not in twin)
            if twin.setdefault(end, other[twin[joint]][step]) != other[twin[joint]][step]:
                return None
    return [twin[joint] for joint in sorted(twin)]


def _any_shapes(line: BoolLayer, clues: list[Cell], taken: Mapping[Cell, object]) -> dict[Cell, int]:
    """Whether each cell is in the figure of one of these clues. Figures are numbered in binary."""
    if not clues:
        return {}
    solver, board = line.solver, line.board
    formula, width = solver.formula, (len(clues) - 1).bit_length()
    used = BoolLayer.new(solver, board, board.cells, {cell: cell in clues for cell in taken})
    bits = {
        cell: [TRUE if number >> i & 1 else FALSE for i in range(width)] for number, cell in enumerate(clues)
    }
    for cell, on in used.literals.items():
        bits[cell] = [on, *(bits[cell] if cell in bits else formula.news(width))]
        formula.clauses.append((-on, *line.at(board.edges_of[cell]).literals))
    for (a, b), link in line.literals.items():
        for p, q in zip(bits[a], bits[b]):
            formula.clauses += ((-link, -p, q), (-link, p, -q))
    Network(solver, used).link_across(line).reach(clues)
    return used.literals
