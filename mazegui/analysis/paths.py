"""Listing and counting the paths of a maze. A path ends at its first goal and never repeats a cell."""

from collections.abc import Iterator
from itertools import islice
from numbers import Integral
from sys import maxsize

import numpy as np

from mazegui.analysis.cheapest import count_cheapest, keep_cheapest
from mazegui.analysis.every_path import Walk, count_all
from mazegui.analysis.passages import Passages
from mazegui.analysis.pruning import prune
from mazegui.core.maze import Cells, Maze, check_is_maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint
from mazegui.solvers import Search


def paths(
    maze: Maze,
    *,
    shortest: bool = False,
    limit: int | None = None,
    order: str | None = None,
    diagonal: str | None = None,
) -> Iterator[Cells]:
    """Each path as an N x 2 array, lazily, in depth-first order. `shortest` keeps only those of least cost."""
    _check_limit(limit)
    return islice(_walk(search_of(maze, order, diagonal), shortest), None if limit is None else min(limit, maxsize))


def count_paths(
    maze: Maze,
    *,
    shortest: bool = False,
    limit: int | None = None,
    order: str | None = None,
    diagonal: str | None = None,
) -> int:
    """How many paths `paths` gives, exactly. The greatest `done` of the checkpoints so far is a lower bound."""

    def enough(count: int) -> bool:
        checkpoint(count, 0)
        return limit is not None and count >= limit

    _check_limit(limit)
    search = search_of(maze, order, diagonal)
    count = 1 if maze.start in maze.goals else (count_cheapest if shortest else count_all)(Passages(search), enough)
    return count if limit is None else min(count, int(limit))


def count_text(count: int) -> str:
    """Every digit of a count. `str` refuses a number of more than 4,300."""
    from decimal import Decimal

    return str(Decimal(count))


def search_of(maze: Maze, order: str | None = None, diagonal: str | None = None) -> Search:
    """A fresh search. Options that are left out come from the maze."""
    check_is_maze(maze)
    return Search(
        maze, maze.order if order is None else str(order), maze.diagonal if diagonal is None else str(diagonal)
    )


def _walk(search: Search, shortest: bool) -> Iterator[Cells]:
    if search.is_goal(search.start):
        yield np.array([search.maze.start], np.int32)
        return
    passages = Passages(search)
    (keep_cheapest if shortest else prune)(passages)
    walk = Walk(passages)
    walk.enter(search.start)
    while goal := walk.next_goal():
        search.path.push(goal)
        yield search.path_cells()
        search.path.pop()


def _check_limit(limit: object) -> None:
    if limit is not None and not (isinstance(limit, Integral) and int(limit) >= 0):
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The limit must be a whole number, 0 or more, not {limit}."), limit=repr(limit)
        )
