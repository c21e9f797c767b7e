"""The Report tab: what kind of maze this is."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox

from mazegui.analysis.forms import figure
from mazegui.analysis.report import Report, report
from mazegui.studio.studio import Studio
from mazegui.ui.panels.inquiry import MARGINS, Inquiry, Table
from mazegui.ui.widgets import column, having, icon_button, row


class ReportPanel(Inquiry):
    asks_by_itself = True

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._report: Report | None = None
        self.table = Table(self.tr("Report"), ["", ""])
        self.table.setHeaderHidden(True)
        self.table.placeholder = self.waiting_note
        self.shade = having(QCheckBox(self.tr("Shade unreachable areas")), checked=True)
        self.shade.toggled.connect(self._show_shade)
        again = icon_button("refresh", self.tr("Make the report"), self.ask)
        self.setLayout(column(row(self.shade, None, again), self.table, margins=MARGINS))

    def question(self) -> object:
        return self.studio.document.options.diagonal

    def ask(self) -> None:
        self.start(self.tr("Studying the maze…"), lambda maze, job: report(maze), self._show)

    def clear(self) -> None:
        self._report = None
        self.table.clear()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_shade()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.studio.annotations.shaded is not None:
            self.studio.annotations.clear()

    def _show(self, found: Report) -> None:
        self._report = found
        yes_no = {True: self.tr("Yes"), False: self.tr("No")}
        self.table.add([self.tr("Solvable"), yes_no[found.solvable]], is_bold=True)
        if found.solvable:
            self.table.add([self.tr("The solution is unique"), yes_no[found.unique]])
        for name, value in {
            self.tr("Shortest path, in moves"): found.moves,
            self.tr("Shortest path, in cells"): None if found.cell_moves == found.moves else found.cell_moves,
            self.tr("Its cost"): None if found.cost == found.moves else found.cost,
            self.tr("Open cells"): found.cells,
            self.tr("Dead ends (cells with one way out)"): found.dead_ends,
            self.tr("Junctions"): found.junctions,
            self.tr("Loops"): found.loops,
            self.tr("Unreachable areas"): found.unreachable_areas,
            self.tr("Unreachable cells"): found.unreachable_cells,
        }.items():
            if value is not None:
                self.table.add([name, figure(value)])
        self._show_shade()

    def _show_shade(self) -> None:
        if self._report and self._report.unreachable_areas and self.isVisible():
            self.studio.annotations.show(shaded=self._report.unreachable if self.shade.isChecked() else None)
