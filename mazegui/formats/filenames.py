"""Checking a caller's file name before the system sees it."""

import os
from contextlib import suppress
from pathlib import Path

from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError


def path_of(name: str | os.PathLike[str]) -> Path:
    with suppress(TypeError):
        if (text := os.fsdecode(name)) and "\0" not in text:
            return Path(text)
    raise MazeError(QT_TRANSLATE_NOOP("mazegui", "{value} is not a file name."), value=repr(name)[:60])
