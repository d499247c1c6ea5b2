"""Pairs each start with its goal."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from . import _core
from ._board import count_of, is_custom, join, split
from ._errors import InputError
from ._options import GOALS
from ._reading import Boards, Entry, Rules, read

if TYPE_CHECKING:
    from ._core import Packed


@lru_cache(maxsize=16)
def named_goal(name: str, rows: int, cols: int, blank: int) -> Packed:
    return rows, cols, blank, _core.named_goal(rows, cols, GOALS.index(name))


def goal_named_for(starts: Packed, name: str) -> Packed:
    if is_custom(starts):
        return _core.goal_for(starts, GOALS.index(name))
    return named_goal(name, *starts[:3])


def read_goals(goal: Boards, rules: Rules) -> list[Packed]:
    """Goals that show no shape take that of `rules`."""
    if isinstance(goal, str) and goal.isalpha():
        raise InputError(f"the goals with names are {', '.join(GOALS)}, not {goal!r}")
    if isinstance(goal, Iterator):
        goal = list(goal)
    rules = rules.for_one()._replace(is_goal=True)
    try:
        try:
            entries, _ = read(goal, rules)
        except InputError:  # perhaps they are sound, but of another shape
            entries, _ = read(goal, rules._replace(rows=0, cols=0))
    except InputError as error:
        raise InputError(f"the goal: {error}", error.error_id) from None
    if any(entry.goals for entry in entries):
        raise InputError("the goal: it holds a start and a goal")
    return [entry.starts for entry in entries]


def settle_goal(entry: Entry, goals: Packed) -> Entry:
    rows, cols = entry.starts[:2]
    if goals[:2] != (rows, cols):
        raise InputError(f"the start is {rows}x{cols} but the goal is {goals[0]}x{goals[1]}",
                         "shapes-differ")
    if entry.goals and entry.goals[3] != goals[3]:
        raise InputError("the input names a goal that differs from the one given", "goals-differ")
    return entry._replace(goals=goals)


def with_goals(entries: list[Entry], goal: Boards | None, rules: Rules) -> list[Entry]:
    """Gives each entry its goals: one for all of its starts, or one for each."""
    if goal is None:
        return [entry if entry.goals else settle_goal(entry, goal_named_for(entry.starts, "last"))
                for entry in entries]
    if isinstance(goal, str) and goal in GOALS:
        return [settle_goal(entry, goal_named_for(entry.starts, goal)) for entry in entries]
    if not entries:
        return []
    goals = read_goals(goal, Rules(*entries[0].starts[:3], custom=rules.custom))
    goal_count, start_count = sum(map(count_of, goals)), sum(count_of(e.starts) for e in entries)
    are_packed_alike = len(goals) == len(entries) == 1 and goal_count == start_count
    if goal_count == 1 or are_packed_alike:
        return [settle_goal(entry, goals[0]) for entry in entries]
    if goal_count != start_count:
        raise InputError(f"there are {goal_count} goals for {start_count} start(s)")
    single_goals = (each for goal in goals for each in split(goal, 1))
    return [settle_goal(entry._replace(starts=start), next(single_goals))
            for entry in entries for start in split(entry.starts, 1)]


def run_key(entry: Entry) -> object:
    """Custom boards cannot be joined, so a run has one such start, or one such goal for all."""
    if is_custom(entry.starts):
        return object()
    return entry.goals if entry.goals and is_custom(entry.goals) else entry.starts[:3]


def runs_of(entries: list[Entry], most: int = 1 << 16) -> Iterator[tuple[Packed, Packed]]:
    """Starts and goals for the binding: up to `most` of one shape at a time, which its threads
    share."""
    for _, group in itertools.groupby(entries, run_key):
        pairs = [(entry.starts, entry.goals) for entry in group if entry.goals]
        starts = join([start for start, _ in pairs])
        first_goals = pairs[0][1]
        if count_of(first_goals) == 1 and all(goals == first_goals for _, goals in pairs):
            yield from zip(split(starts, most), itertools.repeat(first_goals))
        else:
            yield from zip(split(starts, most), split(join([goals for _, goals in pairs]), most))
