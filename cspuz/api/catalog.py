"""`genres`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from cspuz.genre.definition import Genre
from cspuz.genre.registry import find_genre, format_named, genre_ids
from urlcodecs import decode
from urlcodecs.frozen import frozen

if TYPE_CHECKING:
    from cspuz.drawing import Scene


@dataclass(frozen=True)
class GenreInfo:
    genre: str
    name: str
    name_ja: str
    aliases: tuple[str, ...]
    example: str
    rules: tuple[str, ...]
    rules_ja: tuple[str, ...]
    flags: Mapping[str, str]
    rule_names: tuple[str, ...] = ()
    """What `drop=` and a violation call each of `rules`."""

    def to_json(self) -> dict[str, Any]:
        return {
            key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()
        }

    def summary(self) -> str:
        lines = [self.name if self.name == self.name_ja else f"{self.name} / {self.name_ja}"]
        named = zip(self.rules, self.rule_names)
        lines += [f"{number}. {rule} [{name}]" for number, (rule, name) in enumerate(named, 1)]
        lines += [f"Flag {flag}: {meaning}" for flag, meaning in self.flags.items()]
        return "\n".join([*lines, f"Names: {', '.join(self.aliases)}", f"Example: {self.example}"])

    def scenes(self) -> list[Scene]:
        from cspuz.drawing import Scene

        return [
            Scene(find_genre(self.genre), decode(self.example, find=format_named).puzzle, caption=self.name)
        ]

    def _repr_svg_(self) -> str:
        from cspuz.drawing import to_svg

        return to_svg(self.scenes())


def _rule_names(genre: Genre) -> tuple[str, ...]:
    """In the order of `Genre.texts`. Plain sentences make one rule, which has the genre's name."""
    sentences = [genre.id for rule in genre.rules if isinstance(rule, str)]
    return *sentences, *(rule.name for rule in genre.rules_under() if rule in genre.rules)


def genres(name: str | None = None) -> tuple[GenreInfo, ...]:
    """Every genre, or just the one with this id or alias."""
    return tuple(
        GenreInfo(
            genre.id,
            genre.name,
            genre.name_ja,
            tuple(sorted(genre.format.aliases)),
            genre.example,
            *genre.texts(),
            frozen(genre.flags),
            _rule_names(genre),
        )
        for genre in map(find_genre, genre_ids() if name is None else [name])
    )
