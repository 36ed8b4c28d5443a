"""Choosing the easiest next move. Only marks that are known to be forced are ever offered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf

from cspuz.errors import InternalError
from cspuz.genre.answers import Answer
from cspuz.hints.moves import SEARCH, SEARCH_EFFORT, SHORT_TRIAL, Move
from cspuz.hints.reasoner import Reasoner
from cspuz.hints.tracing import ClueByClueModel, TracedModel
from cspuz.workbench.bench import Workbench
from cspuz.workbench.distances import Point, distance
from cspuz.workbench.entries import Entry, clues_of, entry
from urlcodecs.puzzle import Marks, Puzzle

# How many facts a trial follows, hidden ones included.
_GLANCE = 20
_SHORT = 80
_LONG = 1500
_PLAIN = 2
"""Moves below this effort are all made before the board is looked at afresh."""
_STILL_EASY = 5
"""A trial of up to this effort that is left from the last look saves another."""
_TRIALS_COMPARED = 6
_NESTED_TRIED = 8
_NEAR = 16
_BARREN = 15
_STIRS = 3
_NAME_BONUS = 0.5
"""How much more effort a named pattern may take and still be told in place of a general step."""


class Deducer:
    def __init__(
        self, bench: Workbench, puzzle: Puzzle, marks: Sequence[Entry], forced: Sequence[Entry]
    ) -> None:
        """`forced` leaves out `marks`."""
        self.bench, self.puzzle = bench, puzzle
        self.open = dict.fromkeys(forced)
        self.known: list[Entry] = []
        self._layers = {layer.name: layer for layer in bench.genre.answer}
        self._clues = {(clue.layer, clue.position): clue for clue in clues_of(bench.genre, puzzle)}
        self._given = {name: layer.fixed(puzzle) for name, layer in self._layers.items()}
        self._board: dict[str, dict[object, object]] = {name: {} for name in self._layers}
        self._reasoners: list[Reasoner] = []
        self._promising: list[Entry] = []
        self._searches = 0
        self._barren: dict[Entry, Point] = {}
        """Marks whose trial led next to nowhere, and near which nothing has been written since."""
        self._write(marks)

    @cached_property
    def _by_clue(self) -> Reasoner:
        return self._reasoner(ClueByClueModel)

    @cached_property
    def _at_large(self) -> Reasoner:
        """It sees more, since its model is the one that solves, but cannot say from which clues."""
        return self._reasoner(TracedModel)

    def _reasoner(self, model: type[TracedModel]) -> Reasoner:
        reasoner = Reasoner(model(self.bench.genre, self.puzzle), self.open, self.bench.deadline.check)
        reasoner.write(self.known)
        self._reasoners.append(reasoner)
        return reasoner

    def moves(self) -> Iterator[Move]:
        """Each is written to `known` when the next is asked for."""
        while self.open:
            found = self.bench.run(self._easiest_kind)
            least = min(move.effort for move in found)
            choices = len({move.marks[0] for move in found if move.effort <= 1.5 * least})
            batch = [move for move in found if move.effort < max(_PLAIN, least + 0.01 + _slack(move))]
            while batch:
                move = min(batch, key=self._preference)
                batch.remove(move)
                if marks := tuple(mark for mark in move.marks if mark in self.open):
                    yield move._replace(marks=marks, choices=choices)
                    self._write(marks)
                    if move.effort >= _PLAIN and not _slack(move):
                        break

    def refutation(self, suspects: Sequence[Entry]) -> Move:
        """How one of these wrong marks fails, given those that are known."""
        for reasoner in self._each_reasoner():
            if cases := [case for mark in suspects if (case := reasoner.refute(mark, _LONG))]:
                case = min(cases, key=lambda case: len(case.links))
                return reasoner.move_by_cases([case.supposed], [case])
        return Move(SEARCH, (suspects[0],), SEARCH_EFFORT)

    def _each_reasoner(self) -> Iterator[Reasoner]:
        yield self._by_clue
        yield self._at_large

    def _preference(self, move: Move) -> tuple[float, bool, float]:
        """Players know patterns by heart, and carry on near their last mark."""
        near = distance(move.marks[0].centre, self.known[-1].centre if self.known else (0, 0))
        return int(2 * move.effort), move.proof is not None, near

    def _write(self, marks: Sequence[Entry]) -> None:
        for mark in marks:
            self.open.pop(mark, None)
            self._board[mark.layer][mark.position] = mark.value
        self.known += marks
        for y, x in [mark.centre for mark in marks] if self._barren else ():
            self._barren = {
                m: at for m, at in self._barren.items() if abs(at[0] - y) + abs(at[1] - x) > _STIRS
            }
        for reasoner in self._reasoners:
            reasoner.write(marks)

    def _easiest_kind(self) -> list[Move]:
        found = list(self._named())
        if found and not found[-1].named:
            return found[-1:]
        by_heart = {mark: move.effort for move in found for mark in move.marks}
        found += [
            move
            for move in self._by_clue.direct()
            if any(by_heart.get(mark, inf) > move.effort + _NAME_BONUS for mark in move.marks)
        ]
        if not any(move.effort < _PLAIN for move in found):
            found += self._by_clue.connect()
        if found:
            return found
        again = self._by_clue.trials([mark for mark in self._promising if mark in self.open], _SHORT)
        if any(move.effort <= _STILL_EASY for move in again):
            return again
        found = self._trials(self._by_clue, _GLANCE, _SHORT)
        self._promising = [move.marks[0] for move in found]
        if any(move.effort <= _STILL_EASY or move.technique == SHORT_TRIAL for move in found):
            return found
        return (
            found + self._at_large.connect()
            or self._trials(self._by_clue, _LONG)
            or self._laborious()
            or [self._search()]
        )

    def _nearest(self) -> list[Entry]:
        last = self.known[-1].centre if self.known else (0, 0)
        return sorted(self.open, key=lambda mark: distance(mark.centre, last))

    def _is_stuck(self) -> bool:
        """Where one search follows another, the whole board is looked at ever more rarely."""
        return self._searches.bit_count() > 1

    def _trials(self, reasoner: Reasoner, *reaches: int) -> list[Move]:
        """The first few that succeed, near the last mark, at the least reach at which any does."""
        marks = self._nearest()[: _NEAR if self._is_stuck() else None]
        if reasoner is self._by_clue:
            marks = [mark for mark in marks if mark not in self._barren]
        found: list[Move] = []
        for reach in reaches:
            for mark in marks:
                found += reasoner.trials([mark], reach)
                if len(found) >= _TRIALS_COMPARED:
                    break
                if reasoner is self._by_clue and reasoner.spread.get(mark, inf) < _BARREN:
                    self._barren[mark] = mark.centre
            if found:
                break
            # A trial that ran dry gains nothing from a longer reach.
            marks = [mark for mark in marks if reasoner.spread.get(mark, 0) >= reach]
        return found

    def _laborious(self) -> list[Move]:
        if self._is_stuck():
            return []
        found = self._trials(self._at_large, _SHORT, _LONG) or self._nested_trial()
        if found := found or self._at_large.eliminate():
            self._searches = 0
        return found

    def _most_constrained(self) -> list[Entry]:
        """A mark whose opposite leads far is likely to have a small search."""
        spread = self._at_large.spread
        return sorted(self.open, key=lambda mark: -spread.get(mark, 0))

    def _nested_trial(self) -> list[Move]:
        for mark in self._most_constrained()[:_NESTED_TRIED]:
            if found := self._by_clue.trials([mark], _LONG, nested=True):
                return found
        return []

    def _search(self) -> Move:
        # Something drawn opens more than something ruled out does.
        drawn = [mark for mark in self._nearest() if mark.value] if self._is_stuck() else []
        self._searches += 1
        return Move(SEARCH, ((drawn or self._most_constrained())[0],), SEARCH_EFFORT)

    def _named(self) -> Iterator[Move]:
        techniques, clues = self.bench.genre.techniques, self._clues
        board = Answer({name: dict(layer) for name, layer in self._board.items()})
        for deduction in techniques(self.puzzle, board) if techniques else ():
            if not (new := self._entries(deduction.marks, but=board)):
                continue
            if not all(mark in self.open for mark in new):
                raise InternalError(
                    f"the {self.bench.genre.id} technique {deduction.technique!r} gave an unforced mark"
                )
            named = deduction.described
            cited = tuple(clues[key] for key in dict.fromkeys(deduction.clues) if key in clues)
            using = self._entries(deduction.using, but={})
            yield Move(deduction.technique, new, named.effort if named else 1, cited, using, named=named)
            if not named:
                return

    def _entries(self, marks: Marks, but: Marks) -> tuple[Entry, ...]:
        return tuple(
            entry(self.puzzle, self._layers[name], position, value)
            for name, layer in marks.items()
            for given, written in [(self._given[name], but.get(name, {}))]
            for position, value in layer.items()
            if written.get(position, given.get(position)) != value
        )


def _slack(move: Move) -> float:
    """Looking at the whole model is slow, so what it shows without a trial is used up in one go."""
    return 1 if move.clues is None and move.proof and not move.cases and not move.proof.probes else 0
