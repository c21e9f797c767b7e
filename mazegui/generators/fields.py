"""Open ground with no lattice: scattered obstacles, and caves."""

from typing import Final

from mypy_extensions import i64

from mazegui.core.grid import Grid
from mazegui.core.marks import WALL
from mazegui.generators.site import Site

_OBSTACLE_PERCENT: Final = 28
_HOLLOW_PERCENT: Final = 57
_SMOOTHING_ROUNDS: Final = 3


def obstacles(site: Site) -> None:
    site.build_border()
    _scatter(site, _OBSTACLE_PERCENT)


def caves(site: Site) -> None:
    """Hollow the rock out at random, then let each cell follow the majority around it, a few times over."""
    _scatter(site, _HOLLOW_PERCENT)
    for _ in range(_SMOOTHING_ROUNDS):
        _smooth(site)


def _scatter(site: Site, percent: i64) -> None:
    for row in range(1, 2 * site.down):
        for col in range(1, 2 * site.across):
            site.grid.tick()
            if site.random.chance(percent):
                _flip(site, site.grid.number(row, col))


def _smooth(site: Site) -> None:
    before = Grid(site.grid.states().view(bool))
    for row in range(1, 2 * site.down):
        for col in range(1, 2 * site.across):
            site.grid.tick()
            cell = before.number(row, col)
            walls = _three(before, cell - before.stride) + _three(before, cell) + _three(before, cell + before.stride)
            if i64(walls >= 5) != before.read(cell):
                _flip(site, cell)


def _three(grid: Grid, cell: i64) -> i64:
    """The number of walls among a cell and the two beside it."""
    return grid.read(cell - 1) + grid.read(cell) + grid.read(cell + 1)


def _flip(site: Site, cell: i64) -> None:
    if site.grid.read(cell) == WALL:
        site.carve(cell)
    else:
        site.build(cell)
