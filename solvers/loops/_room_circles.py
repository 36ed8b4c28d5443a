"""White and black circles on a board of rooms."""

from cspuz.genre import puzzle_fact
from cspuz.genre.facts import rooms
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


@puzzle_fact
def circles_by_room(puzzle: Puzzle) -> list[tuple[list[Cell], list[Cell], list[Cell]]]:
    """Each room, with its white circles and its black ones."""
    colour = puzzle["circle"].get
    return [
        (
            room,
            [cell for cell in room if colour(cell) == "white"],
            [cell for cell in room if colour(cell) == "black"],
        )
        for room in rooms(puzzle)
    ]
