"""The picture formats by name. Each module can `check` that a drawing is within its limits, and `write` it."""

from typing import BinaryIO, Final

from mazegui.core.maze import Maze
from mazegui.export import gif, pdf, png, svg
from mazegui.export.drawing import Drawing
from mazegui.export.options import Options

_MODULES: Final = {"png": png, "svg": svg, "pdf": pdf, "gif": gif}


def check_picture(drawing: Drawing, format: str) -> None:
    """Raise the MazeError that writing would, without doing the work."""
    _MODULES[format].check(drawing)


def write_picture(maze: Maze, file: BinaryIO, format: str, options: Options) -> None:
    drawing = Drawing(maze, options)
    check_picture(drawing, format)
    _MODULES[format].write(drawing, file)
