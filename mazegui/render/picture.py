"""What there is to paint."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Final

import numpy as np

from mazegui.core.marks import MARK, REPORTED
from mazegui.core.maze import Bytes, Cell, Cells, Maze
from mazegui.core.progress import checkpoint
from mazegui.core.steps import Step
from mazegui.core.terrain import Box, terrain_of

# Gives the number to write in each cell of a box, or NaN for none.
Numbers = Callable[[Box], np.ndarray[Any, Any]]
# Changes the looks of a box in place.
Tint = Callable[[Box, Bytes], None]

_SLICE: Final = 1 << 18
_PIECE: Final = 32


class Route:
    """A path made ready to draw, so that only the part in view costs time."""

    def __init__(self, path: Cells, shape: tuple[int, ...]) -> None:
        self.mask = np.zeros(shape, np.bool_)
        corners = [path[:1]]
        for first in range(0, len(path), _SLICE):
            checkpoint()
            part = path[first : first + _SLICE + 2]
            self.mask[part[:, 0], part[:, 1]] = True
            bends = np.diff(part, 2, axis=0)
            corners.append(part[1:-1][bends[:, 0] | bends[:, 1] != 0])
        self.corners = np.concatenate([*corners, path[1:][-1:]])
        firsts = np.arange(0, len(self.corners) - 1, _PIECE)
        lasts = self.corners[np.minimum(firsts + _PIECE, len(self.corners) - 1)]
        self._lows = np.minimum(np.minimum.reduceat(self.corners, firsts), lasts)
        self._highs = np.maximum(np.maximum.reduceat(self.corners, firsts), lasts)

    def pieces_in(self, box: Box) -> Iterator[Cells]:
        """Short polylines that cover the route's way through a box."""
        rows, cols = box
        near = (self._highs >= (rows.start - 1, cols.start - 1)) & (self._lows <= (rows.stop, cols.stop))
        for piece in np.flatnonzero(near[:, 0] & near[:, 1]):
            yield self.corners[piece * _PIECE : (piece + 1) * _PIECE + 1]


@dataclass
class Picture:
    terrain: Bytes
    start: Cell | None = None
    goals: Sequence[Cell] = ()
    marks: Bytes | None = None  # a result's marks, or a timeline's states
    route: Route | None = None
    step: Step | None = None
    numbers: Numbers | None = None
    cost_labels: bool = False  # small, beside the numbers
    tints: list[Tint] = field(default_factory=list)

    @classmethod
    def of(cls, maze: Maze) -> "Picture":
        return cls(terrain_of(maze), maze.start, maze.goals)

    def looks(self, box: Box) -> Bytes:
        """A new array with the palette's index for each cell of the box."""
        looks = self.terrain[box].copy()
        if self.marks is not None:
            looks &= ~np.uint8(MARK)
            looks |= self.marks[box] & np.uint8(MARK)
        for tint in self.tints:
            tint(box, looks)
        return looks

    def digits(self, box: Box) -> Bytes:
        """The 0, 1, 2 or 3 of each cell, for use as `numbers`."""
        return (self.terrain if self.marks is None else self.marks)[box] & np.uint8(REPORTED)
