"""Boards, and problems made of them."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Union, cast

# rows, cols, the number shown for the blank, and the tiles of one or more boards. The tiles are
# 16-bit numbers, with 0 for the blank. Where goals go with starts, there is one, or one for each.
# A str in place of the tiles is one custom board, as in "1 = 0/A ? ?", also with 0 for the blank.
Packed = tuple[int, int, int, Union[bytes, str]]

FIRST_WORD = 0x8000  # JG_CELL_WORD: a greater number is a name


class Board(tuple[int, ...]):
    """A board's tiles in reading order, as a tuple that also knows its shape.

    `blank` is the number that stands for the blank. It compares and hashes as a plain tuple.
    On a custom board, or a goal with "?", each cell that is no number is a str.

    Without `rows` and `cols` the result is a plain tuple, which is what dataclasses.asdict makes.
    """

    __module__ = "jiugong"

    rows: int
    cols: int
    blank: int

    def __new__(cls, tiles: Iterable[int], rows: int = 0, cols: int = 0, blank: int = 0) -> Board:
        if not rows or not cols:
            return cast(Board, tuple(tiles))
        board = tuple.__new__(cls, tiles)
        board.rows, board.cols, board.blank = rows, cols, blank
        return board

    def __reduce__(self) -> tuple[object, ...]:
        return Board, (tuple(self), self.rows, self.cols, self.blank)

    def __array__(self, dtype: Any = None, copy: object = None) -> Any:
        """An oblong board keeps its rows, or a 2x8 one would be read back as 4x4."""
        tiles = list(self) if self.rows == self.cols else self.grid
        return sys.modules["numpy"].array(tiles, dtype)

    @property
    def cells(self) -> tuple[int | str, ...]:
        """The board itself, typed for one that may hold names."""
        return self

    @property
    def grid(self) -> list[list[int]]:
        """Its rows."""
        return [list(self[at:at + self.cols]) for at in range(0, len(self), self.cols)]

    def __str__(self) -> str:
        return "/".join(" ".join(map(str, row)) for row in self.grid)

    def __repr__(self) -> str:
        return f"<Board {self}>"


class Problem(NamedTuple):
    """A start that was read, its goal, and its line and index in the text.

    With `custom`, `only` and `label`, it is solved as if those options were given.
    """

    start: Board
    goal: Board
    line: int | None
    id: int | None
    custom: bool = False
    only: str | None = None
    label: str | None = None


def is_custom(boards: Packed) -> bool:
    return isinstance(boards[3], str)


def count_of(boards: Packed) -> int:
    rows, cols, _, tiles = boards
    return 1 if is_custom(boards) else len(tiles) // (2 * rows * cols)


def cells_in(line: str) -> list[Any]:
    return [int(cell) if cell.isascii() and cell.isdecimal() and int(cell) < FIRST_WORD else cell
            for cell in line.replace("/", " ").split(" ")]


def unpack(boards: Packed) -> Iterator[Board]:
    """Numbers the tiles as the user does, by the rule of jg_board_set_blank."""
    rows, cols, blank, data = boards
    cells = rows * cols
    tiles = cells_in(data) if isinstance(data, str) else memoryview(data).cast("H").tolist()
    if blank:
        lowered = cells if blank < 0 else blank if blank < cells else 0
        tiles = [tile if isinstance(tile, str) else tile - (tile <= lowered) if tile
                 else blank for tile in tiles]
    for at in range(0, len(tiles), cells):
        yield Board(tiles[at:at + cells], rows, cols, blank)


def split(boards: Packed, most: int) -> Iterator[Packed]:
    rows, cols, blank, tiles = boards
    step = len(tiles) if is_custom(boards) else most * 2 * rows * cols
    return ((rows, cols, blank, tiles[at:at + step]) for at in range(0, len(tiles), step))


def join(parts: list[Packed]) -> Packed:
    """Several parts must be ordinary."""
    if len(parts) == 1:
        return parts[0]
    rows, cols, blank, _ = parts[0]
    return rows, cols, blank, b"".join(cast("list[bytes]", [part[3] for part in parts]))
