"""What a solver found."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from mazegui.core.marks import DEAD_END, REPORTED, VISITED
from mazegui.core.maze import Bytes, Cell, Cells, Maze
from mazegui.solvers.nearest import nearest_reachable


@dataclass(frozen=True, eq=False)
class Result:
    maze: Maze
    solver: str
    order: str
    diagonal: str
    path: Cells  # from start to goal; empty when there is none
    gave_up: bool  # a walker stopped without proving that there is no path
    _states: Bytes = field(repr=False)

    @property
    def found(self) -> bool:
        return len(self.path) > 0

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.found else None

    @cached_property
    def cost(self) -> float | None:
        return self.maze.cost_of(self.path) if self.found else None

    @cached_property
    def marks(self) -> Bytes:
        """0 open, 1 wall, 2 visited, 3 dead end."""
        return self._states & np.uint8(REPORTED)

    @cached_property
    def visited(self) -> int:
        return self._count(VISITED)

    @cached_property
    def dead_ends(self) -> int:
        return self._count(DEAD_END)

    @cached_property
    def nearest(self) -> Cell | None:
        """When there is no path, the reachable cell closest to a goal."""
        return None if self.found or self.gave_up else nearest_reachable(self.maze, self.diagonal)

    def _count(self, mark: int) -> int:
        bands = range(0, len(self._states), 256)
        return sum(int(np.count_nonzero(self._states[top : top + 256] & REPORTED == mark)) for top in bands)
