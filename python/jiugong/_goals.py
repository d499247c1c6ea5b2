"""Pairs each start with its goal."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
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
    rules = Rules(*rules[:3], custom=rules.custom, is_goal=True)
    try:
        try:
            entries, _ = read(goal, rules)
        except InputError:  # perhaps they are sound, but of another shape
            entries, _ = read(goal, rules._replace(rows=0, cols=0))
    except InputError as error:
        raise InputError(f"the goal: {error}", error.error_id) from None
    if any(entry.goals for entry in entries):
        raise InputError("the goal: it holds a start and a goal")
    if any(entry.loosening for entry in entries):
        raise InputError("the goal: it states only or label; give that as an option")
    return [entry.starts for entry in entries]


def settle_goal(entry: Entry, goals: Packed) -> Entry:
    rows, cols = entry.starts[:2]
    if goals[:2] != (rows, cols):
        raise InputError(f"the start is {rows}x{cols} but the goal is {goals[0]}x{goals[1]}",
                         "shapes-differ")
    if entry.goals and entry.goals[3] != goals[3]:
        raise InputError("the input names a goal that differs from the one given", "goals-differ")
    if goals[2] != entry.starts[2] and not is_custom(goals):  # a record has one blank for both
        if -1 in (goals[2], entry.starts[2]):
            raise InputError("the start and the goal number their tiles differently: "
                             "write them alike", "blanks-differ")
        goals = (*entry.starts[:3], goals[3])
    return Entry(entry.starts, goals, *entry[2:])


def with_goals(entries: list[Entry], goal: Boards | None, rules: Rules) -> list[Entry]:
    """Gives each entry its goals: one for all of its starts, or one for each."""
    if goal is None:
        return [entry if entry.goals and entry.goals[2] == entry.starts[2]
                else settle_goal(entry, entry.goals or goal_named_for(entry.starts, "last"))
                for entry in entries]
    if isinstance(goal, str) and goal in GOALS:
        return [settle_goal(entry, goal_named_for(entry.starts, goal)) for entry in entries]
    given = list(goal) if isinstance(goal, Iterator) else goal
    start_count = sum(count_of(entry.starts) for entry in entries)

    @lru_cache(maxsize=None)
    def goals_for(blank: int, custom: bool) -> list[Packed]:
        """One for all or one for each entry, written as a start with these is."""
        goals = read_goals(given, Rules(*entries[0].starts[:2],
                                        rules.blank or (str(blank) if blank else None),
                                        custom=rules.custom or custom))
        count = sum(map(count_of, goals))
        if count not in (1, start_count):
            raise InputError(f"there are {count} goals for {start_count} start(s)")
        if len(goals) == len(entries) == 1:
            return goals
        return [each for some in goals for each in split(some, 1)]

    def goals_of(entry: Entry) -> list[Packed]:
        return goals_for(entry.starts[2], is_custom(entry.starts))

    if len(entries) == 1 and len(goals_of(entries[0])) > 1:  # its starts are packed, the goals not
        entries = [entries[0]._replace(starts=start) for start in split(entries[0].starts, 1)]
    return [settle_goal(entry, goals[at % len(goals)])
            for at, (entry, goals) in enumerate(zip(entries, map(goals_of, entries)))]


def run_key(entry: Entry) -> object:
    """Custom boards cannot be joined, so a run has one such start, or one such goal for all."""
    if is_custom(entry.starts):
        return object()
    alike = entry.goals if entry.goals and is_custom(entry.goals) else None
    return entry.starts[:3], alike, entry.loosening


def runs_of(entries: list[Entry],
            most: int = 1 << 16) -> Iterator[tuple[Packed, Packed, Mapping[str, str]]]:
    """Starts and goals for the binding, and their only and label: up to `most` of one kind at a
    time, which its threads share."""
    for _, group in itertools.groupby(entries, run_key):
        run = list(group)
        loosening = itertools.repeat(run[0].loosening)
        pairs = [(entry.starts, entry.goals) for entry in run if entry.goals]
        starts = join([start for start, _ in pairs])
        first_goals = pairs[0][1]
        if count_of(first_goals) == 1 and all(goals == first_goals for _, goals in pairs):
            yield from zip(split(starts, most), itertools.repeat(first_goals), loosening)
        else:
            yield from zip(split(starts, most), split(join([goals for _, goals in pairs]), most),
                           loosening)
