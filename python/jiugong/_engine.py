"""The library's solvers, and lending them to calls."""

from __future__ import annotations

import importlib
import numbers
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from . import _core
from ._board import Board, Packed, unpack
from ._errors import InputError, log_note
from ._moves import notation_of
from ._options import GIVEN, SOLVER_OPTIONS, option_text, refuse, takes_goal
from ._results import expansion_in

if TYPE_CHECKING:
    from ._core import Call

# These go only with the algorithms that heed an option of the library's.
STANDS_FOR = {"on_expansion": "trace_limit", "trace": "trace_limit",
              "batch_heuristic": "batch_size"}


class Engine:
    """One jg_solver, with its tables. It serves one call at a time."""

    def __init__(self) -> None:
        self.solver = _core.new_solver()
        self.values: dict[str, bytes | None] = {}  # None for the default

    def configure(self, settings: Mapping[str, Any]) -> None:
        """Sets only what has changed, since some options make the solver look at its cache anew."""
        wanted = {name: option_text(name, value) for name, value in settings.items()
                  if name in SOLVER_OPTIONS and not (name == "heuristic" and callable(value))}
        for name in wanted.keys() | self.values.keys():
            if wanted.get(name) != self.values.get(name):
                self.values[name] = b"\0"  # unknown, if it is refused or Ctrl-C comes just now
                _core.set_option(self.solver, name, wanted.get(name))
                self.values[name] = wanted.get(name)
        for name in settings.get(GIVEN, ()):
            if name in SOLVER_OPTIONS or name in STANDS_FOR:
                _core.check_option(self.solver, STANDS_FOR.get(name, name), name)
        known = settings.get("known")
        _core.set_known(self.solver, known, 0 if known is None else notation_of(settings))


def wrap_heuristic(heuristic: Callable[..., float],
                   sample: Packed) -> Callable[[bytes, bytes], float]:
    rows, cols, blank, _ = sample
    wants_goal = takes_goal(heuristic)

    def board_of(tiles: bytes) -> Board:
        return next(unpack((rows, cols, blank, tiles)))

    def estimate(tiles: bytes, goal: bytes) -> float:
        board = board_of(tiles)
        value = heuristic(board, board_of(goal)) if wants_goal else heuristic(board)
        if not isinstance(value, numbers.Real) and not hasattr(value, "__float__"):
            refuse("the heuristic's value", "a number", value)
        return value

    return estimate


def wrap_batch_heuristic(heuristic: Callable[..., Any],
                         sample: Packed) -> Callable[[bytes, bytes], bytes]:
    if not callable(heuristic):
        refuse("batch_heuristic", "a function", heuristic)
    numpy = importlib.import_module("numpy")
    rows, cols, blank, _ = sample
    wants_goal = takes_goal(heuristic)
    names = numpy.array(list(next(unpack((rows, cols, blank,
                                          numpy.arange(rows * cols, dtype="uint16").tobytes())))))

    def array_of(tiles: bytes) -> Any:
        numbers = numpy.frombuffer(tiles, "uint16").reshape(-1, rows * cols)
        return names[numbers] if blank else numbers.astype(names.dtype)

    def estimate(tiles: bytes, goal: bytes) -> bytes:
        boards = array_of(tiles)
        given = heuristic(boards, array_of(goal)[0]) if wants_goal else heuristic(boards)
        values = numpy.asarray(given, float)
        if values.size != len(boards):
            raise InputError(f"batch_heuristic gave {values.size} values for {len(boards)} boards")
        return bytes(values.tobytes())

    return estimate


def wrap_observer(observer: Callable[..., object], sample: Packed) -> Callable[[bytes], object]:
    if not callable(observer):
        refuse("on_expansion", "a function", observer)
    return lambda line: observer(expansion_in(line, *sample[:3]))


class EnginePool:
    """Calls that overlap, from threads or from inside a heuristic, each get an engine."""

    def __init__(self) -> None:
        self.idle: list[Engine] = []

    @contextmanager
    def lend(self, settings: Mapping[str, Any], sample: Packed) -> Iterator[Call]:
        """`sample` has the shape and the numbering of the boards that callbacks will be given."""
        try:
            engine = self.idle.pop()
        except IndexError:
            engine = Engine()
        try:
            engine.configure(settings)
            heuristic, observer = settings.get("heuristic"), settings.get("on_expansion")
            batch = settings.get("batch_heuristic")
            if batch is not None and callable(heuristic):
                raise InputError("give a function as heuristic or as batch_heuristic, not both")
            yield (engine.solver, log_note,
                   wrap_heuristic(heuristic, sample) if callable(heuristic) else None,
                   None if batch is None else wrap_batch_heuristic(batch, sample),
                   None if observer is None else wrap_observer(observer, sample))
        finally:
            self.idle.append(engine)
