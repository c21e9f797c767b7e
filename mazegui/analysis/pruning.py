"""Walling off every cell that lies on no path, and finding the cells that lie on all of them."""

from typing import Final, final

from mypy_extensions import i32, i64

from mazegui.analysis.passages import Passages
from mazegui.core.arrays import filled_ints
from mazegui.core.containers import Deque
from mazegui.core.marks import WALL


def prune(passages: Passages) -> Deque:
    """Wall off the cells that no path uses. Returns the gates, which every path passes, with the start on top."""
    return _Pruner(passages).run()


@final
class _Pruner:
    """Tarjan's search for cut cells, which looks at goals but never enters one.

    Cells are ranked in order of discovery, so the branch beyond a cell is all that has been ranked since.
    """

    def __init__(self, passages: Passages) -> None:
        self._passages: Final = passages
        self._ranks: Final = filled_ints(len(passages.cells))
        self._ranked: i64 = 0
        self._route: Final = Deque()
        self._lowest: Final = Deque()  # for each cell of the route, the lowest rank that its branch touches
        self._kept: Final = Deque()
        self._gates: Final = Deque()
        # The range of the ranks of the cells beside a goal.
        self._first_by_goal: i64 = len(passages.cells)
        self._last_by_goal: i64 = 0

    def run(self) -> Deque:
        passages, start = self._passages, self._passages.search.start
        self._enter(start)
        while True:
            passages.tick()
            cell = self._route.top()
            neighbour = passages.next_neighbour(cell)
            if neighbour:
                self._look(cell, neighbour)
            elif cell != start:
                self._leave(self._route.pop())
            else:
                self._gates.push(start)
                return self._gates

    def _rank(self, cell: i64) -> i64:
        return i64(self._ranks[cell])

    def _enter(self, cell: i64) -> None:
        self._ranked += 1
        self._ranks[cell] = i32(self._ranked)
        self._passages.enter(cell)
        self._route.push(cell)
        self._lowest.push(self._ranked)
        self._kept.push(cell)

    def _look(self, cell: i64, neighbour: i64) -> None:
        if self._passages.search.is_goal(neighbour):
            self._first_by_goal = min(self._first_by_goal, self._rank(cell))
            self._last_by_goal = max(self._last_by_goal, self._rank(cell))
            self._gates.clear()  # this way to a goal goes round them
        elif self._rank(neighbour):
            self._touch(self._rank(neighbour))
        else:
            self._enter(neighbour)

    def _touch(self, rank: i64) -> None:
        self._lowest.push(min(self._lowest.pop(), rank))

    def _leave(self, cell: i64) -> None:
        parent, lowest = self._route.top(), self._lowest.pop()
        if lowest < self._rank(parent):
            self._touch(lowest)
        elif self._last_by_goal < self._rank(cell):
            while not self._passages.search.is_wall(cell):
                self._passages.mark(self._kept.pop(), WALL)
                self._passages.tick()
        elif self._first_by_goal >= self._rank(cell) and parent != self._passages.search.start:
            self._gates.push(parent)
