"""Pipelink."""

from cspuz.genre import Genre, Recipe
from cspuz.rules.loops import LOOP_VISITS_ALL
from solvers.loops._crossings import FREE_LOOP, free_loop
from solvers.loops._pipes import FOLLOW_PIECES, LINKS, PIECE_CLUES
from urlcodecs.formats.pipelink import FORMAT

GENRE = Genre(
    FORMAT,
    name="Pipelink",
    name_ja="パイプリンク",
    rules=[free_loop(allow_empty=False), LOOP_VISITS_ALL, FOLLOW_PIECES],
    views=[FREE_LOOP],
    example="https://puzz.link/p?pipelink/5/5/lbhbpcn",
    clues=[PIECE_CLUES],
    answer=[LINKS],
    recipe=Recipe(0.2),
)
