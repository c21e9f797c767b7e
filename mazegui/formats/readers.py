"""The one way in: each reader in turn looks at the content, and the first that knows it reads it."""

from __future__ import annotations

import os
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO, Final

from mazegui.core.maze import Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, from_keywords
from mazegui.core.progress import checkpoint
from mazegui.formats import bits, lineart, native, pictures, scenario, symbols, underscores
from mazegui.formats.filenames import path_of
from mazegui.formats.reading import Choices, Draft, Reading
from mazegui.formats.text import Line, filled_lines, paced, plain

MAX_BYTES: Final = 600_000_000  # the largest maze, as a matrix with separators

# From the most particular to the most general. Naming the wall symbols leaves only the last.
_TEXT_READERS: Final = (bits.read_pyamaze, bits.read_num, bits.read_hex, lineart.read, underscores.read, symbols.read)
_NO_CHOICES: Final = Choices()
_CHUNK: Final = 1 << 20


def read(data: bytes, choices: Choices = _NO_CHOICES, folder: Path | None = None) -> Reading:
    """The maze in text or a picture. A scenario's map is looked for in `folder`."""
    _check_length(len(data))
    try:
        draft = bits.read_maz(data) or pictures.read(data, choices) or _read_text(filled_lines(data), choices, folder)
        return draft.finish(choices)
    except MemoryError:
        raise _out_of_memory() from None


def read_file(path: str | os.PathLike[str], choices: Choices = _NO_CHOICES) -> Reading:
    file = path_of(path)
    return read(contents(file), choices, file.parent)


def load(path: str | os.PathLike[str], **choices: Any) -> Maze:
    """The maze in a file of any known kind. The keywords are the fields of `Choices`, such as wall="0"."""
    return read_file(path, from_keywords(Choices, choices)).maze


def _read_text(lines: list[Line], choices: Choices, folder: Path | None) -> Draft:
    if not lines:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The file is empty."))
    if any("\0" in text for _, text in paced(lines)):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The file is neither text nor a known kind of picture."))
    draft = native.read(lines, choices) or scenario.read(lines, choices, partial(_read_map, folder, choices))
    return draft or _read_foreign(lines, choices)


def _read_foreign(lines: list[Line], choices: Choices) -> Draft:
    lines = [Line(number, tidy) for number, text in paced(lines) if (tidy := plain(text))]
    for reader in _TEXT_READERS[-1:] if choices.redefine_walls else _TEXT_READERS:
        if lines and (draft := reader(lines, choices)):
            return draft
    raise MazeError(QT_TRANSLATE_NOOP("mazegui", "No maze was found: the text holds no grid and no drawing."))


def _read_map(folder: Path | None, choices: Choices, name: str) -> Draft:
    if folder is None or not os.path.isfile(folder / name):  # noqa: PTH113 (Path.is_file raises on an overlong name)
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "A scenario needs its map, “{name}”, in its folder."), name=name)
    return _read_foreign(filled_lines(contents(folder / name)), choices)


def contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            _check_length(size)
            return file.read() if size else drained(file)
    except MemoryError:
        raise _out_of_memory() from None
    except OSError as error:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "Cannot read “{path}”: {reason}."), path=path, reason=error.strerror or error
        ) from error


def drained(stream: BinaryIO) -> bytes:
    """All that a pipe or a device gives. It has no size, and may have no end."""
    with BytesIO() as data:
        while chunk := stream.read(_CHUNK):
            checkpoint()
            _check_length(data.tell() + len(chunk))
            data.write(chunk)
        return data.getvalue()


def _check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The file is too large: the limit is {limit} MB."), limit=MAX_BYTES // 10**6
        )


def _out_of_memory() -> MazeError:
    return MazeError(QT_TRANSLATE_NOOP("mazegui", "There is not enough memory to read this file."))
