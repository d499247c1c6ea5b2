"""Turns text, files, sequences and arrays into boards. The library's reader does the reading."""

from __future__ import annotations

import itertools
import os
import sys
from array import array
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Union

from . import _core
from ._board import Board, Packed, Problem, is_custom
from ._errors import InputError, log
from ._options import LABELS, blank_text, c_text, choose, flag, only_text, shape_of, whole

# One board or several: text, a file's path or bytes, tiles, rows, a list of boards, or an array.
Boards = Union[str, bytes, "os.PathLike[str]", Iterable[Any]]

MOST_ROWS = 256
LONG_NUMBER = 10**15  # from here on, a double may lose digits
OPEN_CELLS = {"0", ".", "_", "?"}  # every board has one of these
WHOLE_GOAL: Mapping[str, str] = {}
BOARD, NOTE = 0, 3  # of jg_item_kind
NEEDLESS_NOTES = {"title", "flat-shape"}
ADVICE = {"unknown-shape": ": give size", "goal-after-board": ": give pairs=True to pair them",
          "run-together": "; or give size"}


class Entry(NamedTuple):
    """Starts of one shape, the goal that the input names if it names one, and where they were."""

    starts: Packed
    goals: Packed | None = None
    line: int | None = None
    id: int | None = None
    loosening: Mapping[str, str] = WHOLE_GOAL  # only and label, from the input or the options
    moves: bytes | None = None  # a record's, if the rules want them
    notation: str | None = None


# The reader's notes so far: the first message with each identifier.
Notes = dict[str, str]


class Rules(NamedTuple):
    """The reader's settings, in the order that the binding takes them."""

    rows: int  # 0 if the input shows the shape
    cols: int
    blank: str | None
    skip_lines: int = 0
    pairs: bool = False
    custom: bool = False
    only: str | None = None
    label: str | None = None
    has_goal: bool = False
    is_goal: bool = False
    wants_moves: bool = False

    @staticmethod
    def of(settings: Mapping[str, Any], goal: Boards | None = None) -> Rules:
        blank, only, label = map(settings.get, ("blank", "only", "label"))
        rules = Rules(*shape_of(settings.get("size")),
                      None if blank is None else blank_text(blank),
                      whole("skip_lines", settings.get("skip_lines", 0), 0, 2**62),
                      flag("pairs", settings.get("pairs")), flag("custom", settings.get("custom")),
                      None if only is None else only_text(only),
                      None if label is None else LABELS[choose("label", LABELS, label)],
                      goal is not None)
        if blank is not None:
            _core.read(b"", rules)  # so that a bad one is not blamed on a board
        return rules

    def for_one(self) -> Rules:
        """Without the rules that are about a whole text."""
        return self._replace(skip_lines=0, pairs=False) if self.skip_lines or self.pairs else self


def is_array(value: object) -> bool:
    """A DataFrame or a tensor counts too. Whoever has one of these has imported NumPy."""
    return "numpy" in sys.modules and hasattr(value, "__array__") and not isinstance(value, Board)


def is_text(value: object) -> bool:
    return isinstance(value, (str, bytes, os.PathLike))


def loosening_of(only: str | None, label: str | None) -> dict[str, str]:
    return {name: value for name, value in (("only", only), ("label", label))
            if value and (name, value) != ("label", "none")}


def entries_in(given: Any, rules: Rules, notes: Notes) -> list[Entry]:
    """Runs the reader on text, a file, or one board as a list of rows of cells."""
    data = (given.encode(errors="replace") if isinstance(given, str)
            else given if isinstance(given, (bytes, list)) else Path(given).read_bytes())
    has_lines = isinstance(data, bytes)
    entries = []
    for item in _core.read(data, rules):
        kind, line, index, start, goal, message, cause, only, label, moves, notation = item
        loosening = loosening_of(only, LABELS[label]) if only or label else WHOLE_GOAL
        if kind == BOARD and start:
            entries.append(Entry(start, goal, line if has_lines else None,
                                 index if index >= 0 else None, loosening, moves, notation))
        elif goal and not start and rules.is_goal:
            entries.append(Entry(goal, loosening=loosening))
        elif kind != NOTE or cause not in NEEDLESS_NOTES:
            name = f"{given}, " if isinstance(given, os.PathLike) else ""
            if name or isinstance(data, bytes) and b"\n" in data[:4096].strip():
                message = f"{name}line {line}: {message}"
            if kind != NOTE:
                is_file = isinstance(given, str) and len(given) < 1000 and os.path.isfile(given)
                advice = "; a file is given as a pathlib.Path" if is_file else ADVICE.get(cause, "")
                raise InputError(message + advice, cause)
            notes.setdefault(cause, message)
    return entries


# ---- One board as a sequence ----

def plain(value: Any) -> Any:
    """As lists of the cells that the binding takes, whatever held them."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (Mapping, set, frozenset, bytes, bool)):
        raise InputError(f"a board cannot be, or hold, a {type(value).__name__}")
    if isinstance(value, str):
        return c_text("a cell", value)
    if isinstance(value, int):
        return value if abs(value) < LONG_NUMBER else str(value)
    if isinstance(value, Iterable):
        return [each if type(each) is int and 0 <= each < LONG_NUMBER else plain(each)
                for each in value]
    if value is None or isinstance(value, float):
        return value
    raise InputError(f"a cell is a number or a str, not {value!r}")


def read_tiles(given: Any, rules: Rules, notes: Notes) -> Entry:
    if isinstance(given, Board):
        given, rules = given.grid, rules._replace(blank=str(given.blank))
    if not (isinstance(given, Iterable) and isinstance(cells := plain(given), list) and cells):
        raise InputError(f"a board is text, a sequence or an array, not {given!r}")
    rows = cells if isinstance(cells[0], list) else [cells]
    if not all(isinstance(row, list) and row for row in rows):
        raise InputError("each row must be a sequence of cells")
    if len(cells) == 1 or list in map(type, itertools.chain.from_iterable(rows)):
        raise InputError("one board is needed: its cells, or two or more rows of them")
    return entries_in(rows, rules.for_one(), notes)[0]


def read_problem(given: Problem, rules: Rules, notes: Notes) -> Entry:
    if given.custom:
        rules = rules._replace(custom=True)
    start = read_tiles(given.start, rules, notes)
    goal = read_tiles(given.goal, rules._replace(is_goal=True), notes)
    stated = loosening_of(given.only, given.label)
    for name, value in stated.items():
        if start.loosening.get(name, getattr(rules, name)) not in (None, value):
            raise InputError(f"it has {name}={value!r}, which differs from the option",
                             "options-differ")
    return Entry(start.starts, goal.starts, given.line, given.id, {**start.loosening, **stated})


def is_board(given: Any, rules: Rules) -> bool:
    """Whether `given` is one board. An ordinary flat list counts even if it needs `size`."""
    try:
        entries_in(given, rules, {}) if is_text(given) else read_tiles(given, rules, {})
    except InputError as error:
        return error.error_id == "unknown-shape" and not rules.custom
    return True


# ---- Several boards ----

def holds_several_custom(items: Any, rules: Rules) -> bool:
    """Almost any list is some custom board, so this goes by form."""
    if isinstance(items[0], str):
        return all(not isinstance(each, int) and str(each) not in OPEN_CELLS for each in items) \
            and is_board(items[0], rules)
    first = plain(items[0])
    return len(first) == rules.rows * rules.cols or any(isinstance(row, list) for row in first)


def holds_several(items: Any, rules: Rules) -> bool:
    """Whether the items are boards, and not one board's tiles or rows."""
    if isinstance(items[0], (Board, Problem, bytes, os.PathLike)):
        return True
    if not isinstance(items[0], Iterable):
        return False
    if rules.custom:
        return holds_several_custom(items, rules)
    if len(items) > MOST_ROWS and not (rules.is_goal and str(items[0]) == "?"):
        return True
    if is_board(items, rules):
        return False
    # It is a list, perhaps with a faulty board first; or one faulty board, which is refused anyway.
    return len(items) == 1 or is_board(items[0], rules) or is_board(items[1], rules)


def read_one(given: Any, rules: Rules, notes: Notes) -> Entry:
    if isinstance(given, Problem):
        return read_problem(given, rules, notes)
    if not is_text(given):
        return read_tiles(given, rules, notes)
    entries = entries_in(given, rules, notes)
    if len(entries) != 1:  # or the answers would not line up with the list
        raise InputError(f"it holds {len(entries)} boards, where one is needed")
    return entries[0]


def read_item(items: Any, index: int, rules: Rules, notes: Notes) -> Entry:
    try:
        return read_one(items[index], rules, notes)
    except InputError as error:
        raise InputError(f"board {index}: {error}", error.error_id, index) from None


def pack_at_once(items: Any, rules: Rules) -> Entry | None:
    """The quick way, for boards that are all shaped like the first and have 0 for the blank."""
    if is_text(items[0]):
        return None
    first = read_item(items, 0, rules, {})
    rows, cols, blank, _ = first.starts
    if blank or is_custom(first.starts):
        return None
    if is_array(items) and items.dtype.kind in "iuf":
        with sys.modules["numpy"].errstate(invalid="ignore"):
            tiles = items.astype("uint16")
        data = tiles.tobytes() if (tiles == items).all() else b""
    else:
        data = pack_lists(items, rows, cols)
    packed = (rows, cols, 0, data)
    return first._replace(starts=packed) if data and _core.are_boards(packed) else None


def pack_lists(items: Any, rows: int, cols: int) -> bytes:
    """Empty unless all are Boards, or flat lists of whole numbers, or lists of such rows."""
    chain = itertools.chain.from_iterable

    def are_lists(values: Iterable[Any], length: int) -> bool:
        return all(type(each) in (list, tuple) and len(each) == length for each in values)

    try:
        if are_lists(items, rows * cols) or all(
                type(each) is Board and (each.rows, each.cols, each.blank, len(each))
                == (rows, cols, 0, rows * cols) for each in items):
            return array("H", chain(items)).tobytes()
        if are_lists(items, rows) and are_lists(chain(items), cols):
            return array("H", chain(chain(items))).tobytes()
    except (TypeError, OverflowError):
        pass
    return b""


def read_sequence(given: Any, rules: Rules, notes: Notes) -> tuple[list[Entry], bool]:
    if isinstance(given, (Board, Problem, Mapping, set, frozenset)) \
            or not isinstance(given, Iterable) or getattr(given, "ndim", 1) == 0:
        return [read_one(given, rules, notes)], False
    # An iterator, such as map(int, line.split()), can be read only once.
    items = (sys.modules["numpy"].asarray(given) if is_array(given)
             else [plain(each) if hasattr(each, "__next__") else each for each in given])
    if not len(items):
        return [], True
    if not holds_several(items, rules):
        return [read_tiles(items, rules, notes)], False
    if rules.pairs and not all(map(is_text, items)):
        raise InputError("pairs is for text; give a list of goals as goal")
    if packed := pack_at_once(items, rules):
        return [packed], True
    return [read_item(items, index, rules, notes) for index in range(len(items))], True


def read(given: Boards, rules: Rules) -> tuple[list[Entry], bool]:
    """The boards, and whether they were given as several."""
    notes: Notes = {}
    if is_text(given):
        entries = entries_in(given, rules, notes)
        are_several = len(entries) != 1
    else:
        entries, are_several = read_sequence(given, rules, notes)
    for note in notes.values():
        log.warning("jiugong: %s", note)
    return entries, are_several
