"""A fleet, and the clues that show parts of its ships."""

from collections.abc import Iterator

from cspuz.genre import Answer, ClueLayer, Model, Place, Rule, Violation, removable
from cspuz.rules.shading import SHADED
from solvers.objects._piece_rules import all_pieces_apart
from solvers.objects._ship_figures import part_look
from urlcodecs import Puzzle
from urlcodecs.geometry import DIRECTIONS, Direction, Grid

UP, DOWN, LEFT, RIGHT = DIRECTIONS
GOES_ON: dict[str, set[Direction]] = {
    "single": set(),
    **{way.value: {way.opposite} for way in DIRECTIONS},
    **{"nw": {DOWN, RIGHT}, "ne": {DOWN, LEFT}, "sw": {UP, RIGHT}, "se": {UP, LEFT}},
}
"""For each part but a middle, just where its ship goes on."""


def usual_fleet(grid: Grid) -> list[int]:
    """The lengths of the ships that suit a board, the longest first."""
    longest = 1 + sum(min(grid.size) >= side for side in (4, 6, 8, 11))
    return [length for length in range(longest, 0, -1) for _ in range(longest + 1 - length)]


def shape_parts(m: Model, puzzle: Puzzle) -> None:
    shaded = m.view(SHADED)
    for cell, part in puzzle["part"].items():
        beside = {way: shaded[way.step(cell)] for way in DIRECTIONS}
        if part == "middle":
            m.any_of(beside[UP] & beside[DOWN], beside[LEFT] & beside[RIGHT], when=shaded[cell])
        elif part in GOES_ON:
            m.all_of(
                [ship if way in GOES_ON[part] else ~ship for way, ship in beside.items()], when=shaded[cell]
            )


def wrong_parts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, part in puzzle["part"].items():
        ways = {way for way in DIRECTIONS if way.step(cell) in answer.view(SHADED)}
        if cell in answer.view(SHADED) and (
            not any(way.opposite in ways for way in ways)
            if part == "middle"
            else GOES_ON.get(part, ways) != ways
        ):
            yield Violation("A given part does not match its ship.", [cell])


FLEET = all_pieces_apart(
    "fleet",
    "ships",
    "Shade each ship of the fleet once, turned or flipped at will. Ships never touch, even at a corner.",
    "艦隊の船をすべて盤面に置いて塗ります。回転や裏返しは自由です。船どうしは縦・横・斜めに接しません。",
)
GIVEN_PARTS = Rule(
    "given-parts",
    "A given part is a whole ship, an end or a bend, or if square lies between two opposite parts.",
    "与えられた船の部分は形を示します。丸は1マスの船、丸みのある形は端か角、四角は両側に船が続くマスです。",
    constrain=shape_parts,
    check=wrong_parts,
)
"""It says nothing of a part whose cell is unshaded."""
PARTS = ClueLayer(
    "part",
    Place.CELL,
    part_look,
    ("water", "ship", "middle", *GOES_ON),
    removable,
    name_ja="船の部分",
    values_ja={"water": "波", "ship": "?", "middle": "中央", "single": "1マスの船"},
)
