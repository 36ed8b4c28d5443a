"""The comparison with pzprjs notices each kind of difference. A stand-in plays pzprjs."""

from dataclasses import replace
from itertools import islice

import cspuz
from benchmarks.pzprjs.candidates import Candidates
from benchmarks.pzprjs.comparison import Comparison
from benchmarks.pzprjs.oracle import Reply
from cspuz.genre import Departure
from cspuz.genre.registry import find_genre
from urlcodecs import decode, encode_file, encode_url

TAWA = find_genre("tawa")


class StandIn:
    """Agrees with us, but for the rule that it overlooks and what `twist` does to its replies."""

    def __init__(self, overlooked=None, twist=lambda reply: reply):
        self.overlooked, self.twist = overlooked, twist

    def open(self, texts):
        return [self.twist(self.reply(text)) for text in texts]

    def reply(self, text):
        document = decode(text)
        file = encode_file(document.puzzle, document.marks)
        faults = sorted({fault.name for fault in cspuz.verify(file).violations} - {self.overlooked})
        return Reply(encode_url(document.puzzle), file, not faults, faults)


def compared(oracle, *departures):
    comparison = Comparison(replace(TAWA, departures=departures), oracle)
    comparison.run(islice(Candidates(TAWA, 0).draw(0, []), 0, 140, 2))
    return comparison


def test_every_rule_is_broken_alone_and_agreement_passes():
    comparison = compared(StandIn())
    assert not comparison.disagreements
    assert all(comparison.broken_alone[rule.name] for rule in TAWA.all_rules if rule.name != "marks")


def test_an_overlooked_rule_fails_unless_a_departure_covers_the_case():
    lax, departure = StandIn("shaded-supported"), Departure("Why.", we_reject=["shaded-supported"])
    assert list(compared(lax).disagreements) == ["only we reject, for shaded-supported"]
    assert not compared(lax, departure).disagreements
    assert compared(lax, departure._replace(where=lambda puzzle, answer: False)).disagreements


def test_a_refused_answer_and_another_puzzle_fail():
    strict = StandIn(twist=lambda reply: reply._replace(complete=False, faults=["odd"]))
    assert list(compared(strict).disagreements) == ["only pzprjs rejects, for odd"]
    forgetful = StandIn(twist=lambda reply: reply._replace(url=TAWA.example))
    assert "the URL that pzprjs makes of our URL is another puzzle" in compared(forgetful).disagreements
