"""The page as it will print, with the drawing options beside it."""

from typing import Final

from PySide6.QtPrintSupport import QPageSetupDialog, QPrintDialog, QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from mazegui.core.maze import Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.export.drawing import MOST_VECTOR_DIGITS
from mazegui.export.pdf import arrangement, print_on
from mazegui.render.texts import say
from mazegui.ui.dialogs.drawing_form import MazeForm
from mazegui.ui.dialogs.preview import SideBySideDialog
from mazegui.ui.widgets import button, having

# Qt paints the preview on the window's thread. At this size a block on A4 is under half a millimetre.
MOST_PRINTED_CELLS: Final = 513**2


class PrintDialog(SideBySideDialog):
    def __init__(self, maze: Maze, base: int, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Print"))
        self.form = MazeForm(self, maze, base)
        self.form.add_drawing_rows()
        self.form.controls["digits"].setEnabled(maze.walls.size <= MOST_VECTOR_DIGITS)
        self.printer = QPrinter()
        self.printer.setDocName(maze.title or "mazegui")
        self.printer.setPageOrientation(arrangement("a4", maze.walls.shape)[0].orientation())
        self._page = having(QPrintPreviewWidget(self.printer), accessibleName=self.tr("Preview"))
        self._page.paintRequested.connect(self._print)
        self._has_failed = False
        self.form.changed.connect(self._page.updatePreview)
        self.arrange(self.form, self._page, self.tr("Print…"))
        self.buttons.addButton(button(self.tr("Page setup…"), self._set_up_page), QDialogButtonBox.ButtonRole.ResetRole)

    def accept(self) -> None:
        if self._agrees_to(QPrintDialog(self.printer, self)):
            self._page.print_()
            if not self._has_failed:
                super().accept()

    def _set_up_page(self) -> None:
        if self._agrees_to(QPageSetupDialog(self.printer, self)):
            self._page.updatePreview()

    def _agrees_to(self, dialog: QPrintDialog | QPageSetupDialog) -> bool:
        answer = dialog.exec()
        dialog.deleteLater()
        return bool(answer)

    def _print(self, printer: QPrinter) -> None:
        self.note.clear()
        self._has_failed = False
        try:
            drawing = self.form.solved(self.form.drawing())
            print_on(printer, drawing)
        except MazeError as error:
            self._has_failed = True
            self.note.setText(say(error.message))
        else:
            if drawing.options.solution and not drawing.picture.route:
                self.note.setText(self.tr("The solver finds no path, so none is drawn."))


def print_maze(maze: Maze, base: int = 0, parent: QWidget | None = None) -> None:
    """Raises MazeError for a maze too large to print."""
    if maze.walls.size > MOST_PRINTED_CELLS:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "Printing takes up to {limit:,} blocks. Export this maze as a PDF or PNG."),
            limit=MOST_PRINTED_CELLS,
        )
    dialog = PrintDialog(maze, base, parent)
    dialog.exec()
    dialog.deleteLater()
