"""Lengths in fixed point, so that equal routes tie exactly, and the estimate of what is left to go."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from mazegui.core.directions import DELTAS
from mazegui.core.grid import Grid
from mazegui.core.maze import Cell

UNIT_BITS: Final = 28
STRAIGHT: Final = 1 << UNIT_BITS
SLANTED: Final = 379_625_062  # STRAIGHT times the square root of 2

_MOST_BOXES: Final = 32
_DOWN: Final = vec[i64]([down for down, _ in DELTAS])
_RIGHT: Final = vec[i64]([right for _, right in DELTAS])


def move_length(move: i64) -> i64:
    return STRAIGHT + (move & 1) * (SLANTED - STRAIGHT)


@final
class Estimate:
    """The distance to the nearest goal if there were no walls: Manhattan, or octile with diagonals."""

    def __init__(self, goals: Sequence[Cell], diagonals: bool, boxes: int = _MOST_BOXES) -> None:
        # Crowds of goals are taken a box at a time, which still never overestimates.
        ordered, crowd = sorted(goals), -(-len(goals) // boxes)
        cols = [col for _, col in ordered[:crowd]]
        self._top: Final[i64] = ordered[0][0]
        self._bottom: Final[i64] = ordered[crowd - 1][0]
        self._left: Final[i64] = min(cols)
        self._right: Final[i64] = max(cols)
        self._corner_cut: Final[i64] = 2 * STRAIGHT - SLANTED if diagonals else 0
        self._others: Final = Estimate(ordered[crowd:], diagonals, boxes - 1) if crowd < len(goals) else None

    def at(self, row: i64, col: i64) -> i64:
        rows, cols = _gap(row, self._top, self._bottom), _gap(col, self._left, self._right)
        distance = (rows + cols) * STRAIGHT - min(rows, cols) * self._corner_cut
        if self._others is None:
            return distance
        return min(distance, self._others.at(row, col))

    def after(self, row: i64, col: i64, move: i64) -> i64:
        return self.at(row + _DOWN[move], col + _RIGHT[move])

    def of(self, grid: Grid, cell: i64) -> i64:
        return self.at(cell // grid.stride - 1, cell % grid.stride - 1)


def _gap(value: i64, low: i64, high: i64) -> i64:
    return max(max(low - value, value - high), i64(0))
