"""Ways to colour the cells: pixels for screens and bitmaps, merged shapes for paper."""

from typing import Any, Final

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath

from mazegui.core.marks import OPEN, WALL
from mazegui.core.maze import Bytes, Walls
from mazegui.core.progress import checkpoint
from mazegui.core.terrain import Box
from mazegui.render.geometry import Geometry
from mazegui.render.palette import Palette

# Qt writes a shape out in one call, and SVG readers limit its length.
_BARS_A_SHAPE: Final = 1024


def indexed_image(looks: Bytes, colour_table: list[int]) -> QImage:
    """An image that shares the memory of a contiguous array."""
    rows, cols = looks.shape
    image = QImage(looks.data, cols, rows, cols, QImage.Format.Format_Indexed8)
    image.setColorTable(colour_table)
    return image


def fill_pixels(painter: QPainter, looks: Bytes, box: Box, geometry: Geometry, colour_table: list[int]) -> None:
    """Every border falls on a device pixel, so cells are crisp at any zoom."""
    ratio = painter.device().devicePixelRatioF()
    ys = np.floor((geometry.top + geometry.edges(box[0])) * ratio + 0.5).astype(int)
    xs = np.floor((geometry.left + geometry.edges(box[1])) * ratio + 0.5).astype(int)
    pixels = looks.repeat(np.diff(xs), axis=1).repeat(np.diff(ys), axis=0)
    if pixels.size:
        target = QRectF(QPointF(xs[0], ys[0]) / ratio, QPointF(xs[-1], ys[-1]) / ratio)
        painter.drawImage(target, indexed_image(pixels, colour_table))


def fill_blended(painter: QPainter, looks: Bytes, box: Box, geometry: Geometry, colour_table: list[int]) -> None:
    """For cells of a pixel or two, where rounding their borders would draw a plaid."""
    image = indexed_image(looks, colour_table).convertToFormat(QImage.Format.Format_RGB32)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(geometry.rect(box), image)


def fill_shapes(painter: QPainter, looks: Bytes, box: Box, geometry: Geometry, palette: Palette) -> None:
    """Bars that overlap wherever two cells of a colour meet, so that no seams show."""
    painter.fillRect(geometry.rect(box), palette.colours[OPEN])
    ys, xs = (geometry.top + geometry.edges(box[0])).round(3), (geometry.left + geometry.edges(box[1])).round(3)
    present = np.flatnonzero(np.bincount(looks.ravel())).tolist()
    for look in sorted(set(present) - {OPEN}, key=lambda look: look == WALL):
        top, bottom, left, right = _bars(looks == look)
        rects = np.column_stack((xs[left], ys[top], xs[right] - xs[left], ys[bottom] - ys[top]))
        for first in range(0, len(rects), _BARS_A_SHAPE):
            checkpoint(first, len(rects))
            shape = QPainterPath()
            shape.setFillRule(Qt.FillRule.WindingFill)
            for rect in rects[first : first + _BARS_A_SHAPE].tolist():
                shape.addRect(*rect)
            painter.fillPath(shape, palette.colours[look])


def _bars(mask: Walls) -> Any:
    """The longest horizontal and vertical bars that cover a mask: their tops, bottoms, lefts and rights."""
    padded = np.pad(mask, 1)
    in_column, in_row = padded[:-2, 1:-1] | padded[2:, 1:-1], padded[1:-1, :-2] | padded[1:-1, 2:]
    row, left, right = _runs(mask & (in_row | ~in_column))
    col, top, bottom = _runs((mask & in_column).T)
    return np.hstack(([row, row + 1, left, right], [top, bottom, col, col + 1]))


def _runs(mask: Walls) -> tuple[Any, Any, Any]:
    """For each run of true along a row: the row, where it begins, and where it has ended."""
    lines, places = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    return lines[::2], places[::2], places[1::2]
