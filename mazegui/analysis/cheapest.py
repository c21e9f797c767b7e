"""Narrowing a maze down to its cheapest paths, and counting them without listing them."""

from collections.abc import Callable
from typing import Final, final

import numpy as np
from librt.vecs import extend, vec
from mypy_extensions import i64, u8

from mazegui.analysis.passages import Passages
from mazegui.core.arrays import filled_bytes, padded_bytes
from mazegui.core.containers import Deque
from mazegui.core.marks import VISITED
from mazegui.core.maze import MAX_COST
from mazegui.core.progress import checkpoint

# A best fraction for √2: these lengths order and tie paths as 1 and √2 do, and the dearest path fits 63 bits.
_STRAIGHT: Final = 1_311_738_121
_DIAGONAL: Final = 1_855_077_841


def keep_cheapest(passages: Passages) -> Deque:
    """Close each exit that is not on a cheapest way to a goal. Returns the cells up to the start, nearest first."""
    return _Narrower(passages).run()


def count_cheapest(passages: Passages, enough: Callable[[int], bool]) -> int:
    """Hand each cell's number of ways on to its neighbours. Stops early if the count so far is `enough`."""
    search, cells = passages.search, keep_cheapest(passages)
    ways_to: dict[int, int] = {search.start: 1}
    passages.mark(search.start, VISITED)
    ways = 0
    while cells:
        cell = cells.pop()
        if passages.due() and enough(ways):
            return ways
        if search.mark_of(cell) != VISITED:
            continue
        ways = ways_to.pop(cell)
        passages.enter(cell)
        while neighbour := passages.next_neighbour(cell):
            ways_to[neighbour] = ways_to.get(neighbour, 0) + ways
            passages.mark(neighbour, VISITED)
    return sum(ways_to.get(goal, 0) for goal in search.goals)


def _endless_distances(passages: Passages) -> vec[i64]:
    row = np.full(passages.search.grid.stride, (1 << 63) - 1, np.int64)
    distances = vec[i64](capacity=len(passages.cells))
    while len(distances) < len(passages.cells):
        checkpoint()
        distances = extend(distances, row)
    return distances


@final
class _Narrower:
    """Dijkstra's algorithm from the goals. Moves have few prices, and a plain queue for each price stays sorted."""

    def __init__(self, passages: Passages) -> None:
        search, size = passages.search, len(passages.cells)
        costs = search.maze.costs
        self._passages: Final = passages
        self._costs: Final = filled_bytes(size, 1) if costs is None else padded_bytes(costs, 1)
        self._queues: Final = [Deque() for _ in range(2 if costs is None else 2 * MAX_COST)]
        self._to_go: Final = _endless_distances(passages)
        self._taken: Final = filled_bytes(size)
        self._bits: Final = vec[i64]([0] * 8)
        for place, move in enumerate(search.moves):
            self._bits[move] = 1 << place

    def run(self) -> Deque:
        passages, search, cells = self._passages, self._passages.search, Deque()
        for goal in search.goals:
            self._to_go[goal] = 0
            self._queues[0].push(goal)
        while cell := self._take_nearest():
            passages.tick()
            if self._taken[cell]:
                continue
            self._taken[cell] = 1
            if not search.is_goal(cell):
                cells.push(cell)
            if cell == search.start:
                break
            for move in search.moves:
                if search.can_move(cell, move):
                    self._offer(search.neighbour(cell, move), (move + 4) & 7, cell)
        return cells

    def _take_nearest(self) -> i64:
        best = self._queues[0]
        for queue in self._queues:
            if queue and (not best or self._to_go[queue.at(0)] < self._to_go[best.at(0)]):
                best = queue
        return best.pop_first() if best else 0

    def _offer(self, cell: i64, move: i64, neighbour: i64) -> None:
        cost, exits = i64(self._costs[neighbour]), self._passages.exits
        to_go = self._to_go[neighbour] + cost * (_DIAGONAL if move & 1 else _STRAIGHT)
        if to_go < self._to_go[cell]:
            self._to_go[cell] = to_go
            exits[cell] = u8(self._bits[move])
            self._queues[2 * (cost - 1) + (move & 1)].push(cell)
        elif to_go == self._to_go[cell]:
            exits[cell] |= u8(self._bits[move])
