"""A maze with more cells than pixels, reduced by area so that it shows no moiré and keeps its path."""

import math
from itertools import product
from time import perf_counter
from typing import Final

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from mazegui.core.maze import Walls
from mazegui.core.terrain import Box, overlap, whole
from mazegui.render.fills import indexed_image
from mazegui.render.geometry import Geometry
from mazegui.render.palette import Palette
from mazegui.render.picture import Picture

_TILE: Final = 512


class Overview:
    """Keeps reduced tiles between frames. A frame redraws the stalest ones for as long as `seconds` allows."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._seconds = seconds
        self._images: dict[tuple[int, int], tuple[QRectF, QImage]] = {}
        self._fresh: set[tuple[int, int]] = set()
        self._drawn_at: dict[tuple[int, int], float] = {}
        self._reduction = 0
        self.is_complete = True

    def invalidate(self, box: Box | None = None) -> None:
        self._fresh = self._fresh - set(_tiles_in(box)) if box else set()

    def forget(self) -> None:
        """Drop the stale tiles too, when they show another maze."""
        self._images, self._fresh = {}, set()

    def paint(self, painter: QPainter, picture: Picture, box: Box, geometry: Geometry, palette: Palette) -> None:
        # An even reduction cancels the period of a maze's lattice.
        pixels_a_cell = geometry.scale * painter.device().devicePixelRatioF()
        reduction = 2 ** max(1, math.ceil(-math.log2(pixels_a_cell * 1.25)))
        if reduction != self._reduction:
            self._reduction, self._fresh = reduction, set()
        tiles, deadline = _tiles_in(box), perf_counter() + self._seconds
        self._images = {tile: self._images[tile] for tile in tiles if tile in self._images}
        self._fresh.intersection_update(tiles)
        for tile in sorted(set(tiles) - self._fresh, key=lambda tile: self._drawn_at.get(tile, 0)):
            cells = _box_of(tile, picture)
            self._images[tile] = Geometry(1).rect(cells), self._reduced(picture, cells, palette)
            self._fresh.add(tile)
            self._drawn_at[tile] = perf_counter()
            if self._drawn_at[tile] > deadline:
                break
        self.is_complete = len(self._fresh) == len(tiles)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(geometry.left, geometry.top)
        painter.scale(geometry.scale, geometry.scale)
        for place, image in self._images.values():
            painter.drawImage(place, image)
        painter.restore()

    def _reduced(self, picture: Picture, box: Box, palette: Palette) -> QImage:
        looks = picture.looks(box)
        rows, cols = (-(-side // self._reduction) for side in looks.shape)
        # A last, partial square is filled out with its neighbours, so that the lattice stays in step.
        spare = (rows * self._reduction - looks.shape[0], cols * self._reduction - looks.shape[1])
        if any(spare):
            looks = np.pad(looks, [(0, extra) for extra in spare], "reflect")
        colours = indexed_image(looks, palette.colour_table).convertToFormat(QImage.Format.Format_RGB32)
        image = colours.scaled(cols, rows, mode=Qt.TransformationMode.SmoothTransformation)
        if picture.route is not None and picture.route.mask[box].any():
            on_route = _any_in_squares(picture.route.mask[box], self._reduction).view(np.uint8)
            # Two pixels wide, and edged so that it shows on any ground.
            edge, line = (indexed_image(on_route, [0, QColor(ink).rgba()]) for ink in (palette.paper, palette.path))
            with QPainter(image) as painter:
                for layer, shifts in ((edge, ((-1, -1), (2, 2), (-1, 2), (2, -1))), (line, ((0, 0), (1, 0), (0, 1)))):
                    for right, down in shifts:
                        painter.drawImage(right, down, layer)
        return image


def _tiles_in(box: Box) -> list[tuple[int, int]]:
    rows, cols = (range(blocks.start // _TILE, (blocks.stop - 1) // _TILE + 1) for blocks in box)
    return list(product(rows, cols))


def _box_of(tile: tuple[int, int], picture: Picture) -> Box:
    rows, cols = (slice(place * _TILE, (place + 1) * _TILE) for place in tile)
    box = overlap((rows, cols), whole(picture.terrain))
    assert box is not None
    return box


def _any_in_squares(mask: Walls, side: int) -> Walls:
    for _ in range(2):
        bands = mask[::side].copy()
        for offset in range(1, side):
            band = mask[offset::side]
            bands[: len(band)] |= band
        mask = np.ascontiguousarray(bands.T)
    return mask
