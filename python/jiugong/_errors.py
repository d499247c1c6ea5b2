"""Exceptions and notes."""

from __future__ import annotations

import logging
from typing import NoReturn

log = logging.getLogger("jiugong")


class InputError(ValueError):
    """A bad board, move or option. The message names the cause.

    For a board that could not be read, `error_id` is the cause's stable identifier, and `index` is
    the board's place in a list of them.
    """

    __module__ = "jiugong"

    def __init__(self, message: str, error_id: str | None = None, index: int | None = None) -> None:
        super().__init__(message)
        self.error_id = error_id
        self.index = index


class LimitError(RuntimeError):
    """The time or memory limit ended work that has no answer short of the whole one.

    From `distances`, `partial` is its result with -2 for each board that was not proven.
    """

    __module__ = "jiugong"

    def __init__(self, message: str, partial: object = None) -> None:
        super().__init__(message)
        self.partial = partial


def raise_for(code: int, message: bytes, error_id: str | None) -> NoReturn:
    """The binding calls this with a jg_error."""
    text = message.decode(errors="replace")
    kinds = {3: MemoryError, 4: OSError, 5: LimitError}
    raise InputError(text, error_id) if code == 2 else kinds.get(code, RuntimeError)(text)


def log_note(note: bytes) -> None:
    log.warning("jiugong: %s", note.decode(errors="replace"))
