"""Solvers that a person inside the maze could follow. The path is their walk with its loops erased."""

from typing import Final

from mypy_extensions import i64

from mazegui.core.directions import NOWHERE
from mazegui.core.marks import DEAD_END, FLAG, OPEN, VISITED
from mazegui.core.steps import LOOK, RETREAT, REWALK, WALK
from mazegui.solvers.search import Search

# Quarter turns, in eighths.
_LEFT: Final = -2
_RIGHT: Final = 2


def left_hand(search: Search) -> None:
    _follow_wall(search, _LEFT, leaves_wall=False)


def right_hand(search: Search) -> None:
    _follow_wall(search, _RIGHT, leaves_wall=False)


def pledge(search: Search) -> None:
    """Follow a wall only until the turns cancel out, then head on in the first direction of the order."""
    _follow_wall(search, _LEFT, leaves_wall=True)


def tremaux(search: Search) -> None:
    """Take an unmarked passage; turn back from a marked cell; leave a spent cell the way you first came."""
    cell = walk(search, search.start, NOWHERE)
    while not search.is_goal(cell):
        for move in search.moves:
            if search.is_free(cell, move):
                cell = walk(search, cell, move)
                break
            search.note(LOOK, cell, move)
        else:
            search.mark(RETREAT, cell, DEAD_END)
            if cell == search.start:
                return search.fail()
            cell = walk(search, cell, (search.came_by(cell) + 4) & 7)
    search.finish(cell)


def walk(search: Search, cell: i64, move: i64) -> i64:
    """Step to a neighbour. Only the first way into a cell is remembered, which is what erases loops."""
    cell = search.neighbour(cell, move)
    if search.mark_of(cell) == OPEN:
        search.reach(WALK, cell, move, VISITED)
    else:
        search.note(REWALK, cell, move)
        search.grid.tick()
    return cell


def _follow_wall(search: Search, hand: i64, leaves_wall: bool) -> None:
    cell = walk(search, search.start, NOWHERE)
    ahead = search.moves[0]
    if not search.is_goal(cell) and not any(search.can_move(cell, move) for move in search.moves):
        return search.fail()
    while not search.is_goal(cell):
        touching = not leaves_wall and not search.can_move(cell, (ahead + hand) & 7)
        if search.can_move(cell, ahead) and not touching:
            cell = walk(search, cell, ahead)
            continue
        # The flag marks where a wall was met. Meeting it there again means that the walk repeats.
        if search.is_flagged(cell):
            return search.give_up(cell)
        search.grid.write(LOOK, cell, (ahead + hand) & 7 if touching else ahead, search.grid.read(cell) | FLAG)
        cell = _along_wall(search, cell, ahead, hand, leaves_wall)
    search.finish(cell)


def _along_wall(search: Search, cell: i64, ahead: i64, hand: i64, leaves_wall: bool) -> i64:
    """Keep a hand on the wall until a goal, the place to let go, or a lap that brings letting go no nearer."""
    first_cell = cell
    first_turns = turns = _turns_to_opening(search, cell, ahead, hand, 0)
    while True:
        cell = walk(search, cell, (ahead - turns * hand) & 7)
        if search.is_goal(cell) or (leaves_wall and turns == 0):
            return cell
        turns = _turns_to_opening(search, cell, ahead, hand, turns - 1)
        if cell == first_cell and (turns - first_turns) & 3 == 0 and (turns >= first_turns or not leaves_wall):
            return cell


def _turns_to_opening(search: Search, cell: i64, ahead: i64, hand: i64, turns: i64) -> i64:
    """Count on from `turns` quarter turns away from the hand, until the way is open."""
    while not search.can_move(cell, (ahead - turns * hand) & 7):
        search.note(LOOK, cell, (ahead - turns * hand) & 7)
        turns += 1
    return turns
