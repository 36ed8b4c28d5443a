"""`genres`."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.registry import find_genre, format_named, genre_ids, is_genre_name
from urlcodecs import decode
from urlcodecs.frozen import frozen

if TYPE_CHECKING:
    from cspuz.drawing import Scene

_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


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


def _plain(text: str) -> str:
    """Case, width, spaces and the difference between hiragana and katakana do not count."""
    return "".join(filter(str.isalnum, normalize("NFKC", text).lower())).translate(_KATAKANA)


def _called(word: str) -> list[Genre]:
    """A genre that is called just that leaves out those whose names merely hold the word."""
    try:
        return [find_genre(word)]
    except InputError:
        wanted = _plain(word)
        # A genre that we lack must not pass for one with a longer name.
        if not wanted or is_genre_name(word.lower()):
            raise
        named = [
            (genre, [_plain(name) for name in (genre.name, genre.name_ja, *genre.format.aliases)])
            for genre in map(find_genre, genre_ids())
        ]
        exact = [genre for genre, names in named if wanted in names]
        if found := exact or [genre for genre, names in named if any(wanted in name for name in names)]:
            return found
        raise


def genres(name: str | None = None) -> tuple[GenreInfo, ...]:
    """Every genre; the one with this id or alias; or those with it in an English or Japanese name."""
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
        for genre in (map(find_genre, genre_ids()) if name is None else _called(name))
    )
