"""Walls and costs together in one byte a cell: the form in which a maze is edited and painted."""

from typing import Any, Final

import numpy as np

from mazegui.core.marks import WALL
from mazegui.core.maze import Bytes, Maze, Walls

Box = tuple[slice, slice]

COST_SHIFT: Final = 3  # clear of the marks, so that a run can be laid over the terrain


def ground(cost: int) -> int:
    return (cost - 1) << COST_SHIFT


def terrain_of(maze: Maze) -> Bytes:
    """May share the maze's read-only memory."""
    walls = maze.walls.view(np.uint8)
    return walls if maze.costs is None else walls | (maze.costs - np.uint8(1)) << np.uint8(COST_SHIFT)


def walls_of(terrain: Bytes) -> Walls:
    walls: Walls = terrain == WALL
    return walls


def costs_of(terrain: Bytes) -> Bytes | None:
    return (terrain >> np.uint8(COST_SHIFT)) + np.uint8(1) if terrain.max() > WALL else None


def box_around(rows: Any, cols: Any) -> Box:
    """The smallest box that holds cells with these rows and columns."""
    return slice(int(np.min(rows)), int(np.max(rows)) + 1), slice(int(np.min(cols)), int(np.max(cols)) + 1)


def overlap(a: Box, b: Box) -> Box | None:
    rows, cols = (slice(max(p.start, q.start), min(p.stop, q.stop)) for p, q in zip(a, b, strict=True))
    return (rows, cols) if rows.start < rows.stop and cols.start < cols.stop else None


def whole(grid: np.ndarray[Any, Any]) -> Box:
    return slice(0, grid.shape[0]), slice(0, grid.shape[1])
