"""Backtracking through every path."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from mazegui.analysis.passages import Passages
from mazegui.analysis.pruning import prune
from mazegui.core.containers import Deque
from mazegui.core.marks import GOAL, OPEN, VISITED


@final
class Walk:
    """Leaves each path in turn in `search.path`, without its goal. The time from one path to the next is linear.

    A cell from which no goal was found stays marked for as long as the cells that shut it in (Johnson's blocking).
    """

    def __init__(self, passages: Passages) -> None:
        self._passages: Final = passages
        self._route: Final = passages.search.path
        self._marked: Final = Deque()
        self._fruitful: i64 = 0  # how many cells of the route have led to a goal

    def enter(self, cell: i64) -> None:
        self._passages.enter(cell)
        self._passages.mark(cell, VISITED)
        self._route.push(cell)
        self._marked.push(cell)

    def next_goal(self) -> i64:
        """Go on to the next path and give its last cell, or 0 when there is no other."""
        passages, route = self._passages, self._route
        while route:
            passages.tick()
            neighbour = passages.next_neighbour(route.top())
            if neighbour == 0:
                self._leave(route.pop())
            elif passages.cells[neighbour] == OPEN:
                self.enter(neighbour)
            elif passages.cells[neighbour] == GOAL:
                self._fruitful = route.size
                return neighbour
        return 0

    def _leave(self, cell: i64) -> None:
        if self._route.size < self._fruitful:
            self._fruitful = self._route.size
            while self._passages.cells[cell] != OPEN:
                self._passages.mark(self._marked.pop(), OPEN)
                self._passages.tick()


def count_all(passages: Passages, enough: Callable[[int], bool]) -> int:
    """Multiply the numbers of ways from each gate to the next. Stops early if the count so far is `enough`."""
    gates, walk = prune(passages), Walk(passages)
    total = 1
    while gates:
        gate = gates.pop()
        if gates:
            passages.mark(gates.top(), GOAL)
        walk.enter(gate)
        ways = 0
        while walk.next_goal():
            ways += 1
            if ways > 1 and (ways < 256 or ways % 256 == 0) and enough(total * ways):
                return total * ways
        passages.mark(gate, VISITED)
        if ways != 1:
            total *= ways
    return total
