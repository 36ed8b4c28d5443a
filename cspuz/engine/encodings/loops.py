"""One loop in any graph: the degree rules at once, and cuts against further loops as they turn up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from operator import neg

from cspuz.engine.encodings.graphs import Connected, Link, add_cut
from cspuz.engine.encodings.loop_faces import GridLinks, connect_both_sides
from cspuz.engine.encodings.loop_repair import LoopRepair
from cspuz.engine.formula import FALSE, TRUE, Assignment, Formula
from cspuz.engine.tuning import Tuning

_AtMost = tuple[list[int], int]


def add_pass_through(formula: Formula, visited: int, links: list[int]) -> None:
    """Two of the links are true if `visited` is, and none otherwise."""
    _spell_out(formula, _add_degrees(formula, [visited], [links]))


def add_degrees(formula: Formula, visited: Sequence[int], links: Sequence[Link]) -> None:
    """`add_pass_through` for every vertex of a graph."""
    incident: list[list[int]] = [[] for _ in visited]
    for a, b, literal in links:
        incident[a].append(literal)
        incident[b].append(literal)
    at_mosts = _add_degrees(formula, visited, incident)
    variables = [abs(literal) if a != b else TRUE for a, b, literal in links if literal != TRUE]
    if len({TRUE, *variables}) > len(variables):
        formula.at_mosts += at_mosts
    else:
        _spell_out(formula, at_mosts)


def _add_degrees(formula: Formula, visited: Sequence[int], incident: list[list[int]]) -> list[_AtMost]:
    """The degrees of a grid are spelled out, since this is most of the work of building a loop.

    It leaves the at-mosts to the caller. Each loads as quickly as one clause, but needs distinct variables.
    """
    clauses, at_mosts = formula.clauses, []
    for on, links in zip(visited, incident):
        if on == FALSE:
            if links:
                clauses += [(-link,) for link in links]
            continue
        off, count = -on, len(links)
        if TRUE in links:
            if on != TRUE:
                clauses.append((on,))
            if links != [TRUE, TRUE]:
                links = links.copy()
                links.remove(TRUE)
                clauses.append(links)
                if count == 3:
                    clauses.append((-links[0], -links[1]))
                elif count == 4 and TRUE not in links:
                    at_mosts.append((links, 1))
                else:
                    formula.at_most(links, 1)
        elif count == 4:
            a, b, c, d = links
            at_mosts.append((links, 2))
            if on == TRUE:
                at_mosts.append(([-a, -b, -c, -d], 2))
            else:
                clauses += ((on, -a), (on, -b), (on, -c), (on, -d))
                clauses += ((off, a, b, c), (off, a, b, d), (off, a, c, d), (off, b, c, d))
        elif count == 3:
            a, b, c = links
            clauses.append((-a, -b, -c))
            if on == TRUE:
                at_mosts.append(([-a, -b, -c], 1))
            else:
                clauses += ((on, -a), (on, -b), (on, -c), (off, a, b), (off, a, c), (off, b, c))
        elif count == 2:
            a, b = links
            if on == TRUE:
                clauses += ((a,), (b,))
            elif on in links:
                clauses += ((a, -b), (-a, b))
            else:
                clauses += ((on, -a), (on, -b), (off, a), (off, b))
        else:
            clauses += [(on, -link) for link in links]
            formula.at_least(links, 2, (off,))
            formula.at_most(links, 2)
    return at_mosts


def _spell_out(formula: Formula, at_mosts: list[_AtMost]) -> None:
    for literals, bound in at_mosts:
        formula.clauses += combinations(map(neg, literals), bound + 1)


def require_balance(formula: Formula, *colours: list[int]) -> None:
    """A loop that alternates between vertices of two colours visits as many of each.

    A solver would need exponential time to find that out, so refuse at once if the constants forbid it.
    """
    if max(own.count(TRUE) for own in colours) > min(len(own) - own.count(FALSE) for own in colours):
        formula.clauses.append(())


def add_single_loop(
    formula: Formula, visited: Sequence[int], links: Sequence[Link], grid_width: int = 0
) -> SingleLoop:
    """The true links form one cycle through just the visited vertices, or there are none of either.

    Give `grid_width` if the vertices are a grid's in reading order, and each link goes right or down.
    """
    if not grid_width:
        return add_loop_on_grid(formula, visited, links, None)
    right, down = [FALSE] * len(visited), [FALSE] * len(visited)
    for a, b, literal in links:
        (down if b - a == grid_width else right)[a] = literal
    return add_loop_on_grid(formula, visited, links, GridLinks(grid_width, visited, right, down))


def add_loop_on_grid(
    formula: Formula, visited: Sequence[int], links: Sequence[Link], grid: GridLinks | None
) -> SingleLoop:
    """`add_single_loop`, where one true link may stand for a path of the grid, less its inner vertices."""
    add_degrees(formula, visited, links)
    if grid and 2 * grid.visited.count(TRUE) + grid.visited.count(FALSE) > len(visited):
        colours: tuple[list[int], list[int]] = ([], [])
        for y, start in enumerate(range(0, len(visited), grid.width)):
            colours[y % 2].extend(grid.visited[start : start + grid.width : 2])
            colours[1 - y % 2].extend(grid.visited[start + 1 : start + grid.width : 2])
        require_balance(formula, *colours)
    loop = SingleLoop(visited, links, grid)
    loop.add_landmarks([(vertex,) for vertex, literal in enumerate(visited) if literal == TRUE], formula)
    formula.wholes.append(loop)
    return loop


class SingleLoop(Connected):
    """`Connected`, where other constraints give each active vertex two true links and the rest none."""

    def __init__(self, active: Sequence[int], links: Sequence[Link], grid: GridLinks | None) -> None:
        super().__init__(active, links)
        self._grid = grid if grid and 1 < grid.width < len(active) else None
        self._allows_short_cycles = True
        self._mender = LoopRepair()
        self._failures = 0
        self._landmarks: dict[int, Sequence[int]] = {}

    def add_landmarks(self, groups: Iterable[Sequence[int]], formula: Formula) -> None:
        """Other constraints make the loop visit a vertex of each group. Knowing it makes cuts stronger."""
        self._landmarks = {group[0]: group for group in groups if group} | self._landmarks
        if self._grid and self._allows_short_cycles and self._landmarks:
            landmarks = self._landmarks.values()
            if max(map(min, landmarks)) - min(map(max, landmarks)) > 2 * self._grid.width + 1:
                self.forbid_short_cycles(formula)

    def forbid_short_cycles(self, formula: Formula) -> None:
        """For a loop that is known to be longer. Cycles of four and six links are the commonest strays."""
        if not ((grid := self._grid) and self._allows_short_cycles):
            return
        self._allows_short_cycles = False
        width, right, down = grid.width, list(map(neg, grid.right)), list(map(neg, grid.down))
        below = right[width:]
        for cycles in (
            zip(right, below, down, down[1:]),
            zip(right, right[1:], below, below[1:], down, down[2:]),
            zip(right, below[width:], down, down[1:], down[width:], down[width + 1 :]),
        ):
            formula.clauses += [clause for clause in cycles if TRUE not in clause]

    def _cycles(self, true: Assignment) -> list[list[int]]:
        live = [link for link in self.links if link[2] in true]
        # A vertex's two neighbours are kept as their exclusive or: coming from one gives the other.
        both = [0] * len(self.active)
        for a, b, _ in live:
            both[a] ^= b
            both[b] ^= a
        cycles, untraced = [], len(live)
        for start, vertex, _ in live:
            if both[start] >= 0:
                cycle, previous = [start], start
                while vertex != start:
                    cycle.append(vertex)
                    onward = both[vertex] ^ previous
                    both[vertex] = -1
                    previous, vertex = vertex, onward
                both[start] = -1
                cycles.append(cycle)
                if not (untraced := untraced - len(cycle)):
                    break
        return cycles

    def cut(self, true: Assignment, formula: Formula) -> None:
        if not (faults := self._cut_strays(true, formula)):
            self._mender.note_success()
            return
        self._failures += 1
        if self._failures == Tuning.rounds_before_sides + 1 and self._grid:
            connect_both_sides(formula, self._grid)
        if self._mender.due_after_failure():
            self._mender.mend(formula, self.adjacent, true, faults, self._cut_strays)

    def _cut_strays(self, true: Assignment, formula: Formula) -> list[int]:
        """Returns a few vertices of each cycle but the longest."""
        cycles = self._cycles(true)
        if len(cycles) < 2:
            return []
        *strays, longest = sorted(cycles, key=len)
        outright = [self._cut_off(formula, stray, longest[0], is_stray=True) for stray in strays]
        # The longest cycle's cut is costly, and adds little to firm cuts round all the others.
        if not all(outright):
            self._cut_off(formula, longest, strays[outright.index(False)][0], is_stray=False)
        if self._failures:
            for pocket in self._pockets(strays, longest):
                self._cut_off(formula, pocket, longest[0], is_stray=False)
        return [vertex for stray in strays for vertex in stray[:4]]

    def _pockets(self, strays: list[list[int]], longest: list[int]) -> Iterator[list[int]]:
        """All that strays reach without meeting the longest cycle. One cut covers every stray in there."""
        adjacent, seen = self.adjacent, set(longest)
        for stray in strays:
            if stray[0] not in seen:
                seen.update(pocket := stray.copy())
                for vertex in pocket:
                    for other, _ in adjacent[vertex]:
                        if other not in seen:
                            seen.add(other)
                            pocket.append(other)
                if len(pocket) > len(stray):
                    yield pocket

    def _cut_off(self, formula: Formula, cycle: list[int], elsewhere: int, *, is_stray: bool) -> bool:
        """Demand a link out of the cycle's vertices. True if a landmark beyond them makes that certain."""
        active, adjacent, landmarks, members = self.active, self.adjacent, self._landmarks, set(cycle)
        ways_out = [link for vertex in cycle for other, link in adjacent[vertex] if other not in members]
        outright = any(map(members.isdisjoint, landmarks.values()))
        if not outright:
            ways_out.append(-active[elsewhere])
        if any(map(members.issuperset, filter(None, map(landmarks.get, cycle)))):
            formula.clauses.append(ways_out)
        else:
            inside = [active[vertex] for vertex in cycle]
            add_cut(formula, inside, ways_out)
            if is_stray:
                # Left to its saved phases, the solver would bend a needless cycle instead of dropping it.
                formula.phases += [-literal for literal in inside]
                formula.phases += [-link for vertex in cycle for _, link in adjacent[vertex]]
        return outright
