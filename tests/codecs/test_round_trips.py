"""Properties of every puzz.link format, on random puzzles."""

import random
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sampling import sample
from urlcodecs import (
    Grid,
    InputError,
    Puzzle,
    all_formats,
    decode,
    encode_file,
    encode_file_url,
    encode_url,
    find_format,
)

GENRES = [format.genre for format in all_formats() if format.url]
WITH_FILES = [genre for genre in GENRES if find_format(genre).file]
LETTERS = "0123456789" * 2 + "abcdefghijklmnopqrstuvwxyz.-+@A"
SIZES = [(1, 1), (1, 4), (4, 1), (3, 3), (4, 3), (5, 5)]
BANKS = ["//t", "/2/21o/23lg"]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def grow(start, rng):
    """Adds random characters to a body until it is whole, taking back those that are refused.

    Returns the puzzle, and whether it became whole: one that ends in a bank or in gates never does.
    """
    body = ""
    for _ in range(600):
        longer = body + rng.choice(LETTERS)
        with suppress(InputError):
            document = decode(start + longer, lenient=True)
            if not any("cut short" in warning for warning in document.warnings):
                return document.puzzle, True
            body = longer
            continue
        if rng.random() < 0.1:
            body = body[:-1]
    return decode(start + body, lenient=True).puzzle, False


def more_size_fields(genre):
    return len(find_format(genre).url.size.url_fields) - 2


@cache
def samples(genre):
    rng, puzzles = random.Random(genre), []
    for width, height in SIZES:
        if width * height > 1 or genre not in ("nurimaze", "haisu", "bdwalk", "kaisu"):
            more_fields = more_size_fields(genre) + (genre == "starbattle")
            start = f"{genre}/{width}/{height}/" + "2/" * more_fields
            tries, is_whole = [], True
            while is_whole and len(tries) < 8:
                puzzle, is_whole = grow(start, rng)
                tries.append(puzzle)
            puzzles.append(max(tries, key=lambda puzzle: sum(map(len, puzzle.clues.values()))))
    if genre == "statuepark":
        puzzles += [decode("statuepark/3/2/a5" + bank).puzzle for bank in BANKS]
    assert any(puzzle.clues for puzzle in puzzles)
    return puzzles


@pytest.mark.parametrize("genre", GENRES)
def test_url_and_file_round_trip(genre):
    """One test, so that one worker grows the samples."""
    for puzzle in samples(genre):
        url = encode_url(puzzle)
        document = decode(url)
        assert (document.puzzle, document.warnings) == (puzzle, ())
        assert encode_url(document.puzzle) == url
    for text in files(genre) if genre in WITH_FILES else ():
        document = decode(text)
        assert (encode_file(document.puzzle), document.marks, document.warnings) == (text, {}, ())
        assert decode(encode_file_url(document.puzzle)) == document


@pytest.mark.parametrize("genre", sample(GENRES, "prefix", 72))
def test_a_prefix_is_refused_or_is_a_whole_puzzle(genre):
    for puzzle in samples(genre):
        url = encode_url(puzzle)
        body_start = (
            url.index(f"/{puzzle.board.width}/{puzzle.board.height}/") + 5 + 2 * more_size_fields(genre)
        )
        for end in range(body_start + 1, len(url)):
            if not url[body_start:end].strip("/"):
                continue  # Slashes alone are no body, which is the blank board.
            with suppress(InputError):
                whole = encode_url(decode(url[:end]).puzzle)
                # What is left is canonical, but for a last part that says nothing.
                assert url[:end].rstrip("/").startswith(whole.rstrip("/"))


def files(genre):
    """Each sample's file, as long as a file can hold it."""
    texts = []
    for puzzle in samples(genre):
        if genre.endswith("walk") or genre == "balloon":
            for cell in puzzle.clues.get("tint", ()):
                puzzle = puzzle.with_clue("number", cell, None)
        with suppress(InputError):
            texts.append(encode_file(puzzle))
    assert texts
    return texts


@pytest.mark.parametrize("genre", sample(WITH_FILES, "truncated", 48))
def test_a_truncated_file_is_never_silently_another_puzzle(genre):
    for text in files(genre)[:5]:
        puzzle = decode(text).puzzle
        if puzzle.board.height == 1:
            continue  # A lone row that lost its last digit looks like one that a user typed.
        for end in range(len(text)):
            last = text[:end].rpartition("\n")[2].rpartition(" ")[2]
            if last.isdigit() and int(last) * 10 > len(puzzle.board.cells):
                continue  # A number that could only go on to one too large for the board counts as whole.
            with suppress(InputError):
                assert decode(text[:end]).puzzle == puzzle, text[:end]


@seeded
@given(st.data(), st.integers(1, 8), st.integers(1, 8))
def test_any_numbers_and_walls_survive(data, height, width):
    grid = Grid(height, width)
    numbers = st.one_of(st.just("?"), st.integers(0, 20), st.integers(0, 1_126_351))
    some_edges = st.lists(st.sampled_from(grid.edges)) if grid.edges else st.just([])
    clues = {
        "number": data.draw(st.dictionaries(st.sampled_from(grid.cells), numbers)),
        "wall": dict.fromkeys(data.draw(some_edges), True),
    }
    puzzle = Puzzle("fillomino", grid, clues, frozenset(data.draw(st.sampled_from(["", "t"]))))
    assert decode(encode_url(puzzle)).puzzle == puzzle
    assert decode(encode_file(puzzle)).puzzle == puzzle


@seeded
@given(st.data())
def test_partial_answers_survive(data):
    grid = Grid(3, 4)
    marks = {
        "shaded": data.draw(st.dictionaries(st.sampled_from(grid.cells), st.booleans(), min_size=1)),
        "line": data.draw(st.dictionaries(st.sampled_from(grid.edges[1:]), st.booleans(), min_size=1)),
    }
    assert decode(encode_file_url(Puzzle("yajilin", grid), marks)).marks == marks


@settings(seeded, max_examples=400)
@given(
    st.sampled_from(["", "https://puzz.link/p?", "pzprv3/"]),
    st.sampled_from(GENRES),
    st.one_of(st.text(), st.text(LETTERS + "/ ,#%\n")),
    st.booleans(),
)
def test_any_text_gives_a_document_or_a_one_line_error(prefix, genre, rest, lenient):
    try:
        messages = decode(f"{prefix}{genre}/2/2/{rest}", lenient=lenient).warnings
    except InputError as error:
        messages = [str(error)]
    assert all(len(message.splitlines()) == 1 for message in messages)
