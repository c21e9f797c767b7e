"""The formats that can be written, and what each one cannot hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Final

import numpy as np

from mazegui.core.maze import Bytes, Maze, default_ends, is_lattice
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message, choose
from mazegui.formats import bits, lineart, native
from mazegui.formats.lattice import micromouse_ends
from mazegui.formats.names import FORMATS
from mazegui.formats.text import lettered, text_rows

MAX_NUM_SIDE: Final = 512  # cells; a line each must stay within the reader's limit


def _has_default_ends(maze: Maze) -> bool:
    return (maze.start, *maze.goals) == default_ends(maze.walls)


def _has_distinct_ends(maze: Maze) -> bool:
    return maze.start not in maze.goals


def _has_micromouse_ends(maze: Maze) -> bool:
    return (maze.start, sorted(maze.goals)) == micromouse_ends(maze.walls)


@dataclass(frozen=True)
class Writer:
    name: str
    extensions: tuple[str, ...]  # with their dots
    write: Callable[[Maze], Iterator[bytes]]
    keeps_ends: Callable[[Maze], bool] = _has_default_ends
    thin: bool = False  # whether it holds only walls between cells
    holds: Callable[[int, int], bool] = lambda rows, cols: True  # given the size in cells
    sizes: str = ""  # those sizes, for a message

    @property
    def label(self) -> str:
        return FORMATS[self.name]


def _digits(maze: Maze, separator: str) -> Iterator[bytes]:
    return text_rows((row.view(np.uint8) + ord("0") for row in maze.walls), separator)


def _symbols(maze: Maze, wall: str) -> Iterator[Bytes]:
    return (np.where(row, np.uint8(ord(wall)), np.uint8(ord("."))) for row in maze.walls)


def _hash_grid(maze: Maze) -> Iterator[bytes]:
    return text_rows(lettered(maze, _symbols(maze, "#")))


def _moving_ai(maze: Maze) -> Iterator[bytes]:
    yield f"type octile\nheight {maze.rows}\nwidth {maze.cols}\nmap\n".encode()
    yield from text_rows(_symbols(maze, "@"))


WRITERS: Final = {
    writer.name: writer
    for writer in (
        Writer("maze", (".maze",), native.write),
        Writer("matrix", (".txt",), partial(_digits, separator=" ")),
        Writer("csv", (".csv",), partial(_digits, separator=",")),
        Writer("hash", (".txt",), _hash_grid, _has_distinct_ends),
        Writer("lineart", (".txt",), partial(lineart.write, post="+"), _has_distinct_ends, thin=True),
        Writer("movingai", (".map",), _moving_ai),
        Writer("micromouse", (".txt",), partial(lineart.write, post="o"), _has_distinct_ends, thin=True),
        Writer(
            "maz",
            (".maz",),
            bits.write_maz,
            _has_micromouse_ends,
            thin=True,
            holds=lambda rows, cols: rows == cols and rows in bits.MAZ_SIDES,
            sizes=", ".join(f"{side} x {side}" for side in bits.MAZ_SIDES),
        ),
        Writer(
            "num",
            (".num",),
            bits.write_num,
            _has_micromouse_ends,
            thin=True,
            holds=lambda rows, cols: max(rows, cols) <= MAX_NUM_SIDE,
            sizes=f"1 x 1 … {MAX_NUM_SIDE} x {MAX_NUM_SIDE}",
        ),
    )
}

_LITERALS: Final = {
    "c": ("int maze[{rows}][{cols}] = {{", "{", "}", "};"),
    "java": ("int[][] maze = {{", "{", "}", "};"),
    "python": ("maze = [", "[", "]", "]"),
}


def writer_for(maze: Maze, format: str) -> Writer:
    """A format that cannot hold the maze at all is a MazeError."""
    writer = choose(WRITERS, format, QT_TRANSLATE_NOOP("mazegui", "format"))
    if writer.thin and not is_lattice(maze.walls):
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "“{format}” holds only walls between cells: "
                "an odd size, a wall at every post, an opening at every cell.",
            ),
            format=Message(writer.label),
        )
    if not writer.holds(maze.rows // 2, maze.cols // 2):
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "“{format}” cannot hold {rows} x {cols} cells. Its sizes are: {sizes}."),
            format=Message(writer.label),
            rows=maze.rows // 2,
            cols=maze.cols // 2,
            sizes=writer.sizes,
        )
    return writer


def encode(maze: Maze, format: str) -> bytes:
    return b"".join(writer_for(maze, format).write(maze))


def losses(maze: Maze, format: str) -> list[Message]:
    """What the format would drop from this maze. One that it cannot hold at all is a MazeError."""
    writer = writer_for(maze, format)
    lost = {
        QT_TRANSLATE_NOOP("mazegui", "This format does not keep the start and goals."): not writer.keeps_ends(maze),
        QT_TRANSLATE_NOOP("mazegui", "This format does not keep the costs."): maze.costs is not None,
        QT_TRANSLATE_NOOP("mazegui", "This format does not keep the title."): bool(maze.title),
        QT_TRANSLATE_NOOP("mazegui", "This format does not keep the diagonal rule."): maze.diagonal != "never",
    }
    return [Message(text) for text, applies in lost.items() if applies and writer.name != "maze"]


def array_literal(maze: Maze, language: str) -> str:
    """The walls as a declaration in "c", "java" or "python"."""
    head, left, right, tail = choose(_LITERALS, language, QT_TRANSLATE_NOOP("mazegui", "language"))
    rows = (f"    {left}{line.decode().strip().replace(',', ', ')}{right}," for line in _digits(maze, ","))
    return "\n".join([head.format(rows=maze.rows, cols=maze.cols), *rows, tail, ""])
