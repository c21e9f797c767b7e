"""The frontier of the best-first solvers."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i32, i64

from mazegui.core.arrays import filled_ints

_BUCKETS: Final = 2048
_NIL: Final = -1
# A node is four numbers in a row.
_PRIORITY: Final = 0
_COST: Final = 1
_ITEM: Final = 2
_NEXT: Final = 3


@final
class PriorityQueue:
    """A calendar queue: a ring of short sorted lists, one for each band of priorities. Among equals the newest wins.

    On a grid nearly all priorities lie within a few moves of the least, so pushing and popping take constant time.
    """

    def __init__(self, band_bits: i64) -> None:
        self._band_bits: Final = band_bits
        self._heads: Final = vec[i64]([_NIL] * _BUCKETS)
        self._nodes = vec[i64]([0] * 256)
        self._used: i64 = 0
        self._spare: i64 = _NIL
        self._band: i64 = 0
        self._size: i64 = 0
        self.popped_cost: i64 = 0

    def __bool__(self) -> bool:
        return self._size > 0

    def push(self, item: i64, priority: i64, cost: i64) -> None:
        band = priority >> self._band_bits
        if band < self._band or self._size == 0:
            self._band = band
        node = self._new_node()
        before: i64 = _NIL
        after = self._heads[band & (_BUCKETS - 1)]
        while after != _NIL and self._nodes[after + _PRIORITY] < priority:
            before, after = after, self._nodes[after + _NEXT]
        if before == _NIL:
            self._heads[band & (_BUCKETS - 1)] = node
        else:
            self._nodes[before + _NEXT] = node
        self._nodes[node + _PRIORITY] = priority
        self._nodes[node + _COST] = cost
        self._nodes[node + _ITEM] = item
        self._nodes[node + _NEXT] = after
        self._size += 1

    def pop(self) -> i64:
        """Take the item of least priority, and leave the cost that came with it in `popped_cost`."""
        node = self._heads[self._band & (_BUCKETS - 1)]
        while node == _NIL or self._nodes[node + _PRIORITY] >> self._band_bits != self._band:
            self._band += 1
            node = self._heads[self._band & (_BUCKETS - 1)]
        self._heads[self._band & (_BUCKETS - 1)] = self._nodes[node + _NEXT]
        self._nodes[node + _NEXT] = self._spare
        self._spare = node
        self._size -= 1
        self.popped_cost = self._nodes[node + _COST]
        return self._nodes[node + _ITEM]

    def clear(self) -> None:
        for node in range(0, self._used, 4):
            self._heads[self._nodes[node + _PRIORITY] >> self._band_bits & (_BUCKETS - 1)] = _NIL
        self._used = self._size = 0
        self._spare = _NIL

    def _new_node(self) -> i64:
        node = self._spare
        if node != _NIL:
            self._spare = self._nodes[node + _NEXT]
            return node
        if self._used == len(self._nodes):
            self._nodes = extend(self._nodes, self._nodes)
        self._used += 4
        return self._used - 4


@final
class BestOffers:
    """The least cost so far of the cells near the frontier, in a table far smaller than the maze.

    A cell may be crowded out. It is then queued twice, which wastes a little time and changes no result.
    """

    def __init__(self, cells: i64, side: i64) -> None:
        slots: i64 = 1 << int(min(cells, max(i64(16_384), 16 * side)) - 1).bit_length()
        self._mask: Final = slots - 1
        self._cells: Final = filled_ints(slots)
        self._costs: Final = vec[i64]([0] * slots)

    def improves(self, cell: i64, cost: i64) -> bool:
        slot = cell & self._mask
        if i64(self._cells[slot]) == cell and self._costs[slot] <= cost:
            return False
        self._cells[slot] = i32(cell)
        self._costs[slot] = cost
        return True
