"""The tools that place the start and the goals."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from mazegui.core.marks import OPEN, WALL
from mazegui.core.maze import Cell
from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.render.geometry import Geometry
from mazegui.render.painter import paint_marker
from mazegui.ui import theme
from mazegui.ui.canvas import Canvas
from mazegui.ui.tools.tool import Pointer, Tool

_GRIP = 7  # pixels, for ends that are drawn larger than their cells


def end_under(canvas: Canvas, pointer: Pointer) -> int | None:
    """The index in `Facts.ends` of the end under the pointer."""
    ends, blocks = canvas.studio.document.facts.ends, canvas.blocks
    if pointer.cell in ends:
        return ends.index(pointer.cell)
    if blocks.room >= _GRIP:
        return None
    near = (i for i, end in enumerate(ends[:100]) if (blocks.centre(*end) - pointer.position).manhattanLength() < _GRIP)
    return next(near, None)


class MoveEnd(Tool):
    """Carries one end along. A wall opens under it, and closes again as it moves on."""

    label = QT_TRANSLATE_NOOP("mazegui", "Move the start or a goal")
    cursor = Qt.CursorShape.PointingHandCursor

    def press(self, pointer: Pointer) -> None:
        self.index = self.pick(pointer)
        super().press(pointer)

    def pick(self, pointer: Pointer) -> int:
        """Which end to carry. One past the last means a new goal."""
        return end_under(self.canvas, pointer) or 0

    def drag(self, pointer: Pointer) -> None:
        cell = self.aim(pointer)
        if self.edit and self.document.contains(cell):
            self.edit.revert()
            ends = list(self.document.facts.ends)
            ends[self.index : self.index + 1] = [cell]
            if self.document.terrain[cell] == WALL:
                self.edit.paint((slice(cell[0], cell[0] + 1), slice(cell[1], cell[1] + 1)), OPEN)
            self.edit.restate(start=ends[0], goals=tuple(dict.fromkeys(ends[1:])))

    def aim(self, pointer: Pointer) -> Cell:
        """Between thin walls an end stands in a cell, or in a gap of the outer wall."""
        if not self.document.facts.thin:
            return pointer.cell
        row, col = (int((place - 0.5) // 2) * 2 + 1 for place in pointer.place)
        rows, cols = self.document.terrain.shape
        if pointer.place[0] < 1 or pointer.place[0] > rows - 1:
            return (0 if pointer.place[0] < 1 else rows - 1), min(max(col, 1), cols - 2)
        if pointer.place[1] < 1 or pointer.place[1] > cols - 1:
            return row, (0 if pointer.place[1] < 1 else cols - 1)
        return row, col


class Start(MoveEnd):
    label = QT_TRANSLATE_NOOP("mazegui", "Place the start")
    hint = QT_TRANSLATE_NOOP("mazegui", "Click where the solver should begin.")
    icon, key = "play-circle-outline", "S"

    def pick(self, pointer: Pointer) -> int:
        return 0

    def preview(self, painter: QPainter, geometry: Geometry, pointer: Pointer) -> None:
        painter.setOpacity(0.5)
        centre, radius = geometry.centre(*self.aim(pointer)), max(geometry.room * 0.36, 6)
        paint_marker(painter, centre, radius, theme.current().maze, is_goal=isinstance(self, Goal))
        painter.setOpacity(1)


class Goal(Start):
    label = QT_TRANSLATE_NOOP("mazegui", "Add or remove a goal")
    hint = QT_TRANSLATE_NOOP("mazegui", "Click a cell to add a goal, or a goal to remove it. One goal always stays.")
    icon, key = "flag-outline", "G"

    def press(self, pointer: Pointer) -> None:
        goals, cell = self.document.facts.goals, self.aim(pointer)
        self._removes = cell in goals or pointer.erasing
        super().press(pointer)
        if self._removes and self.edit and len(goals) > 1:
            self.edit.restate(goals=tuple(goal for goal in goals if goal != cell))

    def pick(self, pointer: Pointer) -> int:
        return len(self.document.facts.ends)

    def drag(self, pointer: Pointer) -> None:
        if not self._removes:
            super().drag(pointer)
