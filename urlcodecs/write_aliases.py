"""Writes the alias index from the formats: `python -m urlcodecs.write_aliases`."""

from __future__ import annotations

from pathlib import Path

from urlcodecs.catalog import all_formats

INDEX = Path(__file__).with_name("aliases.py")
_TITLE = '"""The id of the format behind each alias. Written by `python -m urlcodecs.write_aliases`."""'


def index_text() -> str:
    """One sorted line per alias, so that additions merge."""
    pairs = sorted((alias, f.genre) for f in all_formats() for alias in f.aliases if alias != f.genre)
    lines = "".join(f'    "{alias}": "{genre}",\n' for alias, genre in pairs)
    return f"{_TITLE}\n\nGENRE_OF = {{\n{lines}}}\n"


if __name__ == "__main__":
    INDEX.write_text(index_text(), encoding="utf-8")
