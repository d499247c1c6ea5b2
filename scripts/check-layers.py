#!/usr/bin/env python3
"""Checks the layout that docs/architecture.md describes.

A file may use only its own folder and earlier layers, no modules may depend on one another in a
cycle, and no folder may grow too large. A module is a .c file with the header of the same name. It
depends on the headers that it includes, and on the files that define the functions that it calls.
"""

import graphlib
import re
import sys
from collections import Counter
from pathlib import Path

# Lowest first. Folders in one row may not use each other. A subfolder that isn't listed is part of
# its parent's layer.
LIBRARY = [
    ["src/base"],
    ["src/os"],
    ["src/board"],
    ["src/text"],
    ["src/pdb"],
    ["src/search"],
    sorted(folder.as_posix() for folder in Path("src/engines").glob("*")),
    ["src/plan"],
    ["src/api"],
    ["src/checkpoint", "src/judge"],
]
# These see nothing of the library but <jiugong.h>.
COMMAND = [["cli/platform"], ["cli/input"], ["cli/output"], ["cli/commands"], ["cli", "mpi"]]
WEB = [["web/native"]]
PYTHON = [["python/native"]]

# Folders of which other folders may include only some headers.
BOUNDARIES = {"src/engines/prover": {"prover.h", "proof_link.h"}}
MOST_FILES = 25

Layers = list[list[str]]


def layer_of(path: Path, layers: Layers) -> tuple[int, str]:
    for parent in path.parents:
        for row, folders in enumerate(layers):
            if parent.as_posix() in folders:
                return row, parent.as_posix()
    sys.exit(f"{path}: its folder is in no layer; see {sys.argv[0]}")


def code_of(text: str) -> str:
    """Without comments, literals and preprocessor lines."""
    return re.sub(r"""/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'|^#[^\n]*""", " ", text,
                  flags=re.DOTALL | re.MULTILINE)


def defined_in(code: str) -> list[str]:
    """The names of the functions and constants that other files can link to."""
    return re.findall(r"^(?!static|typedef|extern|SPECIALISED|TARGET_AVX2)\w[\w *]*[ *](\w+)"
                      r"(?:\([^;{]*\) \{|(?:\[[^=;]*\])? =)", code, flags=re.MULTILINE)


def dependencies(root: Path, files: list[Path]) -> dict[Path, set[Path]]:
    texts = {file: file.read_text(encoding="utf-8") for file in files}
    codes = {file: code_of(text) for file, text in texts.items() if file.suffix == ".c"}
    definitions = {file: set(defined_in(code)) for file, code in codes.items()}
    uses = {}
    for file, text in texts.items():
        uses[file] = {root / name for name in re.findall(r'^#include "(.*)"', text, re.MULTILINE)}
        names = set(re.findall(r"\w+", codes.get(file, ""))) - definitions.get(file, set())
        uses[file] |= {definer for definer, defined in definitions.items() if names & defined}
    return uses


def fault_in_use(user: Path, used: Path, layers: Layers) -> str | None:
    if not used.exists() or ".." in used.parts:
        return "which is outside its part of the source"
    (own_row, own_folder), (row, folder) = layer_of(user, layers), layer_of(used, layers)
    if folder == own_folder:
        return None
    if row >= own_row:
        return "which is not in an earlier layer"
    if used.suffix == ".h" and used.name not in BOUNDARIES.get(folder, {used.name}):
        return "which is private to its folder"
    return None


def check(root: str, tops: list[str], layers: Layers) -> list[str]:
    files = sorted(file for top in tops for file in Path(top).rglob("*.[ch]"))
    faults = []
    modules: dict[Path, set[Path]] = {}
    for user, all_used in dependencies(Path(root), files).items():
        layer_of(user, layers)
        for used in sorted(all_used):
            if fault := fault_in_use(user, used, layers):
                faults.append(f"{user} uses {used}, {fault}")
            if used.with_suffix("") != user.with_suffix(""):
                modules.setdefault(user.with_suffix(""), set()).add(used.with_suffix(""))
    try:
        graphlib.TopologicalSorter(modules).prepare()
    except graphlib.CycleError as cycle:
        faults.append("a cycle: " + " uses ".join(map(str, reversed(cycle.args[1]))))
    sizes = Counter(file.parent for file in files)
    return faults + [f"{folder} has {size} files; the most is {MOST_FILES}"
                     for folder, size in sizes.items() if size > MOST_FILES]


if __name__ == "__main__":
    found = (check("src", ["src"], LIBRARY) + check("cli", ["cli", "mpi"], COMMAND)
             + check("web/native", ["web/native"], WEB)
             + check("python/native", ["python/native"], PYTHON))
    sys.exit("\n".join(found) or None)
