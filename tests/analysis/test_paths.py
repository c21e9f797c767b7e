import math
from itertools import pairwise

import numpy as np
import pytest
from oracles import NO_PATH, RECURSION_LESSON, RULES, cells, grid, letters, neighbours, price, random_maze

from mazegui import Maze, MazeError, count_paths, generate, paths, solve
from mazegui.core.directions import ORDERS
from mazegui.core.progress import Cancelled, watched_by


def every_path(maze, order, diagonal, route):
    if route[-1] in maze.goals:
        yield route
        return
    for cell in neighbours(maze, route[-1], order, diagonal):
        if cell not in route:
            yield from every_path(maze, order, diagonal, [*route, cell])


def open_square(side):
    return Maze(np.zeros((side, side)))


@pytest.mark.parametrize("diagonal", RULES)
def test_lists_and_counts_agree_with_plain_recursion(diagonal):
    for seed in range(250):
        maze = random_maze(seed, longest=5 if diagonal == "never" else 3, costs=seed % 3 == 0)
        options = {"order": ORDERS[seed % 24], "diagonal": diagonal}
        expected = list(every_path(maze, *options.values(), [maze.start]))
        costs = [sum(price(maze, a, b) for a, b in pairwise(path)) for path in expected]
        least = min(costs, default=0)
        cheapest = [path for path, cost in zip(expected, costs, strict=True) if math.isclose(cost, least)]
        for shortest, wanted in ((False, expected), (True, cheapest)):
            assert [cells(path) for path in paths(maze, shortest=shortest, **options)] == wanted, seed
            assert count_paths(maze, shortest=shortest, **options) == len(wanted), seed


def test_mazes_with_gates_and_side_loops_agree_with_plain_recursion():
    for seed in range(60):
        maze = generate("kruskal", 11, 13, seed=seed, loops=15)
        maze = maze.replace(goals=[*maze.goals, (9, 1)]) if seed % 2 else maze
        expected = list(every_path(maze, "DRUL", "never", [maze.start]))
        assert [cells(path) for path in paths(maze)] == expected
        assert count_paths(maze) == len(expected)


@pytest.mark.parametrize(("side", "count"), [(1, 1), (2, 2), (3, 12), (4, 184), (5, 8512)])
def test_open_squares(side, count):
    assert count_paths(open_square(side)) == count


def test_course_cases():
    lesson = Maze(grid(RECURSION_LESSON), (1, 1), [(6, 5)])
    assert (count_paths(lesson), count_paths(lesson, shortest=True)) == (1270, 27)
    assert [letters(path) for path in paths(Maze(grid("0111/0010/0011/1000")))] == ["DDRDRR", "DRDDRR"]
    assert count_paths(Maze(grid(NO_PATH), (1, 1), [(6, 5)])) == 0
    textbook = "00100010/00100010/00001101/01110010/00010000/01000101/01111001/11000101/11000000"
    assert count_paths(Maze(grid(textbook), (0, 0), [(8, 7)])) == 8


def test_shortest_paths_are_counted_without_listing():
    assert count_paths(open_square(40), shortest=True) == 27_217_014_869_199_032_015_600
    assert count_paths(Maze(np.zeros((30, 70))), shortest=True, diagonal="strict") == math.comb(69, 29)


def test_a_chain_of_rings_multiplies():
    rings = Maze(np.tile(grid("0001/0100/0001"), 200), (1, 0), [(1, 799)])
    assert count_paths(rings) == 2**200


def test_a_great_hall_that_leads_nowhere_is_not_searched():
    walls = np.zeros((60, 60), bool)
    walls[1, 1:] = True
    assert count_paths(Maze(walls, (0, 0), [(0, 59)])) == 1
    walls[0, 30] = True
    assert list(paths(Maze(walls, (0, 0), [(0, 59)]))) == []


@pytest.mark.parametrize("order", ["DRUL", "ULDR", "RULD"])
def test_a_walk_that_shuts_itself_in_soon_gets_out(order):
    maze = Maze(np.zeros((30, 30)), (15, 15), [(20, 3)])
    found = [tuple(cells(path)) for path in paths(maze, limit=200, order=order)]
    assert len(set(found)) == 200
    assert list(found[0]) == cells(solve(maze, "stack", order=order).path)


@pytest.mark.parametrize("shortest", [False, True])
@pytest.mark.parametrize("limit", [0, 1, 7, 1000])
def test_limit(limit, shortest):
    assert count_paths(open_square(12), limit=limit, shortest=shortest) == limit
    assert len(list(paths(open_square(12), limit=limit, shortest=shortest))) == limit
    assert count_paths(open_square(2), limit=limit, shortest=shortest) == min(limit, 2)


@pytest.mark.parametrize(("side", "shortest", "total"), [(5, False, 8512), (200, True, math.comb(398, 199))])
def test_progress_is_a_whole_lower_bound(side, shortest, total):
    counts = []
    with watched_by(lambda done, _: counts.append(done)):
        assert count_paths(open_square(side), shortest=shortest) == total
    assert isinstance(max(counts), int)
    assert 0 < max(counts) <= total


def test_a_hopeless_count_can_be_stopped():
    def stop_at_a_thousand(done, _):
        if done > 1000:
            raise Cancelled

    with watched_by(stop_at_a_thousand), pytest.raises(Cancelled):
        count_paths(open_square(20))


@pytest.mark.parametrize("options", [{"limit": -1}, {"limit": 1.5}, {"order": "DD"}, {"diagonal": "maybe"}])
@pytest.mark.parametrize("function", [paths, count_paths])
def test_bad_options_are_refused_at_the_call(function, options):
    with pytest.raises(MazeError):
        function(open_square(2), **options)
