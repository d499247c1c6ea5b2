"""Times each command, goal and metric through the command, Python and JavaScript.

Usage: corners.py BUILD-FOLDER [WORD...]. `make corners-bench` runs it. With words, it runs only the
rows that have them all. A figure is the seconds of a whole process, and `>` marks one that was cut
off. The command and Python have a warm cache; JavaScript has no cache. The worst rows end the list.
"""

from __future__ import annotations

import itertools
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

CUT_OFF_SECONDS = 8
SEED = 20270102
BUILD = Path(sys.argv[1]).resolve()
COMMAND = str(BUILD / "jiugong")
PACKAGE = Path(__file__).resolve().parents[1] / "web/dist/index.js"

# Each takes the name of a function, a file of boards, moves to check, and options as JSON.
PYTHON = """
import json, sys, jiugong
name, path, moves, options = sys.argv[1:]
boards, options = open(path).read(), json.loads(options)
getattr(jiugong, name + "_many")(boards, *[[moves]] * (name == "check"), **options)
"""
JAVASCRIPT = """
const [from, name, path, moves, given] = process.argv.slice(1);
const jiugong = await import(from), { readFileSync } = await import("node:fs");
const { count_solutions: countSolutions, ...rest } = JSON.parse(given);
const options = countSolutions ? { ...rest, countSolutions } : rest;
for (const board of readFileSync(path, "utf8").trim().split("\\n"))
  await jiugong[name](board, ...(name === "check" ? [moves] : []), options);
process.exit(0);
"""

Options = dict[str, object]
GOALS: list[Options] = [
    {}, {"goal": "snail"}, {"only": "first-row"}, {"only": "first-fringe"},
    {"only": "2,3,5,8,9,10,12,13,15"}, {"only": "1,2,3,4,5,6,7,8,9,10,11,12"},
    {"label": "columns"}, {"label": "fringe"}]
METRICS: list[Options] = [{}, {"metric": "multi"}]


# The other commands: their words, and the same call in Python and in JavaScript, if it has one.
WALLS = "1 2 3 4/5 = 6 7/8 9 = 10/11 12 13 0"
OTHERS = [
    (["scramble", "--size=4", "--count=20000"], "scramble(4, 20000)",
     "scrambles({ size: 4, count: 20000 })"),
    (["scramble", "--size=4", "--distance=60"], "scramble(4, distance=60)",
     "scramble({ size: 4, distance: 60 })"),
    (["scramble", "--size=4", "--distance=30", "--metric=multi"],
     "scramble(4, distance=30, metric='multi')",
     "scramble({ size: 4, distance: 30, metric: 'multi' })"),
    (["scramble", "--size=30", "--walk=100000"], "scramble(30, walk=100000)",
     "scramble({ size: 30, walk: 100000 })"),
    (["scramble", "--custom", "--goal", WALLS, "--distance=40"],
     f"scramble(goal='{WALLS}', custom=True, distance=40)",
     f"scramble({{ goal: '{WALLS}', custom: true, distance: 40 }})"),
    (["apply", "last", "--size=256", "u255l255"], "apply('last', 'u255l255', size=256)",
     "apply('last', 'u255l255', { size: 256 })"),
    (["compare", "647850321"], "compare('647850321')", "compare('647850321')"),
    (["census", "--size=2x5"], None, None)]


class Row(NamedTuple):
    function: str
    boards: str  # the name of a file
    options: Options

    def flags(self) -> list[str]:
        return ["--" + name.replace("_", "-") + ("" if value is True else f"={value}")
                for name, value in self.options.items()]

    def __str__(self) -> str:
        return " ".join([self.function, self.boards, *self.flags()])


def output_of(*words: object) -> str:
    return subprocess.run([COMMAND, *map(str, words)], capture_output=True, text=True).stdout


def write_boards() -> None:
    for name, flags in {"easy": "4 --distance 25", "hard": "4 --distance 64",
                        "list": "4 --count 20", "3x3-list": "3 --count 20000",
                        "4x4-list": "4 --count 2000",
                        "2x8": "2x8", "3x5": "3x5", "6x6": "6", "30x30": "30"}.items():
        Path(name).write_text(output_of("scramble", "--seed", SEED, "--size", *flags.split()))


def all_rows() -> list[Row]:
    rows = []
    for goal, metric in itertools.product(GOALS, METRICS):
        options = {**goal, **metric}
        rows += [Row("solve", boards, options) for boards in ("easy", "hard", "list")]
        rows += [Row("hint", "hard", options), Row("check", "hard", options),
                 Row("solve", "hard", {**options, "count_solutions": True})]
    for function in "solve", "hint":
        rows += [Row(function, boards, {})
                 for boards in ("3x3-list", "4x4-list", "2x8", "3x5", "6x6")]
    return rows + [Row("solve", "30x30", {"only": "1"}),
                   Row("solve", "30x30", {"only": "1", "count_solutions": True})]


def seconds_for(words: list[str]) -> float:
    began = time.perf_counter()
    try:
        done = subprocess.run(words, capture_output=True, text=True, timeout=CUT_OFF_SECONDS)
    except subprocess.TimeoutExpired:
        return CUT_OFF_SECONDS
    if done.returncode not in (0, 1) or "Traceback" in done.stderr or "Error" in done.stderr:
        sys.exit(f"{words[0]} failed: {done.stderr}")
    return time.perf_counter() - began


def time_row(row: Row) -> list[float]:
    # A solution for the whole goal, which wastes moves for any other.
    moves = output_of("solve", row.boards, "--format", "moves").strip() * (row.function == "check")
    command = [COMMAND, row.function, row.boards, *[moves] * bool(moves), *row.flags()]
    arguments = [row.function, row.boards, moves, json.dumps(row.options)]
    if seconds_for(command) >= CUT_OFF_SECONDS:
        return [CUT_OFF_SECONDS]
    return [seconds_for(words) for words in (
        command, [sys.executable, "-c", PYTHON, *arguments],
        ["node", "--input-type=module", "-e", JAVASCRIPT, PACKAGE.as_uri(), *arguments])]


def time_other(words: list[str], python: str | None, script: str | None) -> list[float]:
    node = f"await (await import('{PACKAGE.as_uri()}')).{script}; process.exit(0)"
    return [seconds_for(each) for each in (
        [COMMAND, *words], [sys.executable, "-c", f"import jiugong; jiugong.{python}"],
        ["node", "--input-type=module", "-e", node])[:3 if python else 1]]


def show(row: object, times: list[float]) -> None:
    cells = [f">{each}" if each >= CUT_OFF_SECONDS else f"{each:.3f}" for each in times]
    print("".join(f"{cell:>9}" for cell in cells).ljust(28), row, flush=True)


def main() -> None:
    scratch = BUILD / "bench-corners"
    scratch.mkdir(exist_ok=True)
    os.chdir(scratch)
    os.environ["JIUGONG_CACHE"] = "cache"
    write_boards()
    for metric in "single", "multi":
        output_of("tables", "build", "--size", 4, "--metric", metric, "--memory-limit", "1G")
    print(f"{'command':>9}{'Python':>9}{'Node':>9}")
    timed: list[tuple[object, list[float]]] = []
    for row in all_rows():
        if all(word in str(row) for word in sys.argv[2:]):
            timed.append((row, time_row(row)))
            show(*timed[-1])
    for other in OTHERS:
        if all(word in " ".join(other[0]) for word in sys.argv[2:]):
            timed.append((" ".join(other[0]), time_other(*other)))
            show(*timed[-1])
    print("\nThe slowest through the command:")
    for slow in sorted(timed, key=lambda each: each[1][0])[-8:]:
        show(*slow)


main()
