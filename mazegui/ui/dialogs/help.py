"""Help: the lesson, the shortcuts, and what this program is."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QMessageBox, QTextBrowser, QWidget

from mazegui.data import DATA
from mazegui.ui import language
from mazegui.ui.panels.inquiry import Table
from mazegui.ui.widgets import column, having
from mazegui.version import version_line


class HelpPage(QDialog):
    """Stays open beside the maze."""

    def __init__(self, parent: QWidget, title: str, content: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setLayout(column(content, margins=(12, 12)))
        self.resize(560, min(640, parent.height() - 120))
        self.move(parent.geometry().right() - self.width() - 16, parent.geometry().top() + 80)
        self.show()


class Help(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def lesson(self) -> None:
        page = having(QTextBrowser(openLinks=False), accessibleName=self.tr("Lesson"))
        page.document().setDocumentMargin(16)
        page.setMarkdown((DATA / f"lesson_{language.current()}.md").read_text(encoding="utf-8"))
        HelpPage(self._window, self.tr("Lesson"), page)

    def shortcuts(self) -> None:
        table = Table(self.tr("Shortcuts"), [self.tr("Command"), self.tr("Keys")])
        for action in self._window.actions():
            if not action.shortcut().isEmpty():
                table.add([action.iconText(), action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)])
        for what, keys in {
            self.tr("Move the cell cursor"): self.tr("Arrow keys; with Ctrl, ten cells"),
            self.tr("Use the tool at the cursor"): self.tr("Space or Enter"),
            self.tr("Drag the tool with the cursor"): self.tr("Shift and arrow keys"),
            self.tr("Erase at the cursor"): self.tr("Delete or Backspace"),
            self.tr("Walk, in play mode"): self.tr("Arrow keys or WASD; QEZC for diagonals"),
            self.tr("Zoom at the pointer"): self.tr("Mouse wheel"),
            self.tr("Pan"): self.tr("Middle button"),
        }.items():
            table.add([what, keys])
        HelpPage(self._window, self.tr("Shortcuts"), table)

    def about(self) -> None:
        lines = (
            version_line(),
            self.tr("Draw mazes, watch them solved step by step, and print them."),
            self.tr("Built with Qt for Python (LGPL v3), NumPy, Pillow, Pygments and Material Design Icons."),
        )
        QMessageBox.about(self._window, self.tr("About mazegui"), "\n\n".join(lines))
