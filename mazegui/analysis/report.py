"""The figures that describe a maze."""

from dataclasses import dataclass, field

import numpy as np

from mazegui.analysis.passages import Passages, mark_areas
from mazegui.analysis.paths import count_paths, search_of
from mazegui.core.arrays import unpadded
from mazegui.core.marks import DEAD_END
from mazegui.core.maze import Bytes, Maze, Walls
from mazegui.core.progress import checkpoint
from mazegui.solvers import solve

_BAND = 128


@dataclass(frozen=True, eq=False)
class Report:
    """Figures under the maze's own diagonal rule. In a thin-walled maze only the rooms count as cells."""

    cells: int  # open ones
    unreachable_cells: int
    unreachable_areas: int
    unreachable: Walls = field(repr=False)  # true on every block that the start cannot reach
    dead_ends: int  # cells with one way out, other than the start and the goals
    junctions: int  # cells with three or more
    loops: int  # independent cycles, in all areas
    unique: bool  # there is exactly one path
    # A shortest path; None when there is none.
    moves: int | None
    cell_moves: float | None  # half as many, if the walls are thin
    cost: float | None

    @property
    def solvable(self) -> bool:
        return self.moves is not None


def report(maze: Maze) -> Report:
    passages = Passages(search_of(maze))
    areas = mark_areas(passages)
    marks, exits = passages.search.grid.states(), unpadded(passages.exits, passages.search.grid.stride)
    rooms = np.s_[1::2, 1::2] if maze.thin else np.s_[:, :]
    blocks_by_ways, cells_by_ways = _tally_ways(exits), _tally_ways(exits[rooms])
    links = int(blocks_by_ways @ np.arange(9)) // 2
    ends = [cell for cell in {maze.start, *maze.goals} if not maze.thin or cell[0] & cell[1] & 1]
    unreachable = marks == DEAD_END
    shortest = solve(maze, "astar")
    return Report(
        cells=_count_open(maze.walls[rooms]),
        unreachable_cells=int(np.count_nonzero(unreachable[rooms])),
        unreachable_areas=areas,
        unreachable=unreachable,
        dead_ends=int(cells_by_ways[1]) - sum(int(exits[cell]).bit_count() == 1 for cell in ends),
        junctions=int(cells_by_ways[3:].sum()),
        loops=links - _count_open(maze.walls) + areas + 1,
        unique=shortest.found and count_paths(maze, limit=2) == 1,  # linear: the count stops at the second path
        moves=shortest.moves,
        cell_moves=shortest.moves / 2 if maze.thin and shortest.moves else shortest.moves,
        cost=shortest.cost,
    )


def _count_open(walls: Walls) -> int:
    return walls.size - int(np.count_nonzero(walls))


def _tally_ways(exits: Bytes) -> np.ndarray[tuple[int], np.dtype[np.int64]]:
    """How many cells have 0 to 8 ways out."""
    tally = np.zeros(9, np.int64)
    for top in range(0, len(exits), _BAND):
        checkpoint(top, len(exits))
        tally += np.bincount(np.bitwise_count(exits[top : top + _BAND]).ravel(), minlength=9)
    return tally
