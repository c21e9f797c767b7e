"""Decoding a picture, and measuring its colours a band of rows at a time."""

from __future__ import annotations

import io
import struct
import warnings
from collections.abc import Callable, Iterator
from typing import Any, Final

import numpy as np
from PIL import Image, ImageOps, PngImagePlugin

from mazegui.core.maze import MAX_SIDE, Bytes
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint

Colour = tuple[int, int, int]
Counts = np.ndarray[Any, np.dtype[np.intp]]
Levels = np.ndarray[Any, np.dtype[np.int16]]
Measure = Callable[[Levels, Levels, Levels], np.ndarray[Any, Any]]  # red, green and blue to a byte

BLACK: Final = (0, 0, 0)
WHITE: Final = (255, 255, 255)

_BAND: Final = 1 << 17
_SAMPLE: Final = 200

# Pillow's own limits, on pixels and on a text chunk, are below the largest maze.
Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS and max(Image.MAX_IMAGE_PIXELS, MAX_SIDE**2)
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = (MAX_SIDE + 100) ** 2


class _PacedBytes(io.BytesIO):
    def read(self, size: int | None = -1, /) -> bytes:
        checkpoint()
        return super().read(size)


class Picture:
    def __init__(self, data: bytes, kind: str) -> None:
        self.image = _decoded(data, kind)
        if self.image.mode in ("RGB", "RGBA") and all(_is_grey(band) for _, band in self.bands()):
            self.image = self.image.getchannel(0)  # a quarter of the memory, and measured by table
        opaque = (sample := self._sample())[sample[:, 3] > 127, :3]
        # What is transparent shows paper, unless all that is drawn is as light as paper.
        self.paper = BLACK if len(opaque) and opaque.min() > 200 else WHITE
        self.sample = self._on_paper(sample)
        self.has_few_colours = len(np.unique(sample.view(np.uint32))) <= 16

    def bands(self) -> Iterator[tuple[slice, Image.Image]]:
        width, height = self.image.size
        step = _BAND // width + 1
        for top in range(0, height, step):
            checkpoint(top, height)
            yield slice(top, top + step), self.image.crop((0, top, width, min(top + step, height)))

    def measured(self, measure: Measure) -> Bytes:
        """The measure of every pixel. With a palette or only greys, it is worked out once for each colour."""
        values = np.zeros(self.image.size[::-1], np.uint8)
        if self.image.mode in ("1", "L", "P"):
            table = measure(*self._palette()).astype(np.uint8)
            for rows, band in self.bands() if table.any() else ():
                values[rows].ravel()[:] = np.frombuffer(np.asarray(band).tobytes().translate(table.data), np.uint8)
        else:
            for rows, band in self.bands():
                values[rows] = measure(
                    *self._on_paper(np.asarray(band if band.mode == "RGB" else band.convert("RGBA")))
                )
        return values

    def _palette(self) -> list[Levels]:
        strip = self.image.crop((0, 0, 256, 1))
        strip.putdata([255 * bool(code) if strip.mode == "1" else code for code in range(256)])
        return self._on_paper(np.asarray(strip.convert("RGBA"))[0])

    def _sample(self) -> Bytes:
        """Pixels from scattered rows and columns, so that no period in the picture can hide a colour."""
        width, height = self.image.size
        rows = (self.image.crop((0, int(y), width, int(y) + 1)).convert("RGBA") for y in scattered(height, _SAMPLE))
        columns = scattered(width, _SAMPLE)
        return np.concatenate([np.asarray(row)[0, columns] for row in rows])

    def _on_paper(self, pixels: Bytes) -> list[Levels]:
        red, green, blue, *alpha = (pixels[..., at].astype(np.int16) for at in range(pixels.shape[-1]))
        if not alpha or alpha[0].min() == 255:
            return [red, green, blue]
        cover = alpha[0] / np.float32(255)
        mixed = (level * cover + self.paper[0] * (1 - cover) + 0.5 for level in (red, green, blue))
        return [level.astype(np.int16) for level in mixed]


def _is_grey(band: Image.Image) -> bool:
    red, green, blue, *alpha = band.split()
    opaque = "transparency" not in band.info and all(np.asarray(it).min() == 255 for it in alpha)
    return opaque and red.tobytes() == green.tobytes() == blue.tobytes()


def scattered(length: int, most: int) -> np.ndarray[Any, Any]:
    """Up to `most` places along a length, in order and with no period."""
    if length <= most:
        return np.arange(length)
    return np.sort(np.arange(most) * (5**0.5 - 1) / 2 % 1 * length).astype(int)


def distance_from(wall: Colour, lighter_floor: bool) -> Measure:
    """How unlike a wall each colour is. Another hue counts double, and a deeper shade than the wall's not at all."""

    def measure(*levels: Levels) -> Levels:
        red, green, blue = (level - it if lighter_floor else it - level for level, it in zip(levels, wall, strict=True))
        most, least = np.maximum(np.maximum(red, green), blue), np.minimum(np.minimum(red, green), blue)
        distance: Levels = 2 * most - least
        return (distance if wall in (BLACK, WHITE) else distance // 2).clip(0, 255)

    return measure


def _decoded(data: bytes, kind: str) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(_PacedBytes(data), formats=[kind])
            if max(image.size) > MAX_SIDE:
                raise Image.DecompressionBombError
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return image.point(lambda level: level / 257).convert("L") if image.mode.startswith("I") else image
    except Image.DecompressionBombError:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The picture is too large: the limit is {limit:,} pixels a side."),
            limit=MAX_SIDE,
        ) from None
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, LookupError, struct.error) as error:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The {kind} picture is truncated or damaged."), kind=kind
        ) from error
