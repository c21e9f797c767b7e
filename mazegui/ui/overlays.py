"""Marks over the maze that belong to the screen alone: rings, pauses, hints and the selection."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazegui.core.maze import Cell
from mazegui.render.geometry import Geometry
from mazegui.render.painter import round_pen
from mazegui.studio.run import Run
from mazegui.studio.studio import Studio
from mazegui.ui import theme

_FAULT = "#e02424"


def paint_overlays(painter: QPainter, geometry: Geometry, studio: Studio, run: Run) -> None:
    colours, side = theme.current(), max(geometry.room, 14)
    if run.is_at_end and run.outcome and (nearest := run.outcome.result.nearest):
        ring(painter, geometry.centre(*nearest), side * 0.42, colours.maze.goal)
    for cell in studio.playback.pauses:
        _pause_badge(painter, geometry, cell)
    if spot := studio.annotations.spot:
        ring(painter, geometry.centre(*spot), side * 0.55, colours.accent)
    miss = studio.quiz.miss if studio.quiz and studio.quiz.is_answering else None
    for fault in filter(None, (studio.annotations.fault, miss)):
        _cross(painter, geometry.centre(*fault), side * 0.28)
    if game := studio.game:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.maze.start))
        for cell in game.hint[1:]:
            painter.drawEllipse(geometry.centre(*cell), side * 0.13, side * 0.13)
        painter.setPen(round_pen(colours.maze.paper, side * 0.08))
        painter.setBrush(QColor(colours.maze.current))
        painter.drawEllipse(geometry.centre(*game.here), side * 0.34, side * 0.34)
    if box := studio.selection.box:
        wash(painter, geometry.rect(box), dashed=True)


def ring(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((theme.current().maze.paper, 6), (colour, 3)):
        painter.setPen(round_pen(ink, width))
        painter.drawEllipse(centre, radius, radius)


def wash(painter: QPainter, area: QRectF, dashed: bool = False) -> None:
    """Tint and outline an area in the accent colour."""
    colour = QColor(theme.current().accent)
    # Stroking the far parts of a zoomed-in selection would take long.
    area = area & QRectF(painter.viewport()).adjusted(-4, -4, 4, 4)
    painter.setPen(QPen(colour, 2, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    colour.setAlpha(40 if dashed else 70)
    painter.setBrush(colour)
    painter.drawRect(area)


def _cross(painter: QPainter, centre: QPointF, reach: float) -> None:
    for ink, width in ((theme.current().maze.paper, reach * 0.7), (_FAULT, reach * 0.4)):
        painter.setPen(round_pen(ink, width))
        for arm in (QPointF(reach, reach), QPointF(reach, -reach)):
            painter.drawLine(QLineF(centre - arm, centre + arm))


def _pause_badge(painter: QPainter, geometry: Geometry, cell: Cell) -> None:
    radius = max(geometry.room * 0.12, 4)
    painter.setPen(round_pen(theme.current().maze.paper, 1.5))
    painter.setBrush(QColor(_FAULT))
    painter.drawEllipse(geometry.cell_rect(cell).topLeft() + QPointF(radius, radius) * 1.4, radius, radius)
