"""The contract between a genre and the framework."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any

from cspuz.errors import InputError
from cspuz.genre.answers import View
from cspuz.genre.layers import AnswerLayer, ClueLayer
from cspuz.genre.planning import plan
from cspuz.genre.rule import Check, Constraint, Departure, Rule, Shortcut
from cspuz.genre.turns import Turn
from urlcodecs.puzzle import Puzzle

if TYPE_CHECKING:
    from cspuz.genre.overlays import Overlay
    from cspuz.genre.setting import Recipe, Techniques
    from urlcodecs import Format


@dataclass(frozen=True)
class Genre:
    """A genre module's `GENRE`: its layers and its rules."""

    format: Format
    """Its id, its aliases, and how its URLs and files are written."""
    name: str
    name_ja: str
    rules: Sequence[Rule | str]
    """Plain sentences make one rule together, whose other parts are `rules_ja`, `model` and `checker`."""
    rules_ja: Sequence[str] = ()
    example: str = ""
    """The URL of a small puzzle with one answer."""
    clues: Sequence[ClueLayer] = ()
    answer: Sequence[AnswerLayer] = ()
    model: Constraint | None = None
    checker: Check | None = None
    flags: Mapping[str, str] = field(default_factory=dict)
    """What each rule flag means. The flag of a `Rule.when` is added for you."""
    symmetric: bool | Callable[[Turn, Puzzle], bool] = True
    """Whether a turned or mirrored puzzle has the turned or mirrored answers; or which turns do."""
    overlays: Sequence[Overlay] = ()
    """What its pictures show besides the layers: boxes, region sizes, ..."""
    techniques: Techniques | None = None
    """Named deductions, which `hint` prefers to its own."""
    recipe: Recipe | None = None
    """What `generate` aims for, if not puzzles like the example."""
    shortcuts: Sequence[Shortcut] = ()
    """Of those that replace the same rule, the first that can be used is."""
    views: Sequence[View[Any, Any]] = ()
    """The views that it makes in a way of its own."""
    variant_rules: tuple[str, ...] = ()
    """In a variant, the rules that were named to make it."""
    standard: Genre | None = field(default=None, repr=False)
    """In a variant, the genre that it was made from."""
    remake: Callable[[], Genre] | None = field(default=None, repr=False, compare=False, kw_only=True)
    """How another process gets it, if not by its id."""
    departures: Sequence[Departure] = ()
    """Where it differs from puzz.link's checker on purpose."""
    difficulty_scale: float = 1
    """Multiplies its score, where people find its steps harder or easier than those of other genres."""
    flags_ja: Mapping[str, str] = field(default_factory=dict)
    """`flags` in Japanese."""

    def __post_init__(self) -> None:
        if not (self.answer and self.rules):
            raise TypeError(f"the genre {self.id} needs answer layers and rules")
        switched = {rule.with_flag: rule.text for rule in self.all_rules if rule.with_flag}
        object.__setattr__(self, "flags", {**switched, **self.flags})
        japanese = {rule.with_flag: rule.text_ja for rule in self.all_rules if rule.with_flag}
        object.__setattr__(self, "flags_ja", {**self.flags, **japanese, **self.flags_ja})

    @property
    def id(self) -> str:
        return self.format.genre

    @cached_property
    def all_rules(self) -> tuple[Rule, ...]:
        """Its rules as values, those that depend on a flag included."""
        rules = tuple(rule for rule in self.rules if isinstance(rule, Rule))
        sentences = [rule for rule in self.rules if isinstance(rule, str)]
        if not (sentences or self.model or self.checker):
            return rules
        if not (sentences and self.model and self.checker):
            raise TypeError(f"in the genre {self.id}, plain sentences, a model and a checker go together")
        texts = " ".join(sentences), "".join(self.rules_ja or sentences)
        return Rule(self.id, *texts, constrain=self.model, check=self.checker, essential=True), *rules

    def firmed(self, flags: frozenset[str]) -> Genre:
        """The genre as tools must take it for a puzzle with these flags: see `ClueLayer.firm_under`."""
        firm = [own.name for own in self.clues if own.loosen and flags.intersection(own.firm_under)]
        if not firm:
            return self
        return replace(
            self, clues=[replace(own, loosen=None) if own.name in firm else own for own in self.clues]
        )

    def rules_under(self, flags: frozenset[str] = frozenset()) -> list[Rule]:
        """The rules of a puzzle with these flags."""
        rules = [rule for rule in self.all_rules if rule.holds_under(flags)]
        if len({rule.name for rule in rules}) < len(rules):
            raise TypeError(f"two rules of the genre {self.id} have one name")
        return rules

    def texts(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The standard rules in English and in Japanese."""
        named = [rule for rule in self.rules_under() if rule in self.rules]
        sentences = [rule for rule in self.rules if isinstance(rule, str)]
        return (*sentences, *[rule.text for rule in named]), (*self.rules_ja, *[r.text_ja for r in named])

    def has(self, view: View[Any, Any]) -> bool:
        """Whether it lists that view, has an answer layer of its name, or has a rule that offers it."""
        return view.name in (*self.own_views, *[layer.name for layer in self.answer])

    def without(self, *names: str) -> Genre:
        """The genre less these rules. Raises `InputError` if its model cannot do without one."""
        known = {rule.name: rule for rule in self.all_rules}
        for name in names:
            if name not in known:
                raise InputError(f"{self.id} has no rule {name!r}, only {', '.join(known)}")
            if known[name].essential:
                raise InputError(f"{self.id} cannot do without {name}: it says what an answer is")
        kept = [rule for rule in self.rules if isinstance(rule, str) or rule.name not in names]
        if not kept:
            raise InputError(f"{self.id} cannot do without {', '.join(names)}: no rule would be left")
        # Techniques rest on the standard rules, and a rule about rows may have had its twin about columns.
        lesser = replace(self, rules=kept, techniques=None, symmetric=False)
        try:
            lesser.check_plans()
        except InputError as error:
            raise InputError(f"{self.id} cannot do without {', '.join(names)}: {error}") from None
        return lesser

    def droppable(self) -> list[str]:
        """The names of the rules that it can do without."""
        return [name for name in dict.fromkeys(rule.name for rule in self.all_rules) if self._can_drop(name)]

    def _can_drop(self, name: str) -> bool:
        try:
            self.without(name)
        except InputError:
            return False
        return True

    @cached_property
    def with_fewest_shortcuts(self) -> Genre:
        """The genre with each rule stated by its own constraint, as far as that can be done."""
        genre = self
        for shortcut in self.shortcuts:
            plainer = replace(genre, shortcuts=[other for other in genre.shortcuts if other is not shortcut])
            with suppress(InputError):
                plainer.check_plans()
                genre = plainer
        return genre

    def check_plans(self) -> None:
        """Raises `InputError` unless a model can be built under all flags."""
        for flags in self._flag_sets():
            plan(self.rules_under(flags), self.shortcuts)

    def _flag_sets(self) -> Iterator[frozenset[str]]:
        for count in range(len(self.flags) + 1):
            yield from map(frozenset, combinations(self.flags, count))

    def bound(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle, knowing this genre's clue layers, so that it raises if asked for another."""
        return puzzle if puzzle.layers == self._clue_names else puzzle.knowing(self._clue_names)

    @cached_property
    def _clue_names(self) -> frozenset[str]:
        return frozenset(layer.name for layer in self.clues)

    @cached_property
    def own_views(self) -> Mapping[str, View[Any, Any]]:
        """By name. What a rule offers gives way to an answer layer of that name, and to a listed view."""
        layers = {layer.name for layer in self.answer}
        offered = [view for rule in self.all_rules for view in rule.offers if view.name not in layers]
        return {view.name: view for view in (*offered, *self.views)}
