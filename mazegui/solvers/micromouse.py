"""Flood fill as a micromouse does it: assume that unseen cells are open, and flood again when a wall says otherwise."""

from typing import Final, final

from mypy_extensions import i32, i64, u8

from mazegui.core.arrays import filled_bytes, filled_ints
from mazegui.core.containers import Deque
from mazegui.core.directions import NOWHERE
from mazegui.core.marks import SEEN_WALL, WALL
from mazegui.core.steps import FLOOD, SENSE
from mazegui.solvers.estimate import UNIT_BITS, Estimate
from mazegui.solvers.priority_queue import PriorityQueue
from mazegui.solvers.search import Search
from mazegui.solvers.walkers import walk

_DRY: Final = 9


def flood_fill(search: Search) -> None:
    memory, route = _Memory(search), Deque()
    cell = walk(search, search.start, NOWHERE)
    while not search.is_goal(cell):
        for move in search.moves:
            neighbour = search.neighbour(cell, move)
            if search.mark_of(neighbour) == WALL:
                search.grid.write(SENSE, neighbour, move, SEEN_WALL)
        if not route or not search.can_move(cell, route.top()):
            search.note(FLOOD, cell)
            if not memory.flood(cell, route):
                return search.fail()
        cell = walk(search, cell, route.pop())
    search.finish(cell)


@final
class _Memory:
    """What the mouse knows: the walls that it has seen, and how far each cell must be from a goal because of them.

    A flood spreads only as far as it must to reach a goal, and raises the distances that it passes (adaptive A*).
    """

    def __init__(self, search: Search) -> None:
        grid = search.grid
        self._search: Final = search
        self._estimate: Final = Estimate(search.maze.goals, False)
        self._distances: Final = filled_ints(len(grid.cells), -1)
        self._flooded_by: Final = filled_bytes(len(grid.cells), _DRY)
        self._flooded: Final = Deque()
        self._frontier: Final = PriorityQueue(0)
        # The maze's edge is known from the outset.
        for row in range(-1, grid.rows + 1):
            for col in range(-1, grid.cols + 1) if row in (-1, grid.rows) else (-1, grid.cols):
                grid.cells[grid.number(row, col)] = SEEN_WALL

    def flood(self, mouse: i64, route: Deque) -> bool:
        """Fill `route` with the moves to a goal, last first. False if the known walls shut every goal off."""
        search, frontier = self._search, self._frontier
        frontier.clear()
        frontier.push(mouse << 4 | NOWHERE, self._distance(mouse), 0)
        while frontier:
            entry = frontier.pop()
            cell, moves = entry >> 4, frontier.popped_cost
            search.grid.tick()
            if self._flooded_by[cell] != _DRY:
                continue
            self._flooded_by[cell] = u8(entry & 15)
            self._flooded.push(cell)
            self._flooded.push(moves)
            if search.is_goal(cell):
                self._drain(cell, moves, route)
                return True
            for move in search.moves:
                neighbour = search.neighbour(cell, move)
                if self._flooded_by[neighbour] == _DRY and search.grid.read(neighbour) != SEEN_WALL:
                    frontier.push(neighbour << 4 | move, moves + 1 + self._distance(neighbour), moves + 1)
        return False

    def _distance(self, cell: i64) -> i64:
        if self._distances[cell] < 0:
            self._distances[cell] = i32(self._estimate.of(self._search.grid, cell) >> UNIT_BITS)
        return i64(self._distances[cell])

    def _drain(self, goal: i64, length: i64, route: Deque) -> None:
        route.clear()
        cell = goal
        for _ in range(length):
            route.push(i64(self._flooded_by[cell]))
            cell -= self._search.grid.offsets[route.top()]
            self._search.grid.tick()
        while self._flooded:
            moves, cell = self._flooded.pop(), self._flooded.pop()
            self._distances[cell] = i32(length - moves)
            self._flooded_by[cell] = _DRY
            self._search.grid.tick()
