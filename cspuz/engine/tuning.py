"""Where one encoding or solver gives way to another."""

from __future__ import annotations

from typing import ClassVar


class Thresholds:
    """Base of a module's thresholds: whole numbers, as class attributes, that never change a result.

    The soak sets each to 0, 1 and 3, so that small boards reach the encodings meant for large ones.
    """

    declared: ClassVar[list[type[Thresholds]]] = []

    def __init_subclass__(cls) -> None:
        Thresholds.declared.append(cls)


class Tuning(Thresholds):
    # A guarded at-most is written out as plain clauses up to this many.
    spelled_out_clauses = 20
    # An integer with more values than this is encoded in binary.
    unary_values = 1024
    # Adding two terms in unary takes a clause per pair of values; past this many, binary adders take over.
    unary_sum_pairs = 40_000
    # Slices (about 0.1 s each) that the light PySAT solver gets for a question before CaDiCaL takes over.
    light_slices = 20
    # Steps (250 to a slice) that a formula gets to itself before its outline takes a turn.
    steps_before_outline = 1500
    # Steps that a formula gets to itself before its guesses take a turn.
    steps_before_guess = 500
    # With more variables, one slice of solving may take seconds, so the time limit needs more care.
    attended_variables = 40_000
    # Rounds of cuts that one constraint may take before it is also encoded eagerly.
    pysat_lazy_rounds = 3000
    cpsat_lazy_rounds = 30
    # Stray groups of cells that connectivity cuts off one by one before it adds slopes against them all.
    strays_before_slopes = 6
    # Candidates in a row that a loop may reject before a second solver tries to mend one locally.
    rounds_before_repair = 24
    # Candidates that a loop on a grid may reject before its inside and its outside must each be connected.
    rounds_before_sides = 100
    # While a group's most vertices times those in its reach is at most this, layers of distance join it too.
    layered_radius_work = 20_000
