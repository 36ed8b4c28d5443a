"""Following consequences through a traced model, and remembering why each holds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from cspuz.engine.encodings.graphs import Connected
from cspuz.engine.encodings.loops import SingleLoop
from cspuz.engine.formula import TRUE
from cspuz.genre.judging import MARKS
from cspuz.hints.separation import against_early_closing, as_graph, needed_for_connection, separation
from cspuz.hints.tracing import Origin, TracedModel

_REASONS_COMPARED = 30
_INNER_REACH = 40
_FEW_GRAPHS = 2


class _Why(NamedTuple):
    clause: Sequence[int]
    """A clause of which every other literal is false."""
    origin: Origin
    graph: Connected | None = None
    """If connectivity is the reason. An empty clause is then worked out when it is needed."""
    trial: Proof | None = None
    """If the opposite has been refuted."""


_Reason = tuple[Sequence[int], Origin] | _Why


class Proof(NamedTuple):
    marks: frozenset[int]
    """The literals of the marks that it starts from."""
    origins: frozenset[Origin]
    last: Origin
    """The one to name for the conclusion, or for the clash."""
    depth: int
    """How many facts lie between it and its furthest reason."""
    links: tuple[tuple[int, Origin], ...] = ()
    """Under a supposition, the marks that would follow, in order."""
    graph: Connected | None = None
    """If it ends with connectivity."""
    probes: int = 0
    """How many of its facts were found by trials of their own."""
    of_loop: bool = False
    """Whether it uses nothing but what makes lines a loop."""
    ends_at_loop: bool = False
    """Whether that is so of its last step."""
    stranded: int = 0
    """If it ends with a part that is cut off, a true literal in that part."""
    culprits: tuple[int, ...] = ()
    """The marks, written or supposed, that meet in the clash."""
    closings: frozenset[int] = frozenset()
    """The links that hold because a loop would close too early."""


class Propagation:
    """The marks, and the hidden facts that they imply. It stops at marks that have not been written yet."""

    def __init__(self, model: TracedModel, visible: Collection[int]) -> None:
        """`visible` has the literal of every mark that a player could write."""
        self._visible = visible
        self._why: dict[int, _Reason | None] = {TRUE: ((), model.clauses[0][1])}
        self._pairs: dict[int, list[tuple[int, _Reason]]] = defaultdict(list)
        self._watches: dict[int, list[tuple[list[int], Origin]]] = defaultdict(list)
        self._counts: dict[int, list[tuple[list[int], int, Origin]]] = defaultdict(list)
        self._loop_links: dict[int, list[tuple[SingleLoop, int, int, Origin]]] = defaultdict(list)
        self._loop_origins: set[Origin] = set()
        self._stranded: dict[int, int] = {}
        self._graphs: list[tuple[Connected, Origin]] = []
        self._top = self._next_probe = model.formula.top
        self.reached: dict[int, _Reason] = {}
        """Unwritten marks that follow."""
        self.spread = 0
        """How many facts the last supposition led to."""
        units = self._index(model)
        self._stand([TRUE], units)

    def _index(self, model: TracedModel) -> list[tuple[int, _Reason]]:
        units: list[tuple[int, _Reason]] = []
        seen = set()
        for clause, origin in model.clauses:
            if TRUE in clause or (key := tuple(clause)) in seen:
                continue
            seen.add(key)
            literals = list(dict.fromkeys(clause))
            if -TRUE in literals:
                literals.remove(-TRUE)
            reason = literals, origin
            if len(literals) > 2:
                self._watches[-literals[0]].append(reason)
                self._watches[-literals[1]].append(reason)
            elif len(literals) == 2:
                self._pairs[-literals[0]].append((literals[1], reason))
                self._pairs[-literals[1]].append((literals[0], reason))
            elif literals:
                units.append((literals[0], reason))
        for (literals, bound), origin in model.at_mosts:
            if (key := (0, bound, *literals)) not in seen:
                seen.add(key)
                for literal in literals:
                    self._counts[literal].append((literals, bound, origin))
        for whole, origin in model.wholes:
            if isinstance(whole, SingleLoop):
                self._loop_origins.add(origin)
                for a, b, literal in whole.links:
                    self._loop_links[literal].append((whole, a, b, origin))
            elif graph := as_graph(whole):
                self._graphs.append((graph, origin))
        if len(self._graphs) > _FEW_GRAPHS:
            # Hidden ones, such as one for each island, cost a trial more than they tell.
            self._graphs = [pair for pair in self._graphs if self._shows(pair[0])]
        return units

    def _shows(self, graph: Connected) -> bool:
        literals = {*graph.active, *[literal for _, _, literal in graph.links]} - {TRUE, -TRUE}
        return 2 * sum(literal in self._visible for literal in literals) >= len(literals)

    def is_false(self, literal: int) -> bool:
        return -literal in self._why

    def mark(self, literals: Iterable[int]) -> None:
        new = [literal for literal in dict.fromkeys(literals) if literal not in self._why]
        for literal in new:
            self._why[literal] = None
            self.reached.pop(literal, None)
        self._stand(new)

    def connect(self) -> None:
        """Draws what follows from connectivity, which costs too much to do after each mark."""
        self._stand([], self._connections())

    def proof(self, literal: int) -> Proof:
        """Of a mark that is reached, or that holds in this model from the start."""
        reason = self.reached.get(literal) or self._why[literal]
        return self._proof(reason or self._why[TRUE], literal, ())  # type: ignore[arg-type]

    def refute(self, literal: int, reach: int, splits: Sequence[int] = ()) -> Proof | None:
        """How supposing the literal leads to a clash, if it does within that many facts.

        Where consequences run out, each of `splits` gets a short trial within this one.
        """
        why, size = self._why, len(self._why)
        if -literal in why:
            return self._proof(((), self._origin_of(-literal)), -literal, (), start=[-literal])
        if literal in why:
            return None
        why[literal] = None
        try:
            clash = self._spread([literal], [], size + reach)
            clash = clash or self._go_on(list(self.reached.items()), size + reach)
            self.spread = len(why) - size
            for split in (*splits, *splits):
                if clash or len(why) > size + reach:
                    break
                if split not in why and -split not in why and (trial := self.refute(split, _INNER_REACH)):
                    trial = trial._replace(marks=trial.marks - {literal})
                    clash = self._go_on([(-split, _Why((), trial.last, trial=trial))], size + reach)
            if not clash:
                return None
            return self._proof(clash[1], clash[0], dict.fromkeys(islice(why, size, None)), start=[-clash[0]])
        finally:
            while len(why) > size:
                why.popitem()

    def _go_on(self, implied: list[tuple[int, _Reason]], limit: int) -> tuple[int, _Reason] | None:
        """In a trial: consequences and connectivity in turn, until neither adds anything."""
        clash = self._spread([], implied, limit)
        while not clash and len(self._why) < limit and (implied := self._connections()):
            clash = self._spread([], implied, limit)
        return clash

    def probe(self, reach: int, tries: int, check: Callable[[], object]) -> None:
        """Rules out hidden alternatives, such as a piece's placements, by trials, until a mark follows."""
        why = self._why
        for _ in range(self._top):
            # Each call goes on where the last one stopped.
            literal = self._next_probe = self._next_probe - 1 if self._next_probe > 2 else self._top
            if literal in why or -literal in why or -literal in self._visible:
                continue
            check()
            if trial := self.refute(literal, reach):
                self._stand([], [(-literal, _Why((), trial.last, trial=trial))])
            tries -= 1
            if self.reached or not tries:
                return

    def _origin_of(self, fact: int) -> Origin:
        return (self._why[fact] or self._why[TRUE])[1]  # type: ignore[index]

    def _connections(self) -> list[tuple[int, _Reason]]:
        return [
            (literal, _Why((), origin, graph))
            for graph, origin in self._graphs
            for literal in needed_for_connection(graph, self._why)
        ]

    def _stand(self, queue: list[int], implied: Sequence[tuple[int, _Reason]] = ()) -> None:
        self._spread(queue, list(implied), None)

    def _spread(
        self, queue: list[int], implied: list[tuple[int, _Reason]], limit: int | None
    ) -> tuple[int, _Reason] | None:
        """Breadth first, so that proofs are short. Without a limit it is no trial, and stops at marks.

        Returns a false literal that is implied, if there is one.
        """
        why, pairs, watches, counts = self._why, self._pairs, self._watches, self._counts
        visible, done = self._visible if limit is None else (), 0
        while True:
            for literal, reason in implied:
                if literal not in why:
                    if -literal in why:
                        if limit is not None:
                            return literal, reason
                    elif literal in visible:
                        self.reached.setdefault(literal, reason)
                    else:
                        why[literal] = reason
                        queue.append(literal)
            if done == len(queue) or (limit is not None and len(why) > limit):
                return None
            fact = queue[done]
            done += 1
            implied = pairs[fact][:] if fact in pairs else []
            if watching := watches.get(fact):
                watches[fact] = kept = []
                for watched in watching:
                    clause = watched[0]
                    other = clause[0]
                    if other == -fact:
                        other = clause[0] = clause[1]
                        clause[1] = -fact
                    if other not in why:
                        for at in range(2, len(clause)):
                            if -clause[at] not in why:
                                clause[1], clause[at] = clause[at], -fact
                                watches[-clause[1]].append(watched)
                                break
                        else:
                            implied.append((other, watched))
                            kept.append(watched)
                    else:
                        kept.append(watched)
            if fact in counts:
                for members, bound, origin in counts[fact]:
                    true = [-member for member in members if member in why]
                    if len(true) > bound:
                        implied.append((true[0], (true[: bound + 1], origin)))
                    elif len(true) == bound:
                        full = true, origin
                        implied += [(-member, full) for member in members if member not in why]
            if fact in self._loop_links:
                for loop, a, b, origin in self._loop_links[fact]:
                    for clause in against_early_closing(loop, a, b, fact, why):
                        implied.append((clause[0], _Why(clause, origin, loop)))

    def _causes(self, literal: int, reason: _Reason) -> list[int]:
        if isinstance(reason, _Why) and reason.graph and not reason.clause:
            earlier = {*takewhile(literal.__ne__, self._why), -literal}
            fence = separation(reason.graph, earlier)
            assert fence
            self._stranded[literal] = fence[0]
            return [fact for fact in fence if fact != -literal]
        return [-other for other in reason[0] if other != literal]

    def _proof(
        self, final: _Reason, literal: int, supposed: Collection[int], start: Sequence[int] = ()
    ) -> Proof:
        why, visible = self._why, self._visible
        causes = {0: [*self._causes(literal, final), *start]}
        queue, origins, marks, probes = list(causes[0]), {final[1]}, set(), 0
        depths = dict.fromkeys(queue, 1)
        for fact in queue:
            if fact in causes or fact == TRUE:
                continue
            causes[fact] = []
            if (own := why[fact]) is None:
                if fact not in supposed:
                    marks.add(fact)
            elif isinstance(own, _Why) and own.trial:
                origins |= own.trial.origins
                marks |= own.trial.marks
                probes += 1 + own.trial.probes
            else:
                origins.add(own[1])
                causes[fact] = self._causes(fact, own)
                queue += causes[fact]
                for cause in causes[fact]:
                    depths.setdefault(cause, depths[fact] + 1)

        def credited(fact: int, reason: _Reason) -> _Reason:
            """The most telling reason since the last marks, among the hidden facts that lead to this one."""
            hidden, reasons = list(causes[fact]), [reason]
            for other in hidden:
                if other != TRUE and other not in visible and (its := why[other]):
                    reasons.append(its)
                    hidden += causes[other]
                    if len(reasons) >= _REASONS_COMPARED:
                        break
            return max(reasons, key=_telling)

        links = tuple(
            (fact, credited(fact, its)[1])
            for fact in supposed
            if fact in causes and fact in visible and (its := why[fact])
        )
        last = credited(0, final)
        behind = list(dict.fromkeys(causes[0]))
        for fact in behind if supposed else ():
            if fact not in visible and len(behind) < _REASONS_COMPARED:
                behind += [cause for cause in causes.get(fact, ()) if cause not in behind]
        reasons = {fact: why[fact] for fact, _ in links}
        graph = last.graph if isinstance(last, _Why) else None
        return Proof(
            frozenset(marks),
            frozenset(origins),
            last[1],
            max(depths.values(), default=0),
            links,
            graph,
            probes,
            of_loop=origins <= self._loop_origins,
            ends_at_loop=last[1] in self._loop_origins,
            stranded=self._stranded.get(literal, 0) if graph and last is final else 0,
            culprits=tuple(fact for fact in behind if fact in visible),
            closings=frozenset(
                fact
                for fact, its in reasons.items()
                if isinstance(its, _Why) and isinstance(its.graph, SingleLoop)
            ),
        )


def _telling(reason: _Reason) -> tuple[bool, ...]:
    rules, clue, defines = reason[1][:3]
    is_rule = not defines and rules[0].name != MARKS.name
    connects = isinstance(reason, _Why) and reason.graph is not None
    return is_rule, connects, clue is not None, not rules[0].essential
