"""Whether a step follows from just what it cites, asked of the solver's model and not of the hints' own."""

from contextlib import suppress
from dataclasses import replace

from cspuz.api.inputs import read
from cspuz.engine.search import Search
from cspuz.errors import InputError
from cspuz.genre.model import Model
from tests.setter.drafts import loosened


def with_only(genre, names):
    """Less every other rule that it can do without. Twice, since one rule may hold another in place."""
    for rule in genre.all_rules * 2:
        if rule.name not in names:
            with suppress(InputError):
                genre = genre.without(rule.name)
    return genre


def is_sound(puzzle, step, genre=None, *, refutes=False):
    genre = with_only(genre or read(puzzle).genre, step.rules)
    model = Model(genre, loosened(puzzle, step.clues))
    search = Search(model.formula)

    def literal(mark):
        return model._layers[mark.layer].literal_for(mark.position, mark.value)

    given = [literal(mark) for mark in step.using]
    sign = 1 if refutes else -1
    return search.solve(given) is not None and not any(
        search.solve([*given, sign * literal(mark)]) for mark in step.marks
    )


def with_one_reason_less(step):
    for field in ("clues", "using"):
        for spare in getattr(step, field):
            yield replace(step, **{field: tuple(one for one in getattr(step, field) if one != spare)})
