"""Keyword options: which each call takes, and their values as the text that the library reads."""

from __future__ import annotations

import inspect
import itertools
import numbers
import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import IntFlag
from typing import Any, NoReturn, TypedDict, Union

from . import _core
from ._errors import InputError

Size = Union[int, Sequence[int], str]


class Options(TypedDict, total=False):
    """The command's options, with _ for -. None stands for the default."""

    # Reading
    size: Size | None
    blank: int | str | None
    skip_lines: int | None
    pairs: bool | None
    custom: bool | None
    # Looser goals
    only: str | Collection[int | str] | None
    label: str | None
    # Limits and tables
    time_limit: float | None
    node_limit: int | None
    memory_limit: int | str | None
    threads: int | None
    cache: str | os.PathLike[str] | None
    no_cache: bool | None
    tables: str | None
    # The answer
    notation: str | None
    metric: str | None
    optimal: bool | None
    order: str | None
    count_solutions: bool | None
    replay_only: bool | None
    # Textbook searches
    algorithm: str | None
    heuristic: str | Callable[..., float] | None
    batch_heuristic: Callable[..., Any] | None
    batch_size: int | None
    weight: float | None
    expand_order: str | None
    goal_test: str | None
    on_expansion: Callable[..., object] | None


class Use(IntFlag):
    """jg_call: what an option can be for."""

    SOLVE = 1
    CHECK = 2
    HINT = 4
    SCRAMBLE = 8
    TABLES = 64
    COMPARE = 128


def names_in(choices: int) -> list[str]:
    """The values of a jg_enum."""
    names = (_core.choice_at(choices, value) for value in itertools.count())
    return [str(name) for name in itertools.takewhile(bool, names)]


METRICS, NOTATIONS, GOALS, STATUSES, _, LABELS = map(names_in, range(2, 8))
# Each option's uses, by its name.
SOLVER_OPTIONS = {name.replace("-", "_"): uses for name, uses
                  in filter(None, itertools.takewhile(bool, map(_core.option_at, range(256))))}
READING = frozenset({"size", "blank", "skip_lines", "pairs", "custom"})
LOOSENING = frozenset({"only", "label"})
GIVEN = "given"  # a key among the settings: the names that must not go unheeded


def options_for(use: Use) -> frozenset[str]:
    return frozenset(name for name, uses in SOLVER_OPTIONS.items() if uses & use)


def refuse(name: str, wanted: str, value: object) -> NoReturn:
    raise InputError(f"{name} must be {wanted}, not {value!r}")


def choose(name: str, names: list[str], value: object) -> int:
    if not isinstance(value, str) or value not in names:
        refuse(name, "one of " + ", ".join(names), value)
    return names.index(value)


def whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) \
            or not least <= int(value) <= most:
        refuse(name, f"a whole number from {least} to {most}", value)
    return int(value)


def flag(name: str, value: object) -> bool:
    if value not in (None, False, True):
        refuse(name, "True or False", value)
    return bool(value)


def span(value: object, between: str) -> list[object]:
    """The parts of 4, (3, 4) or "3x4"."""
    if isinstance(value, str):
        parts = re.split(between, value)
        return [int(part) if part.strip().isdecimal() else part for part in parts]
    return list(value) if isinstance(value, Sequence) else [value]


def shape_of(size: object) -> tuple[int, int]:
    """Rows and columns; 0 if they are not given."""
    if size is None:
        return 0, 0
    sides = span(size, "[xX×]")
    if len(sides) not in (1, 2):
        refuse("size", "a side, (rows, cols) or 'ROWSxCOLS'", size)
    return whole("a side", sides[0], 2, 256), whole("a side", sides[-1], 2, 256)


def c_text(name: str, text: str) -> str:
    """What a C string can carry."""
    if "\0" in text:
        refuse(name, "text", text)
    return text.encode(errors="replace").decode()


def blank_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, numbers.Integral)):
        refuse("blank", "a word or a whole number", value)
    return c_text("blank", str(value))


def only_text(value: object) -> str:
    if isinstance(value, (bytes, Mapping)) or not isinstance(value, Collection) or not all(
            isinstance(tile, (str, numbers.Integral)) for tile in value):
        refuse("only", "text or a list of tiles", value)
    text = value if isinstance(value, str) else ",".join(map(str, value))
    return c_text("only", text) or refuse("only", "some of the goal", value)


def loosens_goal(settings: Mapping[str, Any]) -> bool:
    return "only" in settings or settings.get("label", "none") != "none"


def option_text(name: str, value: object) -> bytes:
    if name == "only":
        value = only_text(value)
    elif isinstance(value, bool) or name in ("optimal", "no_cache", "count_solutions",
                                             "replay_only"):
        value = str(flag(name, value)).lower()
    elif isinstance(value, numbers.Real) and name != "cache":
        value = repr(float(value)).removesuffix(".0")
    if not isinstance(value, (str, os.PathLike)) or "\0" in str(value):
        refuse(name, "a path" if name == "cache" else "text or a number", value)
    return os.fsencode(value)


def takes_goal(heuristic: Callable[..., object]) -> bool:
    """Whether its second parameter is required, or is named goal."""
    try:
        parameters = list(inspect.signature(heuristic).parameters.values())[1:2]
    except ValueError:  # a built-in that has no signature
        return False
    return any(each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
               and (each.default is each.empty or each.name == "goal") for each in parameters)


def merge(function: str, allowed: frozenset[str], held: Mapping[str, Any],
          given: Mapping[str, Any]) -> dict[str, Any]:
    """A call's options, over those of its Solver's that the function has a use for."""
    for name in given.keys() - allowed:
        raise InputError(f"{function} has no option '{name}'; it has {', '.join(sorted(allowed))}")
    settings = {name: value for name, value in {**held, **given}.items()
                if value is not None and name in allowed}
    if "algorithm" in allowed:
        # A Solver's heuristic may go unused when a call names another algorithm.
        own = given if "algorithm" in given else settings
        settings[GIVEN] = [name for name in own if settings.get(name, False) is not False]
    return settings
