"""What was asked of the generator, and one puzzle that meets it. Worker processes get an `Order`."""

from __future__ import annotations

import re
import time
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from cspuz.api.calls import check
from cspuz.api.named_rules import genre_under
from cspuz.api.variant_mark import with_rules_of
from cspuz.errors import InputError, InternalError, OutOfTime
from cspuz.genre.answers import Answer
from cspuz.genre.definition import Genre
from cspuz.genre.places import Place
from cspuz.hints.rating import rate
from cspuz.hints.scoring import Difficulty, difficulty_of
from cspuz.limits.deadline import Deadline
from cspuz.setter.design import Design, Symmetry, axes, layout_place
from cspuz.setter.grading import band
from cspuz.setter.making import Made, Maker
from cspuz.variants.slips import placing_slips
from cspuz.workbench.bench import Workbench, for_tools
from cspuz.workbench.changes import room_walls
from urlcodecs import decode, encode_url
from urlcodecs.errors import quoted
from urlcodecs.puzzle import MAX_CELLS, Puzzle


class Unmet(InputError):
    """The work allowed gave no puzzle of the kind that was asked for."""


class Delivery(NamedTuple):
    url: str
    answer: Answer
    score: float | None
    complete: bool
    seconds: float


@dataclass(frozen=True)
class Order:
    name: str
    size: str | tuple[int, int]
    rules: tuple[str, ...]
    seed: int
    difficulty: Difficulty | None
    symmetry: Symmetry | None
    layout: frozenset[Any] | None
    backend: str
    timeout: float | None
    rated: bool = False
    """Whether a puzzle is rated even if any difficulty will do."""

    @property
    def genre(self) -> Genre:
        return genre_under(self.name, self.rules)

    def blank(self) -> Puzzle:
        genre = self.genre
        height, width = _sides(self.size)
        example = _example(genre)
        if not (boards := example.board.resized(height, width)):
            raise InputError(f"{genre.id} has no board of {width}x{height}: try another size")
        # No URL can do without what is listed beside the board, such as a count of letters.
        listed = {layer.name: example[layer.name] for layer in genre.clues if layer.place is Place.ITEM}
        blank = Puzzle(genre.id, boards[0], listed)
        try:
            _read_back(genre, replace(blank, board=example.board))
        except InputError:
            pass  # The genre has no blank boards, so only a draft can show whether it has this size.
        else:
            blank = _read_back(genre, blank)
        return genre.bound(with_rules_of(genre, blank))

    def design(self, genre: Genre, blank: Puzzle) -> Design:
        turns = axes(self.symmetry, blank.board) if self.symmetry else []
        designs = [Design(genre, blank.board, [turn], self.layout) for turn in turns]
        if not designs:
            return Design(genre, blank.board, (), self.layout)
        only_rooms = list(genre.clues) == [room_walls(genre)]
        if only_rooms and self.symmetry in ("half", "quarter") and len(blank.board.cells) % 2:
            # The middle room, and so its piece, would have to be its own image about the middle cell.
            raise InputError("symmetric rooms need an even width or an even height")
        place, layout = layout_place(genre), self.layout or frozenset()
        for design in designs:
            if not place or all(layout.issuperset(design.images(place, position)) for position in layout):
                return design
        raise InputError(
            f"the layout lacks the symmetry {self.symmetry}: mend it, or ask for only one of them"
        )

    def unmet(self, maker: Maker) -> str:
        """Which wish no puzzle was found for."""
        board, genre = maker.blank.board, self.genre
        what = f"{genre.id} puzzle of {board.width}x{board.height}"
        if maker.scores and self.difficulty:
            found = dict.fromkeys(map(difficulty_of, sorted(maker.scores)))
            advice = "a smaller" if min(maker.scores) >= band(self.difficulty)[1] else "a larger"
            return (
                f"the difficulty {self.difficulty} was not met: each {what} found was {' or '.join(found)}; "
                f"try {advice} board"
            )
        wishes = ["the layout"] * (self.layout is not None) + [f"the symmetry {self.symmetry}"] * bool(
            self.symmetry
        )
        if wishes:
            return f"no {what} with {' and '.join(wishes)} was found: try another, or another size"
        advice = "try another size"
        if genre.variant_rules:
            advice += " or, if random drafts cannot meet these rules, draft one and use diagnose"
        return f"no {what} was found: {advice}"


@placing_slips
def deliver(order: Order, number: int) -> Delivery:
    """The puzzle of this number in the order's series."""
    started, deadline, blank = time.perf_counter(), Deadline(order.timeout), order.blank()
    genre = for_tools(order.genre, blank, deadline)
    # Drafts are always made on one backend, whose steps can be counted. The one asked for has the last word.
    bench, design = Workbench(genre, "pysat", deadline), order.design(genre, blank)
    random = Random(f"{order.seed} {number}" if number else str(order.seed))
    maker = Maker(bench, blank, _example(genre), design, order.difficulty, random)
    try:
        if any(rule.defined_at for rule in genre.all_rules) and bench.admits(blank):
            bench.run(lambda: bench.search(blank).find())  # Shows a slip, where drafts would merely all fail.
        for made in maker.puzzles():
            if delivery := _inspected(order, design, made, deadline):
                return delivery._replace(seconds=time.perf_counter() - started)
    except OutOfTime:
        if order.timeout is None:
            raise  # The limit is a caller's.
        if order.difficulty or not maker.so_far:
            raise OutOfTime(f"in {order.timeout:g} s, {order.unmet(maker)}") from None
        written, answer = maker.so_far
        return Delivery(written.url, answer, None, False, time.perf_counter() - started)
    raise Unmet(order.unmet(maker))


def _inspected(order: Order, design: Design, made: Made, deadline: Deadline) -> Delivery | None:
    """Asks of the URL what a user would. None if its difficulty is not the one that the search saw."""

    def options() -> dict[str, Any]:
        left = None if order.timeout is None else max(deadline.remaining(), 0)
        return {"rules": order.rules, "backend": order.backend, "timeout": left}

    url = made.written.url
    checked = check(url, **options())
    if checked.verdict == "unknown":
        raise OutOfTime
    if checked.verdict != "unique" or not design.holds(checked.puzzle):
        raise InternalError(f"a generated puzzle is not what was asked for: {url}")
    rated = rate(url, **options()) if order.difficulty or order.rated else None
    if order.difficulty and rated and rated.difficulty != order.difficulty:
        deadline.check()
        return None
    return Delivery(url, Answer(checked.answers[0]), rated.score if rated else None, True, 0)


def _sides(size: str | tuple[int, int]) -> tuple[int, int]:
    text = "x".join(map(str, size[::-1])) if isinstance(size, tuple | list) else str(size)
    match = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", text)
    width, height = map(int, match.groups()) if match else (0, 0)
    if not width or not height:
        raise InputError(f"a size is a width and a height from 1 up, such as 10x10, not {quoted(text)}")
    if width * height > MAX_CELLS:
        raise InputError(f"a board has at most {MAX_CELLS:,} cells, not {width * height:,}")
    return height, width


def _example(genre: Genre) -> Puzzle:
    if not genre.example or not genre.clues:
        raise InputError(f"{genre.id} needs clue layers and an example, from which puzzles are generated")
    return _decoded(genre, genre.example)


def _read_back(genre: Genre, puzzle: Puzzle) -> Puzzle:
    return _decoded(genre, encode_url(puzzle, genre.format))


def _decoded(genre: Genre, url: str) -> Puzzle:
    return decode(url, find=dict.fromkeys(genre.format.aliases, genre.format).get).puzzle
