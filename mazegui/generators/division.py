"""Recursive division, which builds walls where the others carve."""

from mypy_extensions import i64

from mazegui.core.directions import EAST, SOUTH
from mazegui.generators.site import Site


def division(site: Site) -> None:
    site.build_border()
    _divide(site, site.first, site.down, site.across)


def _divide(site: Site, corner: i64, down: i64, across: i64) -> None:
    """Split a chamber across its longer side with a wall that has one door, then split both parts.

    Cuts at random places nest only logarithmically deep: about 60 calls at the largest size.
    """
    if down == 1 or across == 1:
        return
    stride = site.grid.stride
    if down + site.random.below(2) > across:
        above = 1 + site.random.below(down - 1)
        _wall(site, corner + (2 * above - 1) * stride, EAST, across)
        _divide(site, corner, above, across)
        _divide(site, corner + 2 * above * stride, down - above, across)
    else:
        left = 1 + site.random.below(across - 1)
        _wall(site, corner + 2 * left - 1, SOUTH, down)
        _divide(site, corner, down, left)
        _divide(site, corner + 2 * left, down, across - left)


def _wall(site: Site, start: i64, move: i64, rooms: i64) -> None:
    door = 2 * site.random.below(rooms)
    for place in range(2 * rooms - 2):
        site.build(start + (place + i64(place >= door)) * site.grid.offsets[move], move)
