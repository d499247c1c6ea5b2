"""Custom boards, and partial and labelled goals."""

import numpy as np
import pytest

import jiugong

CARDS, CARDS_GOAL = "* 0 A/* * B", "? ? B/? ? A"  # Lanqiao 2016: 17 moves
CROSS = "= = 2 = =/= 1 0 3 =/4 5 6 7 8/= 9 0 11 =/= = 10 = ="  # HDU 3095: 2 moves
CROSS_GOAL = "= = 0 = =/= 1 2 3 =/4 5 6 7 8/= 9 10 11 =/= = 0 = ="
custom = jiugong.Solver(custom=True, no_cache=True)


@pytest.mark.parametrize("board, goal", [
    (CARDS, CARDS_GOAL),
    ([["*", 0, "A"], ["*", "*", "B"]], list("??B??A")),
    (np.array([list("*.A"), list("**B")]), [list("??B"), list("??A")]),
])
def test_names_come_back(board, goal):
    result = custom.solve(board, goal)
    assert (result.length, str(result.start), str(result.goal)) == (17, CARDS, CARDS_GOAL)
    grade = custom.check(result.start, result.moves, result.goal)
    assert grade.solved and grade.reached == result.boards()[-1] and grade.reached[2] == "B"
    assert result._repr_svg_() is None


def test_several_blanks():
    hint = custom.hint(CROSS, CROSS_GOAL)
    assert sorted(hint.next) == ["2,3u", "4,3d"]
    assert str(hint.boards()[-1]) == CROSS_GOAL
    assert custom.is_solvable(CROSS, CROSS_GOAL)


def test_batches_mix_ordinary_and_custom_boards():
    boards = ["168/452/=30", "123/456/708", [[0, 3, 6], [2, "=", 8], [1, 4, 7]]]
    assert custom.distances(boards) == [16, 1, 12]  # the walled ones are Google DevQuiz 2011's
    problems = custom.read_boards([CARDS, "A 0 B/* * *"], [CARDS_GOAL, "B ? A/? ? ?"])
    assert custom.distances(problems) == [17, 12]
    assert custom.distances(["红蓝蓝0"] * 4, "红蓝0蓝") == [1] * 4
    assert custom.is_solvable("=0**/=G*=/=*==", "=???/=??=/=G==") is False  # NOIP 2013


def test_rows_that_could_be_boards_need_a_size():
    rows = [["r", "b", "b", 0], ["r", "b", 0, "b"]]
    with pytest.raises(jiugong.InputError, match="give size"):
        custom.distances(rows, rows)
    assert custom.distances(rows, rows, size=2) == [0, 0]
    assert custom.distances(rows, rows, size=(2, 4)) == [0]


def test_loose_goals():
    board = "213456780"  # only part of it can be solved
    results = [jiugong.solve(board, only=only) for only in ("first-row", "1,2,3", [1, 2, 3])]
    results += [jiugong.solve(board, goal) for goal in ("123??????", [1, 2, 3] + ["?"] * 6)]
    results.append(jiugong.solve("102345678", "012??????", blank=8))
    assert {(each.status, each.length) for each in results} == {("optimal", results[0].length)}
    assert results[-1].goal[:4] == (0, 1, 2, "?")
    assert jiugong.Solver(only="first-row").is_solvable(board) and not jiugong.is_solvable(board)
    assert jiugong.is_solvable(["2130", "1203"], only=[1, 2]) == [False, True]
    assert jiugong.solve("704562381", label="rows", metric="multi").length == 13  # from slidy


@pytest.mark.parametrize("call", [
    lambda: jiugong.solve(CARDS, CARDS_GOAL),
    lambda: jiugong.solve([1, 1, 2, 0]),
    lambda: jiugong.solve([1, "?", "?", 0]),
    lambda: jiugong.solve("1230", only=[1.5]),
    lambda: jiugong.scramble(goal="12??"),
    lambda: jiugong.estimates("1230", goal="12??"),
    lambda: jiugong.Solver(only="first-row").compare("1230"),
    lambda: custom.solve([1, None, 2, 0], "????"),
    lambda: custom.solve(CARDS, CARDS_GOAL, notation="numbers"),
    lambda: custom.solve("BCA0", algorithm="astar", heuristic=lambda board: 0),
    lambda: custom.solve(CARDS, CARDS_GOAL).svg(),
    lambda: custom.compare(CARDS, CARDS_GOAL),
])
def test_refusals(call):
    with pytest.raises(jiugong.InputError):
        call()
