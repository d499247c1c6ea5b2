"""Times working with moves in bulk, each beside its baseline.

Usage: moves.py BUILD-FOLDER [SOLVES.TSV]. `make moves-bench` runs it. With a file of solves, it
also gives the share of their moves that `check` saves, from 6x6 up.
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import jiugong

ROUNDS = 5
MILLION = 1_000_000
BUILD = Path(sys.argv[1]).resolve()


def medians(*calls: Callable[[], object]) -> list[float]:
    """The calls take turns."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(ROUNDS):
        for call, own in zip(calls, times):
            began = time.perf_counter()
            call()
            own.append(time.perf_counter() - began)
    return [statistics.median(own) for own in times]


def check(*words: object, output: int = subprocess.DEVNULL) -> Any:
    return subprocess.run([str(BUILD / "jiugong"), "check", *map(str, words)], stdout=output,
                          stderr=subprocess.DEVNULL).stdout


def time_records() -> None:
    results = jiugong.solve_many(jiugong.scramble(3, MILLION // 10, seed=1))
    texts = {"csv": "start,moves\n" + 10 * "".join(f"{r.start},{r.moves}\n" for r in results),
             "json": 10 * "".join(json.dumps({"start": r.start, "moves": r.moves}) + "\n"
                                  for r in results)}
    for form, text in texts.items():
        path = BUILD / f"bench-records.{form}"
        path.write_text(text)
        seconds, = medians(lambda: check(path, "--replay-only", "--format", form))
        print(f"check --replay-only, a million 3x3 records of {form}: {seconds:.2f} s")
        path.unlink()


def time_arrays(side: int, count: int) -> None:
    boards = np.array(jiugong.scramble(side, count, seed=1))
    best, distances = medians(lambda: jiugong.best_moves(boards), lambda: jiugong.distances(boards))
    print(f"best_moves, {count} {side}x{side} boards: {best / distances:.2f} times distances")
    many = np.tile(boards, (MILLION // count, 1))
    moves = jiugong.legal_moves(many).argmax(1)
    print(f"apply, a million {side}x{side}: {medians(lambda: jiugong.apply(many, moves))[0]:.3f} s")


def time_heuristics() -> None:
    cells = np.arange(16)
    places, homes = cells[:, None], cells[None, :] - 1
    table = (abs(places // 4 - homes // 4) + abs(places % 4 - homes % 4)) * (homes >= 0)
    board = jiugong.scramble(4, seed=3)

    def rate(**options: Any) -> float:
        results = [jiugong.solve(board, algorithm="astar", node_limit=200_000, **options)
                   for _ in range(ROUNDS)]
        return statistics.median((each.expanded or 0) / each.seconds for each in results)

    single = rate(heuristic=lambda tiles: table[cells, np.array(tiles)].sum())
    batch = rate(batch_heuristic=lambda boards: table[cells, boards].sum(1))
    print(f"batch_heuristic: {batch:.0f} boards a second, {batch / single:.1f} times heuristic")


def measure_waste(solves: str) -> None:
    for metric in "single", "multi":
        lines = check(solves, "--metric", metric, "--format", "json", output=subprocess.PIPE)
        grades = [each for each in map(json.loads, lines.splitlines()) if each["rows"] >= 6]
        left = (sum(each["shortened_length"] for each in grades)
                / sum(each[f"length_{metric}"] for each in grades))
        print(f"waste in {metric}-tile moves: {1 - left:.1%}")


time_records()
time_arrays(3, MILLION)
time_arrays(4, 5000)
time_heuristics()
for name in sys.argv[2:]:
    measure_waste(name)
