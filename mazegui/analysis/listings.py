"""The code that stands beside a run, and the same code as a whole program.

The templates are in data/listings. A line may end in tags: `@kind` names a kind of step that the line performs, and
`?feature` keeps the line only when that feature is on.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.resources import files
from string import Template
from textwrap import indent
from typing import Final

import numpy as np

from mazegui.analysis.pseudocode import PSEUDOCODE
from mazegui.core.directions import DELTAS, DIRECTION_NAMES, moves_in_order, open_sides_needed
from mazegui.core.maze import Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, choose
from mazegui.core.progress import checkpoint
from mazegui.core.steps import KIND_NAMES
from mazegui.solvers import solver_named


@dataclass(frozen=True)
class Language:
    label: str
    comment: str
    pair: str


LANGUAGES: Final = {
    "python": Language("Python", "#", "({}, {}),"),
    "java": Language("Java", "//", "{{{}, {}}},"),
    "c": Language("C", "//", "{{{}, {}}},"),
}

_TAG: Final = re.compile(r"  ([@?])([a-z-]+)")
_SHALLOW_CELLS: Final = 900  # so many frames fit every usual call stack
_FRAME_BYTES: Final = 200
_MOST_STRINGS: Final = 6000  # more would pass Java's limit of 64 KB of code a method


@dataclass(frozen=True)
class Listing:
    text: str
    language: str  # a key of LANGUAGES, or "pseudocode"
    line_of: dict[int, int]  # from a kind of step to its line, from 0
    start_line: int  # the line of the step that takes in the start, which has no direction


def listing(
    solver: str,
    language: str = "python",
    order: str = "DRUL",
    diagonal: str = "never",
    base: int = 0,
    translate: Callable[[str], str] = str,
) -> Listing:
    """A solver's code in the language, or its pseudocode if it has none."""
    solver, language = solver_named(solver).name, _language_named(language)
    if solver in PSEUDOCODE:
        language = "pseudocode"
        lines = ["  " * depth + translate(text) + tags for depth, text, tags in PSEUDOCODE[solver]]
    else:
        values = _index_values(base) | {
            "moves": "\n".join(_move_lines(moves_in_order(order, diagonal), LANGUAGES[language])),
            "ways": len(moves_in_order(order, diagonal)),
            "walls_beside": 2 - open_sides_needed(diagonal),
        }
        features = {"corners"} if open_sides_needed(diagonal) in (1, 2) else set()
        values["algorithm"] = _fill(language, solver, values, features)
        lines = _fill(language, "listing", values, features).split("\n")
    tagged = {name: number for number, line in enumerate(lines) for _, name in _TAG.findall(line)}
    line_of = {kind: tagged[name] for kind, name in enumerate(KIND_NAMES) if name in tagged}
    return Listing("".join(_TAG.sub("", line) + "\n" for line in lines), language, line_of, tagged["start"])


def program(
    maze: Maze,
    solver: str | None = None,
    language: str = "python",
    order: str | None = None,
    diagonal: str | None = None,
    base: int = 0,
) -> str:
    """The listing with the maze in it. It prints the path, a cell a line, or "No path", and then the marks."""
    solver, language = solver_named(solver or maze.solver).name, _language_named(language)
    if solver in PSEUDOCODE:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "This solver has only pseudocode, so there is no program for it."))
    frames = maze.walls.size - int(np.count_nonzero(maze.walls))
    values = _index_values(base) | {
        "listing": listing(solver, language, order or maze.order, diagonal or maze.diagonal, base).text.rstrip(),
        "rows": maze.rows,
        "cols": maze.cols,
        "start": f"{maze.start[0] + base}, {maze.start[1] + base}",
        "plan": "\n".join(_plan_lines(maze)),
        "stack_bytes": ((frames * _FRAME_BYTES >> 20) + 2) << 20,
    }
    depth = "deep" if solver == "recursive" and frames > _SHALLOW_CELLS else "shallow"
    return _fill(language, "program", values, {solver, depth}) + "\n"


def _language_named(name: str) -> str:
    return choose({key: key for key in LANGUAGES}, name, QT_TRANSLATE_NOOP("mazegui", "language"))


def _index_values(base: int) -> dict[str, object]:
    """Numbering from 1 leaves row 0 and column 0 of the arrays spare, as textbooks do."""
    return {"base": base, "upto": "<=" if base else "<", "spare": " + 1" if base else ""}


def _fill(language: str, name: str, values: dict[str, object], features: set[str]) -> str:
    lines = []
    for line in (files("mazegui") / "data" / "listings" / language / f"{name}.txt").read_text("utf-8").splitlines():
        line, _, feature = line.partition("  ?")
        if not feature or feature in features:
            code = line.lstrip()
            lines.append(indent(Template(code).substitute(values), line.removesuffix(code)))
    return "\n".join(lines)


def _move_lines(moves: tuple[int, ...], language: Language) -> Iterator[str]:
    for four in (moves[:4], moves[4:]):
        if four:
            yield f"{language.comment} {', '.join(DIRECTION_NAMES[move] for move in four)}"
            yield " ".join(language.pair.format(*DELTAS[move]) for move in four)


def _plan_lines(maze: Maze) -> Iterator[str]:
    """A string a row; in a very tall maze, a string holds several."""
    symbols = maze.walls + np.uint8(ord("0"))
    symbols[tuple(np.transpose(maze.goals))] = ord("G")
    rows_each = -(-maze.rows // _MOST_STRINGS)
    for top in range(0, maze.rows, rows_each):
        checkpoint(top, maze.rows)
        yield f'"{symbols[top : top + rows_each].tobytes().decode()}",'
