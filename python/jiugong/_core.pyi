"""The binding in ../native. Every number that names something is the C library's."""

from collections.abc import Callable
from typing import Any, NewType, Optional, Union

from ._board import Packed
from ._reading import Rules

VERSION: str

NativeSolver = NewType("NativeSolver", object)

# A solver; what receives its notes; a heuristic of two boards' tiles; one of many boards' and a
# goal's, which returns doubles; what receives each expansion's JSON.
Call = tuple[NativeSolver, Callable[[bytes], object], Optional[Callable[[bytes, bytes], float]],
             Optional[Callable[[bytes, bytes], bytes]], Optional[Callable[[bytes], object]]]

# A jg_item: kind, line, id, board, goal, message, message_id, only, label, moves, notation.
Item = tuple[int, int, int, Optional[Packed], Optional[Packed], str, str, Optional[str], int,
             Optional[bytes], Optional[str]]

# A call, with its starts and their goals. Where only a goal is needed, it is given as both.
BoardList = tuple[Call, Packed, Packed]


def option_at(option: int) -> Optional[tuple[str, int]]:
    """Its name and its calls."""


def choice_at(choices: int, value: int) -> Optional[str]: ...


def read(source: Union[bytes, list[list[Any]]], rules: Rules) -> list[Item]:
    """Text, or one board's rows. A cell is a number, a str or None."""


def are_boards(boards: Packed) -> bool: ...
def named_goal(rows: int, cols: int, name: int, blank: Optional[str]) -> Packed: ...
def settle_goal(start: Packed, stated: Optional[Packed], given: Optional[Packed],
                name: Optional[str]) -> Packed: ...
def from_solution(goal: Packed, moves: bytes, notation: int) -> bytes: ...
def play(board: Packed, moves: bytes, notation: int) -> Packed: ...


def legal_moves(board: Packed, notation: int, metric: int) -> bytes:
    """A JSON list."""


def move_each(boards: Packed, directions: bytes) -> bytes:
    """The tiles of those before the first whose move is illegal."""


def legal_flags(boards: Packed) -> bytes:
    """0 or 1 for each board and direction."""


def solvable(starts: Packed, goals: Packed) -> bytes:
    """0 or 1 for each start."""


def draw(start: Packed, status: int, length: int, lower_bound: int, moves: Optional[str],
         metric: int) -> bytes:
    """An SVG picture."""


def new_solver() -> NativeSolver: ...
def set_option(solver: NativeSolver, name: str, text: Optional[bytes]) -> None: ...
def check_option(solver: NativeSolver, name: str, asked: str) -> None: ...
def set_known(solver: NativeSolver, moves: Optional[bytes], notation: int) -> None: ...


def compare(call: Call, searches: Optional[str], problems: list[tuple[Packed, Packed]]) -> bytes:
    """A line of JSON for each search."""


def solve(boards: BoardList, format: int, notation: int) -> bytes:
    """The answers, one after another, as _solver.Format describes."""


def estimate(boards: BoardList) -> bytes:
    """A double for each start."""


def check(boards: BoardList, notation: int, moves: list[Optional[bytes]]) -> bytes:
    """A line of JSON for each grade."""


def scramble(goal: BoardList, count: int, seed: int, solvable: bool, least: int, most: int,
             walk: int) -> bytes:
    """Their tiles, or for a custom goal their lines. `least` and `walk` are negative if unused."""


def build_tables(goal: BoardList) -> bytes: ...
