"""Nuri-Maze."""

from collections.abc import Iterator

from cspuz.checking.groups import full_blocks
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, looks, stock
from cspuz.vocabulary.connectivity import connected, reach
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import disjoint, no_block
from cspuz.vocabulary.rooms import whole_rooms
from cspuz.vocabulary.shading.degrees import dead_ends
from urlcodecs import Puzzle
from urlcodecs.formats.nurimaze import FORMAT

ENDS = ("start", "goal")


def _loosened(symbol: str) -> str | None:
    return symbol if symbol in ENDS else None


def model(m: Model, puzzle: Puzzle) -> None:
    grid, symbols = puzzle.grid, puzzle["symbol"]
    shaded = whole_rooms(m, grid, grid.rooms(puzzle["wall"]), false_at=symbols)
    m.define("shaded", shaded)
    unshaded = ~shaded
    no_block(shaded)
    no_block(unshaded)
    connected(unshaded)
    # Any cycle but a 2x2 square would shut some shaded cells in.
    reach(shaded, grid.rim, diagonal=True)
    # In a tree, the cells with no dead end but S and G are the path between them.
    path = BoolLayer.new(
        m, grid, grid.cells, {cell: symbol != "triangle" for cell, symbol in symbols.items()}
    )
    disjoint(path, shaded)
    dead_ends(path, [cell for cell, symbol in symbols.items() if symbol in ENDS])


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    grid, shaded, unshaded = puzzle.grid, answer.marked("shaded"), answer.unmarked("shaded")
    for room in grid.rooms(puzzle["wall"]):
        if not shaded.isdisjoint(room) and not shaded.issuperset(room):
            yield Violation("A room is only partly shaded.", room)
    yield from full_blocks(grid, shaded, "shaded")
    yield from full_blocks(grid, unshaded, "unshaded")
    symbols = puzzle["symbol"]
    place = {symbol: cell for cell, symbol in symbols.items()}
    came_from, queue = {place["start"]: place["start"]}, [place["start"]]
    for cell in queue:
        for other in grid.neighbors[cell]:
            if other in unshaded and other not in came_from:
                came_from[other] = cell
                queue.append(other)
    if cut_off := unshaded.difference(queue):
        yield Violation("The unshaded cells are not connected.", sorted(cut_off))
        return
    for a, b in filter(unshaded.issuperset, grid.edges):
        if came_from[a] != b and came_from[b] != a:
            yield Violation("The unshaded cells form a cycle.", (a, b))
            return
    path = [place["goal"]]
    while path[-1] != place["start"]:
        path.append(came_from[path[-1]])
    for cell, symbol in symbols.items():
        if (cell in path) == (symbol == "triangle"):
            yield Violation(f"The path {'meets' if cell in path else 'misses'} a {symbol}.", [cell])


GENRE = Genre(
    FORMAT,
    name="Nuri-Maze",
    name_ja="ぬりめいず",
    rules=(
        "Shade whole rooms, but none with a symbol. No 2x2 square is all of one colour.",
        "The unshaded cells form a maze: they are connected and hold no cycle.",
        "The way from S to G passes every circle and no triangle.",
    ),
    rules_ja=(
        "記号のない部屋をいくつか選び、部屋ごと塗ります。2×2がすべて同じ色になってはいけません。",
        "白マスは全体でひとつながりの、輪のない迷路になります。",
        "SからGへの道は、すべての丸を通り、三角は通りません。",
    ),
    example="https://puzz.link/p?nurimaze/5/5/7enlvvvn17394e362",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer("symbol", Place.CELL, looks.symbol, ("circle", "triangle", *ENDS), _loosened),
    ],
    answer=[stock.shading(lambda puzzle: dict.fromkeys(puzzle["symbol"], False))],
    model=model,
    checker=checker,
)
