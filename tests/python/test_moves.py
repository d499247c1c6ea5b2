"""Making and grading moves, in bulk too, and results as data."""

import collections
import copy
import dataclasses
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas
import pytest

import jiugong


def test_apply_and_legal_moves_on_one_board():
    assert str(jiugong.apply("123406758", ["Down", "right"])) == "1 2 3/4 5 6/7 8 0"
    assert str(jiugong.apply("last", [5], size=(2, 3), notation="numbers")) == "1 2 3/4 0 5"
    assert str(jiugong.apply("0 a/= 0", "1,1r", custom=True)) == "a 0/= 0"
    assert jiugong.legal_moves("123456780") == ["u", "l"]
    assert jiugong.legal_moves("123456780", notation="tile", metric="multi") == "D D2 R R2".split()
    assert jiugong.legal_moves("0 a/= 0", custom=True) == ["1,1r", "2,2u"]
    with pytest.raises(jiugong.InputError, match="move 2 is illegal"):
        jiugong.apply("123406758", "dd")


@pytest.mark.parametrize("size, blank, metric", [(3, 0, "single"), ((2, 4), 7, "single"),
                                                 ((3, 4), 0, "single"), ((2, 3), 0, "multi")])
def test_arrays_agree_with_single_boards(size, blank, metric):
    boards = jiugong.scramble(size, 300, seed=1, blank=blank)
    array = np.array(boards, "int8")
    legal = jiugong.legal_moves(array, blank=blank)
    best = jiugong.best_moves(array, blank=blank, metric=metric)
    moves = legal.argmax(1)
    after = jiugong.apply(array, moves, blank=blank)
    assert (after.shape, after.dtype, best.shape) == (array.shape, array.dtype, (300, 4))
    for at, (board, hint) in enumerate(zip(boards, jiugong.hint_many(boards, metric=metric))):
        assert list(legal[at]) == [each in jiugong.legal_moves(board) for each in "udlr"]
        assert list(best[at]) == [each in "".join(hint.next) for each in "udlr"]
        assert tuple(after[at].flat) == jiugong.apply(board, "udlr"[moves[at]])


def test_best_moves_are_those_that_lead_nearer_in_a_long_list():
    boards = np.array(jiugong.scramble(3, 20_000, seed=2, goal="snail"))
    solver = jiugong.Solver("snail")
    distances, legal = solver.distances(boards), solver.legal_moves(boards)
    best = solver.best_moves(boards)
    for move in range(4):
        some = legal[:, move]
        after = solver.distances(solver.apply(boards[some], np.full(some.sum(), move)))
        assert (best[some, move] == (after < distances[some])).all() and not best[~some, move].any()


def test_a_bad_move_among_several_is_named():
    with pytest.raises(jiugong.InputError, match="board 1: the move d is illegal"):
        jiugong.apply(np.array([[1, 2, 3, 0]] * 2), [0, 1])
    for moves in [0], [0, 4], [0, 0.5], "ul":
        with pytest.raises(jiugong.InputError):
            jiugong.apply(np.array([[1, 2, 3, 0]] * 2), moves)


def test_check_many_goes_on_after_unreadable_moves():
    grades = jiugong.check_many(["123406758"] * 5, ["dr", ["left"], "dd", "sorry", None])
    assert [each.status for each in grades] == "solved unsolved illegal invalid invalid".split()
    records = '{"start": "123406758", "moves": "5 8", "notation": "numbers"}\n' \
              '{"start": "123406758", "moves": "lrdr"}'
    assert [each.shortened for each in jiugong.check_many(records)] == ["5 8", "dr"]
    assert jiugong.check_many(records, replay_only=True)[1].waste is None
    results = jiugong.solve_many(jiugong.scramble((2, 4), 3, seed=1), notation="tile")
    for given in results, pandas.DataFrame(results), [each.as_dict() for each in results]:
        assert [each.status for each in jiugong.check_many(given)] == ["solved"] * 3


def test_known_moves_are_for_one_call():
    assert jiugong.hint("123406758", known=["left", "right", "d", "r"]).next == ["d"]
    assert jiugong.solve("123456708").moves == "r"
    with pytest.raises(jiugong.InputError, match="do not solve"):
        jiugong.solve("123406758", known="d")


def test_results_copy_pickle_and_go_into_a_data_frame():
    boards = jiugong.scramble((2, 3), 3, seed=1)
    for records in (jiugong.solve_many(boards), jiugong.hint_many(boards),
                    jiugong.check_many(boards, ["", "?", "lr"])):
        assert pickle.loads(pickle.dumps(records)) == copy.deepcopy(records) == records
        assert dataclasses.asdict(records[0]) == records[0].as_dict()
        frame = pandas.DataFrame(records)
        assert set(frame) == set(records[0].as_dict()) and list(frame["start"]) == boards


def manhattan(boards, goal):
    homes, cells = np.argsort(goal)[boards], np.arange(9)
    return ((abs(homes // 3 - cells // 3) + abs(homes % 3 - cells % 3)) * (boards > 0)).sum(1)


@pytest.mark.parametrize("batch_size", [1, 7, None])
def test_a_batch_heuristic_that_never_overestimates_gives_the_shortest(batch_size):
    for board in jiugong.scramble(3, 5, seed=3):
        result = jiugong.solve(board, algorithm="astar", batch_size=batch_size,
                               batch_heuristic=lambda boards, goal: manhattan(boards, goal) - 0.01)
        assert result.length == jiugong.solve(board).length
        greedy = jiugong.solve(board, algorithm="greedy", batch_heuristic=manhattan)
        assert jiugong.check(board, greedy.moves, replay_only=True).solved


def test_a_batch_heuristics_faults_are_raised():
    for options, cause in (({"algorithm": "idastar"}, "needs algorithm astar or greedy"),
                           ({"batch_heuristic": lambda boards: [1] * 99}, "gave 99 values"),
                           ({"batch_heuristic": lambda boards: boards[:, 0] * np.nan}, "number")):
        with pytest.raises(jiugong.InputError, match=cause):
            jiugong.solve("647850321", **{"algorithm": "astar", "batch_heuristic": manhattan,
                                          **options})


def distances_from(goal, cols):
    """A breadth-first search that owes nothing to the library."""
    found, queue = {goal: 0}, collections.deque([goal])
    for board in iter(lambda: queue.popleft() if queue else None, None):
        for a in (cell for cell, tile in enumerate(board) if tile == 0):
            for b in range(len(board)):
                if abs(a // cols - b // cols) + abs(a % cols - b % cols) == 1 and board[b] != "=":
                    after = list(board)
                    after[a], after[b] = after[b], after[a]
                    if tuple(after) not in found:
                        found[tuple(after)] = found[board] + 1
                        queue.append(tuple(after))
    return found


@pytest.mark.parametrize("goal", ["1 2 3/4 = 5/6 7 0", "a a b/b c =/= 0 c", "1 2 = 3/4 0 5 0",
                                  "x y z/w v 0"])
def test_levels_are_at_their_distances(goal):
    board = jiugong.apply(goal, "", custom=True)
    known = distances_from(tuple(board), board.cols)
    farthest, counts = max(known.values()), collections.Counter(known.values())
    options = {"goal": goal, "custom": True, "seed": 4}
    for distance in 1, farthest // 2, farthest:
        levels = jiugong.scramble(count=min(counts[distance], 6), distance=distance, **options)
        assert {known[each] for each in levels} == {distance} and len(set(levels)) == len(levels)
    assert all(known[each] for each in jiugong.scramble(count=30, **options))
    assert all(known[each] <= 5 for each in jiugong.scramble(count=30, walk=5, **options))
    with pytest.raises(jiugong.InputError, match=f"the farthest takes {farthest}"):
        jiugong.scramble(distance=farthest + 1, **options)


def test_the_learned_heuristic_example_runs():
    example = Path(__file__).parents[2] / "examples/learned_heuristic.py"
    output = subprocess.run([sys.executable, example], capture_output=True, text=True, check=True)
    assert "solved 20 of 20" in output.stdout
