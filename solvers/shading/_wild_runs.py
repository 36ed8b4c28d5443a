"""Lists of runs with wild cards, as patterns in which each cell of a line takes a place."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter

from cspuz.clauses import FALSE, TRUE, Formula, indices
from urlcodecs import UNKNOWN
from urlcodecs.formats._line_lists import STAR


class RunPattern:
    """The places are the gaps and the cells of the runs, in order. A set of them is a mask.

    A gap or a `?` may take many cells. A `*` is a place apart, which is entered from its gap and left for it.
    """

    def __init__(self, entries: Sequence[int | str], size: int) -> None:
        last, gaps, loops, stars = 0, 1, 0, 0
        for entry in entries:
            if entry == STAR:
                stars |= 1 << last
            else:
                loops |= (entry == UNKNOWN) << last + 1
                last += 1 + (1 if entry == UNKNOWN else min(int(entry), size + 1))
                gaps |= 1 << last
        self._last, self._gaps, self._stars, self._apart = 1 << last, gaps, stars, last + 2
        self._loops = loops | gaps | stars << self._apart
        self._runs = (2 << last) - 1 ^ gaps | stars << self._apart

    def places(self, line: Sequence[int], shaded: int, unshaded: int) -> list[int]:
        """For each cell, given as a bit, the places that it has in some match. None has any if none fits."""
        gaps, runs, loops, stars, apart = self._gaps, self._runs, self._loops, self._stars, self._apart
        found, own, either = [], 1, gaps | runs
        for cell in line:
            own = own << 1 | own & loops | (own & stars) << apart | own >> apart
            own &= runs if cell & shaded else gaps if cell & unshaded else either
            found.append(own)
        own = self._last
        for at in reversed(range(len(line))):
            own = found[at] = found[at] & (own >> 1 | own & loops | (own & stars) << apart | own >> apart)
        return found

    def settled(self, line: Sequence[int], shaded: int, unshaded: int) -> tuple[int, int]:
        """The cells that no match leaves unshaded, and those that none shades."""
        dark = light = 0
        for cell, own in zip(line, self.places(line, shaded, unshaded)):
            if not own & self._gaps:
                dark |= cell
            if not own & self._runs:
                light |= cell
        return dark, light

    def require(self, formula: Formula, cells: Sequence[int]) -> None:
        """A variable for each place of each cell, which needs one before it and one after it."""
        line = [1 << at for at in range(len(cells))]
        known = [sum([bit for bit, cell in zip(line, cells) if cell == value]) for value in (TRUE, FALSE)]
        found, clauses = self.places(line, *known), formula.clauses
        if self._last == 1 == self._stars:
            return
        if not found[0] or known[0] | known[1] == (1 << len(cells)) - 1:
            clauses += [()] * (not found[0])
            return
        onward, back = self._ways(1), self._ways(-1)
        before: list[tuple[int, int]] = []
        earlier: list[int] = []
        for cell, places in zip(cells, found):
            here, table = [], [FALSE] * (len(onward) + 1)
            for colour, own in ((cell, places & self._runs), (-cell, places & self._gaps)):
                if own.bit_count() == 1:
                    here.append((own.bit_length() - 1, colour))
                elif colour != FALSE:
                    literals = formula.news(own.bit_count())
                    here += zip(indices(own), literals)
                    clauses.append((-colour, *literals))
                    clauses += [(-literal, colour) for literal in literals if colour != TRUE]
            for place, literal in here:
                table[place] = literal
            if before:
                clauses += [(-literal, *onward[place](table)) for place, literal in before]
                clauses += [(-literal, *back[place](earlier)) for place, literal in here]
            before, earlier = here, table

    def _ways(self, step: int) -> list[Callable[[list[int]], tuple[int, ...]]]:
        """For each place, what picks the literals of those that the next cell that way may have."""
        apart, nowhere = self._apart, -1
        return [
            itemgetter(place, place - apart)
            if place >= apart
            else itemgetter(place + step, place, place + apart)
            if self._stars >> place & 1
            else itemgetter(place + step, place if self._loops >> place & 1 else nowhere)
            for place in range((self._runs | self._gaps).bit_length())
        ]
