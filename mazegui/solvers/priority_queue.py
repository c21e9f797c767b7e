"""The frontier of the best-first solvers."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

_BUCKETS: Final = 2048
_GROWTH: Final = 512
# One array holds a link for each bucket, then the nodes. A node is a link to the next node and three numbers.
_PRIORITY: Final = 1
_COST: Final = 2
_ITEM: Final = 3
_NODE_SIZE: Final = 4
_END: Final = _BUCKETS  # the node that ends every list, with a priority above all others


@final
class PriorityQueue:
    """A calendar queue: a ring of short sorted lists, one for each band of priorities. Among equals the newest wins.

    On a grid nearly all priorities lie within a few moves of the least, so pushing and popping take constant time.
    """

    def __init__(self, band_bits: i64) -> None:
        self._band_bits: Final = band_bits
        self._links = vec[i64]([_END] * (_END + _NODE_SIZE))
        self._links[_END + _PRIORITY] = 1 << 62
        self._spare: i64 = _END
        self._band: i64 = 0
        self._size: i64 = 0
        self.popped_cost: i64 = 0

    def __bool__(self) -> bool:
        return self._size > 0

    def push(self, item: i64, priority: i64, cost: i64) -> None:
        if self._spare == _END:
            self._grow()
        links, node, band = self._links, self._spare, priority >> self._band_bits
        before = band & (_BUCKETS - 1)
        while links[links[before] + _PRIORITY] < priority:
            before = links[before]
        self._spare, links[node], links[before] = links[node], links[before], node
        links[node + _PRIORITY], links[node + _COST], links[node + _ITEM] = priority, cost, item
        if band < self._band or self._size == 0:
            self._band = band
        self._size += 1

    def pop(self) -> i64:
        """Take the item of least priority, and leave the cost that came with it in `popped_cost`."""
        links, band = self._links, self._band
        while links[links[band & (_BUCKETS - 1)] + _PRIORITY] >> self._band_bits != band:
            band += 1
        node = links[band & (_BUCKETS - 1)]
        links[band & (_BUCKETS - 1)], links[node], self._spare = links[node], self._spare, node
        self._band, self.popped_cost = band, links[node + _COST]
        self._size -= 1
        return links[node + _ITEM]

    def clear(self) -> None:
        while self._size:
            self.pop()

    def _grow(self) -> None:
        used = len(self._links)
        self._links = extend(self._links, vec[i64]([0] * _GROWTH))
        for node in range(used, used + _GROWTH, _NODE_SIZE):
            self._links[node], self._spare = self._spare, node


@final
class BestOffers:
    """The least cost so far of the cells near the frontier, in a table far smaller than the maze.

    A cell may be crowded out. It is then queued twice, which wastes a little time and changes no result.
    """

    def __init__(self, cells: i64, side: i64) -> None:
        slots: i64 = 1 << int(min(cells, max(i64(16_384), 8 * side)) - 1).bit_length()
        self._mask: Final = slots - 1
        self._pairs: Final = vec[i64]([0] * (2 * min(slots, cells)))

    def improves(self, cell: i64, cost: i64) -> bool:
        slot = 2 * (cell & self._mask)
        return self._pairs[slot] != cell or cost < self._pairs[slot + 1]

    def keep(self, cell: i64, cost: i64) -> None:
        pairs, slot = self._pairs, 2 * (cell & self._mask)
        pairs[slot], pairs[slot + 1] = cell, cost
