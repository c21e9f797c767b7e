"""Each library's quickest way from an array to a path.

A searcher first puts the grid into the library's own array type, which is not timed. It returns the work to time, which
builds the library's objects and finds the path, or None if the library lacks that search or diagonal rule.
"""

from collections.abc import Callable
from math import hypot, sqrt
from typing import Any

import numpy as np
import pyastar2d
import tcod.path
from scipy.sparse import csgraph, csr_array
from w9_pathfinding import envs, pf

from mazegui import Maze, solve
from mazegui.core.directions import DELTAS

Work = Callable[[], Any]


def with_mazegui(maze: Maze, search: str) -> Work:
    return lambda: solve(Maze(maze.walls, maze.start, maze.goals, maze.costs), search, diagonal=maze.diagonal).path


def with_pyastar2d(maze: Maze, search: str) -> Work | None:
    if search != "astar" or maze.diagonal != "never":  # its diagonal moves cost no more than straight ones
        return None
    weights = _weights(maze, np.inf, np.float32)
    return lambda: pyastar2d.astar_path(weights, maze.start, maze.goals[0])


def with_tcod(maze: Maze, search: str) -> Work | None:
    if search == "bfs" or maze.diagonal == "strict":
        return None
    weights, slants = _weights(maze, 0, np.int8), maze.diagonal == "always"

    def astar() -> Any:
        return [maze.start, *tcod.path.AStar(weights, sqrt(2) * slants).get_path(*maze.start, *maze.goals[0])]

    def dijkstra() -> Any:
        graph = tcod.path.SimpleGraph(cost=weights, cardinal=70, diagonal=99 * slants)
        graph.set_heuristic(cardinal=0, diagonal=0)
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(maze.start)
        return finder.path_to(maze.goals[0])

    return astar if search == "astar" else dijkstra


def with_w9(maze: Maze, search: str) -> Work:
    weights = _weights(maze, -1, np.int8).T.tolist()  # it reads lists quicker than arrays, and its points are (x, y)
    rules = envs.DiagonalMovement
    rule = {"never": rules.never, "strict": rules.only_when_no_obstacle, "always": rules.always}[maze.diagonal]
    finder = {"astar": pf.AStar, "dijkstra": pf.Dijkstra, "bfs": pf.BFS}[search]
    return lambda: finder(
        envs.Grid(weights, diagonal_movement=rule, diagonal_movement_cost_multiplier=sqrt(2))
    ).find_path(maze.start, maze.goals[0])


def with_scipy(maze: Maze, search: str) -> Work | None:
    if search == "astar":
        return None
    weights = np.pad(_weights(maze, 0, np.int8), 1)
    start, goal = (np.ravel_multi_index(np.add(cell, 1), weights.shape) for cell in (maze.start, maze.goals[0]))

    def work() -> Any:
        graph = _sparse_graph(weights, maze.diagonal)
        if search == "bfs":
            came_from = csgraph.breadth_first_order(graph, start)[1]
        else:
            came_from = csgraph.dijkstra(graph, indices=start, return_predecessors=True, min_only=True)[1]
        path, links = [goal], memoryview(came_from)
        while path[-1] != start:
            path.append(links[path[-1]])
        return np.column_stack(np.unravel_index(path[::-1], weights.shape)) - 1

    return work


PEERS = {"pyastar2d": with_pyastar2d, "tcod": with_tcod, "w9": with_w9, "SciPy": with_scipy}


def _weights(maze: Maze, wall: float, dtype: type) -> Any:
    weights = np.ones(maze.walls.shape, dtype) if maze.costs is None else maze.costs.astype(dtype)
    weights[maze.walls] = wall
    return weights


def _sparse_graph(weights: Any, diagonal: str) -> csr_array:
    """Every open cell gets an edge for each move, which needs no sorting."""
    moves, stride, flat = DELTAS[:: 2 if diagonal == "never" else 1], weights.shape[1], weights.ravel()
    is_open = flat > 0
    cells = np.flatnonzero(is_open).astype(np.int32)
    targets = cells[:, None] + np.array([down * stride + right for down, right in moves], np.int32)
    prices = flat[targets]
    allowed = prices > 0
    if diagonal == "strict":
        allowed[:, 1::2] &= allowed[:, ::2] & np.roll(allowed[:, ::2], -1, axis=1)
    targets *= allowed  # a move that is not allowed goes to cell 0, a wall
    firsts = np.zeros(len(flat) + 1, np.int32)
    np.cumsum(is_open * np.int32(len(moves)), out=firsts[1:], dtype=np.int32)
    lengths = prices * np.array([hypot(*move) for move in moves])
    return csr_array((lengths.ravel(), targets.ravel(), firsts), shape=(len(flat), len(flat)))
