"""Headers that say more than the size: a start and a goal, or Moving AI's."""

from __future__ import annotations

import re

from mazegui.core.maze import Cell, check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.formats.reading import Choices, Draft
from mazegui.formats.symbols.cells import Table
from mazegui.formats.text import Line, wrong_height, wrong_length


def moving_ai_table(lines: list[Line]) -> Table | None:
    if not re.fullmatch(r"\s*type\s+\w+", lines[0].text[:80].lower()):
        return None
    sides = {
        match[1]: (number, int(match[2]))
        for number, text in lines[1:3]
        if (match := re.fullmatch(r"\s*(height|width)\s+(\d{1,12})", text[:80].lower()))
    }
    if not sides:
        return None
    if len(sides) < 2 or len(lines) < 5 or lines[3].text.strip().lower() != "map":
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "A Moving AI map needs the lines “height”, “width” and “map”, then its rows.")
        )
    (height_line, height), (_, width) = sides["height"], sides["width"]
    check_size(height, width)
    rows = [Line(number, text.lstrip()) for number, text in lines[4:]]
    if len(rows) != height:
        raise wrong_height(height_line, len(rows), height)
    for number, text in rows:
        if len(text) != width:
            raise wrong_length(number, len(text), width)
    return Table(rows, "movingai")


def apply_header(draft: Draft, header: list[int], choices: Choices) -> None:
    """Take the ends from a header of size, start and goal, in the order of coordinates that its size shows."""
    if len(header) != 6 or draft.start or draft.goals:
        if len(header) > 2:
            draft.assume(QT_TRANSLATE_NOOP("mazegui", "Only the size is taken from the header."))
        return
    rows, cols = draft.walls.shape
    orders = [order for order in (1, -1) if header[:2][::order] == [rows, cols]]

    def ends(order: int, base: int) -> list[Cell]:
        return [(row - base, col - base) for row, col in (header[2:4][::order], header[4:][::order])]

    def inside(cell: Cell) -> bool:
        return 0 <= cell[0] < rows and 0 <= cell[1] < cols

    def fits(cells: list[Cell]) -> bool:
        return all(inside(cell) and not draft.walls[cell] for cell in cells)

    # Only a cell beyond the last row or column shows that the file counts from 1.
    base = int(
        not any(all(map(inside, ends(order, 0))) for order in orders) and any(fits(ends(it, 1)) for it in orders)
    )
    readings = [cells for order in orders if fits(cells := ends(order, base))] or [ends(orders[0], base)]
    draft.start, *draft.goals = readings[0]
    if readings[0] != readings[-1] and (choices.start is None or choices.goals is None):
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "The header's cells are read as row and column, not as x and y."))
    if base:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "The header's cells are read as counting from 1."))
