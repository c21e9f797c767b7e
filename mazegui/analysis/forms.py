"""A result as text, in the forms that courses and programs ask for."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Final

import numpy as np

from mazegui.core.directions import COMPASS, moves_in_order, open_sides_needed
from mazegui.core.maze import Bytes, Cells
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message
from mazegui.core.progress import checkpoint
from mazegui.core.steps import JOINS, KIND_NAMES, LEAVES, Step, Steps
from mazegui.solvers import SOLVERS, Result, solve

Write = Callable[[str], object]

_SLICE: Final = 4096
_MOVE_BY_DELTA: Final = np.array([[7, 0, 1], [6, 8, 2], [5, 4, 3]], np.uint8)


@dataclass(frozen=True)
class Style:
    """What the text of a path depends on, apart from its cells."""

    order: str
    diagonal: str
    base: int = 0

    @property
    def move_names(self) -> tuple[str, ...]:
        return COMPASS if open_sides_needed(self.diagonal) < 3 else ("U", "", "R", "", "D", "", "L", "")


def moves_of(path: Cells) -> Bytes:
    down, right = (np.diff(path, axis=0) + 1).T
    moves: Bytes = _MOVE_BY_DELTA[down, right]
    return moves


def figure(number: float) -> str:
    """A cost or distance: whole where it is whole, else to three places."""
    return f"{number:,.3f}".rstrip("0").rstrip(".")


def _slices(length: int) -> Iterator[slice]:
    for first in range(0, length, _SLICE):
        checkpoint(first, length)
        yield slice(first, first + _SLICE)


def _lines(template: str, table: Cells) -> Iterator[str]:
    for part in _slices(len(table)):
        yield (template * len(table[part])) % tuple(table[part].ravel().tolist())


def _letters(path: Cells, style: Style) -> Iterator[str]:
    moves, names = moves_of(path), style.move_names
    separator = "," if names == COMPASS else ""
    for part in _slices(len(moves)):
        yield (separator if part.start else "") + separator.join([names[move] for move in moves[part].tolist()])
    yield "\n" if len(path) else ""


def _triples(path: Cells, style: Style) -> Iterator[str]:
    moves = moves_in_order(style.order, style.diagonal)
    place_of_move = np.zeros(8, np.int32)
    place_of_move[list(moves)] = range(1, len(moves) + 1)
    places = np.append(place_of_move[moves_of(path)], 0)[: len(path)]
    return _lines("(%d,%d,%d)\n", np.column_stack((path + style.base, places)))


PATH_FORMS: Final[dict[str, Callable[[Cells, Style], Iterator[str]]]] = {
    "coords": lambda path, style: _lines("(%d, %d)\n", path + style.base),
    "points": lambda path, style: _lines("Point [x=%d, y=%d]\n", path + style.base),
    "letters": _letters,
    "triples": _triples,
}


def _write_steps(result: Result, style: Style, write: Write) -> None:
    number = depth = 0

    def write_batch(steps: Steps) -> None:
        nonlocal number, depth
        lines, names = [], (*style.move_names, "-")
        for packed in steps.tolist():
            step = Step.unpack(packed, result.maze.cols)
            number += 1
            depth += step.is_among(JOINS) - step.is_among(LEAVES)
            cell = f"({step.cell[0] + style.base},{step.cell[1] + style.base})"
            lines.append(f"{number} {KIND_NAMES[step.kind]} {cell} {names[step.direction]} {depth}\n")
        write("".join(lines))

    solve(result.maze, result.solver, order=result.order, diagonal=result.diagonal, sink=write_batch)


def _write_matrix(result: Result, style: Style, write: Write) -> None:
    line = np.frombuffer(b"0 " * (result.maze.cols - 1) + b"0\n", np.uint8).copy()
    for number, marks in enumerate(result.marks):
        checkpoint(number, result.maze.rows)
        line[::2] = marks + ord("0")
        write(line.tobytes().decode())


def _write_json(result: Result, style: Style, write: Write) -> None:
    facts = {name: getattr(result.maze, name) for name in ("rows", "cols", "start", "goals")}
    facts |= {n: getattr(result, n) for n in ("solver", "found", "gave_up", "moves", "cost", "visited", "dead_ends")}
    # The path goes out in slices: as Python lists, millions of cells would take gigabytes.
    write(json.dumps(facts).removesuffix("}") + ', "path": [')
    for part in _slices(len(result.path)):
        write((", " if part.start else "") + json.dumps(result.path[part].tolist())[1:-1])
    write("]}\n")


_RESULT_FORMS: Final = {"steps": _write_steps, "matrix": _write_matrix, "json": _write_json}

FORM_LABELS: Final = {
    "coords": QT_TRANSLATE_NOOP("mazegui", "Coordinates"),
    "points": QT_TRANSLATE_NOOP("mazegui", "Java points"),
    "letters": QT_TRANSLATE_NOOP("mazegui", "Letters"),
    "triples": QT_TRANSLATE_NOOP("mazegui", "Triples (i,j,d)"),
    "steps": QT_TRANSLATE_NOOP("mazegui", "Trace of steps"),
    "matrix": QT_TRANSLATE_NOOP("mazegui", "Marks matrix"),
    "json": QT_TRANSLATE_NOOP("mazegui", "JSON"),
}


def write_result(result: Result, form: str, write: Write, base: int = 0) -> None:
    style = Style(result.order, result.diagonal, base)
    if form in PATH_FORMS:
        for text in PATH_FORMS[form](result.path, style):
            write(text)
    else:
        _RESULT_FORMS[form](result, style, write)


def outcome(result: Result) -> Message:
    if result.gave_up:
        return Message(QT_TRANSLATE_NOOP("mazegui", "Gave up: it was walking in circles. A path may still exist."))
    if not result.found:
        return Message(QT_TRANSLATE_NOOP("mazegui", "No path: no goal can be reached from the start."))
    return Message(QT_TRANSLATE_NOOP("mazegui", "Path found to {goal}."), goal=tuple(result.path[-1].tolist()))


def figures(result: Result) -> dict[str, str]:
    """The result's numbers, by their marked labels."""
    shown = {}
    if result.moves is not None and result.cost is not None:
        shown[QT_TRANSLATE_NOOP("mazegui", "Moves")] = figure(result.moves)
        if result.maze.thin:
            shown[QT_TRANSLATE_NOOP("mazegui", "In cells")] = figure(result.moves / 2)
        if result.cost != result.moves or result.maze.costs is not None:
            shown[QT_TRANSLATE_NOOP("mazegui", "Cost")] = figure(result.cost)
    shown[QT_TRANSLATE_NOOP("mazegui", "Visited")] = figure(result.visited)
    shown[QT_TRANSLATE_NOOP("mazegui", "Dead ends")] = figure(result.dead_ends)
    return shown


def remarks(result: Result) -> list[Message]:
    said = []
    if result.found and result.maze.costs is not None and not SOLVERS[result.solver].weighs_costs:
        said.append(Message(QT_TRANSLATE_NOOP("mazegui", "This solver ignores costs; the cost is that of its path.")))
    if result.nearest:
        text = QT_TRANSLATE_NOOP("mazegui", "The reachable cell nearest a goal is {cell}.")
        said.append(Message(text, cell=result.nearest))
    return said


def summary(result: Result, translate: Callable[[str], str] = str, base: int = 0) -> str:
    lines = [f"{translate(SOLVERS[result.solver].label)} ({result.order})", outcome(result).render(translate, base)]
    lines.append("   ".join(f"{translate(label)}: {value}" for label, value in figures(result).items()))
    return "\n".join(lines + [remark.render(translate, base) for remark in remarks(result)]) + "\n"
