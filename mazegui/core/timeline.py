"""A run as it stood after any number of its steps."""

import math
from time import perf_counter
from typing import Any, Final

import numpy as np

from mazegui.core.arrays import unpadded
from mazegui.core.maze import Bytes, Cell, Cells, Walls
from mazegui.core.replay import Replay
from mazegui.core.steps import JOINS, LEAVES, VISITS, Holder, Step, Steps, among, cells_of
from mazegui.core.tape import Tape

STEP_BUDGET: Final = 1 << 26  # 512 MiB
MOST_CELLS_MEASURED: Final = 4100**2  # distances and visit numbers take 12 bytes a cell


class Timeline:
    """Steps go in at the end; `seek` moves the playhead, and the attributes follow it.

    `costs` and `slant` (the length of a diagonal move) say how the run measures distance.
    """

    def __init__(self, walls: Walls, holder: Holder, costs: Bytes | None = None, slant: float = 1) -> None:
        self.holder = holder
        self.tape = Tape()
        self.position = 0
        self.budget = STEP_BUDGET
        self.measured = holder is not Holder.NOTHING and walls.size <= MOST_CELLS_MEASURED
        self._replay = Replay(walls, holder, costs, float(slant), self.measured)
        self._stride = walls.shape[1] + 2
        self._visit_numbers = np.zeros(len(self._replay.distances), np.int32)
        self.states = self._replay.grid.states()

    def append(self, steps: Steps) -> None:
        if self.measured:
            visited = cells_of(steps[among(steps, VISITS)])
            self._visit_numbers[visited] = np.arange(len(visited)) + self.tape.count(VISITS) + 1
        self.tape.append(steps)

    def make_room(self) -> bool:
        """Let old steps go until the rest fit the budget. False if the playhead has yet to pass them."""
        while self.tape.end - self.tape.first > self.budget:
            if not self.tape.drop_oldest(keep_from=self.position - 1):
                return False
        return True

    def seek(self, position: int, seconds: float = math.inf) -> bool:
        """Move the playhead towards a position for at most so long. True once it is there."""
        position, deadline = min(max(position, self.tape.first), self.tape.end), perf_counter() + seconds
        forwards = position > self.position
        for first, steps in self.tape.pieces(self.position, position):
            (self._replay.apply if forwards else self._replay.revert)(steps)
            self.position = first + len(steps) if forwards else first
            if perf_counter() > deadline:
                break
        return self.position == position

    @property
    def step(self) -> Step | None:
        """The step that was just taken."""
        return None if self.position == self.tape.first else self.step_before(self.position)

    def step_before(self, position: int) -> Step:
        _, steps = next(self.tape.pieces(position - 1, position))
        return Step.unpack(int(steps[0]), self._stride - 2)

    @property
    def depth(self) -> int:
        """How many cells are on the stack or in the frontier."""
        return self.tape.count(JOINS, self.position) - self.tape.count(LEAVES, self.position)

    def held(self, places: range) -> Cells:
        """Entries of the stack or queue, counted from the oldest. A priority queue is not kept: see `states`."""
        return self.positions(np.array([self._replay.held.at(place) for place in places], np.int64))

    @property
    def distances(self) -> np.ndarray[Any, np.dtype[np.float64]]:
        """Valid for cells that are marked or waiting, if the run is `measured`."""
        return unpadded(self._replay.distances, self._stride, np.float64)  # type: ignore[no-any-return]

    @property
    def farthest(self) -> float:
        return self._replay.farthest

    @property
    def visit_numbers(self) -> Cells:
        """For each cell 1, 2, 3… in the order of visits, also those still to come; 0 if never."""
        return unpadded(self._visit_numbers, self._stride, np.int32)  # type: ignore[no-any-return]

    def number(self, cell: Cell) -> int:
        return self._replay.grid.number(*cell)

    def positions(self, numbers: Steps) -> Cells:
        return np.array(np.divmod(numbers, self._stride), np.int32).T - np.int32(1)
