"""How close one can get when there is no path."""

from mypy_extensions import i64

from mazegui.core.marks import VISITED
from mazegui.core.maze import Cell, Maze
from mazegui.solvers.breadth_first import breadth_first
from mazegui.solvers.estimate import Estimate
from mazegui.solvers.search import Search


def nearest_reachable(maze: Maze, diagonal: str) -> Cell:
    """The cell closest to a goal, walls aside, of those that can be reached from the start."""
    search = Search(maze, "DRUL", diagonal)
    breadth_first(search)
    grid, estimate = search.grid, Estimate(maze.goals, True)
    nearest: i64 = search.start
    least: i64 = 1 << 60
    for row in range(grid.rows):
        for col in range(grid.cols):
            grid.tick()
            if search.mark_of(grid.number(row, col)) == VISITED and estimate.at(row, col) < least:
                nearest, least = grid.number(row, col), estimate.at(row, col)
    return grid.position(nearest)
