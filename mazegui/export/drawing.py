"""A maze with its title, rulers and caption, laid out in a frame."""

import math
from dataclasses import replace
from typing import Final

from PySide6.QtCore import QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from mazegui.core.maze import Maze, is_lattice
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint
from mazegui.core.terrain import whole
from mazegui.export.options import Options
from mazegui.export.qt import sans_serif, start_qt
from mazegui.render.geometry import THIN, Geometry
from mazegui.render.painter import NUMBERS_FROM, MazePainter
from mazegui.render.palette import INK, LIGHT
from mazegui.render.picture import Picture, Route
from mazegui.render.rulers import paint_rulers, ruler_size
from mazegui.solvers import Result, solve

MOST_VECTOR_CELLS: Final = 2049**2
MOST_VECTOR_DIGITS: Final = 201**2

_VECTOR_BLOCK: Final = 40  # in these units the edges of walls are whole numbers, which keeps files small
_BAND: Final = 1 << 20  # pixels painted between checkpoints
_TITLE_LINES: Final = 3
_WRAPPED: Final = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip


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

    def check_vector(self) -> None:
        check_vector_size(self.maze.rows, self.maze.cols, self.options)

    def size_at(self, scale: float) -> QSize:
        """The size of a picture that holds this drawing alone."""
        maze, em = self.blocks * scale, self._em_at(scale)
        width = max(maze.width() + 2 * self._rulers(em).width(), 24 * em if self.title else 0)
        margins = self._margins(width, em)
        return QSize(math.ceil(width + 2 * em), math.ceil(maze.height() + margins.top() + margins.bottom() + 2 * em))

    def paint_alone(self, painter: QPainter, scale: float, vector: bool = False) -> None:
        """Fill a picture of `size_at(scale)`."""
        frame, em = QRectF(0, 0, *self.size_at(scale).toTuple()), self._em_at(scale)
        painter.fillRect(frame, QColor(self.palette.paper))
        geometry = self._paint_surround(painter, frame.adjusted(em, em, -em, -em), em, scale)
        (self._paint_shapes if vector else self._paint_pixels)(painter, geometry)

    def paint_fitted(self, painter: QPainter, frame: QRectF, em: float) -> None:
        """As shapes, as large as the frame allows."""
        inner = frame.marginsRemoved(self._margins(frame.width(), em))
        scale = min(inner.width() / self.blocks.width(), inner.height() / self.blocks.height())
        self._paint_shapes(painter, self._paint_surround(painter, frame, em, scale))

    def _em_at(self, scale: float) -> int:
        return max(12, round(max(self.picture.terrain.shape) * scale / 80))

    def _rulers(self, em: float) -> QSizeF:
        size = ruler_size(QFontMetricsF(sans_serif(em)), self.picture.terrain.shape)
        return QSizeF(*map(math.ceil, size)) if self.options.rulers else QSizeF(0, 0)

    def _margins(self, width: float, em: float) -> QMarginsF:
        """The left ruler's width is left free on the right too, so that the maze stands under its title."""
        rulers = self._rulers(em)
        above, below = (_text_height(text, font, width) for text, font in self._texts(width, em))
        return QMarginsF(rulers.width(), above + rulers.height(), rulers.width(), below)

    def _texts(self, width: float, em: float) -> list[tuple[str, QFont]]:
        fonts = sans_serif(em * 1.8, QFont.Weight.Bold), sans_serif(em)
        return [
            (_shortened(text, font, width), font) for text, font in zip((self.title, self.caption), fonts, strict=True)
        ]

    def _paint_surround(self, painter: QPainter, frame: QRectF, em: float, scale: float) -> Geometry:
        """Paint the title, caption and rulers, and say where the maze goes."""
        margins, maze = self._margins(frame.width(), em), QRectF(frame.topLeft(), self.blocks * scale)
        maze.moveCenter(frame.marginsRemoved(margins).center())
        geometry = Geometry(scale, math.floor(maze.left()), math.floor(maze.top()), self.wall)
        tops, inks = (maze.top() - margins.top(), maze.bottom() + em / 2), (self.palette.wall, self.palette.ruler)
        for (text, font), top, ink in zip(self._texts(frame.width(), em), tops, inks, strict=True):
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(QRectF(frame.left(), top, frame.width(), em), _WRAPPED, text)
        if self.options.rulers:
            area = maze.marginsAdded(margins) + QMarginsF(1, 1, 1, 1)
            paint_rulers(painter, geometry, whole(self.picture.terrain), area, self.palette, self.options.base)
        return geometry

    def _paint_shapes(self, painter: QPainter, geometry: Geometry) -> None:
        painter.save()
        painter.translate(geometry.left, geometry.top)
        painter.scale(geometry.scale / _VECTOR_BLOCK, geometry.scale / _VECTOR_BLOCK)
        MazePainter(painter, Geometry(_VECTOR_BLOCK, wall=self.wall), self.palette, vector=True).paint(self.picture)
        painter.restore()

    def _paint_pixels(self, painter: QPainter, geometry: Geometry) -> None:
        width, height = painter.device().width(), painter.device().height()
        band = max(_BAND // width // (4 if self.options.digits else 1), 64)
        # What stands just outside a band, such as a marker, may reach into it.
        reach = geometry.scale + 8
        # A marker must not hide the walls around it, unless they are too small to see.
        marker = min(geometry.scale * 0.6, 6) if geometry.scale >= 1 else 6
        for top in range(0, height, band):
            checkpoint(top, 2 * height)
            painter.setClipRect(0, top, width, band)
            area = QRectF(0, top - reach, width, band + 2 * reach)
            MazePainter(painter, geometry, self.palette, least_marker=marker).paint(self.picture, area)


def check_vector_size(rows: int, cols: int, options: Options) -> None:
    if rows * cols > (MOST_VECTOR_DIGITS if options.digits else MOST_VECTOR_CELLS):
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "{rows} x {cols} is too large: paper and SVG take {limit:,} blocks, or {digits:,} with digits.",
            ),
            rows=rows,
            cols=cols,
            limit=MOST_VECTOR_CELLS,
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


def _shortened(text: str, font: QFont, width: float) -> str:
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width * (_TITLE_LINES - 0.5))


def _text_height(text: str, font: QFont, width: float) -> int:
    """With the gap between it and the maze."""
    height = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text).height()
    return math.ceil(height + font.pixelSize() / 2) if text else 0
