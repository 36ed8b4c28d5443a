"""Models that remember which rule, and which clue, each constraint comes from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TypeVar

from cspuz.engine.formula import TRUE, Clause, Whole
from cspuz.errors import InputError, InternalError
from cspuz.genre.answers import View
from cspuz.genre.definition import Genre
from cspuz.genre.judging import MARKS
from cspuz.genre.model import Model
from cspuz.genre.planning import plan
from cspuz.genre.rule import Constraint, Rule
from cspuz.vocabulary.layers import BoolLayer
from cspuz.workbench.changes import loosenable, loosening, weakest
from cspuz.workbench.entries import Entry
from urlcodecs.puzzle import Layer, Puzzle

_Built = TypeVar("_Built")


class Origin(NamedTuple):
    rules: tuple[Rule, ...]
    clue: Entry | None = None
    defines: bool = False
    """Whether the constraint only gives variables their meaning, for the first rule that needed them."""
    presolved: bool = False
    """Whether it is a result that the rule worked out in a way of its own."""
    assumes: tuple[Rule, ...] = ()
    """The other rules that it was told hold."""


class TracedModel(Model):
    """The genre's model, with the origin of each constraint. What the clues decide has none."""

    _behind_constants: tuple[Rule, ...] = ()
    """The rules whose knowledge went into a view, and so into whatever is stated afterwards."""

    @property
    def real_puzzle(self) -> Puzzle:
        return self.puzzle

    def _state(self, rules: Sequence[Rule]) -> None:
        self.clauses: list[tuple[Clause, Origin]] = []
        self.at_mosts: list[tuple[tuple[list[int], int], Origin]] = []
        self.wholes: list[tuple[Whole, Origin]] = []
        self._marks = next((rule for rule in rules if rule.name == MARKS.name), MARKS)
        self._origin = Origin((self._marks,), defines=True)
        self._owners = _owners(self.genre, rules)
        shortcuts = [shortcut for shortcut in self.genre.shortcuts if not shortcut.decides]
        # An essential rule is the one to credit with the views that it shares with others.
        self._trace(plan(sorted(rules, key=lambda rule: not rule.essential), shortcuts))
        self._add_missing_layers()
        self._file()

    def _trace(self, constraints: Sequence[Constraint]) -> None:
        for constrain in constraints:
            with self._from(Origin(self._owners[constrain])):
                constrain(self, self.puzzle)

    def view(self, view: View[_Built, Any]) -> _Built:
        if view.name in self._views:
            return super().view(view)
        rules = self._origin.rules
        with self._from(Origin(rules, defines=not any(rule.essential for rule in rules))):
            return super().view(view)

    def holds(self, rule: Rule) -> bool:
        if rule not in self._origin.assumes:
            self._origin = self._origin._replace(assumes=(*self._origin.assumes, rule))
        return super().holds(rule)

    def presolves(self, *rules: Rule) -> bool:
        return False

    @contextmanager
    def _from(self, origin: Origin) -> Iterator[None]:
        self._file()
        outer, self._origin = self._origin, origin._replace(assumes=origin.assumes + self._behind_constants)
        yield
        self._file()
        self._origin = outer

    def _file(self) -> None:
        """Credits what has been added since the last call to the present origin."""
        formula, origin = self.formula, self._origin
        done = len(self.wholes)
        while done < len(formula.wholes):
            whole = formula.wholes[done]
            self.wholes.append((whole, origin))
            if not (whole.lazy or whole.encoded):
                whole.encode(formula)
                whole.encoded = True
            done += 1
        self.clauses += [(clause, origin) for clause in formula.clauses[len(self.clauses) :]]
        self.at_mosts += [(bound, origin) for bound in formula.at_mosts[len(self.at_mosts) :]]


class ClueByClueModel(TracedModel):
    """Each rule stated on the bare layout, and then once more for each clue as if it were the only one.

    So whatever some of its constraints imply follows from their rules and clues alone. It need not say all
    that the puzzle does: what rests on two clues at once is missing.
    """

    def __init__(self, genre: Genre, puzzle: Puzzle) -> None:
        self._real = puzzle
        self._clues = loosenable(genre, puzzle)
        self._deferred: list[tuple[str, Mapping[Any, Any], Origin]] = []
        self._knowers: dict[str, tuple[Rule, ...]] = {}
        self._on_layout = True
        self._gathering: set[str] = set()
        self._seen_views: dict[str, View[Any, Any]] = {}
        super().__init__(genre.with_fewest_shortcuts, loosening(genre, self._clues).applied(puzzle))

    @property
    def real_puzzle(self) -> Puzzle:
        return self._real

    def _trace(self, constraints: Sequence[Constraint]) -> None:
        self._add_missing_layers()  # First, so that no rule turns what it implies into constants.
        rules = self.genre.rules_under(self.puzzle.flags)
        self._seen_views = {view.name: view for rule in rules for view in rule.offers}
        readings = []
        for constrain in self._singled_out(constraints, rules):
            watched, size = _Watched.of(self.puzzle), self.formula.size()
            with self._from(Origin(self._owners[constrain])):
                constrain(self, watched)
            owner = self._owners[constrain][0]
            if self.formula.size() == size and owner.essential and owner is not self._marks:
                self._credit_ties(owner)
            readings.append((constrain, watched))
        self._on_layout = False
        given = {layer.name: layer.fixed(self.puzzle) for layer in self.genre.answer}
        for clue in self._clues:
            puzzle = self.puzzle.with_clue(clue.layer, clue.position, clue.value)
            for layer in self.genre.answer:
                if fixed := dict(layer.fixed(puzzle).items() - given[layer.name].items()):
                    self._deferred.append((layer.name, fixed, Origin((self._marks,), clue)))
            is_hidden = weakest(self.genre, clue) is not None
            for constrain, watched in readings:
                with self._from(Origin(self._owners[constrain], clue)):
                    self._restate(constrain, puzzle, clue, watched.depends_on(clue.layer, is_hidden))
        for name, values, origin in self._deferred:
            with self._from(origin):
                self._hold_to(name, values)

    def _credit_ties(self, rule: Rule) -> None:
        """An essential rule that adds nothing is built into a view, as the tie between two answer layers."""
        layer_of = {
            abs(literal): name
            for name, layer in self._layers.items()
            if isinstance(layer, BoolLayer)
            for literal in layer.literals.values()
            if abs(literal) != TRUE
        }
        for index, (clause, origin) in enumerate(self.clauses if len(self._layers) > 1 else ()):
            if (
                origin.rules[0].essential
                and len({layer_of.get(abs(literal)) for literal in clause} - {None}) > 1
            ):
                self.clauses[index] = clause, Origin((rule,), assumes=origin.rules + origin.assumes)

    def _singled_out(self, constraints: Sequence[Constraint], rules: Sequence[Rule]) -> list[Constraint]:
        """With one constraint of its own for each rule that would be stated along with others."""
        gathered = [
            rule for rule in rules if rule.prepare in constraints and any(v.gathers for v in rule.offers)
        ]

        def alone(rule: Rule) -> Constraint:
            def constrain(model: Model, puzzle: Puzzle) -> None:
                self._forget_gathered()
                steps = [other.prepare for other in gathered if other.essential or other is rule]
                for step in filter(None, (*steps, rule.constrain)):
                    step(model, puzzle)

            self._owners[constrain] = (rule,)
            return constrain

        theirs = [step for rule in gathered for step in (rule.prepare, rule.constrain)]
        return [*map(alone, gathered), *[constrain for constrain in constraints if constrain not in theirs]]

    def _forget_gathered(self) -> None:
        for name in self._gathering:
            self._views.pop(name, None)

    def view(self, view: View[_Built, Any]) -> _Built:
        if not view.gathers:
            return super().view(view)
        self._gathering.add(view.name)
        return Model.view(self, view)

    def _restate(self, constrain: Constraint, puzzle: Puzzle, clue: Entry, depends: bool) -> None:
        rule = self._owners[constrain][0]
        if rule.count and rule.count.layer == clue.layer and constrain is rule.constrain:
            if (number := rule.count.number(clue.value)) is not None:
                rule.count.require(self, puzzle, clue.position, number, True)
        elif depends:
            # A rule that cannot be stated twice is left to the whole model.
            with suppress(InternalError, InputError):
                constrain(self, puzzle)

    def know(self, name: str, values: Mapping[Any, Any]) -> None:
        if name in self._layers or (name in self._seen_views and self._seen_views[name].known_in):
            presolved = self._on_layout and name in self._layers
            self._deferred.append((name, values, self._origin._replace(presolved=presolved)))
        elif self._on_layout and values:
            super().know(name, values)
            self._knowers[name] = self._knowers.get(name, ()) + self._origin.rules
            self._behind_constants += self._origin.rules

    def known(self, name: str) -> Mapping[Any, Any]:
        if name in self._knowers:
            self._origin = self._origin._replace(
                rules=self._origin.rules + self._knowers[name], defines=False
            )
        return super().known(name)

    def _hold_to(self, name: str, values: Mapping[Any, Any]) -> None:
        if name in self._layers:
            self._pin(self._layers[name], values)
        elif known_in := (view := self._seen_views[name]).known_in:
            self._pin(known_in(self.view(view)), values)


def _owners(genre: Genre, rules: Sequence[Rule]) -> dict[Constraint, tuple[Rule, ...]]:
    owners: dict[Constraint, tuple[Rule, ...]] = {}
    for rule in rules:
        for constrain in filter(None, (rule.prepare, rule.constrain)):
            owners[constrain] = (*owners.get(constrain, ()), rule)
    by_name = {rule.name: rule for rule in rules}
    for shortcut in genre.shortcuts:
        named = (*shortcut.replaces, *shortcut.includes, *shortcut.assumes)
        owners[shortcut.constrain] = tuple(by_name[r.name] for r in named if r.name in by_name) or (*rules,)
    return owners


class _WatchedLayer(dict[Any, Any]):
    """Notes whether its values have been read, and not just its positions."""

    values_read = False


def _noting(method: Callable[..., Any]) -> Callable[..., Any]:
    def noted(layer: _WatchedLayer, *arguments: Any) -> Any:
        layer.values_read = True
        return method(layer, *arguments)

    return noted


for _name in ("__getitem__", "get", "items", "values"):
    setattr(_WatchedLayer, _name, _noting(getattr(dict, _name)))


class _Watched(Puzzle):
    """A puzzle that notes which layers a rule reads. One that ignores a clue is not restated for it."""

    _read: dict[str, _WatchedLayer]

    @classmethod
    def of(cls, puzzle: Puzzle) -> _Watched:
        watched = cls(puzzle.genre, puzzle.board, puzzle.clues, puzzle.flags, layers=puzzle.layers)
        vars(watched)["_read"] = {}
        return watched

    def __getitem__(self, layer: str) -> Layer:
        read = vars(self).setdefault("_read", {})
        if layer not in read:
            read[layer] = _WatchedLayer(super().__getitem__(layer))
        found: Layer = read[layer]
        return found

    def depends_on(self, layer: str, is_hidden: bool) -> bool:
        """`is_hidden` says that the layout has the clue's position, and lacks only its value."""
        return layer in self._read and (self._read[layer].values_read or not is_hidden)
