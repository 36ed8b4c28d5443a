from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from cspuz.drawing import Highlight, RegionScene, palette, to_png, to_svg
from cspuz.drawing.figures.fills import SHADE
from cspuz.drawing.picture import png
from cspuz.genre import looks
from tests.drawing.samples import CELL, KINDS, SAMPLES, cells, row, scene, without_each_value
from urlcodecs.geometry import Grid


def elements(scenes, tag):
    return ElementTree.fromstring(to_svg(scenes)).findall(f".//{{*}}{tag}")


def image(scenes):
    return Image.open(BytesIO(to_png(scenes)))


@pytest.mark.parametrize("name", SAMPLES)
def test_every_value_shows(name):
    whole = to_svg(SAMPLES[name])
    for value, lesser in without_each_value(SAMPLES[name]):
        assert to_svg(lesser) != whole, value


@pytest.mark.parametrize("name", SAMPLES)
def test_nothing_runs_off_the_page(name):
    picture = image(SAMPLES[name]).convert("L")
    left, top, right, bottom = picture.point(lambda level: 255 - level).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) > 0


def test_givens_and_answers_differ_in_colour_and_weight():
    texts = {text.text: text for text in elements(SAMPLES["outside"], "text")}
    given, answer = texts["5"], texts["7"]
    assert (given.get("fill"), given.get("font-weight")) == (palette.INK, "bold")
    assert (answer.get("fill"), answer.get("font-weight")) == (palette.ANSWER, None)


def test_a_puzzle_alone_has_no_trace_of_its_answer():
    for name in ("outside", "pearls", "fire", "sizes", "slants"):
        assert palette.ANSWER in to_svg(SAMPLES[name])
        assert palette.ANSWER not in to_svg(replace(SAMPLES[name], marks=None))


def test_a_given_circle_is_shaded_with_the_rest():
    fills = [polygon.get("fill") for polygon in elements(SAMPLES["bank"], "polygon")]
    assert fills.count(SHADE.colour) == 5


def test_highlights_differ_without_colour():
    def pattern(kind):
        marker = elements(scene(highlights=[Highlight(kind, CELL, [(0, 0)])]), "path")[-1]
        return marker.get("d").count("M"), marker.get("stroke-dasharray")

    assert len(set(map(pattern, KINDS))) == len(KINDS)


def test_users_text_stays_text():
    nasty = '<b a="1">&\x00\ud800'
    sample = RegionScene([(nasty, [(0, 0)])], nasty)
    assert [text.text for text in elements(sample, "text")] == ['<b a="1">&'] * 2
    assert not elements(sample, "b")
    assert image(replace(sample, caption="数独 é")).format == "PNG"


def test_png_paints_cells_where_they_are():
    picture = image(scene({}, {"shaded": cells(looks.shaded, row(True, False, True))}, board=Grid(1, 3)))
    middles = [picture.getpixel((picture.width * part // 4, picture.height // 2)) for part in (1, 2, 3)]
    shade, paper = map(ImageColor.getrgb, (SHADE.colour, palette.PAPER))
    assert middles == [shade, paper, shade]


@pytest.mark.parametrize("size", [(60, 60), (1, 3000)])
def test_a_large_png_is_scaled_down(size, monkeypatch):
    monkeypatch.setattr(png, "MAX_PIXELS", 100_000)
    width, height = image(scene(board=Grid(*size))).size
    assert 50_000 < width * height <= 100_000


def test_a_contact_sheet_has_rows_and_a_label_keeps_its_colour():
    tilings = [
        RegionScene([(label, [(0, x)]) for x, label in enumerate(order)]) for order in ("AB", "BA") * 5
    ]
    groups = elements(tilings, "g")
    origins = [group.get("transform") for group in groups]
    assert len(set(origins)) == 10 and 1 < len({origin.split(",")[1] for origin in origins}) < 10
    first, second = ([cell.get("fill") for cell in group.findall("{*}polygon")] for group in groups[:2])
    assert first == second[::-1] != second


def test_no_scenes_make_an_empty_picture():
    assert not elements([], "g")
    assert image([]).getextrema() == ((255, 255),) * 3


def test_scenes_show_in_a_notebook():
    assert SAMPLES["pearls"]._repr_svg_() == to_svg(SAMPLES["pearls"])
