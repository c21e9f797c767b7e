"""A symbol a cell: find the table of symbols, choose its legend, and make the walls and ends."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from mazegui.core.maze import Walls
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.formats.names import FORMATS
from mazegui.formats.reading import Ambiguous, Choices, Draft, only_start
from mazegui.formats.symbols.cells import Table
from mazegui.formats.symbols.legends import LEGENDS, MOVING_AI, Legend, legend_for
from mazegui.formats.symbols.literals import find_literal
from mazegui.formats.symbols.moving_ai import moving_ai_table
from mazegui.formats.symbols.rows import alphabet_of, cells_of, mask_of, square_up
from mazegui.formats.symbols.stated_ends import apply_stated_ends
from mazegui.formats.symbols.tables import find_table
from mazegui.formats.text import Line, paced, several_mazes, shown


def read(lines: list[Line], choices: Choices) -> Draft | None:
    table = moving_ai_table(lines) or _literal(lines) or find_table(lines, choices.symbols)
    if not table:
        return None
    notes = square_up(table, choices)
    alphabet = alphabet_of(table.rows)
    legend = legend_for(alphabet, choices, (MOVING_AI,) if table.format == "movingai" else LEGENDS)
    _check_explained(table.rows, alphabet, legend)
    legend = _lone_digits_as_ends(table.rows, legend, choices)
    wall, floor, marks, start, goal = (
        "".join(symbol for symbol in alphabet if symbol in role)
        for role in (legend.wall, legend.open, legend.marks, legend.start, legend.goal)
    )
    solid = floor if choices.invert else wall
    walls = mask_of(table.rows, solid)
    _check_alone(table, walls, solid)
    name = table.format or legend.format
    description = Message(
        QT_TRANSLATE_NOOP("mazegui", "{format}, with “{wall}” as wall"),
        format=Message(FORMATS[name]),
        wall=solid or legend.wall[:1],
    )
    draft = Draft(name, description, walls, assumptions=notes)
    draft.settled = {"wall": wall, "open": floor + marks, "start_symbols": start, "goal_symbols": goal}
    draft.start, draft.goals = only_start(cells_of(table.rows, start), choices), cells_of(table.rows, goal)
    apply_stated_ends(draft, table, lines, choices)
    if legend.ends and not draft.goals:
        draft.start, draft.goals = legend.ends(walls, draft.start)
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
    outside = (text for number, text in paced(lines) if not table.rows[0].number <= number <= table.rows[-1].number)
    bare = sum(
        len(text.lstrip()) for text in outside if re.fullmatch(r"\s*[01#*.%@](?!,?$)[^=(){}\[\]a-z]*", text[:200])
    )
    cells = sum(len(row.text) for row in table.rows)
    return None if bare > 4 * cells or (bare and len(table.rows[0].text) <= 2 < len(table.rows)) else table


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
        if unknown == [" "]:
            template = QT_TRANSLATE_NOOP(
                "mazegui", "Line {line}, column {column} is blank. Fill it in, or name the walls with --wall (wall=)."
            )
            raise Ambiguous(template, line=number, column=text.index(" ") + 1)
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
        raise _which_is_wall(alphabet_of(rows))


def _which_is_wall(alphabet: str) -> Ambiguous:
    return Ambiguous(
        QT_TRANSLATE_NOOP("mazegui", "It is not clear which of “{alphabet}” are walls. Say so with --wall (wall=)."),
        alphabet=shown(alphabet),
    )


def _check_alone(table: Table, walls: Walls, solid: str) -> None:
    """A second grid is harmless only as the same maze again, with its answer drawn in."""
    width = walls.shape[1]
    again = [Line(number, text.ljust(width)[-width:]) for number, text in table.rival[: len(walls)]]
    if again and not np.array_equal(mask_of(again, solid), walls):
        raise several_mazes(table.rows[0].number, again[0].number)
