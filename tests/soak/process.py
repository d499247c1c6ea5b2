"""Runs jiugong once, disturbs it, and checks what must hold however it ends."""

import os
import resource
import signal
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

MIB = 1 << 20
ALLOWANCE = 8 * MIB  # beyond --memory-limit, as the manual states
PATIENCE = 4  # seconds, after which a run is interrupted
HANG = 20  # seconds after a signal; far more than any run needs, even under a sanitizer
DISTURBANCES = ["none"] * 6 + ["int", "term", "twice", "kill", "kill", "stall"]


@dataclass
class Outcome:
    status: int
    lines: list[str]  # those that are complete
    errors: str


def peak_memory(pid: int) -> int:
    """wait4's figure would include this process's own peak, which the child inherits."""
    for line in Path(f"/proc/{pid}/status").read_text(encoding="utf-8").splitlines():
        if line.startswith("VmHWM:"):
            return int(line.split()[1]) * 1024
    return 0


def signal_plan(random: Random, disturbance: str) -> list[tuple[float, int]]:
    first = 10 ** random.uniform(-2.7, 0.4)
    return {
        "none": [(PATIENCE, signal.SIGTERM)],
        "int": [(first, signal.SIGINT)],
        "twice": [(first, signal.SIGINT), (first + random.uniform(0, 0.3), signal.SIGTERM)],
        "kill": [(first, signal.SIGKILL)],
    }.get(disturbance, [(first, signal.SIGTERM)])


@dataclass
class Runner:
    program: Path
    folder: Path
    sanitized: bool  # so that its memory is no measure of jiugong's
    worst_excess: int = 0  # of a peak over its limit
    last: str = ""

    def ulimits(self, random: Random) -> dict[int, int]:
        limits = {}
        if random.random() < 0.1:
            limits[resource.RLIMIT_FSIZE] = int(10 ** random.uniform(2, 6.5))
        if random.random() < 0.1 and not self.sanitized:
            limits[resource.RLIMIT_AS] = random.choice([300, 600, 1024, 4096]) * MIB
        return limits

    def run(self, random: Random, arguments: list[str], text: str = "") -> Outcome:
        disturbance, ulimits = random.choice(DISTURBANCES), self.ulimits(random)
        plan = signal_plan(random, disturbance)
        self.last = f"{arguments}, {disturbance} {plan}, ulimits {ulimits}"

        def apply_ulimits() -> None:
            for kind, value in ulimits.items():
                resource.setrlimit(kind, (value, value))

        (self.folder / "input").write_text(text, encoding="utf-8")
        with (self.folder / "input").open() as source, subprocess.Popen(
            [self.program, *arguments], stdin=source, stdout=subprocess.PIPE,
            stderr=subprocess.PIPE, cwd=self.folder, preexec_fn=apply_ulimits,
            env={**os.environ, "JIUGONG_CACHE": "cache"},
        ) as child:
            try:
                output, errors, peak, sent = self.watch(child, plan, disturbance == "stall")
            finally:
                child.kill()
        # A signal that comes before main() still has its default effect.
        allowed = {0, 1, 2, 3} | ({4} if ulimits else set()) | {-number for number in sent}
        assert child.returncode in allowed | ({130} if sent else set()), (child.returncode, errors)
        assert "Sanitizer" not in errors and "runtime error" not in errors, errors
        assert "self-check" not in errors and "damaged" not in errors, errors
        assert "rebuilding" not in errors, errors
        assert child.returncode != 4 or "too large" in errors or "be saved" in errors, errors
        if "--memory-limit" in arguments and not self.sanitized:
            excess = peak - int(arguments[arguments.index("--memory-limit") + 1])
            self.worst_excess = max(self.worst_excess, excess)
            assert excess <= ALLOWANCE, f"the peak was {peak / MIB:.1f} MiB"
        return Outcome(child.returncode, output.split("\n")[:-1], errors)

    @staticmethod
    def watch(child: "subprocess.Popen[bytes]", plan: list[tuple[float, int]],
              stalled: bool) -> tuple[str, str, int, list[int]]:
        assert child.stdout and child.stderr
        pieces: dict[int, list[bytes]] = {child.stdout.fileno(): [], child.stderr.fileno(): []}
        for stream in pieces:
            os.set_blocking(stream, False)

        def drain() -> None:
            for stream, so_far in pieces.items():
                try:
                    so_far.append(os.read(stream, MIB))  # more than a pipe holds
                except BlockingIOError:
                    pass

        began, peak, sent = time.monotonic(), 0, []
        while child.poll() is None:
            peak = max(peak, peak_memory(child.pid))
            elapsed = time.monotonic() - began
            if len(sent) < len(plan) and elapsed >= plan[len(sent)][0]:
                sent.append(plan[len(sent)][1])
                child.send_signal(sent[-1])
            assert elapsed < plan[0][0] + HANG, "it hangs"
            if not stalled:
                drain()
            time.sleep(0.001)
        drain()
        output, errors = (b"".join(so_far).decode(errors="replace") for so_far in pieces.values())
        return output, errors, peak, sent
