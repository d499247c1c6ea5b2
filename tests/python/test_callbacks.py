"""Python code inside a search, threads, and Ctrl-C."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
import weakref
from pathlib import Path

import pytest

import jiugong

HARD = jiugong.scramble(7, seed=1)
MANY = jiugong.scramble(4, 60_000, seed=1)


def hamming(board, goal):
    return sum(tile != home and tile != board.blank for tile, home in zip(board, goal))


@pytest.mark.parametrize("algorithm", ["astar", "idastar", "greedy"])
@pytest.mark.parametrize("blank", [0, 8])
def test_an_own_heuristic_gives_the_built_in_ones_search(algorithm, blank):
    board = jiugong.scramble(3, seed=5, distance=14, blank=blank)
    own = jiugong.solve(board, algorithm=algorithm, heuristic=hamming)
    built_in = jiugong.solve(board, algorithm=algorithm, heuristic="hamming")
    assert (own.moves, own.expanded) == (built_in.moves, built_in.expanded)
    assert own.status == "solved"


def test_a_heuristic_is_given_the_goal_only_if_it_wants_it():
    seen = []
    for heuristic in (lambda _, goal=None: seen.append(goal) or 0,
                      lambda _, weight=2: seen.append(weight) or 0):
        jiugong.solve("0123", "first", algorithm="astar", heuristic=heuristic)
    assert seen == [(0, 1, 2, 3), 2]


def test_a_heuristic_may_call_the_package():
    result = jiugong.solve("647850321", algorithm="astar",
                           heuristic=lambda board: jiugong.distances([board])[0])
    assert result.length == result.expanded == 31


@pytest.mark.parametrize("value", [None, "3", -float("inf"), float("nan")])
def test_a_heuristic_must_give_a_number(value):
    with pytest.raises(jiugong.InputError, match="heuristic"):
        jiugong.solve("647850321", algorithm="astar", heuristic=lambda board: value)


class Mine(Exception):
    pass


class FailsAfter:
    def __init__(self, calls):
        self.left = calls

    def __call__(self, _):
        self.left -= 1
        if self.left < 0:
            raise Mine
        return 1


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")


@pytest.mark.parametrize("option", ["heuristic", "on_expansion"])
def test_an_exception_is_passed_on_and_leaks_nothing(option):
    def fail_often(times):
        for calls in [0, 1, 300] * times:
            callback = FailsAfter(calls)
            with pytest.raises(Mine):
                jiugong.solve_many(["647850321"] * 2, algorithm="astar", **{option: callback})
            assert callback.left == -1
        reference = weakref.ref(callback)
        del callback
        gc.collect()
        assert reference() is None
        return sys.getallocatedblocks(), resident_bytes()

    blocks, resident = fail_often(20)
    later_blocks, later_resident = fail_often(200)
    assert later_blocks - blocks < 100 and later_resident - resident < 1 << 20
    assert jiugong.solve("647850321", algorithm="astar").status == "optimal"


def test_expansions_come_until_the_callback_returns_false():
    seen = []
    result = jiugong.solve("647850321", algorithm="astar",
                           on_expansion=lambda step: seen.append(step) or len(seen) < 10)
    rows = jiugong.trace("647850321", algorithm="astar", trace_limit=10).splitlines()[1:-1]
    assert result.length == 31
    assert [f"{s.step} {s.board} {s.g} {s.h} {s.f} {s.open} {s.closed}" for s in seen] == \
        [" ".join(row.split()) for row in rows]
    assert [each.move for each in seen[0].successors] == ["u", "d", "l"]


@pytest.mark.parametrize("call", [
    lambda: jiugong.solve(HARD, optimal=True),
    lambda: jiugong.solve(HARD, algorithm="idastar", heuristic=lambda board: 0),
    lambda: jiugong.check(HARD, "", optimal=True),
    lambda: jiugong.distances(MANY, no_cache=True, memory_limit="32M"),
    lambda: jiugong.distances(MANY, threads=1, memory_limit="32M"),
    lambda: jiugong.scramble(4, 10**6, distance=60),
    lambda: jiugong.build_tables(5, memory_limit="2G"),
])
def test_ctrl_c_stops_it(call):
    """The signal comes from another thread, which could not run if the search held the GIL."""
    def has_begun():
        top = sys._current_frames()[threading.main_thread().ident]
        return any("jiugong" == frame.f_globals["__package__"] and "call" in frame.f_locals
                   for frame, _ in traceback.walk_stack(top))

    def interrupt():
        while not has_begun():
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    # A background job inherits an ignored SIGINT, and Python then installs no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        call()
    assert jiugong.solve("647850321").length == 31


def test_threads_and_forked_processes_share_a_solver():
    boards = jiugong.scramble((3, 4), 40, seed=2)
    expected = jiugong.distances(boards)
    found = {}
    threads = [threading.Thread(target=lambda n=n: found.update({n: jiugong.distances(boards)}))
               for n in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert list(found.values()) == [expected] * 4
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert [result.length for result in pool.map(jiugong.solve, boards)] == expected
