"""The one way in: each reader in turn looks at the content, and the first that knows it reads it."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Final

from mazegui.core.maze import Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.formats import native, symbols
from mazegui.formats.reading import Choices, Reading
from mazegui.formats.text import lines_of

_NO_CHOICES: Final = Choices()


def read(data: bytes, choices: Choices = _NO_CHOICES, folder: Path | None = None) -> Reading:
    lines = lines_of(data)
    if not any(lines):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The file is empty."))
    for reader in (native.read, symbols.read):
        if draft := reader(lines, choices):
            return draft.finish(choices)
    raise MazeError(QT_TRANSLATE_NOOP("mazegui", "No maze was found in the file."))


def read_file(path: str | os.PathLike[str], choices: Choices = _NO_CHOICES) -> Reading:
    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "Cannot read “{path}”: {reason}."), path=path, reason=error.strerror
        ) from error
    return read(data, choices, Path(path).parent)


def load(path: str | os.PathLike[str], **choices: Any) -> Maze:
    """The maze in a file of any known kind. The keywords are the fields of `Choices`, such as wall="0"."""
    return read_file(path, Choices(**choices)).maze
