"""Scrabble."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from string import ascii_uppercase
from typing import Any

from cspuz.checking.groups import split_up
from cspuz.clauses import FALSE, Hunch
from cspuz.drawing.figures import Figure
from cspuz.drawing.shapes import text_width
from cspuz.genre import (
    MARKS,
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Glyph,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    View,
    Violation,
    domains,
    looks,
    removable,
)
from cspuz.rules.objects import objects
from cspuz.vocabulary.connectivity import connected
from solvers.numbers._crosswords import WORDS, random_bank
from urlcodecs import Puzzle
from urlcodecs.formats.scrabble import FORMAT, is_word
from urlcodecs.geometry import Cell

_FIRST_WORDS = 8

FILLED = objects("letter", name="filled", empty="empty")

Placed = tuple[str, tuple[Cell, ...], int]
"""A word, its cells, and whether it stands there."""


def _place_words(m: Model, puzzle: Puzzle) -> list[Placed]:
    formula, letters, filled = m.formula, m.values("letter"), m.view(FILLED).literals
    placed = []
    for word in sorted(set(puzzle["bank"].values())):
        for line in puzzle.grid.lines if len(word) > 1 else ():
            for start in range(len(line) - len(word) + 1):
                cells, end = line[start : start + len(word)], start + len(word)
                needs = [letters.literal_for(cell, letter) for cell, letter in zip(cells, word)]
                needs += [-filled[cell] for cell in (*line[:start][-1:], *line[end : end + 1])]
                if FALSE not in needs:
                    placed.append((word, cells, formula.all_of(needs)))
    return placed


PLACED: View[list[Placed], None] = View("placed-words", _place_words)


def spell_the_bank(m: Model, puzzle: Puzzle) -> None:
    """A letter with another next to it needs a word that has just this letter there."""
    formula, letters, filled = m.formula, m.values("letter"), m.view(FILLED).literals
    by_word, by_letter, by_edge = defaultdict(list), defaultdict(list), defaultdict(list)
    for word, cells, stands in m.view(PLACED):
        by_word[word].append(stands)
        for cell, letter in zip(cells, word):
            by_letter[cell, letter, cells[0][0] == cells[1][0]].append(stands)
        for edge in pairwise(cells):
            by_edge[edge].append(stands)
    for word, count in Counter(puzzle["bank"].values()).items():
        formula.exactly(by_word[word], count)
    used = sorted(set().union(*by_word))
    for a, b in puzzle.grid.edges:
        formula.clauses.append((-filled[a], -filled[b], *by_edge[a, b]))
        for cell, other in ((a, b), (b, a)):
            for letter in used:
                if (has := letters.literal_for(cell, letter)) != FALSE:
                    formula.clauses.append((-has, -filled[other], *by_letter[cell, letter, a[0] == b[0]]))


def wrong_words(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    unused = Counter(puzzle["bank"].values())
    for line in puzzle.grid.lines:
        for is_filled, run in groupby(line, answer.view(FILLED).__contains__):
            if is_filled and len(cells := list(run)) > 1:
                unused[word := "".join(answer["letter"][cell] for cell in cells)] -= 1
                if unused[word] < 0:
                    yield Violation("A word is not in the list, or is written too often.", cells)
    if +unused:
        yield Violation(f"The word {min(+unused)} is missing.")


def cross_words(m: Model, puzzle: Puzzle) -> None:
    """Said outright, this spares the search most of the layouts that fall apart."""
    formula, bank, letters = m.formula, puzzle["bank"], m.values("letter")
    if not bank:
        return
    covering = defaultdict(list)
    for word, cells, stands in m.view(PLACED):
        for cell, letter in zip(cells, word):
            covering[cell, letter].append((cells[0][0] == cells[1][0], stands))
    for cell in puzzle.grid.cells:
        for letter in ascii_uppercase:
            formula.clauses.append(
                (-letters.literal_for(cell, letter), *[stands for _, stands in covering[cell, letter]])
            )
    crossed = {
        key: formula.all_of(
            [formula.any_of([stands for way, stands in own if way == across]) for across in (False, True)]
        )
        for key, own in covering.items()
        if len({way for way, _ in own}) == 2
    }
    for word, cells, stands in m.view(PLACED) if len(bank) > 1 else ():
        formula.clauses.append((-stands, *[crossed.get(key, FALSE) for key in zip(cells, word)]))


def _laying_order(first: str, words: list[str]) -> Iterator[str]:
    """Each next word is the one with the most ways to cross those before it."""
    letters, left = Counter(first), [word for word in words if word != first]
    yield first
    while left:
        left.remove(word := max(left, key=lambda word: sum(map(letters.__getitem__, word))))
        letters.update(word)
        yield word


def try_long_words_first(m: Model, puzzle: Puzzle) -> None:
    """With few given letters, some answers can be laid word by word, starting from a long one.

    Each such order is soon met or refuted, and its answers need no cuts to connect. If all are refuted and
    the search stalls, ever fewer of the words are held to an order.
    """
    if len(puzzle["letter"]) >= len(puzzle["bank"]):
        return
    formula, places = m.formula, defaultdict(list)
    covering = defaultdict[str, defaultdict[tuple[Cell, bool], list[int]]](lambda: defaultdict(list))
    for word, cells, stands in m.view(PLACED):
        across = cells[0][0] == cells[1][0]
        places[word].append((stands, [(cell, not across) for cell in cells]))
        for cell in cells:
            covering[word][cell, across].append(stands)
    words = sorted(places, key=len, reverse=True)
    orders = [formula.news(len(words)) for _ in words[:_FIRST_WORDS]]
    for first, so_far in zip(words, orders):
        laid = dict[tuple[Cell, bool], int]()
        formula.clauses += [(fewer, -more) for fewer, more in pairwise(so_far)]
        for word, in_order in zip(_laying_order(first, words), so_far):
            for stands, crossings in places[word] if laid else ():
                formula.clauses.append((-in_order, -stands, *[laid.get(key, FALSE) for key in crossings]))
            for key, own in covering[word].items():
                before, laid[key] = laid.get(key, FALSE), formula.new()
                formula.clauses.append((-laid[key], before, *own))
        formula.hunches.append(Hunch(so_far[-1]))
    formula.guesses.append(lambda: ([so_far[k]] for k in range(len(words) - 2, 1, -1) for so_far in orders))


def write_no_given_letter(m: Model, puzzle: Puzzle) -> None:
    letters, given = m.values("letter"), puzzle["letter"]
    for letter in sorted(set(given.values())):
        m.none_of([letters.has(cell, letter) for cell in puzzle.board.cells if cell not in given])


def further_given_letters(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell, letter in answer["letter"].items():
        if cell not in puzzle["letter"] and letter in puzzle["letter"].values():
            yield Violation("A letter that is given is written in another cell too.", [cell])


def _as_word(value: Any) -> Any:
    if not is_word(value):
        raise ValueError
    return value


def _letters(puzzle: Puzzle, cell: Cell) -> list[str]:
    return sorted(set().union(*puzzle["bank"].values()) or ascii_uppercase)


_WORD = Figure(
    "word", "", lambda stamp: stamp.write(0.5, 0), size=lambda mark: (1.2 * text_width(mark.label, 0.5), 0.5)
)
SPELL_THE_BANK = Rule(
    "listed-words",
    "The runs of two or more letters, read across and down, are just the listed words, each once.",
    "横や縦に2文字以上続く並びは、左から右、上から下へ読むと、リストの単語に1つずつ過不足なく対応します。",
    constrain=spell_the_bank,
    check=wrong_words,
)
CONNECTED = Rule(
    "letters-connected",
    "The cells with letters are connected.",
    "文字のマスは全体でひとつながりになります。",
    constrain=lambda m, puzzle: connected(m.view(FILLED)),
    check=lambda puzzle, answer: split_up(puzzle.board, answer.view(FILLED), "lettered"),
)

GENRE = Genre(
    FORMAT,
    name="Scrabble",
    name_ja="Scrabble",
    rules=[
        MARKS.worded(
            "Write a letter in some cells. Given letters stay as they are.",
            "いくつかのマスに文字を1つずつ入れます。最初からある文字は変えられません。",
        ),
        SPELL_THE_BANK,
        CONNECTED,
        Rule(
            "all-given",
            "A letter that is given anywhere is given in all the cells that have it.",
            "最初から盤面にある文字は、ほかのマスには入りません。",
            constrain=write_no_given_letter,
            check=further_given_letters,
        ).when("g"),
    ],
    shortcuts=[
        Shortcut(cross_words, assumes=[SPELL_THE_BANK, CONNECTED]),
        Shortcut(try_long_words_first, assumes=[SPELL_THE_BANK, CONNECTED]),
    ],
    example="https://pzprxs.vercel.app/p?scrabble/4/4/sfh/3/OAT/NEST/TREE",
    clues=[
        ClueLayer(
            "letter",
            Place.CELL,
            looks.letter,
            _letters,
            removable,
            legal=domains.one_of(*ascii_uppercase),
            firm_under="g",
        ),
        ClueLayer(
            "bank",
            Place.ITEM,
            lambda word: Glyph(shape=_WORD, text=(word,)),
            WORDS,
            legal=domains.Domain("a word in the capitals A to Z", _as_word),
            name_ja="単語",
        ),
    ],
    answer=[
        AnswerLayer(
            "letter",
            Place.CELL,
            looks.letter,
            ("empty", *ascii_uppercase),
            "empty",
            lambda puzzle: puzzle["letter"],
        )
    ],
    # Words read to the right and down, which only a swap of rows and columns keeps.
    symmetric=lambda turn, puzzle: not (turn.flip_y or turn.flip_x),
    recipe=Recipe(0.08, layout=random_bank, planted=True),
)
