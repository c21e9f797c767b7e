"""Where in a picture the maze may be, among margins, captions and the frame of a window."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from mazegui.core.maze import Bytes, Walls
from mazegui.core.progress import checkpoint


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def of(self, pixels: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
        return pixels[self.top : self.bottom, self.left : self.right]

    def part(self, rows: tuple[int, int], cols: tuple[int, int]) -> Box:
        return Box(self.left + cols[0], self.top + rows[0], self.left + cols[1], self.top + rows[1])


def is_closed(walls: Walls, share: float = 0.65) -> bool:
    """Whether a wall goes round, apart from a few gaps."""
    sides = walls[0], walls[-1], walls[:, 0], walls[:, -1]
    return min(walls.shape) > 2 and all(side.mean() >= share for side in sides)


def around_ink(ink: Walls, box: Box) -> Box:
    inside = box.of(ink)
    return box.part(_span(inside.any(axis=1)), _span(inside.any(axis=0)))


def lines_leaving(tone: Bytes, below: float, box: Box, whole: Box, length: int) -> list[int]:
    """For each side of the box, how many dark lines run on outwards from it for so many pixels."""
    left, top, right, bottom = box
    strips = (
        Box(max(left - length, whole.left), top, left, bottom).of(tone).T,
        Box(left, max(top - length, whole.top), right, top).of(tone),
        Box(right, top, min(right + length, whole.right), bottom).of(tone).T,
        Box(left, bottom, right, min(bottom + length, whole.bottom)).of(tone),
    )
    darks = ((strip < below).all(axis=0) & (len(strip) == length) for strip in strips)
    return [int(np.count_nonzero(np.diff(dark, prepend=False) & dark)) for dark in darks]


def inner_boxes(ink: Walls, box: Box, depth: int = 3) -> Iterator[Box]:
    """Ever closer boxes: the busiest patch of ink, its outermost long lines, and the same again inside its frame."""
    for _ in range(2):
        checkpoint()
        rows = _busiest_run(box.of(ink))
        box = box.part(rows, _busiest_run(box.of(ink)[slice(*rows)].T))
    yield box
    inside = box.of(ink)
    by_row, by_col = inside.mean(axis=1, dtype=np.float32), inside.mean(axis=0, dtype=np.float32)
    lined = box.part(_span(by_row > 0.75 * by_row.max()), _span(by_col > 0.75 * by_col.max()))
    if lined.of(ink).sum() > 0.8 * inside.sum():
        yield lined
    framed = box.part(_span(by_row < 0.97), _span(by_col < 0.97))
    if depth and framed != box:
        yield from inner_boxes(ink, framed, depth - 1)


def _span(marked: Walls | np.bool_) -> tuple[int, int]:
    """From the first marked place to past the last; all of them if none is marked."""
    return int(np.argmax(marked)), np.size(marked) - int(np.argmax(np.flip(marked)))


def _busiest_run(ink: Walls) -> tuple[int, int]:
    """Of the runs of rows that have ink, the one with most edges and height."""
    changes = np.flatnonzero(np.diff(ink.any(axis=1), prepend=False, append=False))
    # A light grid line does not end a run.
    narrow = 2 * np.flatnonzero(changes[2::2] - changes[1:-1:2] <= 2)
    bounds = np.delete(changes, np.append(narrow + 1, narrow + 2)).reshape(-1, 2)
    edges = np.append(0, np.count_nonzero(ink[:, 1:] != ink[:, :-1], axis=1).cumsum())
    start, stop = bounds[np.argmax(np.diff(edges[bounds]) * np.diff(bounds))] if len(bounds) else (0, len(ink))
    return int(start), int(stop)
