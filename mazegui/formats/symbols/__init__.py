"""A symbol a cell: find the table of symbols, choose its legend, and make the walls and ends."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import Final

import numpy as np

from mazegui.core.maze import Cell, Walls, check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.formats.names import FORMATS
from mazegui.formats.reading import Ambiguous, Choices, Draft, only_start
from mazegui.formats.symbols.cells import FLOORS, Table
from mazegui.formats.symbols.headers import apply_header, moving_ai_table
from mazegui.formats.symbols.legends import LEGENDS, MOVING_AI, Legend, legend_for
from mazegui.formats.symbols.literals import find_literal
from mazegui.formats.symbols.tables import find_table
from mazegui.formats.text import Line, line_spacing, paced, several_mazes, shown, wrong_length

_MOST_SYMBOLS: Final = 200


def read(lines: list[Line], choices: Choices) -> Draft | None:
    table = moving_ai_table(lines) or _literal(lines) or find_table(lines, choices.symbols)
    if not table:
        return None
    notes = _square_up(table, choices)
    alphabet = _alphabet(table.rows)
    legend = legend_for(alphabet, choices, (MOVING_AI,) if table.format == "movingai" else LEGENDS)
    _check_explained(table.rows, alphabet, legend)
    legend = _lone_digits_as_ends(table.rows, legend, choices)
    wall, floor, marks, start, goal = (
        "".join(symbol for symbol in alphabet if symbol in role)
        for role in (legend.wall, legend.open, legend.marks, legend.start, legend.goal)
    )
    solid = floor if choices.invert else wall
    walls = _mask(table.rows, solid)
    _check_alone(table, walls, solid)
    name = table.format or legend.format
    description = Message(
        QT_TRANSLATE_NOOP("mazegui", "{format}, with “{wall}” as wall"),
        format=Message(FORMATS[name]),
        wall=solid or legend.wall[:1],
    )
    draft = Draft(name, description, walls, assumptions=notes)
    draft.settled = {"wall": wall, "open": floor + marks, "start_symbols": start, "goal_symbols": goal}
    draft.start, draft.goals = only_start(_cells_of(table.rows, start), choices), _cells_of(table.rows, goal)
    if legend.ends and not draft.goals:
        draft.start, draft.goals = legend.ends(walls, draft.start)
    apply_header(draft, table.header, choices)
    if marks and not choices.wall:
        _check_marks(table.rows, marks)
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "“{marks}” is read as a mark on an open cell."), marks=marks)
    if len(goal) > 1 and choices.goal_symbols is None:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "Each of “{symbols}” is read as a goal."), symbols=goal)
    return draft


def _literal(lines: list[Line]) -> Table | None:
    """An array in the text, unless it is only a remark, such as a path, beside a larger plain grid."""
    table = find_literal(lines)
    if not table:
        return None
    bare = sum(len(text) for _, text in paced(lines) if re.fullmatch(r"\s*[01#*.%@][^=(){}\[\]a-z]*", text[:200]))
    cells = sum(len(row.text) for row in table.rows)
    return None if bare > 4 * cells or (bare and len(table.rows[0].text) <= 2 < len(table.rows)) else table


def _square_up(table: Table, choices: Choices) -> list[Message]:
    """Give all rows one length, as far as spaces that editors add and strip can explain, and say what was done."""
    rows, notes = table.rows, []
    if table.skipped:
        template = QT_TRANSLATE_NOOP("mazegui", "Lines {first} to {last} are read as the maze.")
        notes.append(Message(template, first=rows[0].number, last=rows[-1].number))
    alphabet = _alphabet(rows)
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


def _with_blank_rows(rows: list[Line]) -> list[Line]:
    spacing = line_spacing(rows)
    filled = rows[:1]
    for above, below in pairwise(rows):
        filled += [*(Line(number, "") for number in range(above.number + spacing, below.number, spacing)), below]
    return filled


def _alphabet(rows: list[Line]) -> str:
    """The symbols in order of appearance."""
    seen: dict[int, None] = {}
    for _, text in paced(rows):
        if len(seen) < _MOST_SYMBOLS:
            seen |= dict.fromkeys(map(ord, dict.fromkeys(text.translate(seen))))
    return "".join(map(chr, seen))


def _mask(rows: list[Line], symbols: str) -> Walls:
    mask = np.zeros((len(rows), len(rows[0].text)), bool)
    for row, (_, text) in zip(mask, paced(rows), strict=True):
        codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
        for symbol in symbols:
            row |= codes == ord(symbol)
    return mask


def _cells_of(rows: list[Line], symbols: str) -> list[Cell]:
    pattern = re.compile("|".join(map(re.escape, symbols)))
    marked = ((row, text) for row, (_, text) in enumerate(paced(rows)) if any(symbol in text for symbol in symbols))
    return [(row, match.start()) for row, text in marked for match in pattern.finditer(text)]


def _lone_digits_as_ends(rows: list[Line], legend: Legend, choices: Choices) -> Legend:
    """One 2 and one 3 are the start and the goal; more are the marks of a run."""
    if legend.marks == "23" and all(sum(text.count(digit) for _, text in paced(rows)) == 1 for digit in "23"):
        lettered = any(symbol in text for symbol in legend.start + legend.goal for _, text in rows)
        if not lettered and choices.start_symbols is None and choices.goal_symbols is None:
            return replace(legend, marks="", start="2", goal="3")
    return legend


def _check_explained(rows: list[Line], alphabet: str, legend: Legend) -> None:
    unknown = [symbol for symbol in alphabet if symbol not in legend.symbols]
    if unknown:
        number, text = next(row for row in rows if unknown[0] in row.text)
        raise Ambiguous(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "Line {line}, column {column}: “{symbol}” is not understood among the symbols “{alphabet}”. "
                "Say which are walls with --wall (wall=).",
            ),
            line=number,
            column=text.index(unknown[0]) + 1,
            symbol=shown(unknown[0]),
            alphabet=shown(alphabet),
        )
    if set(alphabet).isdisjoint(legend.wall) and len(set(alphabet) & set(legend.open + legend.marks)) > 1:
        raise _which_is_wall(alphabet)
    if set(alphabet) <= set(legend.goal):
        raise _which_is_wall(alphabet)


def _check_marks(rows: list[Line], marks: str) -> None:
    """A mark that stands all round the grid is more likely its wall."""
    border = rows[0].text + rows[-1].text + "".join(text[0] + text[-1] for _, text in rows)
    if min(len(rows), len(rows[0].text)) > 3 and any(border.count(mark) > 0.85 * len(border) for mark in marks):
        raise _which_is_wall(_alphabet(rows))


def _which_is_wall(alphabet: str) -> Ambiguous:
    return Ambiguous(
        QT_TRANSLATE_NOOP("mazegui", "It is not clear which of “{alphabet}” are walls. Say so with --wall (wall=)."),
        alphabet=shown(alphabet),
    )


def _check_alone(table: Table, walls: Walls, solid: str) -> None:
    """A second grid is harmless only as the same maze again, with its answer drawn in."""
    width = walls.shape[1]
    again = [Line(number, text.ljust(width)[-width:]) for number, text in table.rival[: len(walls)]]
    if again and not np.array_equal(_mask(again, solid), walls):
        raise several_mazes(table.rows[0].number, again[0].number)
