"""Ends that a file gives as numbers: in its header, by name, or below the grid."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from mazegui.core.maze import Cell, Walls
from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.formats.reading import Choices, Draft
from mazegui.formats.symbols.cells import Table
from mazegui.formats.text import Line, paced

_ROW_FIRST, _X_FIRST = 1, -1  # as the step of a slice
_GLANCE: Final = 300
_CELL: Final = (
    r"(?:_?(?:pos|point|cell)|坐标)?[\"' ]*(?:[:=是为] *[(\[{]?|[(\[]) *(\d{1,5}) *[, ] *(\d{1,5})(?![\d.]| *, *\d)"
)
_NAMED: Final = [
    re.compile(rf"(?<![a-z_])(?:{names}){_CELL}", re.IGNORECASE)
    for names in ("start|entry|entrance|source|起点|入口", "goal|end|exit|finish|target|destination|终点|出口")
]


class _Reading(NamedTuple):
    cells: list[Cell]
    order: int
    base: int


def apply_stated_ends(draft: Draft, table: Table, lines: list[Line], choices: Choices) -> None:
    """Ends that are marked in the grid come first."""
    header, marked = table.header, bool(draft.start or draft.goals)
    if len(header) == 6 and not marked:
        _from_header(draft, header, choices)
        return
    if len(header) > 2:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "Only the size is taken from the header."))
    if marked or (choices.start is not None and choices.goals is not None):
        return
    if named := _named(lines):
        _use(draft, _readings(draft.walls, named, (_ROW_FIRST, _X_FIRST))[0])
    elif header and len(table.footer) == 4:
        reading = _readings(draft.walls, table.footer, _orders(draft.walls, header))[0]
        # Two cells side by side, or in a wall, are more likely part of an answer.
        apart = max(abs(one - other) for one, other in zip(*reading.cells, strict=True)) > 1
        if apart and _are_open(draft.walls, reading.cells):
            _use(draft, reading)


def _from_header(draft: Draft, header: list[int], choices: Choices) -> None:
    readings = _readings(draft.walls, header[2:], _orders(draft.walls, header))
    draft.start, *draft.goals = readings[0].cells
    if readings[0].cells != readings[-1].cells and (choices.start is None or choices.goals is None):
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "The header's cells are read as row and column, not as x and y."))
    if readings[0].base:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "The header's cells are read as counting from 1."))


def _use(draft: Draft, reading: _Reading) -> None:
    draft.start, *draft.goals = reading.cells
    if reading.order == _ROW_FIRST:
        text = QT_TRANSLATE_NOOP("mazegui", "The start and goal in the text are read as row and column, from {base}.")
    else:
        text = QT_TRANSLATE_NOOP("mazegui", "The start and goal in the text are read as x and y, from {base}.")
    draft.assume(text, base=reading.base)


def _named(lines: list[Line]) -> list[int]:
    """The four numbers of `start = (0, 0)` and `goal = (4, 4)`, where the text has just one of each."""
    texts = (text if len(text) < 2 * _GLANCE else f"{text[:_GLANCE]}\n{text[-_GLANCE:]}" for _, text in paced(lines))
    worded = [text for text in texts if any(sign in text for sign in ":=([是为")]
    found = [{cell for text in paced(worded) for cell in pattern.findall(text)} for pattern in _NAMED]
    return [int(number) for (cell,) in found for number in cell] if all(len(it) == 1 for it in found) else []


def _orders(walls: Walls, header: list[int]) -> list[int]:
    """Cells are given in the same order as the size."""
    return [order for order in (_ROW_FIRST, _X_FIRST) if tuple(header[:2][::order]) == walls.shape] or [_ROW_FIRST]


def _readings(walls: Walls, numbers: list[int], orders: Sequence[int]) -> list[_Reading]:
    """The ways to read two cells that put both on open ground; failing that, the plainest way."""

    def read(order: int, base: int) -> _Reading:
        pairs = numbers[:2][::order], numbers[2:][::order]
        return _Reading([(row - base, col - base) for row, col in pairs], order, base)

    from_zero, from_one = ([read(order, base) for order in orders] for base in (0, 1))
    # Only a cell beyond the last row or column shows that the file counts from 1.
    readings = from_zero if any(_are_inside(walls, it.cells) for it in from_zero) else from_one
    return [it for it in readings if _are_open(walls, it.cells)] or from_zero[:1]


def _are_inside(walls: Walls, cells: list[Cell]) -> bool:
    return all(0 <= row < walls.shape[0] and 0 <= col < walls.shape[1] for row, col in cells)


def _are_open(walls: Walls, cells: list[Cell]) -> bool:
    return _are_inside(walls, cells) and not any(walls[cell] for cell in cells)
