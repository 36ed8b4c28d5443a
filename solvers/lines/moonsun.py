"""Moon or Sun."""

from collections.abc import Iterator

from cspuz.checking.lines import joined, loop_faults
from cspuz.checking.loops import room_visit_faults
from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Violation, looks, stock
from cspuz.vocabulary.lines.loop_rooms import alternate_rooms, pass_rooms_once
from cspuz.vocabulary.lines.loops import loop_through_cells
from urlcodecs import Puzzle
from urlcodecs.formats.moonsun import FORMAT


def model(m: Model, puzzle: Puzzle) -> None:
    walls, symbols = puzzle["wall"], puzzle["symbol"]
    rooms = puzzle.board.rooms(walls)
    loop = loop_through_cells(m.bools("line"))
    pass_rooms_once(loop, rooms, walls)
    for room, sunny in zip(rooms, alternate_rooms(loop, rooms, walls)):
        for symbol, chosen, refused in (("sun", sunny, ~sunny), ("moon", ~sunny, sunny)):
            visited = loop.visited.at([cell for cell in room if symbols.get(cell) == symbol])
            m.all_of(visited or False, when=chosen)
            m.none_of(visited, when=refused)


def checker(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    links, walls, symbols = answer.marked("line"), puzzle["wall"], puzzle["symbol"]
    line, rooms = joined(links), puzzle.board.rooms(walls)
    yield from loop_faults(line)
    yield from room_visit_faults(links, rooms, walls)
    kinds = {}
    for number, room in enumerate(rooms):
        marked = symbols.keys() & room
        passed = {symbols[cell] for cell in marked if cell in line}
        if not passed:
            yield Violation("The loop passes no sun or moon in a room.", room)
        elif len(passed) > 1:
            yield Violation("The loop passes both a sun and a moon in one room.", room)
        else:
            kinds.update(dict.fromkeys(room, (number, passed)))
            if missed := [cell for cell in marked if symbols[cell] in passed and cell not in line]:
                yield Violation("The loop passes only some of a room's suns, or of its moons.", missed)
    for a, b in links.intersection(walls):
        if a in kinds and b in kinds and kinds[a][0] != kinds[b][0] and kinds[a][1] == kinds[b][1]:
            yield Violation("The loop passes two sun rooms, or two moon rooms, in a row.", (a, b))


GENRE = Genre(
    FORMAT,
    name="Moon or Sun",
    name_ja="月か太陽",
    rules=(
        "Draw a single loop through cell centres that visits each room once and enters no cell twice.",
        "In each room it collects all the suns and no moon, or all the moons and no sun, and at least one.",
        "Along the loop, sun rooms and moon rooms take turns.",
    ),
    rules_ja=(
        "マスの中心を通り、どの部屋も1回ずつ通る1つの輪を描きます。同じマスは2度通れません。",
        "各部屋では太陽か月の一方だけを、1つ以上、残さず通ります。",
        "太陽を通る部屋と月を通る部屋は、輪の上で交互に並びます。",
    ),
    example="https://puzz.link/p?moonsun/5/5/8jla0f702o90ga4i9",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "symbol", Place.CELL, looks.symbol, ("sun", "moon"), values_ja={"sun": "太陽", "moon": "月"}
        ),
    ],
    answer=[stock.links()],
    model=model,
    checker=checker,
)
