"""The search for a few large congruent parts."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from functools import cached_property, lru_cache
from itertools import tee
from typing import NamedTuple

from cspuz.polyomino.search.bitboard import Bitboard, bits
from cspuz.polyomino.search.completions import completions
from cspuz.polyomino.watch import Watch
from cspuz.vocabulary.shapes import Motion, motions

# Each cell that new moves aim at needs its own list of them.
_OUTLYING_CELLS = 24


class _Move(NamedTuple):
    """A motion with a shift, as far as it takes cells of the board to cells of the board."""

    image: dict[int, int]
    """Both ways, cells are given as bit numbers."""
    source: dict[int, int]
    domain: int


_Reaching = tuple[int, int, int, tuple[Motion, int, int]]
"""Masks of the cell that a move takes to its target, of the first cell's image, and of what the first part
may then use. Last, the move."""


class _Node(NamedTuple):
    moves: tuple[_Move, ...]
    """Each takes the first part to one of the parts; the first is the identity."""
    inside: int
    """Cells known to be in the first part."""
    possible: int
    """Cells that are in it or still may be. No two moves take one of them to the same cell."""
    covered: int
    """The images of `inside`."""
    parent: _Node | None
    """An earlier node, mostly with one move fewer."""
    reaching: dict[int, Iterator[_Reaching]]
    """The moves that are still open, by target. Each list is made only as far as its copies are read."""


class MotionSearch:
    """Finds a few large parts without listing shapes, by choosing the moves from the first to the others.

    Some part covers a chosen cell: a known move or a new one takes a cell of the first part there. Each move
    shrinks the set of cells that the first part may use, and that set must stay connected and large.
    """

    def __init__(self, board: Bitboard, parts: int, flips: bool, watch: Watch) -> None:
        self._board, self._parts, self._watch = board, parts, watch
        self._motions = motions(flips=flips)
        self._cells = dict(zip(bits(board.free), board.cells(board.free)))
        self._bits = {cell: bit for bit, cell in self._cells.items()}
        self._size = len(self._cells) // parts
        self._first = board.free & -board.free
        remembering = lru_cache(maxsize=max(16, 500_000 // len(self._cells)))
        self._move, self._first_step = remembering(self._build_move), remembering(self._take_first_step)
        # Outlying cells lie in different parts, and fix the moves soonest.
        middle_y, middle_x = (board.height - 1) / 2, (board.width - 1) / 2
        outermost = sorted(self._bits, key=lambda c: (abs(c[0] - middle_y) + abs(c[1] - middle_x), c))
        self._outermost = [self._bits[cell] for cell in reversed(outermost)]
        self._root = _Node(
            (self._move(self._motions[0], 0, 0),), self._first, board.free, self._first, None, {}
        )

    def shapes(self) -> Iterator[int]:
        stack = [iter([self._root])]
        while stack:
            node = next(stack[-1], None)
            if node is None:
                stack.pop()
                continue
            if node.possible.bit_count() < self._size:
                continue
            self._watch.tick()
            possible = self._board.flood(self._first, node.possible)
            if node.inside & ~possible or possible.bit_count() < self._size:
                continue
            if len(node.moves) == self._parts:
                images, sources, _ = zip(*node.moves)
                yield from completions(
                    self._board, images, sources, node.inside, node.covered, possible, self._watch
                )
            elif node.inside.bit_count() < self._size:
                stack.append(
                    self._children(node if possible == node.possible else node._replace(possible=possible))
                )
            elif self._board.flood(self._first, node.inside) == node.inside:
                yield node.inside

    def _children(self, node: _Node) -> Iterator[_Node]:
        target = self._target(node)
        yield from self._by_known_moves(node, target)
        for needed, _, usable, way in self._open_moves(node, target):
            self._watch.tick()
            move = self._move(*way)
            if node.parent is None and self._has_earlier_twin(move, target):
                continue
            possible = self._board.flood(self._first, usable)
            if (node.inside | needed) & ~possible or possible.bit_count() < self._size:
                continue
            child = self._with_move(node, move, possible)
            if child and child.possible & needed:
                yield child if node.inside & needed else self._with_cell(child, needed.bit_length() - 1)

    def _target(self, node: _Node) -> int:
        """The outermost open cell, or another outlying one that no known move can cover."""
        covered, possible = node.covered, node.possible
        for bit in self._outermost[:_OUTLYING_CELLS]:
            if not covered >> bit & 1:
                for _, source, _ in node.moves:
                    if bit in source and possible >> source[bit] & 1:
                        break
                else:
                    return bit
        return next(bit for bit in self._outermost if not covered >> bit & 1)

    def _open_moves(self, node: _Node, target: int) -> Iterator[_Reaching]:
        if target not in node.reaching:
            found = self._narrowed(node, node.parent, target) if node.parent else self._moves_to(target)
            node.reaching[target] = tee(found, 1)[0]
        return copy(node.reaching[target])

    def _narrowed(self, node: _Node, parent: _Node, target: int) -> Iterator[_Reaching]:
        inside, possible, covered, size = node.inside, node.possible, node.covered, self._size
        for needed, start, usable, way in self._open_moves(parent, target):
            if needed & possible and usable & inside == inside and not start & covered:
                usable &= possible
                if usable.bit_count() >= size and needed & usable:
                    yield needed, start, usable, way

    def _has_earlier_twin(self, move: _Move, target: int) -> bool:
        """Whether a symmetry of the board turns this first move into another, which gives the same shapes."""
        first, pairs = self._first.bit_length() - 1, sorted(move.image.items())
        for turn in self._symmetries:
            if {turn[first], turn[target]} == {first, target}:
                twin = move.image if turn[first] == first else move.source
                if sorted([(turn[a], turn[b]) for a, b in twin.items()]) < pairs:
                    return True
        return False

    @cached_property
    def _symmetries(self) -> list[dict[int, int]]:
        found, corner = [], min(self._bits)
        for a, b, c, d in self._motions[1:]:
            y, x = min([(a * v + b * u, c * v + d * u) for v, u in self._bits])
            found.append(self._move((a, b, c, d), corner[0] - y, corner[1] - x))
        return [move.image for move in found if move.domain == self._board.free]

    def _moves_to(self, target: int) -> Iterator[_Reaching]:
        """The moves that can take a cell of the first part there, whatever the other moves are."""
        y, x = self._cells[target]
        for bit, (v, u) in self._cells.items():
            for a, b, c, d in self._motions:
                self._watch.tick()
                way = (a, b, c, d), y - a * v - b * u, x - c * v - d * u
                child = self._first_step(*way)
                if child and child.possible >> bit & 1:
                    usable = self._with_cell(child, bit).possible
                    start = child.covered ^ self._first
                    yield 1 << bit, start, self._board.flood(self._first, usable), way

    def _take_first_step(self, motion: Motion, dy: int, dx: int) -> _Node | None:
        move = self._move(motion, dy, dx)
        return self._with_move(self._root, move, move.domain) if move.domain & self._first else None

    def _by_known_moves(self, node: _Node, target: int) -> Iterator[_Node]:
        for move in node.moves:
            bit = move.source.get(target)
            if bit is not None and node.possible >> bit & 1:
                yield self._with_cell(node, bit)

    def _with_cell(self, node: _Node, bit: int) -> _Node:
        cell, covered, rivals = 1 << bit, node.covered, 0
        for move in node.moves:
            covered |= 1 << (image := move.image[bit])
            for _, source, _ in node.moves:
                if image in source:
                    rivals |= 1 << source[image]
        possible = node.possible & ~rivals | cell
        return _Node(node.moves, node.inside | cell, possible, covered, node.parent or node, {})

    def _with_move(self, node: _Node, move: _Move, possible: int) -> _Node | None:
        """`possible` is what the node allows of the move's domain, and holds all that is inside."""
        moves, inside, covered = node.moves, node.inside, node.covered
        images = [move.image[bit] for bit in bits(inside)]
        added = sum([1 << image for image in images])
        if added & covered:
            return None
        lost = [move.source.get(bit) for bit in bits(covered)]
        for other in moves:
            lost += [other.source.get(image) for image in images]
        for bit in lost:
            if bit is not None:
                possible &= ~(1 << bit)
        if inside & ~possible or possible.bit_count() < self._size:
            return None
        for other in moves:
            for bit, _ in move.image.items() & other.image.items():
                possible &= ~(1 << bit)
        possible = self._board.flood(self._first, possible)
        if inside & ~possible or possible.bit_count() < self._size:
            return None
        return _Node((*moves, move), inside, possible, covered | added, node, {})

    def _build_move(self, motion: Motion, dy: int, dx: int) -> _Move:
        a, b, c, d = motion
        moved = {bit: (a * y + b * x + dy, c * y + d * x + dx) for bit, (y, x) in self._cells.items()}
        image = {bit: self._bits[cell] for bit, cell in moved.items() if cell in self._bits}
        return _Move(image, {to: bit for bit, to in image.items()}, sum([1 << bit for bit in image]))
