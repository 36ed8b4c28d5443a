import io
import json
import re
import zipfile
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from cspuz import InputError
from cspuz.reading.lists import entries_in
from cspuz.reading.text import text_of

A = "https://puzz.link/p?shikaku/2/2/2g.g"
B = "http://pzv.jp/p.html?lightup/2/1/../"
K = "https://pedros.works/paper-puzzle-player?W=2x1&L=(1)0&T=Up,_down_(2)&G=hidoku"


CUT = "puzz.link/p?shikaku/2/2/…"
SHORT = "https://short.example/abc"
FILE = "pzprv3\nlightup\n1\n1\n#\n"
ERROR = "error"


def found(data, name="list"):
    entries = entries_in(data.encode() if isinstance(data, str) else data, name)
    return [(entry.line, ERROR if entry.error else entry.text) for entry in entries]


def workbook(*rows, saved=(), change=lambda sheet: None):
    """`saved` has the values that Excel would have kept for the formulas, in reading order."""
    book, written, data = Workbook(), io.BytesIO(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(written)
    with zipfile.ZipFile(written) as before, zipfile.ZipFile(data, "w") as after:
        for name in before.namelist():
            text = before.read(name).decode()
            for value in saved:
                text = re.sub(
                    r'"><f>([^<]*)</f><v ?(/>|></v>)', rf'" t="str"><f>\1</f><v>{value}</v >', text, count=1
                )
            after.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932"])
@pytest.mark.parametrize("text", ["#", "6×6\n", "Ｏ４ ＊９", "＃　＃\n", f"能|{A}", f"表{A}です", f"{A}…\n"])
def test_short_files_decode_to_what_was_typed(text, encoding):
    assert text_of(text.encode(encoding), "list") == text


def test_western_windows_text():
    text = f"Rätsel;Link\nJosé;{A}…\n"
    assert text_of(text.encode("cp1252"), "list") == text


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
    assert found("\n".join(lines).encode()) == [*enumerate(lines[:3], 1), (4, ERROR)]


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


@pytest.mark.parametrize("title", [f"# edited from {A}", A, f"[source]({A})\n\n```", "Puzzle 7"])
def test_a_link_above_a_file_or_in_its_metadata_is_no_puzzle(title):
    text = FILE + f'info:{{\n"comment": "see {B}"\n}}\n'
    assert found(f"{title}\n{text}") == [(None, text)]


def test_a_file_in_a_list_keeps_its_metadata_to_itself():
    url = f"https://puzz.link/p?pzprv3/lightup/1/1/# /info:{{/ see {B}/}}"
    assert found(f"{A}\n{url}") == [(1, A), (2, url)]
    assert found(json.dumps([{"file": FILE + A}])) == [(1, FILE + A)]
    assert found(f'id,puzzle\n1,"{FILE}{A}"\n', "a.csv") == [(2, FILE + A)]


def test_several_files_and_a_list_above_one():
    assert found(f"One\n```\n{FILE}```\nTwo\n```\n{FILE}```\n") == [(3, FILE), (11, FILE)]
    assert found(f"{A}\n{B}\n{FILE}") == [(1, A), (2, B), (3, FILE)]
    assert found(f"{FILE}{A}\n{B}") == [(1, FILE), (6, A), (7, B)]
    assert found(f"{A}\n{FILE}{B}") == [(None, FILE)]


def test_a_variant_mark_stays_with_its_file():
    assert found(f"title\nv:\n{FILE}") == [(None, f"v:\n{FILE}")]


@pytest.mark.parametrize("name", ["list", "a.md"])
@pytest.mark.parametrize("label", [CUT, B, "puzz.link/p?shikaku/2/2/", f"<b>{B}</b>"])
@pytest.mark.parametrize(
    "template",
    [
        "[{label}]({url})", '[{label}](<{url}> "{label}")', "[{label}][1]\n\n[1]: {url}",
        '<a href="{url}" title="{label}">{label}</a>', "<p><A\nHREF={url}>\n{label}</A>",
    ],
)  # fmt: skip
def test_a_target_counts_and_its_label_does_not(template, label, name):
    assert found(template.format(label=label, url=A), name) == [(1, A)]
    if "(<" not in template:
        assert found(template.format(label=label, url=SHORT), name) == [(1, ERROR)]


def test_markdown_keeps_its_lines_and_every_character_of_a_link():
    starred = "https://puzz.link/p?x/1/1/._a_.*b*c"
    text = f"# Set\n\n- [home]({SHORT})\n- {starred}\n\n    {A}\n\n> one\n> [b]({B})\n\n[k]: {K}\n"
    assert found(text) == [(4, starred), (6, A), (9, B), (11, K)]


def test_a_link_keeps_the_ellipsis_that_cut_it():
    assert found(f"see {CUT} here") == [(1, CUT)]


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_link_that_was_broken_before_its_body_is_no_blank_board(gap):
    assert found(f"{A[:-4]}{gap}{A[-4:]}\n{B}")[0] == (1, f"{A[:-4]} {A[-4:]}")
    assert found(f"{A[:-4]}{gap}is blank") == [(1, A[:-4])]


def test_prose_is_no_table_and_no_json():
    assert found(f"Hi all, {A}\nThanks, Bob") == found(f"{{draft}} {A}") == [(1, A)]
    assert found(f"| url |  |\n|-|-|\n| {A} | |\nThanks") == [(3, A)]


def test_a_record_with_more_links_than_its_url_gives_them_all():
    assert found(json.dumps({"url": A, "more": [B]})) == [(1, B), (2, A)]


def test_links_inside_redirectors():
    wrapped = f"https://www.example.com/url?q={quote(A, safe='')}&sa=D"
    player = "https://example.org/player/?p=akari/3/3/jeh"
    assert found(f"try {wrapped} now\nor {player} then") == [(1, wrapped), (2, player)]


SUBMISSIONS = [
    ["id", "link"],
    ["1", ""],
    ["2", A],
    ["3", SHORT],
    ["", ""],
    ["Ann", ""],
    ["5", "soon"],
    ["6", B],
]
RESULTS = [ERROR, A, ERROR, ERROR, ERROR, B]


def delimited(separator):
    return lambda rows: "".join(separator.join(row) + "\r\n" for row in rows)


def markdown_table(rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in [rows[0], ["--", "--"], *rows[1:]])


def html_table(rows):
    cells = [[f'<a href="{cell}">open</a>' if "//" in cell else cell for cell in row] for row in rows]
    return "<table>" + "".join("\n<tr><td>" + "<td>".join(row) for row in cells) + "</table>"


def records(rows):
    return [{"n": row[0], "data": {"its_key": row[1] or None}} for row in rows[1:] if any(row)]


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("a.csv", delimited(",")), ("a.csv", delimited(";")), ("a.tsv", delimited("\t")),
        ("-", delimited(",")),
        ("a.csv", lambda rows: delimited(",")([["Puzzles of May"], [], ["Sent", "2024"], *rows])),
        ("a.csv", lambda rows: "sep=;\n" + delimited(";")([row[::-1] for row in rows])),
        ("a.csv", lambda rows: delimited(",")(rows[1:])),
        ("a.csv", lambda rows: delimited(",")([["no", "entry"], ["-"], *rows[1:], ["no", "entry"]])),
        ("a.csv", lambda rows: delimited(",")([*rows, ["Total", "5"], ["# the end"]])),
        ("a.xlsx", lambda rows: workbook(["Puzzles of May"], [], *rows)),
        ("a.md", markdown_table), ("-", markdown_table), ("a.html", html_table), ("-", html_table),
        ("a.json", lambda rows: json.dumps(records(rows))),
        ("a.json", lambda rows: json.dumps({"home": SHORT, "set": records(rows)}, indent=1)),
        ("a.json", lambda rows: json.dumps({f"p{each['n']}": each for each in records(rows)})),
        ("a.json", lambda rows: json.dumps({"url": dict(enumerate(r[1] for r in rows[1:] if any(r)))})),
        ("a.json", json.dumps),
        ("a.jsonl", lambda rows: "\n".join(map(json.dumps, records(rows)))),
    ],
)  # fmt: skip
def test_every_submission_gets_a_result_and_no_other_row_does(name, write):
    assert [text for _, text in found(write(SUBMISSIONS), name)] == RESULTS


def test_a_table_of_only_bad_links_still_has_its_rows():
    assert found(f"id,url\n1,{SHORT}\n2,\n", "a.csv") == [(2, ERROR), (3, ERROR)]


def test_a_remark_does_not_stand_in_for_a_missing_link():
    text = f"id,url,note\n1,{A},\n2,,after {B}\n3,Up, down,{A}\n"
    assert found(text, "a.csv") == [(2, A), (3, ERROR), (3, B), (4, A)]


def test_a_row_keeps_its_other_columns():
    for name, text in [
        ("a.csv", f"url,rules\n{A},knight"),
        ("a.json", json.dumps([{"url": A, "rules": ["knight"]}])),
    ]:
        assert dict(entries_in(text.encode(), name)[0].columns) == {"url": A, "rules": "knight"}


def test_cells_that_span_rows_or_columns():
    text = "<table><tr><th>by<th>url\n<tr><td colspan=2>May\n"
    text += f"<tr><td rowspan=2>Ann<td>{A}\n<tr><td>{SHORT}</table>"
    assert found(text) == [(3, A), (4, ERROR)]
    merged = workbook(["by", "url"], ["May"], ["Ann", A], change=lambda sheet: sheet.merge_cells("A2:B2"))
    assert found(merged) == [(3, A)]


def test_a_page_laid_out_with_a_table_is_no_table_of_puzzles():
    assert found(f"<table><tr><td>My blog<tr><td>Try <a href='{A}'>this</a><tr><td>Bye</table>") == [(1, A)]


def test_one_bad_line_spoils_no_other():
    assert found(f'id,url\n"1,{A}\n2,{B}\n"3",{A}\n', "a.csv") == [(2, A), (3, B), (4, A)]
    lines = ['{"link": "https://puzz', json.dumps({"link": A}), '{"link": ', "oops", json.dumps({"link": B})]
    assert found("\n".join(lines)) == [(1, ERROR), (2, A), (3, ERROR), (4, ERROR), (5, B)]
    assert found(f"| a | url |\n|-|-|\n| x | y | {A} |") == [(3, A)]


START, BODY = A[:-4], A[-4:]


@pytest.mark.parametrize(
    ("formula", "saved", "result"),
    [
        ("=A2&B2", [A], A),
        ("=CONCATENATE(A2,B2)", [A], A),
        ("=A2&B2", [], ERROR),
        (f'="{START}"&B2', [], ERROR),
        (f'=HYPERLINK("{A}","{B}")', [B], A),
        (f'=HYPERLINK("{START}"&$B$2, "open")', [], A),
        ('=HYPERLINK(A2&B2,"open")', ["open"], A),
        ("=HYPERLINK(CONCATENATE(A2,B2))", [A], A),
        (f'=HYPERLINK(CONCATENATE(A2,B2),"{B}")', [B], ERROR),
    ],
)
def test_a_formula_counts_by_its_value_or_target(formula, saved, result):
    start = START if "A2" in formula else "x"
    assert found(workbook(["start", "body", "link"], [start, BODY, formula], saved=saved)) == [(2, result)]


def test_formulas_in_csv_and_the_parts_of_their_values():
    text = f'start,body,link\n{START},{BODY},{A}\n,,"=""{START}""&B3"\n,,"=HYPERLINK(""{A}"",""{B}"")"\n'
    assert found(text, "a.csv") == [(2, A), (3, ERROR), (4, A)]


def test_other_formulas_are_no_puzzles():
    assert found(workbook(["n", "url", "size"], ["=1+1", A, "=LEN(B2)"])) == [(2, A)]


def test_a_cell_is_its_link_and_not_its_label():
    assert found(workbook([B], change=lambda sheet: setattr(sheet["A1"], "hyperlink", A))) == [(1, A)]


def test_feeds():
    rss = f"""<?xml version="1.0" encoding="Shift_JIS"?>
        <rss><channel><link>{SHORT}</link>
        <item><title>{CUT}</title><link>{A}</link></item>
        <item><link>{SHORT}</link></item></channel></rss>"""
    assert found(rss) == [(3, A), (4, ERROR)]
    atom = f"""<feed xmlns="http://www.w3.org/2005/Atom">
        <entry><link href="{SHORT}"/><content><![CDATA[Try <a href="{A}">{CUT}</a>]]></content></entry>
        <entry><link href="{SHORT}"/><content>News</content></entry>
        <entry><content type="xhtml"><div><a href="{B}">{CUT}</a></div></content></entry></feed>"""
    assert found(atom) == [(2, A), (4, B)]


def test_our_own_results_are_lists():
    table = "line,verdict,genre,seconds,input,warnings,error,file\n"
    table += f"1,unique,x,0.1,{A},ignored '{B}' after,,a.txt\n"
    assert found(table, "a.csv") == [(2, A)]
    assert found(f"    1  unique    {A}\n    2  none      {B}\n") == [(1, A), (2, B)]
    record = json.dumps({"input": "a.txt", "genre": "x", "url": A, "warnings": [], "fixes": [{"url": B}]})
    assert found(f"{record}\n{record}\n") == [(1, record), (2, record)]


@pytest.mark.parametrize("data", [b"", b"just words", b"PK\x03\x04junk", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_files_without_a_puzzle_are_refused(data):
    with pytest.raises(InputError):
        entries_in(data, "list")


FRAGMENTS = [
    A, K, SHORT, FILE, *'\n\n,;|\t"[]{}():=&<> -', "<a href=", "</a>", "<table>", "<tr>", "<td colspan=2>",
    "<![", "<rss>", "<item>", "</item>", "</rss>", "=HYPERLINK(", '"url"', "null", "|-|-|\n", "```", "url",
]  # fmt: skip


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=20), st.sampled_from(["-", "a.csv", "a.md", "a.json"]))
def test_any_markup_gives_entries_or_our_error(parts, name):
    try:
        assert entries_in("".join(parts).encode(), name)
    except InputError as error:
        assert name in str(error)


@given(st.binary(max_size=40), st.binary(max_size=40))
def test_any_bytes_give_entries_or_our_error(before, after):
    try:
        assert entries_in(before + f"\n{A}\n".encode() + after, "list")
    except InputError as error:
        assert "list" in str(error)


@pytest.mark.parametrize("wrapping", ["{}", "// Round 1\n{}", "```json\n{}\n```"])
def test_a_broken_array_is_not_read_without_its_rules(wrapping):
    array = '[{"url": "https://puzz.link/p?kurotto/4/1/1i", "rules": "shaded-connected"},]'
    with pytest.raises(InputError, match=r"not JSON .* its rules"):
        entries_in(wrapping.format(array).encode(), "round.json")
