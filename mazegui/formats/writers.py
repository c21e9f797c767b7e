"""The formats that can be written, and what each one cannot hold."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

import numpy as np

from mazegui.core.maze import Maze, default_ends
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message, choose
from mazegui.formats import native
from mazegui.formats.atomic import replacing
from mazegui.formats.text import text_rows

FORMATS: Final = {
    "maze": QT_TRANSLATE_NOOP("mazegui", "mazegui maze"),
    "matrix": QT_TRANSLATE_NOOP("mazegui", "Digit matrix"),
    "csv": QT_TRANSLATE_NOOP("mazegui", "Comma-separated values"),
}


def _has_default_ends(maze: Maze) -> bool:
    return (maze.start, *maze.goals) == default_ends(maze.walls)


@dataclass(frozen=True)
class Writer:
    name: str
    extensions: tuple[str, ...]  # with their dots
    write: Callable[[Maze], Iterator[bytes]]
    keeps_ends: Callable[[Maze], bool] = _has_default_ends

    @property
    def label(self) -> str:
        return FORMATS[self.name]


def _matrix(maze: Maze, separator: str) -> Iterator[bytes]:
    return text_rows((row.view(np.uint8) + ord("0") for row in maze.walls), separator)


WRITERS: Final = {
    writer.name: writer
    for writer in (
        Writer("maze", (".maze",), native.write),
        Writer("matrix", (".txt",), partial(_matrix, separator=" ")),
        Writer("csv", (".csv",), partial(_matrix, separator=",")),
    )
}

_LITERALS: Final = {
    "c": ("int maze[{rows}][{cols}] = {{", "{}", "};"),
    "java": ("int[][] maze = {{", "{}", "};"),
    "python": ("maze = [", "[]", "]"),
}


def writer_for(path: str | os.PathLike[str], to: str | None = None) -> Writer:
    """The writer called `to`, else the first with the path's extension."""
    if to is not None:
        return choose(WRITERS, to, QT_TRANSLATE_NOOP("mazegui", "format"))
    for writer in WRITERS.values():
        if Path(path).name.lower().endswith(writer.extensions):
            return writer
    raise MazeError(
        QT_TRANSLATE_NOOP("mazegui", "The name “{path}” does not say which format to write. End it in one of: {known}"),
        path=path,
        known=" ".join(dict.fromkeys(extension for writer in WRITERS.values() for extension in writer.extensions)),
    )


def encode(maze: Maze, format: str) -> bytes:
    return b"".join(writer_for("", format).write(maze))


def save(maze: Maze, path: str | os.PathLike[str], format: str | None = None) -> None:
    """Write the maze in the format that is named, or that the extension stands for. A failure keeps the old file."""
    parts = writer_for(path, format).write(maze)
    with replacing(path) as file:
        file.writelines(parts)


def losses(maze: Maze, format: str) -> list[Message]:
    """What the format would drop from this maze."""
    writer = writer_for("", format)
    lost = {
        QT_TRANSLATE_NOOP("mazegui", "This format does not keep the start and goals."): not writer.keeps_ends(maze),
        QT_TRANSLATE_NOOP("mazegui", "This format does not keep the costs."): maze.costs is not None,
        QT_TRANSLATE_NOOP("mazegui", "This format does not keep the title."): bool(maze.title),
    }
    return [Message(text) for text, applies in lost.items() if applies and writer.name != "maze"]


def array_literal(maze: Maze, language: str) -> str:
    """The walls as a declaration in "c", "java" or "python"."""
    head, (left, right), tail = choose(_LITERALS, language, QT_TRANSLATE_NOOP("mazegui", "language"))
    rows = (f"    {left}{line.decode().strip().replace(',', ', ')}{right}," for line in _matrix(maze, ","))
    return "\n".join([head.format(rows=maze.rows, cols=maze.cols), *rows, tail, ""])
