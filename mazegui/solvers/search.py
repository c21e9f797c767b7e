"""What every solver works with: the maze as a grid, the moves in order, and a place to leave the path."""

from typing import Final, final

import numpy as np
from librt.vecs import append, vec
from mypy_extensions import i32, i64, u8

from mazegui.core.containers import Deque
from mazegui.core.directions import NOWHERE, moves_in_order, open_sides_needed
from mazegui.core.grid import Grid
from mazegui.core.marks import CAME_BY_SHIFT, FLAG, GOAL, MARK, OPEN, REPORTED, WALL
from mazegui.core.maze import Cells, Maze
from mazegui.core.steps import FOUND, GIVE_UP, NO_PATH, StepSink


@final
class Search:
    def __init__(self, maze: Maze, order: str, diagonal: str, sink: StepSink | None = None) -> None:
        grid = Grid(maze.walls, sink)
        self.maze: Final = maze
        self.grid: Final = grid
        self.moves: Final = vec[i64](moves_in_order(order, diagonal))
        self.sides_needed: Final[i64] = open_sides_needed(diagonal)
        self.start: Final[i64] = grid.number(maze.start[0], maze.start[1])
        self.goals: Final = vec[i64]([grid.number(row, col) for row, col in maze.goals])
        self.path: Final = Deque()
        self.gave_up = False
        for goal in self.goals:
            grid.cells[goal] = u8(GOAL)

    def neighbour(self, cell: i64, move: i64) -> i64:
        return cell + self.grid.offsets[move]

    def mark_of(self, cell: i64) -> i64:
        return self.grid.read(cell) & MARK

    def is_wall(self, cell: i64) -> bool:
        return self.grid.read(cell) & REPORTED == WALL

    def is_goal(self, cell: i64) -> bool:
        return self.grid.read(cell) & GOAL != 0

    def is_flagged(self, cell: i64) -> bool:
        return self.grid.read(cell) & FLAG != 0

    def came_by(self, cell: i64) -> i64:
        return self.grid.read(cell) >> CAME_BY_SHIFT & 7

    def came_from(self, cell: i64) -> i64:
        return cell - self.grid.offsets[self.came_by(cell)]

    def can_move(self, cell: i64, move: i64) -> bool:
        """Whether the walls allow the move."""
        return not self.is_wall(self.neighbour(cell, move)) and self._clears_corners(cell, move)

    def is_free(self, cell: i64, move: i64) -> bool:
        """Whether the walls allow the move and it leads to a cell that is still 0."""
        return self.mark_of(self.neighbour(cell, move)) == OPEN and self._clears_corners(cell, move)

    def note(self, kind: i64, cell: i64, move: i64 = NOWHERE) -> None:
        self.grid.note(kind, cell, move)

    def reach(self, kind: i64, cell: i64, move: i64, mark: i64, span: i64 = 1) -> None:
        """Mark a cell and remember the move that led to it."""
        kept = self.grid.read(cell) & (GOAL | FLAG)
        self.grid.write(kind, cell, move, kept | (move & 7) << CAME_BY_SHIFT | mark, span)

    def mark(self, kind: i64, cell: i64, mark: i64) -> None:
        self.grid.write(kind, cell, NOWHERE, self.grid.read(cell) & ~MARK | mark)

    def trace_back(self, cell: i64) -> None:
        """Put the way from the start to this cell at the front of the path."""
        while cell != self.start:
            self.path.push_first(cell)
            cell = self.came_from(cell)
            self.grid.tick()
        self.path.push_first(cell)

    def finish(self, goal: i64) -> None:
        self.trace_back(goal)
        self.note(FOUND, goal)

    def fail(self) -> None:
        self.note(NO_PATH, self.start)

    def give_up(self, cell: i64) -> None:
        self.gave_up = True
        self.note(GIVE_UP, cell)

    def path_cells(self) -> Cells:
        stride = self.grid.stride
        pairs = vec[i32](b"", capacity=2 * self.path.size)
        for place in range(self.path.size):
            cell = self.path.at(place)
            row = cell // stride
            pairs = append(pairs, i32(row - 1))
            pairs = append(pairs, i32(cell - row * stride - 1))
            self.grid.tick()
        return np.frombuffer(memoryview(pairs), np.int32).reshape(-1, 2)

    def _clears_corners(self, cell: i64, move: i64) -> bool:
        if move & 1 == 0:
            return True
        left, right = self.neighbour(cell, move - 1), self.neighbour(cell, (move + 1) & 7)
        return i64(not self.is_wall(left)) + i64(not self.is_wall(right)) >= self.sides_needed
