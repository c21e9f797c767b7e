"""The overview map in the canvas's corner."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QMargins, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mazegui.core.terrain import Box
from mazegui.render.geometry import Geometry
from mazegui.render.overview import Overview
from mazegui.render.painter import MazePainter
from mazegui.ui import theme
from mazegui.ui.canvas import Canvas
from mazegui.ui.overlays import wash

_SIDE: Final = 150
_BORDER: Final = 7
_LARGE_MAZE: Final = 40


class Minimap(QWidget):
    """Appears when a large maze runs out of view. Clicking or dragging on it moves the view."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Overview map"))
        self._canvas = canvas
        self._overview = Overview(0.002)
        self._image = QImage()
        self._redraw = QTimer(self, singleShot=True, interval=30)
        self._redraw.timeout.connect(self._draw_maze)
        canvas.view_changed.connect(self._place)
        canvas.studio.document.edited.connect(self._outdate)
        canvas.studio.document.replaced.connect(self._forget)
        canvas.studio.scene_changed.connect(self._outdate)
        self.hide()

    @property
    def _blocks(self) -> Geometry:
        return Geometry(_SIDE / max(self._canvas.studio.document.terrain.shape), _BORDER, _BORDER)

    def paintEvent(self, event: QPaintEvent) -> None:
        canvas, blocks = self._canvas, self._blocks
        seen = canvas.mapToScene(canvas.viewport().rect()).boundingRect() & canvas.scene().sceneRect()
        frame = QRectF(blocks.centre(seen.top() - 0.5, seen.left() - 0.5), seen.size() * blocks.scale)
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.current().line))
            painter.setBrush(QColor(theme.current().window))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.drawImage(0, 0, self._image)
            wash(painter, frame.adjusted(-1, -1, 1, 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        blocks = self._blocks
        self._canvas.centre_on((event.position() - blocks.centre(-0.5, -0.5)) / blocks.scale)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _place(self) -> None:
        canvas = self._canvas
        maze = canvas.scene().sceneRect()
        overflows = maze.width() * canvas.zoom > canvas.width() or maze.height() * canvas.zoom > canvas.height()
        self.resize((maze.size() * self._blocks.scale).toSize().grownBy(QMargins(*[_BORDER] * 4)))
        self.move(canvas.width() - self.width() - 12, canvas.height() - self.height() - 12)
        is_wanted = overflows and max(maze.width(), maze.height()) > _LARGE_MAZE
        if is_wanted and self.isHidden():
            self._redraw.start()
        self.setVisible(is_wanted)

    def _forget(self) -> None:
        self._overview.forget()

    def _outdate(self, box: Box | None = None) -> None:
        self._overview.invalidate(box)
        if self.isVisible() and not self._redraw.isActive():
            self._redraw.start()

    def _draw_maze(self) -> None:
        self._image = QImage(self.size() * self.devicePixelRatioF(), QImage.Format.Format_ARGB32_Premultiplied)
        self._image.setDevicePixelRatio(self.devicePixelRatioF())
        self._image.fill(0)
        self._overview.is_complete = True
        with QPainter(self._image) as painter:
            picture = replace(self._canvas.picture, numbers=None)
            MazePainter(painter, self._blocks, theme.current().maze).paint(picture, overview=self._overview)
        self.update()
        if not self._overview.is_complete and self.isVisible():
            self._redraw.start()
