#!/usr/bin/env python3
"""Solves a board through ctypes: solve.py START [GOAL].

It uses the installed libjiugong, or the file that JIUGONG_LIBRARY names.
"""

import ctypes
import os
import sys
from ctypes import POINTER, c_char, c_char_p, c_int, c_void_p

OPTIMAL, SOLVED, UNSOLVABLE = 0, 1, 2


class Error(ctypes.Structure):
    _fields_ = [("code", c_int), ("message", c_char * 508)]


class Result(ctypes.Structure):
    """The first fields of jg_result. The library owns it, so the rest can be left out."""

    _fields_ = [
        ("status", c_int),
        ("stopped_by", c_int),
        ("length", c_int),
        ("lower_bound", c_int),
        ("moves", c_char_p),
    ]


library = ctypes.CDLL(os.environ.get("JIUGONG_LIBRARY", "libjiugong.so.1"))
library.jg_board_parse.argtypes = [c_char_p, POINTER(Error)]
library.jg_board_parse.restype = c_void_p
library.jg_board_free.argtypes = [c_void_p]
library.jg_solver_new.restype = c_void_p
library.jg_solver_free.argtypes = [c_void_p]
library.jg_solve.argtypes = [c_void_p, c_void_p, c_void_p, POINTER(Error)]
library.jg_solve.restype = POINTER(Result)


def solve(start: str, goal: str | None = None) -> str:
    """Describes a solution. Raises ValueError, with the cause, for a bad board."""
    error = Error()
    solver = library.jg_solver_new()
    boards = [text and library.jg_board_parse(text.encode(), error) for text in (start, goal)]
    try:
        found = None if error.code else library.jg_solve(solver, boards[0], boards[1], error)
        if not found:
            raise ValueError(error.message.decode())
        result = found.contents
        if result.status not in (OPTIMAL, SOLVED):
            return "unsolvable" if result.status == UNSOLVABLE else "no answer"
        proof = "" if result.status == OPTIMAL else " (not proven shortest)"
        return f"{result.length} moves{proof}: {result.moves.decode()}"
    finally:
        library.jg_solver_free(solver)
        for board in boards:
            library.jg_board_free(board or None)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        print(solve(*sys.argv[1:]))
    except ValueError as cause:
        sys.exit(str(cause))
