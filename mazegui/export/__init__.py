"""Writing a maze in any format, as text or as a picture. Qt is loaded only when a picture is drawn."""

import os
from typing import Any, BinaryIO, Final

from mazegui.core.maze import Maze, check_is_maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, choose, from_keywords
from mazegui.export.options import Options
from mazegui.formats import WRITERS, writer_for
from mazegui.formats.atomic import replacing
from mazegui.formats.filenames import path_of

__all__ = ["PICTURES", "SUFFIXES", "Options", "format_for", "save", "write"]

PICTURES: Final = {
    "png": QT_TRANSLATE_NOOP("mazegui", "PNG picture"),
    "svg": QT_TRANSLATE_NOOP("mazegui", "SVG drawing"),
    "pdf": QT_TRANSLATE_NOOP("mazegui", "PDF page"),
    "gif": QT_TRANSLATE_NOOP("mazegui", "GIF animation of the run"),
}
SUFFIXES: Final = {name: writer.extensions for name, writer in WRITERS.items()} | {
    name: (f".{name}",) for name in PICTURES
}


def format_for(path: str | os.PathLike[str], to: str | None = None) -> str:
    """The format called `to`, else the first with the path's extension."""
    if to is not None:
        return choose({name: name for name in SUFFIXES}, to, QT_TRANSLATE_NOOP("mazegui", "format"))
    for name, suffixes in SUFFIXES.items():
        if path_of(path).name.lower().endswith(suffixes):
            return name
    raise MazeError(
        QT_TRANSLATE_NOOP("mazegui", "The name “{path}” does not say which format to write. End it in one of: {known}"),
        path=path,
        known=" ".join(dict.fromkeys(suffix for suffixes in SUFFIXES.values() for suffix in suffixes)),
    )


def write(maze: Maze, file: BinaryIO, format: str, options: Options) -> None:
    if format in PICTURES:
        from mazegui.export.pictures import write_picture

        write_picture(maze, file, format, options)
    else:
        file.writelines(writer_for(maze, format).write(maze))


def save(maze: Maze, path: str | os.PathLike[str], format: str | None = None, **options: Any) -> None:
    """Write the maze in the format that is named, or that the extension stands for. A failure keeps the old file.

    The keywords are the fields of `Options`, such as solution=True; they apply to pictures.
    """
    check_is_maze(maze)
    format, chosen = format_for(path, format), from_keywords(Options, options)
    with replacing(path) as file:
        write(maze, file, format, chosen)
