"""What the rules about number clues share: finding a genre's counts, and swapping their rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cspuz.constraints import count_true
from cspuz.errors import InputError
from cspuz.expr import literal_expr
from cspuz.genre import ClueLayer, Count, Genre, Model, Rule, domains
from cspuz.rules.counting import nonzero, plain_number, positive
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs import Puzzle

ARROWS = "arrow"
"""The layer whose clues are tuples: a direction, a number, and perhaps more."""

_BARE = plain_number, positive, nonzero
"""How the clues that are nothing but a number are read."""

# With more values than this, one tally is smaller than a constraint for each.
_FEW_VALUES = 4


@dataclass(frozen=True, eq=False)
class Reinterpreted(Rule):
    """A rule by which a written number need not be its count, which is then its true value."""

    counts: Sequence[Count] = ()
    true_values: Callable[[int], Iterable[int]] | None = None
    """What a written number may stand for, if not anything."""


def counting_rules(genre: Genre) -> list[Rule]:
    """The rules by which numbers are counts; none if a flag switches one of them."""
    rules = [rule for rule in genre.all_rules if rule.count]
    return [] if any(rule.with_flag or rule.without_flag for rule in rules) else rules


def counts_of(genre: Genre) -> list[Count]:
    return [rule.count for rule in counting_rules(genre) if rule.count]


def layer_of(genre: Genre, count: Count) -> ClueLayer:
    return next(layer for layer in genre.clues if layer.name == count.layer)


def reading_zero(count: Count) -> Count:
    """Where 0 is no count it passes for `?`, but it is a number like any other once numbers may be untrue."""
    return count._replace(number=plain_number) if count.number is positive else count


def numbers(puzzle: Puzzle, counts: Iterable[Count]) -> Iterator[tuple[Count, Any, int]]:
    """Each written number, after its count and its position."""
    for count in counts:
        for position, clue in puzzle[count.layer].items():
            if (number := count.number(clue)) is not None:
                yield count, position, number


def any_value(puzzle: Puzzle, count: Count, position: Any) -> range:
    """All that the count may be, and last a value that is met only where there is no count."""
    return range(count.most(puzzle, position) + 2)


def choice(m: Model, values: Iterable[int]) -> dict[int, int]:
    """A literal for each value, of which just one is true."""
    return ValueLayer.new(m, m.puzzle.board, {None: list(values)}).options[None]


def bind(m: Model, puzzle: Puzzle, count: Count, position: Any, literals: Mapping[int, int]) -> None:
    """Where the literal of a value is true, that is the count."""
    counted = count.tally(m, puzzle, position) if count.tally and len(literals) > _FEW_VALUES else None
    if counted is None:
        for value, literal in literals.items():
            count.require(m, puzzle, position, value, literal_expr(literal))
    else:
        total = m.int_var(0, count.most(puzzle, position))
        m.ensure(total == count_true(counted))
        for value, literal in literals.items():
            m.all_of(total == value, when=literal_expr(literal))


def among(m: Model, puzzle: Puzzle, count: Count, position: Any, values: Iterable[int]) -> dict[int, int]:
    """The count is one of these values. Returns their literals."""
    literals = choice(m, values)
    bind(m, puzzle, count, position, literals)
    return literals


def unlike(m: Model, puzzle: Puzzle, count: Count, position: Any, number: int) -> list[int]:
    """New literals, each of which says that the count is some other number."""
    if count.tally and (counted := count.tally(m, puzzle, position)) is not None:
        fewer, more = m.formula.news(2)
        m.at_most(number - 1, counted, when=literal_expr(fewer))
        m.at_least(number + 1, counted, when=literal_expr(more))
        return [fewer, more]
    values = [value for value in any_value(puzzle, count, position) if value != number]
    literals = dict(zip(values, m.formula.news(len(values))))
    bind(m, puzzle, count, position, literals)
    return list(literals.values())


def swapped(genre: Genre, new: Rule, *, refuse_zero: bool = False) -> Genre:
    """The genre with this rule for its counting rules. Numbers of any size are then legal."""
    old = counting_rules(genre)
    new = replace(new, assumes=[needed for rule in old for needed in rule.assumes])
    layers = {count.layer for count in counts_of(genre) if count.number in _BARE}
    return replace(
        genre,
        rules=[new if rule is old[0] else rule for rule in genre.rules if rule not in old[1:]],
        clues=[_widened(layer, refuse_zero) if layer.name in layers else layer for layer in genre.clues],
        techniques=None,
    )


def can_swap(genre: Genre) -> bool:
    """Whether it has counting rules, and its model can do without them."""
    old = counting_rules(genre)
    if not old or any(rule.essential for rule in old):
        return False
    try:
        replace(
            genre, rules=[*[rule for rule in genre.rules if rule not in old], *map(_renamed, old)]
        ).check_plans()
    except InputError:
        return False
    return True


def _renamed(rule: Rule) -> Rule:
    return replace(rule, name=f"other {rule.name}")


def _widened(layer: ClueLayer, refuse_zero: bool) -> ClueLayer:
    def legal(puzzle: Puzzle) -> domains.Domain:
        if refuse_zero:
            return domains.numbers(1, unknown=True)
        usual = layer.legal(puzzle) if callable(layer.legal) else layer.legal or layer._fixed_values
        wide = domains.numbers(unknown=usual is None)
        return domains.either(wide, usual) if usual else wide

    return replace(layer, legal=legal)
