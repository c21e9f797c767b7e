"""Two ways to colour the cells: pixels for screens and bitmaps, merged shapes for paper."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from mazegui.core.marks import OPEN, WALL
from mazegui.core.maze import Bytes, Walls
from mazegui.core.progress import checkpoint
from mazegui.core.terrain import Box
from mazegui.render.geometry import Geometry
from mazegui.render.palette import Palette


def indexed_image(looks: Bytes, colour_table: list[int]) -> QImage:
    """An image that shares the memory of a contiguous array."""
    rows, cols = looks.shape
    image = QImage(looks.data, cols, rows, cols, QImage.Format.Format_Indexed8)
    image.setColorTable(colour_table)
    return image


def fill_pixels(painter: QPainter, looks: Bytes, box: Box, geometry: Geometry, palette: Palette) -> None:
    """Every border falls on a device pixel, so cells are crisp at any zoom."""
    ratio = painter.device().devicePixelRatioF()
    ys = np.floor((geometry.top + geometry.edges(box[0])) * ratio + 0.5).astype(int)
    xs = np.floor((geometry.left + geometry.edges(box[1])) * ratio + 0.5).astype(int)
    pixels = looks.repeat(np.diff(xs), axis=1).repeat(np.diff(ys), axis=0)
    if pixels.size:
        target = QRectF(QPointF(xs[0], ys[0]) / ratio, QPointF(xs[-1], ys[-1]) / ratio)
        painter.drawImage(target, indexed_image(pixels, palette.colour_table))


def fill_shapes(painter: QPainter, looks: Bytes, box: Box, geometry: Geometry, palette: Palette) -> None:
    """One shape for each colour, so that no seams show between its cells."""
    painter.fillRect(geometry.rect(box), palette.colours[OPEN])
    ys, xs = (geometry.top + geometry.edges(box[0])).tolist(), (geometry.left + geometry.edges(box[1])).tolist()
    for look in sorted(set(np.unique(looks).tolist()) - {OPEN}, key=lambda look: look == WALL):
        shape = QPainterPath()
        shape.setFillRule(Qt.FillRule.WindingFill)
        for top, bottom, left, right in _bars(looks == look):
            shape.addRect(xs[left], ys[top], xs[right] - xs[left], ys[bottom] - ys[top])
        painter.fillPath(shape, palette.colours[look])


def _bars(mask: Walls) -> Iterator[tuple[int, int, int, int]]:
    """The longest horizontal and vertical bars that cover a mask, as top, bottom, left, right."""
    padded = np.pad(mask, 1)
    in_column, in_row = padded[:-2, 1:-1] | padded[2:, 1:-1], padded[1:-1, :-2] | padded[1:-1, 2:]
    for row, left, right in _runs(mask & (in_row | ~in_column)):
        yield row, row + 1, left, right
    for col, top, bottom in _runs((mask & in_column).T):
        yield top, bottom, col, col + 1


def _runs(mask: Walls) -> Iterator[Any]:
    lines, places = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    runs = np.column_stack((lines[::2], places[::2], places[1::2]))
    for first in range(0, len(runs), 4096):
        checkpoint()
        yield from runs[first : first + 4096].tolist()
