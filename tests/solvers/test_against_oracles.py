import math
from itertools import pairwise

import numpy as np
import pytest
from oracles import RULES, backtrack, cells, least, neighbours, price, random_maze

from mazegui import Maze, solve
from mazegui.core.directions import ORDERS
from mazegui.solvers import SOLVERS

MEASURE_OF_SHORTEST = {
    **dict.fromkeys(["bfs", "bidirectional", "dead-end-fill"], lambda maze, a, b: 1),
    **dict.fromkeys(["dijkstra", "astar"], price),
    "jps": lambda maze, a, b: math.dist(a, b),
}


@pytest.mark.parametrize("solver", ["stack", "recursive"])
@pytest.mark.parametrize("rule", RULES)
def test_the_classics_match_textbook_recursion(solver, rule):
    for seed in range(96):
        maze, order = random_maze(seed), ORDERS[seed % 24]
        result = solve(maze, solver, order=order, diagonal=rule)
        path, marks = backtrack(maze, order, rule)
        assert cells(result.path) == path
        assert np.array_equal(result.marks, marks)


@pytest.mark.parametrize(
    ("solver", "rule"), [(name, rule) for name in SOLVERS for rule in RULES if not SOLVERS[name].refusal(rule)]
)
def test_paths_are_legal_and_as_short_as_promised(solver, rule):
    weigh = MEASURE_OF_SHORTEST.get(solver, price)
    for seed in range(150):
        maze = random_maze(seed, costs=seed % 3 == 0)
        result = solve(maze, solver, order=ORDERS[seed % 24], diagonal=rule)
        best, path = least(maze, rule, weigh), cells(result.path)
        assert np.array_equal(result.marks == 1, maze.walls)
        assert result.gave_up or result.found == (best is not None)
        if result.found:
            assert path[0] == maze.start and len(set(path)) == len(path)
            assert [cell for cell in path if cell in maze.goals] == path[-1:]
            assert all(b in neighbours(maze, a, diagonal=rule) for a, b in pairwise(path))
            assert result.cost == pytest.approx(sum(price(maze, a, b) for a, b in pairwise(path)))
            if solver in MEASURE_OF_SHORTEST:
                assert sum(weigh(maze, a, b) for a, b in pairwise(path)) == pytest.approx(best)


@pytest.mark.parametrize("solver", ["astar", "jps"])
def test_a_crowd_of_goals_still_gives_the_nearest(solver):
    rng = np.random.default_rng(1)
    for _ in range(10):
        walls = rng.random((40, 40)) < 0.2
        open_cells = cells(np.argwhere(~walls))
        maze = Maze(walls, open_cells[0], [open_cells[i] for i in rng.integers(500, len(open_cells), 100)])
        assert solve(maze, solver, diagonal="cut").cost == pytest.approx(least(maze, "cut"))
