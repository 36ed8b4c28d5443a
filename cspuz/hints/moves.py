"""A step before it is put into words, and how hard each kind is."""

from __future__ import annotations

from typing import Final, NamedTuple

from cspuz.genre.setting import Technique
from cspuz.hints.propagation import Proof
from cspuz.workbench.entries import Entry

DIRECT: Final = "direct"
COMBINATION: Final = "combination"
CONNECTION: Final = "connection"
SHORT_TRIAL: Final = "short trial"
LONG_TRIAL: Final = "long trial"
ELIMINATION: Final = "elimination"
SEARCH: Final = "search"

SHORT_CHAIN: Final = 8
"""The most consequences in a short trial."""
SEARCH_EFFORT: Final = 30
_PLAIN_DEPTH = 4


class Case(NamedTuple):
    """An alternative to a step's mark, and how it fails."""

    supposed: Entry
    proof: Proof
    links: tuple[Entry, ...]
    """The marks of the proof's links."""
    stranded: Entry | None
    culprits: tuple[Entry, ...]


class Move(NamedTuple):
    technique: str
    marks: tuple[Entry, ...]
    effort: float
    clues: tuple[Entry, ...] | None = None
    """None if they have yet to be found, by solving with other clues loosened."""
    using: tuple[Entry, ...] | None = None
    """None likewise."""
    proof: Proof | None = None
    cases: tuple[Case, ...] = ()
    named: Technique | None = None
    stranded: Entry | None = None
    """If the opposite would cut a part off, a mark in that part."""
    choices: int = 1
    """How many steps of its kind were open at the time."""


def classified(proof: Proof, *, whole_model: bool) -> tuple[str, float]:
    """The technique and the effort. `whole_model` says that the proof does not tell which clues it needs."""
    if proof.probes:
        return ELIMINATION, min(9 + len(proof.links) / 2 + proof.probes, SEARCH_EFFORT - 5)
    telling = {origin for origin in proof.origins if not origin.defines}
    rules = {origin.rules for origin in telling if not origin.rules[0].essential}
    clues = {origin.clue for origin in telling if origin.rules in rules} - {None}
    reading = len(proof.marks) / 20
    if len({origin for _, origin in proof.links} | {proof.last}) > 1 or len(proof.links) > 2:
        effort = min(3 + len(proof.links) / 2 + reading + whole_model, SEARCH_EFFORT - 5)
        return SHORT_TRIAL if len(proof.links) <= SHORT_CHAIN else LONG_TRIAL, effort
    if whole_model or any(origin.presolved for origin in telling):
        return COMBINATION, 2.5 + reading
    if proof.links:
        return SHORT_TRIAL, 2 + len(proof.links) / 2 + reading
    if proof.graph:
        return CONNECTION, 1.5 + reading
    if len(rules) <= 1 and len(clues) <= 1 and (clues or proof.depth <= _PLAIN_DEPTH):
        return DIRECT, 1 + reading
    return COMBINATION, 2 + reading + min(proof.depth / 20, 2)
