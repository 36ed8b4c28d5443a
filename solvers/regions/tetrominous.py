"""Tetrominous."""

from cspuz.genre import Departure, Genre, Recipe, looks
from cspuz.vocabulary.shapes import TETROMINOES
from solvers.regions._lettered_pieces import WALL_BESIDE_HOLE, letter_clues, lettered_rules, piece_walls
from urlcodecs import UNKNOWN
from urlcodecs.formats.tetrominous import FORMAT

RULES, SHORTCUTS = lettered_rules(TETROMINOES.values(), "tetromino")
_LETTERS = dict(enumerate(TETROMINOES))

GENRE = Genre(
    FORMAT,
    name="Tetrominous",
    name_ja="Tetrominous",
    rules=RULES,
    shortcuts=SHORTCUTS,
    example="https://puzz.link/p?tetrominous/6/4/k4g1v",
    clues=letter_clues(
        len(TETROMINOES), lambda clue: looks.number(_LETTERS.get(clue, UNKNOWN)), unknown=True
    ),
    answer=[piece_walls(RULES)],
    recipe=Recipe(0.12),
    departures=[
        WALL_BESIDE_HOLE,
        Departure(
            "A ? is any letter. puzz.link lets no piece cover one.",
            we_accept=["nmShapeNe"],
            where=lambda puzzle, _: UNKNOWN in puzzle["number"].values(),
        ),
    ],
)
