"""What every solver works with: the maze as a grid, the moves in order, and a place to leave the path."""

from typing import Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i32, i64, u8

from mazegui.core.arrays import filled_ints
from mazegui.core.containers import Deque
from mazegui.core.directions import NOWHERE, moves_in_order, open_sides_needed
from mazegui.core.grid import Grid
from mazegui.core.marks import CAME_BY_SHIFT, FLAG, GOAL, MARK, OPEN, REPORTED, WALL
from mazegui.core.maze import Cells, Maze
from mazegui.core.steps import FOUND, GIVE_UP, NO_PATH, StepSink
from mazegui.solvers.choices import corners_by_sides, moves_by_set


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
        self._moves_by_set: Final = moves_by_set(order, diagonal)
        self._corners_by_sides: Final = corners_by_sides(diagonal)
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

    def moves_avoiding(self, cell: i64, bits: i64) -> vec[i64]:
        """The moves, in order, that lead to a cell with none of the bits (WALL must be one) and clear the corners."""
        stride = self.grid.stride
        clear = self._four_without(bits, cell, -stride, 1)
        if len(self.moves) == 8:
            corners = self._four_without(bits, cell, 1 - stride, 1 + stride)
            if self.sides_needed:
                corners &= self._corners_by_sides[self._four_without(WALL, cell, -stride, 1)]
            clear |= corners << 4
        return self._moves_by_set[clear]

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
        pairs = filled_ints(2 * self.path.size)
        for place in range(self.path.size):
            cell = self.path.at(place)
            row = cell // stride
            pairs[2 * place], pairs[2 * place + 1] = i32(row - 1), i32(cell - row * stride - 1)
            self.grid.tick()
        return np.frombuffer(memoryview(pairs), np.int32).reshape(-1, 2)

    def _clears_corners(self, cell: i64, move: i64) -> bool:
        if move & 1 == 0:
            return True
        left, right = self.neighbour(cell, move - 1), self.neighbour(cell, (move + 1) & 7)
        return i64(not self.is_wall(left)) + i64(not self.is_wall(right)) >= self.sides_needed

    def _four_without(self, bits: i64, cell: i64, first: i64, second: i64) -> i64:
        """Which of the neighbours at two offsets, and the two opposite them, have none of the bits."""
        return (
            i64(self.grid.read(cell + first) & bits == 0)
            | i64(self.grid.read(cell + second) & bits == 0) << 1
            | i64(self.grid.read(cell - first) & bits == 0) << 2
            | i64(self.grid.read(cell - second) & bits == 0) << 3
        )
