"""A genre's own way to vary a draft also gets drafts that it never made, and variant rules."""

from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from cspuz.genre.registry import find_genre, genre_ids
from cspuz.genre.solving import shared
from cspuz.testing.boards import as_read
from cspuz.testing.stream import answers_of
from tests.sampling import sample
from tests.setter.drafts import example


def has_drafting(name):
    recipe = find_genre(name).recipe
    return recipe and recipe.drafting


def strange_drafts(genre):
    """The example with every clue loosened, with none, and as it is without one rule."""
    puzzle = loose = genre.bound(example(genre.id))
    for layer in [layer for layer in genre.clues if layer.loosen]:
        for position, clue in puzzle[layer.name].items():
            loose = loose.with_clue(layer.name, position, layer.loosen(clue))
    for draft in (loose, replace(puzzle, clues={})):
        if admitted := as_read(genre, draft):
            yield genre, admitted
    for rule in genre.droppable():
        yield genre.without(rule), puzzle


@pytest.mark.parametrize("name", sample(filter(has_drafting, genre_ids()), "drafting"))
def test_it_varies_any_draft_or_gives_up(name):
    drafting, random = find_genre(name).recipe.drafting, Random(name)
    for genre, draft in strange_drafts(find_genre(name)):
        answers = answers_of(genre, draft, limit=4)
        for answer in answers:
            marks = answer if drafting.whole else reduce(shared, answers)
            varied = drafting.varied(draft, marks, random.choice(draft.board.cells), random)
            assert varied is None or varied.board == draft.board
