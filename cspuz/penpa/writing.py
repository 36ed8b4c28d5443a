"""From a puzzle to a link."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cspuz.errors import InputError
from cspuz.genre import Genre, Model, Place, Seat
from cspuz.genre.judging import completed, violations
from cspuz.genre.solving import PuzzleSearch
from cspuz.limits.deadline import Deadline
from cspuz.penpa.answers import draw_marks
from cspuz.penpa.legends import spread_drawings
from cspuz.penpa.margins import spread_list, spread_pieces, spread_words
from cspuz.penpa.reading import read_penpa, with_usual_room_cells
from cspuz.penpa.spelling import looks_of, name_of, spelled
from cspuz.penpa.traits import Traits
from cspuz.penpa.words import stamped
from urlcodecs.errors import quoted
from urlcodecs.geometry import Grid
from urlcodecs.penpa import Drawing, Mark, Spot, write_link
from urlcodecs.penpa.signs import BLACK, GAP, GREY, SPLIT, WALL, Sign, marks_of, signs_of
from urlcodecs.penpa.tags import GENRE_OF_TAG
from urlcodecs.puzzle import Marks, Puzzle

_MOST_SECONDS = 60


def write_penpa(genre: Genre, puzzle: Puzzle, marks: Marks) -> str:
    """A link that shows the marks. With none, it is one to solve, which checks for the answer if unique."""
    if not marks:
        deadline = Deadline(_MOST_SECONDS)
        with deadline:
            answers = list(islice(PuzzleSearch(Model(genre, puzzle), "auto", deadline).answers(None), 2))
        return link_to_solve(genre, puzzle, answers[0] if len(answers) == 1 else None)
    is_whole = all(len(marks.get(one.name, ())) == len(one.place.positions(puzzle)) for one in genre.answer)
    is_right = is_whole and not next(violations(genre, puzzle, completed(genre, puzzle, marks)), None)
    return _link(genre, puzzle, marks, marks if is_right else None, partial=not is_whole)


def link_to_solve(genre: Genre, puzzle: Puzzle, answer: Marks | None) -> str:
    return _link(genre, puzzle, None, answer, partial=False)


def _link(genre: Genre, puzzle: Puzzle, shown: Marks | None, checked: Marks | None, *, partial: bool) -> str:
    """Raises `InputError` unless the link reads back as this puzzle."""
    if puzzle.spelling.variant is not None:
        raise InputError(
            f"the puzzle is marked as a variant, {quoted(puzzle.spelling.variant)}, whose rules "
            "a Penpa+ link could not state: name them with --rule"
        )
    traits, puzzle = Traits(genre), genre.bound(puzzle)
    drawing, walls = _drawing(traits, puzzle)
    if shown:
        drawing = drawing._replace(solving=draw_marks(traits, puzzle, shown, walls, partial=partial))
    answer = None if checked is None else draw_marks(traits, puzzle, checked, walls, partial=False)
    if traits.sum_layers:
        drawing, answer = _with_clue_border(drawing), answer and _moved(answer)
    link = write_link(drawing, answer)
    try:
        again = read_penpa(link, find=lambda _: genre, lenient=True).puzzle
    except InputError:
        again = None
    if again != replace(with_usual_room_cells(genre, traits.settled(puzzle)), rules=frozenset()):
        raise InputError(
            f"Penpa+ has no marks that tell all the clues of this {genre.id}: use another format"
        )
    return link


def _drawing(traits: Traits, puzzle: Puzzle) -> tuple[Drawing, set[Spot]]:
    """The puzzle alone, and the spots of its walls."""
    genre, grid = traits.genre, puzzle.grid
    spots = defaultdict(set)
    for spot, sign in _signs(traits, puzzle):
        spots[spot].add(SPLIT if sign == BLACK and traits.sum_layers else sign)
    texts = [rule.text for rule in genre.rules_under(puzzle.flags)]
    texts += [
        genre.flags[flag] for flag in sorted(puzzle.flags) if genre.flags.get(flag) not in (None, *texts)
    ]
    is_standard = not puzzle.rules and puzzle.flags.isdisjoint(genre.flags)
    drawing = Drawing(
        grid.height,
        grid.width,
        [mark for spot, signs in spots.items() for mark in marks_of(spot, frozenset(signs), given=True)],
        missing={spot for spot, signs in spots.items() if GAP in signs},
        grid="dots" if "fence" in traits.answer_shapes else "dashed" if _is_dashed(traits) else "solid",
        framed=not traits.has_open_frame,
        title=genre.name,
        rules=stamped("\n".join(texts), puzzle),
        # Other programs would take a variant with its genre's tag for a standard puzzle.
        tags=[tag for tag, name in GENRE_OF_TAG.items() if name == genre.id and is_standard][:1],
    )
    return drawing, {spot for spot, signs in spots.items() if WALL in signs}


def _is_dashed(traits: Traits) -> bool:
    return not traits.answer_shapes.isdisjoint(("wall", "slant", "link", "bridge"))


def _signs(traits: Traits, puzzle: Puzzle) -> Iterator[tuple[Spot, Sign]]:
    grid = puzzle.grid
    boxed = list(puzzle["hole"]) if traits.is_division else []
    for layer in traits.genre.clues:
        clues, look, place = puzzle[layer.name], looks_of(layer)[0], layer.place
        if layer.name == traits.piece_layer:
            yield from (
                (spot, GREY) for spot in spread_pieces(grid, [clues[index] for index in sorted(clues)])
            )
            continue
        if layer.name == traits.word_layer:
            yield from spread_words(grid, [clues[index] for index in sorted(clues)])
            continue
        if layer.name == traits.drawn_layer:
            drawings = {at: value for at, value in sorted(clues.items()) if look(value).shape == "strokes"}
            yield from spread_drawings(grid, drawings)
            clues = {at: value for at, value in clues.items() if at not in drawings}
        areas = place.areas(puzzle)
        for position, value in clues.items():
            glyph = look(value)
            if traits.has_lists and place is Place.OUTSIDE:
                yield from spread_list(grid, position, glyph.text)
            elif place.seat is Seat.LIST and not traits.has_lists:  # Lists leave only the corner free.
                row = -3 if any(other.place is Place.OUTSIDE for other in traits.genre.clues) else -1
                signs = sorted(spelled(glyph, place, position), key=lambda sign: sign.kind != "text")
                yield from (((row, 1 + 2 * column), sign) for column, sign in enumerate(signs))
            elif glyph.fill and place is Place.ROOM:
                for cell in areas.get(position, [position]):
                    yield from ((place.spot(cell), sign) for sign in spelled(glyph, place, cell))
            else:
                yield from ((place.spot(position), sign) for sign in spelled(glyph, place, position))
            if name_of(glyph.shape) == "tower":
                boxed.append(position)
    sides = {Place.EDGE.spot(side) for cell in boxed for side in Grid.sides_of(cell)}
    yield from ((spot, WALL) for spot in sides | traits.implied_walls(puzzle))


def _with_clue_border(drawing: Drawing) -> Drawing:
    """The row and column of sums are cells of the board in Penpa+."""
    border = {(-1, x) for x in range(-1, 2 * drawing.width, 2)} | {
        (y, -1) for y in range(1, 2 * drawing.height, 2)
    }
    problem = [mark for mark in drawing.problem if mark.spot not in border]
    for spot in sorted(border):
        sums = [
            sign for mark in drawing.problem if mark.spot == spot for _, sign in signs_of(mark, given=True)
        ]
        problem += marks_of(spot, frozenset([SPLIT, *sums]), given=True)
    return drawing._replace(
        height=drawing.height + 1,
        width=drawing.width + 1,
        problem=_moved(problem),
        solving=_moved(drawing.solving),
    )


def _moved(marks: Sequence[Mark]) -> list[Mark]:
    return [
        mark._replace(
            spot=(mark.spot[0] + 2, mark.spot[1] + 2), end=mark.end and (mark.end[0] + 2, mark.end[1] + 2)
        )
        for mark in marks
    ]
