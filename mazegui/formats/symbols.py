"""A symbol a cell."""

import numpy as np

from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.formats.reading import Choices, Draft


def read(lines: list[str], choices: Choices) -> Draft | None:
    rows = [line.replace(" ", "").replace(",", "") for line in lines if line]
    if set("".join(rows)) - set("01") or len(set(map(len, rows))) != 1:
        return None
    wall = choices.wall or "1"
    walls = np.array([[symbol in wall for symbol in row] for row in rows]) ^ choices.invert
    return Draft("matrix", Message(QT_TRANSLATE_NOOP("mazegui", "Digit matrix, {wall} is wall"), wall=wall), walls)
