#!/usr/bin/env python3
"""Mixes commands, shapes, limits, signals and kills, and fails on a wrong length, a hang, a leak,
too much memory or a stray file. The seed fixes what is tried, though not how far a run gets before
its signal. A build with assertions or AddressSanitizer is what reports a leak."""

import argparse
import json
import re
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from boards import (UNSOLVABLE, Problem, distances, hard_problems, play, small_problem, walk,
                    walked_problem)
from process import MIB, Outcome, Runner

MIDDLE_SHAPES = [(3, 4), (2, 6), (7, 2), (3, 5), (2, 8), (4, 4), (4, 4), (2, 5)]
LARGE_SHAPES = [(4, 5), (5, 5), (3, 7), (6, 6), (2, 20), (12, 9), (40, 40)]


class Soak:
    def __init__(self, runner: Runner, seed: int) -> None:
        self.runner = runner
        self.counts: Counter[str] = Counter()
        # These come up again and again, under other limits, so their answers check one another.
        random = Random(seed)
        self.middle = [walked_problem(random, *shape, random.choice([9, 30, 60, 400]))
                       for shape in MIDDLE_SHAPES * 12]
        self.large = [walked_problem(random, *shape, random.choice([15, 50, 30 * shape[0] ** 2]))
                      for shape in LARGE_SHAPES * 3]
        self.hard = hard_problems()

    def run(self, random: Random, arguments: list[str], text: str = "") -> Outcome:
        outcome = self.runner.run(random, arguments + self.resources(random), text)
        self.counts[f"status {outcome.status}"] += 1
        assert outcome.status != 2, outcome.errors
        return outcome

    @staticmethod
    def resources(random: Random) -> list[str]:
        memory = int(random.choice([0.1, 1, 4, 10, 16, 30, 48, 100, 200, 500]) * MIB)
        threads = random.choice([1, 2, 3, 16, 100])
        return (["--memory-limit", str(memory)] * (random.random() < 0.7)
                + ["--threads", str(threads)] * (random.random() < 0.6))

    @staticmethod
    def search_options(random: Random) -> list[str]:
        seconds = f"{10 ** random.uniform(-4, 0):.5f}"
        return (["--time-limit", seconds] * (random.random() < 0.5)
                + ["--no-cache"] * (random.random() < 0.2))

    def pick_batch(self, random: Random) -> list[Problem]:
        batch = [small_problem(random) for _ in range(random.choice([0, 0, 3, 50, 6000]))]
        batch += random.choices(self.middle, k=random.choice([0, 1, 5, 60]))
        batch += random.choices(self.large, k=random.choice([0, 0, 1, 2]))
        batch += random.choices(self.hard, k=random.random() < 0.3 or not batch)
        if random.random() < 0.5:
            random.shuffle(batch)
        return batch

    def check_answers(self, batch: list[Problem], outcome: Outcome, multi: bool = False,
                      unproven: bool = False) -> None:
        assert len(outcome.lines) == len(batch) or outcome.status not in (0, 1, 3)
        for problem, line in zip(batch, outcome.lines):
            answer = json.loads(line)
            self.counts[answer["status"]] += 1
            assert tuple(answer["start"]) == problem.start and tuple(answer["goal"]) == problem.goal
            assert (answer["status"] == "unsolvable") == (problem.most == UNSOLVABLE), line
            is_settled = answer["status"] in ("optimal", "unsolvable")
            assert is_settled or answer["stopped_by"] or unproven, line
            if answer["moves"] is not None:
                reached = play(problem.rows, problem.cols, problem.start, answer["moves"])
                assert reached == problem.goal, line
                moves = re.sub(r"(.)\1+", r"\1", answer["moves"]) if multi else answer["moves"]
                assert len(moves) == answer["length"], line
                bounds_meet = len(moves) == answer["lower_bound"]
                assert (answer["status"] == "optimal") == bounds_meet, line
            if problem.most != UNSOLVABLE:  # a multi-tile bound holds for single tiles too
                steps = None if answer["moves"] is None else len(answer["moves"])
                problem.learn(answer["lower_bound"], steps)

    @staticmethod
    def as_pairs(batch: list[Problem]) -> str:
        return "".join(f"{each.text(each.start)}\n{each.text(each.goal)}\n" for each in batch)

    def solve(self, random: Random) -> None:
        batch = self.pick_batch(random)
        extra = random.choice([[]] * 6 + [
            ["--optimal"], ["--metric", "multi"], ["--count-solutions"], ["--order", "rdlu"],
            ["--algorithm", random.choice(["bfs", "bfs-set", "bibfs", "astar", "idastar"])],
            ["--algorithm", random.choice(["dfs", "iddfs", "ucs", "greedy"])],
            ["--algorithm", random.choice(["astar", "idastar"]), "--heuristic", "euclidean",
             "--weight", random.choice(["1", "1.5", "4"]), "--goal-test", "early"]])
        if max(len(each.start) for each in batch) <= 25 and random.random() < 0.15:
            extra = ["--algorithm", random.choice(["astar", "idastar"]), "--heuristic", "tables"]
        command = "hint" if not extra and random.random() < 0.3 else "solve"
        arguments = [command, "--pairs", "--format", "json", *extra, *self.search_options(random)]
        outcome = self.run(random, arguments, self.as_pairs(batch))
        unproven = not {"dfs", "greedy", "1.5", "4"}.isdisjoint(extra)
        self.check_answers(batch, outcome, "multi" in extra, unproven)

    def resume(self, random: Random) -> None:
        batch = self.pick_batch(random)
        for _ in range(random.randint(2, 6)):
            style = random.choice(["json", "json", "length"])
            arguments = ["solve", "--pairs", "--format", style, "--checkpoint", "run.ckpt",
                         *["--optimal"] * (random.random() < 0.3), *self.search_options(random)]
            outcome = self.run(random, arguments, self.as_pairs(batch))
            if style == "json":
                self.check_answers(batch, outcome)
            for problem, line in zip(batch, outcome.lines if style == "length" else []):
                if line != "?":
                    length = int(line.lstrip("<="))
                    problem.learn(UNSOLVABLE if line.startswith("<=") else length, length)
            self.check_files("run.ckpt")
        (self.runner.folder / "run.ckpt").unlink(missing_ok=True)

    def check(self, random: Random) -> None:
        problem = random.choice(self.middle + self.large)
        reached, moves = walk(random, problem.rows, problem.cols, problem.start,
                              random.choice([0, 10, 50000]))
        arguments = ["check", problem.text(problem.start), "-", "--format", "json",
                     "--goal", problem.text(problem.goal), *self.search_options(random)]
        for line in self.run(random, arguments, moves).lines:
            grade = json.loads(line)
            assert grade["legal"] and tuple(grade["reached"]) == reached, line
            problem.learn(grade["lower_bound"], grade["best_length"])

    def scramble(self, random: Random) -> None:
        distance = random.randint(0, 31)
        arguments = ["scramble", "--size", "3", "--distance", str(distance), "--seed", "1",
                     "--count", random.choice(["1", "20", "20000"])]
        for line in self.run(random, arguments).lines:
            assert distances(3, 3)[tuple(map(int, re.split("[ /]", line)))] == distance, line

    def census(self, random: Random) -> None:
        rows, cols = random.choice([(2, 3), (4, 2), (3, 3)])
        expected = Counter(distances(rows, cols).values())
        for line in self.run(random, ["census", "--size", f"{rows}x{cols}"]).lines:
            assert expected[int(line.split()[0])] == int(line.split()[1]), line

    def tables(self, random: Random) -> None:
        size = ["--size", "{}x{}".format(*random.choice(MIDDLE_SHAPES + [(4, 5)]))]
        action = random.choice(["build", "build", "verify", "remove"])
        if action == "remove":
            self.runner.run(random, ["tables", action, *size * random.randint(0, 1)])
        else:
            assert self.run(random, ["tables", action, *size]).status != 1, "a table differs"

    def check_files(self, *expected: str) -> None:
        for path in self.runner.folder.rglob("*"):
            is_table = path.parent.name == "cache" and path.suffix == ".jgt"
            assert is_table or path.name in ("input", "cache", *expected), f"{path} was left"

    def one_round(self, random: Random) -> None:
        scene = random.choice([self.solve] * 6 + [self.resume] * 3
                              + [self.check, self.scramble, self.census, self.tables])
        self.counts[scene.__name__] += 1
        scene(random)
        self.check_files()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first-round", type=int, default=0, help="to go straight to a failure")
    parser.add_argument("--sanitized", action="store_true", help="leave memory unmeasured")
    options = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="jiugong-soak-"))
    runner = Runner(options.program.resolve(), folder, options.sanitized)
    soak = Soak(runner, options.seed)
    end, number = time.monotonic() + options.seconds, options.first_round
    while time.monotonic() < end:
        try:
            soak.one_round(Random(f"{options.seed} {number}"))
        except AssertionError:
            print(f"Round {number} failed, in {folder}: {runner.last}")
            raise
        number += 1
    shutil.rmtree(folder)
    print(", ".join(f"{name}: {count}" for name, count in sorted(soak.counts.items())))
    print(f"The most memory beyond a limit was {runner.worst_excess / MIB:.1f} MiB.")


if __name__ == "__main__":
    main()
