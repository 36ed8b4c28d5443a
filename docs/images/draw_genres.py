"""Draws the solved examples of some genres, or of all: `python draw_genres.py FILE.png [GENRE...]`."""

import sys
from dataclasses import replace
from pathlib import Path

import cspuz
from cspuz.drawing import to_png
from cspuz.genre.registry import find_genre, genre_ids

if __name__ == "__main__":
    genres = map(find_genre, sys.argv[2:] or genre_ids())
    scenes = [replace(cspuz.solve(genre.example).scenes()[0], caption=genre.name) for genre in genres]
    Path(sys.argv[1]).write_bytes(to_png(scenes))
