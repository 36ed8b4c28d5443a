"""A torus cut into rectangles. Its walls lie on the frame too, and are drawn on both opposite edges."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Genre, Model, Place, Rule, Shortcut, View, Violation
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.variants.torus.geometry import parted
from cspuz.vocabulary.placements import Placements
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

_RECTANGLES, _ONE_CLUE, _SIZES = "rectangles", "one-clue-per-region", "region-size"


def _regions(puzzle: Puzzle, answer: Answer) -> list[list[Cell]]:
    joined: defaultdict[Cell, list[Cell]] = defaultdict(list)
    for side, (a, b) in parted(puzzle).items():
        if not answer["wall"][side]:
            joined[a].append(b)
            joined[b].append(a)
    return sorted(map(sorted, groups(puzzle.grid.cells, joined)))


def _stray_walls(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    region_at = answer.view(REGION_AT)
    for side, (a, b) in parted(puzzle).items():
        if answer["wall"][side] and region_at[a] is region_at[b]:
            yield Violation("A wall stands inside a region.", (a, b))


def _other_shapes(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    # The rows of a connected region follow one another, and so do its columns.
    for region in answer.view(REGIONS):
        if len({y for y, _ in region}) * len({x for _, x in region}) != len(region):
            yield Violation("A region is not a rectangle.", region)


def _spans(length: int) -> list[list[int]]:
    partial = product(range(length), range(1, length))
    return [
        *([(start + step) % length for step in range(size)] for start, size in partial),
        list(range(length)),
    ]


def _placing(rules: dict[str, Rule]) -> Shortcut:
    count = rules[_SIZES].count if _SIZES in rules else None

    def places(puzzle: Puzzle) -> Iterator[list[Cell]]:
        clues, all_columns = puzzle["number"], [(xs, set(xs)) for xs in _spans(puzzle.grid.width)]
        for ys in _spans(puzzle.grid.height):
            in_rows = [(x, count and count.number(clue)) for (y, x), clue in clues.items() if y in ys]
            for xs, columns in all_columns:
                sizes = [size for x, size in in_rows if x in columns]
                if (len(sizes) == 1 or _ONE_CLUE not in rules) and set(sizes) <= {None, len(ys) * len(xs)}:
                    yield list(product(ys, xs))

    def constrain(m: Model, puzzle: Puzzle) -> None:
        pieces, wall = Placements(m, puzzle.board, places(puzzle)), m.bools("wall")
        pieces.tile(puzzle.grid.cells)
        for side, (a, b) in parted(puzzle).items():
            both = set(pieces.covering(a).literals).intersection(pieces.covering(b).literals)
            m.formula.exactly([*sorted(both), wall.literals[side]], 1)

    return Shortcut(constrain, replaces=list(rules.values()))


def is_rectangles(genre: Genre) -> bool:
    """Whether its answer is a division into rectangles, of which at most the numbers say more."""
    names = [rule.name for rule in genre.all_rules]
    needed = {WALLS_PART_REGIONS.name, _RECTANGLES}
    return (
        needed <= set(names) <= {*needed, _ONE_CLUE, _SIZES}
        and [layer.name for layer in (*genre.clues, *genre.answer)] == ["number", "wall"]
        and not (genre.answer[0].given or genre.flags or genre.overlays or genre.views)
    )


def rectangles_on_torus(genre: Genre) -> Genre:
    rules = {rule.name: replace(rule, constrain=None, prepare=None) for rule in genre.all_rules}
    rules[WALLS_PART_REGIONS.name] = replace(rules[WALLS_PART_REGIONS.name], check=_stray_walls)
    flat = rules[_RECTANGLES]
    rules[_RECTANGLES] = replace(flat, check=_other_shapes).worded(
        f"{flat.text} So is a band right round the board.",
        f"{flat.text_ja}盤面を一周する帯も長方形とみなします。",
    )
    return replace(
        genre,
        rules=list(rules.values()),
        shortcuts=[_placing(rules)],
        views=[View(REGIONS.name, read=_regions)],
        answer=[replace(genre.answer[0], place=Place.SIDE, tidy=None)],
    )
