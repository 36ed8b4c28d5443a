"""A drawing as the signs at each spot, laid over the board of a genre."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from cspuz.errors import InputError
from urlcodecs.penpa import Drawing, Mark, Spot
from urlcodecs.penpa.drawing import spot_name
from urlcodecs.penpa.signs import (
    BLACK,
    BLANK,
    DARK,
    FRACTION_BAR,
    GAP,
    GUIDE,
    LINK,
    RUBBED_OUT,
    SHADES,
    SPLIT,
    WALL,
    Sign,
    signs_of,
)
from urlcodecs.puzzle import MAX_CELLS

Spots = dict[Spot, frozenset[Sign]]

_BLACK_INK, _WHITE_INK = 1, 4
_PLAIN_INKS = (_BLACK_INK, _WHITE_INK, 5, 6, 7)
_BLACK_CIRCLE = Sign("circle", "black")
_DARK_GROUNDS = (SPLIT, _BLACK_CIRCLE, Sign("mine"))
_SMALL = "5"


@dataclass(frozen=True)
class Sheet:
    height: int
    width: int
    problem: Spots
    solving: Spots

    @staticmethod
    def of(drawing: Drawing) -> Sheet:
        problem = _spots(drawing.problem, given=True)
        for spot in drawing.missing:
            problem[spot] = problem.get(spot, frozenset()).difference(SHADES) | {GAP}
        for spot, signs in problem.items():
            # White numbers are often typed in a black circle, which a dark cell hides.
            if signs & {BLACK, DARK} and any(sign.kind == "text" or sign == BLANK for sign in signs):
                problem[spot] = signs - {_BLACK_CIRCLE}
        sheet = Sheet(drawing.height, drawing.width, problem, _spots(drawing.solving, given=False))
        _require_legible(drawing.problem, problem)
        inner = [mark for mark in drawing.problem if sheet.is_inside(_middle(mark))]
        _require_one_style(inner, drawing.problem, problem)
        return sheet

    def is_inside(self, spot: Spot) -> bool:
        return 0 < spot[0] < 2 * self.height and 0 < spot[1] < 2 * self.width

    def is_off_board(self, spot: Spot) -> bool:
        return not (0 <= spot[0] <= 2 * self.height and 0 <= spot[1] <= 2 * self.width)

    def on_corners(self) -> Sheet | None:
        """With a cell at each corner of the grid, if that is where all the clues are."""
        if not self.problem or any(y % 2 or x % 2 for y, x in self.problem):
            return None
        swapped = {WALL: LINK, LINK: WALL}
        solving = {spot: frozenset(swapped.get(s, s) for s in signs) for spot, signs in self.solving.items()}
        return replace(self, solving=solving)._moved(1, 1)

    def with_grid_as_lines(self) -> Sheet:
        """If part of the grid is rubbed out, the rest of it is thin lines."""
        if not any(RUBBED_OUT in signs for signs in self.problem.values()):
            return self
        edges = [(y, x) for y in range(1, 2 * self.height) for x in range(1 + y % 2, 2 * self.width, 2)]
        lines = {spot: self.problem.get(spot, frozenset([GUIDE])) - {RUBBED_OUT} for spot in edges}
        return replace(self, problem={**self.problem, **lines})._moved(0, 0)

    def without_idle_splits(self) -> Sheet:
        """Less the split cells of the margin, and the `?` that stands in a split cell for no number."""
        unknown = {Sign("small", (part, "?")) for part in ("top right", "bottom left")}
        problem = {
            spot: signs - unknown - ({SPLIT} if self.is_off_board(spot) else set())
            for spot, signs in self.problem.items()
        }
        return replace(self, problem=problem)._moved(0, 0)

    def without_clue_border(self) -> Sheet:
        """With the top row and left column off the board, if they are all dark."""
        border = {(1, x) for x in range(1, 2 * self.width, 2)} | {
            (y, 1) for y in range(1, 2 * self.height, 2)
        }
        dark = {SPLIT, GAP, *SHADES}
        if min(self.height, self.width) < 2 or any(
            dark.isdisjoint(self.problem.get(at, ())) for at in border
        ):
            return self
        problem = {spot: signs - dark if spot in border else signs for spot, signs in self.problem.items()}
        return replace(self, problem=problem)._moved(-2, -1)

    def _moved(self, shift: int, growth: int) -> Sheet:
        problem, solving = (
            {(y + shift, x + shift): signs for (y, x), signs in spots.items() if signs}
            for spots in (self.problem, self.solving)
        )
        return Sheet(self.height + growth, self.width + growth, problem, solving)


def _spots(marks: Sequence[Mark], given: bool) -> Spots:
    spots = defaultdict(set)
    signs = (sign for mark in marks for sign in signs_of(mark, given))
    for spot, sign in islice(signs, 4 * MAX_CELLS):
        spots[spot].add(sign)
    if next(signs, None):
        raise InputError(f"the Penpa+ drawing is too large: the limit is {4 * MAX_CELLS:,} marks")
    return {spot: _as_fraction(frozenset(signs)) for spot, signs in spots.items()}


def _as_fraction(signs: frozenset[Sign]) -> frozenset[Sign]:
    """Two small numbers either side of a bar are one text."""
    parts = dict(sign.detail for sign in signs if sign.kind == "small") if FRACTION_BAR in signs else {}
    if len(signs) != 3 or parts.keys() != {"top left", "bottom right"}:
        return signs
    return frozenset([Sign("text", (f"{parts['top left']}/{parts['bottom right']}",))])


def _middle(mark: Mark) -> Spot:
    (y, x), (end_y, end_x) = mark.spot, mark.end or mark.spot
    return (y + end_y) // 2, (x + end_x) // 2


def _texts(marks: Iterable[Mark]) -> Iterable[tuple[Spot, str, Any, Any]]:
    """The spot, text, ink and size of each label."""
    for mark in marks:
        match mark:
            case Mark("number" | "numberS", spot, (text, ink, *size)) if str(text).strip():
                yield spot, str(text).strip(), ink, size[0] if size else None


def _require_legible(marks: Sequence[Mark], spots: Spots) -> None:
    """Text that the solver cannot see is no clue, but its setter may think that it is."""
    for spot, _, ink, _ in _texts(marks):
        signs = spots.get(spot, frozenset())
        is_bare = not any(sign.kind in ("fill", "other") or sign in _DARK_GROUNDS for sign in signs)
        if (ink == _WHITE_INK and is_bare) or (ink == _BLACK_INK and BLACK in signs and len(signs) == 2):
            raise InputError(
                f"the text at {spot_name(spot)} has the colour of its cell: remove or recolour it"
            )


def _require_one_style(inner: Sequence[Mark], marks: Sequence[Mark], spots: Spots) -> None:
    """Marks that are read alike, but were drawn to look different, probably mean different things."""
    texts = list(_texts(marks))
    styles: dict[str, dict[Any, Spot]] = {
        "text of two colours": {None if ink in _PLAIN_INKS else ink: spot for spot, _, ink, _ in texts},
        "digits of two sizes": {
            size == _SMALL: spot for spot, text, _, size in texts if size and len(text) == 1
        },
        "walls of two widths": {
            m.value: _middle(m) for m in inner if m.layer == "lineE" and m.value in (2, 21)
        },
    }
    for mark in inner:
        match mark:
            case Mark("symbol", spot, (int(), str(tool), _)):
                # A figure may be larger round a label, and lighter on a dark cell.
                if len(signs := spots.get(spot, frozenset())) == 1 and min(signs).kind != "other":
                    styles.setdefault(f"{min(signs).kind}s of two styles", {})[tool] = spot
    for what, examples in styles.items():
        if len(examples) > 1:
            first, second = map(spot_name, islice(examples.values(), 2))
            raise InputError(
                f"the drawing has {what}, at {first} and {second}, which could be a rule: draw them alike"
            )
