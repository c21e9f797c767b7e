"""Carvers that walk at random. Both make every possible maze equally likely."""

from mypy_extensions import i64

from mazegui.core.directions import NOWHERE
from mazegui.core.marks import OPEN, VISITED, WALL
from mazegui.core.steps import CARVE, PROBE, SETTLE
from mazegui.generators.site import FENCE, Site, trail


def aldous_broder(site: Site) -> None:
    """Wander until every room has been entered, and carve the way into each new one."""
    grid = site.grid
    room = site.random_room()
    site.carve(room)
    left = site.down * site.across - 1
    while left:
        move = site.any_move()
        ahead = site.beyond(room, move)
        state = grid.read(ahead)
        if state == OPEN:
            room = ahead
            grid.note(PROBE, room, move)
            grid.tick()
        elif state == WALL:
            room = site.advance(CARVE, room, move, OPEN)
            left -= 1


def wilson(site: Site) -> None:
    """From each room outside the maze, walk until the maze is met, and carve that walk without its loops."""
    site.carve(site.middle)  # any root is as fair as another, and this one is the quickest to find
    for row in range(site.down):
        for col in range(site.across):
            origin = site.room(row, col)
            site.grid.tick()
            if site.grid.read(origin) == WALL:
                room = _walk_to_maze(site, origin)
                while room != origin:
                    room = site.retreat(CARVE, room, OPEN)
                site.carve(origin)


def _walk_to_maze(site: Site, room: i64) -> i64:
    """Lay a trail, erasing each loop as it closes. Open the door into the maze, and return the trail's last room."""
    site.grid.write(PROBE, room, NOWHERE, VISITED)
    while True:
        move = site.any_move()
        ahead = site.beyond(room, move)
        state = site.grid.read(ahead)
        if state == WALL:
            room = site.advance(PROBE, room, move, trail(VISITED, move))
        elif state == OPEN:
            site.open_door(room, move)
            return room
        elif state != FENCE:
            while room != ahead:
                room = site.retreat(SETTLE, room, WALL)
