"""The Paths tab: count every path, list them, and show one."""

from decimal import Decimal
from typing import Final

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox

from mazegui.analysis.forms import PATH_FORMS, Style
from mazegui.analysis.paths import count_paths, paths
from mazegui.core.maze import Cells, Maze
from mazegui.core.progress import watched_by
from mazegui.studio.jobs import Job
from mazegui.studio.studio import Studio
from mazegui.ui.panels.inquiry import MARGINS, Inquiry, Table
from mazegui.ui.widgets import button, column, label, row

_MOST_LISTED: Final = 2000
_MOST_CELLS_LISTED: Final = 20_000_000
_LETTERS_SHOWN: Final = 80
_DIGITS_SHOWN: Final = 60


class PathsPanel(Inquiry):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._paths: list[Cells] = []
        self.shortest = QCheckBox(self.tr("Only the shortest"))
        self.shortest.toggled.connect(lambda: self.ask() if self.job else None)
        self.go = button("", self._ask_or_stop)
        self.total, self._note = label(bold=True, wrap=True), label(muted=True, wrap=True)
        self.total.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.table = Table(self.tr("Paths"), ["#", self.tr("Route"), self.tr("Moves")], wide=1)
        self.table.currentItemChanged.connect(self._show_current)
        self.table.itemClicked.connect(self._show_current)
        self._ticker = QTimer(self, interval=100)
        self._ticker.timeout.connect(self._show_progress)
        self.setLayout(column(row(self.shortest, None, self.go), self.total, self._note, self.table, margins=MARGINS))
        self.clear()

    def question(self) -> object:
        return self.studio.document.options.order, self.studio.document.options.diagonal

    def ask(self) -> None:
        shortest = self.shortest.isChecked()
        label = self.tr("Counting paths…")
        self.start(label, lambda maze, job: _list_and_count(maze, shortest, job), self._show_total, received=self._add)
        self.go.setText(self.tr("Stop"))
        self._ticker.start()

    def clear(self) -> None:
        self._ticker.stop()
        self._paths = []
        self.table.clear()
        self.go.setText(self.tr("Find paths"))
        self.total.setText(self.tr("How many ways lead to a goal?"))
        self.total.setToolTip("")
        self._note.setText(self.tr("A path never enters a cell twice. Click one to see it."))

    def _ask_or_stop(self) -> None:
        if self.job and not self.job.is_over:
            self.job.cancel()
            self._show_progress()
        else:
            self.ask()

    def _add(self, found: list[Cells]) -> None:
        options = self.studio.document.options
        for path in found:
            self._paths.append(path)
            letters = "".join(PATH_FORMS["letters"](path[:_LETTERS_SHOWN], Style(options.order, options.diagonal)))
            self.table.add([str(len(self._paths)), letters.strip(), f"{len(path) - 1:,}"])

    def _show_progress(self) -> None:
        assert self.job is not None
        count = _count_text(max(int(self.job.progress[0]), len(self._paths)))
        text = self.tr("Stopped. Paths: at least {count}") if self.job.is_over else self.tr("Paths: at least {count}…")
        self.total.setText(text.format(count=count))
        if self.job.is_over:
            self._rest_button()

    def _show_total(self, count: int) -> None:
        self._rest_button()
        text = self.tr("Shortest paths: {count}") if self.shortest.isChecked() else self.tr("Paths: {count}")
        self.total.setText(text.format(count=_count_text(count)))
        if count > len(self._paths):
            self._note.setText(
                self.tr("The first {listed:,} are listed. Click one to see it.").format(listed=len(self._paths))
            )

    def _rest_button(self) -> None:
        self._ticker.stop()
        self.go.setText(self.tr("Find paths"))

    def _show_current(self) -> None:
        if 0 <= (index := self.table.currentIndex().row()) < len(self._paths):
            self.show_path(self._paths[index])


def _count_text(count: int) -> str:
    """With places to break a line. Decimal is not bound by Python's limit on the digits of an integer."""
    return (
        f"{Decimal(count):,}".replace(",", ",\N{ZERO WIDTH SPACE}")
        if count < 10**_DIGITS_SHOWN
        else f"≈ {Decimal(count):.6e}"
    )


def _list_and_count(maze: Maze, shortest: bool, job: Job) -> int:
    def report_at_least(count: float, total: float) -> None:
        job.watch(max(job.progress[0], 0 if total else count), 0)

    batch: list[Cells] = []
    cells = 0
    with watched_by(lambda done, total: report_at_least(0, 0)):
        for path in paths(maze, shortest=shortest, limit=_MOST_LISTED):
            batch.append(path)
            cells += len(path)
            if len(batch) == 40 or len(path) > 1000:
                job.send(batch)
                batch = []
            if cells > _MOST_CELLS_LISTED:
                break
    job.send(batch)
    with watched_by(report_at_least):
        return count_paths(maze, shortest=shortest)
