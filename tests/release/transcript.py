#!/usr/bin/env python3
"""Replays a release's commands with the `jiugong` on PATH: transcript.py check|record FILE.

A transcript is a series of "$ COMMAND" lines, each followed by its standard output and by
"[status N]". `check` allows what the manual allows a later version: new fields at the end of a
JSON or CSV record, and other node counts, times and messages. `record` rewrites the outputs.
"""

import csv
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

MAY_CHANGE = {"nodes", "peak_stored", "seconds", "error"}

Record = list[tuple[str, object]]


def run(command: str, folder: str) -> list[str]:
    done = subprocess.run(
        ["bash", "-c", command], cwd=folder, input="", capture_output=True, text=True, timeout=120
    )
    return [*done.stdout.splitlines(), f"[status {done.returncode}]"]


def records(command: str, lines: list[str]) -> list[Record]:
    if "--format json" in command:
        return [list(json.loads(line).items()) for line in lines]
    if "--format csv" in command:
        return [list(row.items()) for row in csv.DictReader(lines)]
    return [[("line", line)] for line in lines]


def promised(record: Record) -> Record:
    """Of a field whose value may change, only its type and whether it is empty."""
    return [
        (name, (type(value), value == "") if name in MAY_CHANGE else value)
        for name, value in record
    ]


def is_compatible(command: str, released: list[str], current: list[str]) -> bool:
    old, new = records(command, released[:-1]), records(command, current[:-1])
    return (
        released[-1] == current[-1]
        and len(old) == len(new)
        and all(promised(a) == promised(b[: len(a)]) for a, b in zip(old, new))
    )


def main(action: str, path: Path) -> int:
    rewritten, failures = [], 0
    entries = re.split(r"^\$ ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    with tempfile.TemporaryDirectory() as folder:
        for entry in entries:
            command, *released = entry.splitlines()
            current = run(command, folder)
            rewritten += [f"$ {command}", *current]
            if action == "check" and not is_compatible(command, released, current):
                print(f"$ {command}", "released:", *released, "now:", *current, "", sep="\n")
                failures += 1
    if action == "record":
        path.write_text("\n".join(rewritten) + "\n", encoding="utf-8")
    return 1 if failures or not entries else 0


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in ("check", "record"):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
