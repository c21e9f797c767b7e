"""The selected region, and what can be done to it."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from mazegui.core.marks import WALL
from mazegui.core.maze import Bytes, Cell
from mazegui.core.terrain import Box, overlap, whole
from mazegui.studio.document import Document, Edit
from mazegui.studio.sheet import shifted


class Selection(QObject):
    """A region that was just pasted or moved floats: moving it again uncovers what it lay on."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.box: Box | None = None
        self._document = document
        self._covered: tuple[int, Box, Bytes] | None = None
        document.replaced.connect(self.clear)

    def select(self, box: Box | None) -> None:
        self.box = box and overlap(box, whole(self._document.terrain))
        self.changed.emit()

    def clear(self) -> None:
        self.select(None)

    def holds(self, cell: Cell) -> bool:
        return self.box is not None and all(s.start <= place < s.stop for place, s in zip(cell, self.box, strict=True))

    def content(self) -> Bytes:
        return self._document.terrain[self.box].copy()

    def underneath(self) -> Bytes:
        """What a floating region covers; else bare ground, which between thin walls keeps its posts."""
        if self._covered and self._covered[:2] == (self._document.revision, self.box):
            return self._covered[2]
        ground = np.zeros(self._document.terrain[self.box].shape, np.uint8)
        if self.box and self._document.facts.thin:
            ground[self.box[0].start % 2 :: 2, self.box[1].start % 2 :: 2] = WALL
        return ground

    def put(self, edit: Edit, content: Bytes, corner: Cell) -> None:
        """Paint content with its top left at a cell, and select it."""
        self.select(shifted(whole(content), *corner))
        if self.box:
            covered = self.content()
            edit.paint(self.box, content[shifted(self.box, -corner[0], -corner[1])])
            self._covered = (self._document.revision, self.box, covered)

    def settle(self) -> None:
        """Finish the edit that `put` was part of. The region keeps floating."""
        self._document.settle()
        if self._covered:
            self._covered = (self._document.revision, *self._covered[1:])

    def exchange(self, text: str, content: Bytes | None) -> None:
        """Put other content, or none, in place of the selected region, as one undo step."""
        if box := self.box:
            under = self.underneath()
            edit = self._document.begin(text)
            edit.paint(box, under)
            self._covered = None
            if content is not None:
                self.put(edit, content, (box[0].start, box[1].start))
            self.settle()
