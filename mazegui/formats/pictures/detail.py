"""How fine the detail of a picture is, which tells one pixel a cell from a drawing."""

from __future__ import annotations

import numpy as np

from mazegui.core.maze import Walls
from mazegui.core.progress import checkpoint
from mazegui.formats.pictures.framing import is_closed
from mazegui.formats.pictures.pixels import scattered


def is_fine(ink: Walls) -> bool:
    """Whether the detail is as small as it can be: walls and passages one pixel wide, or walls of single pixels."""
    if min(ink.shape) < 3:
        return True
    checkpoint()
    rows, columns = (grid[scattered(len(grid), 200)] for grid in (ink, ink.T))
    ys = scattered(len(ink) - 2, 200) + 1
    lone = ink[ys, 1:-1] & ~(ink[ys - 1, 1:-1] | ink[ys + 1, 1:-1] | ink[ys, :-2] | ink[ys, 2:])
    scattered_walls = lone.sum() > 0.2 * (ink[ys, 1:-1] & ~ink[ys, :-2]).sum()
    return bool(scattered_walls or min(map(_share_of_short_runs, (rows, ~rows, columns, ~columns))) > 0.1)


def _share_of_short_runs(rows: Walls) -> float:
    begins = rows[:, 1:-1] & ~rows[:, :-2]
    return float((begins & ~rows[:, 2:]).sum() / max(begins.sum(), 1))


def share_of_narrow_runs(ink: Walls) -> float:
    """Of the runs of ink or floor along rows and columns, those of one or two pixels."""
    edges = [grid[:, 1:] != grid[:, :-1] for grid in (it[scattered(len(it), 200)] for it in (ink, ink.T))]
    narrow = sum(np.count_nonzero(it[:, :-2] & (it[:, 1:-1] | it[:, 2:])) for it in edges)
    return float(narrow / max(sum(map(np.count_nonzero, edges)), 1))


def has_hairline_frame(ink: Walls) -> bool:
    """Whether the picture is all maze, with a wall round it that is a single pixel thick somewhere on every side."""
    inner = ink[1:-1, 1:-1]
    return is_closed(ink, 0.98) and not any(side.all() for side in (inner[0], inner[:, 0])) and ink.mean() > 0.15
