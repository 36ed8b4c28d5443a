"""Cross the Streams."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from cspuz.genre import Answer, Genre, Model, Rule, Violation, domains, removable, stock
from cspuz.rules.line_counts import numbered_lines
from cspuz.rules.shading import NO_SHADED_2X2, SHADED, SHADED_CONNECTED
from solvers.shading._early_slopes import early_slopes
from solvers.shading._grown_lists import grown_lists
from solvers.shading._line_machines import accepted_by
from solvers.shading._run_lists import ONE_COLUMN, run_lists, runs_in
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats._line_lists import STAR
from urlcodecs.formats.cts import FORMAT
from urlcodecs.geometry import Cell

Entries = tuple[int | str, ...]
Places = frozenset[tuple[int, int]]
"""Each way to have read a line so far: the entry that is being matched, and the cells of its run."""


def match_line(m: Model, line: Sequence[Cell], entries: Entries) -> None:
    def awaiting(index: int) -> set[tuple[int, int]]:
        return {(index, 0)} | (awaiting(index + 1) if entries[index : index + 1] == (STAR,) else set())

    def step(places: Places, shaded: bool) -> Places | None:
        after = set()
        for index, run in places:
            entry = entries[index] if index < len(entries) else 0
            if shaded:
                if isinstance(entry, str) or run < entry:
                    after.add((index, 1 if isinstance(entry, str) else run + 1))
            elif not run or entry == STAR:
                after |= awaiting(index)
            elif entry in (run, UNKNOWN):
                after |= awaiting(index + 1)
        return frozenset(after) or None

    sizes = [0 if entry == STAR else 2 if entry == UNKNOWN else int(entry) + 1 for entry in entries]
    rest = [sum(sizes[index:]) for index in range(len(sizes) + 1)]

    def wants(places: Places) -> int:
        """A run of a star still wants its gap."""
        return min([rest[index] + (1 if run and not sizes[index] else -run) for index, run in places])

    accepted_by(m.formula, m.view(SHADED).at(line).literals, frozenset(awaiting(0)), step, wants)


def match_lines(m: Model, puzzle: Puzzle) -> None:
    for slot, entries in puzzle["numbers"].items():
        match_line(m, numbered_lines(puzzle)[slot], entries)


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


GENRE = Genre(
    FORMAT,
    name="Cross the Streams",
    name_ja="Cross the Streams",
    rules=[
        Rule(
            "line-runs",
            "The numbers of a row or column are the lengths of its runs of shaded cells, in order. ? is one "
            "run of any length, and * is any number of runs, or none. A line without a list is free.",
            "行や列の数字は、その並びで黒マスが連続する長さを順に表します。?は長さのわからない並び1つ、"
            "*は0個以上の並びです。ヒントのない行や列は自由に塗れます。",
            constrain=match_lines,
            check=wrong_runs,
        ),
        SHADED_CONNECTED,
        NO_SHADED_2X2,
    ],
    shortcuts=[early_slopes(SHADED_CONNECTED, SHADED, thin=True)],
    example="https://puzz.link/p?cts/5/5/i5k22m5h.h12g4h",
    clues=[replace(LISTS, values=with_wild_cards)],
    answer=[stock.shading()],
    recipe=grown_lists(tuple),
    departures=[ONE_COLUMN],
)
