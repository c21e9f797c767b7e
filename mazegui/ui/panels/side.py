"""The side panel: its tabs, and the result beneath them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSplitter, QTabWidget, QWidget

from mazegui.generators import GENERATORS
from mazegui.render.texts import translate
from mazegui.solvers import SOLVERS
from mazegui.studio.studio import Studio
from mazegui.ui.panels.check import CheckPanel
from mazegui.ui.panels.code import CodePane
from mazegui.ui.panels.holder import HolderPane
from mazegui.ui.panels.inquiry import MARGINS
from mazegui.ui.panels.paths import PathsPanel
from mazegui.ui.panels.report import ReportPanel
from mazegui.ui.panels.result import ResultCard
from mazegui.ui.panels.tables import TablesPanel
from mazegui.ui.widgets import column, having, label, panel


class SidePanel(QWidget):
    def __init__(self, studio: Studio, copy_menu: QMenu) -> None:
        super().__init__()
        self._studio = studio
        self._description = label(muted=True, wrap=True)
        self.code, self.holder = CodePane(studio), HolderPane(studio)
        self.paths, self.tables = PathsPanel(studio), TablesPanel(studio)
        self.check, self.report = CheckPanel(studio), ReportPanel(studio)
        self.result = ResultCard(studio, copy_menu)
        self._panes = panes = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=8)
        panes.addWidget(self.code)
        panes.addWidget(self.holder)
        panes.setSizes([6800, 3200])
        learn = column(self._description, panes, margins=(MARGINS[0], 6), spacing=2)
        learn.setStretch(1, 1)
        self.tabs = having(QTabWidget(documentMode=True), accessibleName=self.tr("Side panel"))
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.addTab(panel(learn), self.tr("Learn"))
        self.tabs.addTab(self.paths, self.tr("Paths"))
        self.tabs.addTab(self.tables, self.tr("Compare"))
        self.tabs.addTab(self.check, self.tr("Check"))
        self.tabs.addTab(self.report, self.tr("Report"))
        self.setLayout(column(self.tabs, self.result, spacing=0))
        studio.document.options_changed.connect(self._describe)
        studio.playback.changed.connect(self._describe)
        self._describe()

    def set_presenting(self, presenting: bool) -> None:
        self.tabs.setCurrentIndex(0)
        for part in (self.tabs.tabBar(), self._description, self.holder, self.result):
            part.setVisible(not presenting)
        self.code.set_large(presenting)

    def _describe(self) -> None:
        document, run = self._studio.document, self._studio.playback.run
        recipe = document.facts.recipe if run.timeline and not run.inspector else None
        running = GENERATORS[recipe.generator] if recipe else SOLVERS[document.options.solver]
        self._description.setText(translate(running.description))
        self._panes.setEnabled(recipe is None)  # they belong to the solver
