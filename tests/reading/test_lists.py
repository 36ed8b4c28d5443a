import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from cspuz import InputError
from cspuz.reading.lists import entries_in

A = "https://puzz.link/p?shikaku/2/2/2g.g"
B = "http://pzv.jp/p.html?lightup/2/1/../"
K = "https://pedros.works/paper-puzzle-player?W=2x1&L=(1)0&T=Up,_down_(2)&G=hidoku"


def found(data):
    return [(entry.line, entry.text) for entry in entries_in(data, "list")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932", "euc-jp", "gbk"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    text = line_end.join(["今週の問題表", "", f"表{A}です", f"　{B}　", K])
    assert found(text.encode(encoding, errors="replace")) == [(3, A), (4, B), (5, K)]


@pytest.mark.parametrize(
    "template",
    [
        "1,{},easy", '"Title, long";"{}";2024/12/15', "x\t{}\thttps://example.org/a", "| [one]({}) | 3/4 |",
        "- <{}>", "1. **{}**", "[{0}]({0})", "(see [it]({}))", '<a href="{}">it</a>', "`{}`", "a|{}|b",
        '=HYPERLINK("{}","x")', "Puzzle:{}", "'{}',",
    ],
)  # fmt: skip
@pytest.mark.parametrize("url", [A, B, K])
def test_urls_among_other_text(template, url):
    assert found(template.format(url).encode()) == [(1, url)]


def test_several_on_a_line_and_bare_ones():
    assert found(f"{A},{K},{B}\nx,akari/1/1/g,Dec/25/2024".encode()) == [
        (1, A),
        (1, K),
        (1, B),
        (2, "akari/1/1/g"),
    ]


def test_mistyped_urls_are_kept_so_that_they_get_an_error():
    lines = ["shikakku/2/2/j", "shikaku/x/2/j", "https://puzz.link/p?oops", "https://example.org/"]
    assert found("\n".join(lines).encode()) == list(enumerate(lines, 1))


def test_lines_without_a_url_are_named():
    assert entries_in(f"title\n\n{A}\noops".encode(), "list")[0].note == "list: no puzzle URL on line 1, 4"


def test_a_workbook_gives_its_text_and_its_links():
    book, data = Workbook(), io.BytesIO()
    book.active.append(["title", "url"])
    book.active.append(["one\ntwo", A])
    book.active["A3"], book.active["A3"].hyperlink = "click", B
    book.save(data)
    assert found(data.getvalue()) == [(2, A), (3, B)]


def test_whole_documents_are_one_entry():
    for text in ["pzprv3\nlightup\n1\n1\n#\n", '{\n"url": "akari/1/1/g"\n}']:
        assert found(text.encode()) == [(None, text)]
        assert found(f"# saved today\n```text\n{text}\n```\n".encode()) == [(None, text + "\n")]
    assert found(b'{"url": 1}\n\n{"url": 2}') == [(1, '{"url": 1}'), (3, '{"url": 2}')]


@pytest.mark.parametrize("data", [b"", b"just words", b"PK\x03\x04junk", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_files_without_a_puzzle_are_refused(data):
    with pytest.raises(InputError):
        entries_in(data, "list")


@given(st.binary(max_size=40), st.binary(max_size=40))
def test_any_bytes_give_entries_or_our_error(before, after):
    try:
        assert entries_in(before + f"\n{A}\n".encode() + after, "list")
    except InputError as error:
        assert "list" in str(error)
