"""Carvers that sweep the rows once and remember next to nothing."""

from typing import Final

from mypy_extensions import i64

from mazegui.core.directions import EAST, NORTH
from mazegui.generators.site import Site

_NORTH_OR_WEST: Final = 0b1001


def binary_tree(site: Site) -> None:
    """From every room, open a door to the north or to the west."""
    _first_row(site)
    for row in range(1, site.down):
        for col in range(site.across):
            room = site.room(row, col)
            site.carve(room)
            site.open_door(room, site.pick(_NORTH_OR_WEST) if col else i64(NORTH))


def sidewinder(site: Site) -> None:
    """Carve runs of random length to the east, and open one door to the north from each."""
    _first_row(site)
    for row in range(1, site.down):
        run: i64 = 0
        for col in range(site.across):
            room = site.room(row, col)
            site.carve(room)
            run += 1
            if col + 1 < site.across and site.random.chance(50):
                site.open_door(room, EAST)
            else:
                site.open_door(site.room(row, col - site.random.below(run)), NORTH)
                run = 0


def _first_row(site: Site) -> None:
    """The top row has no north, so it is one corridor."""
    for cell in range(site.first, site.room(0, site.across - 1) + 1):
        site.carve(cell, EAST)
