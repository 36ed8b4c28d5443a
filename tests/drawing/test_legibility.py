"""Marks keep out of each other's way."""

from dataclasses import replace

import cspuz
from cspuz.drawing import Highlight, palette, to_svg, to_text
from cspuz.genre.places import Place


def solved(genre):
    return cspuz.solve(cspuz.genres(genre)[0].example).scenes()[0]


def crosses(scene, **marks):
    return to_svg(replace(scene, marks=marks, partial=True)).count(palette.NOTE)


def test_the_legend_can_be_left_out():
    scene = replace(solved("masyu"), highlights=[Highlight("reason", Place.CELL, [(0, 0)])])
    for draw in (to_svg, to_text):
        assert "reason" in draw(scene)
        assert "reason" not in draw(replace(scene, legend=False))


def test_a_stretch_of_differing_edges_is_one_outline_under_pearls_and_lines():
    scene = solved("masyu")
    stretch = Highlight("difference", Place.EDGE, [((0, x), (0, x + 1)) for x in range(4)])
    picture = to_svg(replace(scene, highlights=[stretch], legend=False))
    assert picture.count("#e8720c") == 1
    assert picture.index("#e8720c") < picture.index("<circle") < picture.index(palette.ANSWER)


def test_no_cross_is_drawn_beside_a_shaded_cell():
    scene, line = solved("yajilin"), {((0, 0), (0, 1)): False}
    assert crosses(scene, line=line) == 1
    assert crosses(scene, line=line, shaded={(0, 0): True}) == 0


def test_a_cross_is_drawn_only_between_islands():
    scene = replace(solved("hashi"), puzzle=cspuz.puzzle("hashi", "1.1.\n...."))
    assert crosses(scene, line=dict.fromkeys(scene.puzzle.board.edges, 0)) == 2


def test_a_number_on_an_edge_is_raised_in_text():
    assert "3 ⁵ 2" in to_text(solved("kazunori"))


def test_dotted_boards_stand_further_apart_than_their_dots():
    blank = replace(solved("slitherlink"), marks=None, caption=None)
    assert f"·{' ' * 8}·" in to_text([blank, blank]).splitlines()[0]


def test_bars_join_up_in_text():
    assert "━" * 9 in to_text(solved("ruleofthree")).splitlines()[-2]


def test_lines_stop_at_a_plain_black_cell_in_t_junction():
    assert "▓┃▓" not in to_text(solved("tjunction"))
