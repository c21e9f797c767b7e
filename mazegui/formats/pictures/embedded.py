"""A maze carried inside the PNG that shows it, with a checksum that tells whether the pixels have been edited since."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Final

import numpy as np

from mazegui.core.maze import Bytes, Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.core.progress import checkpoint
from mazegui.formats import native
from mazegui.formats.reading import Choices, Draft
from mazegui.formats.text import filled_lines

if TYPE_CHECKING:
    from mazegui.formats.pictures.pixels import Picture

KEY: Final = "mazegui"


def png_chunk(maze: Maze, rgb_pixels: Bytes) -> tuple[str, str]:
    """The key and text of a chunk for a picture of the maze, whose pixels are height x width x 3 bytes."""
    return KEY, f"{_checksum(rgb_pixels)}\n" + b"".join(native.write(maze)).decode()


def carried_by(picture: Picture) -> Draft | None:
    checksum, _, text = str(picture.image.info.get(KEY, "")).partition("\n")
    if text and checksum == _checksum(np.asarray(band.convert("RGB")) for _, band in picture.bands()):
        with suppress(MazeError):
            if (lines := filled_lines(text.encode())) and (draft := native.read(lines, Choices())):
                draft.format = "picture"
                draft.description = Message(QT_TRANSLATE_NOOP("mazegui", "Picture that carries its maze"))
                return draft
    return None


def _checksum(parts: Iterable[Bytes]) -> str:
    checksum = 0
    for part in parts:
        checkpoint()
        checksum = zlib.crc32(np.ascontiguousarray(part).data, checksum)
    return f"pixels {checksum:08x}"
