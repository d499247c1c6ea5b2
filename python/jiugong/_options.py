"""Keyword options: checks them, and turns them into the library's numbers."""

from __future__ import annotations

import inspect
import itertools
import numbers
import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import IntEnum, IntFlag
from typing import Any, NamedTuple, NoReturn, Optional, TypedDict, Union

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
    memory_limit: int | str | None
    threads: int | None
    cache: str | os.PathLike[str] | None
    no_cache: bool | None
    # The answer
    notation: str | None
    metric: str | None
    optimal: bool | None
    order: str | None
    count_solutions: bool | None
    # Textbook searches
    algorithm: str | None
    heuristic: str | Callable[..., float] | None
    weight: float | None
    expand_order: str | None
    goal_test: str | None
    on_expansion: Callable[..., object] | None


class Use(IntFlag):
    """jg_call: what an option can be for."""

    NOTHING = 0
    SOLVE = 1
    CHECK = 2
    HINT = 4
    SCRAMBLE = 8
    TABLES = 64
    COMPARE = 128


class Kind(IntEnum):
    """jg_value_kind."""

    FLAG, CHOICE, COUNT, SECONDS, BYTES, TEXT, REAL = range(7)


def names_in(choices: int) -> list[str]:
    """The values of a jg_enum."""
    names = (_core.choice_at(choices, value) for value in itertools.count())
    return [str(name) for name in itertools.takewhile(bool, names)]


ALGORITHMS, _, METRICS, NOTATIONS, GOALS, STATUSES = map(names_in, range(6))

# A number and a text, of which the library takes one.
Value = tuple[float, Optional[bytes]]


class SolverOption(NamedTuple):
    number: int
    uses: int
    kind: int
    choices: list[str]
    default: Value


def solver_options() -> dict[str, SolverOption]:
    table: dict[str, SolverOption] = {}
    while row := _core.option_at(len(table)):
        name, uses, kind, choices, initial = row
        table[name.replace("-", "_")] = SolverOption(len(table), uses, kind, names_in(choices),
                                                     (initial, None))
    return table


SOLVER_OPTIONS = solver_options()
READING = frozenset({"size", "blank", "skip_lines", "pairs", "custom"})
LOOSENING = frozenset({"only", "label"})
LABELS = SOLVER_OPTIONS["label"].choices


def options_for(use: Use) -> frozenset[str]:
    return frozenset(name for name, option in SOLVER_OPTIONS.items() if option.uses & use)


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


def parse_memory_size(text: str) -> object:
    """For "512M" or "1.5GiB"; anything else comes back as it is."""
    size = re.fullmatch(r"(\d+(?:\.\d+)?) ?(?:([KMGT])I?)?B?", text.upper())
    return int(float(size[1]) * 1024 ** " KMGT".index(size[2] or " ")) if size else text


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


def to_value(name: str, value: Any) -> Value:
    option = SOLVER_OPTIONS[name]
    if option.kind == Kind.FLAG:
        return flag(name, value), None
    if option.kind == Kind.CHOICE:
        return choose(name, option.choices, value), None
    if name == "only":
        value = only_text(value)
    if option.kind == Kind.TEXT:
        if not isinstance(value, (str, os.PathLike)) or "\0" in str(value):
            refuse(name, "text", value)
        return 0, os.fsencode(value)
    if option.kind == Kind.BYTES and isinstance(value, str):
        value = parse_memory_size(value)
    # To the library, 0 means the default.
    if isinstance(value, bool) or not isinstance(value, numbers.Real) or not float(value) > 0:
        refuse(name, "a number above 0", value)
    return float(value), None


def takes_goal(heuristic: Callable[..., float]) -> bool:
    """Whether its second parameter is required, or is named goal."""
    try:
        parameters = list(inspect.signature(heuristic).parameters.values())[1:2]
    except ValueError:  # a built-in that has no signature
        return False
    return any(each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)
               and (each.default is each.empty or each.name == "goal") for each in parameters)


def refuse_unheeded(given: Mapping[str, Any], settings: Mapping[str, Any]) -> None:
    """As the command does, rather than silently ignore an option that this algorithm has not."""
    algorithm = choose("algorithm", ALGORITHMS, settings.get("algorithm", "auto"))
    if "on_expansion" in given and not algorithm:
        raise InputError("on_expansion needs an algorithm other than auto")
    for name in given.keys() & SOLVER_OPTIONS.keys():
        number = SOLVER_OPTIONS[name].number
        if given[name] is not False and not _core.algorithm_uses(algorithm, number) \
                and name not in ("metric", "optimal"):  # the library has its own words for these
            heeding = [each for at, each in enumerate(ALGORITHMS)
                       if _core.algorithm_uses(at, number)]
            raise InputError(f"{name} is for the algorithms {', '.join(heeding)}, "
                             f"and this is {ALGORITHMS[algorithm]}")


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
        refuse_unheeded({name: settings[name] for name in own.keys() & settings.keys()}, settings)
    return settings
