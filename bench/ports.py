"""Times the Python package, or the Windows build under Wine, in turns with the native command.

Usage: ports.py python|wine BUILD-FOLDER. `make python-bench` and `make windows-bench` run it.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

RUNS = 9
BOARDS_4X4 = 10_000
BUILD = Path(sys.argv[2]).resolve()
NATIVE = [str(BUILD / "jiugong")]
SCRATCH = BUILD / "bench-ports"


def run(program: list[str], *words: object) -> str:
    return subprocess.run([*program, *map(str, words)], check=True, capture_output=True,
                          text=True).stdout


def in_turns(label: str, ours: Callable[[], object], baseline: Callable[[], object]) -> None:
    """Both must give the same answers."""
    seconds: tuple[list[float], list[float]] = [], []
    for _ in range(RUNS):
        answers = []
        for times, work in zip(seconds, (ours, baseline)):
            began = time.perf_counter()
            answers.append(work())
            times.append(time.perf_counter() - began)
        if answers[0] != answers[1]:
            sys.exit(f"{label}: the answers differ")
    port, native = (statistics.median(times) for times in seconds)
    print(f"{label}: {port:.3f} s, beside the command's {native:.3f} s: {port / native:.2f}x")


def boards_file(side: int, count: int) -> str:
    name = f"{side}x{side}.txt"
    Path(name).write_text(run(NATIVE, "scramble", "--size", side, "--count", count, "--seed", 1))
    return name


def lengths(program: list[str], name: str, threads: int) -> str:
    return run(program, "solve", name, "--format", "length", "--threads", threads)


def time_python(threads: int) -> None:
    """Each run has a new Solver, and so loads its tables as the command does."""
    import numpy as np

    import jiugong

    for side, count in (3, 1_000_000), (4, BOARDS_4X4):
        name = boards_file(side, count)
        boards = np.array(jiugong.scramble(side, count, seed=1))
        # Sums are compared, since making text of a million numbers would be most of the time.
        total = sum(map(int, lengths(NATIVE, name, threads).split()))
        in_turns(f"distances, {count:,} {side}x{side} boards, {threads} thread(s)",
                 lambda: jiugong.Solver(threads=threads).distances(boards).sum(),
                 lambda: lengths(NATIVE, name, threads) and total)


def time_wine(threads: int) -> None:
    name = boards_file(4, BOARDS_4X4)
    windows = ["wine", str(BUILD / "windows/jiugong.exe")]
    in_turns(f"Wine, {BOARDS_4X4:,} 4x4 boards, {threads} thread(s)",
             lambda: lengths(windows, name, threads), lambda: lengths(NATIVE, name, threads))


SCRATCH.mkdir(exist_ok=True)
os.chdir(SCRATCH)
os.environ["JIUGONG_CACHE"] = "cache"
run(NATIVE, "tables", "build", "--size", 4, "--memory-limit", "1G")
for thread_count in sorted({1, len(os.sched_getaffinity(0))}):
    {"python": time_python, "wine": time_wine}[sys.argv[1]](thread_count)
