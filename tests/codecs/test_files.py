"""pzprv3 files: their sections, their spellings and their damage."""

from urllib.parse import quote

import pytest

from urlcodecs import Grid, InputError, Puzzle, decode, encode_file, encode_file_url, encode_url

A, B, C, D = Grid(2, 2).cells
FILE = "pzprv3\nnurikabe\n2\n3\n1 # . \n+ # 12 \n"
OTHER = "https://puzz.link/p?akari/3/3/jeh"
METADATA = (
    f'\ninfo:{{\n "metadata": {{"comment": "see {OTHER} and https://pedros.works/p?W=1x1&G=seiza"}}\n}}'
)
LOOP = dict.fromkeys(Grid(2, 2).edges, True)


def one_line(text):
    return text.replace(" \n", "\n").removesuffix("\n").replace("\n", "/")


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        one_line(FILE),
        FILE.replace("\n", "\r\n"),
        FILE.replace("\n", "\r"),
        "\ufeff\n" + FILE + "\n\n",
        FILE + '\ninfo:{\n "metadata": {"source": "https://pedros.works/a%20b"}\n}',
        FILE + "TrialData(1)\n1 . . \n. . 12 \n",
        FILE + "http://pzv.jp/p.html?nurikabe/3/2/1jc",
        "https://puzz.link/p?type=player&pzprv3/nurikabe/2/3/1%20%23%20.%20/%2B%20%23%2012%20/&fbclid=1",
        "pzprv3/nurikabe/2/3/1%20%23%20.%20/%2B%20%23%2012%20/",
        "https://puzz.link/p?" + one_line(FILE),
        FILE.strip(),
        f"# edited from {OTHER}\n{FILE}",
        f"Draft 3\r\nafter {OTHER}\r\n\r\n```\r\n{FILE}```",
        f"https://puzz.link/p?nurikabe/3/2/1jc\n{FILE}",
        FILE + METADATA,
        "https://puzz.link/p?" + "/".join(quote(line, safe="") for line in (FILE + METADATA).split("\n")),
        "https://puzz.link/p?" + quote((FILE + METADATA).replace("\n", "/"), safe="/:?{"),
        "https://example.org/?u=" + quote("https://puzz.link/p?" + quote(one_line(FILE + METADATA)), safe=""),
    ],
)
def test_spellings(text):
    document = decode(text)
    assert document.puzzle["number"] == {A: 1, (1, 2): 12}
    assert document.marks == {"shaded": {B: True, C: False, D: True}}
    assert document.warnings == ()
    assert encode_file(document.puzzle, document.marks) == FILE


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("pzprv3/lightup/2/2/- #/+ .", {"bulb": {B: True, C: False}}),
        ("pzprv3/shikaku/2/2/2 -/. ./1/0/-1 0", {"wall": {(A, B): True, (A, C): False}}),
        ("pzprv3/hashikake/2/2/2 3/. 1/2/0/-1 1", {"line": {(A, B): 2, (A, C): 0, (B, D): 1}}),
        ("pzprv3.1/slither/1/1/f/4/0/1 0/0/-1", {"line": {((0, -1), A): True, (A, C): False}}),
        ("pzprv3/sudoku/2/1 ./. ./. 2/. .", {"number": {B: 2}}),
        ("pzprv3/gokigen/1/2/. 1 ./- . ./1 2", {"slant": {A: "backslash", B: "slash"}}),
        ("pzprv3/shakashaka/2/2/5 ./. ./. 4/+ 2", {"triangle": {B: "ne", C: "empty", D: "sw"}}),
        ("pzprv3/yinyang/1/2/1 ./. 2", {"circle": {B: "black"}}),
        ("pzprv3/tents/1/2/. . 1/1 1 A/0", {"tent": {B: True}}),
        ("pzprv3/nonogram/1/3/. . 1 . 1/1 1 # + .", {"shaded": {A: True, B: False}}),
        ("pzprv3/skyscrapers/1/2/. . . ./2 q1 2 ./. . . .", {"number": {B: 2}}),
        ("pzprv3/kakuro/1/2/0 -1 4/-1 3,-1 ./. 3", {"number": {B: 3}}),
        ("pzprv3/starbattle/1/2/1/2/0 1/# +", {"star": {A: True, B: False}}),
        ("pzprv3/tentaisho/1/2/2.X/0/0 0", {}),
        ("pzprv3/dbchoco/2/2/-0 -/0 2/0/0/1 0", {"wall": {(A, C): True}}),
        ("pzprv3/castle/1/2/4,2,1 0,-1,0/0", {}),
        ("pzprv3.2/country/1/2/country_empty/1/. 0/1/0 0", {"line": {(A, B): True}}),
        ("pzprv3/statuepark/1/2/1/11g/2 ./# +/0", {"shaded": {A: True, B: False}}),
    ],
)
def test_sections_are_read_and_written(text, marks):
    document = decode(text)
    assert (document.marks, document.warnings) == (marks, ())
    assert one_line(encode_file(document.puzzle, marks)) == text


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("pzprv3/lits/2/2/2/0 1/0 1", "pzprv3.1/lits/2/2/1/1/0 0"),
        ("pzprv3/slither/1/1/4/1 1/1/1", "pzprv3.1/slither/1/1/4/0/1 1/1/1"),
        ("pzprv3/fourcells/1/2/. */0", "pzprv3.1/fourcells/1/2/. */1 0 1/0 0/0 0"),
        ("pzprv3/sudoku/2/. ./. ./.[1,2,,] 2[,,,1]/+ =", "pzprv3/sudoku/2/. ./. ./. 2/. ."),
        ("pzprv3/nonogram/1/3/. . c1 . ./1 . # . .", "pzprv3/nonogram/1/3/. . 1 . ./. 1 # . ."),
        ("pzprv3/castle/1/2/4,2,5 .", "pzprv3/castle/1/2/4,2,1 0,-1,0"),
        ("pzprv3.1/heyawake/1/2/0/. 1/# ./1", "pzprv3.1/heyawake/1/2/0/1 ./# ."),
        ("pzprv3/shikaku/2/1/2/.///1", "pzprv3\nshikaku\n2\n1\n2\n.\n\n\n1\n"),
    ],
)
def test_old_versions_and_pencil_marks_change_nothing(text, plain):
    assert decode(text) == decode(plain)


@pytest.mark.parametrize(
    ("puzzle", "marks", "sections"),
    [
        ("sudoku/2/2/1i", {"number": {A: 1, B: 2, C: 2, D: 0}}, "1 ./. ./. 2/2 ."),
        ("nurikabe/2/2/2i", {"shaded": {A: False, B: False, C: True, D: True}}, "2 +/# #"),
        ("mashu/2/2/00", {"line": {**LOOP, (A, B): False}}, "0/1/1 1"),
        ("pentominous/2/2/ci", {"wall": LOOP}, "0/1/0 1"),
        ("longest/2/1/g", {"wall": {(A, B): True}}, "2 1 2/2 2/2 2"),
        ("firewalk/2/2/uj", {"line": LOOP}, "A B/B A/0 1 0/0 1 0/0 0/1 1/0 0"),
    ],
)
def test_whole_answers_are_written_as_puzzlink_wants_them(puzzle, marks, sections):
    assert one_line(encode_file(decode(puzzle).puzzle, marks)).endswith("/" + sections)


@pytest.mark.parametrize(("squares", "letter"), [([(0, 0), (1, 1)], "B"), ([(0, 1), (1, 0)], "A")])
def test_fire_with_four_links_turns_round_the_outside_corners(squares, letter):
    line = {((y + a, x + b), (y + c, x + d)): True for y, x in squares for (a, b), (c, d) in LOOP}
    text = encode_file(Puzzle("firewalk", Grid(3, 3), {"tint": {D: True}}), {"line": line})
    assert text.splitlines()[5] == f". {letter} . "


def test_file_url_keeps_host_variant_and_answer():
    puzzle = decode("http://pzv.jp/p?nurikabe/v:/2/1/1g", lenient=True).puzzle
    url = encode_file_url(puzzle, {"shaded": {B: True}})
    assert url == "http://pzv.jp/p?v:/pzprv3/nurikabe/1/2/1%20%23%20/"
    document = decode(url, lenient=True)
    assert encode_file_url(document.puzzle, document.marks) == url


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pzprv3\n", "cut short"),
        ("pzprv3/nurikabe/2/3", "cut short"),
        (FILE[:-4], "1 of a section's 6 entries"),
        ("pzprv3.1/heyawake/1/2/1", "cut short"),
        (FILE.replace("1 # .", "1 #"), "line 5 .* expected 3 entries, found 2"),
        (FILE.replace("12", "1 2"), "line 6 .* found 4"),
        (FILE.replace("+", "x"), "line 6 .* 'x' at R2C1"),
        ("pzprv3/tents/1/1/3 ./. .", "corner"),
        ("pzprv3/icewalk/1/1/./1 0/0/0", "unexpected '1'"),
        ("pzprv3/yajilin/1/1/0,1", "faulty"),
        ("pzprv3/nurikabe/1000/1000", "too large"),
        ("pzprv3/hidato/1/1/.", "no pzprv3 form"),
        (FILE + FILE, "two URLs or files"),
        (f"{FILE}{METADATA}\n{FILE}", "two URLs or files"),
        (f"{OTHER}\n{FILE}", "two URLs or files"),
        ("title\n\n" + FILE.replace("+", "x"), "line 8 "),
    ],
)
def test_damage_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        decode(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pzprv3\nnurikabe\n2\n5\n. . . . . \n. . . . 1", "stops at the clue '1'"),
        ("pzprv3\ntapa\n2\n2\n. . \n. 1", "stops at the clue '1'"),
        (FILE + ". . . \n", "line 7 of the file is left over"),
        ("v:\n" + FILE, "variant"),
        ("a title\nv:\n" + FILE, "variant"),
        ("pzprv3\nfillomino\n1\n2\n2 . \n", "last section"),
        ("pzprv3/fillomino/1/2/2 ./. .", "last section"),
        ("pzprv3/yajilin/1/1/0,1", "no arrow"),
    ],
)
def test_a_doubt_is_refused_unless_lenient(text, cause):
    with pytest.raises(InputError, match=f"{cause}.*--lenient"):
        decode(text)
    (warning,) = decode(text, lenient=True).warnings
    assert cause in warning


def test_a_typed_file_may_hold_only_its_clues():
    assert decode("pzprv3/fillomino/1/2/2 .") == decode("pzprv3/fillomino/1/2/2 ./. ./0")


def test_prose_after_a_file_is_ignored():
    document = decode(FILE + "\nhave fun\n")
    assert document.puzzle == decode(FILE).puzzle
    assert "have fun" in document.warnings[0]


def test_a_file_keeps_the_mark_of_a_variant():
    puzzle = decode("nurikabe/v:two/2/1/1g", lenient=True).puzzle
    assert decode(encode_file(puzzle), lenient=True).puzzle.spelling.variant == "two"


@pytest.mark.parametrize("write", [encode_file, encode_url])
def test_a_faulty_puzzle_is_not_written(write):
    with pytest.raises(InputError, match="no arrow"):
        write(Puzzle("yajilin", Grid(2, 2), {"arrow": {A: (None, 1)}}))


def test_an_answer_layer_is_not_dropped():
    with pytest.raises(InputError, match="'line' at R1C1-R1C2"):
        encode_file(Puzzle("akari", Grid(2, 2)), {"line": {(A, B): True}})


def test_lenient_pads_a_short_file():
    document = decode(FILE[:-4], lenient=True)
    assert document.puzzle["number"] == {A: 1}
    assert "cut short" in document.warnings[0]


@pytest.mark.parametrize(("url", "message"), [("sudoku/2/1/h", "not square"), ("icewalk/2/1/g3g", "R1C1")])
def test_puzzle_that_a_file_cannot_hold(url, message):
    with pytest.raises(InputError, match=message):
        encode_file(decode(url).puzzle)


@pytest.mark.parametrize("entry", ["#", "#2", "#b", "#a12"])
def test_an_entry_of_a_file_url_is_no_fragment(entry):
    document = decode(f"pzprv3\ngravel\n1\n2\n{entry} _ \n0 \n")
    assert decode(encode_file_url(document.puzzle, document.marks) + "#top") == document
