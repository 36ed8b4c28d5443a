"""Booklets, read back from their PDFs."""

import json
import re
from concurrent.futures import Executor, Future
from contextlib import nullcontext
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import cspuz
from cspuz.book.canvas import Canvas, Type
from cspuz.book.credits import credits_of
from cspuz.book.wording import WORDINGS
from cspuz.cli import main
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.reading.lists import entries_in
from cspuz.results import Refusal
from cspuz.variants.naming import varied
from urlcodecs import Grid, Puzzle, encode_url

A, B, MULTIPLE, NONE = "shikaku/3/2/2g4i", "akari/3/1/g.g", "slither/2/2/", "shikaku/2/2/3i"
MM = 72 / 25.4


class Here(Executor):
    def submit(self, function, *arguments):
        future = Future()
        future.set_result(function(*arguments))
        return future


@pytest.fixture(autouse=True)
def without_workers(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cspuz.batch.checking.pool_for", lambda *_: nullcontext(Here()))


def pages(result):
    return PdfReader(BytesIO(result.pdf)).pages


def text(page):
    return " ".join(page.extract_text().split())


def links(page):
    """Each one's address and box, in millimetres."""
    notes = [note.get_object() for note in page.get("/Annots", ())]
    return [(note["/A"]["/URI"], [float(side) / MM for side in note["/Rect"]]) for note in notes]


def one_room(width, height):
    url = encode_url(Puzzle("shikaku", Grid(height, width), {"number": {(0, 0): width * height}}))
    return {"url": url, "difficulty": "easy"}


def test_rules_once_puzzles_in_order_and_answers_at_the_back():
    Path("list.csv").write_text(
        f"Title,Author,Level,URL\nDawn,Łucja,5 stars,{A}\n,,,{B}\nDusk,,,shikaku/2/1/2g\n"
    )
    result = cspuz.book("list.csv", "book.pdf", title="Spring round")
    *front, back = pages(result)
    body = " ".join(map(text, front))
    assert Path("book.pdf").read_bytes() == result.pdf and (result.puzzles, result.warnings) == (3, ())
    assert body.count(find_genre("shikaku").texts()[0][0]) == 1 and body.count("Example") == 2
    assert body.index("Dawn") < body.index("5 stars · by Łucja") < body.index("Akari") < body.index("Dusk")
    assert "Shikaku · Easy · rules on page 1" in body
    assert all(part in text(back) for part in ("Answers", "1. Dawn", "2. Akari", "3. Dusk", "Spring round"))
    urls = [url for page in front for url, _ in links(page)]
    assert urls == [f"https://puzz.link/p?{each}" for each in (A, B, "shikaku/2/1/2g")]
    assert not any(page.images for page in (*front, back))


def test_only_the_back_has_the_answer():
    ones = {"url": "fillomino/13/1/dr", "difficulty": "easy"}
    front, back = pages(cspuz.book(ones))
    assert (text(front).count("13"), text(back).count("13")) == (1, 13)


def test_japanese_is_embedded_and_all_text_stays_text():
    title = "<b>**x**</b> {nb} (\\)"
    puzzle = {"url": A, "title": title, "author": "山田 김 🙂", "difficulty": "hard"}
    result = cspuz.book(puzzle, title="春のパズル", language="ja")
    page = pages(result)[0]
    solid = text(page).replace(" ", "")
    rule = find_genre("shikaku").texts()[1][0]
    assert all(each.replace(" ", "") in solid for each in ("春のパズル", title, "上級", "作：山田김□", rule))
    fonts = [
        font.get_object()["/DescendantFonts"][0].get_object() for font in page["/Resources"]["/Font"].values()
    ]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert result.warnings == ("the fonts lack '🙂', so □ stands there",)


@pytest.mark.parametrize(
    ("paper", "size", "ten", "thirty"),
    [("a4", (210, 297), 8, 6.1), ("Letter", (215.9, 279.4), 8, 6.3), ("b5", (182, 257), 7.2, 5.1)],
)
def test_boards_fit_the_paper_and_a_pencil(paper, size, ten, thirty):
    sizes = [(10, 10)] * 8 + [(30, 30), (40, 10), (3, 3), (5, 40)]
    result = cspuz.book([one_room(*each) for each in sizes], paper=paper)
    assert [float(side) / MM for side in pages(result)[0].mediabox[2:]] == pytest.approx(size, abs=0.1)
    widths = []
    for page in pages(result):
        width, height = (float(side) / MM for side in page.mediabox[2:])
        boxes = [(box[0], min(box[1::2]), box[2], max(box[1::2])) for _, box in links(page)]
        assert all(a > 13 and b > 17 and c < width - 13 and d < height - 13 for a, b, c, d in boxes)
        assert all(p[2] < q[0] or q[3] < p[1] for at, p in enumerate(boxes) for q in boxes[at + 1 :])
        widths += [right - left for left, _, right, _ in boxes]
    cells = [width / columns for width, (columns, _) in zip(widths, sizes, strict=True)]
    assert (cells[4], cells[8]) == pytest.approx((ten, thirty), abs=0.1) and min(cells) > 5
    assert len(links(pages(result)[1])) == 4
    assert result.warnings[0] == "puzzle 2 is a duplicate of puzzle 1"


def test_a_variant_is_spelt_out_and_its_link_carries_it():
    page = pages(cspuz.book("shikaku/2/2/4i", rules=["region-shape=square"]))[0]
    assert "Variant: Every rectangle is " in text(page)
    assert cspuz.check(links(page)[0][0]).rules == ("region-shape=square",)
    dropped = varied(find_genre("nurikabe"), ["drop=no-shaded-2x2"])
    assert WORDINGS["en"].twists(dropped, frozenset()) == ["Does not apply: No 2x2 square is wholly shaded."]


def test_every_flag_is_spelt_out():
    for genre in map(find_genre, genre_ids()):
        for flag in genre.flags:
            told = WORDINGS["ja"].twists(genre, frozenset([flag]))
            assert told and not any(re.search("[a-z] [a-z]", line) for line in told), genre.id


def test_each_puzzle_that_is_not_unique_is_named_and_the_earlier_booklet_stays(capsys):
    Path("list.csv").write_text(f"title,url\nFine,{A}\nLoose,{MULTIPLE}\nTight,{NONE}\n")
    Path("book.pdf").write_bytes(b"earlier")
    assert main(["book", "list.csv", "-o", "book.pdf"]) == 1
    loose, tight, _ = capsys.readouterr().err.splitlines()
    assert loose.startswith('error: puzzle 2 "Loose" (list.csv:3): it has several answers')
    assert tight.startswith('error: puzzle 3 "Tight" (list.csv:4): it has no answer')
    assert main(["book", A, "-o", "book.pdf", "--timeout", "0"]) == 3
    assert main(["book", A, "shikaku/9", "-o", "book.pdf"]) == 2
    with pytest.raises(Refusal, match=r"Loose.*1 more"):
        cspuz.book(Path("list.csv"), "book.pdf")
    assert Path("book.pdf").read_bytes() == b"earlier"
    assert main(["book", A, "-o", "book.pdf"]) == 0
    assert len(PdfReader("book.pdf").pages) == 2
    assert sorted(path.name for path in Path().iterdir()) == ["book.pdf", "list.csv"]


def test_no_input_is_overwritten(capsys):
    for name in ("list.pdf", "list.txt"):
        Path(name).write_text(A)
        assert main(["book", name, "-o", name]) == 2
        with pytest.raises(cspuz.InputError):
            cspuz.book([name], name)
        assert Path(name).read_text() == A


@pytest.mark.parametrize("wrong", [{"inputs": []}, {"inputs": [3]}, {"paper": "a9"}, {"language": "fr"}])
def test_bad_arguments(wrong):
    with pytest.raises(cspuz.InputError):
        cspuz.book(**{"inputs": A} | wrong)


@pytest.mark.parametrize(
    "listed",
    [
        f"Puzzle Title;Author's name;DIFFICULTY;Link\n-T;A;hard;{A}",
        f"作品名,作者名,難易度,リンク\n-T,A,hard,{A}",
        f"title,by,difficulty,line,verdict,cspuz.difficulty,seconds,input\n'-T,A,hard,1,unique,easy,0,{A}",
        f"| title | author | level |\n|-|-|-|\n| [-T](https://puzz.link/p?{A}) | A | hard |",
        json.dumps([{"url": A, "meta": {"title": "-T", "author": "A"}, "difficulty": "hard"}]),
        json.dumps(
            {
                "url": A,
                "genre": "",
                "warnings": [],
                "difficulty": "hard",
                "columns": {"Title": "-T", "by": "A"},
            }
        ),
    ],
)
def test_credits_in_lists_of_every_kind(listed):
    (entry,) = entries_in(listed.encode(), "-")
    assert credits_of(entry) == ("-T", "A", "hard")


def test_lines_break_between_words_and_not_before_a_japanese_stop():
    canvas, type = Canvas(), Type(10)
    width = canvas.width("あああ", type) + 0.1
    assert canvas.wrap("あああ。い「う」", type, width) == ["ああ", "あ。い", "「う」"]
    assert canvas.wrap("one two", type, width) == ["one", "two"]
    assert canvas.wrap("あ" * 9, type, width, 2) == ["あああ", "ああ…"]
    assert "".join(canvas.wrap("x" * 30, type, width)) == "x" * 30


def test_a_completed_puzzle_is_printed_in_place_of_its_draft():
    assert cspuz.book(cspuz.complete("shikaku/3/2/.j."), jobs=1).puzzles == 1
