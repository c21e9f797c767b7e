"""Adding loops by breaking through at dead ends."""

from math import ceil

from mypy_extensions import i64

from mazegui.core.marks import OPEN
from mazegui.generators.site import Site


def add_loops(site: Site, percent: float) -> None:
    """Break through at a share of the dead ends, rounded up: any share makes a loop, and 100 leaves no dead end."""
    left: i64 = 0
    for cell in range(site.first, site.last + 1):
        left += i64(_ways_out(site, cell) != 0)
    wanted: i64 = ceil(int(left) * percent / 100)
    for cell in range(site.first, site.last + 1):
        if sides := _ways_out(site, cell):
            if site.random.below(left) < wanted:
                site.open_door(cell, site.pick(sides))
                wanted -= 1
            left -= 1


def _ways_out(site: Site, cell: i64) -> i64:
    """The sides on which a dead end has a single wall with an opening behind it; none for any other cell."""
    site.grid.tick()
    if site.grid.read(cell) != OPEN:
        return 0
    exits = site.sides(cell, OPEN, 1)
    return i64(0) if exits & (exits - 1) else site.sides(cell, OPEN) & ~exits
