"""Rules that read circles in another way, for genres that say with a `Symbol` what each colour means."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cspuz.clauses import FALSE, TRUE
from cspuz.errors import InputError
from cspuz.genre import Answer, Genre, Model, Rule, Symbol, View, Violation
from cspuz.variants.named._colours import CIRCLE, COLOURS, drawn_colours
from cspuz.variants.named.loop_crossings import BLANK_CROSSINGS
from cspuz.variants.variant import Stage, Variant, added
from cspuz.vocabulary.layers import ValueLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def _circles(genre: Genre) -> list[Symbol]:
    rules = [rule for rule in genre.all_rules if not (rule.with_flag or rule.without_flag)]
    return [symbol for rule in rules for symbol in rule.symbols if symbol.layer == CIRCLE]


def _explains_colours(genre: Genre) -> bool:
    colours = drawn_colours(genre)
    return bool(colours) and sorted(symbol.value for symbol in _circles(genre)) == sorted(colours)


def _colour_unknown(genre: Genre, _: None) -> Genre:
    symbols = _circles(genre)

    def choose(m: Model, puzzle: Puzzle) -> Mapping[Cell, Mapping[str, int]]:
        return ValueLayer.new(m, puzzle.board, dict.fromkeys(puzzle[CIRCLE], drawn_colours(genre))).options

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for cell, chosen in m.view(COLOURS).items():
            for symbol in symbols:
                unless = -chosen[symbol.value]
                m.formula.clauses += [(unless, *clause) for clause in symbol.means(m, puzzle, cell)]

    def obeyed(puzzle: Puzzle, answer: Answer) -> dict[Cell, list[str]]:
        return {
            cell: [symbol.value for symbol in symbols if not symbol.broken_at(puzzle, answer, cell)]
            for cell in puzzle[CIRCLE]
        }

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell, colours in answer.view(COLOURS).items():
            if not colours:
                yield Violation("A circle obeys the rule of neither colour.", [cell])

    replaced = [rule for rule in genre.all_rules if any(symbol in symbols for symbol in rule.symbols)]
    rule = Rule(
        "colour-unknown",
        f"Drawn colours are ignored: a circle may count as either. {' '.join(r.text for r in replaced)}",
        f"描かれた色は無視し、丸はどちらの色とみなしてもかまいません。{''.join(r.text_ja for r in replaced)}",
        constrain=constrain,
        check=check,
        offers=[COLOURS],
        symbols=symbols,
    )
    return replace(
        added(genre, rule).without(*[old.name for old in replaced]),
        views=[*genre.views, View(COLOURS.name, choose, obeyed)],
        symmetric=genre.symmetric,
    )


def _all_given(genre: Genre, _: None) -> Genre:
    if genre.has(BLANK_CROSSINGS):
        raise InputError("all-clues-given does not say whether a crossing in a blank cell needs a circle")
    if any(rule.count for rule in genre.all_rules):
        raise InputError(f"all-clues-given cannot speak of both the circles and the numbers of {genre.id}")
    symbols, layer = _circles(genre), next(layer for layer in genre.clues if layer.name == CIRCLE)
    rivals = [other.name for other in genre.clues if other.place is layer.place]

    def clueless(puzzle: Puzzle) -> list[Cell]:
        return [cell for cell in layer.positions(puzzle) if all(cell not in puzzle[name] for name in rivals)]

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for cell in clueless(puzzle):
            for symbol in symbols:
                speaks = m.view(symbol.on).literals.get(cell, FALSE) if symbol.on else TRUE
                broken = [-m.formula.any_of(clause) for clause in symbol.means(m, puzzle, cell)]
                m.formula.clauses.append([-speaks, *broken])

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        for cell in clueless(puzzle):
            for symbol in symbols:
                if symbol.is_met(puzzle, answer, cell):
                    yield Violation(f"A cell without a clue could hold a {symbol.value} circle.", [cell])

    rule = Rule("all-clues-given", *_ALL_GIVEN, constrain=constrain, check=check)
    return added(genre, rule, reading=rivals)


_ALL_GIVEN = (
    "Every possible circle is given: no cell without a clue would satisfy a circle of any colour.",
    "置ける丸はすべて置かれています。ヒントのないマスは、どの色の丸の条件も満たしません。",
)

VARIANTS = [
    Variant(
        "colour-unknown",
        "Drawn colours are ignored: each circle obeys the rule of either colour.",
        "描かれた色は無視します。丸はそれぞれ、どちらかの色のルールに従います。",
        fits=_explains_colours,
        apply=_colour_unknown,
        stage=Stage.REPLACE,
    ),
    Variant("all-clues-given", *_ALL_GIVEN, fits=_explains_colours, apply=_all_given),
]
