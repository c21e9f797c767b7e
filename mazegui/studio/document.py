"""The open maze and its history. Cells change only through the commands here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, Final

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from mazegui.core.marks import WALL
from mazegui.core.maze import Bytes, Cell, Maze, is_lattice
from mazegui.core.terrain import Box, box_around, walls_of
from mazegui.studio.sheet import Facts, Options, Sheet

# A box, or an array of rows and one of columns.
Where = tuple[Any, Any]

_QUICK_CELLS: Final = 520**2


class Document(QObject):
    edited = Signal(object)  # the box in which cells or ends changed, or None for everywhere
    replaced = Signal()  # another sheet; `edited` comes first
    options_changed = Signal()
    lattice_broken = Signal()  # an edit switched thin walls to blocks
    described = Signal()  # the title, the style or the history

    def __init__(self, parent: QObject, sheet: Sheet) -> None:
        super().__init__(parent)
        self.terrain, self.facts = sheet
        self.options = Options()
        self.history = QUndoStack(self)
        self.history.indexChanged.connect(self.described)
        self.history.cleanChanged.connect(self.described)
        self.revision = 0
        self._open_edit: Edit | None = None

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean() or bool(self._open_edit and self._open_edit.has_effect)

    @property
    def is_small(self) -> bool:
        """Whether work on every cell is quick enough for the window's own thread."""
        return self.terrain.size <= _QUICK_CELLS

    def contains(self, cell: Cell) -> bool:
        return all(0 <= place < side for place, side in zip(cell, self.terrain.shape, strict=True))

    def sheet(self) -> Sheet:
        return Sheet(self.terrain.copy(), self.facts)

    def snapshot(self) -> Callable[[], Maze]:
        """The maze as it is now. The copy is made here; the slower checking waits for the call, on any thread."""
        sheet, options = self.sheet(), self.options
        return cache(lambda: sheet.maze(options))

    def choose(self, **options: str) -> None:
        if (chosen := replace(self.options, **options)) != self.options:
            self.options = chosen
            self.options_changed.emit()

    def open(self, sheet: Sheet) -> None:
        """Begin afresh, with no history."""
        self.settle()
        self.history.clear()
        self.swap(sheet)

    def replace(self, text: str, sheet: Sheet) -> None:
        self.settle()
        self.history.push(_Replace(self, text, sheet))

    def begin(self, text: str) -> Edit:
        self.settle()
        self._open_edit = Edit(self, text)
        return self._open_edit

    def paint(self, text: str, where: Where, values: Any) -> None:
        self.begin(text).paint(where, values)
        self.settle()

    def restate(self, text: str, **facts: Any) -> None:
        self.begin(text).restate(**facts)
        self.settle()

    def settle(self) -> None:
        """Make the edit in progress, if any, one step of the history."""
        edit, self._open_edit = self._open_edit, None
        if edit and edit.close():
            self.history.push(edit)

    def undo(self) -> None:
        self.settle()
        self.history.undo()

    def redo(self) -> None:
        self.settle()
        self.history.redo()

    def swap(self, sheet: Sheet) -> Sheet:
        """For commands: put in another sheet and return the old one."""
        old = Sheet(self.terrain, self.facts)
        self.terrain, self.facts = sheet
        self.announce(None)
        self.replaced.emit()
        self.described.emit()
        return old

    def set_facts(self, facts: Facts) -> None:
        """For commands."""
        old, self.facts = self.facts, facts
        if old.ends != facts.ends:
            self.announce(box_around(*np.transpose(old.ends + facts.ends)))
        elif old != facts:
            self.revision += 1
            self.described.emit()

    def announce(self, box: Box | None) -> None:
        """For commands."""
        self.revision += 1
        self.edited.emit(box)


class Edit(QUndoCommand):
    """One undo step, shown while it is made. It keeps only the changes, each as an exclusive or."""

    def __init__(self, document: Document, text: str) -> None:
        super().__init__(text)
        self.is_open = True
        self._document = document
        self._changes: list[tuple[Where, Bytes, Box]] = []
        self._before = self._after = document.facts
        self._is_applied = True

    @property
    def has_effect(self) -> bool:
        return bool(self._changes) or self._after != self._before

    def paint(self, where: Where, values: Any) -> None:
        """Set cells. An end is never walled over."""
        if not self.is_open:
            return
        terrain, ends = self._document.terrain, tuple(np.transpose(self._after.ends))
        change, under_ends = terrain[where].copy(), terrain[ends]
        terrain[where] = values
        terrain[ends] = np.where(terrain[ends] == WALL, under_ends, terrain[ends])
        change ^= terrain[where]
        if change.any():
            self._changes.append(_compact(where, change))
            self._document.announce(self._changes[-1][2])

    def restate(self, **facts: Any) -> None:
        if self.is_open:
            self._after = replace(self._after, **facts)
            self._document.set_facts(self._after)

    def revert(self) -> None:
        """Take back everything so far, and stay open."""
        if self.is_open:
            self._toggle(self._before)
            self._changes, self._after = [], self._before

    def close(self) -> bool:
        """Apply what follows from the changes, and say whether there are any."""
        if self._changes or self._after.ends != self._before.ends:
            self.restate(recipe=None, thin=self._after.thin and is_lattice(walls_of(self._document.terrain)))
            if self._before.thin and not self._after.thin:
                self._document.lattice_broken.emit()
        self.is_open = False
        return self.has_effect

    def undo(self) -> None:
        self._is_applied = False
        self._toggle(self._before)

    def redo(self) -> None:
        if not self._is_applied:
            self._is_applied = True
            self._toggle(self._after)

    def _toggle(self, facts: Facts) -> None:
        for where, change, _ in self._changes:
            self._document.terrain[where] ^= change
        self._document.set_facts(facts)
        if self._changes:
            rows, cols = ([(box[axis].start, box[axis].stop - 1) for *_, box in self._changes] for axis in (0, 1))
            self._document.announce(box_around(rows, cols))


def _compact(where: Where, change: Bytes) -> tuple[Where, Bytes, Box]:
    """A list of the changed cells, unless the whole box takes less room."""
    if isinstance(where[0], slice):
        if np.count_nonzero(change) * 5 > change.size:
            return where, change, where
        changed = np.divmod(np.flatnonzero(change != 0), change.shape[1])
        rows, cols, change = changed[0] + where[0].start, changed[1] + where[1].start, change[changed]
    else:
        rows, cols, change = where[0][change != 0], where[1][change != 0], change[change != 0]
    return (rows.astype(np.int16), cols.astype(np.int16)), change, box_around(rows, cols)


class _Replace(QUndoCommand):
    def __init__(self, document: Document, text: str, sheet: Sheet) -> None:
        super().__init__(text)
        self._document, self._other = document, sheet

    def redo(self) -> None:
        self._other = self._document.swap(self._other)

    def undo(self) -> None:
        self.redo()
