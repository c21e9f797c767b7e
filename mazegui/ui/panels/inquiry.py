"""What the tabs that study the maze share."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from mazegui.core.maze import Cell, Cells, Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.render.picture import Route
from mazegui.render.texts import translate
from mazegui.studio.jobs import Callback, Job
from mazegui.studio.studio import Studio

MARGINS = (12, 10)


class Inquiry(QWidget):
    """Works out an answer on another thread, and drops it when the question changes."""

    asks_by_itself = False  # for a small maze, whenever the tab is on show

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio = studio
        self.job: Job | None = None
        self._asked: object = None
        self._rest = QTimer(self, singleShot=True, interval=150)
        self._rest.timeout.connect(self._ask_if_quick)
        studio.document.edited.connect(self.review)
        studio.document.options_changed.connect(self.review)

    def question(self) -> object:
        """The options that the answer depends on."""
        return self.studio.document.options

    def ask(self) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError

    def review(self, edited: object = False) -> None:
        if edited is not False or self._asked != self.question():
            self._forget()
            self._rest.start()

    def start(self, label: str, work: Callable[[Maze, Job], object], done: Callback | None = None, **more: Any) -> Job:
        self._forget()
        self._asked, snapshot = self.question(), self.studio.document.snapshot()
        self.job = self.studio.jobs.start(lambda job: work(snapshot(), job), done, label=label, **more)
        self.update()
        return self.job

    def waiting_note(self) -> str:
        """For an empty table."""
        if self.studio.document.is_small or (self.job and not self.job.is_over):
            return ""
        return translate(QT_TRANSLATE_NOOP("mazegui", "This takes a while on a large maze. Press ↻ above to begin."))

    def show_path(self, path: Cells, fault: Cell | None = None) -> None:
        self.studio.playback.stop()
        shape = self.studio.document.terrain.shape
        inside = path[((path >= 0) & (path < shape)).all(axis=1)]
        self.studio.annotations.show(Route(inside, shape) if len(inside) else None, fault)

    def showEvent(self, event: QShowEvent) -> None:
        self._ask_if_quick()

    def _forget(self) -> None:
        if self._asked is not None:
            if self.job:
                self.job.cancel()
            self.job = self._asked = None
            self.clear()

    def _ask_if_quick(self) -> None:
        if self.asks_by_itself and self._asked is None and self.isVisible() and self.studio.document.is_small:
            self.ask()


class Table(QTreeWidget):
    """Rows of text under headings. The column `wide` takes the spare room, and the others hold numbers."""

    def __init__(self, name: str, headings: Sequence[str], wide: int = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.placeholder: Callable[[], str] = str
        self._wide = wide
        self.setHeaderItem(self._item(headings))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        self.header().setResizeContentsPrecision(0)

    def add(self, texts: Sequence[str], is_bold: bool = False, tip: str = "") -> QTreeWidgetItem:
        item, font = self._item(texts), self.font()
        font.setBold(is_bold)
        for place in range(len(texts)):
            item.setFont(place, font)
            item.setToolTip(place, tip)
        self.addTopLevelItem(item)
        return item

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.topLevelItemCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(self.viewport().rect().adjusted(20, 0, -20, 0), flags, self.placeholder())

    def _item(self, texts: Sequence[str]) -> QTreeWidgetItem:
        item = QTreeWidgetItem(list(texts))
        for place in set(range(len(texts))) - {self._wide}:
            item.setTextAlignment(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return item
