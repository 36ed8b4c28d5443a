"""Which rules a puzzle is under: those that it carries, those in its `v:` mark, and those named for it."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cspuz.api.named_rules import as_given, bearing_on, genre_under, own_genre
from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.model import Model
from cspuz.genre.registry import genre_ids
from urlcodecs.errors import quoted
from urlcodecs.leniency import tolerate
from urlcodecs.puzzle import Document, Puzzle
from urlcodecs.variants import admit_variant, rule_in

CUSTOM_RULES = "custom-rules"
"""The label for constraints that were added to a model."""

CUSTOM_RULES_NOTE = (
    "this is about rules changed in Python, which no link or file holds: those are marked as a variant"
)

_PLAIN_LINK = r"(?:https?:)?[^\s:&#]*+"


class Ruled(NamedTuple):
    genre: Genre
    document: Document
    """Its puzzle has the genre's rules, and as a mark only what they do not account for."""
    rules: tuple[str, ...] = ()
    """As results list them."""


def under_rules(
    genre: Genre, document: Document, lenient: bool, given: Sequence[str], listed: Sequence[str] = ()
) -> Ruled:
    """`given` are the caller's resolved rules, and `listed` the names that stand beside the puzzle."""
    puzzle, label = document.puzzle, document.puzzle.spelling.variant
    if label is None and not (given or listed or puzzle.rules):
        return Ruled(genre, document)
    from cspuz.variants.naming import normalised

    given = bearing_on(genre, given)
    listed = _without_code(listed, given, lenient and label is not None)
    named = [*listed, *given]
    carried = sorted(puzzle.rules)
    marked, strange = _read_label(genre, label, [*carried, *named], lenient)
    # A result lists the rules of its own link, which says nothing of the rest of that link's label.
    is_explained = any(given) or bool(set(map(normalised, listed)).difference(marked))
    # Our own marks of a setter's code. Each needs its file, and one made in Python at least a further rule.
    lacking = [part for part in strange if part.startswith("own-") and part not in map(str, given)]
    if lacking and not lenient:
        raise InputError(
            f"the puzzle is marked with a setter's own rule, {quoted(lacking[0])}: "
            "give the file of that name with --rule, or take that part out of the v: mark"
        )
    if lacking or (CUSTOM_RULES in strange and set(map(normalised, named)) <= set(marked)):
        is_explained = False
    rest = "+".join(strange) if strange and not is_explained else None
    warnings = admit_variant(rest, lenient)
    if is_explained and (unused := [part for part in strange if part and part not in map(str, given)]):
        warnings = (f"the rules named are taken to be all that {quoted('+'.join(unused))} stands for",)
    again = set(map(normalised, named))
    rules = [*(rule for rule in (*carried, *marked) if rule not in again), *named]
    genre = genre_under(genre.id, rules) if rules else genre
    puzzle = replace(with_rules_of(genre, puzzle), spelling=replace(puzzle.spelling, variant=rest))
    others = [warning for warning in document.warnings if warning not in admit_variant(label, True)]
    shown = tuple(dict.fromkeys(as_given(rules)))
    return Ruled(genre, Document(puzzle, document.marks, (*warnings, *others)), shown)


def lost_rules(source: str | Mapping[str, Any], ruled: Ruled, lenient: bool) -> tuple[str, ...]:
    """The warnings due for a rule that the input names where rules are not read, or `InputError`."""
    if isinstance(source, str) and re.fullmatch(_PLAIN_LINK, source):
        return ()
    from cspuz.reading.rule_names import mentioned_in, mentioned_under

    if isinstance(source, str):
        mentioned = mentioned_in(source)
    else:
        mentioned = mentioned_under(source.items()) | mentioned_in(str(source.get("url", "")))
    if not mentioned:
        return ()
    from cspuz.variants.own import names_within

    puzzle = ruled.document.puzzle
    held = [*puzzle.rules, *names_within(puzzle.rules), *(puzzle.spelling.variant or "").split("+")]
    return tuple(
        tolerate(
            lenient, f"the input names the rule {name} beside its puzzle", "give it with --rule", "ignores it"
        )
        for name in sorted(mentioned - {rule.partition("=")[0] for rule in held})
    )


def with_rules_of(genre: Genre, puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, rules=frozenset(genre.variant_rules))


def _without_code(listed: Sequence[str], given: Sequence[str], overlook: bool) -> list[str]:
    """A result lists the setter's own rules too. To read it, the caller must give those again."""
    code = [name for name in listed if name.lower().endswith(".py") or name.startswith("own-")]
    files = {_file_name(name) for name in (*as_given(given), *given)}
    for name in code:
        if _file_name(name) not in files and not overlook:
            raise InputError(
                f"the input names the rule {quoted(name)}, but code is never run because an input names it: "
                "if you trust the file, give it with --rule"
            )
    return [name for name in listed if name not in code]


def _file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _read_label(
    genre: Genre, label: str | None, others: Sequence[str], lenient: bool
) -> tuple[list[str], list[str]]:
    """The rules that it names, and its other parts."""
    from cspuz.variants.naming import is_rule

    parts = [] if label is None else label.split("+")
    strange = [part for part in parts if not is_rule(rule_in(part))]
    marked = [rule_in(part) for part in parts if part not in strange]
    if marked and lenient:
        try:
            genre_under(genre.id, [*marked, *others])
        except InputError:
            return [], parts  # An author's word, which only happens to be the name of a rule.
    return marked, strange


def ruled_model(model: Model) -> Ruled:
    """The model's puzzle, marked if the model has other rules than a reader would give that puzzle."""
    genre, puzzle, warnings = model.genre, model.puzzle, model._warnings
    if lost := puzzle.rules.difference(genre.variant_rules):
        raise InputError(f"the model lacks its puzzle's rule {min(as_given(lost))}: make it with `load`")
    if genre.variant_rules:
        puzzle = with_rules_of(genre, puzzle)
    if model.is_extended() or not _has_its_named_rules(model):
        label = puzzle.spelling.variant
        labels = dict.fromkeys(filter(None, (*(label or "").split("+"), CUSTOM_RULES)))
        puzzle = replace(puzzle, spelling=replace(puzzle.spelling, variant="+".join(labels)))
        # A reader's word that the standard rules were applied is no longer true.
        warnings = (*(each for each in warnings if each not in admit_variant(label, True)), CUSTOM_RULES_NOTE)
    return Ruled(genre, Document(puzzle, None, warnings), as_given(genre.variant_rules))


def _has_its_named_rules(model: Model) -> bool:
    """False for a copy of an installed genre, or of a variant, with other rules."""
    genre = model.genre
    if genre.id not in genre_ids() and not own_genre(genre.id, genre.variant_rules):
        return True
    named = genre_under(genre.id, genre.variant_rules)
    # A variant's functions are made anew each time that it is applied.
    ours, expected = (
        [
            (rule.name, rule.text) if genre.variant_rules else (rule.constrain, rule.check)
            for rule in one.rules_under(model.puzzle.flags)
        ]
        for one in (genre, named)
    )
    return ours == expected
