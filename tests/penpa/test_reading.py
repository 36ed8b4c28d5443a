import json
import random
import subprocess
import sys
from urllib.parse import quote

import pytest

import cspuz
from cspuz.api.inputs import read
from tests.penpa.drawn import Board, packed

B, FRAMED, TALL = Board(2, 3), Board(2, 2, margin=2), Board(4, 2, margin=2)
NUMBERS = {"number": B.numbers({(0, 0): "2", (1, 2): 4})}
SHIKAKU = B.link(NUMBERS, tags=["shikaku"])
URL = "https://puzz.link/p?shikaku/3/2/2j4"


@pytest.mark.parametrize(
    "text",
    [
        SHIKAKU,
        SHIKAKU.replace("#", "?"),
        SHIKAKU.partition("#")[2],
        SHIKAKU.rstrip("=") + "&a=abc&utm_source=x",
        f"Try <{SHIKAKU}>.",
        f"[{SHIKAKU[:70]}]({SHIKAKU})",
        SHIKAKU[:90] + "\r\n" + SHIKAKU[90:],
        SHIKAKU.replace("&", "&amp;"),
        "https://example.org/go?to=" + quote(SHIKAKU, safe=""),
        B.link(
            NUMBERS, tags=["shikaku"], title="Monday's Shikaku No. 3 (easy)", rules="Standard Shikaku rules."
        ),
        B.link({"number": B.numbers({(0, 0): " 2", (1, 2): "4"}, style=7)}, tags=["shikaku"]),
        B.link({"number": B.numbers({(0, 0): 2, (1, 2): 4, (0, 1): " "}), "thermo": [[]]}, tags=["shikaku"]),
    ],
    ids=range(12),
)
def test_every_plain_spelling_is_read(text):
    result = cspuz.check(text)
    assert (result.url, result.verdict, result.warnings) == (URL, "unique", ())


@pytest.mark.parametrize(
    ("genre", "link", "clues"),
    [
        (
            "akari",
            B.link(
                {"surface": {B.cell(0, 0): 1, B.cell(1, 1): 1}, "number": B.numbers({(1, 1): "2"}, style=4)}
            ),
            {"number": {(0, 0): "?", (1, 1): 2}},
        ),
        (
            "masyu",
            B.link({"symbol": {B.cell(0, 1): [8, "circle_S", 1], B.cell(1, 0): [2, "circle_S", 1]}}),
            {"circle": {(0, 1): "white", (1, 0): "black"}},
        ),
        (
            "myopia",
            B.link({"symbol": {B.cell(0, 1): [[1, 0, 0, 1], "arrow_cross", 1]}}),
            {"arrows": {(0, 1): ("down", "left")}},
        ),
        (
            "nagare",
            B.link(
                {"surface": {B.cell(0, 0): 4, B.cell(0, 1): 4}, "symbol": {B.cell(0, 0): [7, "arrow_B_W", 2]}}
            ),
            {"fan": {(0, 0): "down"}, "hole": {(0, 1): True}},
        ),
        (
            "curvedata",
            FRAMED.link(
                {
                    "number": FRAMED.numbers({(0, 1): "A", (3, 0): "A"}),
                    "line": {f"{FRAMED.cell(3, 0)},{FRAMED.cell(3, 1)}": 2},
                }
            ),
            {"curve": {(0, 1): "╶╴"}},
        ),
        (
            "kenken",
            B.link({"numberS": {4 * (B.area + B.cell(0, 0)): [" 36x", 1]}}),
            {"result": {(0, 0): ("×", 36)}},
        ),
        ("kurodoko", B.link(NUMBERS), {"number": {(0, 0): 2, (1, 2): 4}}),
        ("tapa", B.link({"number": B.numbers({(0, 1): "1?"}, kind="4")}), {"numbers": {(0, 1): (1, "?")}}),
        ("creek", B.link({"number": {B.corner(0, 3): ["1", 6, "1"]}}), {"number": {(0, 3): 1}}),
        (
            "numberlink",
            B.link({"number": B.numbers({(0, 0): "B", (0, 2): "B"})}),
            {"number": {(0, 0): 2, (0, 2): 2}},
        ),
        (
            "haisu",
            B.link({"number": B.numbers({(0, 0): "S", (1, 0): "G"})}),
            {"symbol": {(0, 0): "start", (1, 0): "goal"}},
        ),
        ("putteria", B.link({"surface": {B.cell(0, 1): 8}}), {"cross": {(0, 1): True}}),
        ("akari", B.link({}, deleted=[(0, 2)]), {"number": {(0, 2): "?"}}),
        ("shakashaka", B.link({}, deleted=[(0, 2)]), {"number": {(0, 2): "?"}}),
        ("simpleloop", B.link({}, deleted=[(0, 2)]), {"hole": {(0, 2): True}}),
        (
            "yajilin",
            B.link(
                {
                    "number": B.numbers({(0, 0): "1"}),
                    "symbol": {B.cell(0, 0): [[1, 0, 0, 0, 0, 0, 0, 0], "arrow_fouredge_B", 1]},
                }
            ),
            {"arrow": {(0, 0): ("right", 1)}},
        ),
        (
            "heyawake",
            B.link(
                {"number": B.numbers({(1, 2): "1"}), "freelineE": {f"{B.corner(0, 1)},{B.corner(2, 1)}": 21}}
            ),
            {"wall": {((0, 0), (0, 1)): True, ((1, 0), (1, 1)): True}, "number": {(0, 1): 1}},
        ),
        (
            "nonogram",
            TALL.link({"number": TALL.numbers({(-2, 0): "2", (-1, 0): "1", (1, -1): "1"})}),
            {"numbers": {(-1, 0): (2, 1), (1, -1): (1,)}},
        ),
        (
            "starbattle",
            FRAMED.link(
                {"number": FRAMED.numbers({(-1, 0): "1"}), "symbol": {FRAMED.cell(-1, 1): [2, "star", 2]}}
            ),
            {"stars": {0: 1}},
        ),
        (
            "hidato",
            FRAMED.link({"number": FRAMED.numbers({(0, 0): 1, (-1, 0): "(1 - 4)"})}),
            {"number": {(0, 0): 1}},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_marks_become_clues(genre, link, clues):
    assert read(link, genre=genre).puzzle.clues == clues


def with_numbers(**layers):
    return B.link({**NUMBERS, **layers})


@pytest.mark.parametrize(
    ("genre", "link", "cause"),
    [
        ("nurikabe", with_numbers(thermo=[[B.cell(0, 1), B.cell(1, 1)]]), "thermometer at R1C2"),
        ("nurikabe", with_numbers(killercages=[[B.cell(1, 0)]]), "cage at R2C1"),
        ("nurikabe", with_numbers(symbol={B.cell(1, 1): [1, "dice", 1]}), "'dice' at R2C2"),
        ("nurikabe", with_numbers(symbol={B.cell(0, 0): [1, "circle_L", 1]}), "at R(1C1|2C3)"),
        ("nurikabe", with_numbers(surface={B.cell(1, 1): 4}), "shading at R2C2"),
        ("nurikabe", with_numbers(lineE={B.left_side(0, 1): 2}), "wall at the left of R1C2"),
        ("nurikabe", with_numbers(numberS={4 * B.area + 4 * B.cell(0, 1): ["3", 1]}), "'3' at R1C2"),
        ("nurikabe", with_numbers(novelty={B.cell(0, 1): 1}), "'novelty' mark at R1C2"),
        ("nurikabe", B.link({"number": B.numbers({(0, 0): 2, (-1, 0): 1})}), "'1' at R0C1"),
        (
            "nurikabe",
            B.link({"number": B.numbers({(0, 0): 2}) | B.numbers({(1, 2): 1}, style=10)}),
            "two colours",
        ),
        ("nurikabe", B.link({"number": B.numbers({(0, 0): 2}, style=4)}), "colour of its cell"),
        ("nurikabe", B.link({"number": B.numbers({(0, 0): 0})}), "the 0 at R1C1"),
        ("slitherlink", B.link({"lineE": {B.top_side(0, 0): 2}}), "at the top of R1C1"),
        ("lits", B.link({"lineE": {B.left_side(0, 1): 2, B.left_side(0, 2): 21}}), "two widths"),
        ("simpleloop", B.link({"surface": {B.cell(0, 0): 4, B.cell(0, 1): 3}}), "shading at R1C2"),
        ("chainedb", B.link({}, deleted=[(0, 1)]), "deleted cell at R1C2"),
        ("castle", B.link({}, deleted=[(0, 1)]), "deleted cell at R1C2"),
        (
            "yajilin",
            B.link(
                {"number": B.numbers({(0, 0): "1_2"}, kind="2"), "symbol": {B.cell(1, 1): [1, "circle_L", 1]}}
            ),
            "at R(1C1|2C2)",
        ),
        (
            "sashigane",
            B.link({"symbol": {B.cell(0, 0): [5, "arrow_N_B", 1], B.cell(1, 1): [2, "circle_L", 1]}}),
            "at R(1C1|2C2)",
        ),
        ("castle", B.link({"number": B.numbers({(0, 0): "1_2"}, style=7, kind="2")}), "circle.* at R1C1"),
        (
            "tapa",
            B.link({"number": B.numbers({(0, 0): "1"}) | B.numbers({(1, 1): "11"}, style=7, kind="4")}),
            "at R(1C1|2C2)",
        ),
        (
            "sashigane",
            B.link({"symbol": {B.cell(0, 0): [5, "arrow_B_W", 1], B.cell(1, 0): [5, "arrow_B_B", 1]}}),
            "arrows of two styles",
        ),
        (
            "masyu",
            B.link({"symbol": {B.cell(0, 0): [2, "circle_L", 1], B.cell(1, 0): [2, "circle_M", 1]}}),
            "circles of two styles",
        ),
        *[
            ("nurikabe", B.link(NUMBERS, title=title), "suggests a variant")
            for title in ("変則ぬりかべ", "ぬりかべ【連結】", "Ｔｏｒｕｓ", "Pentomino Nurikabe")
        ],
        ("sudoku", Board(4, 4).link({}), "has a wall at"),
        ("starbattle", Board(4, 4).link({}), "does not show the stars"),
        ("hidato", FRAMED.link({"number": FRAMED.numbers({(-1, 0): "(1-3)"})}), "range at R0C1"),
        ("nurikabe", B.link(NUMBERS, tags=["nonconsecutive"]), "tag 'nonconsecutive'"),
        ("nurikabe", B.link(NUMBERS, title="Toroidal Nurikabe"), "suggests a variant"),
        ("nurikabe", B.link(NUMBERS, title="Nurikabe (Pairs)"), "suggests a variant"),
        ("nurikabe", B.link(NUMBERS, rules="One clue is false."), "rules in words"),
        (None, B.link(NUMBERS, tags=["shikaku"], title="Nurikabe"), "tagged shikaku but titled"),
        (None, B.link(NUMBERS), "fits .*nurikabe.*shikaku"),
        (None, B.link(NUMBERS, title="Nurikabe 3"), "give --genre nurikabe"),
        (None, with_numbers(thermo=[[B.cell(0, 1)]]), "no genre that we have fits"),
        (None, SHIKAKU[:-20], "cut short"),
        (None, f"{SHIKAKU} {B.link({})}", "two"),
        (None, f"{SHIKAKU} {URL}", "two"),
        (None, packed("hex,3,3"), "only square cells"),
        (None, packed("3,3"), "first format"),
        (None, packed("square," * 1_000_000), "limit is 5 MB"),
        (None, packed("square,9999,9999"), "limit"),
        ("nurikabe", URL, "a shikaku puzzle, not a nurikabe one"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 34 else "",
)
def test_what_could_be_another_puzzle_is_refused(genre, link, cause):
    with pytest.raises(cspuz.InputError, match=cause):
        read(link, genre=genre)


def test_the_user_settles_the_genre_and_the_rules():
    assert read(SHIKAKU, genre="nurikabe").genre.id == "nurikabe"
    worded = B.link(NUMBERS, rules="Shaded cells need not be connected.")
    for options in ({"lenient": True}, {"rules": ["toroidal"]}):
        assert "rules in words" in read(worded, genre="nurikabe", **options).warnings[0]


def test_the_title_and_the_author_stay_for_a_booklet():
    header, *lines = B.lines(NUMBERS, title="Dawn%2C again (四角に切れ)", tags=["shikaku"])
    spelling = read(packed("\n".join([header.replace("Author: ", "Author: Aki"), *lines]))).puzzle.spelling
    assert (spelling.title, spelling.author) == ("Dawn, again (四角に切れ)", "Aki")


def test_the_solvers_marks_are_the_partial_answer():
    right = B.link(NUMBERS, {"lineE": {B.left_side(0, 1): 3, B.left_side(1, 1): 9}})
    wrong = B.link(NUMBERS, {"lineE": {B.left_side(0, 2): 3, 3 * B.area + B.cell(1, 0): 98}})
    assert cspuz.verify(right, genre="shikaku").valid
    assert read(wrong, genre="shikaku").marks == {"wall": {((0, 1), (0, 2)): True, ((1, 0), (1, 1)): False}}
    assert len(cspuz.hint(wrong, genre="shikaku").mistakes) == 2
    assert cspuz.check(wrong, genre="shikaku").verdict == "unique"


def test_a_list_takes_the_genre(tmp_path):
    (tmp_path / "list.txt").write_text(
        f"1. {B.link(NUMBERS)}\n2. {with_numbers(surface={B.cell(0, 1): 4})}\n"
    )
    command = [
        sys.executable,
        "-m",
        "cspuz",
        "check",
        tmp_path / "list.txt",
        "--genre",
        "shikaku",
        "--format",
        "json",
    ]
    first, second = map(
        json.loads, subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    )
    assert (first["verdict"], first["url"]) == ("unique", URL)
    assert "at R1C2" in second["error"]


def test_other_links_import_nothing_of_penpa():
    code = f"import cspuz, sys; cspuz.check({URL!r}); sys.exit(any('penpa' in name for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


_JUNK = [
    None,
    True,
    -1,
    0,
    2,
    4,
    98,
    10**30,
    1.5,
    "",
    "1",
    "?",
    "1_0",
    "_9",
    "²",
    "A",
    "circle_L",
    "kakuro",
    [],
    {},
]


def _junk(rng, depth=0):
    if depth < 2 and rng.random() < 0.7 - 0.6 * depth:
        return [_junk(rng, depth + 1) for _ in range(rng.choice([1, 2, 3, 3]))]
    return rng.choice(_JUNK)


def _damaged(rng):
    problem = {}
    for _ in range(rng.randrange(4)):
        layer = rng.choice(
            ["surface", "number", "number", "numberS", "symbol", "line", "lineE", "deletelineE"]
        )
        points = [rng.choice([B.cell(0, 1), B.corner(1, 1), rng.randrange(-9, 13 * B.area)]) for _ in "ab"]
        value = rng.choice([_junk(rng), [rng.choice(_JUNK), rng.choice([1, 6]), rng.choice("1248")]])
        problem[layer] = {",".join(map(str, points[: rng.choice([1, 1, 2])])): value}
    lines = B.lines(*rng.choice([(problem, {}), ({}, problem)]))
    if rng.random() < 0.3:
        lines[rng.choice([1, 2, 3, 4, 5, 13, 17])] = json.dumps(_junk(rng))
    text = "\n".join(lines)
    cut = rng.randrange(len(text))
    return packed(text[:cut] + rng.choice(",\n-9[") + text[cut + 1 :] if rng.random() < 0.2 else text)


def test_a_damaged_link_is_read_or_refused_in_one_line():
    rng, outcomes = random.Random(1), set()
    genres = [
        "nurikabe",
        "castle",
        "kakuro",
        "nonogram",
        "starbattle",
        "compass",
        "fillomino",
        "hashi",
        "statuepark",
    ]
    for _ in range(1000):
        try:
            read(_damaged(rng), genre=rng.choice(genres))
            outcomes.add("read")
        except cspuz.InputError as error:
            assert "\n" not in str(error)
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


def test_arrows_across_the_frame_are_gates():
    def below(y, x):
        return 2 * B.area + B.cell(y, x)

    down, up = [7, "arrow_N_B", 2], [3, "arrow_N_B", 2]
    link = B.link({"symbol": {below(-1, 0): down, below(0, 0): down, below(-1, 2): up}})
    puzzle = read(link, genre="icebarn").puzzle
    assert puzzle["gate"] == {(-1, 0): "in", (-1, 2): "out"}
    assert puzzle["arrow"] == {((0, 0), (1, 0)): "down"}
