"""Row and column numbers along the top and left of a maze."""

from itertools import count
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from mazegui.core.terrain import Box
from mazegui.render.geometry import Geometry
from mazegui.render.palette import Palette

_CENTRED: Final = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def ruler_size(metrics: QFontMetricsF, shape: tuple[int, ...]) -> tuple[float, float]:
    """The width of the left ruler and the height of the top one."""
    return metrics.horizontalAdvance("0" * len(str(shape[0]))) + metrics.height() * 0.7, metrics.height() * 1.3


def paint_rulers(
    painter: QPainter, geometry: Geometry, maze: Box, area: QRectF, palette: Palette, base: int = 0
) -> None:
    """In the painter's font. The rulers hug the maze, and stay at the edge of `area` when it runs past that."""
    box = geometry.blocks_in(area, maze)
    if box is None:
        return
    metrics, frame = QFontMetricsF(painter.font(), painter.device()), geometry.rect(maze).intersected(area)
    width, height = ruler_size(metrics, (maze[0].stop,))
    left, top = max(frame.left(), area.left() + width), max(frame.top(), area.top() + height)
    for band in (
        QRectF(frame.topLeft(), QPointF(frame.right(), top)),
        QRectF(frame.topLeft(), QPointF(left, frame.bottom())),
    ):
        painter.fillRect(band, QColor(palette.backdrop))
    painter.setPen(QColor(palette.ruler))
    spacing = metrics.horizontalAdvance("0" * len(str(maze[1].stop))) + metrics.height() * 0.5
    for col in _labelled(box[1], spacing / geometry.scale, base):
        if (x := geometry.centre(0, col).x()) > left:
            painter.drawText(QRectF(x - 50, top - height, 100, height), _CENTRED, str(col + base))
    for row in _labelled(box[0], height / geometry.scale, base):
        if (y := geometry.centre(row, 0).y()) > top:
            painter.drawText(QRectF(left - width, y - 50, width, 100), _CENTRED, str(row + base))


def _labelled(blocks: slice, least_gap: float, base: int) -> range:
    """Every 1st, 2nd, 5th, 10th… block, as closely as the labels fit."""
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap >= least_gap * (1 if gap == 1 else 1.6))
    return range(blocks.start + -(blocks.start + base) % gap, blocks.stop, gap)
