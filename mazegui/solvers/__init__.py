"""The solvers, and the one function that runs any of them."""

from mazegui.core.directions import order_text
from mazegui.core.maze import Maze, check_is_maze
from mazegui.core.messages import MazeError
from mazegui.core.steps import StepSink
from mazegui.solvers.registry import SOLVERS, Solver, solver_named
from mazegui.solvers.result import Result
from mazegui.solvers.search import Search

__all__ = ["SOLVERS", "Result", "Search", "Solver", "solve", "solver_named"]


def solve(
    maze: Maze,
    solver: str | None = None,
    *,
    order: str | None = None,
    diagonal: str | None = None,
    sink: StepSink | None = None,
) -> Result:
    """Search for a path. Options that are left out come from the maze. `sink` receives the steps in batches."""
    check_is_maze(maze)
    chosen = solver_named(maze.solver if solver is None else solver)
    order = maze.order if order is None else order_text(order)
    diagonal = maze.diagonal if diagonal is None else str(diagonal).strip().lower()
    if refusal := chosen.refusal(diagonal):
        raise MazeError(refusal)
    search = Search(maze, order, diagonal, sink)
    chosen.run(search)
    search.grid.flush()
    return Result(maze, chosen.name, order, diagonal, search.path_cells(), search.gave_up, search.grid.states())
