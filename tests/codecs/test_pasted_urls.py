"""The input policy: what is accepted, what gives a warning and what is refused."""

import pytest

from urlcodecs import Format, InputError, decode, encode_file, encode_url
from urlcodecs.puzzlink import UrlFormat, number16

QUERY = "shikaku/4/2/g4j4g"
URL = "https://puzz.link/p?" + QUERY
KUDAMONO = "https://pedros.works/paper-puzzle-player?W=3x2&L=(1)1x3&G=hidoku"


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
        ("shikaku/v:/4/2/g4j4g", "standard rules"),
        ("shikaku/q/4/2/g4j4g", "unknown flag 'q'"),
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
        ("<?xml version='1.0'?>", "PencilBox"),
    ],
    ids=lambda value: value[:40],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        decode(text)


def test_lenient_pads_and_warns():
    document = decode(URL[:-2], lenient=True)
    assert document.puzzle["number"] == {(0, 1): 4}
    assert "cut short" in document.warnings[0]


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
    assert encode_url(decode(text).puzzle) == written


def test_a_format_from_elsewhere():
    mine = Format("mine", url=UrlFormat("mine", number16("height")))
    puzzle = decode("mine/2/1/g3", find={"mine": mine}.get).puzzle
    assert puzzle["height"] == {(0, 1): 3}
    assert encode_url(puzzle, mine) == "https://puzz.link/p?mine/2/1/g3"
    with pytest.raises(InputError, match="no pzprv3 file"):
        encode_file(puzzle, format=mine)
