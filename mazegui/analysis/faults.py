"""The first wrong step of a path."""

from typing import Final, NamedTuple

import numpy as np

from mazegui.analysis.forms import moves_of
from mazegui.analysis.paths import search_of
from mazegui.core.directions import DELTAS, moves_in_order
from mazegui.core.marks import VISITED
from mazegui.core.maze import Cell, Cells, Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.core.steps import WALK
from mazegui.solvers import Search

NO_CELLS: Final[Cells] = np.empty((0, 2), np.int32)

_MOVE_BY_DELTA: Final = {delta: move for move, delta in enumerate(DELTAS)}


class Fault(NamedTuple):
    cell: Cell | None
    reason: Message


def first_fault(maze: Maze, path: Cells, diagonal: str) -> Fault | None:
    """Why the cells are not a path from the start to a goal, if they are not."""
    search = search_of(maze, diagonal=diagonal)
    cells = ((int(row), int(col)) for row, col in zip(*path.T, strict=True))
    if (last := next(cells)) != maze.start:
        text = QT_TRANSLATE_NOOP("mazegui", "The path begins at {cell}, but the start is {start}.")
        return Fault(last, Message(text, cell=last, start=maze.start))
    for number, cell in enumerate(cells, 1):
        search.mark(WALK, search.grid.number(*last), VISITED)
        if objection := _objection(search, last, cell):
            return Fault(cell, Message(objection, number=number, last=last, cell=cell))
        last = cell
    if last not in maze.goals:
        text = QT_TRANSLATE_NOOP("mazegui", "The path ends at {cell}, which is not a goal.")
        return Fault(last, Message(text, cell=last))
    return None


def misnumbered_move(path: Cells, places: Cells, order: str, diagonal: str) -> Fault | None:
    """The first triple of a legal path whose third number is not the place in the order of the move taken."""
    moves = moves_in_order(order, diagonal)
    place_of_move = np.zeros(len(DELTAS), np.int32)
    place_of_move[list(moves)] = range(1, len(moves) + 1)
    right = place_of_move[moves_of(path)]
    # The goal has no move, and courses differ on what to write there.
    wrong = np.flatnonzero((places[:-1] != right) & (places[:-1] >= 0))
    if not len(wrong):
        return None
    at = int(wrong[0])
    cell = int(path[at, 0]), int(path[at, 1])
    text = QT_TRANSLATE_NOOP(
        "mazegui", "The triple at {cell} ends in {found}, but that move is number {right} in the order {order}."
    )
    return Fault(cell, Message(text, cell=cell, found=int(places[at]), right=int(right[at]), order=order))


def _objection(search: Search, last: Cell, cell: Cell) -> str | None:
    here, move = search.grid.number(*last), _MOVE_BY_DELTA.get((cell[0] - last[0], cell[1] - last[1]))
    if search.is_goal(here):
        return QT_TRANSLATE_NOOP("mazegui", "Move {number} goes on to {cell}, but a path ends at the goal {last}.")
    if move is None:
        return QT_TRANSLATE_NOOP("mazegui", "Move {number} goes from {last} to {cell}, which is not next to it.")
    if move not in search.moves:
        return QT_TRANSLATE_NOOP("mazegui", "Move {number}, from {last} to {cell}, is diagonal, and diagonals are off.")
    if search.is_free(here, move):
        return None
    if not (0 <= cell[0] < search.maze.rows and 0 <= cell[1] < search.maze.cols):
        return QT_TRANSLATE_NOOP("mazegui", "Move {number} goes from {last} out of the maze.")
    if search.maze.walls[cell]:
        return QT_TRANSLATE_NOOP("mazegui", "Move {number} goes from {last} into the wall at {cell}.")
    if search.can_move(here, move):
        return QT_TRANSLATE_NOOP("mazegui", "Move {number} returns to {cell}, but a path never repeats a cell.")
    return QT_TRANSLATE_NOOP("mazegui", "Move {number}, from {last} to {cell}, cuts a corner that the rule forbids.")
