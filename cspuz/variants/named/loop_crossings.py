"""Lines that cross, in place of the single loop of a genre that lists `CROSSABLE`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from cspuz.checking.lines import open_ends
from cspuz.clauses import FALSE
from cspuz.genre import Answer, Genre, Model, Place, Rule, View, Violation
from cspuz.rules.course import COURSE, UNCROSSED
from cspuz.rules.crossing_loops import RECTANGLES
from cspuz.rules.loops import CROSSABLE, LOOP, SINGLE_LOOP
from cspuz.variants.named._colours import CIRCLE, COLOURS, drawn_colours
from cspuz.variants.values import word
from cspuz.variants.variant import Stage, Variant, added
from cspuz.vocabulary.lines.crossings import freely_crossing_loop
from cspuz.vocabulary.lines.loops import Loop
from cspuz.vocabulary.lines.rectangles import rectangle_loops
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Grid

BLANK_CROSSINGS: View[None, None] = View("blank-crossings")
_WHITE_CROSSINGS: View[None, None] = View("white-crossings")

_PLACES = {
    "blank": (BLANK_CROSSINGS, "in cells without a clue", "ヒントのないマス"),
    "white": (
        _WHITE_CROSSINGS,
        "on white circles, which then bind both passes",
        "白丸（縦横とも白丸のルールに従います）",
    ),
}


def _swapped(genre: Genre, rule: Rule, draw: Callable[[Model, Puzzle], Loop]) -> Genre:
    """The genre with this rule for its loop. The old one still says whether there may be no line at all."""
    old = next(own for own in genre.all_rules if any(view.name == LOOP.name for view in own.offers))
    new = replace(
        rule,
        constrain=old.constrain,
        check=lambda puzzle, answer: (rule if answer.view(LOOP) else old).check(puzzle, answer),
        essential=True,
        offers=[LOOP, COURSE, *rule.offers],
    )
    return replace(
        genre,
        rules=[new if own is old else own for own in genre.rules],
        views=[*[view for view in genre.views if view.name != LOOP.name], replace(LOOP, build=draw)],
    )


def _crossing(genre: Genre, place: str) -> Genre:
    places = [name for name, (view, _, _) in _PLACES.items() if name == place or genre.has(view)]
    layers = [layer.name for layer in genre.clues if layer.place is Place.CELL]

    def blanks(puzzle: Puzzle) -> list[Cell]:
        cells = puzzle.board.cells if "blank" in places else ()
        return [cell for cell in cells if all(cell not in puzzle[layer] for layer in layers)]

    def draw(m: Model, puzzle: Puzzle) -> Loop:
        line, colours = m.bools("line"), m.view(COLOURS) if "white" in places else {}
        whites = {cell: own["white"] for cell, own in colours.items() if own.get("white", FALSE) != FALSE}
        for cell, white in whites.items():
            m.formula.clauses.append([white, *(~line.at(Grid.sides_of(cell))).literals])
        return freely_crossing_loop(line, m.view(CROSSABLE), [*blanks(puzzle), *whites])

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        yield from open_ends(answer.view(LOOP))
        colours = answer.view(COLOURS) if "white" in places else {}
        allowed = {*blanks(puzzle), *[cell for cell in colours if "white" in colours[cell]]}
        for cell, others in answer.view(LOOP).items():
            if len(others) == 4 and cell not in allowed:
                yield Violation("The loop crosses itself where it may not.", [cell])
        if len(circuits := list(answer.view(COURSE).circuits())) > 1:
            shortest = min(circuits, key=len)
            yield Violation("The lines make more than one loop.", sorted(set(shortest)))

    views, wheres, wheres_ja = zip(*[_PLACES[name] for name in places])
    rule = Rule(
        f"loop-crosses={','.join(places)}",
        "Draw a single loop through cell centres. "
        f"It may cross itself, going straight, {' and '.join(wheres)}.",
        f"マスの中心を通る1つの輪を描きます。{'と'.join(wheres_ja)}では、まっすぐ交差できます。",
        check=check,
        offers=views,
        assumes=[own for own in genre.all_rules if "white" in places and COLOURS in own.offers],
    )
    return added(_swapped(genre, rule, draw), reading=[CIRCLE] if "white" in places else [])


def _is_plain(genre: Genre) -> bool:
    names = [rule.name for rule in genre.all_rules]
    return genre.has(CROSSABLE) and genre.has(UNCROSSED) and SINGLE_LOOP.name in names


def _may_cross(genre: Genre) -> bool:
    return _is_plain(genre) or any(genre.has(view) for view, _, _ in _PLACES.values())


VARIANTS = [
    Variant(
        "loop-crosses",
        "The loop may cross itself, going straight, in cells without a clue.",
        "輪は、ヒントのないマスでまっすぐ交差できます。",
        fits=_may_cross,
        apply=_crossing,
        values=word("blank"),
        stage=Stage.REPLACE,
    ),
    Variant(
        "loop-crosses",
        "The loop may cross itself, going straight, on white circles, which then bind both passes.",
        "輪は白丸でまっすぐ交差できます。そのときは縦横とも白丸のルールに従います。",
        fits=lambda genre: _may_cross(genre) and "white" in drawn_colours(genre),
        apply=_crossing,
        values=word("white"),
        stage=Stage.REPLACE,
    ),
    Variant(
        RECTANGLES.name,
        RECTANGLES.text,
        RECTANGLES.text_ja,
        fits=_is_plain,
        apply=lambda genre, _: _swapped(
            genre,
            RECTANGLES,
            lambda m, puzzle: rectangle_loops(puzzle.grid, m.bools("line"), m.view(CROSSABLE)),
        ),
        stage=Stage.REPLACE,
    ),
]
