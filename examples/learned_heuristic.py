"""Fits a heuristic to the distances of 3x3 boards, and then searches with it. It needs NumPy."""

from typing import Any

import numpy as np

import jiugong


def features(boards: Any) -> Any:
    """One for each cell and tile: whether that tile is there."""
    return np.eye(9)[boards].reshape(len(boards), -1)


boards = np.array(jiugong.scramble(3, count=20_000, seed=1))
weights = np.linalg.lstsq(features(boards), jiugong.distances(boards), rcond=None)[0]

# A network would go here: anything from an (n, 9) array to n numbers.
tests = jiugong.scramble(3, count=20, seed=2)
results = jiugong.solve_many(tests, algorithm="astar", batch_size=64,
                             batch_heuristic=lambda batch: features(batch) @ weights)

grades = jiugong.check_many(tests, [result.moves for result in results])
print(f"solved {sum(grade.solved for grade in grades)} of {len(grades)},",
      f"{sum(not grade.wasted_at for grade in grades)} of them in the fewest moves")
