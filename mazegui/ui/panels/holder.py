"""The stack or queue at the playhead."""

from typing import Final

from PySide6.QtCore import QEvent, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from mazegui.analysis.forms import figure
from mazegui.analysis.runs import Entry, Inspector
from mazegui.core.directions import ARROWS, DIRECTION_NAMES
from mazegui.core.messages import cell_text
from mazegui.core.steps import Holder
from mazegui.render.texts import translate
from mazegui.solvers import SOLVERS
from mazegui.studio.studio import Studio
from mazegui.ui import theme
from mazegui.ui.widgets import column, label, row, scaled_font

_QUICKLY_RANKED: Final = 1500
_REST_MS: Final = 200


class HolderPane(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._heading, self._count = label(bold=True), label(muted=True)
        self.entries = EntryList(studio)
        self.setLayout(column(row(self._heading, None, self._count), self.entries, spacing=4))
        for signal in (studio.playback.moved, studio.playback.changed, studio.document.options_changed):
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        headings = {
            Holder.STACK: self.tr("Stack, top first"),
            Holder.CALLS: self.tr("Call stack, innermost first"),
            Holder.TRAIL: self.tr("Trail, latest first"),
            Holder.QUEUE: self.tr("Queue, front first"),
            Holder.PRIORITY: self.tr("Priority queue, best first"),
        }
        self._heading.setText(headings[SOLVERS[self._studio.document.options.solver].holder])
        self.entries.setAccessibleName(self._heading.text())
        self.entries.follow()
        self._count.setText(self.tr("Size: {size:,}").format(size=self.entries.length))


class EntryList(QAbstractScrollArea):
    """Paints only the rows in view, so its length does not matter. An item view would keep a record for each."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.setObjectName("entries")
        self.setMinimumHeight(60)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._studio = studio
        self.length = 0
        self._hovered = -1
        self._fixed = scaled_font(0.92, fixed=True)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._rank_in_background)
        self.viewport().setMouseTracking(True)

    @property
    def row_height(self) -> int:
        return self.fontMetrics().height() + 5

    def follow(self) -> None:
        inspector = self._studio.playback.run.inspector
        self.length = inspector.timeline.depth if inspector else 0
        self.verticalScrollBar().setPageStep(page := self.viewport().height() // self.row_height)
        self.verticalScrollBar().setMaximum(max(self.length - page, 0))
        if inspector and not inspector.is_ranked:
            self._rest.start()
        self.viewport().update()

    def rows(self) -> list[tuple[Entry, str, str]]:
        """Each entry in view, with its text and a remark."""
        inspector = self._studio.playback.run.inspector
        is_quick = self._studio.document.is_small and self.length <= _QUICKLY_RANKED
        if inspector is None or not (inspector.is_ranked or is_quick):
            return []
        entries = inspector.entries(self.verticalScrollBar().value(), self.viewport().height() // self.row_height + 1)
        return [(entry, *self._texts(inspector, entry)) for entry in entries]

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rows = theme.current(), self.rows()
        self.setAccessibleDescription(", ".join(text for _, text, _ in rows))
        with QPainter(self.viewport()) as painter:
            for index, (_, text, remark) in enumerate(rows):
                band = QRect(0, index * self.row_height, self.viewport().width(), self.row_height)
                if index == self._hovered or index + self.verticalScrollBar().value() == 0:
                    painter.fillRect(band, QColor(colours.hover if index == self._hovered else colours.line_wash))
                for words, font, ink, side in (
                    (text, self._fixed, colours.text, Qt.AlignmentFlag.AlignLeft),
                    (remark, self.font(), colours.muted, Qt.AlignmentFlag.AlignRight),
                ):
                    painter.setFont(font)
                    painter.setPen(QColor(ink))
                    painter.drawText(band.adjusted(8, 0, -8, 0), side | Qt.AlignmentFlag.AlignVCenter, words)
            if not rows:
                painter.setPen(QColor(colours.muted))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self._excuse())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.follow()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(int(event.position().y()) // self.row_height)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(-1)

    def _hover(self, index: int) -> None:
        self._hovered, rows = index, self.rows()
        self._studio.annotations.point_at(rows[index][0].cell if 0 <= index < len(rows) else None)
        self.viewport().update()

    def _excuse(self) -> str:
        timeline = self._studio.playback.run.timeline
        if not (timeline and self.length):
            return self.tr("Empty")
        return self.tr("Pause to see the entries") if timeline.measured else self.tr("Too large a maze to list them")

    def _texts(self, inspector: Inspector, entry: Entry) -> tuple[str, str]:
        text, holder = cell_text(entry.cell, self._studio.preferences.base), inspector.timeline.holder
        if holder is Holder.CALLS:
            if (move := entry.next_move) is None:
                return f"walk{text}", self.tr("nothing left to try")
            way = f"{translate(DIRECTION_NAMES[move])} {ARROWS[move]}"
            return f"walk{text}", self.tr("next: {direction}").format(direction=way)
        if not inspector.timeline.measured or holder in (Holder.STACK, Holder.TRAIL):
            return text, ""
        g, h, f = map(figure, inspector.scores(entry.cell))
        solver = SOLVERS[inspector.maze.solver]
        if solver.by_estimate:
            return text, f"f = {g} + {h} = {f}" if solver.by_distance else f"h = {h}"
        return text, self.tr("distance {g}").format(g=g)

    def _rank_in_background(self) -> None:
        inspector = self._studio.playback.run.inspector
        if inspector and not inspector.is_ranked and self.isVisible():
            job = self._studio.jobs.start(lambda job: inspector.rank())
            job.finished.connect(self.viewport().update)
