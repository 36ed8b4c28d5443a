"""The page's command `board`: a puzzle after some edits, with its picture and its tools."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cspuz.api.rows import to_rows
from cspuz.drawing import Scene
from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.judging import as_meant, violations
from cspuz.setter.palette import is_hidden
from cspuz.variants.changes import changes
from cspuz.web.editor.drafts import LONGEST_SIDE, Draft, open_draft, url_of, written
from cspuz.web.editor.edits import Edit, edited
from cspuz.web.editor.marks import read_marks, with_givens, write_marks
from cspuz.web.editor.tools import tools_of
from cspuz.web.messages import message
from cspuz.web.pictures import picture
from urlcodecs.geometry import Grid


def board(
    input: str,
    *,
    rules: Sequence[str] = (),
    genre: str | None = None,
    lenient: bool = False,
    marks: str | None = None,
    edits: Sequence[Edit] = (),
) -> dict[str, Any]:
    """`marks` stand in for any that the input has. An edit that cannot be made is passed over, and named."""
    draft, refused = open_draft(input, list(rules), genre, lenient), None
    if marks is not None:
        draft = replace(draft, marks=read_marks(draft.genre, draft.puzzle, marks))
    for edit in edits:
        try:
            draft, refused = edited(draft, edit), None
        except InputError as error:
            refused = message(str(error))
    draft, text, fault = written(draft)
    ruled, puzzle = draft.genre, draft.puzzle
    is_small = max(puzzle.board.height, puzzle.board.width) <= LONGEST_SIDE
    return {
        "text": text,
        "genre": {"genre": ruled.id, "name": ruled.name, "name_ja": ruled.name_ja},
        "size": [puzzle.board.height, puzzle.board.width],
        "shifts": isinstance(puzzle.board, Grid),
        "named": draft.rules,
        "rules": _rules_of(ruled, puzzle.flags),
        "flags": _flags_of(ruled, puzzle.flags),
        "warnings": list(map(message, draft.warnings)),
        "refused": refused,
        "fault": fault and message(fault),
        "completes": any(is_hidden(value) for clues in puzzle.clues.values() for value in clues.values()),
        "puzzle": picture(Scene(ruled, puzzle)),
        "tools": tools_of(draft) if is_small else {"clue": [], "mark": []},
        **({"url": None, "marks": ""} if fault else _play(draft)),
    }


def compare(input: str, file: str, *, rules: Sequence[str] = (), lenient: bool = False) -> dict[str, Any]:
    """Whether a file is a puzzle to open, an answer to the open one, or an answer to another."""
    ours = open_draft(input, list(rules), None, lenient)
    try:
        theirs = open_draft(file, [], None, lenient)
    except InputError:
        return {"relation": "puzzle"}  # Opening it shows what is wrong, and what can be done.
    if not (marks := write_marks(theirs.genre, theirs.puzzle, theirs.marks)):
        return {"relation": "puzzle"}
    # A file that was saved in puzz.link has lost the names of the rules.
    is_same = replace(theirs.puzzle, rules=theirs.puzzle.rules or ours.puzzle.rules) == ours.puzzle
    return {"relation": "answer", "marks": marks} if is_same else {"relation": "other"}


def _play(draft: Draft) -> dict[str, Any]:
    """`played` is the puzzle with the marks, as `hint` and `verify` read it."""
    genre, puzzle = draft.genre, draft.puzzle
    marks = with_givens(genre, puzzle, draft.marks)
    url, text = url_of(genre, puzzle), write_marks(genre, puzzle, marks)
    return {
        "url": url,
        "marks": text,
        "played": json.dumps({"url": url, "marks": to_rows(genre, puzzle, marks)}),
        "marked": picture(Scene(genre, puzzle, marks, partial=True)) if text else None,
        "solved": bool(text) and not any(violations(genre, puzzle, as_meant(genre, puzzle, marks))),
    }


def _flags_of(genre: Genre, flags: frozenset[str]) -> list[dict[str, Any]]:
    return [
        {"flag": flag, "on": flag in flags, "text": text, "text_ja": genre.flags_ja[flag]}
        for flag, text in genre.flags.items()
    ]


def _rules_of(genre: Genre, flags: frozenset[str]) -> list[dict[str, str]]:
    """The standard rules, of which some may have gone, and then those that a flag or a variant adds."""
    standard = genre.standard or genre
    added, _, gone = changes(genre, flags)
    rules = standard.rules_under(flags)
    states = [
        *((rule, "gone" if rule in gone else "added" if rule.with_flag else "standard") for rule in rules),
        *((rule, "added") for rule in added),
    ]
    listed = [{"name": r.name, "text": r.text, "text_ja": r.text_ja, "state": state} for r, state in states]
    unsaid = flags.difference(rule.with_flag for rule in rules)
    return listed + [
        {"name": each["flag"], "text": each["text"], "text_ja": each["text_ja"], "state": "added"}
        for each in _flags_of(standard, flags)
        if each["flag"] in unsaid
    ]
