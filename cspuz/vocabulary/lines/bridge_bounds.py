"""How many bridges each span may hold, as far as the counts at its ends tell."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from urlcodecs.geometry import Cell


def bridge_bounds(
    spans: Sequence[Sequence[Cell]], counts: Mapping[Cell, int], most: int, *, has_third_node: bool
) -> tuple[list[int], list[int]]:
    """The fewest and the most, for one network in which no two bridges pass over one cell.

    Where the counts cannot be met, the bounds mean nothing.
    """
    low, high = [0] * len(spans), [most] * len(spans)
    ending: dict[Cell, list[int]] = defaultdict(list)
    over: dict[Cell, list[int]] = defaultdict(list)
    for index, (first, *passed, last) in enumerate(spans):
        ending[first].append(index)
        ending[last].append(index)
        for cell in passed:
            over[cell].append(index)
        if has_third_node and 0 < counts.get(first, 0) == counts.get(last, 0) <= most:
            high[index] = counts[first] - 1
    pending = set(counts)
    while pending:
        if (node := pending.pop()) not in counts:
            continue
        missing = counts[node]
        spare = -missing
        for index in ending[node]:
            missing -= low[index]
            spare += high[index]
        if missing < 0 or spare < 0:
            break
        for index in ending[node]:
            if (slack := high[index] - low[index]) > spare or slack > missing:
                span, was = spans[index], low[index]
                if slack > spare:
                    low[index] += slack - spare
                if slack > missing:
                    high[index] = was + missing
                pending.add(span[-1] if span[0] == node else span[0])
                for cell in span[1:-1] if low[index] and not was else ():
                    for rival in over[cell]:
                        if high[rival] and not low[rival]:
                            high[rival] = 0
                            pending.update((spans[rival][0], spans[rival][-1]))
    return low, high
