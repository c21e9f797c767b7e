"""The maze: a checked value that never changes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from operator import index
from typing import TYPE_CHECKING, Any, Final

import numpy as np

from mazegui.core.directions import open_sides_needed, order_text
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.core.progress import checkpoint

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Cell = tuple[int, int]
Walls = np.ndarray[Any, np.dtype[np.bool_]]
Bytes = np.ndarray[Any, np.dtype[np.uint8]]
Cells = np.ndarray[Any, np.dtype[np.int32]]  # N x 2 of (row, column)

MAX_SIDE: Final = 16_385
MAX_COST: Final = 9
_SLICE: Final = 1 << 20

_START: Final = Message(QT_TRANSLATE_NOOP("mazegui", "start"))
_GOAL: Final = Message(QT_TRANSLATE_NOOP("mazegui", "goal"))


@dataclass(frozen=True)
class Recipe:
    """The options that generate a maze again."""

    generator: str
    rows: int
    cols: int
    seed: int
    loops: float = 0
    ends: str = "corners"


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Maze:
    """Walls, one start and one or more goals, plus what a `.maze` file keeps beside them.

    `walls` is any 2-D array-like in which true means wall; it is copied. `costs` gives the price, 1 to 9, of entering
    each cell. Ends that are left out are chosen by `default_ends`. `thin` asks for walls drawn as lines.
    """

    walls: Walls
    start: Cell
    goals: tuple[Cell, ...]
    costs: Bytes | None
    title: str
    thin: bool
    solver: str
    order: str
    diagonal: str
    recipe: Recipe | None

    def __init__(
        self,
        walls: ArrayLike,
        start: Cell | None = None,
        goals: Iterable[Cell] | None = None,
        costs: ArrayLike | None = None,
        *,
        title: str = "",
        thin: bool = False,
        solver: str = "recursive",
        order: str = "DRUL",
        diagonal: str = "never",
        recipe: Recipe | None = None,
    ) -> None:
        grid = _frozen_walls(_number_grid(walls))
        if start is None or goals is None:
            first, last = default_ends(grid)
            start, goals = first if start is None else start, [last] if goals is None else goals
        if thin and not is_lattice(grid):
            raise MazeError(
                QT_TRANSLATE_NOOP(
                    "mazegui", "Thin walls need an odd size, a wall at every post and an opening at every cell."
                )
            )
        open_sides_needed(diagonal)
        vars(self).update(
            walls=grid,
            start=_open_cell(grid, start, _START),
            goals=_goal_cells(grid, goals),
            costs=None if costs is None else _cost_grid(grid, costs),
            title=str(title),
            thin=bool(thin),
            solver=str(solver).strip().lower(),
            order=order_text(str(order)),
            diagonal=diagonal.strip().lower(),
            recipe=recipe,
        )

    @property
    def rows(self) -> int:
        return len(self.walls)

    @property
    def cols(self) -> int:
        return len(self.walls[0])

    def cost_of(self, path: Cells) -> float:
        """What a path costs: each cell entered, times the square root of 2 on a diagonal."""
        total = np.zeros(2)
        for first in range(0, len(path) - 1, _SLICE):
            rows, cols = path[first : first + _SLICE + 1].T
            slanted = (rows[1:] != rows[:-1]) & (cols[1:] != cols[:-1])
            total += np.bincount(slanted, None if self.costs is None else self.costs[rows[1:], cols[1:]], 2)
        return float(total[0] + total[1] * 2**0.5)

    def replace(self, **changes: Any) -> Maze:
        """A copy with some fields changed, checked like a new maze."""
        return replace(self, **changes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and all(
            np.array_equal(getattr(self, field.name), getattr(other, field.name)) for field in fields(self)
        )

    def __repr__(self) -> str:
        return f"<Maze {self.rows} x {self.cols} from {self.start} to {list(self.goals)}>"


def check_is_maze(value: object) -> None:
    """For the public functions, which are easily given a bare grid or a file name."""
    if not isinstance(value, Maze):
        text = QT_TRANSLATE_NOOP("mazegui", "A Maze is needed here, not {kind}. Make one with mazegui.Maze or load.")
        raise MazeError(text, kind=type(value).__name__)


def check_size(rows: int, cols: int) -> None:
    """Call this before taking memory for a grid."""
    if min(rows, cols) < 1:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "A maze needs at least one row and one column."))
    if max(rows, cols) > MAX_SIDE:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "{rows} x {cols} is too large: the limit is {limit:,} cells a side."),
            rows=rows,
            cols=cols,
            limit=MAX_SIDE,
        )


def is_lattice(walls: Walls) -> bool:
    """Whether the blocks are a maze with walls between cells: posts at (even, even), rooms at (odd, odd)."""
    odd = all(side % 2 and side >= 3 for side in walls.shape)
    return bool(odd and walls[::2, ::2].all() and not walls[1::2, 1::2].any())


def border_gaps(walls: Walls) -> list[Cell]:
    """The open cells of the outer ring, in reading order."""
    rows, cols = walls.shape
    gaps = {(row, int(col)) for row in (0, rows - 1) for col in np.flatnonzero(~walls[row])}
    return sorted(gaps | {(int(row), col) for col in (0, cols - 1) for row in np.flatnonzero(~walls[:, col])})


def default_ends(walls: Walls) -> tuple[Cell, Cell]:
    """The two gaps of an otherwise closed border, else the first and last open cells."""
    if len(gaps := border_gaps(walls)) == 2:
        return gaps[0], gaps[1]
    open_rows = np.flatnonzero(~walls.all(axis=1))
    if not len(open_rows):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "Every cell is a wall, so there is no place for a start."))
    top, bottom = int(open_rows[0]), int(open_rows[-1])
    return (top, int(walls[top].argmin())), (bottom, int(np.flatnonzero(~walls[bottom])[-1]))


def _number_grid(values: ArrayLike) -> np.ndarray[Any, Any]:
    try:
        grid = np.asarray(values)
    except ValueError:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The rows of the grid differ in length.")) from None
    if grid.ndim != 2 or grid.dtype.kind not in "biuf":
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "A grid must be rows and columns of numbers or truth values."))
    check_size(*grid.shape)
    if grid.dtype.kind == "f" and np.isnan(grid.min()):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The grid has a missing value (NaN)."))
    return grid


def _frozen_walls(grid: np.ndarray[Any, Any]) -> Walls:
    # Pillow's true is the byte 255, so even truth values are compared rather than copied.
    values = grid.view(np.uint8) if grid.dtype == np.bool_ else grid
    walls, band = np.empty(grid.shape, np.bool_), _SLICE // grid.shape[1]
    for top in range(0, len(grid), band):
        checkpoint()
        np.not_equal(values[top : top + band], 0, out=walls[top : top + band])
    walls.flags.writeable = False
    return walls


def _open_cell(walls: Walls, cell: Cell, role: Message) -> Cell:
    try:
        row, col = map(index, cell)
    except (TypeError, ValueError):
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The {role} must be a pair (row, column) of whole numbers, not {value}."),
            role=role,
            value=repr(cell),
        ) from None
    rows, cols = walls.shape
    if not (0 <= row < rows and 0 <= col < cols):
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The {role} {cell} is outside the {rows} x {cols} maze."),
            role=role,
            cell=(row, col),
            rows=rows,
            cols=cols,
        )
    if walls[row, col]:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The {role} {cell} is inside a wall."), role=role, cell=(row, col))
    return row, col


def _goal_cells(walls: Walls, goals: Iterable[Cell]) -> tuple[Cell, ...]:
    cells = tuple(dict.fromkeys(_open_cell(walls, goal, _GOAL) for goal in goals)) if np.iterable(goals) else ()
    if not cells:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "A maze needs at least one goal."))
    return cells


def _cost_grid(walls: Walls, costs: ArrayLike) -> Bytes | None:
    """Costs as bytes, with 1 under every wall; None when no cell costs more than 1."""
    grid = _number_grid(costs)
    if grid.shape != walls.shape:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The costs and the walls differ in size."))
    grid = np.where(walls, 1, grid)
    valid = (grid >= 1) & (grid <= MAX_COST)
    if grid.dtype.kind == "f":
        valid &= grid == np.floor(grid)
    if not valid.all():
        row, col = divmod(int(valid.argmin()), grid.shape[1])
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The cost of {cell} is {cost}; costs are whole numbers from 1 to 9."),
            cell=(row, col),
            cost=grid[row, col],
        )
    prices = grid.astype(np.uint8, order="C")
    prices.flags.writeable = False
    return prices if prices.max() > 1 else None
