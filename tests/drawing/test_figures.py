"""Figures, and the names by which looks ask for them."""

import subprocess
import sys

import pytest

from cspuz import InputError
from cspuz.drawing import Scene, to_svg, to_text
from cspuz.drawing.figures.catalog import mark_of
from cspuz.genre import Glyph
from cspuz.genre.registry import find_genre, genre_ids
from tests.drawing.samples import cells, row, scene
from urlcodecs import decode


@pytest.mark.parametrize("draw", [to_text, to_svg])
@pytest.mark.parametrize(
    ("glyph", "message"),
    [
        (Glyph(shape="cirlce"), "'cirlce' is no shape: use one of .*circle"),
        (Glyph(fill="gray"), "'gray' is no fill: use one of .*grey"),
        (Glyph(shape="circle", colour="blakc"), "'blakc' is no colour"),
        (Glyph(shape="slant", direction="up"), "'up' is no direction of the slant"),
        (Glyph(text="12"), "a tuple of labels"),
        (Glyph(shape="link"), "use an edge"),
    ],
)
def test_a_slip_in_a_glyph_raises(draw, glyph, message):
    with pytest.raises(InputError, match=message):
        draw(scene({"clue": cells(lambda _: glyph, row(True))}))


def test_a_misspelt_layer_of_marks_raises():
    genre = find_genre("masyu")
    with pytest.raises(InputError, match="no layer 'lines', only line"):
        to_text(Scene(genre, decode(genre.example).puzzle, {"lines": {((0, 0), (0, 1)): True}}))


@pytest.mark.parametrize("name", genre_ids())
def test_every_declared_value_has_a_figure_and_japanese_words(name):
    genre = find_genre(name)
    puzzle = decode(genre.example).puzzle
    declared = [(layer, layer.choices(puzzle)) for layer in genre.answer]
    declared += [
        (layer, layer.choices(puzzle, at)) for layer in genre.clues for at in list(puzzle[layer.name])[:1]
    ]
    for layer, values in declared:
        assert not layer.words_ja[None].isascii(), layer.name
        for value in values[:60]:
            if value != getattr(layer, "blank", None):
                mark_of(layer.look(value), layer.place, None, given=True)
            parts = value if isinstance(value, tuple) else (value,)
            words = [part for part in parts if isinstance(part, str) and part.islower() and part[1:]]
            assert set(words) <= layer.words_ja.keys(), layer.name


def test_solving_and_defining_a_figure_load_no_renderer():
    code = (
        "import sys, cspuz, cspuz.drawing.figures; cspuz.check(cspuz.genres('masyu')[0].example);"
        "print([m for m in sys.modules if m.startswith(('cspuz.drawing.text', 'cspuz.drawing.pic'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
