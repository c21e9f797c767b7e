"""Everything that one window works on."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from mazegui.core.messages import Message
from mazegui.render.texts import say
from mazegui.studio.annotations import Annotations, LiveSolver
from mazegui.studio.document import Document
from mazegui.studio.examples import FIRST_EXAMPLE, example
from mazegui.studio.game import Game
from mazegui.studio.jobs import Jobs
from mazegui.studio.playback import Playback
from mazegui.studio.preferences import Preferences
from mazegui.studio.quiz import Quiz
from mazegui.studio.recovery import Recovery
from mazegui.studio.selection import Selection
from mazegui.studio.sheet import Options, Sheet
from mazegui.studio.storage import Storage

T = TypeVar("T")


class Mode(Enum):
    EDIT = auto()
    PREDICT = auto()
    COMPARE = auto()
    PLAY = auto()


class Studio(QObject):
    mode_changed = Signal()
    scene_changed = Signal()  # anything that a canvas shows, apart from an edit

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.jobs = Jobs(self)
        self.document = Document(self, Sheet.of(example(FIRST_EXAMPLE)))
        self.selection = Selection(self.document)
        self.playback = Playback(self, self.document, self.jobs)
        self.annotations = Annotations(self.document)
        self.live = LiveSolver(self.document, self.jobs, preferences)
        self.storage = Storage(self.document, self.jobs, preferences)
        self.recovery = Recovery(self, self.document, self.storage, self.jobs)
        self.mode = Mode.EDIT
        self.own_diagonal = Options.diagonal  # the user's choice, as opposed to a file's
        self.is_painting_costs = False
        self.game: Game | None = None
        self.quiz: Quiz | None = None
        for part in (self.playback, self.annotations, self.live, preferences):
            part.changed.connect(self.scene_changed)
        self.playback.moved.connect(self.scene_changed)
        self.playback.changed.connect(self._clear_annotations_for_run)
        self.document.edited.connect(self._leave_outdated_mode)
        self.document.options_changed.connect(self._follow_options)

    @property
    def shows_costs(self) -> bool:
        """While costs are being painted they stand in the cells, whichever numbers were chosen."""
        return self.is_painting_costs and self.mode is Mode.EDIT and not self.playback.runs

    def say(self, message: Message) -> str:
        return say(message, self.preferences.base)

    def set_mode(self, mode: Mode, rival: Options | None = None) -> None:
        self.document.settle()
        self.selection.clear()
        self.annotations.clear()
        if self.game:
            self.game.close()
        if self.quiz:
            self.quiz.deleteLater()
        self.mode, self.game, self.quiz = mode, None, None
        self.playback.set_rival((rival or self._default_rival()) if mode is Mode.COMPARE else None)
        if mode is Mode.PLAY:
            self.game = Game(self, self.document.snapshot()(), self.jobs)
            self.game.changed.connect(self.scene_changed)
        elif mode is Mode.PREDICT:
            self.quiz = Quiz(self, self.playback)
            self.quiz.changed.connect(self.scene_changed)
        self.mode_changed.emit()
        self.scene_changed.emit()

    def rework(self, label: str, work: Callable[[Sheet], T], apply: Callable[[T], object]) -> None:
        """Compute from a copy of the sheet, off this thread if it is large, and apply that unless it is outdated."""
        self.document.settle()
        sheet, revision = self.document.sheet(), self.document.revision
        self.jobs.start(
            lambda job: work(sheet),
            lambda value: revision == self.document.revision and apply(value),
            label=label,
            inline=self.document.is_small,
        )

    def close(self) -> None:
        self.playback.stop()
        self.live.stop()
        self.jobs.shut_down()
        self.recovery.close()

    def _default_rival(self) -> Options:
        options = self.document.options
        return Options("recursive" if options.solver == "bfs" else "bfs", options.order, options.diagonal)

    def _clear_annotations_for_run(self) -> None:
        if self.playback.runs and self.annotations.route:
            self.annotations.clear()

    def _leave_outdated_mode(self) -> None:
        if self.mode in (Mode.PLAY, Mode.PREDICT):
            self.set_mode(Mode.EDIT)

    def _follow_options(self) -> None:
        """A quiz starts again with any new option; a game or a rival only with a new diagonal rule."""
        follower = self.game.maze if self.game else self.playback.rival
        if self.quiz or (follower and follower.diagonal != self.document.options.diagonal):
            self.set_mode(self.mode)
