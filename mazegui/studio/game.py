"""Walking a maze by hand. It works on a copy, so the document never changes."""

from time import monotonic
from typing import Final

import numpy as np
from PySide6.QtCore import QObject, Signal

from mazegui.core.directions import DELTAS
from mazegui.core.maze import Bytes, Cell, Maze
from mazegui.core.terrain import Box
from mazegui.render.palette import FOG
from mazegui.solvers import Search, solve
from mazegui.studio.jobs import Job, Jobs
from mazegui.studio.shapes import line

_SIGHT: Final = 3
_HINT_MOVES: Final = 6


class Game(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, maze: Maze, jobs: Jobs) -> None:
        super().__init__(parent)
        self.maze = maze
        self._jobs = jobs
        self._rules = Search(maze, maze.order, maze.diagonal)
        self._hinting: Job | None = None
        self.shortest: int | None = None
        self.is_hopeless = False
        self._measuring = jobs.start(lambda job: solve(maze, "bfs").moves, self._measured)
        self.restart()

    def restart(self) -> None:
        # In the order walked; a dictionary finds a cell at once in a long trail.
        self.trail: dict[Cell, None] = {self.maze.start: None}
        self.moves = 0
        self.hint: list[Cell] = []
        self._began: float | None = None
        self._last_move = 0.0
        self._seen = np.zeros(self.maze.walls.shape, np.bool_)
        self._look_around()
        self.changed.emit()

    def close(self) -> None:
        for job in filter(None, (self._measuring, self._hinting)):
            job.cancel()
        self.deleteLater()

    @property
    def here(self) -> Cell:
        return next(reversed(self.trail))

    @property
    def is_won(self) -> bool:
        return self.here in self.maze.goals

    @property
    def seconds(self) -> float:
        return 0 if self._began is None else (self._last_move if self.is_won else monotonic()) - self._began

    def move(self, direction: int) -> bool:
        """One block, or one whole cell between thin walls."""
        moved = self._step(direction)
        if moved and self.maze.thin and sum(self.here) % 2:
            self._step(direction)
        self.changed.emit()
        return moved

    def follow(self, cell: Cell) -> None:
        """Walk straight towards a cell for as long as the walls allow."""
        for row, col in line(self.here, cell)[1:].tolist():
            if not self._step(DELTAS.index((row - self.here[0], col - self.here[1]))):
                break
        self.changed.emit()

    def ask_for_hint(self) -> None:
        here = self.here
        if self._hinting:
            self._hinting.cancel()
        self._hinting = self._jobs.start(
            lambda job: solve(self.maze.replace(start=here), "bfs").path[: _HINT_MOVES + 1].tolist(), self._hinted
        )

    def fog(self, box: Box, looks: Bytes) -> None:
        looks[~self._seen[box]] = FOG

    def _step(self, direction: int) -> bool:
        rules = self._rules
        if self.is_won or direction not in rules.moves or not rules.can_move(rules.grid.number(*self.here), direction):
            return False
        cell = (self.here[0] + DELTAS[direction][0], self.here[1] + DELTAS[direction][1])
        self.trail[cell] = None
        while self.here != cell:
            self.trail.popitem()
        self.moves += 1
        self.hint = self.hint[self.hint.index(cell) :] if cell in self.hint else []
        self._last_move = monotonic()
        self._began = self._began or self._last_move
        self._look_around()
        return True

    def _look_around(self) -> None:
        self._seen[tuple(slice(max(place - _SIGHT, 0), place + _SIGHT + 1) for place in self.here)] = True

    def _measured(self, moves: int | None) -> None:
        self.shortest, self.is_hopeless = moves, moves is None
        self.changed.emit()

    def _hinted(self, path: list[list[int]]) -> None:
        self.hint = [(row, col) for row, col in path]
        self.changed.emit()
