#!/usr/bin/env python3
"""Measures near-shortest answers in both metrics: mean lengths within a time limit, on two threads.

Each board gets a process of its own and no cache. Square boards have the goal `last`, and oblong
ones a random goal.
"""

import argparse
import csv
import json
import math
import os
import subprocess
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

PROGRAM = str(Path(__file__).resolve().parent.parent / "build" / "jiugong")
METRICS = ("single", "multi")
USUAL_SETS = ("5x5:20 7x7:10 10x10:10 16x16:5 20x20:5 30x30:5 50x50:3 100x100:2 256x256:1 "
              "7x13:10 4x30:10").split()


class Answer(NamedTuple):
    length: float
    lower_bound: float
    seconds: float


def scrambles(size: str, count: int) -> list[str]:
    seed = os.environ.get("BENCH_SEED", "1")
    command = [PROGRAM, "scramble", "--size", size, "--count", str(count), "--seed", seed]
    return subprocess.check_output(command, text=True).splitlines()


def puzzles_of(name: str) -> list[str]:
    """From a file of boards, or ROWSxCOLS:COUNT."""
    if Path(name).is_file():
        return Path(name).read_text(encoding="utf-8").splitlines()
    size, count = name.split(":")
    boards = scrambles(size, 2 * int(count))
    if len(set(size.split("x"))) == 1:
        return boards[::2]
    return [f"start: {start}\ngoal: {goal}" for start, goal in zip(boards[::2], boards[1::2])]


def solve(program: str, puzzle: str, metric: str, seconds: str) -> Answer:
    command = [program, "solve", "--format=json", "--no-cache", "--threads=2",
               f"--metric={metric}", f"--time-limit={seconds}"]
    record = json.loads(subprocess.check_output(command, input=puzzle, text=True))
    return Answer(record["length"], record["lower_bound"], record["seconds"])


def measure(name: str, metric: str, programs: list[str], seconds: str) -> Answer:
    """The programs take turns. Returns the first one's means."""
    rounds = [[solve(program, puzzle, metric, seconds) for program in programs]
              for puzzle in puzzles_of(name)]
    means = [Answer(*map(fmean, zip(*answers))) for answers in zip(*rounds)]
    print(f"{metric:6} {Path(name).name:20}", *(
        f"{each.length:12,.2f} ({each.length / max(each.lower_bound, 1):.3f} x bound, "
        f"{each.seconds:.2f} s)"
        for each in means), flush=True)
    return means[0]


def counting_bound(side: int) -> float:
    """No mean is less, since a slide has side - 1 choices and the first has twice as many."""
    return (math.lgamma(side * side + 1) - math.log(4)) / math.log(side - 1) - 1


def panel(metric: str, ours: dict[int, Answer], humans: list[dict[str, str]]) -> str:
    curves = {
        "'jiugong' with linespoints pt 7 ps 0.6 lw 2 lc '#1f5fbf'":
            [(side, each.length) for side, each in ours.items()],
        "'lower bound' with lines dt 2 lw 2 lc '#555555'":
            [(side, each.lower_bound if metric == "single" else counting_bound(side))
             for side, each in ours.items()],
        "'human solves' with points pt 6 ps 0.7 lc '#d95f02'":
            [(row["start"].count("/") + 1, float(row[f"length_{metric}"])) for row in humans]}
    curves = {style: points for style, points in curves.items() if points}
    lines = [f"set title '{metric.title()}-tile moves per cell'",
             "plot " + ", ".join(f"'-' title {style}" for style in curves)]
    for points in curves.values():
        lines += [f"{side} {length / side ** 2}" for side, length in points] + ["e"]
    return "\n".join(lines)


def draw(path: str, panels: list[str]) -> None:
    settings = [
        "set terminal svg size 860,380 font 'sans-serif,13' background 'white'",
        f"set output '{path}'", "set multiplot layout 1,2", "set logscale xy", "set key left top",
        "set grid lc '#dddddd' dt 1", "set xlabel 'Side of the board'", "set xrange [4.5:280]",
        "set xtics (5, 10, 20, 30, 50, 100, 256)", "set yrange [1:1000]"]
    subprocess.run(["gnuplot"], input="\n".join(settings + panels) + "\n", text=True, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=USUAL_SETS, metavar="FILE|ROWSxCOLS:COUNT")
    parser.add_argument("--seconds", default="1")
    parser.add_argument("--metric", choices=METRICS)
    parser.add_argument("--against", metavar="PROGRAM", help="another build, to take turns with")
    parser.add_argument("--picture", metavar="SVG", help="plot the square boards; needs gnuplot")
    parser.add_argument("--humans", metavar="TSV", help="solves to add to the picture, in the "
                        "columns start, length_single and length_multi")
    options = parser.parse_args()
    programs = [PROGRAM] + ([options.against] if options.against else [])
    table = Path(options.humans).read_text(encoding="utf-8") if options.humans else ""
    humans = list(csv.DictReader(table.splitlines(), delimiter="\t"))
    panels = []
    for metric in [options.metric] if options.metric else METRICS:
        squares = {}
        for name in options.sets:
            answer = measure(name, metric, programs, options.seconds)
            side = name.split("x")[0]
            if name.startswith(f"{side}x{side}:") and int(side) > 2:
                squares[int(side)] = answer
        panels.append(panel(metric, squares, humans))
    if options.picture:
        draw(options.picture, panels)


if __name__ == "__main__":
    main()
