"""Qt's print preview, with the drawing options beside it."""

from typing import Final, cast

from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog, QPrintPreviewWidget
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from mazegui.core.maze import Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.export.drawing import MOST_VECTOR_DIGITS
from mazegui.export.pdf import arrangement, print_on
from mazegui.render.texts import say
from mazegui.ui.dialogs.drawing_form import MazeForm
from mazegui.ui.dialogs.preview import note_label

# Qt paints the preview on the window's thread. At this size a block on A4 is under half a millimetre.
MOST_PRINTED_CELLS: Final = 513**2


class PrintDialog(QPrintPreviewDialog):
    def __init__(self, maze: Maze, base: int, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.form, self.note = MazeForm(self, maze, base), note_label()
        self.form.add_drawing_rows()
        self.form.controls["digits"].setEnabled(maze.walls.size <= MOST_VECTOR_DIGITS)
        side = QVBoxLayout()
        side.setContentsMargins(20, 20, 20, 20)
        side.setSpacing(14)
        side.addWidget(self.form)
        side.addWidget(self.note, stretch=1)
        layout = cast(QBoxLayout, self.layout())
        layout.setDirection(QBoxLayout.Direction.LeftToRight)
        layout.insertLayout(0, side)
        layout.setStretch(1, 1)
        self.printer().setDocName(maze.title or "mazegui")
        self.printer().setPageOrientation(arrangement("a4", maze.walls.shape)[0].orientation())
        self.paintRequested.connect(self._print)
        self.form.changed.connect(cast(QPrintPreviewWidget, self.findChild(QPrintPreviewWidget)).updatePreview)
        self.resize(1100, 660)

    def _print(self, printer: QPrinter) -> None:
        self.note.clear()
        try:
            drawing = self.form.solved(self.form.drawing())
            print_on(printer, drawing)
        except MazeError as error:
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
