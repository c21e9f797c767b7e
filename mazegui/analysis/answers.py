"""Reading what a student pastes: cells, moves, a matrix of marks, or "no path"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, Final
from unicodedata import normalize

import numpy as np

from mazegui.analysis.faults import NO_CELLS
from mazegui.analysis.move_words import read_moves
from mazegui.core.directions import DELTAS
from mazegui.core.marks import DEAD_END, VISITED, WALL
from mazegui.core.maze import Bytes, Cells, Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.core.progress import checkpoint
from mazegui.core.steps import KIND_NAMES, RULES_OUT, VISITS
from mazegui.formats.text import lines_of, paced

_TOO_FAR: Final = 10**9
_NO_THIRD: Final = -1
_N: Final = r"(-?\d{1,99})"
_LABEL: Final = re.compile(r"(?<![a-z])[\"']?(?:[xyijrcd]|row|col|column|dir)[\"']? ?[=:] ?(?=-?\d)")
_BRACKETED: Final = re.compile(rf"[(\[{{<【〔] *{_N}(?:[ ,;、]+|\] *\[){_N}(?:[ ,;、]+(-?\w+))? *[)\]}}>】〕]")
_BARE: Final = re.compile(
    rf"(?<![\d,]){_N} ?, ?{_N}(?:,(\d))?(?!\d|,\d)|(?:^|(?<=[;>→])) *{_N} +{_N}(?: +(\d))? *(?=$|[;→=]|-+>)"
)
_TITLE: Final = re.compile(r"^(?:[^\w:]|\d)*+[^\W\d][^:]*:")
_FROM_TO: Final = re.compile(r"(?:from|从)[^()]{0,20}\([^()]*\) ?(?:to|到)[^()]{0,20}\([^()]*\)")
_HEADING: Final = re.compile(r"(?:path|route|answer|solution|路径|路线|答案)\w*(?:[^:\n(\[]*:|[^:\n]*?\bis\b|[是为])")
_NO_PATH: Final = re.compile(
    r"\bno[ -](?:path|route|solution|way)|not found|unreachable|unsolvable|impossible|\"found\": false"
    r"|\A\W*(?:-1|none|no)\W*\Z"
    r"|无解|无路|没有.{0,4}路|不存在|走不通|无法到达|找不到|未找到"
)
_TRACE_STEP: Final = re.compile(rf"\d+ ({'|'.join(KIND_NAMES)}) \({_N},{_N}\) \S+ -?\d+")
_DRAWING_LEGEND: Final = "\n## wall"


@dataclass(frozen=True, eq=False)
class Answer:
    """A path from its first cell, 0-based, or else marks. With neither, the answer is that there is no path."""

    path: Cells
    marks: Bytes | None = None
    assumptions: tuple[Message, ...] = ()
    places: Cells | None = None  # of triples: for each cell, the place in the order of the move taken from it


def read_answer(maze: Maze, answer: str | Iterable[Any], base: int | None = None) -> Answer:
    """With no `base`, the numbering is the one that puts the answer's ends on the maze's."""
    if base not in (None, 0, 1):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "Rows and columns are numbered from 0 or from 1."))
    if isinstance(answer, bytes):
        answer = "\n".join(lines_of(answer))
    if isinstance(answer, str):
        return _from_text(maze, answer, base)
    try:
        table = np.asarray(answer if isinstance(answer, np.ndarray) else list(answer))
    except (TypeError, ValueError):
        raise _unreadable() from None
    if not table.size:
        return Answer(NO_CELLS)
    if table.ndim == 1 and table.dtype.kind == "U":
        return _from_text(maze, "\n".join(table.tolist()), base)
    if table.ndim == 2 and table.dtype.kind in "iu" and np.abs(table).max() < _TOO_FAR:
        if _is_matrix(maze, table):
            return Answer(NO_CELLS, table.astype(np.uint8))
        if table.shape[1] in (2, 3):
            return _from_cells(maze, table, base)
    raise _unreadable()


def _from_text(maze: Maze, text: str, base: int | None) -> Answer:
    lines = [normalize("NFKC", line).lower().replace("\t", " ") for line in paced(text.splitlines())]
    text = "\n".join(lines)
    if text.startswith("{") and '"found": true' in text:
        cells = _cells_in([text.partition('"path"')[2].partition('"')[0].replace("\n", "")])
        return _from_cells(maze, cells, 0) if len(cells) else Answer(NO_CELLS)
    if not text.strip() and maze.start in maze.goals:
        return _from_moves(maze, [])
    if _NO_PATH.search(text[:2000] + text[2000:][-2000:]):
        return Answer(NO_CELLS, _matrix_in(maze, lines))
    for marks in (_marks_of_trace(maze, lines, base), _marks_of_drawing(maze, text), _matrix_in(maze, lines)):
        if marks is not None:
            return Answer(NO_CELLS, marks)
    if len(_FROM_TO.findall(text[:2000])) == 1:
        text = _FROM_TO.sub("", text, count=1)
    heading = _HEADING.search(text[:2000])
    for part in (text[heading.end() :], text) if heading else (text,):
        if found := _from_route(maze, part.split("\n"), base):
            return found
    raise _unreadable()


def _from_route(maze: Maze, lines: list[str], base: int | None) -> Answer | None:
    """Cells or moves, whichever tell more of a path: the others belong to a title or a remark."""
    lines = [_TITLE.sub("", _LABEL.sub("", line)) for line in paced(lines)]
    cells = _cells_in(lines)
    worded = [line for line in paced(lines) if not _BRACKETED.search(line)] if len(cells) < 3 else []
    moves = read_moves(worded, most=maze.walls.size)
    if len(moves) >= max(len(cells), 1):
        return _from_moves(maze, moves)
    return _from_cells(maze, cells, base) if len(cells) else None


def _from_moves(maze: Maze, moves: list[int]) -> Answer:
    return Answer(np.vstack((maze.start, np.array(DELTAS)[moves])).cumsum(axis=0, dtype=np.int32))


def _from_cells(maze: Maze, table: Cells, base: int | None) -> Answer:
    """The table has a pair or a triple for each cell."""

    def fit(reading: tuple[int, int]) -> int:
        first, last = map(tuple, (cells[:: reading[0]][[0, -1]] - reading[1]).tolist())
        return 2 * (first == maze.start) + (last in maze.goals)

    cells = table[:, :2].astype(np.int32)
    step, first = max(product((1, -1), (0, 1) if base is None else (base,)), key=fit)
    assumptions = []
    if first and base is None:
        assumptions.append(QT_TRANSLATE_NOOP("mazegui", "The answer was read as numbering rows and columns from 1."))
    if step < 0:
        assumptions.append(QT_TRANSLATE_NOOP("mazegui", "The answer was read backwards, as popped from a stack."))
    places = table[::step, 2] if table.shape[1] == 3 else None
    return Answer(cells[::step] - np.int32(first), None, tuple(map(Message, assumptions)), places)


def _cells_in(lines: list[str]) -> Cells:
    """Pairs or triples: those in brackets, else the bare ones. The goal's triple often lacks its third number."""
    numbers = list(_triples(_BRACKETED, lines)) or list(_triples(_BARE, lines))
    if any(abs(number) >= _TOO_FAR for number in numbers):
        raise _unreadable()
    table = np.array(numbers, np.int32).reshape(-1, 3)
    absent = table[:, 2] == _NO_THIRD
    return table[:, :2] if absent.all() or absent[1:-1].any() else table


def _triples(pattern: re.Pattern[str], lines: list[str]) -> Iterator[int]:
    for line in lines:
        for match in pattern.finditer(line):
            checkpoint()
            row, col, third = [*filter(None, match.groups()), ""][:3]
            yield from (int(row), int(col), int(third) if len(third) == 1 and third.isdecimal() else _NO_THIRD)


def _matrix_in(maze: Maze, lines: list[str]) -> Bytes | None:
    """The last matrix of the maze's size, since programs often print the maze before its marks."""
    parts = (part for line in paced(lines) for part in re.split(r"[/\]}]", line.rpartition(":")[2]))
    digits = (part.encode("ascii", "replace").translate(None, b" ,;|[{") for part in parts)
    rows = [row for row in digits if len(row) == maze.cols and row.isdigit()]
    if not rows or len(rows) % maze.rows:
        return None
    table: Bytes = np.frombuffer(b"".join(rows[-maze.rows :]), np.uint8).reshape(maze.walls.shape) - np.uint8(ord("0"))
    return table if _is_matrix(maze, table) else None


def _is_matrix(maze: Maze, table: np.ndarray[Any, Any]) -> bool:
    if table.shape != maze.walls.shape or table.min() < 0 or table.max() > DEAD_END:
        return False
    # Two or three columns could also be a list of cells.
    return maze.cols > 3 or (table[maze.start] >= VISITED and np.array_equal(table == WALL, maze.walls))


def _marks_of_trace(maze: Maze, lines: list[str], base: int | None) -> Bytes | None:
    """The marks that the steps of `--print steps` leave."""
    steps = [step for line in paced(lines) if (step := _TRACE_STEP.fullmatch(line))]
    if not steps:
        return None
    if base is None:
        entered = next((step for step in steps if VISITS >> KIND_NAMES.index(step[1]) & 1), steps[0])
        base = int(int(entered[2]) > maze.start[0])
    marks = maze.walls.astype(np.uint8)
    for step in paced(steps):
        kind, row, col = KIND_NAMES.index(step[1]), int(step[2]) - base, int(step[3]) - base
        if (VISITS | RULES_OUT) >> kind & 1:
            if not (0 <= row < maze.rows and 0 <= col < maze.cols):
                raise _unreadable()
            marks[row, col] = VISITED if VISITS >> kind & 1 else DEAD_END
    return marks


def _marks_of_drawing(maze: Maze, text: str) -> Bytes | None:
    """The walls and the path in the maze that `mazegui solve` draws."""
    drawing, legend, _ = text.partition(_DRAWING_LEGEND)
    rows = drawing.split("\n")[-maze.rows :]
    if not legend or len(rows) < maze.rows:
        return None
    symbols = np.array([list(row[::2].ljust(maze.cols)[: maze.cols]) for row in rows])
    marks: Bytes = np.select([symbols == "#", np.isin(symbols, list("osg"))], [WALL, VISITED]).astype(np.uint8)
    return marks


def _unreadable() -> MazeError:
    return MazeError(
        QT_TRANSLATE_NOOP(
            "mazegui",
            "The answer was not understood. Give moves such as DDRR, cells such as (0, 0) (1, 0), "
            "a matrix of marks 0 to 3 as large as the maze, or “no path”.",
        )
    )
