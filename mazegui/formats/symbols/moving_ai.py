"""The rows of a Moving AI map, below its header."""

from __future__ import annotations

import re

from mazegui.core.maze import check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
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
