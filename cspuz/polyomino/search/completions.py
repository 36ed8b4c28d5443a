"""The shapes whose images under known moves cover a board: an exact cover, with the shape kept connected."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from cspuz.polyomino.search.bitboard import Bitboard
from cspuz.polyomino.watch import Watch

_CHUNK_BITS = 9
_STEPS_PER_TICK = 16


class _Union(dict[int, int]):
    """Maps a set of cells by several maps, and keeps the result for each short stretch of bits."""

    def __init__(self, maps: Sequence[Mapping[int, int]], offset: int, chunks: Sequence[int]) -> None:
        """The result of each map lies `offset` bits above that of the one before."""
        self._maps = [(each, number * offset) for number, each in enumerate(maps)]
        self._chunks = chunks

    def __missing__(self, mask: int) -> int:
        found, rest, maps = 0, mask, self._maps
        while rest:
            rest ^= 1 << (bit := rest.bit_length() - 1)
            for each, shift in maps:
                if bit in each:
                    found |= 1 << each[bit] + shift
        self[mask] = found
        return found

    def of(self, mask: int) -> int:
        found = 0
        for chunk in self._chunks:
            if part := mask & chunk:
                found |= self[part]
        return found


def completions(
    board: Bitboard,
    images: Sequence[Mapping[int, int]],
    sources: Sequence[Mapping[int, int]],
    inside: int,
    covered: int,
    possible: int,
    watch: Watch,
) -> Iterator[int]:
    """Shapes within `possible` that hold `inside`, whose images are `covered`. Moves are given both ways."""
    free, parts, flood = board.free, len(images), board.flood
    first, length, size = free & -free, free.bit_length(), free.bit_count() // len(images)
    chunks = [((1 << _CHUNK_BITS) - 1) << start for start in range(0, length, _CHUNK_BITS)]
    each_image, any_image = _Union(images, length, chunks).of, _Union(images, 0, chunks).of
    any_source = _Union(sources, 0, chunks).of
    stack, steps = [(inside, possible ^ inside, covered)], 0
    while stack:
        inside, undecided, covered = stack.pop()
        if (steps := steps + 1) % _STEPS_PER_TICK == 1:
            watch.tick(_STEPS_PER_TICK)
        if (inside | undecided).bit_count() < size:
            continue
        if inside.bit_count() == size:
            if flood(first, inside) == inside:
                yield inside
            continue
        core = flood(first, inside)
        possible = flood(core, inside | undecided)
        if inside & ~possible:
            continue
        undecided &= possible
        reached, once, twice = each_image(undecided), 0, 0
        for _ in range(parts):
            twice |= once & reached
            once |= reached & free
            reached >>= length
        if once | covered != free:
            continue
        if forced := once & ~twice:
            taken = any_source(forced) & undecided
        else:
            edge = board.beside(core) & undecided
            taken = edge & -edge
            stack.append((inside, undecided ^ taken, covered))
        added = any_image(taken)
        if added.bit_count() == parts * taken.bit_count():
            stack.append((inside | taken, undecided & ~any_source(added), covered | added))
