"""Damaged puzzles, and checks of the tools' claims that use only `cspuz.check` and `cspuz.solve`."""

import json
from dataclasses import replace
from random import Random

import cspuz
from cspuz.api.inputs import read
from cspuz.genre.registry import find_genre
from cspuz.testing.boards import as_read
from urlcodecs import Document, decode, encode_file, encode_url
from urlcodecs.puzzle import Spelling


def example(name):
    return cspuz.check(find_genre(name).example).puzzle


def damaged(name, seed=0):
    """For each verdict that one removed, mistyped or stray clue can bring about, such a URL."""
    genre, puzzle, random = find_genre(name), example(name), Random(seed)
    typos = [
        puzzle.with_clue(layer.name, position, value)
        for layer in genre.clues
        for position in sorted(puzzle[layer.name])
        for choices in [layer.choices(puzzle, position)[:8]]
        for value in (None, *random.sample(choices, min(len(choices), 2)))
    ]
    random.shuffle(typos)
    typos += [
        puzzle.with_clue(layer.name, position, value)
        for layer in genre.clues
        for position in layer.positions(puzzle)
        for value in layer.choices(puzzle, position)[:1]
    ]
    found = {}
    for typo in typos[:60]:
        draft = as_read(genre, typo)
        if draft and (verdict := cspuz.check(draft).verdict) != "unique":
            found.setdefault(verdict, encode_url(draft, genre.format))
        if len(found) == 2:
            break
    return found


def loosened(puzzle, keep):
    """The puzzle with every clue but those to keep as weak as it can be."""
    kept = {(clue.layer, clue.position) for clue in keep}
    for layer in find_genre(puzzle.genre).clues:
        for position, value in puzzle[layer.name].items():
            if layer.loosen and (layer.name, position) not in kept:
                puzzle = puzzle.with_clue(layer.name, position, layer.loosen(value))
    return puzzle


def marked(puzzle, entries):
    marks = {}
    for mark in entries:
        marks.setdefault(mark.layer, {})[mark.position] = mark.value
    return Document(puzzle, marks)


def follows(puzzle, step):
    """Whether the step's own reasons force its marks."""
    forced = cspuz.solve(marked(loosened(puzzle, step.clues), step.using), forced=True, use_marks=True).forced
    return all(forced[mark.layer].get(mark.position) == mark.value for mark in step.marks)


def assert_survives(url, in_file=True):
    """Each of the genre's formats gives the puzzle back unchanged."""
    result = cspuz.check(url, timeout=0)
    puzzle, format = result.puzzle, find_genre(result.genre).format
    texts = [json.dumps(result.to_json()), encode_url(replace(puzzle, spelling=Spelling()))]
    if format.file and in_file:
        texts.append(encode_file(puzzle))
    for text in texts:
        assert read(text).puzzle == puzzle, text
    if format.kudamono:
        # It has a room's number on another cell than puzz.link does.
        there = decode(encode_url(replace(puzzle, spelling=Spelling(kudamono=True)))).puzzle
        assert read(encode_url(replace(there, spelling=puzzle.spelling))).puzzle == puzzle
