"""Fill wrong/ID.jsonl: for each rule of a genre, an answer that breaks that rule and no other.

Run `python -m tests.genres.find_wrong_answers ID...`. Lines that still hold are kept, so one that the search
does not find can be written by hand.
"""

import json
import sys
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from cspuz.api.rows import from_rows, to_rows
from cspuz.genre import MARKS, Answer, Model
from cspuz.genre.judging import completed, violations
from cspuz.genre.registry import find_genre
from cspuz.genre.solving import PuzzleSearch
from cspuz.testing.boards import as_read, changed_board, fresh_board
from urlcodecs import decode, encode_url

SECONDS = 15


def path_of(genre):
    return Path(__file__).parent / "wrong" / f"{genre.id}.jsonl"


def rule_names(genre):
    return [name for name in dict.fromkeys(rule.name for rule in genre.all_rules) if name != MARKS.name]


def stored(genre):
    """Each line's rule, puzzle and answer."""
    lines = path_of(genre).read_text(encoding="utf-8").splitlines() if path_of(genre).exists() else []
    for record in map(json.loads, lines):
        puzzle = decode(record["url"]).puzzle
        yield record["rule"], puzzle, completed(genre, puzzle, from_rows(genre, puzzle, record["marks"]))


def broken(genre, puzzle, answer):
    return {violation.name for violation in violations(genre, puzzle, answer)}


class Finder:
    def __init__(self, genre):
        self.genre, self.random = genre, Random(genre.id)
        self.example = decode(genre.example).puzzle
        self.found = {}
        for _, puzzle, answer in stored(genre):
            self.judge(puzzle, answer)

    def missing(self):
        return [name for name in rule_names(self.genre) if name not in self.found]

    def judge(self, puzzle, answer):
        names = [violation.name for violation in violations(self.genre, puzzle, answer)]
        if len(set(names)) == 1:
            self.found.setdefault(names[0], (puzzle, answer))
        return names

    def try_once(self):
        genre, random = self.genre, self.random
        wanted = random.choice(self.missing())
        puzzle = fresh_board(genre, self.example, random) if random.random() < 0.7 else self.example
        flags = frozenset(flag for flag in genre.flags if random.random() < 0.3)
        if not (puzzle := as_read(genre, changed_board(genre, replace(puzzle, flags=flags), random))):
            return
        lesser = genre.without(wanted) if wanted in genre.droppable() else genre
        answers = list(islice(PuzzleSearch(Model(lesser, puzzle)).answers(), 8))
        for answer in answers:
            self.judge(puzzle, answer)
        if answers or len(puzzle.board.cells) <= 12:
            self.climb(puzzle, answers[0] if answers else completed(genre, puzzle, {}), wanted)

    def climb(self, puzzle, answer, wanted):
        """Changes marks and clues, towards breaking the wanted rule alone."""
        cost = 99
        for _ in range(150):
            other_puzzle, other_answer = self.changed(puzzle, answer)
            names = self.judge(other_puzzle, other_answer)
            other_cost = sum(name != wanted for name in names) + 2 * (wanted not in names)
            if other_cost <= cost or self.random.random() < 0.3 ** (other_cost - cost):
                puzzle, answer, cost = other_puzzle, other_answer, other_cost

    def changed(self, puzzle, answer):
        genre, random = self.genre, self.random
        marks = {name: dict(layer) for name, layer in answer.items()}
        if random.random() < 0.25:
            puzzle = as_read(genre, changed_board(genre, puzzle, random)) or puzzle
        else:
            layer = random.choice(genre.answer)
            if marks[layer.name] and (choices := layer.choices(puzzle)):
                marks[layer.name][random.choice(list(marks[layer.name]))] = random.choice(choices)
        blank = completed(genre, puzzle, {})
        for layer in genre.answer:
            kept = {at: value for at, value in marks[layer.name].items() if at in blank[layer.name]}
            marks[layer.name] = {**blank[layer.name], **kept, **layer.fixed(puzzle)}
        return puzzle, Answer(marks)

    def write(self):
        lines = []
        for name in filter(self.found.__contains__, rule_names(self.genre)):
            puzzle, answer = self.found[name]
            rows = {
                table: [[int(value) if type(value) is bool else value for value in row] for row in rows]
                for table, rows in to_rows(self.genre, puzzle, answer).items()
            }
            record = {"rule": name, "url": encode_url(puzzle), "marks": rows}
            lines.append(json.dumps(record, separators=(",", ":")) + "\n")
        path_of(self.genre).write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    for finder in map(Finder, map(find_genre, sys.argv[1:])):
        end = time.process_time() + SECONDS
        while finder.missing() and time.process_time() < end:
            finder.try_once()
        finder.write()
        print(f"{finder.genre.id}: missing {', '.join(finder.missing()) or 'none'}")
