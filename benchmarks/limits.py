"""Time the limits as a user meets them: refusals, `--timeout`, Ctrl-C and long lists. Needs POSIX."""

from __future__ import annotations

import argparse
import os
import resource
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cspuz import InputError, to_url
from cspuz.genre.registry import find_genre, genre_ids
from urlcodecs import Grid, Puzzle, encode_file

_ALLOWED_SECONDS = 1.0
_ALLOWED_SECONDS_IN_PYTHON = 10.0
_KILLED_AFTER_SECONDS = 90
_PROGRAM = "import sys; from cspuz.cli import main; sys.exit(main())"
_CALL = "import os, sys, cspuz; cspuz.check(sys.argv[1], timeout=float(sys.argv[2])); os._exit(0)"
_CPU_CLOCK = "import time; time.monotonic = time.perf_counter = time.process_time; "

_HUGE = (
    "check slither/500/500/",
    "check nurikabe/500/500/",
    "check slither/500/500/ --backend cpsat",
    "check akari/500/500/ --backend cpsat --format json",
    "solve masyu/500/500/ --format svg",
    "check sudoku/500/500/",
    "check island.txt",
    "solve akari/8/8/ --all --format json",
    "hint slither/500/500/",
    "diagnose nurikabe/500/500/",
    "generate slitherlink 500x500",
    "tile 500x500 --pieces pentominoes*",
    "tile 500x500 --pieces domino* --count",
    "tile 100x100 --pieces decominoes* --backend cpsat",
    "divide 100x100 --parts 4 --count",
)
_OVER_LIMIT = (
    "check nurikabe/501/500/",
    "solve slither/99999999/99999999/",
    "verify pzprv3/nurikabe/100000/100000",
    "generate sudoku 1000x1000",
    "tile 100000x100000",
    "divide 100000x100000 --parts 2",
    "check long.txt",
    "hint long.pzprv3",
    "diagnose long.json",
    "tile long.txt",
    "tile 5x5 --pieces long.txt",
)


class Run(NamedTuple):
    code: int
    seconds: float
    megabytes: int
    last_words: str


class Bench:
    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.arguments, self.folder, self.failures = arguments, folder, 0

    def run(
        self,
        words: Sequence[str],
        cap_mb: int = 3000,
        ctrl_c_after: float | None = None,
        program: str = _PROGRAM,
    ) -> Run:
        program = (_CPU_CLOCK if self.arguments.cpu else "") + program
        with tempfile.TemporaryFile("w+") as errors:
            started = time.monotonic()
            child = subprocess.Popen(
                [sys.executable, "-c", program, *words],
                cwd=self.folder,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                preexec_fn=lambda: _prepare_child(cap_mb),
            )
            killer = threading.Timer(_KILLED_AFTER_SECONDS, child.kill)
            killer.start()
            if ctrl_c_after is not None:
                time.sleep(ctrl_c_after)
                os.kill(child.pid, signal.SIGINT)
            _, status, used = os.wait4(child.pid, 0)
            killer.cancel()
            seconds, cpu = time.monotonic() - started, used.ru_utime + used.ru_stime
            child.returncode = os.waitstatus_to_exitcode(status)
            errors.seek(0)
            last = errors.read().strip().rpartition("\n")[2]
        megabytes = used.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        return Run(child.returncode, cpu if self.arguments.cpu else seconds, megabytes, last)

    def judge(
        self, label: str, run: Run, due: float, codes: Sequence[int], allowed: float = _ALLOWED_SECONDS
    ) -> None:
        good = run.seconds - due <= allowed and run.code in codes
        self.failures += not good
        figures = f"{run.seconds - due:+6.2f} s {run.megabytes:5} MB  exit {run.code:<3}"
        print(f"{'ok  ' if good else 'FAIL'} {figures} {label[:60]}  {run.last_words[:70]}", flush=True)

    def time_out(self, command: str) -> None:
        run = self.run([*command.split(), "--timeout", str(self.arguments.timeout)])
        codes = (4,) if "out of memory" in run.last_words else (0, 1, 2, 3)
        self.judge(command, run, self.arguments.timeout, codes)

    def refusals(self) -> None:
        body = "g" * 11_000_000
        (self.folder / "long.txt").write_text(f"https://puzz.link/p?nurikabe/9/9/{body}")
        (self.folder / "long.pzprv3").write_text("pzprv3\nnurikabe\n9\n9\n" + ". . . .\n" * 5_000_000)
        (self.folder / "long.json").write_text(f'{{"url": "{body}"}}')
        for command in _OVER_LIMIT:
            self.judge(command, self.run(command.split(), cap_mb=1000), 0, (2,))

    def timeouts(self) -> None:
        island = Puzzle("nurikabe", Grid.of(500, 500), {"number": {(3, 3): 200_000}})
        (self.folder / "island.txt").write_text(encode_file(island))
        for command in self.arguments.command or _HUGE:
            self.time_out(command)

    def genres(self) -> None:
        for url in _blank_boards():
            self.time_out(f"check {url} --backend {self.arguments.backend}")

    def library(self) -> None:
        for url in _blank_boards():
            run = self.run([url, str(self.arguments.timeout)], program=_CALL)
            is_refused = "InputError" in run.last_words or "MemoryError" in run.last_words
            self.judge(url, run, self.arguments.timeout, (int(is_refused),), _ALLOWED_SECONDS_IN_PYTHON)

    def interrupts(self) -> None:
        for command in (_HUGE[0], _HUGE[2], _HUGE[5], _HUGE[-3]):
            self.judge(f"Ctrl-C: {command}", self.run(command.split(), ctrl_c_after=1.5), 1.5, (130,))

    def lists(self) -> None:
        urls = [find_genre(name).example for name in ("slitherlink", "nurikabe", "akari", "sudoku", "masyu")]
        runs = {}
        for count, jobs in ((1000, 2), (10_000, 1), (10_000, 2)):
            (self.folder / "list.txt").write_text("\n".join(urls * (count // len(urls))))
            runs[count, jobs] = run = self.run(["check", "list.txt", "--format", "json", "--jobs", str(jobs)])
            print(f"{count} URLs, {jobs} jobs: {run.seconds:.1f} s, {run.megabytes} MB  {run.last_words}")
        speed_up = runs[10_000, 1].seconds / runs[10_000, 2].seconds
        growth = runs[10_000, 2].megabytes - runs[1000, 2].megabytes
        good = speed_up >= 1.7 and growth <= 20 and not any(run.code for run in runs.values())
        self.failures += not good
        print(f"{'ok  ' if good else 'FAIL'} {speed_up:.2f} times faster on two jobs; grew by {growth} MB")


def _prepare_child(cap_mb: int) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (cap_mb << 20, cap_mb << 20))
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _blank_boards() -> Iterator[str]:
    for genre in genre_ids():
        try:
            blank = Puzzle(genre, Grid.of(500, 500))
            yield f"{genre}/500/500/" if find_genre(genre).format.url else to_url(blank)
        except InputError as error:
            print(f"     no blank {genre}: {error}")


def main() -> int:
    usual = ["refusals", "timeouts", "interrupts", "lists"]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.limits", description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        help=f"{', '.join(usual)} (the default); genres (each at 500x500); library (those in Python)",
    )
    parser.add_argument("--timeout", type=float, default=2, help="seconds for each huge case (default: 2)")
    parser.add_argument("--backend", default="auto", help="for the genres")
    parser.add_argument("--command", action="append", help="a huge case, in place of the usual ones")
    parser.add_argument("--cpu", action="store_true", help="on a busy machine, run the limits on CPU time")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - {*usual, "genres", "library"}:
        parser.error(f"there is no part {min(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments, Path(folder))
        for part in arguments.parts or usual:
            getattr(bench, part)()
    print(f"limits: {bench.failures} failed")
    return 1 if bench.failures else 0


if __name__ == "__main__":
    sys.exit(main())
