"""Recursive division, which builds walls where the others carve."""

from mypy_extensions import i64

from mazegui.core.directions import EAST, SOUTH
from mazegui.generators.site import Site


def division(site: Site) -> None:
    site.build_border()
    _divide(site, site.first, site.down, site.across, EAST)


def _divide(site: Site, corner: i64, length: i64, width: i64, crosswise: i64) -> None:
    """Split a chamber across its longer side with a wall that has one door, then split both parts.

    Sizes are in rooms. Cuts at random places nest only logarithmically deep, so the call stack is ample.
    """
    if min(length, width) == 1:
        return
    turn = i64(length + site.random.below(2) <= width)
    length, width, crosswise = max(length, width), min(length, width), crosswise ^ turn * (EAST ^ SOUTH)
    across, along = site.grid.offsets[crosswise], site.grid.offsets[crosswise ^ EAST ^ SOUTH]
    cut, door = 1 + site.random.below(length - 1), 2 * site.random.below(width)
    for place in range(2 * width - 2):
        site.build(corner + (2 * cut - 1) * along + (place + i64(place >= door)) * across, crosswise)
    _divide(site, corner, cut, width, crosswise)
    _divide(site, corner + 2 * cut * along, length - cut, width, crosswise)
