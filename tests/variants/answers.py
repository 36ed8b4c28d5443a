"""A variant's answers, without the soak's short patience, which a busy machine would pass."""

from functools import partial

from cspuz.testing import stream

answers_of = partial(stream.answers_of, seconds=120)
