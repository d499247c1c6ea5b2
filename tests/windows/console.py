#!/usr/bin/env python3
"""Runs a command on a terminal, and prints what the terminal was sent.

Usage: console.py [AWAITED TYPED]... -- COMMAND...
Each TYPED, which may have Python's escapes, is typed once AWAITED has appeared.
"""

import os
import pty
import re
import signal
import sys
import termios
import tty


def plain(shown):
    """Wine draws a console with escapes, and moves the cursor where a space would do."""
    text = shown.decode(errors="replace")
    text = re.sub(r"\x1b\[(\d*)C", lambda move: " " * int(move[1] or 1), text)
    return re.sub(r"\x1b\[[?\d;]*[A-Za-z]|\r", "", text)


divider = sys.argv.index("--")
script = list(zip(sys.argv[1:divider:2], sys.argv[2:divider:2]))
child, terminal = pty.fork()
if child == 0:
    # Wine does this only at its first read, which may come after the typing. Ctrl-C stays a signal.
    mode = termios.tcgetattr(0)
    mode[tty.IFLAG] &= ~termios.ICRNL
    mode[tty.LFLAG] &= ~(termios.ICANON | termios.ECHO)
    mode[tty.CC][termios.VSUSP] = b"\0"
    termios.tcsetattr(0, termios.TCSANOW, mode)
    os.execvp(sys.argv[divider + 1], sys.argv[divider + 1:])
signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
signal.alarm(30)  # only against a hang
shown = b""
try:
    while piece := os.read(terminal, 4096):
        shown += piece
        while script and script[0][0] in plain(shown):
            os.write(terminal, script.pop(0)[1].encode().decode("unicode_escape").encode("latin-1"))
except OSError:  # how Linux ends a terminal
    pass
print(plain(shown))
sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
