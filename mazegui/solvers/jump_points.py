"""Jump point search: A* that skips along straight lines and stops only where a wall may force a turn."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazegui.core.arrays import filled_ints
from mazegui.core.directions import NORTH, NOWHERE, SOUTH
from mazegui.core.marks import FRONTIER, OPEN, VISITED
from mazegui.core.steps import FOUND, IMPROVE, OFFER, SCAN, TAKE
from mazegui.solvers.best_first import new_frontier
from mazegui.solvers.estimate import Estimate, move_length
from mazegui.solvers.priority_queue import BestOffers
from mazegui.solvers.search import Search

_SPAN_BITS: Final = 15


def jump_point_search(search: Search) -> None:
    grid, frontier = search.grid, new_frontier(search)
    estimate = Estimate(search.maze.goals, len(search.moves) == 8)
    cost_so_far = BestOffers(len(grid.cells), grid.rows + grid.cols)
    spans = filled_ints(len(grid.cells))
    search.reach(OFFER, search.start, NOWHERE, FRONTIER)
    frontier.push(search.start << 3 << _SPAN_BITS, 0, 0)
    while frontier:
        entry = frontier.pop()
        cell, cost = entry >> 3 >> _SPAN_BITS, frontier.popped_cost
        if search.mark_of(cell) == VISITED:
            continue
        heading = i64(NOWHERE) if cell == search.start else entry >> _SPAN_BITS & 7
        spans[cell] = i32(entry & ((1 << _SPAN_BITS) - 1))
        search.reach(TAKE, cell, heading, VISITED, i64(spans[cell]))
        if search.is_goal(cell):
            return _finish(search, cell, spans)
        for move in search.moves:
            if not _worth_trying(search, cell, heading, move):
                continue
            search.note(SCAN, cell, move)
            span = _jump(search, cell, move)
            landing, new_cost = cell + span * grid.offsets[move], cost + span * move_length(move)
            mark = search.mark_of(landing)
            if mark != VISITED and cost_so_far.improves(landing, new_cost):
                cost_so_far.keep(landing, new_cost)
                search.reach(OFFER if mark == OPEN else IMPROVE, landing, move, FRONTIER, span)
                frontier.push(
                    (landing << 3 | move) << _SPAN_BITS | span, new_cost + estimate.of(grid, landing), new_cost
                )
    search.fail()


def _jump(search: Search, cell: i64, move: i64) -> i64:
    """How many moves away the next jump point is; 0 if a wall comes first."""
    fan = _fan(search, move)
    span: i64 = 0
    while search.can_move(cell, move):
        cell = search.neighbour(cell, move)
        span += 1
        search.grid.tick()
        if search.is_goal(cell) or _forces_turn(search, cell, move, 1) or _forces_turn(search, cell, move, -1):
            return span
        if fan and (_jump(search, cell, (move - fan) & 7) or _jump(search, cell, (move + fan) & 7)):
            return span
    return 0


def _fan(search: Search, move: i64) -> i64:
    """The turn, in eighths, of the side scans that go with each step of a move; 0 for none."""
    if len(search.moves) == 8:
        return move & 1
    return 2 if move == NORTH or move == SOUTH else 0  # noqa: SIM109 (a tuple is slow when compiled)


def _forces_turn(search: Search, cell: i64, heading: i64, side: i64) -> bool:
    """Whether a wall on that side hides a cell whose best way in is through this one."""
    beside, behind = (heading + 2 * side) & 7, (heading + 3 * side) & 7
    if heading & 1 == 0 and search.sides_needed < 2:
        return search.is_wall(search.neighbour(cell, beside)) and search.can_move(cell, (heading + side) & 7)
    return search.is_wall(search.neighbour(cell, behind)) and search.can_move(cell, beside)


def _worth_trying(search: Search, cell: i64, heading: i64, move: i64) -> bool:
    if heading == NOWHERE:
        return True
    turn = ((move - heading + 4) & 7) - 4
    side: i64 = 1 if turn > 0 else -1
    return turn * side <= _fan(search, heading) or (turn * side <= 2 and _forces_turn(search, cell, heading, side))


def _finish(search: Search, goal: i64, spans: vec[i32]) -> None:
    """List every cell of the path, not only its jump points."""
    cell = goal
    while cell != search.start:
        move = search.came_by(cell)
        for _ in range(i64(spans[cell])):
            search.path.push_first(cell)
            cell -= search.grid.offsets[move]
            search.grid.tick()
    search.path.push_first(cell)
    search.note(FOUND, goal)
