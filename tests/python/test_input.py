"""Boards in every container, and bad input."""

import random

import numpy as np
import pytest

import jiugong

GRID = [[1, 2, 3], [4, 0, 6], [7, 5, 8]]
FLAT = sum(GRID, [])


@pytest.mark.parametrize("board", [
    GRID, FLAT, tuple(map(tuple, GRID)), iter(FLAT), "1234.6758", b"\xef\xbb\xbf123406758\r\n",
    list("123406758"), ["123", "4_6", "758"], [[1, 2, 3], [4, None, 6], [7, 5, 8]],
    [[1, 2, 3], [4, "", 6], [7, 5, 8]], [1, 2, 3, 4, -1, 6, 7, 5, 8], [FLAT], [GRID],
    np.array(GRID), np.array(GRID, dtype=">f8"), np.asfortranarray(GRID), np.array(GRID).T.T,
    list(np.array(GRID, dtype=np.uint8)), list(np.array(FLAT)), np.array(GRID, dtype=str),
    [map(int, row) for row in ["123", "406", "758"]],
    "start = np.array([[1, 2, 3],\n [4, 0, 6],\n [7, 5, 8]])",
], ids=lambda board: type(board).__name__)
def test_one_board(board):
    assert jiugong.solve(board).start.grid == GRID


def test_rows_that_look_like_boards_are_still_rows():
    grid = np.arange(16).reshape(4, 4)
    assert jiugong.distances(grid, goal="first").tolist() == [0]
    assert jiugong.is_solvable(grid, goal="first") is True
    assert jiugong.distances([[0, 1, 2, 3], [1, 0, 2, 3]] * 2, goal="first") == [0, 1, 0, 1]


def test_a_board_keeps_its_shape_and_its_blank():
    boards = [jiugong.scramble(size, seed=1, distance=7, blank=blank)
              for size, blank in [((2, 3), 0), ((3, 2), 0), ((2, 3), 5), ((2, 3), 6)]]
    assert jiugong.distances(boards) == [7] * 4
    assert [result.start.grid for result in jiugong.solve_many(boards)] == [b.grid for b in boards]
    assert jiugong.distances(np.array([boards[2]] * 2), blank=5).tolist() == [7, 7]
    assert jiugong.distances(np.array(jiugong.scramble((2, 8), 2, distance=9))).tolist() == [9, 9]


def test_a_view_of_an_array_is_read_in_its_own_order():
    boards = np.array([board.grid for board in jiugong.scramble(3, 50, seed=1)])
    for view in boards[::-2], boards.transpose(0, 2, 1), np.asfortranarray(boards):
        assert jiugong.distances(view).tolist() == jiugong.distances(map(str, view.tolist()))


def test_files_and_named_pairs(tmp_path, caplog):
    path = tmp_path / "题目.csv"
    path.write_text("id,start,goal\r\n7,283104765,123804765\r\n8,123405786,123456780\r\n", "utf-16")
    assert [(r.source, r.line, r.length) for r in jiugong.solve_many(path)] == \
        [(str(path), 2, 4), (str(path), 3, 2)]
    assert jiugong.read_boards(path)[0].goal == (1, 2, 3, 8, 0, 4, 7, 6, 5)
    assert jiugong.distances(jiugong.read_boards(path)) == [4, 2]
    assert jiugong.solve(jiugong.read_boards(path)[0]).length == 4
    assert jiugong.distances("skip\n283104765\n123804765", pairs=True, skip_lines=1) == [4]
    assert jiugong.solve("283104765", goal="Goal: 1 2 3/8 0 4/7 6 5").length == 4
    assert jiugong.solve([[1, 2, 3], [4, 0, 5]], goal=[1, 2, 3, 0, 4, 5]).length == 1
    assert jiugong.solve([range(8), range(8, 16)], goal=range(16)).length == 0
    with pytest.raises(ValueError, match="pathlib.Path"):
        jiugong.solve(str(path))
    caplog.clear()
    assert jiugong.distances([range(1, 10)] * 300) == [0] * 300
    assert caplog.messages == ["jiugong: took the highest number, 9, as the blank"]


@pytest.mark.parametrize("call, cause", [
    (lambda: jiugong.solve([1, 2, 3, 4, 5, 5, 7, 8, 0]), "tile 5 appears twice"),
    (lambda: jiugong.solve(["1 2 3", "4 6 6", "7 5 8"]), "^tile 6 appears twice"),
    (lambda: jiugong.solve([[1, 2, 3], [4, 5, 6], [7, 8]]), "row 3 has 2 tiles"),
    (lambda: jiugong.solve([5] + FLAT), "10"),
    (lambda: jiugong.solve([1.5, 2, 3, 0]), "1.5"),
    (lambda: jiugong.solve(None), "not None"),
    (lambda: jiugong.solve({1, 2, 3, 0}), "set"),
    (lambda: jiugong.distances([FLAT, set(FLAT)]), "board 1: .* set"),
    (lambda: jiugong.distances(["123406758", "123406758\n123456708"]), "board 1: it holds 2"),
    (lambda: jiugong.solve([FLAT, FLAT]), "solve_many"),
    (lambda: jiugong.solve("283104765\n123804765"), "pairs=True"),
    (lambda: jiugong.solve(FLAT, "1230"), "the start is 3x3 but the goal is 2x2"),
    (lambda: jiugong.solve(FLAT, "spiral"), "last, first and snail"),
    (lambda: jiugong.solve("start: 1203 goal: 1023", "last"), "differs"),
    (lambda: jiugong.solve(FLAT, target="last"), "no option 'target'"),
    (lambda: jiugong.solve(FLAT, algorithm="bogo"), "takes auto"),
    (lambda: jiugong.solve(FLAT, heuristic="hamming"), "astar, idastar or greedy"),
    (lambda: jiugong.solve(FLAT, algorithm="dfs", optimal=True), "optimal needs algorithm"),
    (lambda: jiugong.solve(FLAT, algorithm="astar", weight=0.5), "from 1 to"),
    (lambda: jiugong.solve(FLAT, time_limit=0), "above 0"),
    (lambda: jiugong.solve(FLAT, memory_limit="lots"), "a size such as"),
    (lambda: jiugong.solve(FLAT, optimal="no"), "True or False"),
    (lambda: jiugong.solve(FLAT, on_expansion=print), "needs algorithm bfs"),
    (lambda: jiugong.check(FLAT, "dx"), "x"),
    (lambda: jiugong.distances(np.zeros((2, 12), int) + range(12)), "give size"),
    (lambda: jiugong.distances([FLAT] * 3, goal=[FLAT] * 2), "2 goals for 3"),
    (lambda: jiugong.estimates([range(36)], "tables"), "up to 25 cells"),
    (lambda: jiugong.scramble(), "give the size"),
    (lambda: jiugong.scramble(3, distance=32), "32"),
    (lambda: jiugong.Solver(threads=0), "from 1 to"),
])
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(jiugong.InputError, match=cause):
        call()
    assert jiugong.solve(FLAT).length == 2


@pytest.mark.parametrize("wrap", [list, np.array])
def test_one_damaged_tile_is_found_in_any_list(wrap):
    chance = random.Random(1)
    for _ in range(60):
        boards = [list(board) for board in jiugong.scramble(3, 5, seed=chance.getrandbits(32))]
        index = chance.randrange(5)
        cell = boards[index].index(chance.randint(1, 7))
        tile = boards[index][cell]
        boards[index][cell] = chance.choice([tile + 1, tile + 65536, tile + 0.5, 10, -tile - 1])
        with pytest.raises(ValueError, match=f"^board {index}: ") as caught:
            jiugong.distances(wrap(boards))
        assert caught.value.index == index and caught.value.error_id


@pytest.mark.parametrize("board", [
    [[1, 2], [], [3, 0]], [[1, 2], 3, 0], [1, 2, [3, 0]], [[1, 2], [3, [0]]], [123406758],
    [1, 2, 3, True], [1, 2, 3, 0j], [1, 2, 3, "0\0"], [1, 2, 3, "\ud800"], [1, 2, 0, 10**400],
    [1, 2, 0, float("inf")], [1, 2, 3, 4, 5, 6, 7, 8], FLAT + [22],
], ids=lambda board: ascii(board)[:30])
def test_nothing_in_a_list_is_guessed_or_dropped(board):
    with pytest.raises(jiugong.InputError):
        jiugong.solve(board)


def test_lists_do_not_pass_through_text(monkeypatch):
    def read_cells(source, rules, read=jiugong._core.read):
        assert isinstance(source, list)
        return read(source, rules)

    monkeypatch.setattr(jiugong._core, "read", read_cells)
    tiles = np.arange(256 * 256)
    for board in tiles, tiles.tolist(), tiles.reshape(256, 256).tolist():
        assert jiugong.is_solvable(board, goal="first") is True
    assert jiugong.solve([1, 2, 3, 4, np.nan, 6, 7, 5, 8], [1, 2, 3] + ["?"] * 6).length == 0
    assert jiugong.solve([[10**20, 0], ["A", "A"]], [0, 10**20, "A", "A"], custom=True).goal[1] \
        == str(10**20)
    assert jiugong.distances([(map(int, row) for row in ["12", "03"]) for _ in "ab"]) == [1, 1]


def test_a_list_of_one_board_is_still_a_list():
    for board in "123406758", FLAT, GRID:
        assert jiugong.is_solvable([board]) == [True]
