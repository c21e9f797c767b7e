"""What the panels point out on the maze, and the path that follows each edit."""

from typing import Final

from PySide6.QtCore import QObject, QTimer, Signal

from mazegui.core.maze import Cell, Maze, Walls
from mazegui.render.picture import Route
from mazegui.solvers import solve
from mazegui.studio.document import Document
from mazegui.studio.jobs import Job, Jobs
from mazegui.studio.preferences import Preferences
from mazegui.studio.sheet import Sheet

_REST_MS: Final = 200


class Annotations(QObject):
    """They describe the maze as it was, so an edit clears them."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.route: Route | None = None
        self.fault: Cell | None = None
        self.shaded: Walls | None = None
        self.spot: Cell | None = None
        document.edited.connect(self.clear)

    @property
    def is_empty(self) -> bool:
        return self.route is None and self.fault is None and self.shaded is None

    def show(self, route: Route | None = None, fault: Cell | None = None, shaded: Walls | None = None) -> None:
        self.route, self.fault, self.shaded, self.spot = route, fault, shaded, None
        self.changed.emit()

    def point_at(self, cell: Cell | None) -> None:
        if cell != self.spot:
            self.spot = cell
            self.changed.emit()

    def clear(self) -> None:
        if self.spot or not self.is_empty:
            self.show()


class LiveSolver(QObject):
    """Solves a small maze after every change, and a large one when the drawing rests."""

    changed = Signal()

    def __init__(self, document: Document, jobs: Jobs, preferences: Preferences) -> None:
        super().__init__(document)
        self.route: Route | None = None
        self.moves: int | None = None
        self.is_current = False
        self._document, self._jobs, self._preferences = document, jobs, preferences
        self._is_on = False
        self._job: Job | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._solve)
        document.edited.connect(self._outdate)
        document.options_changed.connect(self._outdate)
        preferences.changed.connect(self._switch)
        self._switch()

    def stop(self) -> None:
        self._timer.stop()

    def _switch(self) -> None:
        if self._is_on != self._preferences.live_solve:
            self._is_on = not self._is_on
            self._outdate()
            self.changed.emit()

    def _outdate(self, box: object = None) -> None:
        self.is_current = False
        # During a stroke on a small maze the last path stays up, or it would flicker.
        if box is None or not self._document.is_small:
            if self._job:
                self._job.cancel()
            if self.route:
                self.route = None
                self.changed.emit()
        if self._is_on:
            self._timer.start(0 if self._document.is_small else _REST_MS)
        else:
            self.stop()

    def _solve(self) -> None:
        if self._job and not self._job.is_over:
            return self._timer.start(1)
        document, options = self._document, self._document.options
        # A large maze is not copied, which would stall a stroke. Any edit cancels its job, so no torn reading shows.
        sheet = document.sheet() if document.is_small else Sheet(document.terrain, document.facts)
        self._job = self._jobs.start(lambda job: _route_through(sheet.maze(options)), self._show)

    def _show(self, found: tuple[Route | None, int | None]) -> None:
        self.route, self.moves = found
        self.is_current = not self._timer.isActive()
        self.changed.emit()


def _route_through(maze: Maze) -> tuple[Route | None, int | None]:
    result = solve(maze)
    return Route(result.path, maze.walls.shape) if result.found else None, result.moves
