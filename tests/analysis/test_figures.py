from collections import Counter

import numpy as np
import pytest
from oracles import NO_PATH, RECURSION_LESSON, RULES, backtrack, distances, grid, least, neighbours, random_maze

from mazegui import Maze, generate, paths
from mazegui.analysis.report import report
from mazegui.analysis.tables import order_table, solver_table
from mazegui.solvers import SOLVERS

LESSON = Maze(grid(RECURSION_LESSON), (1, 1), [(6, 5)])


def test_order_table_of_the_recursion_lesson():
    shortest, *rows = order_table(LESSON)
    assert (shortest.is_yardstick, shortest.moves) == (True, 9)
    assert Counter(row.moves for row in rows) == {9: 3, 11: 6, 13: 4, 19: 5, 21: 2, 23: 4}
    for row in rows:
        marks = backtrack(LESSON, row.order)[1]
        assert (row.visited, row.dead_ends, row.is_yardstick) == ((marks == 2).sum(), (marks == 3).sum(), False)


def test_no_order_need_find_the_shortest_path():
    shortest, *rows = order_table(Maze(np.zeros((3, 3)), (0, 0), [(1, 1)]), "stack")
    assert (shortest.moves, min(row.moves for row in rows)) == (2, 4)


def test_solver_table_gives_figures_or_the_reason():
    rows = {row.solver: row for row in solver_table(LESSON, "URDL", "always")}
    assert list(rows) == list(SOLVERS)
    assert rows["astar"].cost == pytest.approx(least(LESSON, "always"))
    assert rows["stack"].moves == len(backtrack(LESSON, "URDL", "always")[0]) - 1
    assert "diagonals must be off" in str(rows["pledge"].refusal)


@pytest.mark.parametrize("diagonal", RULES)
def test_report_agrees_with_plain_counting(diagonal):
    for seed in range(80):
        maze = random_maze(seed, longest=9, costs=seed % 2).replace(diagonal=diagonal)
        ways = {
            cell: len(list(neighbours(maze, cell, diagonal=diagonal)))
            for cell in map(tuple, np.argwhere(~maze.walls).tolist())
        }
        areas = {frozenset(distances(maze.replace(start=cell), diagonal)) for cell in ways}
        cut_off = set(ways) - set(distances(maze, diagonal))
        figures = report(maze)
        assert set(map(tuple, np.argwhere(figures.unreachable).tolist())) == cut_off
        assert (figures.cells, figures.unreachable_cells) == (len(ways), len(cut_off))
        assert figures.unreachable_areas == len(areas) - 1
        assert figures.dead_ends == sum(n == 1 for cell, n in ways.items() if cell not in (maze.start, *maze.goals))
        assert figures.junctions == sum(n > 2 for n in ways.values())
        assert figures.loops == sum(ways.values()) // 2 - len(ways) + len(areas)
        assert figures.cost == pytest.approx(least(maze, diagonal))
        assert figures.unique == (len(list(paths(maze, limit=2))) == 1)


def test_report_with_no_path():
    figures = report(Maze(grid(NO_PATH), (1, 1), [(6, 5)]))
    assert (figures.solvable, figures.unique, figures.moves, figures.cell_moves) == (False, False, None, None)


def test_thin_walls_are_reported_in_rooms():
    walls = grid("1011111/1000001/1110111/1000101/1111111/1000001/1111111")
    figures = report(Maze(walls, (0, 1), [(3, 1)], thin=True))
    assert (figures.cells, figures.unreachable_cells, figures.unreachable_areas) == (9, 4, 2)
    assert (figures.moves, figures.cell_moves, figures.junctions, figures.dead_ends) == (7, 3.5, 1, 3)


def test_a_perfect_maze_has_one_solution_and_no_loop():
    figures = report(generate("wilson", 101, 101, seed=1))
    assert (figures.solvable, figures.unique, figures.loops, figures.unreachable_areas) == (True, True, 0, 0)
