"""Yokeimoji Cross."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, product
from random import Random

from cspuz.drawing.figures import Figure
from cspuz.drawing.figures.labels import paint_label
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    View,
    Violation,
    looks,
    stock,
)
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from cspuz.vocabulary.patterns import never_all
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.yokeimoji import FORMAT, ROMAJI
from urlcodecs.geometry import DOWN, RIGHT, Cell
from urlcodecs.puzzle import Marks

_NEVER_FIRST = ("ン", "ー")
_NEVER_TOGETHER = ("ンン", "ンー", "ーー")
KANA = Figure("kana", lambda mark: (mark.label, ROMAJI.get(mark.label, "")), paint_label)


def read_words(puzzle: Puzzle, answer: Answer) -> list[tuple[str, list[Cell]]]:
    runs = [
        list(run)
        for line in puzzle.grid.lines
        for is_shaded, run in groupby(line, answer.view(SHADED).__contains__)
        if not is_shaded
    ]
    return [("".join(puzzle["kana"].get(cell, " ") for cell in run), run) for run in runs if len(run) > 1]


WORDS: View[None, list[tuple[str, list[Cell]]]] = View("words", read=read_words)
"""Each word's letters, with a space for a cell that has none, and its cells."""


def start_well(m: Model, puzzle: Puzzle) -> None:
    unshaded = m.view(UNSHADED)
    for (cell, kana), way in product(puzzle["kana"].items(), (RIGHT, DOWN)):
        if kana in _NEVER_FIRST:
            m.any_of(unshaded[way.opposite.step(cell)], ~unshaded[way.step(cell)], when=unshaded[cell])


def bad_starts(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for word, cells in answer.view(WORDS):
        if word.startswith(_NEVER_FIRST):
            yield Violation("A word starts with the moraic n or the long vowel mark.", cells)


def part_bad_pairs(m: Model, puzzle: Puzzle) -> None:
    kana = puzzle["kana"]
    pairs = [(a, b) for a, b in puzzle.grid.edges if kana.get(a, "") + kana.get(b, "") in _NEVER_TOGETHER]
    never_all(m.view(UNSHADED), pairs)


def bad_pairs(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for word, cells in answer.view(WORDS):
        if any(pair in word for pair in _NEVER_TOGETHER):
            yield Violation("A word has two letters that cannot follow each other.", cells)


def use_words_once(m: Model, puzzle: Puzzle) -> None:
    """Only the stretches whose letters stand somewhere else too get a variable."""
    formula, unshaded, kana = m.formula, m.view(UNSHADED), puzzle["kana"]
    places = defaultdict(list)
    for line in puzzle.grid.lines:
        for start in range(len(line)):
            word = ""
            for end, cell in enumerate(line[start:], start + 1):
                if cell not in kana:
                    break
                word += kana[cell]
                places[word].append((line, start, end))
    for word, stretches in places.items():
        if len(word) > 1 and len(stretches) > 1:
            used = []
            for line, start, end in stretches:
                stops = ~unshaded.at([*line[:start][-1:], *line[end : end + 1]])
                used.append(formula.all_of(unshaded.at(line[start:end]).literals + stops.literals))
            formula.at_most(used, 1)


def repeated_words(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    first: dict[str, list[Cell]] = {}
    for word, cells in answer.view(WORDS):
        if " " not in word and first.setdefault(word, cells) is not cells:
            yield Violation("A word appears twice.", sorted({*first[word], *cells}))


def bare_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if bare := [cell for cell in puzzle.grid.cells if cell not in puzzle["kana"]]:
        yield Violation("A cell of the puzzle has no letter.", bare)


_PLEASANT = "ンンンーーカカイ"


def random_letters(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """The two awkward letters keep apart, and off the first row and column, but for a few."""
    kana: dict[Cell, str] = {}
    for y, x in blank.grid.cells:
        before = kana.get((y - 1, x), "ー") + kana.get((y, x - 1), "ー")
        is_safe = set(before).isdisjoint(_NEVER_FIRST) or random.random() < 0.25
        kana[y, x] = random.choice(_PLEASANT if is_safe else "カカイリ")
    return replace(blank, clues={"kana": kana})


def other_letter(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    return puzzle.with_clue(
        "kana", random.choice([spot, *puzzle.grid.around[spot]]), random.choice(_PLEASANT)
    )


GENRE = Genre(
    FORMAT,
    name="Yokeimoji Cross",
    name_ja="余計文字クロス",
    rules=[
        Rule(
            "all-lettered",
            "Every cell has a letter. A run of two or more unshaded cells, across or down, is a word.",
            "どのマスにも文字があります。縦か横に2マス以上続く白マスを、上から下、左から右へ単語として読みます。",
            constrain=lambda m, puzzle: m.ensure(len(puzzle["kana"]) == stock.area(puzzle)),
            check=bare_cells,
        ),
        SOME_SHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        Rule(
            "words-differ",
            "No word appears twice.",
            "同じ単語が2回現れてはいけません。",
            constrain=use_words_once,
            check=repeated_words,
        ),
        Rule(
            "word-starts",
            "No word starts with the moraic n or the long vowel mark.",
            "「ン」や「ー」で始まる単語があってはいけません。",
            constrain=start_well,
            check=bad_starts,
        ),
        Rule(
            "letter-pairs",
            "In a word, the moraic n follows no other, and the long vowel mark follows neither of the two.",
            "「ンン」「ンー」「ーー」を含む単語があってはいけません。",
            constrain=part_bad_pairs,
            check=bad_pairs,
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://pzprxs.vercel.app/p?yokeimoji/4/4/-1cd.-23-23d-23d-62-62d-1c-23.d-1c",
    clues=[
        ClueLayer(
            "kana",
            Place.CELL,
            lambda kana: Glyph(shape=KANA, text=(kana,)),
            list(dict.fromkeys([*_NEVER_FIRST, *ROMAJI])),
            name_ja="文字",
            penpa_looks=[looks.number],
            typed_as={romaji: kana for kana, romaji in ROMAJI.items()},
        )
    ],
    answer=[stock.shading()],
    symmetric=lambda turn, puzzle: not (turn.flip_y or turn.flip_x),
    recipe=Recipe(1, _PLEASANT, full=["kana"], drafting=Drafting(random_letters, other_letter)),
)
