import re
import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from textwrap import dedent

import pytest

from cspuz.drawing import Highlight, RegionScene, to_text
from cspuz.genre import looks, overlays
from cspuz.genre.places import Place
from tests.drawing.samples import (
    BOARD,
    CELL,
    EDGE,
    KINDS,
    SAMPLES,
    cells,
    path,
    row,
    scene,
    without_each_value,
)
from urlcodecs.errors import InputError
from urlcodecs.geometry import Grid, edge_between


def drawn(sample, **options):
    return to_text(replace(sample, caption=None), **options)


def board(text):
    return dedent(text).strip("\n")


def test_a_loop_crosses_walls_and_passes_through_pearls():
    assert drawn(SAMPLES["pearls"]) == board("""
        ┌───────┬───────┐
        │ ●━━━○━┿━┓   ◍ │
        │ ┃     │ ┃     │
        │ ┃   · │ ┃   · │
        │ ┃     └─╂─────┤
        │ ┗━━━━━━━┛   · │
        └───────────────┘
    """)


def test_lists_run_away_from_the_board_in_reading_order():
    assert drawn(SAMPLES["lists"], ascii=True) == board("""
                 1
                12     3
               +------------+
               |###### .  . |
        2 10 1 |###### . ###|
               | .  .  .  . |
               +------------+
    """)


def test_hexagons():
    assert drawn(replace(SAMPLES["hexagons"], highlights=()), ascii=True) == board(r"""
           / \ / \ / \
          |###| .   . |
         /     \       \
        |###  . | .   . |
       /         \     /
      | .   .  ###  . |
       \             /
        | .   .   . |
         \ / \ / \ /
    """)


def test_regions_leave_holes_open_and_may_start_anywhere():
    regions = [("L", [(5, -1), (6, -1), (6, 0)]), ("", [(5, 1)])]
    assert to_text(RegionScene(regions, uncovered=[(6, 1)]), ascii=True) == board("""
        +---+   +---+
        | L |   | . |
        |   +---+---+
        | L   L |   |
        +-------+---+
    """)


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("name", SAMPLES)
def test_every_value_shows(name, ascii):
    # Where the answer can stand in for a clue, only colour tells them apart.
    options = {"ascii": ascii, "colour": name in ("outside", "sizes", "circles")}
    whole = to_text(SAMPLES[name], **options)
    assert whole.isascii() or not ascii
    for value, lesser in without_each_value(SAMPLES[name]):
        assert to_text(lesser, **options) != whole, value


@pytest.mark.parametrize("name", SAMPLES)
def test_colour_adds_nothing_but_styles(name):
    plain, coloured = to_text(SAMPLES[name]), to_text(SAMPLES[name], colour=True)
    assert "\x1b" in coloured and "\x1b" not in plain
    assert [line.rstrip() for line in re.sub(r"\x1b\[[\d;]+m", "", coloured).split("\n")] == plain.split("\n")


@pytest.mark.parametrize("kind", KINDS)
def test_highlights_hide_no_label(kind):
    numbers = row(123, 45, 6, 7890)
    highlights = [Highlight(kind, CELL, BOARD.cells), Highlight(kind, EDGE, BOARD.edges)]
    text = to_text(scene({"number": cells(looks.number, numbers)}, highlights=highlights))
    assert re.findall(r"\d+", text) == list(map(str, numbers.values()))
    assert text.endswith(kind)


def test_highlights_differ_without_colour():
    boards = [to_text(scene(highlights=[Highlight(kind, CELL, [(0, 0)])])).split("\n")[1] for kind in KINDS]
    assert all(a != b for a, b in combinations(boards, 2))


def test_an_unknown_highlight_is_refused():
    with pytest.raises(InputError, match="unknown highlight 'glow'"):
        Highlight("glow", Place.CELL, [])


def test_decided_blanks_show_only_in_a_partial_answer_and_not_on_givens():
    answer = {
        "shaded": cells(looks.shaded, row(False, False)),
        "line": (EDGE, looks.link, {BOARD.edges[4]: False}),
    }
    partial = to_text(scene({}, answer, partial=True, fixed=row(False)))
    assert (partial.count("•"), partial.count("×")) == (1, 1)
    assert not {"•", "×"} & set(to_text(scene({}, answer)))


def test_a_given_is_drawn_once():
    given = row(5)
    assert (
        to_text(scene({"n": cells(looks.block, given)}, {"n": cells(looks.digit, given)}, fixed=given)).count(
            "5"
        )
        == 1
    )


def test_two_turns_keep_their_corners_outside_the_loop():
    def figure_of_eight(*corners):
        lines = dict.fromkeys(BOARD.edges, False) | path(*corners)
        layers = {"tint": cells(looks.fire, {(1, 1): True})}, {"line": (EDGE, looks.link, lines)}
        return to_text(scene(*layers, extras=[overlays.turns]))

    assert "╲" in figure_of_eight((0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (2, 1), (1, 1), (1, 0), (0, 0))
    assert "╱" in figure_of_eight((0, 2), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2))


def test_only_finished_regions_get_their_size():
    walls = {edge_between((0, 0), (0, 1)): False, edge_between((0, 1), (0, 2)): True}
    sample = scene(
        {}, {"wall": (EDGE, looks.answer_wall, walls)}, board=Grid(1, 4), extras=[overlays.region_sizes]
    )
    assert re.findall(r"\d", to_text(sample)) == ["2", "2"]


def test_boxes_are_walls():
    sample = scene(extras=[overlays.boxes(lambda puzzle: [puzzle.grid.columns[0]])])
    assert to_text(sample).split("\n")[0] == "┏━━━┳━━━━━━━━━━━┓"


def test_scenes_wrap_at_the_width_and_wide_captions_keep_them_aligned():
    wide = replace(SAMPLES["pearls"], caption="真珠")
    lines = to_text([wide] * 3, width=40).split("\n")
    assert lines[0] == "真珠" + " " * 17 + "真珠"
    assert (len(lines), max(map(len, lines))) == (17, 38)


def test_a_caption_cannot_steer_the_terminal():
    assert to_text(scene(caption="a\x1b[2J\nb\u202e")).split("\n")[0] == "a [2J b"
    assert to_text(scene(caption="数独"), ascii=True).isascii()


def test_text_loads_no_picture_code():
    code = (
        "import sys; from cspuz.drawing import *; to_text(RegionScene([('A', [(0, 0)])]));"
        "print([name for name in sys.modules if 'picture' in name or name in ('PIL', 'numpy')])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_hole_closes_the_regions_beside_it():
    walls = path((0, 1), (0, 2))
    layers = {"hole": cells(looks.hole, row(True))}, {"wall": (EDGE, looks.answer_wall, walls)}
    assert to_text(scene(*layers, board=Grid(1, 3))).split("\n")[1] == "┃▓▓▓┃   │   ┃"


def test_a_sum_of_zero_is_no_sum():
    sums = {"across": cells(looks.across, row(0, 0)), "down": cells(looks.down, {(0, 1): 4, (-1, 2): 0})}
    assert to_text(scene(sums, board=Grid(1, 3)), ascii=True).split("\n")[1] == "|XXX4\\X . |"
