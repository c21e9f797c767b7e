"""The menu bar and the two tool bars."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QLayout, QMainWindow, QMenu, QSizePolicy, QToolBar, QToolButton, QWidget

from mazegui.studio.sheet import Options
from mazegui.studio.source import Source
from mazegui.studio.studio import Studio
from mazegui.ui.command_table import Menu
from mazegui.ui.files import Files
from mazegui.ui.solver_picker import SolverPicker
from mazegui.ui.theme import icon
from mazegui.ui.widgets import having


class Bars(QObject):
    def __init__(self, parent: QObject, studio: Studio, files: Files, actions: Mapping[str, QAction]) -> None:
        super().__init__(parent)
        self._studio, self._files, self._actions = studio, files, actions
        self._worded: list[QWidget] = []
        self.picker = SolverPicker()
        self.picker.picked.connect(self._choose)
        self.solve = having(
            QToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon), objectName="solve"
        )
        self.solve.setToolTip(actions["play"].toolTip())
        self.solve.clicked.connect(actions["play"].trigger)
        gap = QWidget(sizePolicy=QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred))
        self.main = self._tool_bar(
            "main_bar", self.tr("Main"), ["new", "open", "save", "print", "-", "undo", "redo", "-"]
        )
        for name, text in {
            "generate": self.tr("Generate"),
            "mode:predict": self.tr("Predict"),
            "mode:play": self.tr("Play"),
        }.items():
            actions[name].setIconText(text)
            self.main.addAction(actions[name])
            self._worded.append(self.main.widgetForAction(actions[name]))
        for widget in (gap, self.picker, self.solve):
            self.main.addWidget(widget)
        self.tools = self._tool_bar("tool_bar", self.tr("Tools"), ["tool:", "-", "live_solve", "fit"])
        studio.document.options_changed.connect(self._refresh)
        studio.playback.changed.connect(self._refresh)
        actions["play"].enabledChanged.connect(self.solve.setEnabled)
        self._refresh()
        self._show_words(False)
        self.main.setMinimumWidth(self.main.sizeHint().width())
        self._show_words(True)
        self._full_width = self.main.sizeHint().width()
        self.main.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # In a narrow window the words go, so that the Solve button stays.
        if isinstance(event, QResizeEvent):
            self._show_words(event.size().width() >= self._full_width)
        return False

    def install(self, window: QMainWindow, menus: list[Menu]) -> None:
        window.addToolBar(Qt.ToolBarArea.TopToolBarArea, self.main)
        window.addToolBar(Qt.ToolBarArea.LeftToolBarArea, self.tools)
        for title, entries in menus:
            self.fill(window.menuBar().addMenu(title), entries)

    def fill(self, holder: QMenu | QToolBar, entries: Sequence[str | Menu]) -> None:
        for entry in entries:
            if entry == "-":
                holder.addSeparator()
            elif isinstance(holder, QMenu) and entry == "recent":
                recent = holder.addMenu(self.tr("Open &recent"))
                recent.aboutToShow.connect(partial(self._list_recent, recent))
            elif isinstance(entry, str):
                is_family = entry.endswith(":")
                holder.addActions(
                    [
                        action
                        for name, action in self._actions.items()
                        if (name.startswith(entry) if is_family else name == entry)
                    ]
                )
            elif isinstance(holder, QMenu):
                self.fill(holder.addMenu(entry[0]), entry[1])

    def _show_words(self, shown: bool) -> None:
        style = Qt.ToolButtonStyle.ToolButtonTextBesideIcon if shown else Qt.ToolButtonStyle.ToolButtonIconOnly
        for widget in self._worded:
            widget.setProperty("toolButtonStyle", style)
        self.picker.show_labels(shown)
        # A hidden tool bar would go on reporting its last size.
        cast(QLayout, self.main.layout()).invalidate()

    def _tool_bar(self, name: str, title: str, entries: list[str]) -> QToolBar:
        bar = having(QToolBar(title, movable=False, iconSize=QSize(22, 22)), objectName=name)
        bar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.fill(bar, entries)
        return bar

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._studio.storage.recent:
            # In a menu, & marks an access key and a tab starts the shortcut.
            text = f"{path.name}  —  {path.parent}".replace("&", "&&").replace("\t", " ")
            menu.addAction(text, partial(self._files.take, Source(path)))
        if menu.isEmpty():
            menu.addAction(self.tr("None yet")).setEnabled(False)

    def _choose(self, options: Options) -> None:
        self._studio.document.choose(**vars(options))

    def _refresh(self) -> None:
        self.picker.show_options(self._studio.document.options)
        is_playing = self._studio.playback.is_playing
        name = "pause" if is_playing else "play"
        self._actions["play"].setIcon(icon(name))
        self.solve.setIcon(icon(name, "on_accent"))
        self.solve.setText(self.tr("Pause") if is_playing else self.tr("Solve"))
