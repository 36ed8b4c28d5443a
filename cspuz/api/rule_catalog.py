"""`rules`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.registry import find_genre
from cspuz.variants.naming import all_variants, fitting, varied
from cspuz.variants.variant import Variant


@dataclass(frozen=True)
class RuleInfo:
    rule: str
    """Its name. For a genre, each rule that can be dropped has an entry such as `drop=shaded-apart`."""
    text: str
    text_ja: str
    usage: str
    """The name with the values that it takes, as in `shaded-size=N`."""
    examples: tuple[str, ...]
    """Ways to write it."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"examples": list(self.examples)}


def rules(genre: str | None = None) -> tuple[RuleInfo, ...]:
    """The rules that can be named, or those that fit the genre with this id or alias."""
    found = None if genre is None else find_genre(genre)
    variants = [each for each in fitting(found) if _examples(each, found)] if found else all_variants()
    by_name = groupby(variants, key=lambda variant: variant.name)
    return (*(_merged(list(readings), found) for _, readings in by_name), *(_drops(found) if found else ()))


def _merged(readings: Sequence[Variant], genre: Genre | None) -> RuleInfo:
    examples = tuple(dict.fromkeys(example for each in readings for example in _examples(each, genre)))
    usages = dict.fromkeys(each.usage for each in readings)
    heading = "{}: " if len(usages) > 1 else ""
    return RuleInfo(
        readings[0].name,
        " ".join(dict.fromkeys(heading.format(each.usage) + each.text for each in readings)),
        " ".join(dict.fromkeys(heading.format(each.usage) + each.text_ja for each in readings)),
        " or ".join(usages),
        examples,
    )


def _examples(variant: Variant, genre: Genre | None) -> list[str]:
    written = [
        variant.name if value is None else f"{variant.name}={value}" for value in variant.values.samples
    ]
    return [rule for rule in written if genre is None or _takes(genre, rule)]


def _takes(genre: Genre, rule: str) -> bool:
    try:
        varied(genre, [rule])
    except InputError:
        return False
    return True


def _drops(genre: Genre) -> Iterator[RuleInfo]:
    own = {rule.name: rule for rule in reversed(genre.all_rules)}
    for name in genre.droppable():
        drop, rule = f"drop={name}", own[name]
        yield RuleInfo(
            drop, f"This does not hold: {rule.text}", f"次のルールをなくします：{rule.text_ja}", drop, (drop,)
        )
