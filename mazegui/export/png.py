"""A maze as pixels: an image for the clipboard, and a PNG that carries the maze itself."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import BinaryIO, Final

import numpy as np
from PIL.PngImagePlugin import putchunk
from PySide6.QtGui import QColor, QImage, QPainter

from mazegui.core.maze import Bytes, Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint
from mazegui.export.drawing import Drawing, bands_of
from mazegui.export.options import Options
from mazegui.formats import png_chunk

MOST_PIXELS: Final = 80_000_000

_SIDE: Final = 1600
_SLICE: Final = 1 << 18
_UP: Final = 2  # the PNG filter that subtracts the row above


def to_image(maze: Maze, options: Options) -> QImage:
    """The picture that a PNG would show."""
    drawing = Drawing(maze, options)
    check(drawing)
    drawing.solve()
    return paint_image(drawing, scale_of(drawing))


def scale_of(drawing: Drawing) -> int:
    """Unless it was chosen, no less than 4 pixels a block while that keeps the picture under 4,400 a side."""
    return drawing.scale_for(_SIDE, least=min(4, 4400 // max(drawing.picture.terrain.shape)))


def check(drawing: Drawing) -> None:
    check_pixels(drawing, scale_of(drawing), MOST_PIXELS)


def check_pixels(drawing: Drawing, scale: float, limit: int) -> None:
    size = drawing.size_at(scale)
    if size.width() * size.height() > limit:
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui", "The picture would be {width:,} x {height:,} pixels: the limit is {limit:,} in all."
            ),
            width=size.width(),
            height=size.height(),
            limit=limit,
        )


def paint_image(drawing: Drawing, scale: float, vector: bool = False) -> QImage:
    image = QImage(drawing.size_at(scale), QImage.Format.Format_RGBX8888)
    if image.isNull():
        raise MemoryError
    with QPainter(image) as painter:
        for band in bands_of(image):
            painter.fillRect(band, QColor(drawing.palette.paper))
        drawing.paint_alone(painter, scale, vector)
    return image


def pixels_of(image: QImage) -> Bytes:
    """Height x width x 4 bytes, valid for as long as the image lives."""
    return np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)


def write(drawing: Drawing, file: BinaryIO) -> None:
    """Compressed in slices: the encoders of Qt and Pillow cannot be stopped, and take seconds on a large picture."""
    drawing.solve()
    image = paint_image(drawing, scale_of(drawing))
    rgb = pixels_of(image)[..., :3]
    key, text = png_chunk(drawing.maze, rgb)
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">II5B", image.width(), image.height(), 8, 2, 0, 0, 0))
    slices = (text[first : first + _SLICE].encode() for first in range(0, len(text), _SLICE))
    putchunk(file, b"iTXt", key.encode(), b"\0\1\0\0\0", *_compressed(slices))
    for part in _compressed(_filtered(rgb)):
        putchunk(file, b"IDAT", part)
    putchunk(file, b"IEND")


def _filtered(rgb: Bytes) -> Iterator[bytes]:
    above = np.zeros(rgb[0].size, np.uint8)
    for done, row in enumerate(map(np.ravel, rgb)):
        checkpoint(done, len(rgb))
        yield bytes([_UP]) + (row - above).tobytes()
        above = row


def _compressed(parts: Iterable[bytes]) -> Iterator[bytes]:
    compressor = zlib.compressobj(4)
    for part in parts:
        checkpoint()
        if packed := compressor.compress(part):
            yield packed
    yield compressor.flush()
