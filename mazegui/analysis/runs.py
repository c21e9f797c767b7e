"""Following a solver's run: its timeline, what waits in its stack or queue, and the moments worth stopping at."""

import math
from typing import Final, NamedTuple

import numpy as np

from mazegui.analysis.forms import moves_of
from mazegui.core import steps
from mazegui.core.directions import DELTAS, moves_in_order
from mazegui.core.marks import FRONTIER, MARK
from mazegui.core.maze import Cell, Cells, Maze
from mazegui.core.steps import Holder, Step, Steps, among, cells_of
from mazegui.core.tape import Test
from mazegui.core.timeline import Timeline
from mazegui.solvers import solver_named
from mazegui.solvers.estimate import STRAIGHT, Estimate

_ONWARD: Final = steps.VISITS | 1 << steps.REWALK


class Entry(NamedTuple):
    """A cell in the stack or queue."""

    cell: Cell
    next_move: int | None = None  # for a call: the direction that it tries next, if any is left


class Scores(NamedTuple):
    """The parts of a priority, under the names that A* gives them."""

    g: float
    h: float
    f: float


def new_timeline(maze: Maze) -> Timeline:
    """An empty timeline for the solver that the maze names."""
    solver = solver_named(maze.solver)
    slant = math.sqrt(2) if solver.holder is Holder.PRIORITY else 1
    return Timeline(maze.walls, solver.holder, maze.costs if solver.weighs_costs else None, slant)


class Inspector:
    """Answers about the playhead of a timeline on which `maze` is solved with its own options."""

    def __init__(self, maze: Maze, timeline: Timeline) -> None:
        self.maze = maze
        self.timeline = timeline
        self._solver = solver_named(maze.solver)
        self._moves = moves_in_order(maze.order, maze.diagonal)
        self._estimate = Estimate(maze.goals, len(self._moves) == 8)
        self._ranking = (-1, np.empty((0, 2), np.int32))

    def entries(self, first: int, count: int) -> list[Entry]:
        """Part of the stack or queue, counted from the entry that leaves next."""
        holder, depth = self.timeline.holder, self.timeline.depth
        if holder is Holder.PRIORITY:
            return [Entry((row, col)) for row, col in self.rank()[first : first + count].tolist()]
        places = range(depth) if holder is Holder.QUEUE else range(depth - 1, -1, -1)
        return [self._entry(place, depth) for place in places[first : first + count]]

    @property
    def is_ranked(self) -> bool:
        """Whether `entries` can answer without a look at every cell."""
        return self.timeline.holder is not Holder.PRIORITY or self._ranking[0] == self.timeline.position

    def rank(self) -> Cells:
        """The priority queue in order. Among equals, that is the order in which the run goes on to take them."""
        timeline, position = self.timeline, self.timeline.position
        if not self.is_ranked and timeline.measured:
            found = np.flatnonzero(timeline.states & MARK == FRONTIER)
            cells = np.array(np.divmod(found, self.maze.cols), np.int32).T
            priorities = [round(self.scores((row, col)).f, 4) for row, col in map(np.ndarray.tolist, cells)]
            turns = timeline.visit_numbers[tuple(cells.T)]
            if position == timeline.position:
                self._ranking = (position, cells[np.lexsort((turns, turns == 0, priorities))])
        return self._ranking[1]

    def scores(self, cell: Cell) -> Scores:
        g, h = float(self.timeline.distances[cell]), self._estimate.at(*cell) / STRAIGHT
        return Scores(g, h, g * self._solver.by_distance + h * self._solver.by_estimate)

    def next_visit(self) -> tuple[int, Step] | None:
        """The position just after the solver next enters a cell, and that step."""
        tape, position = self.timeline.tape, self.timeline.position
        while found := tape.find(lambda batch: among(batch, _ONWARD), position, tape.end):
            position, step = found, self.timeline.step_before(found)
            if self.is_stop(step.cell):
                is_room = self.maze.thin and sum(step.cell) % 2 == 0
                return position, step._replace(span=2) if is_room else step
        return None

    def is_stop(self, cell: Cell) -> bool:
        """Between thin walls a person sees whole cells, and not the blocks that join them."""
        return not self.maze.thin or cell[0] % 2 == cell[1] % 2 == 1 or cell in self.maze.goals

    def marks_cell(self, cells: list[Cell]) -> Test:
        """Passes the steps that change the mark of one of these cells."""
        numbers = [self.timeline.number(cell) for cell in cells]
        return lambda batch: np.isin(cells_of(batch), numbers, kind="sort") & (batch & MARK != 0)

    def is_turning_point(self, batch: Steps) -> np.ndarray[tuple[int], np.dtype[np.bool_]]:
        """Passes a visit to a junction, the ruling out of a corridor's far end, and the outcome."""
        cells = self.timeline.positions(cells_of(batch))
        exits = np.zeros(len(batch), np.int8)
        for delta in DELTAS[::2]:
            inside = ((cells + delta >= 0) & (cells + delta < self.maze.walls.shape)).all(axis=1)
            exits[inside] += ~self.maze.walls[tuple((cells[inside] + delta).T)]
        # A backtrack begins where a cell is ruled out straight after another was entered.
        beats = np.flatnonzero(among(batch, steps.VISITS | steps.RULES_OUT))
        begins = np.zeros(len(batch), np.bool_)
        begins[beats[1:]] = among(batch[beats[:-1]], steps.VISITS)
        backtracks = among(batch, steps.RULES_OUT) & (begins | (exits < 2))
        return (among(batch, steps.VISITS) & (exits > 2)) | backtracks | among(batch, steps.OUTCOMES)

    def _entry(self, place: int, depth: int) -> Entry:
        cells = self.timeline.held(range(place, min(place + 2, depth)))
        cell = (int(cells[0, 0]), int(cells[0, 1]))
        if self.timeline.holder is not Holder.CALLS:
            return Entry(cell)
        return Entry(cell, self._move_after(int(moves_of(cells)[0])) if len(cells) > 1 else self._top_move(cell))

    def _top_move(self, top: Cell) -> int | None:
        step = self.timeline.step
        if step is None or step.kind == steps.ENTER:
            return self._moves[0]
        if step.kind == steps.BACKTRACK:
            return self._move_after(DELTAS.index((step.cell[0] - top[0], step.cell[1] - top[1])))
        return self._move_after(step.direction) if step.kind in (steps.CALL, steps.BOUNCE) else None

    def _move_after(self, move: int) -> int | None:
        later = self._moves[self._moves.index(move) + 1 :]
        return later[0] if later else None
