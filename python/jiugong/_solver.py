"""The Solver class, whose methods are also the package's functions."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import cycle
from typing import TYPE_CHECKING, Any, Protocol, cast, overload

from . import _core
from ._board import Board, Packed, Problem, count_of, is_custom, split, unpack
from ._engine import Engine, EnginePool
from ._errors import InputError, LimitError, log
from ._goals import is_name, read_goals, runs_of, with_goals
from ._options import (GIVEN, GOALS, LOOSENING, NOTATIONS, READING, Options, Size, Use, choose,
                       flag, loosens_goal, merge, options_for, refuse, span, whole)
from ._reading import Boards, Entry, Rules, is_array, read
from ._results import Comparison, Grade, Hint, Result, results_in, values_in

if TYPE_CHECKING:
    from typing_extensions import Unpack

Settings = dict[str, Any]

# The options that each kind of call takes.
SOLVING = READING | options_for(Use.SOLVE) | {"notation", "on_expansion"}
MEASURING = SOLVING - {"notation", "optimal", "order", "count_solutions"}
HINTING = READING | options_for(Use.HINT) | {"notation"}
CHECKING = READING | options_for(Use.CHECK) | {"notation"}
COMPARING = READING | options_for(Use.COMPARE)
BUILDING = options_for(Use.TABLES) | {"size"}
SETTLING = BUILDING - {"tables"} | LOOSENING | {"time_limit", "node_limit", "no_cache"}
ESTIMATING = READING | BUILDING | {"heuristic", "no_cache"}
SCRAMBLING = options_for(Use.SCRAMBLE) | {"size", "blank", "notation"}

UNPROVEN = -2
GLANCE_SECONDS = 0.001


class Array(Protocol):
    """NumPy's, for type checkers that do not have NumPy."""

    def __array__(self) -> Any:
        ...


class Format(IntEnum):
    """How _core.solve gives each answer."""

    DISTANCE = 0  # a 32-bit number: the length, -1 or UNPROVEN
    JSON = 1  # a line, and then one with the blank's steps
    TRACE = 2
    DOT = 3


def notation_of(settings: Settings) -> int:
    return choose("notation", NOTATIONS, settings.get("notation", "blank"))


def problems_in(boards: Boards, goal: Boards | None, settings: Settings) -> list[Entry]:
    rules = Rules.of(settings, goal)
    return with_goals(read(boards, rules)[0], goal, rules)


def only_problem_in(board: Boards, goal: Boards | None, settings: Settings) -> list[Entry]:
    entries = problems_in(board, goal, settings)
    count = sum(count_of(entry.starts) for entry in entries)
    if count != 1:
        raise InputError(f"one board is needed, and there are {count}; solve_many takes a list, "
                         "and pairs=True reads two boards as a start and its goal")
    return entries


def is_ordinary(starts: Packed, goals: Packed, loosening: Mapping[str, str]) -> bool:
    return not (is_custom(starts) or is_custom(goals) or loosening)


def sized_goal(goal: Boards | None, settings: Settings) -> Packed:
    rules = Rules.of(settings)
    if goal is None or is_name(goal):
        if not rules.rows:
            raise InputError("give the size, as in size=4")
        return _core.named_goal(rules.rows, rules.cols, choose("goal", GOALS, goal or "last"),
                                rules.blank)
    goals = read_goals(goal, rules)
    if sum(map(count_of, goals)) != 1 or rules.rows and goals[0][:2] != rules[:2]:
        raise InputError("the goal must be one board, and of the size that is given")
    return goals[0]


def moves_text(moves: str | Iterable[int | str]) -> bytes:
    if not isinstance(moves, Iterable) or isinstance(moves, bytes):
        refuse("the moves", "text or a list", moves)
    return (moves if isinstance(moves, str) else " ".join(map(str, moves))).encode(errors="replace")


def array_or_list(given: object, data: bytes, item_type: str) -> Any:
    """A value for each board: an array if an array was given, and else a list."""
    if is_array(given):
        return sys.modules["numpy"].frombuffer(data, item_type).copy()
    return memoryview(data).cast(item_type).tolist()


class Solver:
    """Holds options, and the tables that earlier boards have paid for.

    Its options are the defaults of every call that has a use for them. It may be shared between
    threads; calls that overlap have separate tables, and each has the whole memory limit. It can
    be pickled, without its tables.

    A board is text in any form that the command reads, a pathlib.Path, a sequence of tiles or of
    rows, or a NumPy array. A goal is "last" (the default), "first", "snail" or a board; for a list
    of boards it may be as many boards.

    In a goal, "?" is a cell where anything may end. `only` ("first-row", "first-column",
    "first-fringe" or tiles) and `label` loosen the goal too. With custom=True, cells may be words,
    equal tiles, walls ("=") and several blanks.
    """

    __module__ = "jiugong"

    def __init__(self, goal: Boards | None = None, **options: Unpack[Options]) -> None:
        self._goal = goal
        self._options = merge("Solver", SOLVING, {}, options)
        # Each of these refuses its own kind of option, so that a mistake shows here.
        Rules.of(self._options)
        notation_of(self._options)
        Engine().configure(self._options)
        self._engines = EnginePool()

    def __getstate__(self) -> Settings:
        return {**vars(self), "_engines": EnginePool()}

    def _prepare(self, function: str, allowed: frozenset[str], goal: Boards | None,
                 options: Mapping[str, Any]) -> tuple[Boards | None, Settings]:
        return (self._goal if goal is None else goal,
                merge(function, allowed, self._options, options))

    def _answers(self, entries: list[Entry], settings: Settings, form: Format) -> Iterator[bytes]:
        is_textbook = settings.get("algorithm", "auto") != "auto"
        for starts, goals, loosening in runs_of(entries):
            # The library takes some of these, but callbacks would see numbers in place of words.
            if is_textbook and not is_ordinary(starts, goals, loosening):
                raise InputError("only the algorithm auto takes custom boards, ?, only and label")
            with self._engines.lend({**settings, **loosening}, starts) as call:
                answers = _core.solve((call, starts, goals), form, notation_of(settings))
            yield answers

    def _results(self, given: Boards, entries: list[Entry], settings: Settings) -> list[Result]:
        return results_in(b"".join(self._answers(entries, settings, Format.JSON)), entries,
                          os.fspath(given) if isinstance(given, os.PathLike) else None)

    def _need_whole_goal(self, function: str, entries: Iterable[Entry] = ()) -> None:
        if loosens_goal(self._options):
            raise InputError(f"{function} needs the whole goal, but this Solver has only or label")
        if any(entry.loosening for entry in entries):
            raise InputError(f"{function} needs the whole goal, but the input states only or label")

    def _can_reach(self, entry: Entry, settings: Settings) -> bool:
        """A search begins with tests that settle it, unless there are several blanks."""
        entries = [entry]
        result, = self._results("", entries, {**settings, "time_limit": GLANCE_SECONDS})
        if result.status == "unknown" and result.start.count(0) > 1:
            result, = self._results("", entries, settings)
            if result.status == "unknown":
                raise LimitError("a limit was reached before it was known if a board is solvable")
        return result.status != "unsolvable"

    # ---- One board ----

    def solve(self, board: Boards, goal: Boards | None = None,
              **options: Unpack[Options]) -> Result:
        """Solves one board. One that cannot be solved is a result, and not an error.

        Up to 16 cells the answer is proven shortest. Above that it is the best found within
        `time_limit`, a second by default, unless `optimal` demands a proof.

        With astar, idastar or greedy, `heuristic` may be a function of a Board, or of a Board and
        the goal. With any algorithm but auto, `on_expansion` is given each Expansion; returning
        False ends those calls. An exception from either ends the search, and is raised from here.
        """
        goal, settings = self._prepare("solve", SOLVING, goal, options)
        return self._results(board, only_problem_in(board, goal, settings), settings)[0]

    def hint(self, board: Boards, goal: Boards | None = None, **options: Unpack[Options]) -> Hint:
        """The distance left, as `length`, and every best next move, as `next`."""
        goal, settings = self._prepare("hint", HINTING, goal, options)
        entries = only_problem_in(board, goal, settings)
        return cast(Hint, self._results(board, entries, {**settings, "next_moves": True})[0])

    def check(self, board: Boards, moves: str | Iterable[int | str], goal: Boards | None = None,
              **options: Unpack[Options]) -> Grade:
        """Replays somebody's moves, written in `notation`, and grades them.

        They are text or a list, and a direction may be a word, as in ["Up", "left"], 上 or ↑.
        """
        goal, settings = self._prepare("check", CHECKING, goal, options)
        (start, goals, loosening), = runs_of(only_problem_in(board, goal, settings))
        with self._engines.lend({**settings, **loosening}, start) as call:
            line = _core.check((call, start, goals), moves_text(moves), notation_of(settings))
        return Grade(**values_in(line, *start[:3], goals[2]))

    def trace(self, board: Boards, goal: Boards | None = None, *, format: str = "trace",
              trace_limit: int = 100, **options: Unpack[Options]) -> str:
        """A textbook search's first expansions: a table, or with format="dot" a Graphviz tree."""
        goal, settings = self._prepare("trace", SOLVING, goal, options)
        settings[GIVEN].append("trace")
        form = Format(Format.TRACE + choose("format", ["trace", "dot"], format))
        entries = only_problem_in(board, goal, settings)
        return next(self._answers(entries, {**settings, "trace_limit": trace_limit}, form)).decode()

    # ---- Many boards ----

    def solve_many(self, boards: Boards, goal: Boards | None = None,
                   **options: Unpack[Options]) -> list[Result]:
        """As `solve`, for each board of a list, an array, a text or a file, on all the threads."""
        goal, settings = self._prepare("solve_many", SOLVING, goal, options)
        return self._results(boards, problems_in(boards, goal, settings), settings)

    @overload
    def distances(self, boards: Array, goal: Boards | None = None,
                  **options: Unpack[Options]) -> Any:
        ...

    @overload
    def distances(self, boards: Boards, goal: Boards | None = None,
                  **options: Unpack[Options]) -> list[int]:
        ...

    def distances(self, boards: Any, goal: Boards | None = None,
                  **options: Unpack[Options]) -> Any:
        """The proven fewest moves for each board, or -1 if it cannot be solved.

        An array gives an array, and anything else a list. Above 16 cells a proof can take hours;
        if a limit comes first, this raises LimitError, whose `partial` has the proven ones.
        """
        goal, settings = self._prepare("distances", MEASURING, goal, options)
        entries = problems_in(boards, goal, settings)
        data = b"".join(self._answers(entries, {**settings, "optimal": True, "length_only": True},
                                      Format.DISTANCE))
        lengths = array_or_list(boards, data, "i")
        if UNPROVEN in lengths:
            raise LimitError(f"a limit was reached before board {list(lengths).index(UNPROVEN)}'s "
                             "distance was proven; solve_many gives the best answers", lengths)
        return lengths

    def estimates(self, boards: Boards, heuristic: str | None = None, *, goal: Boards | None = None,
                  **options: Any) -> Any:
        """A built-in heuristic's value for each board, as floats, in an array or a list.

        The default is "linear-conflict". "tables" uses the set that `tables` names, or else the
        strongest in memory, and gives -1 for a board that cannot be solved.
        """
        given = options if heuristic is None else {**options, "heuristic": heuristic}
        goal, settings = self._prepare("estimates", ESTIMATING, goal, given)
        if callable(settings.get("heuristic")):
            raise InputError("estimates needs the name of a built-in heuristic")
        entries = problems_in(boards, goal, settings)
        self._need_whole_goal("estimates", entries)
        values = []
        for starts, goals, _ in runs_of(entries):
            with self._engines.lend(settings, starts) as call:
                values.append(_core.estimate((call, starts, goals)))
        return array_or_list(boards, b"".join(values), "d")

    def is_solvable(self, boards: Boards, goal: Boards | None = None,
                    **options: Unpack[Options]) -> Any:
        """Whether a board can reach its goal: a bool, or for several boards a list or an array."""
        goal, settings = self._prepare("is_solvable", READING | LOOSENING, goal, options)
        rules = Rules.of(settings, goal)
        entries, are_several = read(boards, rules)
        flags = bytearray()
        for starts, goals, loosening in runs_of(with_goals(entries, goal, rules)):
            if not is_ordinary(starts, goals, loosening):
                search = merge("is_solvable", SETTLING, {**self._options, **options}, {})
                flags.extend(self._can_reach(Entry(*pair, loosening=loosening), search)
                             for pair in zip(split(starts, 1), cycle(split(goals, 1))))
            else:
                flags += _core.solvable(starts, goals)
        return array_or_list(boards, bytes(flags), "?") if are_several else bool(flags[0])

    def compare(self, boards: Boards, goal: Boards | None = None, *,
                algorithms: str | Sequence[str] | None = None,
                **options: Unpack[Options]) -> list[Comparison]:
        """Runs each search, named ALGORITHM[:HEURISTIC[:WEIGHT]], on every solvable board.

        Each has 5 seconds for each board, unless a limit is given.
        """
        goal, settings = self._prepare("compare", COMPARING, goal, options)
        names = algorithms.split(",") if isinstance(algorithms, str) else algorithms
        entries = problems_in(boards, goal, settings)
        self._need_whole_goal("compare", entries)
        problems = [pair for starts, goals, _ in runs_of(entries)
                    for pair in zip(split(starts, 1), cycle(split(goals, 1)))]
        with self._engines.lend(settings, problems[0][0] if problems else (0, 0, 0, b"")) as call:
            lines = _core.compare(call, None if names is None else ",".join(names), problems)
        rows = [Comparison(**json.loads(line)) for line in lines.splitlines()]
        if rows[0].boards < len(problems):
            log.warning("jiugong: left out %d unsolvable", len(problems) - rows[0].boards)
        if names is not None and len(names) == len(rows):
            return [row._replace(algorithm=name.strip()) for row, name in zip(rows, names)]
        return rows

    def read_boards(self, boards: Boards, goal: Boards | None = None,
                    **options: Unpack[Options]) -> list[Problem]:
        """Reads every start, with its goal, and solves none."""
        goal, settings = self._prepare("read_boards", READING | LOOSENING, goal, options)
        problems = []
        for entry in problems_in(boards, goal, settings):
            goals = list(unpack(entry.goals or entry.starts))
            rest = (entry.line, entry.id, is_custom(entry.starts), entry.loosening.get("only"),
                    entry.loosening.get("label"))
            problems += [Problem(start, goals[at % len(goals)], *rest)
                         for at, start in enumerate(unpack(entry.starts))]
        return problems

    # ---- Making boards and tables ----

    @overload
    def scramble(self, size: Size | None = None, count: None = None, **options: Any) -> Board:
        ...

    @overload
    def scramble(self, size: Size | None, count: int, **options: Any) -> list[Board]:
        ...

    @overload
    def scramble(self, *, count: int, **options: Any) -> list[Board]:
        ...

    def scramble(self, size: Size | None = None, count: int | None = None, *,
                 seed: int | None = None, goal: Boards | None = None,
                 distance: int | Sequence[int] | str | None = None, unsolvable: bool = False,
                 from_solution: str | Iterable[int | str] | None = None, **options: Any) -> Any:
        """A random Board, or with `count` a list of them. A seed gives the command's boards.

        `size` is a side or (rows, cols). Boards are uniform among those that can reach the goal,
        or with `unsolvable` among those that cannot. With a `distance`, or (least, most), they are
        distinct and proven to be that far, though not uniform. `from_solution` gives the board
        that those moves solve.
        """
        given = options if size is None else {**options, "size": size}
        goal, settings = self._prepare("scramble", SCRAMBLING, goal, given)
        target = sized_goal(goal, settings)
        kinds = flag("unsolvable", unsolvable), distance is not None, from_solution is not None
        if sum(kinds) > 1:
            raise InputError("give only one of distance, unsolvable and from_solution")
        if unsolvable or distance is not None:
            self._need_whole_goal("scramble")
        wanted = 1 if count is None else whole("count", count, 0, 2**40)
        seed = whole("seed", int.from_bytes(os.urandom(8), "little") if seed is None else seed,
                     0, 2**64 - 1)
        ends = [-1] if distance is None else [whole("a distance", end, 0, 2**30 - 1)
                                              for end in span(distance, "-")]
        if not ends or len(ends) > 2 and not isinstance(distance, range):
            refuse("distance", "a number or (least, most)", distance)
        if from_solution is not None:
            tiles = wanted * _core.from_solution(target, moves_text(from_solution),
                                                 notation_of(settings))
        else:
            with self._engines.lend(settings, target) as call:
                tiles = _core.scramble((call, target, target), wanted, seed, not unsolvable,
                                       ends[0], ends[-1])
        boards = list(unpack((*target[:3], tiles)))
        return boards[0] if count is None else boards

    def build_tables(self, size: Size | None = None, *, goal: Boards | None = None,
                     **options: Any) -> None:
        """Builds or loads the strongest tables that fit the memory limit, and caches them.

        No call needs this, since a solver gets tables by itself when they pay.
        """
        given = options if size is None else {**options, "size": size}
        goal, settings = self._prepare("build_tables", BUILDING, goal, given)
        target = sized_goal(goal, settings)
        with self._engines.lend(settings, target) as call:
            _core.build_tables((call, target, target))
