#!/usr/bin/env python3
"""Reads a PO file on standard input, and prints each entry whose translation is faulty."""

import ast
import re
import sys

# The command passes arguments in order, so a translation cannot reorder them.
CONVERSION = re.compile(r"%[-0-9.*]*(?:<PRI\w+>|(?:z|l|ll)?[cdufgsX])")
# The reader's are named. {s} is only a plural ending.
NAME = re.compile(r"\{(?!s\})\w+\}")


def text_of(entry, keyword):
    lines = re.search(rf'^{keyword} ((?:".*"\n?)+)', entry, re.MULTILINE)[1].splitlines()
    return "".join(map(ast.literal_eval, lines))


def fault_in(english, chinese):
    if CONVERSION.findall(english) != CONVERSION.findall(chinese):
        return "other conversions"
    if set(NAME.findall(english)) != set(NAME.findall(chinese)):
        return "other arguments"
    if not chinese or (chinese.isascii() and re.search("[a-z]{2}", CONVERSION.sub("", english))):
        return "no translation"
    return None


for each in sys.stdin.buffer.read().decode().split("\n\n")[1:]:
    if fault := fault_in(text_of(each, "msgid"), text_of(each, "msgstr")):
        print(f"{fault}: {text_of(each, 'msgid')!r}")
