"""The key to the colours, under the maze."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mazegui.core.marks import DEAD_END, FRONTIER, OPEN, SEEN_WALL, VISITED, WALL
from mazegui.core.maze import MAX_COST
from mazegui.core.steps import Holder
from mazegui.core.terrain import ground
from mazegui.render.painter import paint_marker, round_pen
from mazegui.render.palette import HEAT, HEAT_LEVELS, SHADED
from mazegui.solvers import SOLVERS
from mazegui.studio.studio import Studio
from mazegui.ui import theme
from mazegui.ui.overlays import ring
from mazegui.ui.widgets import scaled_font

_GAP = 14


class _Entry(NamedTuple):
    key: int | str  # a cell's byte, or the name of a sign
    text: str
    width: int


class Legend(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__(font=scaled_font(0.9))
        self._studio = studio
        self.setAccessibleName(self.tr("Legend"))
        self._lines: list[list[_Entry]] = []
        self._costs_seen = (-1, False)  # a revision, and whether it has costs
        for signal in (
            studio.document.options_changed,
            studio.document.described,
            studio.mode_changed,
            studio.preferences.changed,
            studio.annotations.changed,
            studio.playback.changed,
        ):
            signal.connect(self._wrap)
        self._wrap()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.current().maze.backdrop))
            for number, line in enumerate(self._lines):
                x, y = (self.width() - _width_of(line) + _GAP) / 2, 6 + number * (side + 4)
                for key, text, width in line:
                    _swatch(painter, key, QRectF(x, y, side, side))
                    painter.setPen(QColor(theme.current().muted))
                    painter.drawText(QRectF(x + side + 5, y, width, side), Qt.AlignmentFlag.AlignVCenter, text)
                    x += width

    def _wrap(self) -> None:
        metrics = self.fontMetrics()
        self._lines = [[]]
        for key, text in self._entries().items():
            entry = _Entry(key, text, metrics.height() + 5 + metrics.horizontalAdvance(text) + _GAP)
            if self._lines[-1] and _width_of(self._lines[-1]) + entry.width > self.width():
                self._lines.append([])
            self._lines[-1].append(entry)
        self.setFixedHeight(len(self._lines) * (metrics.height() + 4) + 12)
        self.update()

    def _has_costs(self) -> bool:
        """This looks at every cell, so it is done once an edit."""
        document = self._studio.document
        if self._costs_seen[0] != document.revision:
            self._costs_seen = document.revision, bool(document.terrain.max() > WALL)
        return self._costs_seen[1]

    def _entries(self) -> dict[int | str, str]:
        entries: dict[int | str, str] = {OPEN: self.tr("Open", "a cell"), WALL: self.tr("Wall")}
        if not self._studio.game:
            entries |= {VISITED: self.tr("Visited"), DEAD_END: self.tr("Dead end")}
            for options in filter(None, (self._studio.document.options, self._studio.playback.rival)):
                if SOLVERS[options.solver].holder in (Holder.QUEUE, Holder.PRIORITY):
                    entries[FRONTIER] = self.tr("Frontier")
                if options.solver == "flood-fill":
                    entries[SEEN_WALL] = self.tr("Known wall")
            if self._has_costs():
                entries[ground(MAX_COST)] = self.tr("Costly")
            if self._studio.preferences.heat_map:
                entries["heat"] = self.tr("Near to far")
            if self._studio.annotations.shaded is not None:
                entries[SHADED] = self.tr("Unreachable")
            if (outcome := self._studio.playback.run.outcome) and outcome.result.nearest:
                entries["nearest"] = self.tr("Nearest to a goal")
            entries["current"] = self.tr("Current")
        return entries | {"path": self.tr("Path"), "start": self.tr("Start"), "goal": self.tr("Goal")}


def _width_of(line: list[_Entry]) -> int:
    return sum(entry.width for entry in line)


def _swatch(painter: QPainter, key: int | str, square: QRectF) -> None:
    palette = theme.current().maze
    if isinstance(key, int):
        painter.setPen(QColor(theme.current().line))
        painter.setBrush(palette.colours[key])
        painter.drawRoundedRect(square, 3, 3)
        painter.setPen(palette.inks[key])
        painter.drawText(square, Qt.AlignmentFlag.AlignCenter, str(key) if key <= DEAD_END else "")
    elif key == "heat":
        ramp = QLinearGradient(square.topLeft(), square.topRight())
        ramp.setStops([(level / HEAT_LEVELS, palette.colours[HEAT + level]) for level in range(0, HEAT_LEVELS, 20)])
        painter.fillRect(square, ramp)
    elif key == "current":
        painter.setPen(round_pen(palette.current, 2.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(square.adjusted(1.5, 1.5, -1.5, -1.5), 3, 3)
    elif key == "nearest":
        ring(painter, square.center(), square.width() * 0.38, palette.goal)
    elif key == "path":
        painter.setPen(round_pen(palette.path, 4))
        reach = QPointF(square.width() / 2 - 2, 0)
        painter.drawLine(square.center() - reach, square.center() + reach)
    else:
        paint_marker(painter, square.center(), square.width() * 0.55, palette, is_goal=key == "goal")
