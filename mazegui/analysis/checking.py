"""Judging an answer: is it legal, is it shortest, and is it what the solver gives?"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from mazegui.analysis.faults import NO_CELLS, Fault, first_fault, misnumbered_move
from mazegui.analysis.forms import figure
from mazegui.core.directions import ORDERS
from mazegui.core.marks import DEAD_END, VISITED, WALL
from mazegui.core.maze import Bytes, Cell, Cells, Maze, Walls, check_is_maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.solvers import SOLVERS, Result, solve


@dataclass(frozen=True, eq=False)
class Verdict:
    """True when the answer is legal. Saying "no path" is legal when there is none."""

    legal: bool
    shortest: bool
    matches: bool  # it is what the solver gives
    path: Cells  # as read, 0-based, even past a wrong step
    wrong_cell: Cell | None  # the first wrong step, which may lie outside the maze
    differs_at: Cell | None  # the first cell that departs from the solver's path or marks
    assumptions: tuple[Message, ...]
    findings: tuple[Message, ...]

    def __bool__(self) -> bool:
        return self.legal

    @property
    def messages(self) -> tuple[Message, ...]:
        return self.assumptions + self.findings


def check(
    maze: Maze,
    answer: str | Iterable[Any] | Result,
    *,
    solver: str | None = None,
    order: str | None = None,
    diagonal: str | None = None,
    base: int | None = None,
) -> Verdict:
    """Judge a path or a marks matrix, as text or as numbers. With no `base`, 0- and 1-based cells are both taken."""
    from mazegui.analysis.answers import read_answer  # its patterns would slow down every command's start

    check_is_maze(maze)
    read = read_answer(maze, answer.path if isinstance(answer, Result) else answer, base)
    run = solve(maze, solver, order=order, diagonal=diagonal)
    best = solve(maze, "astar", diagonal=run.diagonal)
    path, marks, assumptions = read.path, read.marks, read.assumptions
    if marks is not None:
        path = _path_in_marks(run, marks, best.found)
        if len(path):
            assumptions += (Message(QT_TRANSLATE_NOOP("mazegui", "The path was traced through the cells marked 2.")),)
    fault = _misplaced_wall(maze, marks) or (first_fault(maze, path, run.diagonal) if len(path) else _missed_path(best))
    shortest = not fault and (best.cost is None or maze.cost_of(path) <= best.cost)
    differs_at = _departure(run, path, marks)
    slip = None if fault or read.places is None else misnumbered_move(path, read.places, run.order, run.diagonal)
    differs_at = differs_at or (slip.cell if slip else None)
    matches = not fault and differs_at is None and len(path) == len(run.path)
    findings = (fault.reason,) if fault else (*_praise(path, best, shortest), _comparison(run, matches, differs_at))
    findings += (slip.reason,) if slip else ()
    return Verdict(not fault, shortest, matches, path, fault.cell if fault else None, differs_at, assumptions, findings)


def _path_in_marks(run: Result, marks: Bytes, solvable: bool) -> Cells:
    """Marks do not give the order of visits. Take a path through all the 2s if one is found, else the shortest."""
    maze, visited = run.maze, marks == VISITED
    goals = [goal for goal in maze.goals if visited[goal]]
    if np.array_equal(marks, run.marks):
        return run.path
    if not visited.any() or not (solvable or goals):
        return NO_CELLS  # a queue's search that finds nothing leaves its 2s behind
    if not visited[maze.start]:
        return np.array([_first(visited)], np.int32)
    # The cells beside a diagonal need not be marked, so the corners are checked afterwards.
    rule = "never" if run.diagonal == "never" else "always"
    trodden = Maze(~visited, maze.start, goals or np.argwhere(visited)[-1:], maze.costs, diagonal=rule)
    length = np.count_nonzero(visited) - len(goals) + 1
    for path in chain([run.path], (solve(trodden, "stack", order=order).path for order in (run.order, *ORDERS))):
        if len(path) == length and visited[tuple(path.T)].all() and not first_fault(maze, path, run.diagonal):
            return path
    direct = solve(trodden, "astar")
    return solve(trodden.replace(goals=[direct.nearest]), "astar").path if direct.nearest else direct.path


def _first(cells: Walls) -> Cell | None:
    return divmod(int(cells.argmax()), cells.shape[1]) if cells.any() else None


def _misplaced_wall(maze: Maze, marks: Bytes | None) -> Fault | None:
    if marks is None or (cell := _first((marks == WALL) != maze.walls)) is None:
        return None
    text = QT_TRANSLATE_NOOP("mazegui", "The matrix and the maze disagree on whether {cell} is a wall.")
    return Fault(cell, Message(text, cell=cell))


def _missed_path(best: Result) -> Fault | None:
    if not best.found:
        return None
    return Fault(None, Message(QT_TRANSLATE_NOOP("mazegui", "The answer gives no path, but there is one.")))


def _departure(run: Result, path: Cells, marks: Bytes | None) -> Cell | None:
    """Marks are compared too, unless they show nothing but a path."""
    shared = min(len(path), len(run.path))
    apart = np.flatnonzero((path[:shared] != run.path[:shared]).any(axis=1))
    place = int(apart[0]) if len(apart) else shared
    if place < len(path):
        return int(path[place, 0]), int(path[place, 1])
    if marks is None:
        return None
    beside_path = (marks == VISITED) | (marks == DEAD_END)
    beside_path[tuple(np.vstack((path, run.maze.goals)).T)] = False
    return _first(marks != run.marks) if beside_path.any() else None


def _praise(path: Cells, best: Result, shortest: bool) -> Iterator[Message]:
    if best.cost is None:
        yield Message(QT_TRANSLATE_NOOP("mazegui", "Right: no goal can be reached from the start."))
        return
    cost, moves = best.maze.cost_of(path), len(path) - 1
    yield Message(QT_TRANSLATE_NOOP("mazegui", "The path is legal. Moves: {moves}"), moves=figure(moves))
    if shortest:
        yield Message(QT_TRANSLATE_NOOP("mazegui", "It is a shortest path."))
    elif (cost, best.cost) == (moves, best.moves):
        text = QT_TRANSLATE_NOOP("mazegui", "There is a shorter path. Fewest moves: {least}")
        yield Message(text, least=figure(best.cost))
    else:
        text = QT_TRANSLATE_NOOP("mazegui", "There is a cheaper path: this one costs {cost}, and the best {least}.")
        yield Message(text, cost=figure(cost), least=figure(best.cost))


def _comparison(run: Result, matches: bool, differs_at: Cell | None) -> Message:
    if matches:
        text = QT_TRANSLATE_NOOP("mazegui", "It is what {solver} gives with the order {order}.")
    else:
        text = QT_TRANSLATE_NOOP("mazegui", "It departs at {cell} from what {solver} gives with the order {order}.")
    return Message(text, solver=Message(SOLVERS[run.solver].label), order=run.order, cell=differs_at)
