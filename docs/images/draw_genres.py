"""Draws the examples of some genres, or of all.

python draw_genres.py FILE.png [GENRE...]   one sheet of solved examples
python draw_genres.py FOLDER [GENRE...]     sheets of examples beside their answers, as PNG and as text
"""

import sys
from dataclasses import replace
from pathlib import Path

import cspuz
from cspuz.drawing import Scene, to_png, to_text
from cspuz.genre.registry import find_genre, genre_ids

GENRES_TO_A_SHEET = 12


def solved_example(name: str) -> Scene:
    genre = find_genre(name)
    return replace(cspuz.solve(genre.example).scenes()[0], caption=genre.name)


def write_sheets(folder: Path, names: list[str]) -> None:
    folder.mkdir(exist_ok=True)
    for first in range(0, len(names), GENRES_TO_A_SHEET):
        answers = map(solved_example, names[first : first + GENRES_TO_A_SHEET])
        pairs = [(replace(answer, marks=None, caption=answer.puzzle.genre), answer) for answer in answers]
        (folder / f"{names[first]}.png").write_bytes(to_png([scene for pair in pairs for scene in pair]))
        (folder / f"{names[first]}.txt").write_text("\n".join(map(to_text, pairs)), encoding="utf-8")


if __name__ == "__main__":
    target, names = Path(sys.argv[1]), sys.argv[2:] or list(genre_ids())
    if target.suffix == ".png":
        target.write_bytes(to_png([solved_example(name) for name in names]))
    else:
        write_sheets(target, names)
