"""A genre's text forms, declared once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from urlcodecs.kudamono.piece import KudamonoFormat
    from urlcodecs.puzzle import Puzzle
    from urlcodecs.puzzlink import UrlFormat
    from urlcodecs.pzprv3 import FileFormat


@dataclass(frozen=True)
class Format:
    """How one genre is read and written. A form that the genre lacks is None."""

    genre: str
    aliases: tuple[str, ...] = ()
    """Every name that selects the genre. Its id and the ids of `url` and `file` are added for you."""
    url: UrlFormat | None = None
    file: FileFormat | None = None
    kudamono: KudamonoFormat | None = None
    validate: Callable[[Puzzle], object] | None = None
    """Raises `InputError` for a puzzle that is well spelled but faulty."""
    repair: Callable[[Puzzle], Puzzle] | None = None
    """Drops what `validate` objects to, for a lenient reader."""
    typed: Callable[[str], Puzzle] | None = None
    """Reads a text grid, for a genre that people type in ways of its own."""
    url_sibling: Callable[[str], tuple[str, str] | None] | None = None
    """Where other genres once shared its id: from the rest of a URL, such a genre and its own rest."""
    file_sibling: Callable[[Sequence[str]], str | None] | None = None
    """Likewise from the lines of a file that follow the id, the genre."""
    layers: Sequence[str] | None = None
    """The names of its clue layers. With these, a puzzle that it reads raises if asked for another."""

    @property
    def is_hosted(self) -> bool:
        """Whether some site opens its URLs."""
        return self.url is None or bool(self.url.prefix or self.kudamono)

    def __post_init__(self) -> None:
        ids = [form.name for form in (self.url, self.file) if form]
        object.__setattr__(self, "aliases", tuple(dict.fromkeys((self.genre, *ids, *self.aliases))))


Finder = Callable[[str], Format | None]
"""Looks a format up by any of its names."""
