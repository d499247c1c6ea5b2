"""The package's answers, beside the command's."""

import doctest
import json
import pickle
import re
import xml.etree.ElementTree as xml
from pathlib import Path

import numpy as np
import pytest

import jiugong
from jiugong._options import SOLVER_OPTIONS

VARYING = {"source", "line", "seconds", "nodes", "peak_stored"}


def assert_same(answer, record):
    ours = json.loads(json.dumps(answer.as_dict()))
    assert {name: ours[name] for name in record.keys() - VARYING} == \
        {name: int(value) if name == "solutions" else value
         for name, value in record.items() if name not in VARYING}


def test_the_examples_in_the_docs():
    page = Path(__file__).parents[2] / "docs/python.md"
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.DOTALL))
    runner = doctest.DocTestRunner()
    runner.run(doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0))
    assert runner.tries > 15 and not runner.failures
    assert doctest.testmod(jiugong) == (0, 3)


@pytest.mark.parametrize("options", [
    {"tables": "small"}, {"tables": "small", "metric": "multi", "node_limit": 200_000},
    {"tables": "small", "algorithm": "idastar", "heuristic": "tables", "expand_order": "ulrd"}])
def test_with_named_tables_the_counts_are_the_commands(command, options):
    boards = jiugong.scramble(4, 12, seed=8)
    jiugong.distances(jiugong.scramble(4, 300, seed=9))  # what came before must not matter
    words = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    records = command("solve", *boards, *words, "--threads=1", as_json=True)
    results = jiugong.solve_many(boards, threads=1, **options)
    assert [(each.moves, each.nodes, each.tables) for each in results] == \
        [(each["moves"], each["nodes"], "small") for each in records]


def test_results_have_the_commands_fields(command):
    for answer, words in [
        (jiugong.solve("647850321", count_solutions=True, order="dlru"),
         "solve 647850321 --count-solutions --order dlru"),
        (jiugong.solve([2, 1, 3, 0]), "solve 21/30"),
        (jiugong.solve("618402735", "first", algorithm="dfs", goal_test="late"),
         "solve 618402735 --goal first --algorithm dfs --goal-test late"),
        (jiugong.solve("012384675", blank=8, notation="numbers"),
         "solve 012384675 --blank 8 --notation numbers"),
        (jiugong.hint("012453786", metric="multi", notation="tile"),
         "hint 012453786 --metric multi --notation tile"),
        (jiugong.check("012453786", "rdurdd"), "check 012453786 rdurdd"),
        (jiugong.check("123406758", [5, 8], notation="numbers"),
         "check 123406758 5,8 --notation numbers"),
    ]:
        assert_same(answer, *command(*words.split(), as_json=True))


def test_every_option_of_the_library_is_a_keyword():
    offered = {name for name, uses in SOLVER_OPTIONS.items() if uses}
    assert offered <= jiugong.Options.__annotations__.keys()


@pytest.mark.parametrize("size", ["3x3", "2x5", "3x4", "4x4"])
def test_scrambles_and_their_distances(command, size):
    boards = jiugong.scramble(size, count=12, seed=7, goal="snail")
    assert list(map(str, boards)) == command("scramble", "--size", size, "--count", 12, "--seed", 7,
                                             "--goal", "snail")
    boards += jiugong.scramble(size, 2, seed=1, goal="snail", unsolvable=True)
    lengths = list(map(int, command("solve", *boards, "--goal", "snail", "--format", "length")))
    assert lengths[-1] == -1
    assert jiugong.distances(boards, goal="snail") == lengths
    assert jiugong.is_solvable(boards, "snail") == [length >= 0 for length in lengths]
    for array in np.array([board.grid for board in boards]), np.array(boards, dtype=float):
        found = jiugong.distances(array, goal="snail", size=size)
        assert isinstance(found, np.ndarray) and found.tolist() == lengths
    for result, length in zip(jiugong.solve_many(boards, "snail")[:12], lengths):
        assert len(result.boards()) == length + 1 and result.boards()[-1] == result.goal


def test_scrambles_at_a_distance(command, caplog):
    boards = jiugong.scramble(3, 6, seed=2, distance=(9, 12))
    assert list(map(str, boards)) == command(*"scramble --size 3 --count 6 --seed 2".split(),
                                             "--distance", "9-12")
    assert len(set(jiugong.scramble(3, 5, distance=1))) == 2 and "repeats" in caplog.text
    assert jiugong.scramble(3, from_solution="dr") == (1, 2, 3, 4, 0, 6, 7, 5, 8)


def test_a_list_longer_than_one_run_with_a_goal_for_each():
    starts, goals = (np.array(jiugong.scramble((2, 3), 70_000, seed=seed)) for seed in (1, 2))
    lengths = jiugong.distances(starts, goals, size=(2, 3))
    for index in 0, 65_535, 65_536, 69_999:
        assert lengths[index] == jiugong.solve(starts[index], goals[index], size="2x3").length


@pytest.mark.parametrize("heuristic", ["hamming", "manhattan", "linear-conflict", "euclidean",
                                       "none", "tables"])
def test_estimates_are_those_that_a_search_starts_from(heuristic):
    boards = jiugong.scramble(3, 20, seed=3, goal="first") + ["012345678"]
    searched = jiugong.solve_many(boards, "first", algorithm="astar", heuristic=heuristic)
    values = jiugong.estimates(boards, heuristic, goal="first")
    assert values == pytest.approx([result.estimate for result in searched], abs=1e-6)
    assert all(value <= result.length for value, result in zip(values, searched))


def test_estimates_of_an_unsolvable_board():
    assert jiugong.estimates(["213456780"], "manhattan") == [2]
    assert jiugong.estimates(["213456780"], "tables") == [-1]


def test_an_unproven_distance_is_an_error_that_keeps_the_rest():
    with pytest.raises(jiugong.LimitError, match="board 1") as caught:
        jiugong.distances(["123405786", jiugong.scramble(7, seed=1)], time_limit=0.05)
    assert caught.value.partial == [2, -2]


def test_compare_and_traces(command):
    boards = jiugong.scramble(3, 3, seed=4, distance=12) + ["213456780"]
    for row, record in zip(jiugong.compare(boards), command("compare", *boards, as_json=True),
                           strict=True):
        assert {**row._asdict(), "seconds": 0} == pytest.approx({**record, "seconds": 0})
    for form in "trace", "dot":
        text = jiugong.trace(boards[0], algorithm="bibfs", format=form, trace_limit=9)
        assert text.splitlines() == \
            command("solve", boards[0], "--algorithm=bibfs", "--trace-limit=9", "--format", form)


def test_a_result_is_a_picture_and_survives_pickling(command):
    result = pickle.loads(pickle.dumps(jiugong.solve("123405786", notation="tile")))
    assert result._repr_svg_().splitlines() == command("solve", "123405786", "--format", "svg")
    assert "unsolvable" in "".join(xml.fromstring(jiugong.solve("2130").svg()).itertext()).lower()


def test_a_solver_holds_options_that_a_call_can_override(tmp_path):
    solver = jiugong.Solver(goal="first", algorithm="astar", heuristic="hamming", cache=tmp_path)
    solver = pickle.loads(pickle.dumps(solver))
    assert solver.solve("618402735").estimate == 7
    assert solver.solve("618402735", algorithm="bfs").estimate is None
    assert solver.solve("618402735", heuristic=None).estimate > 7
    assert solver.hint("102345678").next == ["l"]
    assert solver.solve("123405786", goal="last").length == 2
    solver.build_tables(3)
    assert len(list(tmp_path.iterdir())) == 3
