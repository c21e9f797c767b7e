"""A maze in the form that is edited, and the changes that replace all of it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from mazegui.core.marks import OPEN, WALL
from mazegui.core.maze import Bytes, Cell, Maze, Recipe, border_gaps, check_size, is_lattice
from mazegui.core.terrain import Box, costs_of, overlap, terrain_of, walls_of, whole


@dataclass(frozen=True)
class Facts:
    """What undo restores besides the cells."""

    start: Cell
    goals: tuple[Cell, ...]
    title: str = ""
    thin: bool = False
    recipe: Recipe | None = None

    @property
    def ends(self) -> tuple[Cell, ...]:
        return self.start, *self.goals


@dataclass(frozen=True)
class Options:
    """How to solve. These are saved with the maze, but choosing them is not an edit."""

    solver: str = "recursive"
    order: str = "DRUL"
    diagonal: str = "never"


class Sheet(NamedTuple):
    terrain: Bytes
    facts: Facts

    @classmethod
    def of(cls, maze: Maze) -> "Sheet":
        return cls(terrain_of(maze).copy(), Facts(maze.start, maze.goals, maze.title, maze.thin, maze.recipe))

    def maze(self, options: Options) -> Maze:
        walls = walls_of(self.terrain)
        # In the middle of an edit the lattice may be broken while the style still says thin.
        facts = replace(self.facts, thin=self.facts.thin and is_lattice(walls))
        return Maze(walls, costs=costs_of(self.terrain), **vars(facts), **vars(options))


def blank(rows: int, cols: int, border: bool, thin: bool) -> Sheet:
    check_size(rows, cols)
    terrain = np.zeros((rows, cols), np.uint8)
    inset = int((border or thin) and min(rows, cols) >= 3)
    if border and inset:
        terrain[[0, -1]] = terrain[:, [0, -1]] = WALL
    if thin:
        terrain[::2, ::2] = WALL
    return Sheet(terrain, Facts((inset, inset), ((rows - 1 - inset, cols - 1 - inset),), thin=thin))


def cleared(sheet: Sheet) -> Bytes:
    """The terrain with no walls or costs, apart from an outer wall and the posts of thin walls."""
    terrain = np.zeros_like(sheet.terrain)
    if sheet.facts.thin or len(border_gaps(walls_of(sheet.terrain))) <= 2:
        terrain[[0, -1]], terrain[:, [0, -1]] = sheet.terrain[[0, -1]], sheet.terrain[:, [0, -1]]
    if sheet.facts.thin:
        terrain[::2, ::2] = WALL
    return terrain


def flipped(sheet: Sheet, axis: int) -> Sheet:
    last = sheet.terrain.shape[axis] - 1
    ends = [(row, last - col) if axis else (last - row, col) for row, col in sheet.facts.ends]
    return _with_ends(sheet, np.flip(sheet.terrain, axis).copy(), ends)


def rotated(sheet: Sheet) -> Sheet:
    """A quarter turn clockwise."""
    last = len(sheet.terrain) - 1
    return _with_ends(sheet, np.rot90(sheet.terrain, -1).copy(), [(col, last - row) for row, col in sheet.facts.ends])


def reframed(sheet: Sheet, frame: Box, fill: int = OPEN) -> Sheet:
    """The part of the maze within a frame, which may reach beyond it. Ends that fall outside move to its edge."""
    top, left = frame[0].start, frame[1].start
    rows, cols = frame[0].stop - top, frame[1].stop - left
    check_size(rows, cols)
    terrain = np.full((rows, cols), fill, np.uint8)
    if sheet.facts.thin and top % 2 == left % 2 == 0 and rows % 2 == cols % 2 == 1:
        terrain[::2, ::2] = WALL
    if kept := overlap(frame, whole(sheet.terrain)):
        terrain[shifted(kept, -top, -left)] = sheet.terrain[kept]
    ends = [(min(max(row - top, 0), rows - 1), min(max(col - left, 0), cols - 1)) for row, col in sheet.facts.ends]
    return _with_ends(sheet, terrain, ends)


def bordered(sheet: Sheet) -> Sheet:
    rows, cols = sheet.terrain.shape
    return reframed(sheet, (slice(-1, rows + 1), slice(-1, cols + 1)), WALL)


def shifted(box: Box, down: int, right: int) -> Box:
    return slice(box[0].start + down, box[0].stop + down), slice(box[1].start + right, box[1].stop + right)


def _with_ends(sheet: Sheet, terrain: Bytes, ends: list[Cell]) -> Sheet:
    for end in ends:
        terrain[end] &= ~np.uint8(WALL)
    thin = sheet.facts.thin and is_lattice(walls_of(terrain))
    goals = tuple(dict.fromkeys(ends[1:]))
    return Sheet(terrain, replace(sheet.facts, start=ends[0], goals=goals, thin=thin, recipe=None))
