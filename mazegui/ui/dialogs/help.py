"""Help: the lesson, the shortcuts, and what this program is."""

from collections.abc import Iterator
from typing import Final

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QDockWidget, QMainWindow, QMenu, QMessageBox, QTextBrowser

from mazegui.data import DATA
from mazegui.ui import language
from mazegui.ui.commands import plain_name
from mazegui.ui.panels.inquiry import Table
from mazegui.ui.widgets import column, having, icon_button, label, panel, row
from mazegui.version import version_line

_LESSON_WIDTH: Final = 360


class Help(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._lesson: QDockWidget | None = None

    def lesson(self) -> None:
        """Docked, so that it hides nothing that it points at, and the window's keys work while it has the focus."""
        if self._lesson:
            return self.close_lesson()
        page = having(QTextBrowser(openLinks=False), accessibleName=self.tr("Lesson"))
        page.document().setDocumentMargin(12)
        page.setMarkdown((DATA / f"lesson_{language.current()}.md").read_text(encoding="utf-8"))
        close = icon_button("close", self.tr("Close the lesson"), self.close_lesson)
        self._lesson = dock = QDockWidget(features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        dock.setTitleBarWidget(panel(row(label(self.tr("Lesson"), bold=True), None, close, margins=(8, 5))))
        dock.setWidget(page)
        self._window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, dock)
        self._window.resizeDocks([dock], [_LESSON_WIDTH], Qt.Orientation.Horizontal)

    def close_lesson(self) -> None:
        if self._lesson:
            self._window.removeDockWidget(self._lesson)
            self._lesson.deleteLater()
            self._lesson = None

    def shortcuts(self) -> None:
        groups = {plain_name(menu.title()): dict(_shortcuts_in(menu)) for menu in self._menus()}
        groups[self.tr("On the maze")] = {
            self.tr("Move the cell cursor"): self.tr("Arrow keys; with Ctrl, ten cells"),
            self.tr("Use the tool at the cursor"): self.tr("Space or Enter"),
            self.tr("Drag the tool with the cursor"): self.tr("Shift and arrow keys"),
            self.tr("Erase at the cursor"): self.tr("Delete or Backspace"),
            self.tr("Walk, in play mode"): self.tr("Arrow keys or WASD; QEZC for diagonals"),
            self.tr("Zoom at the pointer"): self.tr("Mouse wheel"),
            self.tr("Pan"): self.tr("Middle button"),
        }
        table = Table(self.tr("Shortcuts"), [self.tr("Command"), self.tr("Keys")])
        for heading, commands in groups.items():
            table.add([heading], is_bold=True)
            for name, keys in commands.items():
                table.add([f"    {name}", keys])
        dialog = having(QDialog(self._window), windowTitle=self.tr("Shortcuts"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setLayout(column(table, margins=(12, 12)))
        dialog.resize(560, min(640, self._window.height() - 120))
        dialog.show()

    def about(self) -> None:
        lines = (
            version_line(),
            self.tr("Draw mazes, watch them solved step by step, and print them."),
            self.tr("Built with Qt for Python (LGPL v3), NumPy, Pillow, Pygments and Material Design Icons."),
        )
        QMessageBox.about(self._window, self.tr("About mazegui"), "\n\n".join(lines))

    def _menus(self) -> list[QMenu]:
        return self._window.menuBar().findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)


def _shortcuts_in(menu: QMenu, prefix: str = "") -> Iterator[tuple[str, str]]:
    submenus = {submenu.menuAction(): submenu for submenu in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action in submenus:
            yield from _shortcuts_in(submenus[action], f"{plain_name(action.text())} › ")
        elif keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield prefix + plain_name(action.text()), keys
