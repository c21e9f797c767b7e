"""Where blocks lie on the paint device."""

import math
from dataclasses import dataclass
from typing import Any, Final

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from mazegui.core.maze import Cell
from mazegui.core.terrain import Box, overlap

THIN: Final = 0.2


@dataclass(frozen=True)
class Geometry:
    """Block (0, 0) begins at (`left`, `top`), and blocks are `scale` apart.

    A `wall` thickness below 1 narrows the even rows and columns and widens the odd ones. Centres stay where they are.
    """

    scale: float
    left: float = 0
    top: float = 0
    wall: float = 1

    @property
    def room(self) -> float:
        """The width of a cell that can be stood in."""
        return self.scale * (2 - self.wall)

    def edges(self, blocks: slice) -> np.ndarray[Any, np.dtype[np.float64]]:
        """The borders of a run of rows or columns, as distances from the origin."""
        places = np.arange(blocks.start, blocks.stop + 1)
        return np.asarray(self._edge(places), np.float64)

    def rect(self, box: Box) -> QRectF:
        rows, cols = box
        return QRectF(
            QPointF(self.left + self._edge(cols.start), self.top + self._edge(rows.start)),
            QPointF(self.left + self._edge(cols.stop), self.top + self._edge(rows.stop)),
        )

    def cell_rect(self, cell: Cell) -> QRectF:
        return self.rect((slice(cell[0], cell[0] + 1), slice(cell[1], cell[1] + 1)))

    def centre(self, row: float, col: float) -> QPointF:
        return QPointF(self.left + (col + 0.5) * self.scale, self.top + (row + 0.5) * self.scale)

    def place(self, point: QPointF) -> tuple[float, float]:
        """A point as a fractional row and column, in which every block is one unit wide."""
        return (point.y() - self.top) / self.scale, (point.x() - self.left) / self.scale

    def cell_at(self, point: QPointF) -> Cell:
        """The block that is drawn under a point. It may lie outside the maze."""
        row, col = self.place(point)
        return self._block_at(row), self._block_at(col)

    def blocks_in(self, area: QRectF, maze: Box) -> Box | None:
        (top, left), (bottom, right) = self.cell_at(area.topLeft()), self.cell_at(area.bottomRight())
        return overlap((slice(top, bottom + 1), slice(left, right + 1)), maze)

    def _edge(self, block: Any) -> Any:
        return (block + (0.5 - block % 2) * (1 - self.wall)) * self.scale

    def _block_at(self, place: float) -> int:
        post = 2 * math.floor((place - (1 - self.wall) / 2) / 2)
        return post + (place - post >= (1 + self.wall) / 2)
