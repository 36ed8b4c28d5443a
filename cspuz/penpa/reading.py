"""From a link to a puzzle."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from cspuz.errors import InputError
from cspuz.genre import Genre, Place
from cspuz.genre.admission import admitted
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.penpa import words
from cspuz.penpa.answers import read_marks
from cspuz.penpa.clues import read_clues
from cspuz.penpa.sheet import Sheet
from cspuz.penpa.traits import Traits
from urlcodecs.leniency import tolerate
from urlcodecs.penpa import Drawing, read_link
from urlcodecs.penpa.drawing import spot_name
from urlcodecs.puzzle import Document, Puzzle, Spelling
from urlcodecs.room_clues import gather_room_clues

_MOST_CELLS_TO_FIT = 1000


def read_penpa(
    link: str,
    name: str | None = None,
    *,
    find: Callable[[str], Genre] = find_genre,
    lenient: bool = False,
    has_rules: bool = False,
) -> Document:
    """The puzzle of the genre `name`, or else of the one that the link names. It is yet to be admitted.

    With `has_rules`, the caller has named variant rules, which are taken to be all that its words mean.
    """
    drawing = read_link(link)
    sheet, stamp = Sheet.of(drawing), words.stamp_of(drawing)
    chosen = name or (stamp.genre if stamp else words.tagged_genre(drawing))
    if chosen is None:
        raise InputError(f"the Penpa+ link does not say what its genre is: {_advice(drawing, sheet)}")
    genre = find(chosen)
    if stamp and stamp.genre != genre.id:
        raise InputError(f"the link has the rules of {stamp.genre}, not of {genre.id}: leave --genre out")
    traits = Traits(genre)
    sheet = traits.laid_over(sheet)
    puzzle = _puzzle(traits, drawing, sheet, named=bool(name))
    title = None if drawing.title in ("", genre.name) else drawing.title
    spelling = Spelling(variant=stamp.variant if stamp else None, title=title, author=drawing.author or None)
    puzzle = replace(puzzle, flags=stamp.flags if stamp else puzzle.flags, spelling=spelling)
    warnings = [
        f"{doubt}; the rules named are taken to be all"
        if has_rules
        else tolerate(lenient, doubt, "name the rules with --rule", "applies the standard rules")
        for doubt in words.doubts(drawing, genre)
    ]
    marks, unused = read_marks(traits, sheet, drawing.solving, puzzle)
    if unused:
        warnings.append(
            f"some of the solver's marks were taken for notes, the first at {spot_name(unused[0])}"
        )
    return Document(puzzle, marks if any(marks.values()) else None, tuple(warnings))


def _puzzle(traits: Traits, drawing: Drawing, sheet: Sheet, named: bool) -> Puzzle:
    genre = traits.genre
    if drawing.framed and any(layer.place is Place.SIDE for layer in genre.clues):
        raise InputError(f"the frame hides which of its sides are clues of {genre.id}: switch the frame off")
    puzzle = read_clues(traits, sheet, named=named, whole=bool(words.stamp_of(drawing)))
    return with_usual_room_cells(genre, puzzle)


def with_usual_room_cells(genre: Genre, puzzle: Puzzle) -> Puzzle:
    for layer in genre.clues:
        if layer.place is Place.ROOM and not genre.format.kudamono:
            puzzle = gather_room_clues(puzzle, layer.name)
    return puzzle


def _advice(drawing: Drawing, sheet: Sheet) -> str:
    if sheet.height * sheet.width > _MOST_CELLS_TO_FIT or len(sheet.problem) > 4 * _MOST_CELLS_TO_FIT:
        return "name it with --genre"
    fitting = list(_fitting(drawing, sheet))
    if titled := [name for name in words.titled_genres(drawing.title) if name in fitting]:
        return f"by its title, give --genre {titled[0]}"
    if not fitting:
        return "no genre that we have fits the drawing; name one with --genre to see why not"
    return f"name it with --genre; the drawing fits {', '.join(fitting)}"


def _fitting(drawing: Drawing, sheet: Sheet) -> Iterator[str]:
    for name in genre_ids():
        with suppress(InputError):
            traits = Traits(find_genre(name))
            admitted(traits.genre, _puzzle(traits, drawing, traits.laid_over(sheet), named=True))
            yield name
