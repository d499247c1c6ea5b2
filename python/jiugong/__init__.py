"""A sliding-tile puzzle solver: any rectangle, any goal.

    >>> import jiugong
    >>> jiugong.solve("13524678.", goal="46758123.").length
    22
    >>> jiugong.distances(jiugong.scramble(3, count=3, distance=20))
    [20, 20, 20]

The functions are the methods of one shared Solver, whose docstring says how to give boards. They
take the `jiugong` command's options as keywords, release the GIL while they search, and stop on
Ctrl-C. Bad input raises InputError, which is a ValueError.
"""

from ._board import Board, Problem
from ._core import VERSION as __version__
from ._errors import InputError, LimitError
from ._options import Options
from ._results import Comparison, Expansion, Grade, Hint, Result, Successor
from ._solver import Solver

_shared = Solver()
apply = _shared.apply
best_moves = _shared.best_moves
build_tables = _shared.build_tables
check = _shared.check
check_many = _shared.check_many
compare = _shared.compare
distances = _shared.distances
estimates = _shared.estimates
hint = _shared.hint
hint_many = _shared.hint_many
is_solvable = _shared.is_solvable
legal_moves = _shared.legal_moves
read_boards = _shared.read_boards
scramble = _shared.scramble
solve = _shared.solve
solve_many = _shared.solve_many
trace = _shared.trace

__all__ = [
    "Board", "Comparison", "Expansion", "Grade", "Hint", "InputError", "LimitError", "Options",
    "Problem", "Result", "Solver", "Successor", "__version__", "apply", "best_moves",
    "build_tables", "check", "check_many", "compare", "distances", "estimates", "hint", "hint_many",
    "is_solvable", "legal_moves", "read_boards", "scramble", "solve", "solve_many", "trace",
]
