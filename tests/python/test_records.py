"""Blanks of any name, records that state their own puzzle, and moves as words."""

import csv
import io
import json
import random

import numpy as np
import pytest

import jiugong
from jiugong import InputError

FIELDS = ["blank", "custom", "only", "label"]
LAST_OF_GRADE = ["waste", "shortened", "shortened_length", "left", "status", "error", "error_id"]
PUZZLES = [
    ("283104765", {}),
    ("012384675", {"blank": 8}),
    ("1 2 3/4 9 6/7 5 8", {"blank": 9}),
    ("0 1 2/3 -1 5/6 4 7", {"blank": -1}),
    ("1 2 3/4 HOLE 6/7 5 8", {"blank": "HOLE", "goal": "? ? ?/? ? ?/HOLE 8 ?"}),
    ("213456780", {"only": "first-row"}),
    ("213456780", {"only": [1, 2]}),
    ("704562381", {"label": "rows"}),
    ("704562381", {"label": "columns", "only": "first-fringe"}),
    ("* 0 A/* * B", {"custom": True, "goal": "? ? B/? ? A"}),
    ("168/452/=30", {"custom": True}),
]
ROW_ONLY = '{"start": "213456780", "only": "first-row"}'
BY_ROWS = '{"start": "704562381", "label": "rows"}'


def puzzle_of(answer):
    return [getattr(answer, name) for name in ["start", "goal", *FIELDS]]


def as_csv(records):
    text = io.StringIO()
    writer = csv.DictWriter(text, records[0])
    writer.writeheader()
    writer.writerows(records)
    return text.getvalue()


@pytest.mark.parametrize("blank", ["HOLE", "G", "空", -1, -7, 99, "99"])
@pytest.mark.parametrize("custom", [False, True])
def test_any_word_or_number_is_the_blank(blank, custom):
    solver = jiugong.Solver(blank=blank, custom=custom)
    start, goal = [[1, 2, 3], [4, blank, 6], [7, 5, 8]], [1, 2, 3, 4, 5, 6, 7, blank, 8]
    for board in start, np.array(start), "/".join(" ".join(map(str, row)) for row in start):
        assert solver.solve(board).moves == "dr"
        assert solver.solve(board, goal).moves == "d"
    assert solver.distances([start] * 3) == [2] * 3


def test_tiles_count_from_zero_beside_minus_one():
    result = jiugong.solve([0, 1, 2, 3, -1, 5, 6, 4, 7], blank=-1, notation="numbers")
    assert (result.moves, result.blank, result.goal) == ("4 7", -1, (*range(8), -1))
    assert result.boards()[-1] == result.goal and "<svg" in result.svg()
    boards = jiugong.scramble(3, 4, seed=1, distance=9, blank=-1)
    assert sorted(boards[0]) == list(range(-1, 8))
    assert jiugong.distances(boards) == [9] * 4
    assert jiugong.distances(np.array(boards), blank=-1).tolist() == [9] * 4
    seen = []
    jiugong.solve(result.start, algorithm="astar", heuristic=lambda board: seen.append(board) or 0)
    assert result.start in seen


def test_a_custom_board_with_a_named_blank():
    result = jiugong.solve([["A", "gap"], ["B", "B"]], "gap A/B B", custom=True, blank="gap")
    assert (result.moves, result.custom) == ("l", True)


def test_a_goal_is_numbered_as_each_start_is():
    text = '{"start": "102345678", "blank": 8}\n{"start": "102345678"}'
    assert [each.goal for each in jiugong.read_boards(text, "first")] == \
        [(8, *range(8)), tuple(range(9))]
    results = jiugong.solve_many(text, "012345678")
    assert [(each.blank, each.goal) for each in results] == [(8, (*range(9),)), (0, (*range(9),))]
    assert [each.length for each in results] == [None, 1]


@pytest.mark.parametrize("board, options", PUZZLES)
def test_a_record_poses_the_same_puzzle(board, options):
    result = jiugong.solve(board, **options)
    for answer, later in [(result, ["tables"]), (jiugong.hint(board, **options), ["tables"]),
                          (jiugong.check(board, "", **options), LAST_OF_GRADE)]:
        names = list(answer.as_dict())
        assert names[names.index("blank"):] == FIELDS + later
        again = jiugong.solve(json.dumps(answer.as_dict()))
        assert (puzzle_of(again), again.length) == (puzzle_of(result), result.length)


@pytest.mark.parametrize("form", ["json", "csv", "problems"])
def test_a_mixed_batch_honours_each_record(form):
    results = [jiugong.solve(board, **options) for board, options in PUZZLES] * 3
    random.Random(1).shuffle(results)
    records = [each.as_dict() for each in results]
    batch = as_csv(records) if form == "csv" else "\n".join(map(json.dumps, records))
    batch = jiugong.read_boards(batch) if form == "problems" else batch
    assert list(map(puzzle_of, jiugong.solve_many(batch))) == list(map(puzzle_of, results))
    assert jiugong.distances(batch) == [-1 if r.length is None else r.length for r in results]
    assert jiugong.is_solvable(batch) == [each.length is not None for each in results]


def test_problems_carry_only_and_label():
    problem, = jiugong.read_boards(ROW_ONLY)
    assert (problem.only, problem.label) == ("first-row", None)
    assert problem == jiugong.read_boards("213456780", only="first-row")[0]
    assert jiugong.check(problem, jiugong.solve(problem, only="first-row").moves).solved
    assert jiugong.hint(problem, label="columns").only == "first-row"
    assert jiugong.solve("213456780").status == "unsolvable"  # nothing is left in the solver
    assert jiugong.distances([[2, 1, 3, 0], [1, 2, 0, 3]], size=2, only=[1, 2]) == [-1, 0]


@pytest.mark.parametrize("text", [ROW_ONLY, BY_ROWS])
@pytest.mark.parametrize("wrap", [str, jiugong.read_boards])
@pytest.mark.parametrize("call", [
    jiugong.estimates, jiugong.compare,
    lambda boards: jiugong.trace(boards, algorithm="bfs"),
    lambda boards: jiugong.solve(boards, algorithm="astar"),
    lambda boards: jiugong.solve(boards, only="first-column", label="columns"),
    lambda boards: jiugong.solve(boards, only="first-column", label="none"),
    lambda boards: jiugong.solve("123456780", goal=boards),
    lambda boards: jiugong.scramble(goal=boards),
])
def test_what_is_stated_is_never_ignored(call, wrap, text):
    boards = wrap(text)
    with pytest.raises(InputError):
        call(boards)


@pytest.mark.parametrize("blank", ["", "two words", "a\0b", "x" * 40, True, 1.5, [0]])
def test_a_bad_blank_is_refused_at_once(blank):
    with pytest.raises(InputError, match="blank must be"):
        jiugong.Solver(blank=blank)


def test_a_stated_blank_must_agree_with_the_option():
    with pytest.raises(InputError, match="differs"):
        jiugong.solve('{"start": "012384675", "blank": 8}', blank=0)


def test_a_goal_says_what_a_second_board_is():
    text = "start: 123406758\n123456708"
    with pytest.raises(InputError):
        jiugong.distances(text)
    assert jiugong.distances(text, "last") == [2, 1]
    assert jiugong.Solver(goal="123456780").is_solvable(text) == [True, True]


@pytest.mark.parametrize("words", [
    ["up", "down", "left", "right"], ["Up", "DOWN", "Left", "rIGHT"], "上下左右", "↑↓←→"])
@pytest.mark.parametrize("notation", ["blank", "tile"])
def test_moves_as_words(words, notation):
    board = jiugong.scramble(3, seed=5, distance=20)
    letters = jiugong.solve(board).moves
    order = "udlr" if notation == "blank" else "durl"
    moves = [words[order.index(letter)] for letter in letters]
    for wrap in list, tuple, iter, np.array, str, " ".join:
        grade = jiugong.check(board, wrap(moves), notation=notation)
        assert grade.solved and grade.length_single == 20
        assert jiugong.scramble(3, from_solution=wrap(moves), notation=notation) == board


def test_a_goal_must_count_its_tiles_as_the_start_does():
    with pytest.raises(jiugong.InputError) as caught:
        jiugong.solve([0, 1, 2, -1], goal=[1, 2, 3, -1], blank=-1)
    assert caught.value.error_id == "blanks-differ"
