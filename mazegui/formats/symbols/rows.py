"""Rows of symbols: squaring them up, and finding symbols in them."""

from __future__ import annotations

import re
from itertools import pairwise, zip_longest
from typing import Final

import numpy as np

from mazegui.core.maze import Cell, Walls, check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.formats.reading import Choices
from mazegui.formats.symbols.cells import FLOORS, Table
from mazegui.formats.text import Line, line_spacing, paced, wrong_length

_MOST_SYMBOLS: Final = 200


def square_up(table: Table, choices: Choices) -> list[Message]:
    """Give all rows one length, as far as spaces that editors add and strip can explain, and say what was done."""
    rows, notes = table.rows, []
    if table.skipped:
        template = QT_TRANSLATE_NOOP("mazegui", "Lines {first} to {last} are read as the maze.")
        notes.append(Message(template, first=rows[0].number, last=rows[-1].number))
    alphabet = alphabet_of(rows)
    floors = (set(alphabet) & FLOORS) - set(choices.wall or "")
    space_is_open = not floors or (
        not {"0", "1"} <= set(alphabet) and any(" " in text.lstrip() for _, text in paced(rows))
    )
    indent = min(len(text) - len(text.lstrip()) for _, text in rows)
    if indent and not (space_is_open and len(rows[0].text) in table.header[:2]):
        rows = [Line(number, text[indent:]) for number, text in paced(rows)]
        if space_is_open:
            notes.append(Message(QT_TRANSLATE_NOOP("mazegui", "Spaces before every row are read as an indent.")))
    rows = _single_width(rows) if space_is_open else rows
    if space_is_open and _is_printed_twice(rows):
        rows = [Line(number, _first_of_pairs(text)) for number, text in paced(rows)]
        notes.append(Message(QT_TRANSLATE_NOOP("mazegui", "Each cell is read as two characters wide.")))
    lengths = [len(text) for _, text in rows]
    width = max(lengths) if space_is_open else max(dict.fromkeys(lengths), key=lengths.count)
    if space_is_open and table.format != "literal":
        rows = _with_blank_rows(rows)
    elif table.format != "literal" and rows[-1].number - rows[0].number > line_spacing(rows) * (len(rows) - 1):
        notes.append(Message(QT_TRANSLATE_NOOP("mazegui", "Blank lines within the grid are left out.")))
    check_size(len(rows), width)
    for number, text in rows:
        if len(text) != width and not space_is_open:
            raise wrong_length(number, len(text), width)
    if min(lengths) < width:
        notes.append(Message(QT_TRANSLATE_NOOP("mazegui", "Short rows are filled up with open cells.")))
    table.rows = [Line(number, text.ljust(width)) for number, text in paced(rows)]
    return notes


def _single_width(rows: list[Line]) -> list[Line]:
    """Where a wall glyph is two columns wide, as in a Chinese console, an open cell is printed as two spaces."""
    if any(" " in text.replace("  ", "") for _, text in paced(rows)) or all(text.isascii() for _, text in rows):
        return rows
    narrow = [Line(number, text.replace("  ", " ")) for number, text in paced(rows)]
    return min(rows, narrow, key=lambda lines: len({len(text) for _, text in lines}))


def _is_printed_twice(rows: list[Line]) -> bool:
    """Whether walls only ever come as `##`, which is how programs make cells square. Doubled rows mean a scale."""
    wall = rows[0].text.lstrip()[:1]

    def paired(text: str) -> bool:
        return wall not in text or all(
            (one == wall) == (other == wall) for one, other in zip_longest(text[::2], text[1::2])
        )

    doubled_rows = all(above.text == below.text for above, below in zip(rows[::2], rows[1::2], strict=False))
    large = len(rows) > 4 and len(rows[0].text) >= 10 and not wall.isalnum()
    return large and not doubled_rows and all(paired(text) for _, text in paced(rows))


def _first_of_pairs(text: str) -> str:
    """One character of every two: the one that is not a space."""
    return "".join(text[at : at + 2].strip()[:1] or " " for at in range(0, len(text), 2))


def _with_blank_rows(rows: list[Line]) -> list[Line]:
    spacing = line_spacing(rows)
    filled = rows[:1]
    for above, below in pairwise(rows):
        filled += [*(Line(number, "") for number in range(above.number + spacing, below.number, spacing)), below]
    return filled


def alphabet_of(rows: list[Line]) -> str:
    """The symbols in order of appearance."""
    seen: dict[int, None] = {}
    for _, text in paced(rows):
        if len(seen) < _MOST_SYMBOLS:
            seen |= dict.fromkeys(map(ord, dict.fromkeys(text.translate(seen))))
    return "".join(map(chr, seen))


def mask_of(rows: list[Line], symbols: str) -> Walls:
    mask = np.zeros((len(rows), len(rows[0].text)), bool)
    for row, (_, text) in zip(mask, paced(rows), strict=True):
        codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
        for symbol in symbols:
            row |= codes == ord(symbol)
    return mask


def cells_of(rows: list[Line], symbols: str) -> list[Cell]:
    pattern = re.compile("|".join(map(re.escape, symbols)))
    marked = ((row, text) for row, (_, text) in enumerate(paced(rows)) if any(symbol in text for symbol in symbols))
    return [(row, match.start()) for row, text in marked for match in pattern.finditer(text)]
