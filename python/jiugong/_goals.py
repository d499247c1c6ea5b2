"""Pairs each start with its goal."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from . import _core
from ._board import Packed, count_of, is_custom, join, split
from ._errors import InputError
from ._reading import Boards, Entry, Rules, read


def read_goals(goal: Boards, rules: Rules) -> list[Packed]:
    """Goals that show no shape take that of `rules`."""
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


def is_name(goal: Boards | None) -> bool:
    return isinstance(goal, str) and goal.isalpha()


def settle_goal(entry: Entry, given: Packed | None = None, name: Any = None) -> Entry:
    """Packed boards share their shape and numbering, so the first ones stand for all."""
    if given and not is_custom(given) and -1 not in (given[2], entry.starts[2]):
        given = (*given[:2], entry.starts[2], given[3])  # a Board may be numbered otherwise
    goal = _core.settle_goal(entry.starts, entry.goals, given, name)
    return Entry(entry.starts, (*goal[:3], given[3]) if given else goal, *entry[2:])


def with_goals(entries: list[Entry], goal: Boards | None, rules: Rules) -> list[Entry]:
    """Gives each entry its goals: one for all of its starts, or one for each."""
    if goal is None or is_name(goal):
        return [settle_goal(entry, name=goal) for entry in entries]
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
