"""The two classics. They end with the same path and marks, and differ in their steps."""

from mypy_extensions import i64

from mazegui.core.containers import Deque
from mazegui.core.directions import NOWHERE
from mazegui.core.marks import DEAD_END, VISITED
from mazegui.core.steps import ARRIVE, BACKTRACK, BOUNCE, CALL, ENTER, LOOK, PEEK, POP, PUSH, RETURN
from mazegui.solvers.search import Search


def with_stack(search: Search) -> None:
    """Push the first free neighbour of the top cell; with none, the top cell is a dead end."""
    stack = Deque()
    search.reach(PUSH, search.start, NOWHERE, VISITED)
    stack.push(search.start)
    while stack:
        cell = stack.top()
        search.note(PEEK, cell)
        if search.is_goal(cell):
            return search.finish(cell)
        for move in search.moves:
            if search.is_free(cell, move):
                stack.push(search.neighbour(cell, move))
                search.reach(PUSH, stack.top(), move, VISITED)
                break
            search.note(LOOK, cell, move)
        else:
            search.mark(POP, stack.pop(), DEAD_END)
    search.fail()


def by_recursion(search: Search) -> None:
    """Call `walk` on each neighbour in turn. The frames are data, so no maze is too deep."""
    cell = search.start
    tried: i64 = 0
    callers_tried = Deque()
    search.reach(ENTER, cell, NOWHERE, VISITED)
    while not search.is_goal(cell):
        if tried == len(search.moves):
            search.mark(BACKTRACK, cell, DEAD_END)
            if not callers_tried:
                return search.fail()
            cell, tried = search.came_from(cell), callers_tried.pop()
            continue
        move = search.moves[tried]
        tried += 1
        search.note(CALL, cell, move)
        if search.is_free(cell, move):
            callers_tried.push(tried)
            cell, tried = search.neighbour(cell, move), 0
            search.reach(ENTER, cell, move, VISITED)
        else:
            search.note(BOUNCE, cell, move)
    _unwind(search, cell)
    search.finish(cell)


def _unwind(search: Search, goal: i64) -> None:
    """The goal's first call sees that a goal is marked, and then every frame returns true."""
    search.note(CALL, goal, search.moves[0])
    search.note(ARRIVE, goal, search.moves[0])
    cell = goal
    while cell != search.start:
        search.note(RETURN, cell)
        cell = search.came_from(cell)
        search.grid.tick()
    search.note(RETURN, cell)
