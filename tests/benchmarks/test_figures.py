"""The benchmark's arithmetic and the boards that it makes, on made-up measurements."""

import pytest

from benchmarks.boards import blank_board, tiled_board
from benchmarks.processes import ROOT
from benchmarks.report import filled
from benchmarks.speed import drafts, everyday, rival, scaling
from benchmarks.speed.tables import BLOCKS
from benchmarks.speed.targets import overall_ratio, ratio_targets
from cspuz.genre.registry import find_genre
from urlcodecs import UNKNOWN, decode


def record(genre, seconds, baseline):
    phases = dict.fromkeys(("decode", "model", "solve", "check"), seconds / 4)
    times = {"seconds": seconds, "baseline": baseline, "ratio": seconds / baseline}
    return {"genre": genre, "line": 1, "cells": 100, "megabytes": 20} | times | phases


def missed(records):
    return {target.name: target.measured for target in ratio_targets(records) if not target.met}


def test_each_genre_weighs_the_same():
    assert overall_ratio([record("akari", 4, 1)] + [record("tapa", 1, 4)] * 9) == pytest.approx(1)


def test_a_genre_with_a_quick_baseline_may_take_twice_as_long():
    records = [record("akari", 0.003, 0.002), record("tapa", 0.03, 0.02)]
    assert missed(records)["Each genre's ratio"] == "1 of 2 over: tapa 1.50"


def test_a_single_puzzle_must_break_both_limits():
    records = [record("akari", 0.19, 0.001), record("lits", 0.9, 0.1), record("tapa", 0.3, 0.02)]
    assert missed(records)["Puzzles over both 10 times their baseline and 0.2 s"] == "1 of 3: tapa"


@pytest.mark.parametrize(("cut_off", "met"), [(1, True), (2, False)])
def test_a_third_of_the_baselines_time_outs_may_be_ours(cut_off, met):
    records = [record("lits", 10 if index < cut_off else 1, 10) for index in range(3)]
    assert ("Over 10 s, of those that the baseline does not finish" not in missed(records)) == met


def test_everyday_puzzles_allow_no_genre_to_lose():
    records = [record("akari", 0.003, 0.002), record("tapa", 0.001, 0.1)]
    overall, each = everyday.targets(records)
    assert (overall.met, each.met, each.measured) == (True, False, "1 of 2 over: akari 1.50")
    table = "".join(BLOCKS["everyday"][1]({"everyday": {"records": records}}))
    assert "| akari | 1 | 1.50 | 2.0 ms | 3.0 ms |" in table


def test_a_hard_puzzle_counts_against_each_limit_that_it_passes():
    runs = [("published", 1, "unique"), ("published", 30, "unique"), ("published", 60, "unknown")]
    runs.append(("drafts", 10, "unknown"))
    records = [{"genre": "lits", "kind": kind, "seconds": s, "verdict": v} for kind, s, v in runs]
    measured = [target.measured for target in everyday.hard_targets(records)]
    assert measured == ["2 of 3: lits", "1 of 3: lits", "1 of 1: lits", "1 of 1: lits"]
    assert "| lits | 2 of 3 | 1 of 3 | 1 of 1 |" in "".join(BLOCKS["hard"][1]({"hard": {"records": records}}))


@pytest.mark.parametrize(("power", "verdict"), [(1, "linear"), (1.5, "not linear")])
def test_growth_is_judged_per_cell(power, verdict):
    sizes = [{"cells": n, "seconds": n, "megabytes": n**power, "finished": True} for n in (100, 1024, 10_000)]
    assert scaling.verdict(sizes) == verdict


def test_drafts_lose_or_hide_a_third_of_the_clues():
    genre = find_genre("shikaku")
    puzzle = decode("shikaku/3/3/111111111").puzzle
    made = dict(drafts.drafts_of(genre, puzzle, seed=0))
    assert len(made["removed"]["number"]) == 6
    assert list(made["hidden"]["number"].values()).count(UNKNOWN) == 3


def test_copies_of_an_example_keep_their_rooms():
    genre = find_genre("lits")
    example = decode(genre.example).puzzle
    tiled = tiled_board(genre, 2 * example.board.height)
    assert len(tiled.board.rooms(tiled["wall"])) == 4 * len(example.board.rooms(example["wall"]))
    assert not blank_board(genre, 10).clues


@pytest.mark.parametrize(("answer", "outcome"), [([["a", "b"]] * 2, "right"), ([["a", "a"]] * 2, "wrong")])
def test_the_rivals_answers_are_checked(answer, outcome):
    assert rival._outcome(decode("shikaku/2/2/22h").puzzle, {"answer": answer}) == outcome


def test_the_report_replaces_its_blocks_and_keeps_the_prose():
    def results(seconds):
        return {
            "ratios": {
                "machine": "M",
                "factor": 1,
                "cutoff": 2,
                "failed": [],
                "records": [record("tapa", seconds, 1)],
            }
        }

    page = (ROOT / "docs" / "speed.md").read_text(encoding="utf-8")
    slow = filled(page, results(3))
    assert "| tapa | 3.00 | 1.0 |" in slow
    assert filled(slow, results(0.1)) == filled(page, results(0.1)) != slow
    assert slow.startswith(page[: page.index("<!--")])
    assert slow.endswith(page[page.rindex("-->") :])
