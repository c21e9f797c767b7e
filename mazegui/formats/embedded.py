"""A maze carried inside the PNG that shows it."""

from __future__ import annotations

import zlib
from typing import Final

import numpy as np

from mazegui.core.maze import Bytes, Maze
from mazegui.core.progress import checkpoint
from mazegui.formats import native

KEY: Final = "mazegui"


def png_chunk(maze: Maze, rgb_pixels: Bytes) -> tuple[str, str]:
    """The key and text of a chunk for a picture of the maze, whose pixels are height x width x 3 bytes."""
    checksum = 0
    for row in rgb_pixels:
        checkpoint()
        checksum = zlib.crc32(np.ascontiguousarray(row).data, checksum)
    return KEY, f"pixels {checksum:08x}\n" + b"".join(native.write(maze)).decode()
