"""Between bytes, lines of text and arrays of symbols, a slice at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, TypeVar

import numpy as np

from mazegui.core.maze import Bytes
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint

T = TypeVar("T")

MAX_LINES: Final = 300_000

_SLICE: Final = 1 << 18


def lines_of(data: bytes) -> list[str]:
    """The decoded lines, without their trailing white space."""
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "gb18030", "cp1252", "latin-1"]).unicode_markup or ""
    lines: list[str] = []
    at = 0
    while at < len(text):
        checkpoint(at, len(text))
        end = text.find("\n", at + _SLICE) + 1 or len(text)
        part = text[at:end].replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        if len(lines) + part.count("\n") > MAX_LINES:
            raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The file has more than {limit:,} lines."), limit=MAX_LINES)
        lines += map(str.rstrip, part.removesuffix("\n").split("\n"))
        at = end
    return lines


def paced(items: Sequence[T]) -> Iterator[T]:
    """The items, with a checkpoint before each."""
    for done, item in enumerate(items):
        checkpoint(done, len(items))
        yield item


def text_rows(rows: Iterable[Bytes], separator: str = "") -> Iterator[bytes]:
    """Rows of ASCII codes as lines, with at most one character between cells."""
    step = 1 + len(separator)
    for row in rows:
        checkpoint()
        line = np.full(step * (len(row) - 1) + 2, ord(separator or "\n"), np.uint8)
        line[:-1:step], line[-1] = row, ord("\n")
        yield line.tobytes()
