"""Replacing a file so that it is always whole: either the old one or the new one."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES
from pathlib import Path
from typing import BinaryIO

from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.formats.filenames import path_of


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A binary file that takes the place of `path` only when the block ends without an exception."""
    target = path_of(path)
    try:
        special = target.exists() and not target.is_file()
        # A pipe or a device is written to, never replaced; a folder fails to open.
        with target.open("wb") if special else _temporary_beside(Path(os.path.realpath(target))) as file:
            yield file
    except OSError as error:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "Cannot write “{path}”: {reason}."), path=path, reason=error.strerror or error
        ) from error


@contextmanager
def _temporary_beside(target: Path) -> Iterator[BinaryIO]:
    old = None
    with suppress(FileNotFoundError):
        old = target.stat()
    if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(EACCES, os.strerror(EACCES))
    temporary = target.with_name(f".mazegui-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if old:
                _copy_permissions(old, temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    # Windows has no chown, only root may give a file away, and a FAT drive has no modes.
    with suppress(AttributeError, PermissionError):
        os.chown(path, -1, old.st_gid)
        os.chown(path, old.st_uid, -1)
    with suppress(PermissionError):
        path.chmod(stat.S_IMODE(old.st_mode))
