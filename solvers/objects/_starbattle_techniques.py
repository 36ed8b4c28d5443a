"""Star Battle's named techniques. A house is a row, a column or a room."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

from cspuz.genre import Deduction, Technique
from cspuz.genre.facts import rooms
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks, position_name

_APART = "stars-apart"
_MOST_ARRANGEMENTS = 300

ROUND_A_STAR = Technique(
    "round a star", "星の周り", (_APART,), "stars never touch.", "星どうしは接しません。"
)
FULL_HOUSE = Technique(
    "all stars placed", "星がそろった", (), "{} has all its stars.", "{}には星がそろっています。"
)
LAST_PLACES = Technique(
    "last places",
    "残りのマス",
    (),
    "{} needs a star in every cell that it has left.",
    "{}には、残りのマスすべてに星が必要です。",
)
CROWDING = Technique(
    "crowding",
    "置き方の共通部分",
    (_APART,),
    "each way to fit stars into {}, with no two touching, agrees here.",
    "{}に、接しないように星をどう置いても、こうなります。",
    2,
)
ROOMS_IN_LINES = Technique(
    "rooms within lines",
    "列に収まる部屋",
    ("stars-per-room",),
    "every star of {rooms} must lie in {lines}, which can then take no other.",
    "{rooms}の星はすべて{lines}に入るので、そこにほかの星は置けません。",
    2.5,
)
LINES_IN_ROOMS = Technique(
    "lines within rooms",
    "部屋に収まる列",
    ("stars-per-room",),
    "every star of {lines} must lie in {rooms}, which can then take no other.",
    "{lines}の星はすべて{rooms}に入るので、そこにほかの星は置けません。",
    2.5,
)


class House(NamedTuple):
    noun: str
    cells: Sequence[Cell]


def _touching(one: Cell, other: Cell) -> bool:
    return one != other and abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


def _named(houses: Sequence[House]) -> tuple[str, str]:
    """In English and in Japanese. A room goes by its first cell."""
    noun, firsts = houses[0].noun, [house.cells[0] for house in houses]
    plural = "s" * (len(houses) > 1)
    if noun == "room":
        cells = list(map(position_name, firsts))
        return f"the room{plural} of {', '.join(cells)}", f"{'・'.join(cells)}の部屋"
    numbers = [str(cell[noun == "column"] + 1) for cell in firsts]
    return f"{noun}{plural} {', '.join(numbers)}", f"{'・'.join(numbers)}{'行' if noun == 'row' else '列'}目"


def _told(technique: Technique, lines: Sequence[House], own: Sequence[House] = ()) -> Technique:
    (en, ja), (rooms_en, rooms_ja) = _named(lines), _named(own or lines)
    return technique._replace(
        rules=(f"stars-per-{lines[0].noun}", *technique.rules),
        why=technique.why.format(en, lines=en, rooms=rooms_en),
        why_ja=technique.why_ja.format(ja, lines=ja, rooms=rooms_ja),
    )


def _gives(technique: Technique, found: Layer, cited: Iterable[Cell], star: Layer) -> Deduction:
    return technique.gives({"star": found}, using={"star": {c: star[c] for c in cited if c in star}})


def _plain(house: House, wanted: int, star: Layer) -> Iterator[Deduction]:
    free = [cell for cell in house.cells if cell not in star]
    placed = [cell for cell in house.cells if star.get(cell)]
    if free and len(placed) == wanted:
        yield _gives(_told(FULL_HOUSE, [house]), dict.fromkeys(free, False), placed, star)
    elif free and len(placed) + len(free) == wanted:
        yield _gives(_told(LAST_PLACES, [house]), dict.fromkeys(free, True), {*house.cells} - {*placed}, star)


def _crowding(house: House, wanted: int, star: Layer, undecided: Sequence[Cell]) -> Iterator[Deduction]:
    free = [cell for cell in house.cells if cell not in star]
    wanted -= sum(star.get(cell, False) for cell in house.cells)
    if not free or comb(len(free), wanted) > _MOST_ARRANGEMENTS:
        return
    ways = [w for w in combinations(free, wanted) if not any(_touching(*two) for two in combinations(w, 2))]
    found = {cell: True for cell in free if all(cell in way for way in ways)}
    for cell in undecided:
        if all(
            cell not in way if cell in free else any(_touching(cell, other) for other in way) for way in ways
        ):
            found[cell] = False
    if found:
        yield _gives(_told(CROWDING, [house]), found, house.cells, star)


def _bands(lines: Sequence[House], own: Sequence[House], star: Layer) -> Iterator[Deduction]:
    """So many neighbouring lines and so many rooms hold equally many stars."""
    left = [{cell for cell in room.cells if star.get(cell, True)} for room in own]
    for first, last in combinations_with_replacement(range(len(lines)), 2):
        band, count = {cell for line in lines[first : last + 1] for cell in line.cells}, last - first + 1
        for technique, chosen in (
            (ROOMS_IN_LINES, [room for room, cells in zip(own, left) if cells <= band]),
            (LINES_IN_ROOMS, [room for room, cells in zip(own, left) if cells & band]),
        ):
            if len(chosen) == count:
                inside = {cell for room in chosen for cell in room.cells}
                small, large = (inside, band) if technique is ROOMS_IN_LINES else (band, inside)
                told = _told(technique, lines[first : last + 1], chosen)._replace(
                    effort=technique.effort + count / 4
                )
                yield _gives(told, dict.fromkeys(sorted(large - small), False), small - large, star)


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    star, wanted = marks.get("star", {}), puzzle["stars"].get(0, 1)
    rows, columns, own = (
        [House(noun, cells) for cells in houses]
        for noun, houses in zip(
            ("row", "column", "room"), (puzzle.grid.rows, puzzle.grid.columns, rooms(puzzle))
        )
    )
    undecided = [cell for cell in puzzle.board.cells if cell not in star]
    plain = [found for house in (*rows, *columns, *own) for found in _plain(house, wanted, star)]
    for cell in filter(star.get, star):
        if beside := [other for other in undecided if _touching(cell, other)]:
            plain.append(_gives(ROUND_A_STAR, dict.fromkeys(beside, False), [cell], star))
    yield from plain
    if not plain:
        for house in (*own, *rows, *columns):
            yield from _crowding(house, wanted, star, undecided)
        yield from _bands(rows, own, star)
        yield from _bands(columns, own, star)
