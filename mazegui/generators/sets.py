"""Carvers that keep the rooms in sets, and open a door only between two sets."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazegui.core.arrays import filled_ints
from mazegui.core.directions import EAST, SOUTH
from mazegui.core.marks import OPEN
from mazegui.core.random import Shuffle
from mazegui.core.steps import CARVE
from mazegui.generators.site import Site


def kruskal(site: Site) -> None:
    """Try every door in a random order, and open it if the rooms on its two sides are not yet connected."""
    rooms = site.down * site.across
    forest = _Forest(rooms)
    doors = Shuffle(2 * rooms, site.random)  # each room has a door to the east and one to the south
    site.carve(site.first)
    sets = rooms
    while sets > 1:
        site.grid.tick()
        door = doors.next()
        index, south = door >> 1, door & 1
        row, col = index // site.across, index % site.across
        inside = row + south < site.down and col + 1 - south < site.across
        if inside and forest.unite(index, index + (site.across if south else i64(1))):
            room, move = site.room(row, col), EAST + south * (SOUTH - EAST)
            site.carve(room)
            site.advance(CARVE, room, move, OPEN)
            sets -= 1


def eller(site: Site) -> None:
    """Row by row: join some neighbours from different sets, then lead each set down at least once."""
    sets = _RowSets(site.across)
    for row in range(site.down):
        last_row = row == site.down - 1
        eagerness: i64 = 100 if last_row else 50
        for col in range(site.across):
            room = site.room(row, col)
            site.carve(room)
            if col + 1 < site.across and site.random.chance(eagerness) & (not sets.joins_next(col)):
                sets.join_next(col)
                site.open_door(room, EAST)
        if not last_row:
            for col in range(site.across):
                if sets.is_alone(col) | site.random.chance(40):
                    site.open_door(site.room(row, col), SOUTH)
                else:
                    sets.leave(col)


@final
class _Forest:
    """Union-find. Each item holds its parent, and a root holds minus the size of its set."""

    def __init__(self, size: i64) -> None:
        self._parent: Final = filled_ints(size, -1)

    def unite(self, one: i64, other: i64) -> bool:
        """Merge the sets of two items; false if they were one set already."""
        large, small = self._root(one), self._root(other)
        if large == small:
            return False
        if self._parent[large] > self._parent[small]:
            large, small = small, large
        self._parent[large] += self._parent[small]
        self._parent[small] = i32(large)
        return True

    def _root(self, item: i64) -> i64:
        root = item
        while self._parent[root] >= 0:
            root = i64(self._parent[root])
        if root != item:
            self._parent[item] = i32(root)
        return root


@final
class _RowSets:
    """The columns of each set, as a ring from left to right.

    Passages cannot cross, so two neighbours are in one set only if they follow each other in its ring.
    """

    def __init__(self, size: i64) -> None:
        self._next: Final = vec[i64](range(size))
        self._previous: Final = vec[i64](range(size))

    def is_alone(self, col: i64) -> bool:
        return self._next[col] == col

    def joins_next(self, col: i64) -> bool:
        return self._next[col] == col + 1

    def join_next(self, col: i64) -> None:
        self._link(self._previous[col + 1], self._next[col])
        self._link(col, col + 1)

    def leave(self, col: i64) -> None:
        self._link(self._previous[col], self._next[col])
        self._link(col, col)

    def _link(self, left: i64, right: i64) -> None:
        self._next[left] = right
        self._previous[right] = left
