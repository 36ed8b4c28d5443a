"""Candidates for the shape of a division's parts. Every shape that divides the board is among them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import log
from typing import NamedTuple

from cspuz.polyomino.search.bitboard import Bitboard, bits
from cspuz.polyomino.watch import Watch
from cspuz.vocabulary.shapes import Motion, motions
from urlcodecs.geometry import Cell


def candidate_shapes(board: Bitboard, parts: int, flips: bool, watch: Watch) -> Iterator[list[Cell]]:
    """Yields connected shapes, some more than once, by whichever search promises to be shorter."""
    area = board.free.bit_count()
    size = area // parts
    # Rectangles come first, so that one division of a large board needs no search.
    for height in range(1, size + 1):
        if size % height == 0:
            yield [divmod(i, size // height) for i in range(size)]
    if size * log(3) <= (parts - 1) * log(area):
        masks = grown_shapes(board, size, watch)
    else:
        masks = MotionSearch(board, parts, flips, watch).shapes()
    yield from map(board.cells, masks)


def grown_shapes(board: Bitboard, size: int, watch: Watch) -> Iterator[int]:
    """Every connected set of `size` cells that holds the first cell, by Redelmeier's method."""
    first = board.free & -board.free
    stack = [(0, first, first)]
    while stack:
        shape, untried, seen = stack.pop()
        watch.tick()
        cell = untried & -untried
        untried ^= cell
        if untried:
            stack.append((shape, untried, seen))
        shape |= cell
        if shape.bit_count() == size:
            yield shape
        elif untried | (fresh := board.beside(cell) & board.free & ~seen):
            stack.append((shape, untried | fresh, seen | fresh))


class _Move(NamedTuple):
    """A motion with a shift, as far as it takes cells of the board to cells of the board."""

    image: dict[int, int]
    """Both ways, cells are given as bit numbers."""
    source: dict[int, int]
    domain: int


class _Node(NamedTuple):
    moves: tuple[_Move, ...]
    """Each takes the first part to one of the parts; the first is the identity."""
    inside: int
    """Cells known to be in the first part."""
    possible: int
    """Cells that are in it or still may be. No two moves take one of them to the same cell."""
    covered: int
    """The images of `inside`."""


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
        self._move = lru_cache(maxsize=max(16, 500_000 // len(self._cells)))(self._build_move)
        # Outlying cells lie in different parts, and fix the moves soonest.
        middle_y, middle_x = (board.height - 1) / 2, (board.width - 1) / 2
        outermost = sorted(self._bits, key=lambda c: (abs(c[0] - middle_y) + abs(c[1] - middle_x), c))
        self._outermost = [self._bits[cell] for cell in reversed(outermost)]

    def shapes(self) -> Iterator[int]:
        root = _Node((self._move(self._motions[0], 0, 0),), self._first, self._board.free, self._first)
        stack = [iter([root])]
        while stack:
            node = next(stack[-1], None)
            if node is None:
                stack.pop()
                continue
            self._watch.tick()
            possible = self._board.flood(self._first, node.possible)
            if node.inside & ~possible or possible.bit_count() < self._size:
                continue
            if node.inside.bit_count() < self._size:
                stack.append(self._children(node._replace(possible=possible)))
            elif self._board.flood(self._first, node.inside) == node.inside:
                yield node.inside

    def _children(self, node: _Node) -> Iterator[_Node]:
        if len(node.moves) == self._parts:
            yield from self._completions(node)
            return
        target = next(bit for bit in self._outermost if not node.covered >> bit & 1)
        yield from self._by_known_moves(node, target)
        y, x = self._cells[target]
        for bit in bits(node.possible):
            v, u = self._cells[bit]
            for a, b, c, d in self._motions:
                self._watch.tick()
                move = self._move((a, b, c, d), y - a * v - b * u, x - c * v - d * u)
                child = self._with_move(node, move)
                if child and child.possible >> bit & 1:
                    yield child if child.inside >> bit & 1 else self._with_cell(child, bit)

    def _completions(self, node: _Node) -> Iterator[_Node]:
        """With all moves known, this is an exact cover: takes forced cells, or else branches on one."""
        undecided = list(bits(node.possible ^ node.inside))
        once = twice = 0
        for move in node.moves:
            reached = sum([1 << move.image[bit] for bit in undecided])
            twice |= once & reached
            once |= reached
        if once | node.covered != self._board.free:
            return
        if forced := once & ~twice:
            for target in bits(forced):
                if not node.covered >> target & 1:
                    child = next(self._by_known_moves(node, target), None)
                    if child is None:
                        return
                    node = child
            yield node
        else:
            core = self._board.flood(self._first, node.inside)
            if edge := self._board.beside(core) & node.possible & ~core:
                yield from self._by_known_moves(node, next(bits(edge)))

    def _by_known_moves(self, node: _Node, target: int) -> Iterator[_Node]:
        for move in node.moves:
            bit = move.source.get(target)
            if bit is not None and node.possible >> bit & 1:
                yield self._with_cell(node, bit)

    def _with_cell(self, node: _Node, bit: int) -> _Node:
        images = [move.image[bit] for move in node.moves]
        rivals = 0
        for move in node.moves:
            for image in images:
                if image in move.source:
                    rivals |= 1 << move.source[image]
        cell = 1 << bit
        covered = node.covered | sum([1 << image for image in images])
        return _Node(node.moves, node.inside | cell, node.possible & ~rivals | cell, covered)

    def _with_move(self, node: _Node, move: _Move) -> _Node | None:
        moves, inside, possible, covered = node
        possible &= move.domain
        if inside & ~possible or possible.bit_count() < self._size:
            return None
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
        possible = self._board.flood(self._first, possible)
        if inside & ~possible or possible.bit_count() < self._size:
            return None
        for bit in bits(possible):
            if move.image[bit] in [other.image[bit] for other in moves]:
                possible ^= 1 << bit
        return _Node((*moves, move), inside, possible, covered | added)

    def _build_move(self, motion: Motion, dy: int, dx: int) -> _Move:
        a, b, c, d = motion
        moved = {bit: (a * y + b * x + dy, c * y + d * x + dx) for bit, (y, x) in self._cells.items()}
        image = {bit: self._bits[cell] for bit, cell in moved.items() if cell in self._bits}
        return _Move(image, {to: bit for bit, to in image.items()}, sum([1 << bit for bit in image]))
