"""The Solver class, whose methods are also the package's functions."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from importlib import import_module
from importlib.util import find_spec
from itertools import cycle, groupby, islice
from typing import TYPE_CHECKING, Any, Protocol, cast, overload

from . import _core
from ._board import Board, Packed, Problem, count_of, is_custom, split, unpack
from ._engine import Engine, EnginePool
from ._errors import InputError, LimitError, log
from ._goals import is_name, read_goals, runs_of, with_goals
from ._moves import (NEEDS_MOVES, Moves, legal_flags, legal_moves_of, like_given, move_each,
                     moves_text, need_one_blank, notation_of, one_for_each, play, records_text,
                     table_of)
from ._options import (GIVEN, GOALS, LOOSENING, READING, Options, Size, Use, choose, flag,
                       loosens_goal, merge, options_for, refuse, span, whole)
from ._reading import Boards, Entry, Rules, is_array, read
from ._results import Comparison, Grade, Hint, Result, grades_in, results_in

if TYPE_CHECKING:
    from typing_extensions import Unpack

Settings = dict[str, Any]

# The options that each kind of call takes.
SOLVING = READING | options_for(Use.SOLVE) | {"notation", "on_expansion", "batch_heuristic",
                                              "batch_size"}
MEASURING = SOLVING - {"notation", "optimal", "order", "count_solutions"}
HINTING = READING | options_for(Use.HINT) | {"notation"}
PLAYING = READING - {"pairs"} | {"notation"}
CHECKING = READING | options_for(Use.CHECK) | {"notation"}
COMPARING = READING | options_for(Use.COMPARE)
BUILDING = options_for(Use.TABLES) | {"size"}
SETTLING = BUILDING - {"tables"} | LOOSENING | {"time_limit", "node_limit", "no_cache"}
ESTIMATING = READING | BUILDING | {"heuristic", "no_cache"}
SCRAMBLING = options_for(Use.SCRAMBLE) | {"size", "blank", "custom", "notation"}

UNPROVEN = -2
UNSETTLED = 2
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
    NEXT = 4  # a byte for each direction: 1 if it is a best move; or four of UNSETTLED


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


def known_setting(known: Moves | None, settings: Settings) -> Settings:
    return settings if known is None else {**settings, "known": moves_text(known)}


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
        return results_in(b"".join(self._answers(entries, settings, Format.JSON)), entries, given)

    def _grades(self, given: Boards, entries: list[Entry], moves: Iterable[bytes | None],
                settings: Settings) -> list[Grade]:
        texts, lines = iter(moves), []
        for starts, goals, loosening in runs_of(entries):
            with self._engines.lend({**settings, **loosening}, starts) as call:
                lines.append(_core.check((call, starts, goals), notation_of(settings),
                                         list(islice(texts, count_of(starts)))))
        return grades_in(b"".join(lines), entries, given)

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

    def solve(self, board: Boards, goal: Boards | None = None, *, known: Moves | None = None,
              **options: Unpack[Options]) -> Result:
        """Solves one board. One that cannot be solved is a result, and not an error.

        Up to 16 cells the answer is proven shortest. Above that it is the best found within
        `time_limit`, a second by default, unless `optimal` demands a proof. It is never longer than
        `known`, a solution in `notation`.

        With astar, idastar or greedy, `heuristic` may be a function of a Board, or of a Board and
        the goal. With any algorithm but auto, `on_expansion` is given each Expansion; returning
        False ends those calls. An exception from either ends the search, and is raised from here.

        With astar or greedy, `batch_heuristic` is a function from an (n, cells) array to n numbers.
        They then expand `batch_size` boards at a time, by default 256.
        """
        goal, settings = self._prepare("solve", SOLVING, goal, options)
        entries = only_problem_in(board, goal, settings)
        return self._results(board, entries, known_setting(known, settings))[0]

    def hint(self, board: Boards, goal: Boards | None = None, *, known: Moves | None = None,
             **options: Unpack[Options]) -> Hint:
        """The distance left, as `length`, and every best next move, as `next`.

        On a large board, pass the rest of the last hint's moves as `known`.
        """
        goal, settings = self._prepare("hint", HINTING, goal, options)
        entries = only_problem_in(board, goal, settings)
        settings = known_setting(known, {**settings, "next_moves": True})
        return cast(Hint, self._results(board, entries, settings)[0])

    def check(self, board: Boards, moves: Moves, goal: Boards | None = None,
              **options: Unpack[Options]) -> Grade:
        """Replays somebody's moves, written in `notation`, grades them, and finds the waste.

        They are text or a list, and a direction may be a word, as in ["Up", "left"], 上 or ↑.
        """
        goal, settings = self._prepare("check", CHECKING, goal, options)
        entries = only_problem_in(board, goal, settings)
        grade, = self._grades(board, entries, [moves_text(moves)], settings)
        if grade.error:
            raise InputError(grade.error)
        return grade

    def apply(self, board: Boards, moves: Any, **options: Unpack[Options]) -> Any:
        """The Board after some moves, which are as for `check`. An illegal one raises InputError.

        The board may be "last", "first" or "snail", with `size`. Several boards take one move
        each: 0, 1, 2 or 3, for the blank's u, d, l or r. An array of boards gives an array.
        """
        settings = merge("apply", PLAYING, self._options, options)
        if is_name(board):
            return play(sized_goal(board, settings), moves, settings)
        entries, are_several = read(board, Rules.of(settings, "last"))
        if are_several:
            return like_given(board, move_each(entries, moves))
        return play(entries[0].starts, moves, settings)

    def legal_moves(self, board: Boards, **options: Unpack[Options]) -> Any:
        """The moves that a board allows, in `notation` and `metric`.

        For several boards: a row of four bools for each, in the order of the blank's u, d, l, r.
        """
        settings = merge("legal_moves", PLAYING | {"metric"}, self._options, options)
        entries, are_several = read(board, Rules.of(settings, "last"))
        if are_several:
            return table_of(b"".join(legal_flags(each.starts) for each in entries), is_array(board))
        return legal_moves_of(entries[0].starts, settings)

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

    def hint_many(self, boards: Boards, goal: Boards | None = None,
                  **options: Unpack[Options]) -> list[Hint]:
        """As `hint`, for each of several boards."""
        goal, settings = self._prepare("hint_many", HINTING, goal, options)
        entries = problems_in(boards, goal, settings)
        return cast("list[Hint]", self._results(boards, entries, {**settings, "next_moves": True}))

    def check_many(self, boards: Boards, moves: Iterable[Moves | None] | None = None,
                   goal: Boards | None = None, **options: Unpack[Options]) -> list[Grade]:
        """As `check`, for several boards and the moves of each.

        Without `moves`, the boards are records that have `moves`, and perhaps `notation`: JSON or
        CSV, dicts, results or a DataFrame.

        Moves that are missing or unreadable give a Grade whose status is "invalid".
        """
        goal, settings = self._prepare("check_many", CHECKING, goal, options)
        rules = Rules.of(settings, goal)._replace(wants_moves=True)
        entries = with_goals(read(records_text(boards) if moves is None else boards, rules)[0],
                             goal, rules)
        if moves is not None:
            items = one_for_each(moves, sum(count_of(entry.starts) for entry in entries))
            texts = [moves_text(each) if isinstance(each, Iterable) else None for each in items]
            return self._grades(boards, entries, texts, settings)
        if entries and all(entry.moves is None for entry in entries):
            raise InputError(NEEDS_MOVES)
        grades = []
        for notation, group in groupby(entries, lambda entry: entry.notation):
            run = list(group)
            grades += self._grades(boards, run, (entry.moves for entry in run),
                                   {**settings, "notation": notation} if notation else settings)
        return grades

    def best_moves(self, boards: Boards, goal: Boards | None = None,
                   **options: Unpack[Options]) -> Any:
        """An (n, 4) array of bools: which of the blank's u, d, l and r begin a shortest solution.

        Without NumPy it is a list of rows. A solved or unsolvable board has none. All is proven,
        as in `distances`, or else this raises LimitError.
        """
        goal, settings = self._prepare("best_moves", HINTING - {"notation", "optimal"}, goal,
                                       options)
        entries = problems_in(boards, goal, settings)
        for entry in entries:
            need_one_blank(entry.starts)
        settings.update(optimal=True, length_only=True, next_moves=True)
        flags = b"".join(self._answers(entries, settings, Format.NEXT))
        if UNSETTLED in flags:
            raise LimitError(f"a limit was reached before board {flags.index(UNSETTLED) // 4}'s "
                             "best moves were proven; hint_many gives the best known")
        return table_of(flags, bool(find_spec("numpy") and import_module("numpy")))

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
                 walk: int | None = None, from_solution: Moves | None = None,
                 **options: Any) -> Any:
        """A random Board, or with `count` a list of them. A seed gives the command's boards.

        `size` is a side or (rows, cols). Boards are uniform among those that can reach the goal,
        or with `unsolvable` among those that cannot. With a `distance`, or (least, most), they are
        distinct and proven to be that far, though not uniform. `walk` makes so many random moves
        from the goal, and `from_solution` gives the board that those moves solve. With
        custom=True the goal may have walls, equal tiles and several blanks.
        """
        given = options if size is None else {**options, "size": size}
        goal, settings = self._prepare("scramble", SCRAMBLING, goal, given)
        target = sized_goal(goal, settings)
        kinds = [each is not None for each in (distance, walk, from_solution)]
        if sum(kinds) + flag("unsolvable", unsolvable) > 1:
            raise InputError("give only one of distance, walk, unsolvable and from_solution")
        if unsolvable or distance is not None:
            self._need_whole_goal("scramble")
        wanted = 1 if count is None else whole("count", count, 0, 2**40)
        seed = whole("seed", int.from_bytes(os.urandom(8), "little") if seed is None else seed,
                     0, 2**64 - 1)
        ends = [-1] if distance is None else [whole("a distance", end, 0, 2**30 - 1)
                                              for end in span(distance, "-")]
        if not ends or len(ends) > 2 and not isinstance(distance, range):
            refuse("distance", "a number or (least, most)", distance)
        steps = -1 if walk is None else whole("walk", walk, 0, 2**30)
        made: list[Packed]
        if from_solution is not None:
            made = [(*target[:3], wanted * _core.from_solution(target, moves_text(from_solution),
                                                               notation_of(settings)))]
        else:
            with self._engines.lend(settings, target) as call:
                data = _core.scramble((call, target, target), wanted, seed, not unsolvable,
                                      ends[0], ends[-1], steps)
            made = ([(*target[:3], line) for line in data.decode().split("\n")[:-1]]
                    if is_custom(target) else [(*target[:3], data)])
        boards = [board for some in made for board in unpack(some)]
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
