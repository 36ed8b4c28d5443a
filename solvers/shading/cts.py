"""Cross the Streams."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from cspuz.genre import Answer, Genre, Model, Rule, Shortcut, Violation, domains, removable, stock
from cspuz.rules.line_counts import numbered_lines
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED
from solvers.shading._early_slopes import early_slopes
from solvers.shading._grown_lists import grown_lists
from solvers.shading._run_lists import ONE_COLUMN, run_lists, runs_in
from solvers.shading._settling import Settled
from solvers.shading._wild_runs import RunPattern
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats._line_lists import STAR
from urlcodecs.formats.cts import FORMAT
from urlcodecs.geometry import Cell

Entries = tuple[int | str, ...]


def match_lines(m: Model, puzzle: Puzzle) -> None:
    for slot, entries in puzzle["numbers"].items():
        line = numbered_lines(puzzle)[slot]
        RunPattern(entries, len(line)).require(m.formula, m.view(SHADED).at(line).literals)


class Streams(Settled):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle.grid)
        self._lines = []
        for slot, entries in puzzle["numbers"].items():
            line = list(map(self.bit, numbered_lines(puzzle)[slot]))
            self._lines.append((RunPattern(entries, len(line)), line, sum(line)))
        self._seen = [-1] * len(self._lines)

    def read_lines(self) -> None:
        for number, (pattern, line, cells) in enumerate(self._lines):
            if (self.shaded | self.unshaded) & cells != self._seen[number]:
                dark, light = pattern.settled(line, self.shaded, self.unshaded)
                self.shaded |= dark
                self.unshaded |= light
                self._seen[number] = dark | light


def settle(m: Model, puzzle: Puzzle) -> None:
    known = Streams(puzzle)
    known.follow(m, known.thin_shaded, known.read_lines, known.join_shaded)


def fits(runs: Sequence[int], entries: Entries) -> bool:
    used = {0}
    for entry in entries:
        if entry == STAR:
            used = set(range(min(used, default=len(runs) + 1), len(runs) + 1))
        else:
            used = {count + 1 for count in used if count < len(runs) and entry in (runs[count], UNKNOWN)}
    return len(runs) in used


def wrong_runs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for slot, entries in puzzle["numbers"].items():
        if not fits(runs_in(line := numbered_lines(puzzle)[slot], answer.view(SHADED)), entries):
            yield Violation("The runs of shaded cells in a line do not match its list.", line)


LISTS = run_lists(domains.either(domains.numbers(1, unknown=True), domains.one_of(STAR)), removable)


def with_wild_cards(puzzle: Puzzle, slot: Cell) -> list[Entries]:
    """The plain lists, each followed by itself with a wild card for one entry."""
    lists: dict[Entries, None] = {}
    for plain in LISTS.choices(puzzle, slot):
        lists[plain] = None
        for at, wild in product(range(len(plain)), (UNKNOWN, STAR)):
            lists[*plain[:at], wild, *plain[at + 1 :]] = None
    return list(lists)


LINE_RUNS = Rule(
    "line-runs",
    "The numbers of a row or column are the lengths of its runs of shaded cells, in order. ? is one "
    "run of any length, and * is any number of runs, or none. A line without a list is free.",
    "行や列の数字は、その並びで黒マスが連続する長さを順に表します。?は長さのわからない並び1つ、"
    "*は0個以上の並びです。ヒントのない行や列は自由に塗れます。",
    constrain=match_lines,
    check=wrong_runs,
)

GENRE = Genre(
    FORMAT,
    name="Cross the Streams",
    name_ja="Cross the Streams",
    rules=[
        LINE_RUNS,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
    ],
    shortcuts=[
        Shortcut(settle, assumes=[LINE_RUNS, SHADED_CONNECTED, NO_SHADED_2X2], decides=True),
        early_slopes(SHADED_CONNECTED, SHADED, thin=True),
    ],
    example="https://puzz.link/p?cts/5/5/i5k22m5h.h12g4h",
    clues=[replace(LISTS, values=with_wild_cards)],
    answer=[stock.shading()],
    recipe=grown_lists(tuple),
    departures=[ONE_COLUMN],
)
