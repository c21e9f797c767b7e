"""Carvers that grow one tree outwards. They differ in the room from which they go on."""

from librt.vecs import append, pop, vec
from mypy_extensions import i32, i64

from mazegui.core.directions import NOWHERE
from mazegui.core.marks import FRONTIER, OPEN, VISITED, WALL
from mazegui.core.steps import CARVE, PROBE, SETTLE
from mazegui.generators.site import Site, trail


def backtracker(site: Site) -> None:
    """Go on from the newest room, and back up when it has no new neighbour."""
    room = root = site.random_room()
    site.carve(root, NOWHERE, VISITED)
    while True:
        if sides := site.sides(room, WALL):
            move = site.pick(sides)
            room = site.advance(CARVE, room, move, trail(VISITED, move))
        elif room != root:
            room = site.retreat(SETTLE, room, OPEN)
        else:
            return site.grid.write(SETTLE, root, NOWHERE, OPEN)


def hunt_and_kill(site: Site) -> None:
    """Walk until stuck, then hunt row by row for a new room, join it to the maze and walk on from there."""
    for row in range(site.down):
        for col in range(site.across):
            room = site.room(row, col)
            site.grid.tick()
            if site.grid.read(room) == WALL:
                site.carve(room)
                _join(site, room)
                while sides := site.sides(room, WALL):
                    room = site.advance(CARVE, room, site.pick(sides), OPEN)


def prim(site: Site) -> None:
    """Take any room that borders the maze, and join it on."""
    frontier = vec[i32]([i32(site.random_room())])
    while len(frontier):
        place = site.random.below(len(frontier))
        room = i64(frontier[place])
        frontier = _without(frontier, place)
        _join(site, room)
        site.carve(room)
        sides = site.sides(room, WALL)
        while sides:
            move = site.first_of(sides)
            sides &= sides - 1
            site.grid.write(PROBE, site.beyond(room, move), move, FRONTIER)
            frontier = append(frontier, i32(site.beyond(room, move)))


def growing_tree(site: Site) -> None:
    """Go on from the last of the active rooms, as the backtracker does, but one time in four from any of them."""
    room = site.random_room()
    site.carve(room, NOWHERE, FRONTIER)
    active = vec[i32]([i32(room)], capacity=site.down * site.across)  # regrowing a list this long would stall
    while len(active):
        place = site.random.below(len(active)) if site.random.chance(25) else len(active) - 1
        room = i64(active[place])
        if sides := site.sides(room, WALL):
            move = site.pick(sides)
            site.open_door(room, move)
            site.carve(site.beyond(room, move), move, FRONTIER)
            active = append(active, i32(site.beyond(room, move)))
        else:
            site.grid.write(SETTLE, room, NOWHERE, OPEN)
            active = _without(active, place)


def _join(site: Site, room: i64) -> None:
    """Open a door to a neighbour that is in the maze. Only the very first room has none."""
    if sides := site.sides(room, OPEN):
        site.open_door(room, site.pick(sides))


def _without(rooms: vec[i32], place: i64) -> vec[i32]:
    """Remove a room in constant time: the last one takes its place."""
    rooms[place] = rooms[len(rooms) - 1]
    return pop(rooms)[0]
