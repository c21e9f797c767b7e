"""What every tool has in common."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from mazegui.core.maze import Cell
from mazegui.render.geometry import Geometry
from mazegui.render.texts import translate
from mazegui.studio.document import Edit
from mazegui.ui.canvas import Canvas
from mazegui.ui.overlays import wash


class Pointer(NamedTuple):
    """The mouse, or the cell cursor."""

    cell: Cell  # the block that is drawn there; it may lie outside the maze
    place: tuple[float, float]  # fractional row and column
    position: QPointF  # in the viewport
    erasing: bool


@dataclass
class Kit:
    """The tools' options."""

    size: int = 1
    cost: int = 5
    filled: bool = False


class Tool:
    """Gets a press, any number of drags, and then a release or a cancel."""

    label: ClassVar[str] = ""
    hint: ClassVar[str] = ""
    icon: ClassVar[str] = ""
    key: ClassVar[str] = ""
    options: ClassVar[tuple[str, ...]] = ()  # the fields of the kit that apply
    cursor: ClassVar[Qt.CursorShape] = Qt.CursorShape.CrossCursor
    spans: ClassVar[bool] = False  # from the keyboard it takes two presses, one at each end
    yields_to_ends: ClassVar[bool] = False  # a press on the start or a goal drags that instead

    def __init__(self, canvas: Canvas, kit: Kit) -> None:
        self.canvas, self.kit = canvas, kit
        self.studio, self.document = canvas.studio, canvas.studio.document
        self.edit: Edit | None = None

    def press(self, pointer: Pointer) -> None:
        self.first = self.last = pointer
        self.edit = self.begin()
        self.drag(pointer)

    def begin(self) -> Edit:
        return self.document.begin(translate(self.label))

    def drag(self, pointer: Pointer) -> None:
        pass

    def release(self) -> None:
        self.edit = None
        self.document.settle()

    def cancel(self) -> None:
        if self.edit:
            self.edit.revert()
        self.release()

    def preview(self, painter: QPainter, geometry: Geometry, pointer: Pointer) -> None:
        """Show what a press would do."""
        wash(painter, geometry.cell_rect(pointer.cell))
