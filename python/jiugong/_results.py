"""What the functions return. Fields have the names of the command's JSON; see its manual."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _core
from ._board import Board, Packed, is_custom, split
from ._options import METRICS, STATUSES
from ._reading import Boards, Entry

LARGEST_PICTURE = 400  # cells
LAST_FIELDS = {"blank", "custom", "only", "label", "tables"}


@dataclass(frozen=True, repr=False)
class Record:
    source: str | None
    line: int | None
    id: int | None
    rows: int
    cols: int
    start: Board
    goal: Board
    notation: str
    metric: str

    def as_dict(self) -> dict[str, Any]:
        """Its fields, as for json.dumps or a DataFrame's row. Read back as JSON or CSV, they pose
        the same puzzle with no option."""
        names = [each.name for each in fields(self)]
        if isinstance(self, Result):
            names.sort(key=LAST_FIELDS.__contains__)
        return {name: getattr(self, name) for name in names}

    def _describe(self, *names: str) -> str:
        shown = [(name, repr(getattr(self, name))) for name in names]
        parts = (f"{name}={text if len(text) < 100 else text[:96] + '...'}" for name, text in shown)
        return f"{type(self).__name__}({', '.join(parts)})"


@dataclass(frozen=True, repr=False)
class Result(Record):
    """An answer. In a notebook it shows as an animation.

    `status` is "optimal" (proven shortest), "solved" (not proven), "unsolvable", or "unknown" (a
    limit came first, and `stopped_by` says which). `length` and `moves` are None without a
    solution, and so is any other field that does not apply.
    """

    status: str
    length: int | None
    lower_bound: int | None
    moves: str | None
    nodes: int
    peak_stored: int
    seconds: float
    stopped_by: str | None
    expanded: int | None
    peak_frontier: int | None
    max_depth: int | None
    estimate: float | None
    solutions: int | None
    blank: int
    custom: bool
    only: str | None
    label: str | None
    tables: str | None
    if TYPE_CHECKING:  # these are no fields, so that they stay out of a data frame
        _packed_start: Packed
        _steps: str

    def boards(self) -> list[Board]:
        """The start, and the board after each step of the blank; empty without a solution."""
        start = self.start
        offsets = {"u": -self.cols, "d": self.cols, "l": -1, "r": 1}
        tiles, blank, path = list(start), start.index(start.blank), [start]
        for row, col, step in re.findall(r"(?:(\d+),(\d+))?([udlr])", self._steps):
            if row:  # there are several blanks
                blank = (int(row) - 1) * self.cols + int(col) - 1
            cell = blank + offsets[step]
            tiles[blank], tiles[cell], blank = tiles[cell], start.blank, cell
            path.append(Board(tiles, self.rows, self.cols, start.blank))
        return [] if self.moves is None else path

    def svg(self) -> str:
        """A self-contained animation of up to 100,000 steps, or a still without a solution."""
        return _core.draw(self._packed_start, STATUSES.index(self.status),
                          -1 if self.length is None else self.length,
                          -1 if self.lower_bound is None else self.lower_bound,
                          None if self.moves is None else self._steps,
                          METRICS.index(self.metric)).decode()

    def _repr_svg_(self) -> str | None:
        is_small = len(self.start) <= LARGEST_PICTURE and len(self._steps) <= 100_000
        return self.svg() if is_small and not is_custom(self._packed_start) else None

    def __repr__(self) -> str:
        return self._describe("status", "length", "moves")


@dataclass(frozen=True, repr=False)
class Hint(Result):
    """A Result with the best next moves. Unless `next_proven`, they are only the best known."""

    next: list[str] | None
    next_proven: bool | None

    def __repr__(self) -> str:
        return self._describe("status", "length", "next")


@dataclass(frozen=True, repr=False)
class Grade(Record):
    """How somebody's moves fared. Moves count from 1.

    `status` is "solved", "unsolved", "illegal", or in a list "invalid", and then `error` says why
    and the rest is None. Each place in `waste` is a dict of "from", "to", "saves" and "instead".
    """

    legal: bool
    illegal_at: int | None
    solved: bool
    reached: Board
    length_single: int
    length_multi: int
    shortest: int | None
    wasted_at: int | None
    waste_known: bool
    solvable: bool | None
    lower_bound: int | None
    best_length: int | None
    solves_as: str | None
    blank: int
    custom: bool
    only: str | None
    label: str | None
    waste: list[dict[str, Any]] | None
    shortened: str | None
    shortened_length: int | None
    left: list[int] | None
    status: str
    error: str | None
    error_id: str | None

    def __repr__(self) -> str:
        if self.error:
            return self._describe("status", "error")
        return self._describe("legal", "solved", "length_single", "shortest", "wasted_at")


class Successor(NamedTuple):
    """`fate` is "opened", "known" (seen before), "cut-off" (above the bound) or "goal"."""

    move: str
    fate: str
    h: float | None
    f: float | None


class Expansion(NamedTuple):
    """One step of a textbook search. `parent` is the step that generated the board, or 0."""

    step: int
    parent: int
    move: str | None
    backward: bool
    board: Board
    g: int
    h: float | None
    f: float | None
    bound: float | None
    open: int | None
    closed: int | None
    successors: list[Successor]


class Comparison(NamedTuple):
    """One search's row in `compare`. The means are over the boards that it solved."""

    algorithm: str
    boards: int
    solved: int
    length: float | None
    expanded: float | None
    generated: float | None
    peak_frontier: float | None
    branching_factor: float | None
    seconds: float | None


def expansion_in(line: bytes, rows: int, cols: int, blank: int) -> Expansion:
    values = json.loads(line)
    values["board"] = Board(values["board"], rows, cols, blank)
    values["successors"] = [Successor(**each) for each in values["successors"]]
    return Expansion(**values)


def placed(lines: list[str], entries: Iterable[Entry],
           given: Boards) -> Iterator[tuple[Packed, dict[str, Any]]]:
    """Each start, and its line of JSON with Boards in it and where it came from."""
    source = os.fspath(given) if isinstance(given, os.PathLike) else None
    answers = iter(json.loads(f"[{','.join(lines)}]"))
    goal, goal_of = None, None
    for entry in entries:
        rows, cols, blank, _ = entry.starts
        goal_blank = (entry.goals or entry.starts)[2]  # a goal with "?" may be numbered otherwise
        # The starts come first, so that running out of them takes no answer.
        for start, values in zip(split(entry.starts, 1), answers):
            wanted = values["goal"], rows, cols, goal_blank
            if wanted != goal_of:
                goal, goal_of = Board(*wanted), wanted
            values.update(start=Board(values["start"], rows, cols, blank), goal=goal, source=source,
                          line=entry.line, id=entry.id)
            yield start, values


def filled(kind: type[Any], values: dict[str, Any]) -> Any:
    """A frozen dataclass's own __init__ would take longer than solving a 3x3 board."""
    record = object.__new__(kind)
    object.__setattr__(record, "__dict__", values)
    return record


def results_in(text: bytes, entries: Iterable[Entry], given: Boards) -> list[Result]:
    """`text` has two lines for each board: its JSON, and the blank's steps."""
    lines = text.decode().split("\n")
    results = []
    for (start, values), steps in zip(placed(lines[:-1:2], entries, given), lines[1::2]):
        count = values.get("solutions")
        values.update(solutions=count and int(count), _packed_start=start, _steps=steps)
        results.append(filled(Hint if "next" in values else Result, values))
    return results


def grades_in(text: bytes, entries: Iterable[Entry], given: Boards) -> list[Grade]:
    grades = []
    for start, values in placed(text.decode().split("\n")[:-1], entries, given):
        values["reached"] = values["reached"] and Board(values["reached"], *start[:3])
        grades.append(filled(Grade, values))
    return grades
