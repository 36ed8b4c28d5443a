"""A division of a two-coloured board into blocks of two congruent halves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache

from cspuz.clauses import FALSE, TRUE, Assignment, Thresholds, indices
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division, spots_of
from cspuz.vocabulary.regions.stencils import stencil
from cspuz.vocabulary.regions.tiling import Over, Pieces
from cspuz.vocabulary.shapes import Polyomino, motions, polyominoes
from solvers.regions._dbchoco_motions import tie_to_mate
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # Blocks of two congruent halves are listed in advance up to this size of a half.
    listed_half_size = 3
    # A numbered half of more cells than this is tied to its mate once it has been wrong more often than so.
    untied_half_size = 7
    half_faults = 10
    # A numbered half that is not listed is counted from the start up to this size.
    counted_half_size = 12


def split_by_colour(division: Division, dark: Collection[Cell]) -> Division:
    """The division with further walls between the `dark` cells and the others."""
    wall = division.wall
    split = {(a, b): TRUE if (a in dark) != (b in dark) else w for (a, b), w in wall.literals.items()}
    return Division(BoolLayer(wall.solver, wall.board, split), set(wall.board.cells) - set(division.spot))


def congruent_halves(
    division: Division, dark: Collection[Cell], sizes: Mapping[Cell, int], *, eager: bool = True
) -> None:
    """Each region is a connected half of `dark` cells and a congruent half of others, with no wall inside.

    `sizes` gives, for some cells, the size of the half that holds them.
    With `eager`, sizes are stated from the start that would otherwise take many rounds of cuts.
    """
    _Halves(division, dark, sizes, eager)


class _Halves:
    """Small blocks are listed in advance. A larger half gets its possible mates when a candidate shows it."""

    def __init__(
        self, division: Division, dark: Collection[Cell], sizes: Mapping[Cell, int], eager: bool
    ) -> None:
        self.blocks, self.formula = division, division.formula
        self.halves = split_by_colour(division, dark)
        self.sizes = {division.spot[cell]: size for cell, size in sizes.items()}
        self.dark = division.mask([spot for cell, spot in division.spot.items() if cell in dark])
        self.light = division.mask(division.spot.values()) ^ self.dark
        self._allowing: dict[int, int] = {}
        self._block_literals: dict[int, int] = {}
        self._faults: Counter[int] = Counter()
        self._listed = Tuning.listed_half_size
        if self.dark.bit_count() != self.light.bit_count():
            self.formula.clauses.append((FALSE,))
            return
        self._large = self._list_small_blocks()
        self.halves.more_cells_than(self._listed if eager else min(self._listed, 1), self._large)
        for spot, size in self.sizes.items():
            if eager and self._listed < size <= Tuning.counted_half_size:
                self._count(spot, size)
        division.no_stray_walls()
        self.halves.prefer_walls()
        self.formula.rules.append(self._cut)

    def _count(self, start: int, size: int) -> None:
        """Count a numbered half outright, which spares the rounds that would find its size by cuts."""
        sides, large = self.halves.sides, self._large
        allowed = spots_of((self.dark | self.light) & self._within(size))
        held = self.halves.count_region(start, size, {spot: large[spot] for spot in allowed})
        self.formula.clauses += [
            (-one, -wall, -held[b])
            for a, one in held.items()
            for b, wall in sides[a].items()
            if a < b and b in held
        ]

    def _within(self, size: int) -> int:
        """The spots that may lie in a half of this size."""
        if size not in self._allowing:
            self._allowing[size] = ~self.blocks.mask([s for s, given in self.sizes.items() if given != size])
        return self._allowing[size]

    def _copies(self, spots: list[int], within: int) -> list[tuple[int, int]]:
        """Each turn and flip of a connected shape that fits: its mask at spot 0, and where that may go."""
        stride = self.blocks.stride
        cells, found = [divmod(spot, stride) for spot in spots], {}
        for a, b, c, d in motions():
            down, across = a * stride + c, b * stride + d
            offsets = [y * down + x * across for y, x in cells]
            first, anchors, mask = min(offsets), within, 0
            for offset in offsets:
                anchors &= within >> offset - first
                mask |= 1 << offset - first
            if anchors and mask.bit_count() == len(spots):
                found[mask] = anchors
        return list(found.items())

    def _list_small_blocks(self) -> dict[int, int]:
        """Returns, for each spot, the literal that its block is not one of those."""
        division, formula, stride = self.blocks, self.formula, self.blocks.stride
        pieces, over = Pieces(division), Over(list)
        for size in range(1, self._listed + 1):
            dark, light = self.dark & self._within(size), self.light & self._within(size)
            for block, first, second in _pairs(size, stride):
                anchors = -1
                for offset in first:
                    anchors &= dark >> offset
                for offset in second if anchors else ():
                    anchors &= light >> offset
                if anchors and (anchors := anchors & pieces.fitting(offsets := stencil(block, stride))):
                    pieces.add(offsets, anchors, over)
        large = {
            spot: FALSE if self.sizes.get(spot, self._listed + 1) <= self._listed else formula.new()
            for spot in division.sides
        }
        for spot, literal in large.items():
            formula.one_of([*over[spot], literal])
        pieces.outline(large)
        return large

    def _cut(self, true: Assignment) -> None:
        halves = {spot: half for half in self.halves.regions(true) for spot in half}
        unsettled: set[int] = set()
        for block in self.blocks.regions(true):
            if self._large[block[0]] in true:
                parts = [half for spot in block if (half := halves[spot])[0] == spot]
                if not self._is_block(parts):
                    unsettled.update(block)
                    self._balance(block)
                    for half in parts:
                        self._refute(half, true)
                    for spot in filter(self.sizes.__contains__, block):
                        self._note_fault(spot)
        for area in self.blocks.rooms(unsettled):
            self._balance(area)
            self.formula.phases += self.halves.inner_walls(area)

    def _note_fault(self, spot: int) -> None:
        self._faults[spot] += 1
        size, stride = self.sizes[spot], self.blocks.stride
        if self._faults[spot] == Tuning.half_faults + 1 and size > Tuning.untied_half_size:
            colours = (self.dark, self.light) if self.dark >> spot & 1 else (self.light, self.dark)
            own, other = ({divmod(s, stride) for s in spots_of(c & self._within(size))} for c in colours)
            tie_to_mate(self.blocks, divmod(spot, stride), size, own, other)

    def _balance(self, area: list[int]) -> None:
        """An area with more of one colour cannot be walled off."""
        if 2 * (self.blocks.mask(area) & self.dark).bit_count() != len(area):
            self.formula.clauses.append(self.blocks.exits(area))

    def _is_block(self, parts: list[list[int]]) -> bool:
        if len(parts) != 2 or not len(parts[0]) == len(parts[1]) > self._listed:
            return False
        first, second = parts
        mate = sum([1 << spot for spot in second])
        fits = all(self.sizes.get(spot, len(first)) == len(first) for spot in first + second)
        return fits and bool(self._copies(first, mate))

    def _refute(self, half: list[int], true: Assignment) -> None:
        halves, clauses, size = self.halves, self.formula.clauses, len(half)
        numbered = [spot for spot in half if spot in self.sizes]
        wanted = {self.sizes[spot] for spot in numbered}
        if size <= self._listed:
            exits = halves.exits(half)
            clauses += [(-self._large[spot], *exits) for spot in half]
        elif len(wanted) > 1:
            start = numbered[0]
            tree = halves.tree(start, true, size)
            rival = next(spot for spot in tree if self.sizes.get(spot) in wanted - {self.sizes[start]})
            clauses.append(halves.walls_to_root(tree, rival))
        elif wanted and size < min(wanted):
            clauses.append(halves.exits(half))
        elif wanted and size > min(wanted):
            clauses.append(halves.walls_of(halves.tree(numbered[0], true, min(wanted) + 1)))
        else:
            self._require_mate(half, true)

    def _require_mate(self, half: list[int], true: Assignment) -> None:
        mask = sum([1 << spot for spot in half])
        other = self.light if mask & self.dark else self.dark
        copies = self._copies(half, other)
        if not copies:
            self.formula.clauses.append(self.halves.walls_of(self._misfit(half, other, true)))
            return
        beside, within = self.blocks.beside(mask) & other, self._within(len(half))
        mates = [
            mate
            for shape, anchors in copies
            for anchor in indices(anchors)
            if (mate := shape << anchor) & beside and mate & within == mate
        ]
        unless = self.halves.unless_region(half)
        self.formula.clauses.append(unless + [self._block(mask | mate) for mate in mates])

    def _misfit(self, half: list[int], other: int, true: Assignment) -> dict[int, int]:
        """A small part of the half that fits nowhere in the other colour, as a tree."""
        tree = self.halves.tree(half[0], true, len(half))
        for spot in reversed(list(tree)):
            if spot not in tree.values() and not self._copies([s for s in tree if s != spot], other):
                del tree[spot]
        return tree

    def _block(self, mask: int) -> int:
        """A literal that makes these spots one region."""
        if mask not in self._block_literals:
            literal = self._block_literals[mask] = self.formula.new()
            sides, spots = self.blocks.sides, set(indices(mask))
            self.formula.clauses += [
                (-literal, -wall if b in spots else wall)
                for a in spots
                for b, wall in sides[a].items()
                if a < b or b not in spots
            ]
        return self._block_literals[mask]


@lru_cache(maxsize=64)
def _pairs(size: int, stride: int) -> list[tuple[Polyomino, list[int], list[int]]]:
    """Every block of two congruent halves of this size, with the offsets of each half."""
    return [
        (block, [y * stride + x for y, x in first], [y * stride + x for y, x in second])
        for block, first, second in _paired_shapes(size)
        if block.width < stride
    ]


@lru_cache(maxsize=8)
def _paired_shapes(size: int) -> list[tuple[Polyomino, list[Cell], list[Cell]]]:
    """The same for any board, with each half as steps from the block's first cell."""
    found = []
    for shape in polyominoes(size, turns=False, flips=False):
        own = set(shape)
        mates = {
            mate.at(y - v, x - u) for mate in shape.orientations() for y, x in shape.halo for v, u in mate
        }
        for mate in sorted(mates):
            if own.isdisjoint(mate):
                top, left = min(shape.cells[0], mate[0])
                first, second = ([(y - top, x - left) for y, x in half] for half in (shape, mate))
                found.append((Polyomino((*shape, *mate)), first, second))
    return found
