"""What every genre must pass. A genre joins by existing."""

import json
from pathlib import Path

import pytest

import cspuz
from cspuz.genre.registry import find_genre, genre_ids
from cspuz.testing import soak
from tests.sampling import sample
from urlcodecs import decode, encode_url

KNOWN = [
    line.split(maxsplit=2)
    for path in sorted((Path(__file__).parent / "known").glob("*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
    if line.strip() and not line.startswith("#")
]


@pytest.fixture(params=genre_ids())
def genre(request):
    return find_genre(request.param)


def test_the_example_has_one_answer(genre, backend):
    result = cspuz.check(genre.example, backend=backend)
    assert (result.genre, result.verdict, result.warnings) == (genre.id, "unique", ())
    assert encode_url(result.puzzle) == genre.example
    assert (result.url == genre.example) == genre.format.is_hosted


def test_every_clue_of_the_example_is_declared(genre):
    puzzle = decode(genre.example).puzzle
    assert set(puzzle.clues) <= {layer.name for layer in genre.clues} == puzzle.layers


def test_our_json_verifies_and_a_blank_answer_does_not(genre):
    record = cspuz.solve(genre.example).to_json()
    assert cspuz.verify(json.dumps(record)).valid
    record["answers"] = [
        {name: [[None] * len(row) for row in rows] for name, rows in record["answers"][0].items()}
    ]
    assert not cspuz.verify(json.dumps(record)).valid


@pytest.mark.parametrize("genre", sample(genre_ids(), "soak", 40), indirect=True)
def test_the_model_agrees_with_brute_force(genre):
    report = soak(genre, boards=25)
    assert report.faults == []
    assert report.counts["solvable"] >= 8


@pytest.mark.parametrize(("verdict", "url", "why"), KNOWN, ids=[url for _, url, _ in KNOWN])
def test_known_verdicts(verdict, url, why, backend):
    assert cspuz.check(url, backend=backend).verdict == verdict, why
