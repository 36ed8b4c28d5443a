"""Options of which some pairs clash, and needs that some option must meet. A set of options is a mask."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import repeat
from operator import or_

from cspuz.clauses import Thresholds, flags
from cspuz.limits import checkpoint

_FEW_WAYS = 8


class Tuning(Thresholds):
    # How often `survivors` goes over the needs before it leaves the rest to the solver.
    clash_passes = 24
    # With more options, each step on their mask takes too long to pay.
    sifted_options = 200_000
    # The same for places that are listed one by one, each of which then has a mask.
    sifted_places = 10_000


def survivors(
    alive: int,
    needs: Iterable[int],
    clashes: Mapping[int, int] | Sequence[int],
    origins: Iterable[int] = repeat(0),
) -> int:
    """The options left once each that clashes with every way to meet a need is struck out; 0 if one is unmet.

    This settles most puzzles that are made for people, for much less than it costs to write their clauses.
    A need with an origin counts the options, its own and those in `clashes`, from that bit on.
    """
    if alive.bit_length() > Tuning.sifted_options:
        return alive
    unmet = list(zip(origins, needs, repeat(0)))
    for turn in range(Tuning.clash_passes):
        before, waiting, unmet = alive, unmet, []
        # Needs with many ways wait, since those with few will thin them out.
        most, put_off = _FEW_WAYS << turn, False
        for step, (origin, need, seen) in enumerate(waiting):
            if not step & 63:
                checkpoint()
            near = alive >> origin if origin else alive
            if not (ways := near & need):
                return 0
            if ways != seen:
                if (count := ways.bit_count()) > most:
                    put_off = True
                else:
                    doomed, rest, seen = near ^ ways, ways, ways
                    while rest and doomed:
                        way = rest.bit_length() - 1
                        doomed &= clashes[way]
                        rest ^= 1 << way
                    if doomed:
                        alive ^= doomed << origin
                    if count == 1:
                        continue
            unmet.append((origin, need, seen))
        if alive == before and not put_off:
            break
        unmet.reverse()
    return alive


def sifted(places: Sequence[Iterable[Hashable]], needed: Iterable[Hashable]) -> bytes:
    """Flags for the `survivors` among places that do not overlap, and that cover all that is needed."""
    if len(places) > Tuning.sifted_places:
        return bytes([True]) * len(places)
    over: defaultdict[Hashable, int] = defaultdict(int)
    for number, place in enumerate(places):
        bit = 1 << number
        for item in place:
            over[item] |= bit
    return flags(survivors((1 << len(places)) - 1, [over[item] for item in needed], _Overlaps(places, over)))


class _Overlaps(dict[int, int]):
    """Worked out on demand, since most places are never asked about."""

    def __init__(self, places: Sequence[Iterable[Hashable]], over: Mapping[Hashable, int]) -> None:
        self._places, self._over = places, over

    def __missing__(self, number: int) -> int:
        return self.setdefault(number, reduce(or_, map(self._over.__getitem__, self._places[number])))
