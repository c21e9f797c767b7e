"""The building site: a grid, its lattice of rooms, and the random numbers."""

from typing import Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64, u8

from mazegui.core.directions import EAST, NORTH, NOWHERE, SOUTH, WEST
from mazegui.core.grid import Grid
from mazegui.core.marks import CAME_BY_SHIFT, FLAG, OPEN, WALL
from mazegui.core.random import Random
from mazegui.core.steps import BUILD, CARVE, StepSink

# The state of the places just beyond the outermost rooms, so that none of them passes for a room still to be carved.
FENCE: Final = WALL | FLAG

# Twelve lots for each set of sides: they divide evenly among one, two, three or four.
_LOTS: Final = 12
_SIDES: Final = [[2 * bit for bit in range(4) if sides >> bit & 1] or [NOWHERE] for sides in range(16)]
_DRAWS: Final = bytes([moves[lot % len(moves)] for moves in _SIDES for lot in range(_LOTS)])


@final
class Site:
    """Rooms are the cells at (odd, odd), `down` by `across` of them; a door is the cell between two rooms."""

    def __init__(self, rows: i64, cols: i64, solid: bool, seed: int, sink: StepSink | None) -> None:
        self.grid: Final = Grid(np.broadcast_to(solid, (rows, cols)), sink)
        self.random: Final = Random(seed)
        self.down: Final = (rows - 1) // 2
        self.across: Final = (cols - 1) // 2
        self.first: Final = self.room(0, 0)
        self.middle: Final = self.room(self.down // 2, self.across // 2)
        self.last: Final = self.room(self.down - 1, self.across - 1)
        self._draws: Final = vec[u8](_DRAWS)
        if solid:
            self.set_fence(FENCE)

    def room(self, row: i64, col: i64) -> i64:
        return self.grid.number(2 * row + 1, 2 * col + 1)

    def random_room(self) -> i64:
        row = self.random.below(self.down)
        return self.room(row, self.random.below(self.across))

    def beyond(self, room: i64, move: i64) -> i64:
        """The next room in a direction."""
        return room + 2 * self.grid.offsets[move]

    def sides(self, cell: i64, state: i64, distance: i64 = 2) -> i64:
        """One bit for each direction, clockwise from north, in which the cell at `distance` has the state."""
        rows = distance * self.grid.stride
        return (
            i64(self.grid.read(cell - rows) == state)
            | i64(self.grid.read(cell + distance) == state) << 1
            | i64(self.grid.read(cell + rows) == state) << 2
            | i64(self.grid.read(cell - distance) == state) << 3
        )

    def pick(self, sides: i64) -> i64:
        """The direction of one of the sides, at random; NOWHERE if there is none."""
        return i64(self._draws[sides * _LOTS + self.random.below(_LOTS)])

    def first_of(self, sides: i64) -> i64:
        return i64(self._draws[sides * _LOTS])

    def any_move(self) -> i64:
        return 2 * self.random.below(4)

    def carve(self, cell: i64, move: i64 = NOWHERE, state: i64 = OPEN) -> None:
        self.grid.write(CARVE, cell, move, state)

    def build(self, cell: i64, move: i64 = NOWHERE) -> None:
        self.grid.write(BUILD, cell, move, WALL)

    def open_door(self, room: i64, move: i64) -> None:
        self.carve(room + self.grid.offsets[move], move)

    def advance(self, kind: i64, room: i64, move: i64, state: i64) -> i64:
        """Give a state to the door and the room in a direction, and return that room."""
        offset = self.grid.offsets[move]
        self.grid.write(kind, room + offset, move, state)
        self.grid.write(kind, room + 2 * offset, move, state)
        return room + 2 * offset

    def retreat(self, kind: i64, room: i64, state: i64) -> i64:
        """Give a state to the end of a `trail` and the door behind it, and return the room before."""
        move = self.grid.read(room) >> CAME_BY_SHIFT
        offset = self.grid.offsets[move]
        self.grid.write(kind, room, move, state)
        self.grid.write(kind, room - offset, move, state)
        return room - 2 * offset

    def set_fence(self, state: i64) -> None:
        """Put the FENCE up, or take it down with WALL. This is scaffolding, and is not recorded."""
        cells = self.grid.cells
        for row in range(self.down):
            cells[self.room(row, -1)] = cells[self.room(row, self.across)] = u8(state)
        for col in range(self.across):
            cells[self.room(-1, col)] = cells[self.room(self.down, col)] = u8(state)

    def build_border(self) -> None:
        """Wall an open site in, clockwise. An even size has a second layer at the bottom or right."""
        grid = self.grid
        for col in range(grid.cols):
            self.build(grid.number(0, col), EAST)
        for col in range(2 * self.across, grid.cols):
            for row in range(1, grid.rows):
                self.build(grid.number(row, col), SOUTH)
        for row in range(2 * self.down, grid.rows):
            for col in range(2 * self.across - 1, -1, -1):
                self.build(grid.number(row, col), WEST)
        for row in range(2 * self.down - 1, 0, -1):
            self.build(grid.number(row, 0), NORTH)


def trail(mark: i64, move: i64) -> i64:
    """A mark that remembers the move that made it, so that a trail is its own stack."""
    return mark | move << CAME_BY_SHIFT
