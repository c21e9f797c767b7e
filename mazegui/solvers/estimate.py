"""Lengths in fixed point, so that equal routes tie exactly, and the estimate of what is left to go."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from mazegui.core.directions import DELTAS
from mazegui.core.maze import Cell

UNIT_BITS: Final = 28
STRAIGHT: Final = 1 << UNIT_BITS
SLANTED: Final = 379_625_062  # STRAIGHT times the square root of 2

_MOST_TARGETS: Final = 32


def move_length(move: i64) -> i64:
    return SLANTED if move & 1 else STRAIGHT


@final
class Estimate:
    """The distance to the nearest goal if there were no walls: Manhattan, or octile with diagonals."""

    def __init__(self, goals: tuple[Cell, ...], diagonals: bool) -> None:
        # Crowds of goals are taken a box at a time, which still never overestimates.
        ordered, crowd = sorted(goals), -(-len(goals) // _MOST_TARGETS)
        boxes: list[int] = []
        for first in range(0, len(goals), crowd):
            rows, cols = zip(*ordered[first : first + crowd], strict=True)
            boxes += [min(rows), max(rows), min(cols), max(cols)]
        self._boxes: Final = vec[i64](boxes)
        self._corner_cut: Final[i64] = 2 * STRAIGHT - SLANTED if diagonals else 0
        self._down: Final = vec[i64]([down for down, _ in DELTAS])
        self._right: Final = vec[i64]([right for _, right in DELTAS])

    def at(self, row: i64, col: i64) -> i64:
        nearest: i64 = 1 << 60
        box: i64 = 0
        while box < len(self._boxes):
            rows = _gap(row, self._boxes[box], self._boxes[box + 1])
            cols = _gap(col, self._boxes[box + 2], self._boxes[box + 3])
            nearest = min(nearest, (rows + cols) * STRAIGHT - min(rows, cols) * self._corner_cut)
            box += 4
        return nearest

    def after(self, row: i64, col: i64, move: i64) -> i64:
        return self.at(row + self._down[move], col + self._right[move])


def _gap(value: i64, low: i64, high: i64) -> i64:
    return max(max(low - value, value - high), i64(0))
