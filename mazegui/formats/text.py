"""Between bytes, lines of text and arrays of symbols, a slice at a time."""

from __future__ import annotations

import logging
import re
import unicodedata
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Final, NamedTuple, TypeVar

import numpy as np

from mazegui.core.maze import MAX_SIDE, Bytes, Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint

T = TypeVar("T")

MAX_LINES: Final = 300_000

_SLICE: Final = 1 << 18
_LONG_LINE: Final = 1000  # bytes; a format with more lines than rows has shorter ones
_LONGEST_ROW: Final = 1 << 22  # bytes; a longer line must hold many rows, in brackets or between carriage returns
_OTHER_LINE_ENDS: Final = ("\r\r\n", "\r\n", "\r", "\v", "\u2028")  # word processors end a line with the last two
_INVISIBLE: Final = re.compile(r"[\u200b\ufe0f\ufeff]")
_TERMINAL_COLOUR: Final = re.compile(r"\x1b\[[\d;]*m")

# It warns on standard error about an empty or damaged text, which the readers report in their own words.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


class Line(NamedTuple):
    number: int  # from 1, as an editor counts
    text: str


def lines_of(data: bytes) -> list[str]:
    """The decoded lines, without their trailing white space."""
    from bs4 import UnicodeDammit

    lines: list[str] = []
    for piece in _pieces(data):
        text = UnicodeDammit(piece, user_encodings=["utf-8", "gb18030", "cp1252", "latin-1"]).unicode_markup or ""
        for line_end in _OTHER_LINE_ENDS:
            text = text.replace(line_end, "\n") if line_end[0] in text else text
        lines += map(str.rstrip, text.removesuffix("\n").split("\n", MAX_LINES))
        if len(lines) > MAX_LINES:
            raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The file has more than {limit:,} lines."), limit=MAX_LINES)
    return lines


def _pieces(data: bytes) -> Iterator[bytes]:
    """Runs of whole lines. UTF-16 stays in one piece, since only its first bytes say what it is."""
    at, least = 0, len(data) if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else _SLICE
    while at < len(data):
        checkpoint(at, len(data))
        end = data.find(b"\n", at + least) + 1 or len(data)
        yield data[at:end]
        at = end


def filled_lines(data: bytes) -> list[Line]:
    """The lines that are not blank."""
    _check_extent(data)
    return [Line(number, text) for number, text in enumerate(paced(lines_of(data)), 1) if text]


def _check_extent(data: bytes) -> None:
    """Refuse a grid that is plainly too large before hundreds of megabytes are decoded."""
    at = length = alike = 0
    for number in range(1, 2 * MAX_SIDE):
        if at == len(data):
            return
        checkpoint(at, len(data))
        end = data.find(b"\n", at) + 1 or len(data)
        alike = alike + 1 if end - at == length > _LONG_LINE else 1
        endless = end - at > _LONGEST_ROW and all(data.find(sign, at, end - 2) < 0 for sign in b"\r[{(")
        if endless or (alike == 3 and _has_too_many_cells(data[at:end])):
            text = QT_TRANSLATE_NOOP("mazegui", "Line {line} is too long: the limit is {limit:,} cells a side.")
            raise MazeError(text, line=number, limit=MAX_SIDE)
        at, length = end, end - at
        if alike > MAX_SIDE:
            raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The grid has more than {limit:,} rows."), limit=MAX_SIDE)


def _has_too_many_cells(row: bytes) -> bool:
    cells = row.translate(None, b" \t,;\r\n")
    return len(cells) > MAX_SIDE and any(not cells.translate(None, symbols) for symbols in (b"01", b"#."))


def plain(text: str) -> str:
    """Full-width and no-break characters become their ordinary forms, and invisible ones go."""
    text = _TERMINAL_COLOUR.sub("", text).rstrip() if "\x1b" in text else text
    return text if text.isascii() else _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).rstrip()


def line_spacing(lines: list[Line]) -> int:
    """By how much the line number grows from one row to the next: 2 in text with a blank line after every line."""
    return min((below.number - above.number for above, below in pairwise(lines)), default=1)


def paced(items: Sequence[T]) -> Iterator[T]:
    """The items, with a checkpoint before each."""
    for done, item in enumerate(items):
        checkpoint(done, len(items))
        yield item


def not_understood(line: int, column: int, text: str) -> MazeError:
    """`column` counts from 0."""
    return MazeError(
        QT_TRANSLATE_NOOP("mazegui", "Line {line}, column {column}: “{text}” is not understood."),
        line=line,
        column=column + 1,
        text=shown(text),
    )


def wrong_length(line: int, found: int, expected: int) -> MazeError:
    return MazeError(
        QT_TRANSLATE_NOOP("mazegui", "Line {line}: the row has a length of {found}, but {expected} is expected."),
        line=line,
        found=found,
        expected=expected,
    )


def wrong_height(line: int, found: int, expected: int) -> MazeError:
    return MazeError(
        QT_TRANSLATE_NOOP("mazegui", "Line {line} gives the number of rows as {expected}, but the grid has {found}."),
        line=line,
        found=found,
        expected=expected,
    )


def several_mazes(one: int, other: int) -> MazeError:
    return MazeError(
        QT_TRANSLATE_NOOP("mazegui", "There is one grid at line {first} and another at line {second}. Keep only one."),
        first=min(one, other),
        second=max(one, other),
    )


def shown(text: str) -> str:
    """A piece of a file that is safe to quote: short, and with no control characters."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:40])


def text_rows(rows: Iterable[Bytes], separator: str = "") -> Iterator[bytes]:
    """Rows of ASCII codes as lines, with at most one character between cells."""
    step = 1 + len(separator)
    for row in rows:
        checkpoint()
        line = np.full(step * (len(row) - 1) + 2, ord(separator or "\n"), np.uint8)
        line[:-1:step], line[-1] = row, ord("\n")
        yield line.tobytes()


def lettered(maze: Maze, rows: Iterable[Bytes], columns_a_block: int = 1) -> Iterator[Bytes]:
    """The rows with S on the start and G on each goal."""
    letters: dict[int, list[tuple[int, str]]] = {}
    for (row, col), letter in [*((goal, "G") for goal in maze.goals), (maze.start, "S")]:
        letters.setdefault(row, []).append((col, letter))
    for row, codes in enumerate(rows):
        for col, letter in letters.get(row, ()):
            codes[col * columns_a_block] = ord(letter)
        yield codes
