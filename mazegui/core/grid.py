"""The grid that an algorithm works on, and that records its steps."""

from typing import Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64, u8

from mazegui.core.arrays import padded_bytes, unpadded
from mazegui.core.directions import DELTAS
from mazegui.core.marks import WALL
from mazegui.core.maze import Bytes, Cell, Walls
from mazegui.core.progress import checkpoint
from mazegui.core.steps import BATCH, CELL_SHIFT, DIRECTION_SHIFT, KIND_SHIFT, SPAN_SHIFT, StepSink


@final
class Grid:
    """One byte a cell (see `marks`), numbered row by row inside a ring of wall, so that no loop checks bounds.

    With a `sink`, every write and note is also a step, and the sink receives them in batches.
    """

    def __init__(self, walls: Walls, sink: StepSink | None = None) -> None:
        rows, cols = walls.shape
        self.rows: Final[i64] = rows
        self.cols: Final[i64] = cols
        self.stride: Final[i64] = cols + 2
        self.cells: Final = padded_bytes(walls, WALL)
        self.offsets: Final = vec[i64]([down * (cols + 2) + right for down, right in DELTAS] + [0])
        self.recording: Final = sink is not None
        self._sink = sink
        self._batch: Final = vec[i64]([0] * (BATCH if sink else 0))
        self._recorded: i64 = 0
        self._turns: i64 = 0

    def number(self, row: i64, col: i64) -> i64:
        return (row + 1) * self.stride + col + 1

    def position(self, cell: i64) -> Cell:
        return int(cell // self.stride - 1), int(cell % self.stride - 1)

    def read(self, cell: i64) -> i64:
        return i64(self.cells[cell])

    def write(self, kind: i64, cell: i64, direction: i64, state: i64, span: i64 = 1) -> None:
        if self.recording:
            self._record(kind, cell, direction, span, self.read(cell) ^ state)
        _store(self.cells, cell, state)
        self.tick()

    def note(self, kind: i64, cell: i64, direction: i64) -> None:
        """Record a step that changes no cell."""
        if self.recording:
            self._record(kind, cell, direction, 0, 0)

    def tick(self) -> None:
        """Count a turn of a long loop. Loops that write need not call this."""
        self._turns += 1
        if self._turns & (BATCH - 1) == 0:
            self._pause()

    def flush(self) -> None:
        """Hand over the steps recorded so far. Call it once more when the run ends."""
        if self._sink is not None and self._recorded:
            batch = np.frombuffer(memoryview(self._batch), np.int64)[: self._recorded].copy()
            self._recorded = 0
            self._sink(batch)

    def states(self) -> Bytes:
        """A live, read-only view of the cells' bytes as rows and columns."""
        view: Bytes = unpadded(self.cells, self.stride)
        return view

    def _record(self, kind: i64, cell: i64, direction: i64, span: i64, change: i64) -> None:
        self._batch[self._recorded] = (
            cell << CELL_SHIFT | span << SPAN_SHIFT | direction << DIRECTION_SHIFT | kind << KIND_SHIFT | change
        )
        self._recorded += 1
        if self._recorded == BATCH:
            self.flush()

    def _pause(self) -> None:
        checkpoint(int(self._turns), 0)


def _store(cells: vec[u8], cell: i64, state: i64) -> None:
    # As an argument the vec is borrowed; written to as an attribute, it would be reference-counted each time.
    cells[cell] = u8(state)
