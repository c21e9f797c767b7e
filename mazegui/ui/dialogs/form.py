"""The frame that the small dialogs share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QSizePolicy, QSpinBox, QWidget

from mazegui.core.maze import MAX_SIDE, Maze
from mazegui.render.geometry import THIN, Geometry
from mazegui.render.overview import Overview
from mazegui.render.painter import MazePainter
from mazegui.render.picture import Picture
from mazegui.ui import theme
from mazegui.ui.widgets import Part, column, dialog_buttons, having, row


class FormDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, action: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        # Deleted on the window's thread, whichever thread collects the garbage.
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.form = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
        self.buttons, self.ok = dialog_buttons(self, action)
        self.ok.setDefault(True)
        self.buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)

    def arrange(self, *beside: Part) -> None:
        self.setLayout(column(row(self.form, *beside, spacing=20), self.buttons, margins=(20, 18), spacing=16))

    def add_side(self, name: str, value: int, least: int = 1) -> QSpinBox:
        box = having(QSpinBox(minimum=least, maximum=MAX_SIDE, value=value), accelerated=True, minimumWidth=110)
        box.setToolTip(self.tr("At most {limit:,}").format(limit=MAX_SIDE))
        self.form.addRow(name, box)
        if self.form.rowCount() == 1:
            box.selectAll()  # it starts with the focus, so typing replaces its value
        return box


class MazePreview(QWidget):
    def __init__(self) -> None:
        super().__init__(minimumWidth=380, minimumHeight=300)
        self.setAccessibleName(self.tr("Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.display(None)

    def display(self, maze: Maze | None) -> None:
        self.maze, self._overview = maze, Overview(0.01)
        self._picture = maze and Picture.of(maze)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, maze = theme.current().maze, self.maze
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(palette.backdrop))
            if maze and self._picture:
                scale = min((self.width() - 24) / maze.cols, (self.height() - 24) / maze.rows, 48)
                left, top = (self.width() - scale * maze.cols) / 2, (self.height() - scale * maze.rows) / 2
                geometry = Geometry(scale, left, top, THIN if maze.thin else 1)
                MazePainter(painter, geometry, palette, grid_lines=True).paint(self._picture, overview=self._overview)
        if not self._overview.is_complete:
            self.update()
