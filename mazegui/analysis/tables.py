"""One maze under every order, and under every solver. Rows come one at a time and keep no grid."""

from collections.abc import Iterator
from dataclasses import dataclass

from mazegui.core.directions import ORDERS
from mazegui.core.maze import Maze
from mazegui.core.messages import Message
from mazegui.solvers import SOLVERS, solve, solver_named


@dataclass(frozen=True)
class Row:
    """The figures of one run, with the options that repeat it. `moves` and `cost` are None when it found no path."""

    solver: str
    order: str
    moves: int | None = None
    cost: float | None = None
    visited: int = 0
    dead_ends: int = 0
    gave_up: bool = False
    refusal: Message | None = None  # why the solver did not run
    is_yardstick: bool = False  # the true shortest path, beside which the orders stand


def order_table(maze: Maze, solver: str | None = None, diagonal: str | None = None) -> Iterator[Row]:
    """The true shortest path, then the solver under each of the 24 orders."""
    yield _run(maze, "dijkstra", maze.order, diagonal, is_yardstick=True)
    for order in ORDERS:
        yield _run(maze, solver, order, diagonal)


def solver_table(maze: Maze, order: str | None = None, diagonal: str | None = None) -> Iterator[Row]:
    for solver in SOLVERS:
        yield _run(maze, solver, maze.order if order is None else order, diagonal)


def _run(maze: Maze, solver: str | None, order: str, diagonal: str | None, is_yardstick: bool = False) -> Row:
    chosen = solver_named(maze.solver if solver is None else solver)
    if refusal := chosen.refusal(maze.diagonal if diagonal is None else diagonal):
        return Row(chosen.name, order, refusal=refusal)
    run = solve(maze, chosen.name, order=order, diagonal=diagonal)
    return Row(run.solver, run.order, run.moves, run.cost, run.visited, run.dead_ends, run.gave_up, None, is_yardstick)
