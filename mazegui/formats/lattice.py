"""What the formats with walls between cells have in common."""

from __future__ import annotations

import numpy as np

from mazegui.core.maze import Cell, Walls, check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.formats.names import FORMATS
from mazegui.formats.reading import Draft


def blocks(across: Walls, down: Walls) -> Walls:
    """The block grid of h x w cells, from (h+1) x w walls that run across and h x (w+1) that run down."""
    shape = 2 * down.shape[0] + 1, 2 * across.shape[1] + 1
    check_size(*shape)
    walls = np.ones(shape, bool)
    walls[::2, 1::2], walls[1::2, ::2], walls[1::2, 1::2] = across, down, False
    return walls


def thin_draft(format: str, walls: Walls) -> Draft:
    top, bottom, left, right = (int((~side).sum()) for side in (walls[0], walls[-1], walls[:, 0], walls[:, -1]))
    if max(bottom, right) > 2 + top + left:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The bottom or right wall is missing, so the file seems to be truncated.")
        )
    return Draft(format, Message(FORMATS[format]), walls, fields={"thin": True})


def micromouse_ends(walls: Walls) -> tuple[Cell, list[Cell]]:
    """The bottom left cell, and the cells at the centre."""
    rows, cols = (sorted({2 * ((side // 2 - 1) // 2) + 1, 2 * (side // 4) + 1}) for side in walls.shape)
    return (len(walls) - 2, 1), [(row, col) for row in rows for col in cols]


def use_micromouse_ends(draft: Draft) -> Draft:
    start, goals = micromouse_ends(draft.walls)
    if not (draft.start and draft.goals):
        draft.assume(
            QT_TRANSLATE_NOOP("mazegui", "Unmarked ends follow the micromouse rule: from bottom left to the centre.")
        )
    draft.start, draft.goals = draft.start or start, draft.goals or goals
    return draft
