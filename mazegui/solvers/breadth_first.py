"""Solvers that spread out a move at a time."""

from mypy_extensions import i64

from mazegui.core.containers import Deque
from mazegui.core.directions import NOWHERE
from mazegui.core.marks import DEAD_END, FLAG, FRONTIER, MARK, OPEN, VISITED
from mazegui.core.steps import DEQUEUE, ENQUEUE, FILL, FOUND, LOOK, MEET
from mazegui.solvers.search import Search


def breadth_first(search: Search) -> None:
    """Visit cells in order of distance, so the first goal reached is the nearest."""
    watched = search.grid.recording  # if not, nobody misses the looks at neighbours that are not free
    frontier = Deque()
    _enqueue(search, frontier, search.start, NOWHERE, 0)
    while frontier:
        cell = frontier.pop_first()
        search.mark(DEQUEUE, cell, VISITED)
        if search.is_goal(cell):
            return search.finish(cell)
        for move in search.moves if watched else search.moves_avoiding(cell, MARK):
            if not watched or search.is_free(cell, move):
                _enqueue(search, frontier, search.neighbour(cell, move), move, 0)
            else:
                search.note(LOOK, cell, move)
    search.fail()


def bidirectional(search: Search) -> None:
    """Spread from the start and from the goals in one queue, until the two sides touch. The goals' side is flagged."""
    if search.is_goal(search.start):
        return breadth_first(search)
    frontier = Deque()
    _enqueue(search, frontier, search.start, NOWHERE, 0)
    for goal in search.goals:
        _enqueue(search, frontier, goal, NOWHERE, FLAG)
    while frontier:
        cell = frontier.pop_first()
        search.mark(DEQUEUE, cell, VISITED)
        side = search.grid.read(cell) & FLAG
        for move in search.moves:
            neighbour = search.neighbour(cell, move)
            if search.is_free(cell, move):
                _enqueue(search, frontier, neighbour, move, side)
            elif search.can_move(cell, move) and search.grid.read(neighbour) & FLAG != side:
                search.note(MEET, cell, move)
                return _join(search, neighbour, cell) if side else _join(search, cell, neighbour)
            else:
                search.note(LOOK, cell, move)
    search.fail()


def fill_dead_ends(search: Search) -> None:
    """Fill each dead end back to its junction. What stays open is the path, and any loops to choose between."""
    for row in range(search.grid.rows):
        for col in range(search.grid.cols):
            _fill_from(search, search.grid.number(row, col))
            search.grid.tick()
    breadth_first(search)


def _enqueue(search: Search, frontier: Deque, cell: i64, move: i64, side: i64) -> None:
    search.reach(ENQUEUE, cell, move, FRONTIER | side)
    frontier.push(cell)


def _join(search: Search, start_side: i64, goal_side: i64) -> None:
    search.trace_back(start_side)
    search.path.push(goal_side)
    while not search.is_goal(search.path.top()):
        search.path.push(search.came_from(search.path.top()))
        search.grid.tick()
    search.note(FOUND, search.path.top())


def _fill_from(search: Search, cell: i64) -> None:
    while search.mark_of(cell) == OPEN and cell != search.start and not search.is_goal(cell):
        exits: i64 = 0
        way_out = cell
        for move in search.moves:
            if search.is_free(cell, move):
                exits += 1
                way_out = search.neighbour(cell, move)
        if exits > 1:
            return
        search.mark(FILL, cell, DEAD_END)
        cell = way_out
