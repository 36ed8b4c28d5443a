"""The input policy: what is accepted, what gives a warning and what is refused."""

from urllib.parse import quote

import pytest

from urlcodecs import Format, InputError, decode, encode_file, encode_url
from urlcodecs.puzzlink import UrlFormat, number16

QUERY = "shikaku/4/2/g4j4g"
URL = "https://puzz.link/p?" + QUERY
KUDAMONO = "https://pedros.works/paper-puzzle-player?W=3x2&L=(1)1x3&G=hidoku"


def redirected(url):
    return f"https://example.org/out?u={quote(url, safe='')}&h=1"


@pytest.mark.parametrize(
    "text",
    [
        QUERY,
        "?" + QUERY,
        URL + "/",
        f"\ufeff  {URL}\r\n",
        f"<{URL}>",
        f"my draft: <{URL}>",
        f"{URL[:-4]}\n   {URL[-4:]}",
        URL + "&utm_source=https://example.org/",
        URL + "?utm_source=chat",
        URL + "#top",
        "https://puzz.link/p?type=editor&shikaku_edit/4/2/g4j4g",
        "http://pzv.jp/p.html?m+shikaku/4/2/g4j4g",
        "https://puzz.link/p?Shikaku/4/2/g4j4g",
        "https://puzz.link/p?shikaku%2F4%2F2%2Fg4j4g",
        "https://example.org/out?u=https%3A%2F%2Fpuzz.link%2Fp%3Fshikaku%2F4%2F2%2Fg4j4g&h=1",
        "https://example.org/archive/2020/" + URL,
        f"({QUERY})",
        f"「{URL}」",
        f"try {QUERY}",
        f"{URL[:-3]} {URL[-3:]}",
        f"{URL[:-3]}\u200b{URL[-3:]}",
        f"[{URL}]({URL})",
        f"[{URL[8:-5]}...]({URL})",
        f"[{URL[8:-5]}…4g]({URL})",
        f'see [my draft]({URL} "new")',
        f'<a class="x" href="{URL}"><b>{URL[8:-5]}…</b></a>',
        f"<{URL}|{URL[8:-2]}…>",
        "https://puzz.link/p?type=editor&amp;" + QUERY,
        "https://example.org/player/?p=" + QUERY,
        f"https://example.org/player/?lang=en&p={QUERY}&theme=dark",
        "https://example.org/player/#" + QUERY,
        "https://example.org/#p=" + quote(URL, safe=""),
        "https://example.org/solver?" + URL,
        f"https://example.org/url?sa=t&q={URL}&usg=1",
        "https://example.org/url?q=https://puzz.link/p?type=editor&" + QUERY,
        "https://example.org/url?q=https://puzz.link/p?type%3Deditor%26" + QUERY,
        redirected(redirected(URL)),
        quote(URL, safe=""),
    ],
)
def test_plain_spellings_are_accepted(text):
    document = decode(text)
    assert (document.puzzle["number"], document.warnings) == ({(0, 1): 4, (1, 2): 4}, ())
    assert document.marks is None


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (URL + ").", "after the end"),
        (URL + " have fun", "ignored 'have fun'"),
        (URL + "%22", "after the end"),
        ("fillomino/2/2/j)", "after the end"),
        ("skyscrapers/2/2/n=", "after the end"),
        (URL + ".", "after the end"),
        (URL + "...", "after the end"),
        (URL + "。", "after the end"),
        (URL + "1", "after the end"),
        (URL + "/@someone", "after the end"),
        (URL + "/4/2/g4j4g", "after the end"),
        (URL + "\nthanks", "ignored 'thanks'"),
        ("skyscrapers/2/2/n.", "after the end"),
        ("shikaku/4/2/).", "after the end"),
    ],
)
def test_warnings(text, warning):
    (given,) = decode(text).warnings
    assert warning in given


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("hello there", "not a puzz.link URL"),
        (URL[:-2], "2 of 8 clue positions are missing"),
        ("shikaku/4/2/m-1", "1 of 8 clue positions are missing"),
        ("lits/4/4/00", "4 characters are missing"),
        ("fillomino/4/4/v00", "cut short"),
        ("kakuro/2/2/n34", "cut short"),
        ("statuepark/3/2/00", "bank of pieces is missing"),
        ("statuepark/3/2/00/2/21o", "1 of 2 pieces"),
        ("statuepark/3/2/00/1/23l", "last piece"),
        ("statuepark/3/2/00/999/" + "zz/" * 999, "bank is too large"),
        ("shikaku/4/2/g4!j4g", "'!' at character 3"),
        ("tapa/2/2/fzi", "'fz'"),
        ("coffeemilk/2/2/a3b", "R1C2"),
        ("yajilin/2/2/b02a", "faulty.*R2C1"),
        ("castle/2/2/a101b", "faulty.*R1C2"),
        ("pentominous/5/1/h.h", "faulty.*R1C3"),
        ("https://puzz.link/p?shikaku", "no board size"),
        ("shikaku/4/0/", "height"),
        ("shikaku/501/500/", "too large"),
        pytest.param("shikaku/" + "9" * 5000 + "/2/", "too large", id="endless width"),
        pytest.param(URL + "z" * 10_000_000, "10 MB", id="endless body"),
        ("shikakku/4/2/n", "did you mean shikaku"),
        ("hidato/4/2/n", "no puzz.link form"),
        (f"{URL} {URL}", "two URLs"),
        (f"{URL}\n{QUERY}", "two URLs"),
        (URL + URL, "two URLs"),
        (f"{URL} {KUDAMONO}", "two URLs"),
        (f"{KUDAMONO} {URL}", "two URLs"),
        ("https://example.org/penpa-edit/?m=solve&p=7VRb/abc", "Penpa\\+"),
        ("https://example.org/penpa-edit/#m=edit&p=7VRb", "Penpa\\+"),
        ("https://puzsq.example.org/puzzle/1", "Puzzle Square"),
        ("https://puzz.link/rules.html?shikaku", "rules page"),
        ("4\n4\n. . . .", "PencilBox"),
        ("<?xml version='1.0'?>\n<puzzle type='x'>", "PencilBox"),
        ("<?xml version='1.0'?><rss></rss>", "not a puzz.link URL"),
        ("https://puzz.link/p?shikaku/4…", "cut short"),
        ("https://puzz.link/p?shikaku/4/...", "cut short"),
        ("statuepark/3/2/00//x", "unknown bank"),
        ("statuepark/3/2/00/1/21o/21o", "more pieces"),
        ("nurimaze/3/2/001172", "second start"),
        ("fillomino/2/2/j gg", "may be part of the URL"),
    ],
    ids=lambda value: value[:40],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        decode(text)


@pytest.mark.parametrize(
    ("text", "cause", "lenient_reading"),
    [
        (URL[:-2], "cut short", "shikaku/4/2/g4l"),
        ("shikaku/v:/4/2/g4j4g", "variant", QUERY),
        ("shikaku/v:two/4/2/g4j4g", "'two'", QUERY),
        ("sudoku/2/2/1i.a513", "variant", "sudoku/2/2/1i"),
        ("shikaku/q/4/2/g4j4g", "unknown flag 'q'", QUERY),
        ("shikaku/4/2/g4j4g2i", "more than fits on a 4x2", QUERY),
        ("shikaku/4/2/g4j4k", "more than fits", QUERY),
        ("akari/3/1/i../", "more than fits", "akari/3/1/i"),
        ("mashu/4/4/0000000", "more than fits", "mashu/4/4/000000"),
        ("mashu/2/2/01", "more than fits", "mashu/2/2/00"),
        ("tents/2/2/kl", "more than fits", "tents/2/2/jl"),
        ("skyscrapers/3/3/t", "more than fits", "skyscrapers/3/3/r"),
        ("nonogram/3/4/v", "more than fits", "nonogram/3/4/t"),
        ("lohkous/3/3/l", "more than fits", "lohkous/3/3/i"),
        ("sudoku/2/2/1...", "ellipsis", "sudoku/2/2/1.../"),
        ("(sudoku/2/2/12...)", "ellipsis", "sudoku/2/2/12../"),
        ("sudoku/2/2/1…", "ellipsis", "sudoku/2/2/1i"),
        ("sudoku/2/2/1%E2%80%A6", "ellipsis", "sudoku/2/2/1i"),
        ("mashu/2/2/...", "ellipsis", "mashu/2/2/"),
        ("mashu/2/2/…", "ellipsis", "mashu/2/2/"),
        ("fillomino/2/2/j...", "ellipsis", "fillomino/2/2/j"),
        ("shikaku/4/2/ g4j", "no body", "shikaku/4/2/"),
        ("G=hidoku&W=3x2&L=(1)1…", "ellipsis", "W=3x2&L=(1)1&G=hidoku"),
        (KUDAMONO + "...", "ellipsis", KUDAMONO),
        ("yajilin/2/2/b02a", "R2C1 has no arrow", "yajilin/2/2/b0.a"),
        ("castle/2/2/a101b", "R1C2 has no arrow", "castle/2/2/a10.b"),
    ],
)
def test_a_doubt_is_refused_unless_lenient(text, cause, lenient_reading):
    with pytest.raises(InputError, match=f"{cause}.*--lenient"):
        decode(text)
    document = decode(text, lenient=True)
    assert document.puzzle == decode(lenient_reading).puzzle
    assert cause in document.warnings[0]


@pytest.mark.parametrize("lenient", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        URL + "akari/3/3/jeh",
        URL + "/3/3/jeh",
        "sudoku/5/5/gshikaku/3/3/jeh",
        f"{QUERY},akari/3/3/jeh",
        f"{QUERY} {KUDAMONO}",
        f"{KUDAMONO} {QUERY}",
        f"{QUERY} W=3x2&G=hidoku",
        f"[akari/3/3/jeh]({URL})",
        f"[one]({URL}) [two](https://puzz.link/p?akari/3/3/jeh)",
        f"{redirected(URL)} {redirected(KUDAMONO)}",
        f"{redirected(URL)} akari/3/3/jeh",
        f"{URL} {redirected(KUDAMONO)}",
        f"https://example.org/?a={QUERY}&b=akari/3/3/jeh",
    ],
)
def test_two_puzzles_are_refused(text, lenient):
    with pytest.raises(InputError, match="two URLs"):
        decode(text, lenient=lenient)


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("sudoku/2/2/1.../", "sudoku/2/2/1.../"),
        ("akari/3/2/.h...", "akari/3/2/.h.../"),
        ("building/3/3/1z", "skyscrapers/3/3/1q"),
        ("building/5/5/1zzj", "skyscrapers/5/5/1y"),
    ],
)
def test_what_only_looks_doubtful(text, canonical):
    document = decode(text)
    assert (encode_url(document.puzzle), document.warnings) == ("https://puzz.link/p?" + canonical, ())


@pytest.mark.parametrize(
    "text",
    [
        redirected(KUDAMONO),
        f"https://example.org/?u={KUDAMONO}",
        f"[a draft]({KUDAMONO})",
        f"[{KUDAMONO[8:-12]}…]({KUDAMONO})",
        f"see ({KUDAMONO}).",
        KUDAMONO + "。",
        KUDAMONO + "&T=Wait...",
        f"{KUDAMONO}&U={URL}",
        KUDAMONO.replace("pedros.works", "localhost"),
    ],
)
def test_kudamono_links_are_found_in_the_same_wrappings(text):
    assert decode(text).puzzle == decode(KUDAMONO).puzzle


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("http://pzv.jp/p.html?" + QUERY, "http://pzv.jp/p.html?" + QUERY),
        ("pzv.jp/p?" + QUERY, "https://pzv.jp/p?" + QUERY),
        ("see http://localhost:8000/p?" + QUERY, "http://localhost:8000/p?" + QUERY),
        ("javascript:alert(1)//?" + QUERY, URL),
        ("pearl/v:x/f/3/1/0", "https://puzz.link/p?mashu/v:x/f/3/1/0"),
        ("v:my rules\npzprv3/nurikabe/1/1/1", "https://puzz.link/p?nurikabe/v:my_rules/1/1/1"),
        ("timebomb/1/1/g", "https://pzprxs.vercel.app/p?timebomb/1/1/g"),
        (KUDAMONO, KUDAMONO),
    ],
)
def test_host_and_variant_are_written_back(text, written):
    assert encode_url(decode(text, lenient=True).puzzle) == written


def test_a_format_from_elsewhere():
    mine = Format("mine", url=UrlFormat("mine", number16("height")))
    puzzle = decode("mine/2/1/g3", find={"mine": mine}.get).puzzle
    assert puzzle["height"] == {(0, 1): 3}
    assert encode_url(puzzle, mine) == "https://puzz.link/p?mine/2/1/g3"
    with pytest.raises(InputError, match="no pzprv3 file"):
        encode_file(puzzle, format=mine)
