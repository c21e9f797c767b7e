"""A graphics view of a grid that zooms at the pointer, pans and fits. Cell (r, c) is the unit square at (c, r)."""

import math
from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QNativeGestureEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

_LARGEST_FIT: Final = 120
_LARGEST: Final = 200
_NOTCH: Final = 1.25


class Viewport(QGraphicsView):
    view_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(0, 0, 1, 1, self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setMinimumSize(200, 160)
        self.is_fitted = True

    @property
    def zoom(self) -> float:
        """Pixels a block."""
        return self.transform().m11()

    @property
    def origin(self) -> QPointF:
        return self.viewportTransform().map(QPointF())

    def fit_margins(self) -> QMarginsF:
        return QMarginsF(16, 16, 16, 16)

    def fit(self) -> None:
        room, maze = QRectF(self.viewport().rect()) - self.fit_margins(), self.scene().sceneRect()
        zoom = self._fitting_zoom()
        self.look(zoom, room.center() - maze.center() * zoom, is_fitted=True)

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        anchor = QRectF(self.viewport().rect()).center() if anchor is None else anchor
        zoom = min(max(self.zoom * factor, min(self._fitting_zoom() / 2, 4)), _LARGEST)
        zoom = _even(zoom, round if abs(zoom - self.zoom) >= 1 else float)
        self.look(zoom, anchor - (anchor - self.origin) * (zoom / self.zoom))

    def pan_by(self, offset: QPointF) -> None:
        self.look(self.zoom, self.origin + offset)

    def centre_on(self, point: QPointF) -> None:
        self.look(self.zoom, QRectF(self.viewport().rect()).center() - point * self.zoom)

    def look(self, zoom: float, origin: QPointF, is_fitted: bool = False) -> None:
        """Put the scene's origin at a point of the viewport."""
        # The view can scroll until only a sliver of the maze is left in sight.
        x, y = (max(side - 24, 0) / zoom for side in (self.viewport().width(), self.viewport().height()))
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.setSceneRect(self.scene().sceneRect() + QMarginsF(x, y, x, y))
        self.horizontalScrollBar().setValue(round(-origin.x()))
        self.verticalScrollBar().setValue(round(-origin.y()))
        self.is_fitted = is_fitted
        self.view_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        origin = self.origin
        super().resizeEvent(event)
        if self.is_fitted:
            self.fit()
        else:
            self.look(self.zoom, origin)

    def wheelEvent(self, event: QWheelEvent) -> None:
        is_touchpad = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if is_touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan_by(QPointF(event.pixelDelta()))
        else:
            self.zoom_by(_NOTCH ** (event.angleDelta().y() / 120), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def _fitting_zoom(self) -> float:
        room, maze = QRectF(self.viewport().rect()) - self.fit_margins(), self.scene().sceneRect()
        zoom = min(max(room.width(), 40) / maze.width(), max(room.height(), 40) / maze.height(), _LARGEST_FIT)
        return _even(zoom, math.floor)


def _even(zoom: float, rounding: Callable[[float], float]) -> float:
    """Whole pixels make all cells the same size. For small cells that would give up too much of the view."""
    return float(rounding(zoom)) if zoom >= 8 else zoom
