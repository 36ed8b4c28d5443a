"""A setter's own rules or genre: Python values, or a file that defines them."""

from __future__ import annotations

import ast
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import blake2s
from types import ModuleType
from typing import Any, NamedTuple

from cspuz.errors import InputError
from cspuz.genre import Genre, Rule
from cspuz.genre.registry import expect_genre_names, is_installed
from cspuz.variants.slips import OWN_FILE, described
from cspuz.variants.vetting import vetted


class Definitions(NamedTuple):
    rules: tuple[Rule, ...] = ()
    names: tuple[str, ...] = ()
    """Of our rules, which a file's `RULES` may list beside its own."""
    genre: Genre | None = None


class _File(NamedTuple):
    name: str
    source: bytes
    """Kept, so that a worker runs what the command read, even on another machine."""


class OwnRules(str):
    """Code among the names of rules. As text it is the label for links, from which nothing can be loaded."""

    _origin: Rule | _File

    def __new__(cls, origin: Rule | _File) -> OwnRules:
        if isinstance(origin, Rule):
            label = _label(origin.name)
        elif (genre := _run(origin).genre) and not is_installed(genre.id):
            label = ""  # No reader could take its puzzles for those of another genre.
        else:
            label = _label(os.path.splitext(os.path.basename(origin.name))[0])
        self = super().__new__(cls, label)
        self._origin = origin
        return self

    @staticmethod
    def in_file(name: str) -> OwnRules:
        """Runs the file. Only a caller's own argument may come here, never a name found in an input."""
        try:
            with open(name, "rb") as file:
                source = file.read()
        except FileNotFoundError:
            raise InputError(f"there is no file {name}: correct the name of the rule's file") from None
        except OSError as error:
            raise InputError(f"cannot read {name}: {error.strerror}") from None
        return OwnRules(_File(name, source))

    @property
    def definitions(self) -> Definitions:
        return Definitions((self._origin,)) if isinstance(self._origin, Rule) else _run(self._origin)

    @property
    def is_file(self) -> bool:
        return isinstance(self._origin, _File)

    @property
    def given(self) -> str:
        """As results list it."""
        return self._origin.name if isinstance(self._origin, _File) else str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return OwnRules, (self._origin,)

    def _identity(self) -> object:
        return (str(self), self._origin.source) if isinstance(self._origin, _File) else self._origin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OwnRules) and self._identity() == other._identity()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        """It changes with a file's text, and so do the stamps on results."""
        digest = f" {_digest(self._origin)}" if isinstance(self._origin, _File) else ""
        return f"<{self.given}{digest}>"


def names_within(rules: Iterable[str]) -> list[str]:
    """Those of our rules that the files among these rules list."""
    return [name for rule in rules if isinstance(rule, OwnRules) for name in rule.definitions.names]


def _label(name: str) -> str:
    return "own-" + ("-".join(re.findall("[a-z0-9]+", name.lower()))[:40] or "rule")


def _digest(file: _File) -> str:
    return blake2s(file.source, digest_size=8).hexdigest()


@lru_cache(maxsize=32)
def _run(file: _File) -> Definitions:
    module = ModuleType(f"_cspuz_own_{_digest(file)}")
    vars(module).update({"__file__": file.name, OWN_FILE: file.name})
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    try:
        tree = ast.parse(file.source, file.name)
        exec(compile(tree, file.name, "exec", dont_inherit=True), vars(module))
    except SyntaxError as error:
        place = f"{error.filename or file.name}, line {error.lineno}" if error.lineno else file.name
        raise InputError(f"{place}: {type(error).__name__}: {error.msg}") from None
    except (Exception, SystemExit) as error:
        raise InputError(described(error) or f"{file.name}: {error}") from error
    if "GENRE" in vars(module):
        if not isinstance(module.GENRE, Genre):
            raise InputError(f"{file.name}: GENRE must be a Genre, not a {type(module.GENRE).__name__}")
        expect_genre_names(module.GENRE.format.aliases)
        rules = [vetted(rule, file.name) if isinstance(rule, Rule) else rule for rule in module.GENRE.rules]
        return Definitions(genre=replace(module.GENRE, rules=rules, remake=partial(_genre_in, file)))
    return _rules_in(file.name, vars(module), tree)


def _genre_in(file: _File) -> Genre:
    genre = _run(file).genre
    assert genre
    return genre


def _rules_in(name: str, values: dict[str, Any], tree: ast.Module) -> Definitions:
    """Those in `RULES`, or else each that the file assigns to a name. One that it imports is not its own."""
    assigned = {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    found = [value for key, value in values.items() if key in assigned and isinstance(value, Rule)]
    listed = values.get("RULES", found)
    if not isinstance(listed, list | tuple) or not all(isinstance(each, Rule | str) for each in listed):
        raise InputError(f"{name}: RULES must be a list of Rule values and names of rules")
    if not listed:
        raise InputError(
            f"{name} defines no rule: write RULE = Rule(...), RULES = [...] or GENRE = Genre(...)"
        )
    return Definitions(
        tuple(vetted(each, name) for each in dict.fromkeys(listed) if isinstance(each, Rule)),
        tuple(each for each in listed if isinstance(each, str)),
    )
