import numpy as np
import pytest
from oracles import DEAD_END, NO_PATH, RECURSION_LESSON, STACK_LESSON, cells, grid, grid_text, letters

from mazegui import Maze, MazeError, solve
from mazegui.solvers import SOLVERS

classics = pytest.mark.parametrize("solver", ["stack", "recursive"])


@classics
@pytest.mark.parametrize(
    ("walls", "start", "goal", "order", "route"),
    [
        (STACK_LESSON, (0, 0), (4, 4), "DRUL", "DDRRUURRDDDD"),
        (RECURSION_LESSON, (1, 1), (6, 5), "DRUL", "RDRDDDDRR"),
        (RECURSION_LESSON, (1, 1), (6, 5), "URDL", "RRRRDLDDRDD"),
        (DEAD_END, (1, 1), (6, 5), "DRUL", "RRDDDDDRR"),
        ("000/010/110", (0, 0), (2, 2), "DRUL", "RRDD"),
        ("000/000", (0, 0), (1, 2), "DRUL", "DRR"),
        ("0", (0, 0), (0, 0), "DRUL", ""),
    ],
)
def test_routes(solver, walls, start, goal, order, route):
    result = solve(Maze(grid(walls), start, [goal]), solver, order=order)
    assert (result.found, result.moves, letters(result.path)) == (True, len(route), route)


@classics
@pytest.mark.parametrize(
    ("walls", "start", "goal", "marks"),
    [
        (RECURSION_LESSON, (1, 1), (6, 5), "1111111/1220001/1122001/1112011/1002001/1002001/1002221/1111111"),
        (DEAD_END, (1, 1), (6, 5), "1111111/1222001/1312001/1112001/1002001/1002001/1002221/1111111"),
        (NO_PATH, (1, 1), (6, 5), "1111111/1310001/1310001/1110001/1000001/1000001/1000001/1111111"),
        ("000/010/110", (0, 0), (2, 2), "222/312/112"),
    ],
)
def test_marks(solver, walls, start, goal, marks):
    assert grid_text(solve(Maze(grid(walls), start, [goal]), solver).marks) == marks


@pytest.mark.parametrize("solver", SOLVERS)
def test_an_unreachable_goal_stops_every_solver(solver):
    result = solve(Maze(grid(NO_PATH), (1, 1), [(6, 5)]), solver)
    assert (result.found, result.moves, result.cost, result.path.shape) == (False, None, None, (0, 2))
    assert result.gave_up == (solver in ("left-hand", "right-hand", "pledge"))
    assert result.nearest == (None if result.gave_up else (2, 1))


def test_a_million_deep_recursion_does_not_overflow():
    assert solve(Maze(np.zeros((1000, 1000))), "recursive", order="DURL").moves == 999_000


def test_astar_estimates_diagonals_properly():
    maze = Maze(grid("010000/000000/001000/000000"), (0, 0), [(3, 5)])
    assert solve(maze, "astar", diagonal="strict").cost == pytest.approx(6.828, abs=0.001)


@pytest.mark.parametrize(("walls", "moves"), [("00/10", [2, 1, 1]), ("01/10", [None, None, 1])])
def test_diagonal_rules(walls, moves):
    maze = Maze(grid(walls), (0, 0), [(1, 1)])
    assert [solve(maze, "bfs", diagonal=rule).moves for rule in ("strict", "cut", "always")] == moves


@pytest.mark.parametrize(("solver", "cost"), [("dijkstra", 4), ("astar", 4), ("bfs", 10)])
def test_costs_are_paid_on_entering(solver, cost):
    assert solve(Maze(np.zeros((2, 3)), (0, 0), [(0, 2)], costs=grid("191/111")), solver).cost == cost


def test_jump_point_search_lists_every_cell():
    assert cells(solve(Maze([[0, 0, 0, 0]], (0, 0), [(0, 3)]), "jps").path) == [(0, 0), (0, 1), (0, 2), (0, 3)]


def test_pledge_lets_go_of_an_island_that_the_hands_circle():
    maze = Maze(grid("00000/00000/00100/00000/00000"), (1, 2), [(4, 4)])
    assert [solve(maze, name).gave_up for name in ("left-hand", "right-hand", "pledge")] == [True, True, False]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"solver": "magic"}, "no solver called “magic”"),
        ({"order": "DDUL"}, "not a direction order"),
        ({"order": ""}, "not a direction order"),
        ({"diagonal": "sometimes"}, "no diagonal rule called"),
        ({"solver": "left-hand", "diagonal": "cut"}, "diagonals must be off"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(MazeError, match=cause):
        solve(Maze([[0, 0]]), **options)
