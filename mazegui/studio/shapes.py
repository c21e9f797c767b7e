"""The cells that a stroke, a rectangle or a fill covers."""

import numpy as np
from mypy_extensions import i64

from mazegui.core.containers import Deque
from mazegui.core.directions import EAST, NORTH, NOWHERE, SOUTH, WEST
from mazegui.core.grid import Grid
from mazegui.core.marks import OPEN, VISITED
from mazegui.core.maze import Bytes, Cell, Cells, Walls
from mazegui.core.steps import FILL


def line(first: Cell, last: Cell) -> Cells:
    """Joined edge to edge, so that no diagonal move slips through."""
    down, right = last[0] - first[0], last[1] - first[1]
    moves = abs(down) + abs(right)
    taken = np.arange(moves + 1)
    rows = (2 * taken * abs(down) + moves) // max(2 * moves, 1)
    cells = np.column_stack((first[0] + np.sign(down) * rows, first[1] + np.sign(right) * (taken - rows)))
    return cells.astype(np.int32)


def outline(first: Cell, last: Cell) -> Cells:
    corners = (first[0], last[1]), (last[0], first[1])
    return np.concatenate([line(end, corner) for end in (first, last) for corner in corners])


def widened(cells: Cells, size: int) -> Cells:
    """A square of `size` around each cell."""
    square = np.argwhere(np.ones((size, size))) - (size - 1) // 2
    return np.add(cells[:, None], square).reshape(-1, 2).astype(np.int32)


def region(terrain: Bytes, cell: Cell) -> Walls:
    """The cells that are like this one and joined to it."""
    grid, waiting = Grid(terrain != terrain[cell]), Deque()
    waiting.push(grid.number(cell[0], cell[1]))
    while waiting:
        here: i64 = waiting.pop_first()
        if grid.read(here) == OPEN:
            grid.write(FILL, here, NOWHERE, VISITED)
            for move in (NORTH, EAST, SOUTH, WEST):
                if grid.read(here + grid.offsets[move]) == OPEN:
                    waiting.push(here + grid.offsets[move])
    joined: Walls = grid.states() == VISITED
    return joined
