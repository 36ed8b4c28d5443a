"""The `v:` mark, which tells readers that a puzzle has rules that its link or file does not hold.

It is kept in the puzzle's spelling, from where every writer takes it.
"""

from __future__ import annotations

from dataclasses import replace

from cspuz.genre.model import Model
from cspuz.genre.registry import find_genre, genre_ids
from urlcodecs.puzzle import Document
from urlcodecs.variants import admit_variant

CUSTOM_RULES = "custom-rules"
"""The label for rules that exist only as Python code."""

CUSTOM_RULES_NOTE = (
    "this is about rules changed in Python, which no link or file holds: those are marked as a variant"
)


def document_of(model: Model) -> Document:
    """The model's puzzle, marked if the model has other rules than a reader would give that puzzle."""
    puzzle = model.puzzle
    if not model.is_extended() and _has_standard_genre(model):
        return Document(puzzle, None, model._warnings)
    labels = dict.fromkeys(filter(None, (*(puzzle.spelling.variant or "").split("+"), CUSTOM_RULES)))
    spelling = replace(puzzle.spelling, variant="+".join(labels))
    # A reader's word that the standard rules were applied is no longer true.
    kept = [warning for warning in model._warnings if warning not in admit_variant(puzzle, True)]
    return Document(replace(puzzle, spelling=spelling), None, (*kept, CUSTOM_RULES_NOTE))


def unless_marked(document: Document, lenient: bool) -> Document:
    """Treats a marked `Puzzle` as readers treat its link. One with warnings has been through a reader."""
    if document.warnings:
        return document
    warnings = admit_variant(document.puzzle, lenient)
    return replace(document, warnings=warnings) if warnings else document


def _has_standard_genre(model: Model) -> bool:
    """False for a copy of an installed genre with other rules."""
    genre = model.genre
    if genre.id not in genre_ids():
        return True
    ours, standard = (
        [(rule.constrain, rule.check) for rule in one.rules_under(model.puzzle.flags)]
        for one in (genre, find_genre(genre.id))
    )
    return ours == standard
