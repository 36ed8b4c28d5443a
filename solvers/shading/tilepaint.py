"""Tilepaint."""

from dataclasses import replace
from random import Random

from cspuz.genre import Departure, Genre, Recipe, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import afresh, ragged_rooms
from cspuz.rules.run_counts import RUN_CLUES, run_count, runs_after
from cspuz.rules.shading import SHADED, SOME_SHADED
from solvers.shading._whole_tiles import WHOLE_ROOMS
from urlcodecs import Puzzle
from urlcodecs.formats.tilepaint import FORMAT


def random_picture(blank: Puzzle, random: Random) -> Puzzle:
    puzzle = ragged_rooms(2.5)(blank, random)
    shaded = {cell for room in rooms(puzzle) if random.random() < 0.5 for cell in room}
    counts = {
        name: {cell: len(shaded.intersection(run)) for cell, run in runs.items()}
        for name, runs in runs_after(puzzle).items()
    }
    return replace(puzzle, clues={**puzzle.clues, **counts})


COUNTS = [
    run_count(
        name,
        "shaded cells",
        "塗ったマス",
        lambda m, puzzle, run: m.view(SHADED).at(run),
        lambda answer, run: len(answer.view(SHADED).intersection(run)),
    )
    for name in ("across", "down")
]

GENRE = Genre(
    FORMAT,
    name="Tilepaint",
    name_ja="タイルペイント",
    rules=[SOME_SHADED, WHOLE_ROOMS, *COUNTS],
    example="https://puzz.link/p?tilepaint/5/5/4j7j7f7rzk4434335532",
    clues=[stock.ROOM_WALLS, *RUN_CLUES],
    answer=[stock.shading(stock.on_clues(False, "hole"))],
    symmetric=False,
    recipe=Recipe(0.4, drafting=afresh(random_picture), full=("across", "down")),
    departures=[
        Departure(
            "puzz.link reads a black cell that lacks a number, but writes a URL of it that it cannot read.",
            we_accept=["misread"],
            where=lambda puzzle, _: any(
                runs[cell] and cell not in puzzle[name]
                for name, runs in runs_after(puzzle).items()
                for cell in puzzle["hole"]
            ),
        )
    ],
)
