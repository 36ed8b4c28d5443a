"""The link by which a puzzle is handed to people."""

from __future__ import annotations

from contextlib import suppress

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from urlcodecs import Puzzle, encode_url


def link_of(genre: Genre, puzzle: Puzzle) -> str:
    """Its URL; or a Penpa+ link, for a genre whose URL no site opens."""
    if not genre.format.is_hosted:
        from cspuz.penpa.writing import link_to_solve

        with suppress(InputError):
            return link_to_solve(genre, puzzle, None)
    return encode_url(puzzle, genre.format)
