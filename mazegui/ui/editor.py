"""Turns the canvas's mouse and key events into presses, drags and releases of the current tool."""

from typing import Final

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from mazegui.core.directions import DELTAS, EAST, NORTH, SOUTH, WEST
from mazegui.core.marks import DEAD_END, FRONTIER, MARK, VISITED
from mazegui.core.maze import Cell
from mazegui.render.geometry import Geometry
from mazegui.studio.studio import Mode
from mazegui.ui import theme
from mazegui.ui.canvas import Canvas
from mazegui.ui.overlays import ring
from mazegui.ui.tools.drawing import Brush, CostBrush, Eraser, Fill, Line, Rectangle
from mazegui.ui.tools.ends import Goal, MoveEnd, Start, end_under
from mazegui.ui.tools.handling import Guess, Pan, Select, Trace
from mazegui.ui.tools.tool import Kit, Pointer, Tool

TOOLS: Final = (Brush, Eraser, Line, Rectangle, Fill, CostBrush, Start, Goal, Select, Pan)

_MODE_TOOLS: Final = {Mode.PREDICT: Guess, Mode.PLAY: Trace, Mode.COMPARE: Pan}
_Key = Qt.Key
_ARROWS: Final[dict[int, int]] = {_Key.Key_Up: NORTH, _Key.Key_Right: EAST, _Key.Key_Down: SOUTH, _Key.Key_Left: WEST}
_WALKING: Final[dict[int, int]] = {
    **_ARROWS,
    # WASD and the corners between, clockwise from north. Qt numbers a letter's key by its capital.
    **{ord(letter): direction for direction, letter in enumerate("WEDCSZAQ")},
}


class Editor(QObject):
    tool_changed = Signal()
    pointed = Signal()
    menu_wanted = Signal(object)  # on a cell that the run has marked

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.canvas, self.kit = canvas, Kit()
        self.chosen: type[Tool] = Brush
        self.pointer: Pointer | None = None
        self.cursor: Cell | None = None  # the keyboard's cell, once an arrow key has been used
        self._studio = canvas.studio
        self._tools: dict[type[Tool], Tool] = {kind: kind(canvas, self.kit) for kind in (*TOOLS, MoveEnd, Guess, Trace)}
        self._active: Tool | None = None
        self._button = Qt.MouseButton.NoButton
        self._undecided: Pointer | None = None  # a right press that may yet be a click for the menu
        self._studio.is_painting_costs = False
        canvas.paint_tool = self._paint
        canvas.viewport().setMouseTracking(True)
        canvas.viewport().installEventFilter(self)
        canvas.installEventFilter(self)
        self._studio.mode_changed.connect(self._start_over)
        self._studio.document.replaced.connect(self._start_over)

    @property
    def tool(self) -> Tool:
        return self._tools[_MODE_TOOLS.get(self._studio.mode, self.chosen)]

    def choose(self, tool: type[Tool]) -> None:
        self.finish()
        self.chosen = tool
        if tool not in (Select, Pan):
            self._studio.selection.clear()
        self._studio.is_painting_costs = tool is CostBrush
        self._studio.scene_changed.emit()
        self.tool_changed.emit()
        self._point(self.pointer)

    def finish(self) -> None:
        tool, self._active, self._undecided, self._button = self._active, None, None, Qt.MouseButton.NoButton
        if tool:
            tool.release()

    def cancel(self) -> bool:
        """Take back the stroke in progress. False if there is none."""
        tool, self._active = self._active, None
        if tool:
            tool.cancel()
        return tool is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and watched is not self.canvas:
            self._mouse(event)
            return True
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.ShortcutOverride:
            return self._key(event)
        if event.type() == QEvent.Type.Leave:
            self._point(None)
        elif event.type() == QEvent.Type.FocusOut:
            self.finish()
        return False

    def _mouse(self, event: QMouseEvent) -> None:
        erasing = bool((event.buttons() | event.button()) & Qt.MouseButton.RightButton)
        pointer, self.cursor = self._pointer_at(event.position(), erasing), None
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            if not event.buttons() & self._button & ~event.button():
                self._mouse_press(event.button(), pointer)
        elif event.buttons() & self._button or event.button() == self._button != Qt.MouseButton.NoButton:
            if self._undecided and self._undecided.cell != pointer.cell:
                self._press(self._undecided)
            if self._active and (event.type() == QEvent.Type.MouseMove or self._has_moved(pointer)):
                self._active.drag(pointer)
        # A release outside the window may never arrive, so the buttons' state decides.
        if self._button != Qt.MouseButton.NoButton and not event.buttons() & self._button:
            clicked = self._undecided
            self.finish()
            if clicked:
                self.menu_wanted.emit(clicked.cell)
        self._point(pointer)

    def _mouse_press(self, button: Qt.MouseButton, pointer: Pointer) -> None:
        self.finish()
        self._button = button
        self.canvas.setFocus()
        if button == Qt.MouseButton.MiddleButton:
            self._press(pointer, self._tools[Pan])
        elif pointer.erasing and self._is_marked(pointer.cell):
            self._undecided = pointer
        elif button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            self._press(pointer, self._tools[MoveEnd] if self._grips_end(pointer) else None)

    def _key(self, event: QKeyEvent) -> bool:
        key, game = event.key(), self._studio.game
        if event.type() == QEvent.Type.KeyRelease:
            if key == _Key.Key_Shift and self.cursor:
                self.finish()
            return False
        if game:
            if key in _WALKING and game.move(_WALKING[key]):
                self.canvas.reveal(game.here)
            return key in _WALKING
        if key in _ARROWS:
            self._move_cursor(_ARROWS[key], event.modifiers())
        elif key in (_Key.Key_Space, _Key.Key_Return, _Key.Key_Enter, _Key.Key_Delete, _Key.Key_Backspace):
            self._click(erasing=key in (_Key.Key_Delete, _Key.Key_Backspace))
        elif key == _Key.Key_Menu and self.cursor and self._is_marked(self.cursor):
            self.menu_wanted.emit(self.cursor)
        else:
            return False
        return True

    def _move_cursor(self, direction: int, modifiers: Qt.KeyboardModifier) -> None:
        pointer = self._cursor_pointer()
        if modifiers & Qt.KeyboardModifier.ShiftModifier and not self._active:
            self._press(pointer)
        reach = 10 if modifiers & Qt.KeyboardModifier.ControlModifier else 1
        places = zip(pointer.cell, DELTAS[direction], self._studio.document.terrain.shape, strict=True)
        row, col = (min(max(place + delta * reach, 0), side - 1) for place, delta, side in places)
        self.cursor = (row, col)
        self.canvas.reveal(self.cursor)
        if self._active:
            self._active.drag(self._cursor_pointer())
        self._point(self._cursor_pointer())

    def _click(self, erasing: bool) -> None:
        if self._active:
            return self.finish()
        self._press(pointer := self._cursor_pointer(erasing))
        if not self.tool.spans:
            self.finish()
        self._point(pointer)

    def _press(self, pointer: Pointer, tool: Tool | None = None) -> None:
        self._undecided, self._active = None, tool or self.tool
        self._active.press(pointer)

    def _point(self, pointer: Pointer | None) -> None:
        self.pointer = pointer if pointer and self._studio.document.contains(pointer.cell) else None
        tool = self._tools[MoveEnd] if self.pointer and self._grips_end(self.pointer) else self.tool
        self.canvas.viewport().setCursor((self._active or tool).cursor)
        self.canvas.viewport().update()
        self.pointed.emit()

    def _pointer_at(self, position: QPointF, erasing: bool) -> Pointer:
        blocks = self.canvas.blocks
        return Pointer(blocks.cell_at(position), blocks.place(position), position, erasing)

    def _cursor_pointer(self, erasing: bool = False) -> Pointer:
        self.cursor = self.cursor or self._studio.document.facts.start
        return self._pointer_at(self.canvas.blocks.centre(*self.cursor), erasing)

    def _has_moved(self, pointer: Pointer) -> bool:
        return self.pointer is None or self.pointer.cell != pointer.cell

    def _grips_end(self, pointer: Pointer) -> bool:
        return self.tool.yields_to_ends and not pointer.erasing and end_under(self.canvas, pointer) is not None

    def _is_marked(self, cell: Cell) -> bool:
        inspector = self.canvas.run.inspector
        if inspector is None or not self._studio.document.contains(cell):
            return False
        return inspector.timeline.states[cell] & MARK in (VISITED, DEAD_END, FRONTIER)

    def _start_over(self) -> None:
        self._active = self._undecided = self.cursor = None
        self._point(None)

    def _paint(self, painter: QPainter, geometry: Geometry) -> None:
        if self.pointer and not self._active and (self.cursor or not self._grips_end(self.pointer)):
            self.tool.preview(painter, geometry, self.pointer)
        if self.cursor and self.canvas.hasFocus():
            ring(painter, geometry.centre(*self.cursor), max(geometry.scale * 0.45, 7), theme.current().accent)
