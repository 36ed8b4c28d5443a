"""Running out of time is `unknown`, and leaves nothing behind that could change a later result."""

import json
import time

import pytest

import cspuz
from cspuz.cli import main
from cspuz.drawing import to_png, to_svg, to_text
from cspuz.engine.backends import pysat
from cspuz.engine.backends.cpsat import CpSatBackend
from cspuz.engine.formula import Formula, Whole
from cspuz.engine.search import Search
from cspuz.engine.tuning import Tuning
from cspuz.limits import checkpoint
from cspuz.limits.deadline import Deadline

UNIQUE = "https://puzz.link/p?shikaku/5/5/i4g222i5m82j"


def dawdle():
    for _ in range(6000):
        checkpoint()
        time.sleep(0.01)
    pytest.fail("nothing stopped it")


def test_a_time_out_at_any_round_is_unknown_and_the_model_can_be_solved_again(backend, monkeypatch):
    model, checks_left, verdicts = cspuz.load("slither/3/3/"), 0, []

    def check(deadline):
        nonlocal checks_left
        if (checks_left := checks_left - 1) < 0:
            raise cspuz.OutOfTime

    monkeypatch.setattr(Deadline, "check", check)
    while not verdicts or verdicts[-1] == "unknown":
        checks_left = len(verdicts)
        verdicts.append(cspuz.check(model, backend=backend).verdict)
    monkeypatch.undo()
    assert len(verdicts) > 3 and verdicts[-1] == cspuz.check("slither/3/3/").verdict


@pytest.mark.parametrize("format", ["text", "json", "svg"])
def test_a_huge_board_is_not_drawn_after_its_time(format, capsys):
    assert main(["check", "slither/200/200/", "--timeout", "0", "--format", format]) == 3
    out = capsys.readouterr().out
    assert json.loads(out)["verdict"] == "unknown" if format == "json" else out in ("unknown\n", "")


@pytest.mark.parametrize(("command", "code", "text"), [("check", 0, "unique\n"), ("solve", 3, "solved\n")])
def test_drawing_counts_towards_the_limit(command, code, text, capsys, monkeypatch):
    monkeypatch.setattr("cspuz.cli.runner._FEW_CELLS", 0)
    monkeypatch.setattr("cspuz.drawing.to_text", lambda *scenes, **options: dawdle())
    assert main([command, UNIQUE, "--timeout", "0.5"]) == code
    out, err = capsys.readouterr()
    assert out == text and "no time was left to draw" in err


def test_a_half_added_cut_is_refused():
    model = cspuz.load(UNIQUE)

    def slow_rule(candidate):
        model.ensure(False)
        dawdle()

    model.formula.rules.append(slow_rule)
    assert cspuz.check(model, timeout=1).verdict == "unknown"
    with pytest.raises(cspuz.InputError, match="build it again"):
        cspuz.check(model)


def test_a_half_added_encoding_is_refused(backend):
    class Impossible(Whole):
        def encode(self, formula):
            raise cspuz.OutOfTime

    formula = Formula()
    formula.wholes.append(Impossible())
    search = Search(formula, backend)
    with pytest.raises(cspuz.OutOfTime):
        search.solve()
    with pytest.raises(cspuz.InputError, match="build it again"):
        search.solve()


def test_a_half_lowered_constraint_is_refused(monkeypatch):
    def press_ctrl_c(*arguments):
        raise KeyboardInterrupt

    solver = cspuz.Solver()
    number = solver.int_var(0, 5)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Formula, "exactly", press_ctrl_c)
        solver.ensure(number == 3)
    with pytest.raises(cspuz.InputError, match="build it again"):
        solver.find_answer()


def test_a_clause_half_written_to_cp_sat_is_not_an_empty_one(monkeypatch):
    def run_out(*arguments):
        raise cspuz.OutOfTime

    search = Search(Formula(), "cpsat")
    with monkeypatch.context() as patch, pytest.raises(cspuz.OutOfTime):
        patch.setattr(CpSatBackend, "_refs", run_out)
        search.solve()
    assert search.solve() is not None


@pytest.mark.parametrize("format", ["json", "url", "pzprv3"])
def test_answers_written_one_by_one_are_those_written_together(format, capsys):
    def written(*words):
        assert main(["solve", "slither/2/2/", "--format", format, *words]) == 0
        out = capsys.readouterr().out
        return json.loads(out)["answers"] if format == "json" else out.strip()

    assert written("--all") == written("--limit", "13") != written()


def test_a_cadical_slice_that_would_end_too_late_is_not_begun(monkeypatch):
    monkeypatch.setattr(Tuning, "attended_variables", 0)
    monkeypatch.setattr(Tuning, "light_slices", 0)
    monkeypatch.setattr(pysat, "_FIRST_SLICE_SECONDS_A_VARIABLE", 100)
    with pytest.raises(cspuz.OutOfTime):
        Search(Formula(), "pysat", Deadline(0.2)).solve()
    assert Search(Formula(), "pysat").solve() is not None


@pytest.fixture
def late(monkeypatch):
    """Once called, every limit of up to an hour has passed."""
    clock = time.monotonic
    return lambda: monkeypatch.setattr(time, "monotonic", lambda: clock() + 4000)


STEPS = {
    "new": lambda solver, flags: solver.formula.new(),
    "news": lambda solver, flags: solver.formula.news(2),
    "at_most": lambda solver, flags: solver.formula.at_most([2, 3, 4], 1),
    "ensure": lambda solver, flags: solver.ensure(flags[0]),
    "any_of": lambda solver, flags: solver.any_of(flags),
}


@pytest.mark.parametrize("step", STEPS)
def test_each_way_to_build_looks_at_the_deadline(step, late):
    solver = cspuz.Solver()
    flags = solver.bool_array(3)
    with pytest.raises(cspuz.OutOfTime), Deadline(3600):
        late()
        for _ in range(100):
            STEPS[step](solver, flags)
    for _ in range(100):
        STEPS[step](solver, flags)


def test_loading_a_solver_looks_at_the_deadline(backend, late):
    search = Search(Formula(), backend)
    with pytest.raises(cspuz.OutOfTime), Deadline(3600):
        late()
        search.backend.solve([], Deadline())


@pytest.mark.parametrize("draw", [to_text, to_svg, to_png])
def test_drawing_looks_at_the_deadline(draw, late):
    scenes = cspuz.solve(UNIQUE).scenes()
    with pytest.raises(cspuz.OutOfTime), Deadline(3600):
        late()
        draw(scenes)


def test_a_block_whose_exit_was_prevented_is_left_all_the_same(late):
    leave = Deadline(0).__exit__
    del leave
    late()
    assert cspuz.Solver().bool_array(100).shape == (100,)


def test_cadical_takes_over_an_at_most_that_would_keep_the_light_solver_too_long(monkeypatch):
    monkeypatch.setattr(Tuning, "attended_variables", 0)
    monkeypatch.setattr(pysat, "_AT_MOST_SECONDS_A_PAIR", 1000)
    formula = Formula()
    variables = list(formula.news(5))
    formula.exactly(variables, 2)
    for seconds, solver in ((3600, pysat._Cadical), (None, pysat._Light)):
        search = Search(formula, "pysat", Deadline(seconds))
        assert len(list(search.solutions(variables))) == 10 and isinstance(search.backend._native, solver)
