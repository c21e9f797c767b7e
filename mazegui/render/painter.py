"""Paints a picture in layers: cells, grid, route, numbers, ends, and the current step."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Final

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from mazegui.core.maze import Bytes, Cell, Walls
from mazegui.core.steps import Step
from mazegui.core.terrain import COST_SHIFT, Box, whole
from mazegui.render.fills import fill_blended, fill_pixels, fill_shapes
from mazegui.render.geometry import Geometry
from mazegui.render.lettering import number_texts, write_centred
from mazegui.render.overview import Overview
from mazegui.render.palette import ON_PATH, Palette, ink_on
from mazegui.render.picture import Numbers, Picture, Route

# Sizes of a block, in the device's units, from which each detail is worth drawing on a screen.
_THIN_FROM: Final = 2.5
_LINE_FROM: Final = 9
_GRID_FROM: Final = 12
_ARROWS_FROM: Final = 20
NUMBERS_FROM: Final = 20
_CORNERS_FROM: Final = 32

_FEW_CORNERS: Final = 500
_MOST_MARKERS: Final = 1000


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    """Restores the painter also when the work is cancelled, which Qt would otherwise warn about."""
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def round_pen(colour: str | QColor, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def paint_marker(painter: QPainter, centre: QPointF, radius: float, palette: Palette, is_goal: bool) -> None:
    """The start is a disc with an arrowhead and a goal is one with a flag: they differ without colour or words."""
    colour = QColor(palette.goal if is_goal else palette.start)
    painter.setPen(round_pen(palette.paper, radius * 0.14))
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)
    flag = [(-0.3, 0.52), (-0.3, -0.5), (0.5, -0.2), (-0.3, 0.1)]
    painter.setPen(round_pen(ink_on(colour), radius * 0.13))
    painter.setBrush(ink_on(colour))
    outline = flag if is_goal else [(-0.25, -0.4), (0.43, 0), (-0.25, 0.4)]
    painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in outline])


@dataclass
class MazePainter:
    """`vector` is for paper and SVG: shapes in place of pixels, and no detail dropped for being small."""

    painter: QPainter
    geometry: Geometry
    palette: Palette
    vector: bool = False
    grid_lines: bool = False
    least_marker: float = 6  # the radius below which the start and goals do not shrink

    def paint(self, picture: Picture, area: QRectF | None = None, overview: Overview | None = None) -> None:
        """Paint what lies in `area`, or all. Pass the same `overview` each frame to reuse its tiles."""
        box = whole(picture.terrain)
        if area is not None and (box := self.geometry.blocks_in(area, box)) is None:  # type: ignore[assignment]
            return
        with saved(self.painter):
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.vector and self.geometry.scale * self.painter.device().devicePixelRatioF() < 1:
                self.geometry = replace(self.geometry, wall=1)
                (overview or Overview()).paint(self.painter, picture, box, self.geometry, self.palette)
                if picture.route and len(picture.route.corners) <= _FEW_CORNERS:
                    self._route(picture.route, box)
            else:
                self._close_up(picture, box)
            self._ends(picture, box)
            if picture.step:
                self._step(picture.step)

    def _close_up(self, picture: Picture, box: Box) -> None:
        looks, route = picture.looks(box), picture.route
        if not self.vector:
            self._snap_thin_walls()
        as_line = self.vector or self.geometry.scale >= _LINE_FROM or (route and len(route.corners) <= _FEW_CORNERS)
        if route and not as_line:
            looks[route.mask[box]] = ON_PATH
        if self.vector:
            fill_shapes(self.painter, looks, box, self.geometry, self.palette)
        else:
            pixels = self.geometry.scale * self.painter.device().devicePixelRatioF()
            fill = fill_blended if pixels < _THIN_FROM and pixels % 1 else fill_pixels
            fill(self.painter, looks, box, self.geometry, self.palette.colour_table)
        if self.grid_lines and self.geometry.scale >= _GRID_FROM and self.geometry.wall == 1:
            self._grid(box)
        if route and as_line:
            self._route(route, box)
        if picture.numbers and (self.vector or self.geometry.room >= NUMBERS_FROM):
            self._numbers(picture, picture.numbers, looks, box)

    def _snap_thin_walls(self) -> None:
        """Make thin walls a whole number of pixels wide, so that all look alike."""
        pixels = self.geometry.scale * self.painter.device().devicePixelRatioF()
        if self.geometry.wall < 1:
            wall = max(1, round(self.geometry.wall * pixels)) / pixels if pixels >= _THIN_FROM else 1
            self.geometry = replace(self.geometry, wall=min(wall, 1))

    def _grid(self, box: Box) -> None:
        frame, ratio = self.geometry.rect(box), self.painter.device().devicePixelRatioF()
        colour = QColor(128, 136, 152, 56)
        for x in np.floor((self.geometry.left + self.geometry.edges(box[1])[1:-1]) * ratio + 0.5) / ratio:
            self.painter.fillRect(QRectF(x, frame.top(), 1 / ratio, frame.height()), colour)
        for y in np.floor((self.geometry.top + self.geometry.edges(box[0])[1:-1]) * ratio + 0.5) / ratio:
            self.painter.fillRect(QRectF(frame.left(), y, frame.width(), 1 / ratio), colour)

    def _route(self, route: Route, box: Box) -> None:
        scale = self.geometry.scale
        width = self.geometry.room * 0.27 if self.vector else max(min(scale * 0.5, 2.5 + scale * 0.1), 2)
        self.painter.setPen(round_pen(self.palette.path, width))
        pieces = [[self.geometry.centre(*cell) for cell in piece.tolist()] for piece in route.pieces_in(box)]
        for points in pieces:
            self.painter.drawPolyline(points)
        if scale >= _ARROWS_FROM and not self.vector:
            area = self.geometry.rect(box)
            self.painter.setPen(round_pen(self.palette.path, width * 0.6))
            for leg in (QLineF(a, b) for points in pieces for a, b in pairwise(points)):
                # On a border between cells, clear of their numbers.
                moves = round(max(abs(leg.dx()), abs(leg.dy())) / scale)
                if area.contains(middle := leg.pointAt((moves // 2 + 0.5) / moves)):
                    self._arrowhead(middle, leg.angle(), scale * 0.13)

    def _arrowhead(self, centre: QPointF, angle: float, size: float) -> None:
        turn = QTransform().translate(centre.x(), centre.y()).rotate(-angle).scale(size, size)
        self.painter.drawPolyline([turn.map(QPointF(x, y)) for x, y in ((-0.3, -1), (0.7, 0), (-0.3, 1))])

    def _numbers(self, picture: Picture, numbers: Numbers, looks: Bytes, box: Box) -> None:
        values, room = numbers(box), self.geometry.room
        shown = ~np.isnan(values)
        if self.geometry.wall < 1:
            shown[box[0].start % 2 :: 2] = shown[:, box[1].start % 2 :: 2] = False
        size = room * min(0.38, 1.25 / max(map(len, number_texts(np.unique(values[shown]))), default=1))
        if room >= _CORNERS_FROM:
            costs = (picture.terrain[box] >> COST_SHIFT) + 1
            if picture.cost_labels:
                self._write(costs, costs > 1, looks, box, room * 0.24, (0.33, 0.33))
            # The start and the goals cover their cells' centres.
            covered = np.zeros_like(shown)
            for row, col in _ends_in(picture, box):
                covered[row - box[0].start, col - box[1].start] = True
            self._write(values, shown & covered, looks, box, min(size, room * 0.22), (-0.38, -0.36))
            shown &= ~covered
        if picture.route:
            on_route = shown & picture.route.mask[box]
            looks[on_route] = ON_PATH
            self._stops(self._centres(on_route, box).tolist(), number_texts(values[on_route]), size)
        self._write(values, shown, looks, box, size)

    def _write(
        self, values: Any, shown: Walls, looks: Bytes, box: Box, size: float, shift: tuple[float, float] = (0, 0)
    ) -> None:
        """`shift` moves the numbers from the centres, in cells."""
        centres = self._centres(shown, box) + np.multiply(shift, self.geometry.room)
        values, looks = values[shown], looks[shown]
        for look in np.unique(looks):
            texts = number_texts(values[looks == look])
            write_centred(self.painter, texts, centres[looks == look], self.palette.inks[look], size, self.vector)

    def _centres(self, chosen: Walls, box: Box) -> np.ndarray[Any, Any]:
        first = self.geometry.centre(box[0].start, box[1].start)
        return np.asarray(np.argwhere(chosen)[:, ::-1] * self.geometry.scale + np.array([first.x(), first.y()]))

    def _stops(self, centres: list[list[float]], texts: list[str], size: float) -> None:
        """Discs on the route, for its numbers to stand on."""
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(self.palette.path))
        for (x, y), text in zip(centres, texts, strict=True):
            self.painter.drawEllipse(QPointF(x, y), *[size * max(0.66, 0.36 * len(text))] * 2)

    def _ends(self, picture: Picture, box: Box) -> None:
        radius = max(self.geometry.room * 0.34, self.least_marker)
        in_view = list(_ends_in(picture, box).items())
        for cell, is_goal in in_view if self.vector else in_view[-_MOST_MARKERS:]:
            paint_marker(self.painter, self.geometry.centre(*cell), radius, self.palette, is_goal)

    def _step(self, step: Step) -> None:
        side = max(self.geometry.room, 12)
        frame = QRectF(0, 0, side, side)
        frame.moveCenter(self.geometry.centre(*step.standing))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((self.palette.paper, 0.15), (self.palette.current, 0.1)):
            self.painter.setPen(round_pen(colour, max(side * width, 26 * width)))
            self.painter.drawRoundedRect(frame, side * 0.14, side * 0.14)
        if step.facing != step.standing and self.geometry.scale >= _GRID_FROM:
            glance = QLineF(frame.center(), self.geometry.centre(*step.facing))
            glance.setLength(glance.length() - self.geometry.scale * 0.3)
            self.painter.setPen(round_pen(self.palette.current, side * 0.07))
            self._arrowhead(glance.p2(), glance.angle(), self.geometry.scale * 0.15)


def _ends_in(picture: Picture, box: Box) -> dict[Cell, bool]:
    """Whether each end in the box is shown as a goal. The start comes last."""
    rows, cols = (range(blocks.start, blocks.stop) for blocks in box)
    ends = dict.fromkeys(picture.goals, True) | ({picture.start: False} if picture.start else {})
    return {cell: is_goal for cell, is_goal in ends.items() if cell[0] in rows and cell[1] in cols}
