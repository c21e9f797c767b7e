"""Placing the start and the goal, and making sure that a way joins them."""

from typing import Final, final

from mypy_extensions import i64

from mazegui.core.containers import Deque
from mazegui.core.directions import EAST, NORTH, SOUTH, WEST
from mazegui.core.grid import Grid
from mazegui.core.marks import OPEN, WALL
from mazegui.core.steps import FILL
from mazegui.generators.site import Site


def corners(site: Site) -> tuple[i64, i64]:
    return site.first, site.last


def centre(site: Site) -> tuple[i64, i64]:
    return site.first, site.middle


def gaps(site: Site) -> tuple[i64, i64]:
    """Open the outer wall above the first room and below the last."""
    site.open_door(site.first, NORTH)
    goal = site.last
    for _ in range(2 * site.down, site.grid.rows):
        goal += site.grid.stride
        site.carve(goal, SOUTH)
    return site.first - site.grid.stride, goal


def furthest(site: Site) -> tuple[i64, i64]:
    """The cell furthest from the first, and the one furthest from that. With no loops, no pair is further apart."""
    one = _furthest_from(site, site.first)
    other = _furthest_from(site, one)
    return min(one, other), max(one, other)


def tunnel(site: Site, target: i64) -> None:
    """Join the first room to `target`: wherever the open ground ends, dig on from its nearest point."""
    flood = _Flood(site)
    stride = site.grid.stride
    cell = nearest = site.first
    least: i64 = 1 << 62  # the square of the distance from `nearest` to the target
    while least:
        site.carve(cell)
        flood.pour(cell)
        while flood.front.size and least:
            cell = flood.spread()
            down, right = target // stride - cell // stride, target % stride - cell % stride
            if down * down + right * right < least:
                nearest, least = cell, down * down + right * right
        cell = nearest + site.grid.offsets[_heading(site.grid, nearest, target)]


def _heading(grid: Grid, cell: i64, target: i64) -> i64:
    down, right = target // grid.stride - cell // grid.stride, target % grid.stride - cell % grid.stride
    if down * down > right * right:
        return SOUTH if down > 0 else NORTH
    return EAST if right > 0 else WEST


def _furthest_from(site: Site, cell: i64) -> i64:
    flood = _Flood(site)
    flood.pour(cell)
    while flood.front.size:
        cell = flood.spread()
    return cell


@final
class _Flood:
    """Breadth-first filling of an unrecorded copy of the site."""

    def __init__(self, site: Site) -> None:
        self._grid: Final = Grid(site.grid.states().view(bool))
        self.front: Final = Deque()

    def pour(self, cell: i64) -> None:
        self._grid.write(FILL, cell, NORTH, WALL)
        self.front.push(cell)

    def spread(self) -> i64:
        """Take the next cell of the front, and flood its neighbours."""
        cell = self.front.pop_first()
        for side in range(i64(4)):
            neighbour = cell + self._grid.offsets[2 * side]
            if self._grid.read(neighbour) == OPEN:
                self.pour(neighbour)
        return cell
