"""Applying recorded steps, and taking them back."""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64, u8

from mazegui.core.arrays import filled_floats, padded_bytes
from mazegui.core.containers import Deque
from mazegui.core.directions import NOWHERE
from mazegui.core.grid import Grid
from mazegui.core.maze import Bytes, Walls
from mazegui.core.steps import (
    CELL_SHIFT,
    DIRECTION_SHIFT,
    IMPROVE,
    JOINS,
    KIND_SHIFT,
    LEAVES,
    SPAN_SHIFT,
    Holder,
    Steps,
)


@final
class Replay:
    """The cells, the stack or queue, and each cell's distance from where the search began."""

    def __init__(self, walls: Walls, holder: Holder, costs: Bytes | None, slant: float, measured: bool) -> None:
        self.grid: Final = Grid(walls)
        self.held: Final = Deque()
        self.distances: Final = filled_floats(len(self.grid.cells) if measured else 0)
        self.farthest = 0.0
        self._prices: Final = vec[u8]() if costs is None else padded_bytes(costs, 1)
        self._slant: Final = slant
        self._is_queue: Final = holder is Holder.QUEUE
        self._is_listed: Final = holder not in (Holder.PRIORITY, Holder.NOTHING)
        self._improved_from = vec[float]()

    def apply(self, steps: Steps) -> None:
        for step in vec[i64](steps):
            cell, kind = step >> CELL_SHIFT, step >> KIND_SHIFT & 63
            self.grid.cells[cell] ^= u8(step & 255)
            if JOINS >> kind & 1:
                self._measure(step)
                if self._is_listed:
                    self.held.push(cell)
            elif LEAVES >> kind & 1 and self._is_listed:
                if self._is_queue:
                    self.held.pop_first()
                else:
                    self.held.pop()
            elif kind == IMPROVE and len(self.distances):
                self._improved_from = append(self._improved_from, self.distances[cell])
                self._measure(step)

    def revert(self, steps: Steps) -> None:
        for step in vec[i64](steps[::-1].copy()):
            cell, kind = step >> CELL_SHIFT, step >> KIND_SHIFT & 63
            self.grid.cells[cell] ^= u8(step & 255)
            if JOINS >> kind & 1 and self._is_listed:
                self.held.pop()
            elif LEAVES >> kind & 1 and self._is_listed:
                if self._is_queue:
                    self.held.push_first(cell)
                else:
                    self.held.push(cell)
            elif kind == IMPROVE and len(self.distances):
                self._improved_from, distance = pop(self._improved_from)
                self.distances[cell] = distance

    def _measure(self, step: i64) -> None:
        cell, move, span = step >> CELL_SHIFT, step >> DIRECTION_SHIFT & 15, step >> SPAN_SHIFT & 0xFFFF
        if len(self.distances) and move != NOWHERE:
            price = span * (i64(self._prices[cell]) if len(self._prices) else i64(1))
            before = self.distances[cell - span * self.grid.offsets[move]]
            distance = before + float(price) * (self._slant if move & 1 else 1.0)
            self.distances[cell] = distance
            if distance > self.farthest:
                self.farthest = distance
