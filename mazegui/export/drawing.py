"""A maze with its title, rulers and caption, laid out in a frame."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Final

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter

from mazegui.core.maze import Maze, is_lattice
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint
from mazegui.core.terrain import whole
from mazegui.export.options import Options
from mazegui.export.qt import font_of, start_qt
from mazegui.render.geometry import THIN, Geometry
from mazegui.render.painter import NUMBERS_FROM, MazePainter, saved
from mazegui.render.palette import INK, LIGHT
from mazegui.render.picture import Picture, Route
from mazegui.render.rulers import paint_rulers, ruler_size
from mazegui.solvers import Result, solve

MOST_VECTOR_DIGITS: Final = 201**2

_VECTOR_BLOCK: Final = 40  # in these units the edges of walls are whole numbers, which keeps files small
_BAND: Final = 1 << 20  # pixels painted between checkpoints
_TITLE: Final = 1.8  # in ems; a long title shrinks to 1
_TEXT_SHARE: Final = 0.8  # of the frame's width: an SVG viewer's font may be wider than ours


class Drawing:
    """Lengths are in the painter's units, and `em` is the height of small text in them."""

    def __init__(self, maze: Maze, options: Options, title: str | None = None) -> None:
        start_qt()
        title = maze.title if title is None else title
        self.maze = maze
        self.options = options
        # XML forbids control characters.
        self.title = "".join(letter if letter.isprintable() else " " for letter in title[:1000]).strip()
        self.caption = ""
        self.write_line: Callable[[QPainter, QPointF, str], None] = _write_centred
        self.wall = _thickness(maze, options)
        palette = INK if options.ink_saving else LIGHT
        self.palette = replace(palette, backdrop=palette.paper)
        self.picture = Picture.of(maze)
        if options.digits:
            self.picture.numbers = self.picture.digits

    def solve(self) -> None:
        """Add what the options want shown of the maze's own solver."""
        if self.options.solution or self.options.marks:
            self.show(solve(self.maze))

    def show(self, result: Result) -> None:
        if self.options.marks:
            self.picture.marks = result.marks
        if self.options.solution and result.found:
            self.picture.route = Route(result.path, self.maze.walls.shape)

    @property
    def blocks(self) -> QSizeF:
        return QSizeF(*self.picture.terrain.shape[::-1])

    @property
    def least_scale(self) -> int:
        """The fewest pixels a block at which everything asked for can be drawn."""
        return NUMBERS_FROM if self.options.digits else 1

    def scale_for(self, longest_side: int, least: int = 1) -> int:
        """The scale that was chosen, else one that gives about so many pixels."""
        if self.options.scale is None:
            return max(min(longest_side // max(self.picture.terrain.shape), 48), least, self.least_scale)
        if self.options.scale < self.least_scale:
            text = QT_TRANSLATE_NOOP("mazegui", "Digits need a scale of at least {least} pixels a block.")
            raise MazeError(text, least=self.least_scale)
        return self.options.scale

    def size_at(self, scale: float) -> QSize:
        """The size of a picture that holds this drawing alone."""
        em = self._em_at(scale)
        size = (self.blocks * scale).grownBy(self._margins(em))
        title = _width_of(self.title, _title_font(em * _TITLE)) / _TEXT_SHARE
        return QSize(math.ceil(max(size.width(), min(title, 60 * em)) + 2 * em), math.ceil(size.height() + 2 * em))

    def paint_alone(self, painter: QPainter, scale: float, vector: bool = False) -> None:
        """On a blank picture of `size_at(scale)`."""
        em = self._em_at(scale)
        frame = QRectF(QPointF(), self.size_at(scale)).adjusted(em, em, -em, -em)
        (self._paint_shapes if vector else self._paint_pixels)(painter, self._paint_surround(painter, frame, em, scale))

    def paint_fitted(self, painter: QPainter, frame: QRectF, em: float) -> None:
        """As shapes, as large as the frame allows."""
        inner = frame.marginsRemoved(self._margins(em))
        scale = min(inner.width() / self.blocks.width(), inner.height() / self.blocks.height())
        self._paint_shapes(painter, self._paint_surround(painter, frame, em, scale))

    def _em_at(self, scale: float) -> int:
        return max(12, round(max(self.picture.terrain.shape) * scale / 80))

    def _margins(self, em: float) -> QMarginsF:
        """The left ruler's width is left free on the right too, so that the maze stands under its title."""
        rulers = ruler_size(QFontMetricsF(font_of(em)), self.picture.terrain.shape)
        side, top = map(math.ceil, rulers) if self.options.rulers else (0, 0)
        return QMarginsF(side, top + 3 * em * bool(self.title), side, 2 * em * bool(self.caption))

    def _paint_surround(self, painter: QPainter, frame: QRectF, em: float, scale: float) -> Geometry:
        """Paint the title, caption and rulers, and say where the maze goes."""
        margins, maze = self._margins(em), QRectF(QPointF(), self.blocks * scale)
        maze.moveCenter(frame.marginsRemoved(margins).center())
        geometry = Geometry(scale, math.floor(maze.left()), math.floor(maze.top()), self.wall)
        room = frame.width() * _TEXT_SHARE
        sizes = (tenths * em / 10 for tenths in range(round(_TITLE * 10), 10, -1))
        size = next((size for size in sizes if _width_of(self.title, _title_font(size)) <= room), em)
        for text, font, ink, baseline in (
            (self.title, _title_font(size), self.palette.wall, maze.top() - margins.top() + _TITLE * em),
            (self.caption, font_of(em), self.palette.ruler, maze.bottom() + 1.6 * em),
        ):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            if line := QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, frame.width()):
                self.write_line(painter, QPointF(frame.center().x(), baseline), line)
        if self.options.rulers:
            area = maze.marginsAdded(margins) + QMarginsF(1, 1, 1, 1)
            paint_rulers(painter, geometry, whole(self.picture.terrain), area, self.palette, self.options.base)
        return geometry

    def _painter(self, painter: QPainter, geometry: Geometry, vector: bool) -> MazePainter:
        # A marker must not hide the walls around it, unless they are too small to see.
        marker = geometry.scale * 0.4 if geometry.scale >= 1 else MazePainter.least_marker
        grid_lines = self.options.rulers or self.options.digits
        return MazePainter(painter, geometry, self.palette, vector, grid_lines, least_marker=marker)

    def _paint_shapes(self, painter: QPainter, geometry: Geometry) -> None:
        with saved(painter):
            painter.translate(geometry.left, geometry.top)
            painter.scale(geometry.scale / _VECTOR_BLOCK, geometry.scale / _VECTOR_BLOCK)
            self._painter(painter, Geometry(_VECTOR_BLOCK, wall=self.wall), vector=True).paint(self.picture)

    def _paint_pixels(self, painter: QPainter, geometry: Geometry) -> None:
        # What stands just outside a band, such as a marker, may reach into it.
        reach = geometry.scale + 8
        for band in bands_of(painter.device()):
            painter.setClipRect(band)
            self._painter(painter, geometry, vector=False).paint(self.picture, band.adjusted(0, -reach, 0, reach))


def bands_of(image: QPaintDevice) -> Iterator[QRectF]:
    """Strips that are quick to paint, with a checkpoint before each."""
    height = max(_BAND // image.width(), 64)
    for top in range(0, image.height(), height):
        checkpoint()
        yield QRectF(0, top, image.width(), height)


def check_vector_size(rows: int, cols: int, options: Options, limit: int) -> None:
    if rows * cols > (MOST_VECTOR_DIGITS if options.digits else limit):
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "{rows} x {cols} is too large: this format takes {limit:,} blocks, or {digits:,} with digits.",
            ),
            rows=rows,
            cols=cols,
            limit=limit,
            digits=MOST_VECTOR_DIGITS,
        )


def _thickness(maze: Maze, options: Options) -> float:
    if options.thickness is None:
        return THIN if maze.thin or (maze.recipe and is_lattice(maze.walls)) else 1
    if options.thickness < 1 and not is_lattice(maze.walls):
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui", "Thin walls need an odd size, a wall at every post and an opening at every cell."
            )
        )
    return options.thickness


def _title_font(pixels: float) -> QFont:
    return font_of(pixels, QFont.Weight.Bold)


def _width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def _write_centred(painter: QPainter, middle_of_baseline: QPointF, text: str) -> None:
    painter.drawText(middle_of_baseline - QPointF(_width_of(text, painter.font()) / 2, 0), text)
