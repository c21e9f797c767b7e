"""The tools that draw walls and costs."""

import math
from typing import Any, ClassVar

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from mazegui.core.marks import OPEN, WALL
from mazegui.core.maze import Bytes, Cell, Cells, Walls
from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.core.terrain import box_around, ground, overlap, whole
from mazegui.render.fills import fill_pixels
from mazegui.render.geometry import Geometry
from mazegui.render.texts import translate
from mazegui.studio import shapes
from mazegui.ui import theme
from mazegui.ui.overlays import wash
from mazegui.ui.tools.tool import Pointer, Tool


class Brush(Tool):
    """Between thin walls it changes only the edges, so the lattice holds."""

    label = QT_TRANSLATE_NOOP("mazegui", "Wall brush")
    hint = QT_TRANSLATE_NOOP("mazegui", "The left button draws walls and the right erases. Drag the start or a goal.")
    icon, key = "brush", "B"
    options: ClassVar[tuple[str, ...]] = ("size",)
    yields_to_ends = True

    @property
    def on_edges(self) -> bool:
        return self.document.facts.thin

    def drag(self, pointer: Pointer) -> None:
        if pointer is self.first:
            self.paint(np.array([self.aim(pointer)]))
        elif self.edit and self.trace(pointer) != self.trace(self.last):
            if self.last is self.first:
                # The press was the start of a stroke, not a click at the nearest edge.
                self.edit.revert()
            self.paint(shapes.line(self.trace(self.last), self.trace(pointer)))
            self.last = pointer

    def preview(self, painter: QPainter, geometry: Geometry, pointer: Pointer) -> None:
        dab = shapes.widened(np.array([self.aim(pointer)]), self.kit.size)
        if box := overlap(box_around(*dab.T), whole(self.document.terrain)):
            wash(painter, geometry.rect(box))

    def ink(self, old: Any) -> Any:
        """The new values for cells that hold the old ones."""
        return OPEN if self.first.erasing else WALL

    def trace(self, pointer: Pointer) -> Cell:
        """The block that a stroke passes through. Thin walls are as easy to follow as whole blocks."""
        return math.floor(pointer.place[0]), math.floor(pointer.place[1])

    def aim(self, pointer: Pointer) -> Cell:
        """The block that a click means: between thin walls, the nearest edge."""
        row, col = self.trace(pointer)
        if not self.on_edges or (row + col) % 2:
            return (row, col) if self.on_edges else pointer.cell
        down, right = pointer.place[0] - row - 0.5, pointer.place[1] - col - 0.5
        return (row + (1 if down > 0 else -1), col) if abs(down) > abs(right) else (row, col + (1 if right > 0 else -1))

    def paint(self, cells: Cells) -> None:
        cells = shapes.widened(cells, self.kit.size)
        cells = cells[((cells >= 0) & (cells < self.document.terrain.shape)).all(axis=1)]
        where = tuple((cells[cells.sum(axis=1) % 2 == 1] if self.on_edges else cells).T)
        if self.edit:
            self.edit.paint(where, self.ink(self.document.terrain[where]))


class Eraser(Brush):
    label = QT_TRANSLATE_NOOP("mazegui", "Eraser")
    hint = QT_TRANSLATE_NOOP("mazegui", "Removes walls and costs.")
    icon, key = "eraser", "E"

    def ink(self, old: Any) -> Any:
        return OPEN


class CostBrush(Brush):
    label = QT_TRANSLATE_NOOP("mazegui", "Cost brush")
    hint = QT_TRANSLATE_NOOP("mazegui", "Sets what it costs to enter a cell. The right button sets it back to 1.")
    icon, key = "weight", "C"
    options = ("size", "cost")

    @property
    def on_edges(self) -> bool:
        return False

    def ink(self, old: Any) -> Any:
        return np.where(old == WALL, WALL, ground(1 if self.first.erasing else self.kit.cost))


class Line(Brush):
    label = QT_TRANSLATE_NOOP("mazegui", "Line")
    hint = QT_TRANSLATE_NOOP("mazegui", "Drag from one end to the other. The right button erases.")
    icon, key = "vector-line", "L"
    spans, yields_to_ends = True, False

    def drag(self, pointer: Pointer) -> None:
        if self.edit:
            self.edit.revert()
            self.draw(self.corner(self.first), self.corner(pointer))

    def draw(self, first: Cell, last: Cell) -> None:
        self.paint(shapes.line(first, last))

    def corner(self, pointer: Pointer) -> Cell:
        """Thin walls run from post to post."""
        row, col = pointer.place
        return (2 * round((row - 0.5) / 2), 2 * round((col - 0.5) / 2)) if self.on_edges else pointer.cell

    def aim(self, pointer: Pointer) -> Cell:
        return self.corner(pointer)


class Rectangle(Line):
    label = QT_TRANSLATE_NOOP("mazegui", "Rectangle")
    hint = QT_TRANSLATE_NOOP("mazegui", "Drag from corner to corner. The right button erases.")
    icon, key = "rectangle-outline", "R"
    options = ("size", "filled")

    def draw(self, first: Cell, last: Cell) -> None:
        box = overlap(box_around(*np.transpose([first, last])), whole(self.document.terrain))
        if not self.kit.filled:
            self.paint(shapes.outline(first, last))
        elif box and self.edit:
            filled = self.document.terrain[box].copy()
            # Both corners are posts, so the edges lie where just one of row and column is odd.
            for part in (filled[1::2, ::2], filled[::2, 1::2]) if self.on_edges else (filled,):
                part[:] = self.ink(part)
            self.edit.paint(box, filled)


class Fill(Tool):
    label = QT_TRANSLATE_NOOP("mazegui", "Flood fill")
    hint = QT_TRANSLATE_NOOP("mazegui", "Walls in a whole open area. The right button clears joined walls.")
    icon, key = "format-color-fill", "F"
    _shown: tuple[int, Walls] | None = None

    def press(self, pointer: Pointer) -> None:
        document, ink = self.document, np.uint8(OPEN if pointer.erasing else WALL)
        if document.contains(pointer.cell):
            self.studio.rework(
                translate(self.label),
                lambda sheet: np.where(shapes.region(sheet.terrain, pointer.cell), ink, sheet.terrain),
                self._apply,
            )

    def preview(self, painter: QPainter, geometry: Geometry, pointer: Pointer) -> None:
        document = self.document
        box = geometry.blocks_in(QRectF(painter.viewport()), whole(document.terrain))
        if box and document.is_small:
            if not (self._shown and self._shown[0] == document.revision and self._shown[1][pointer.cell]):
                self._shown = (document.revision, shapes.region(document.terrain, pointer.cell))
            tint = QColor(theme.current().accent)
            tint.setAlpha(90)
            fill_pixels(painter, self._shown[1][box].view(np.uint8), box, geometry, [0, tint.rgba()])
        super().preview(painter, geometry, pointer)

    def _apply(self, terrain: Bytes) -> None:
        self.edit = self.begin()
        self.edit.paint(whole(terrain), terrain)
        # A small fill arrives while the button is still down, so Esc can take it back.
        if not self.document.is_small:
            self.release()
