"""The tools that draw nothing: select and move, pan, and those of the predict and play modes."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.core.terrain import box_around
from mazegui.render.geometry import Geometry
from mazegui.render.texts import translate
from mazegui.ui.tools.tool import Pointer, Tool


class Select(Tool):
    label = QT_TRANSLATE_NOOP("mazegui", "Select")
    hint = QT_TRANSLATE_NOOP("mazegui", "Drag to select a region. Drag inside it to move it.")
    icon, key = "select-drag", "M"
    spans = True

    def press(self, pointer: Pointer) -> None:
        selection = self.studio.selection
        self.first, self._box = pointer, selection.box
        if selection.holds(pointer.cell):
            self._content, self._under = selection.content(), selection.underneath()
            self.edit = self.document.begin(translate(QT_TRANSLATE_NOOP("mazegui", "Move the selection")))
        else:
            selection.clear()

    def drag(self, pointer: Pointer) -> None:
        (row, col), (first_row, first_col) = pointer.cell, self.first.cell
        if self.edit and self._box:
            self.edit.revert()
            self.edit.paint(self._box, self._under)
            # Whole cells at a time, so that thin walls stay on their lattice.
            pitch = 2 if self.document.facts.thin else 1
            down, right = (round(distance / pitch) * pitch for distance in (row - first_row, col - first_col))
            self.studio.selection.put(self.edit, self._content, (self._box[0].start + down, self._box[1].start + right))
        else:
            self.studio.selection.select(box_around(*np.transpose([self.first.cell, pointer.cell])))

    def release(self) -> None:
        if self.edit and self.edit.has_effect:
            self.studio.selection.settle()
        super().release()

    def cancel(self) -> None:
        super().cancel()
        self.studio.selection.select(self._box)


class Pan(Tool):
    label = QT_TRANSLATE_NOOP("mazegui", "Pan")
    hint = QT_TRANSLATE_NOOP("mazegui", "Drag to move the view. The middle button does this with any tool.")
    icon, key = "hand-back-right-outline", "H"
    cursor = Qt.CursorShape.OpenHandCursor

    def press(self, pointer: Pointer) -> None:
        self.last = pointer

    def drag(self, pointer: Pointer) -> None:
        self.canvas.pan_by(pointer.position - self.last.position)
        self.last = pointer

    def preview(self, painter: QPainter, geometry: Geometry, pointer: Pointer) -> None:
        pass


class Guess(Tool):
    cursor = Qt.CursorShape.PointingHandCursor

    def press(self, pointer: Pointer) -> None:
        if self.studio.quiz and self.document.contains(pointer.cell) and not pointer.erasing:
            self.studio.quiz.guess(pointer.cell)


class Trace(Tool):
    cursor = Qt.CursorShape.PointingHandCursor

    def press(self, pointer: Pointer) -> None:
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self.studio.game:
            self.studio.game.follow(pointer.cell)
