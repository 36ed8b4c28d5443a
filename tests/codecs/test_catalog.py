"""Finding a format by its name."""

import subprocess
import sys

import pytest

from urlcodecs import Format, InputError, all_formats, find_format
from urlcodecs.catalog import require_format
from urlcodecs.write_aliases import INDEX, index_text


def test_the_alias_index_is_up_to_date():
    assert INDEX.read_text(encoding="utf-8") == index_text(), "run python -m urlcodecs.write_aliases"


def test_every_name_finds_its_own_format():
    for format in all_formats():
        assert all(find_format(alias) is format for alias in format.aliases)


@pytest.mark.parametrize("name", ["no-such", "", "__init__", "akari_rgb", "akari.x", "../akari", "a" * 999])
def test_other_names_find_nothing(name):
    assert find_format(name) is None


@pytest.mark.parametrize(
    ("name", "loaded"), [("slither", ["slitherlink"]), ("pearl", ["masyu"]), ("slithr", [])]
)
def test_a_lookup_imports_only_the_format_that_it_finds(name, loaded):
    code = (
        "import contextlib, sys, urlcodecs\n"
        f"with contextlib.suppress(urlcodecs.InputError): urlcodecs.decode('{name}/1/1/')\n"
        "print(*(name.split('.')[2] for name in sys.modules if name.startswith('urlcodecs.formats.')))"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout.split() == loaded


@pytest.fixture
def lacking(monkeypatch):
    monkeypatch.setattr("urlcodecs.catalog.OTHER_GENRES", frozenset({"orchard", "akari"}))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("orchard", "^orchard is a real genre that is not supported yet[^?]*$"),
        ("Orchard", "^orchard is a real genre"),
        ("orchad", r"did you mean orchard\? It is not supported yet"),
        ("akary", r"did you mean akari\?$"),
        ("suduko", r"did you mean sudoku\?$"),
        ("spreadsheet", "^unknown genre 'spreadsheet'[^?]*$"),
    ],
)
def test_only_a_typo_gets_a_suggestion(lacking, name, message):
    with pytest.raises(InputError, match=message):
        require_format(name)


def test_a_listed_name_works_once_it_has_a_format(lacking):
    orchard = Format("orchard")
    assert require_format("orchard", {"orchard": orchard}.get) is orchard
