"""The playhead's slider, with the size of the stack or frontier drawn along it."""

import weakref
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QSlider

from mazegui.render.painter import round_pen
from mazegui.studio.playback import Playback
from mazegui.ui import theme

_INSET = 9
_SAMPLES = 100


class Scrubber(QSlider):
    def __init__(self, playback: Playback) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._playback = playback
        self._curve: tuple[object, QPolygonF] = (None, QPolygonF())
        self.setObjectName("scrubber")
        self.setAccessibleName(self.tr("Step"))
        self.setToolTip(self.tr("Drag through the run. The curve is the size of the stack or frontier."))
        self.setFixedHeight(40)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.valueChanged.connect(playback.go_to)

    def follow(self) -> None:
        playback = self._playback
        self.blockSignals(True)
        # A slider holds 31 bits.
        self.setRange(*(min(place, 2**31 - 1) for place in (playback.earliest, playback.length)))
        self.setPageStep(max(playback.length // 20, 1))
        if not self.isSliderDown():
            self.setValue(min(playback.place, self.maximum()))
        self.blockSignals(False)
        self.setEnabled(bool(playback.runs))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self._playback.go_to(self.value())
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - _INSET) / (self.width() - 2 * _INSET)
        if self.isSliderDown():
            self.setValue(self.minimum() + round(min(max(share, 0), 1) * (self.maximum() - self.minimum())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, floor, head = theme.current(), self.height() - 9, self._x(self.value())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline = self._outline(floor)
            for right, line, fill in (
                (self.width(), colours.line, colours.hover),
                (head, colours.accent, colours.accent_wash),
            ):
                painter.setClipRect(QRectF(0, 0, right, self.height()))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(fill))
                painter.drawPolygon(outline)
                painter.setPen(round_pen(line if self.isEnabled() else colours.line, 4))
                painter.drawLine(_INSET, floor, self.width() - _INSET, floor)
            painter.setClipping(False)
            painter.setPen(round_pen(colours.text if self.hasFocus() else colours.window, 1.5))
            painter.setBrush(QColor(colours.accent if self.isEnabled() else colours.disabled))
            painter.drawEllipse(QPointF(head, floor), 7.5, 7.5)

    def _x(self, place: Any) -> Any:
        return _INSET + (place - self.minimum()) / max(self.maximum() - self.minimum(), 1) * (self.width() - 2 * _INSET)

    def _outline(self, floor: float) -> QPolygonF:
        timeline, kinds = self._playback.run.timeline, self._playback.kinds
        key = timeline and (
            weakref.ref(timeline),
            timeline.tape.first,
            timeline.tape.end,
            kinds,
            self.width(),
            self.maximum(),
        )
        if key != self._curve[0]:
            points = []
            if timeline:
                places, depths = timeline.tape.depths(kinds, _SAMPLES)
                xs, ys = self._x(places).tolist(), (floor - depths * (floor - 2) / max(depths.max(), 1)).tolist()
                points = [QPointF(_INSET, floor), *map(QPointF, xs, ys), QPointF(xs[-1], floor)]
            self._curve = key, QPolygonF(points)
        return self._curve[1]
