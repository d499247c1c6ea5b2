"""Somebody's moves as the library's text, and making them on boards."""

from __future__ import annotations

import json
import numbers
import sys
from array import array
from collections.abc import Iterable, Mapping
from typing import Any, Union

from . import _core
from ._board import Board, Packed, count_of, is_custom, unpack
from ._errors import InputError
from ._options import METRICS, NOTATIONS, choose, refuse
from ._reading import Entry, is_array, is_text, plain

Moves = Union[str, Iterable[Union[int, str]]]

DIRECTIONS = "udlr"
NEEDS_MOVES = "give moves, or records that have a field 'moves'"


def notation_of(settings: Mapping[str, Any]) -> int:
    return choose("notation", NOTATIONS, settings.get("notation", "blank"))


def moves_text(moves: object) -> bytes:
    if not isinstance(moves, Iterable) or isinstance(moves, bytes):
        refuse("the moves", "text or a list", moves)
    return (moves if isinstance(moves, str) else " ".join(map(str, moves))).encode(errors="replace")


def one_for_each(moves: object, count: int) -> Any:
    if isinstance(moves, (str, bytes)) or not isinstance(moves, Iterable):
        refuse("the moves", "a list, with an item for each board", moves)
    items = sys.modules["numpy"].asarray(moves) if is_array(moves) else list(moves)
    if len(items) != count:
        raise InputError(f"there are moves for {len(items)} boards, and {count} boards")
    return items


def records_text(records: Any) -> Any:
    """Dicts, results or a DataFrame's rows, as lines of JSON. Text and files stay as they are."""
    if is_text(records):
        return records
    rows = records.to_dict("records") if hasattr(records, "to_dict") else records
    rows = [each.as_dict() if hasattr(each, "as_dict") else each for each in rows]
    if not all(isinstance(each, dict) for each in rows):
        raise InputError(NEEDS_MOVES)
    return "\n".join(json.dumps(each, default=plain) for each in rows) or []


def play(board: Packed, moves: Any, settings: Mapping[str, Any]) -> Board:
    if isinstance(moves, numbers.Integral) and not notation_of(settings):
        moves = DIRECTIONS[direction_bytes([moves], 1)[0]]
    return next(unpack(_core.play(board, moves_text(moves), notation_of(settings))))


def legal_moves_of(board: Packed, settings: Mapping[str, Any]) -> list[str]:
    metric = choose("metric", METRICS, settings.get("metric", "single"))
    moves: list[str] = json.loads(_core.legal_moves(board, notation_of(settings), metric))
    return moves


# ---- Several boards, whose moves are the numbers of directions ----

def direction_bytes(moves: object, count: int) -> bytes:
    items = one_for_each(moves, count)
    if is_array(items) and items.dtype.kind in "iu" and items.ndim == 1:
        if not count or 0 <= items.min() <= items.max() < len(DIRECTIONS):
            return bytes(items.astype("uint8").data)
    elif all(hasattr(each, "__index__") and 0 <= each < len(DIRECTIONS) for each in list(items)):
        return array("B", items).tobytes()
    raise InputError("each board's move must be 0, 1, 2 or 3, for the blank's u, d, l or r")


def need_one_blank(boards: Packed) -> None:
    if is_custom(boards) and next(unpack(boards)).count(boards[2]) > 1:
        raise InputError("a direction alone is no move on a board with several blanks")


def move_each(entries: list[Entry], moves: object) -> list[Packed]:
    directions = direction_bytes(moves, sum(count_of(entry.starts) for entry in entries))
    moved: list[Packed] = []
    done = 0
    for starts in (entry.starts for entry in entries):
        end = done + count_of(starts)
        if not is_custom(starts):
            moved.append((*starts[:3], _core.move_each(starts, directions[done:end])))
            done += count_of(moved[-1])
        elif legal_flags(starts)[directions[done]]:
            moved.append(_core.play(starts, DIRECTIONS[directions[done]].encode(), 0))
            done += 1
        if done < end:
            raise InputError(f"board {done}: the move {DIRECTIONS[directions[done]]} is illegal",
                             None, done)
    return moved


def legal_flags(boards: Packed) -> bytes:
    """Four for each board."""
    if not is_custom(boards):
        return _core.legal_flags(boards)
    need_one_blank(boards)
    return bytes(map(legal_moves_of(boards, {}).__contains__, DIRECTIONS))


def like_given(given: Any, boards: list[Packed]) -> Any:
    """An array of the same shape and type if an array was given, and else a list of Boards."""
    if not is_array(given):
        return [board for some in boards for board in unpack(some)]
    numpy = sys.modules["numpy"]
    given = numpy.asarray(given)
    if len(boards) == 1 and not boards[0][2] and not is_custom(boards[0]):
        tiles = numpy.frombuffer(boards[0][3], "uint16")
    else:
        tiles = numpy.array([list(board) for some in boards for board in unpack(some)], object)
    return tiles.astype(given.dtype).reshape(given.shape)


def table_of(flags: bytes, as_array: bool) -> Any:
    """A row of four bools for each board."""
    if as_array:
        return sys.modules["numpy"].frombuffer(flags, "?").reshape(-1, len(DIRECTIONS)).copy()
    return memoryview(flags).cast("?", (len(flags) // 4, 4)).tolist() if flags else []
