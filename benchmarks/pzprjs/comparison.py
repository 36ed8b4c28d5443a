"""One genre's readings and verdicts, side by side with those of pzprjs."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import cspuz
from benchmarks.pzprjs.candidates import Candidate
from benchmarks.pzprjs.oracle import Oracle, Reply
from cspuz.genre import MARKS, Answer, Genre
from cspuz.genre.judging import completed
from urlcodecs import InputError, Puzzle, decode, encode_file, encode_url


class Comparison:
    def __init__(self, genre: Genre, oracle: Oracle) -> None:
        self.genre = genre
        self.oracle = oracle
        self.counts: Counter[str] = Counter()
        self.broken_alone = Counter({rule.name: 0 for rule in (MARKS, *genre.all_rules)})
        self.departed = Counter({departure.why: 0 for departure in genre.departures})
        self.disagreements: defaultdict[str, list[str]] = defaultdict(list)
        """The texts that show each kind."""

    def run(self, candidates: Iterable[Candidate]) -> None:
        files: dict[str, Puzzle] = {}
        for puzzle, answer in candidates:
            try:
                files[encode_file(puzzle, answer)] = puzzle
            except InputError:
                self.counts["that no file holds"] += 1
        puzzles = list(dict.fromkeys(files.values()))
        urls = [encode_url(puzzle) for puzzle in puzzles]
        replies = self.oracle.open([*urls, *files])
        for puzzle, url, reply in zip(puzzles, urls, replies):
            self.counts["boards"] += 1
            self._compare_reading("our URL", url, puzzle, reply)
        for (text, puzzle), reply in zip(files.items(), replies[len(urls) :]):
            self.counts["candidates"] += 1
            if self._compare_reading("our file", text, puzzle, reply):
                self._compare_verdicts(text, puzzle, reply)

    def _compare_reading(self, form: str, text: str, puzzle: Puzzle, reply: Reply) -> bool:
        """Whether pzprjs writes back the same puzzle, in both of its forms, or is known not to."""
        if reply.error:
            reasons = self._excuses(puzzle, text, "crash")
            self._differ(reasons, f"pzprjs fails on {form}: {reply.error}", text)
            return False
        for theirs, written in (("URL", reply.url), ("file", reply.file)):
            try:
                read = decode(written).puzzle
                # A file may have no room for what changes nothing, such as a wall inside a room.
                if read == puzzle or ((form, theirs) != ("our URL", "URL") and read == self._filed(puzzle)):
                    continue
                fault = "is another puzzle"
            except InputError as error:
                fault, written = "is refused", f"{written}\n\n{error}"
            kind = f"the {theirs} that pzprjs makes of {form} {fault}"
            reasons = self._excuses(puzzle, text, "misread")
            self._differ(reasons, kind, f"{text}\n\n{written}")
            return bool(reasons)
        return True

    def _filed(self, puzzle: Puzzle) -> Puzzle:
        return self.genre.format.file.settle(puzzle) if self.genre.format.file else puzzle

    def _compare_verdicts(self, text: str, puzzle: Puzzle, reply: Reply) -> None:
        drawn = self._drawn(puzzle, text)
        if self._drawn(puzzle, reply.file) != drawn:
            self.disagreements["pzprjs writes back another answer"].append(f"{text}\n\n{reply.file}")
        broken = sorted({violation.name for violation in cspuz.verify(text).violations})
        self.counts["right"] += not broken
        if len(broken) == 1:
            self.broken_alone[broken[0]] += 1
        if reply.complete == (not broken):
            return
        kind = f"only {'we reject' if broken else 'pzprjs rejects'}, for {', '.join(broken or reply.faults)}"
        self._differ(self._reasons(puzzle, drawn, broken, reply.faults), kind, text)

    def _differ(self, reasons: set[str], kind: str, text: str) -> None:
        if reasons:
            self.counts["differ on purpose"] += 1
            self.departed.update(reasons)
        else:
            self.disagreements[kind].append(text)

    def _drawn(self, puzzle: Puzzle, text: str) -> Answer:
        return completed(self.genre, puzzle, decode(text).marks or {})

    def _excuses(self, puzzle: Puzzle, text: str, mishap: str) -> set[str]:
        return self._reasons(puzzle, self._drawn(puzzle, text), (), [mishap])

    def _reasons(self, puzzle: Puzzle, drawn: Answer, ours: Sequence[str], theirs: Sequence[str]) -> set[str]:
        """The genre's departures that account for a difference. None, unless every fault has one."""
        reasons, left = set(), set(ours or theirs)
        for departure in self.genre.departures:
            covered = left.intersection(departure.we_reject if ours else departure.we_accept)
            if covered and (not departure.where or departure.where(puzzle, drawn)):
                reasons.add(departure.why)
                left -= covered
        return set() if left else reasons
