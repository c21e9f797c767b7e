"""Choosing the size of a new maze, or a new size for the open one."""

from itertools import product

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QGridLayout, QWidget

from mazegui.core.directions import DELTAS, DIRECTION_NAMES
from mazegui.core.terrain import Box
from mazegui.render.texts import translate
from mazegui.studio.sheet import Sheet, blank
from mazegui.ui.dialogs.form import FormDialog
from mazegui.ui.widgets import having, icon_button, row

_ARROW_ICONS = ("up", "top-right", "right", "bottom-right", "down", "bottom-left", "left", "top-left")


class NewDialog(FormDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, self.tr("New maze"), self.tr("Create"))
        self.rows, self.cols = self.add_side(self.tr("&Rows"), 15), self.add_side(self.tr("&Columns"), 21)
        self.border = having(QCheckBox(self.tr("A &wall all round")), checked=True)
        self.thin = QCheckBox(self.tr("&Thin walls, between cells"))
        self.thin.setToolTip(self.tr("Needs an odd number of rows and of columns"))
        self.form.addRow(self.border)
        self.form.addRow(self.thin)
        for side in (self.rows, self.cols):
            side.valueChanged.connect(self._allow_thin)
        self.arrange()

    def sheet(self) -> Sheet:
        thin = self.thin.isChecked() and self.thin.isEnabled()
        return blank(self.rows.value(), self.cols.value(), self.border.isChecked(), thin)

    def _allow_thin(self) -> None:
        self.thin.setEnabled(all(side.value() % 2 and side.value() >= 3 for side in (self.rows, self.cols)))


class ResizeDialog(FormDialog):
    def __init__(self, parent: QWidget, shape: tuple[int, ...]) -> None:
        super().__init__(parent, self.tr("Resize"), self.tr("Resize"))
        self._shape = shape
        self.rows, self.cols = self.add_side(self.tr("&Rows"), shape[0]), self.add_side(self.tr("&Columns"), shape[1])
        self.anchors, grid = QButtonGroup(self), QGridLayout()
        for down, right in product(range(3), repeat=2):
            if (down, right) == (1, 1):
                anchor = icon_button("circle-medium", self.tr("centre"))
            else:
                move = DELTAS.index((down - 1, right - 1))
                anchor = icon_button(f"arrow-{_ARROW_ICONS[move]}", translate(DIRECTION_NAMES[move]))
            anchor.setCheckable(True)
            self.anchors.addButton(anchor, down * 3 + right)
            grid.addWidget(anchor, down, right)
        self.anchors.button(0).setChecked(True)
        self.form.addRow(self.tr("Keep the drawing at"), row(grid, None))
        self.arrange()

    def frame(self) -> Box:
        """The new outline, in the old maze's rows and columns."""
        sides = zip(
            self._shape, (self.rows.value(), self.cols.value()), divmod(self.anchors.checkedId(), 3), strict=True
        )
        rows, cols = (slice(first := (old - new) * halves // 2, first + new) for old, new, halves in sides)
        return rows, cols
