"""Turns text, files, sequences and arrays into boards. The library's reader does the reading."""

from __future__ import annotations

import itertools
import json
import os
import sys
from array import array
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Union

from . import _core
from ._board import Board, Problem, is_custom
from ._errors import InputError, log
from ._options import flag, shape_of, whole

if TYPE_CHECKING:
    from ._core import Packed

# One board or several: text, a file's path or bytes, tiles, rows, a list of boards, or an array.
Boards = Union[str, bytes, "os.PathLike[str]", Iterable[Any]]

MOST_ROWS = 256
OPEN_CELLS = {"0", ".", "_", "?"}  # every board has one of these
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


# The reader's notes so far: the first message with each identifier.
Notes = dict[str, str]


class Rules(NamedTuple):
    rows: int
    cols: int
    blank: int
    skip_lines: int = 0
    pairs: bool = False
    custom: bool = False
    is_goal: bool = False

    @staticmethod
    def of(settings: Mapping[str, Any]) -> Rules:
        custom = flag("custom", settings.get("custom"))
        if custom and settings.get("blank"):
            raise InputError("give only one of custom and blank")
        return Rules(*shape_of(settings.get("size")),
                     whole("blank", settings.get("blank", 0), 0, 2**16 - 1),
                     whole("skip_lines", settings.get("skip_lines", 0), 0, 2**62),
                     flag("pairs", settings.get("pairs")), custom)

    def for_one(self) -> Rules:
        """Without the rules that are about a whole text."""
        return self._replace(skip_lines=0, pairs=False) if self.skip_lines or self.pairs else self


def is_array(value: object) -> bool:
    """A DataFrame or a tensor counts too. Whoever has one of these has imported NumPy."""
    return "numpy" in sys.modules and hasattr(value, "__array__") and not isinstance(value, Board)


def is_text(value: object) -> bool:
    return isinstance(value, (str, bytes, os.PathLike))


# ---- Text ----

def read_text(given: Any, rules: Rules, notes: Notes) -> list[Entry]:
    data = (given.encode(errors="replace") if isinstance(given, str)
            else given if isinstance(given, bytes) else Path(given).read_bytes())
    name = f"{given}, " if isinstance(given, os.PathLike) else ""
    shows_line = name or b"\n" in data[:4096].strip()
    entries = []
    for kind, line, index, start, goal, message, cause in _core.read(data, *rules[:6]):
        place = f"{name}line {line}: " if shows_line else ""
        if kind == BOARD and start:
            entries.append(Entry(start, goal, line, index if index >= 0 else None))
        elif goal and not start and rules.is_goal:
            entries.append(Entry(goal))
        elif kind != NOTE:
            is_file = isinstance(given, str) and len(given) < 1000 and os.path.isfile(given)
            advice = "; a file is given as a pathlib.Path" if is_file else ADVICE.get(cause, "")
            raise InputError(place + message + advice, cause)
        elif cause not in NEEDLESS_NOTES:
            notes.setdefault(cause, place + message)
    return entries


# ---- One board as a sequence ----

def plain(value: Any) -> Any:
    """As lists and Python's own numbers, whatever held them."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (Mapping, set, frozenset, bytes, bool)):
        raise InputError(f"a board cannot be, or hold, a {type(value).__name__}")
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [each if type(each) is int else plain(each) for each in value]
    return value


def custom_cells(value: Any) -> Any:
    """As text, anything else would pass for a tile's name."""
    if isinstance(value, list):
        return [custom_cells(each) for each in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, (int, str)):
        raise InputError(f"a cell is a whole number or a str, not {value!r}")
    return value


def read_tiles(given: Any, rules: Rules, notes: Notes) -> Packed:
    if isinstance(given, Board):
        rules = rules._replace(blank=given.blank, custom=rules.custom and not given.blank)
        if rules.custom and not rules.rows:
            rules = rules._replace(rows=given.rows, cols=given.cols)
        given = given.grid
    cells = plain(given)
    if not isinstance(cells, list) or not cells:
        raise InputError(f"a board is text, a sequence or an array, not {given!r}")
    text = json.dumps(custom_cells(cells) if rules.custom else cells, ensure_ascii=False,
                      default=repr)
    entries = read_text(text, rules.for_one(), notes)
    rows, cols = entries[0].starts[:2]
    is_nested = isinstance(cells[0], list)
    if len(entries) > 1 or (is_nested and len(cells) != rows):
        raise InputError("this is a list of boards, where one board is needed")
    # In text, a number too many is an index or a length, and one too few is the blank.
    counts = [len(row) if isinstance(row, list) else 1 for row in cells]
    rows_are_text = len(cells) == rows and all(isinstance(row, str) for row in cells)
    if not rows_are_text and counts != ([cols] * rows if is_nested else [1] * (rows * cols)):
        raise InputError(f"there are {sum(counts)} tiles for a board of {rows * cols} cells")
    return entries[0].starts


def is_board(given: Any, rules: Rules) -> bool:
    try:
        read_text(given, rules, {}) if is_text(given) else read_tiles(given, rules, {})
    except InputError:
        return False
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
        return Entry(read_tiles(given.start, rules, notes),
                     read_tiles(given.goal, rules._replace(is_goal=True), notes),
                     given.line, given.id)
    if not is_text(given):
        return Entry(read_tiles(given, rules, notes))
    entries = read_text(given, rules, notes)
    if len(entries) != 1:  # or the answers would not line up with the list
        raise InputError(f"it holds {len(entries)} boards, where one is needed")
    return entries[0]


def read_item(items: Any, index: int, rules: Rules, notes: Notes) -> Entry:
    try:
        return read_one(items[index], rules, notes)
    except InputError as error:
        raise InputError(f"board {index}: {error}", error.error_id, index) from None


def pack_at_once(items: Any, rules: Rules) -> Packed | None:
    """The quick way, for boards that are all shaped like the first and have 0 for the blank."""
    if is_text(items[0]):
        return None
    rows, cols, blank, _ = first = read_item(items, 0, rules, {}).starts
    if is_custom(first):
        return None
    if is_array(items) and items.dtype.kind in "iuf":
        with sys.modules["numpy"].errstate(invalid="ignore"):
            tiles = items.astype("uint16")
        data = tiles.tobytes() if (tiles == items).all() else b""
    else:
        data = pack_lists(items, rows, cols)
    packed = (rows, cols, 0, data)
    return packed if data and not blank and _core.are_boards(packed) else None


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
        return [Entry(read_tiles(items, rules, notes))], False
    if rules.pairs and not all(map(is_text, items)):
        raise InputError("pairs is for text; give a list of goals as goal")
    if packed := pack_at_once(items, rules):
        return [Entry(packed)], True
    return [read_item(items, index, rules, notes) for index in range(len(items))], True


def read(given: Boards, rules: Rules) -> tuple[list[Entry], bool]:
    """The boards, and whether they were given as several."""
    notes: Notes = {}
    if is_text(given):
        entries = read_text(given, rules, notes)
        are_several = len(entries) != 1
    else:
        entries, are_several = read_sequence(given, rules, notes)
    for note in notes.values():
        log.warning("jiugong: %s", note)
    return entries, are_several
