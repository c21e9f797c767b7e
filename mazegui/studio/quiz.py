"""Predict mode: the student says which cell the solver enters next."""

from PySide6.QtCore import QObject, Signal

from mazegui.analysis.narration import reason_for_visit, why_not_free
from mazegui.core.directions import NOWHERE
from mazegui.core.marks import FRONTIER, MARK, OPEN
from mazegui.core.maze import Cell
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.studio.playback import Playback


class Quiz(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, playback: Playback) -> None:
        super().__init__(parent)
        self.right = self.asked = 0
        self.feedback: list[Message] = []
        self._place = -1
        self.miss: Cell | None = None
        self._playback = playback
        playback.stop()
        playback.go_to(1)

    @property
    def is_answering(self) -> bool:
        """Whether the playhead is still where the last guess left it."""
        return self._place == self._playback.place

    def guess(self, cell: Cell) -> None:
        inspector = self._playback.run.inspector
        if inspector is None:
            return self._playback.go_to(1)
        if not inspector.is_stop(cell):
            return
        upcoming = inspector.next_visit()
        if upcoming and upcoming[1].direction == NOWHERE and upcoming[1].cell == inspector.maze.start != cell:
            # Nobody need guess that a queue begins with the start.
            self._playback.go_to_position(upcoming[0])
            upcoming = inspector.next_visit()
        if upcoming is None:
            return self._playback.solve_at_once()
        position, step = upcoming
        self.asked += 1
        self.miss = None if cell == step.cell else cell
        if self.miss is None:
            self.right += 1
            self.feedback = [Message(QT_TRANSLATE_NOOP("mazegui", "Right!"))]
        elif int(inspector.timeline.states[cell]) & MARK in (OPEN, FRONTIER):
            self.feedback = [Message(QT_TRANSLATE_NOOP("mazegui", "Not {cell}."), cell=cell)]
        else:
            reason = why_not_free(cell, inspector.timeline.states)
            self.feedback = [Message(QT_TRANSLATE_NOOP("mazegui", "No: {reason}."), reason=reason)]
        self.feedback += reason_for_visit(inspector, position, step)
        self._playback.go_to_position(position)
        if step.cell in inspector.maze.goals or inspector.next_visit() is None:
            self._playback.solve_at_once()
        self._place = self._playback.place
        self.changed.emit()
