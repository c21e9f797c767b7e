"""The view of the open maze."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMarginsF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from mazegui.core.maze import Cell
from mazegui.core.terrain import Box, whole
from mazegui.render.geometry import THIN, Geometry
from mazegui.render.overview import Overview
from mazegui.render.painter import MazePainter
from mazegui.render.picture import Picture
from mazegui.render.rulers import paint_rulers, ruler_size
from mazegui.studio.pictures import picture_of
from mazegui.studio.run import Run
from mazegui.studio.studio import Studio
from mazegui.ui import theme
from mazegui.ui.overlays import paint_overlays
from mazegui.ui.viewport import Viewport
from mazegui.ui.widgets import scaled_font

_TILE_SECONDS = 0.004


class Canvas(Viewport):
    """Shows the run with the given index. An editor may add a layer on top through `paint_tool`."""

    def __init__(self, studio: Studio, run_index: int = 0) -> None:
        super().__init__()
        self.studio = studio
        self.paint_tool: Callable[[QPainter, Geometry], None] | None = None
        self._run_index = run_index
        self._overview = Overview(_TILE_SECONDS)
        self._picture: Picture | None = None
        self._item = _MazeItem(self._paint_maze)
        self.scene().addItem(self._item)
        self.setAccessibleName(self.tr("Maze"))
        self.setAcceptDrops(False)
        self.setFont(scaled_font(0.85))
        self._catch_up = QTimer(self, singleShot=True, interval=0)
        self._catch_up.timeout.connect(self.viewport().update)
        studio.document.edited.connect(self._refresh)
        studio.document.replaced.connect(self._take_shape)
        studio.document.described.connect(self.viewport().update)
        studio.scene_changed.connect(self._refresh)
        self._take_shape()

    @property
    def run(self) -> Run:
        runs = self.studio.playback.runs
        return runs[self._run_index] if self._run_index < len(runs) else Run()

    @property
    def picture(self) -> Picture:
        self._picture = self._picture or picture_of(self.studio, self.run)
        return self._picture

    @property
    def blocks(self) -> Geometry:
        """Where the blocks lie in the viewport."""
        return Geometry(self.zoom, self.origin.x(), self.origin.y(), THIN if self.studio.document.facts.thin else 1)

    def reveal(self, cell: Cell) -> None:
        """Scroll just far enough to bring a cell into view."""
        if not self.is_fitted:
            self.ensureVisible(QRectF(cell[1], cell[0], 1, 1), 60, 60)
            self.view_changed.emit()

    def fit_margins(self) -> QMarginsF:
        width, height = ruler_size(QFontMetricsF(self.font()), self.studio.document.terrain.shape)
        return QMarginsF(width + 6, height + 6, 16, 8)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.fillRect(rect, QColor(theme.current().maze.backdrop))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._overview.invalidate()
        super().changeEvent(event)

    def _refresh(self, box: Box | None = None) -> None:
        self._picture = None
        self._overview.invalidate(box)
        self.viewport().update()

    def _take_shape(self) -> None:
        rows, cols = self.studio.document.terrain.shape
        self._overview.forget()
        if self._item.boundingRect() != QRectF(0, 0, cols, rows):
            self._item.resize(QRectF(0, 0, cols, rows))
            self.scene().setSceneRect(0, 0, cols, rows)
            self.fit()

    def _paint_maze(self, painter: QPainter) -> None:
        studio, palette, transform = self.studio, theme.current().maze, painter.worldTransform()
        geometry = Geometry(transform.m11(), transform.dx(), transform.dy(), self.blocks.wall)
        area, maze = QRectF(self.viewport().rect()), whole(studio.document.terrain)
        painter.save()
        painter.resetTransform()
        painter.fillRect(geometry.rect(maze).adjusted(-1, -1, 1, 1) & area, QColor(theme.current().line))
        self._overview.is_complete = True
        MazePainter(painter, geometry, palette, grid_lines=True).paint(self.picture, area, self._overview)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_overlays(painter, geometry, studio, self.run)
        if self.paint_tool:
            self.paint_tool(painter, geometry)
        if studio.preferences.rulers:
            painter.setFont(self.font())
            paint_rulers(painter, geometry, maze, area, palette, studio.preferences.base)
        painter.restore()
        if not self._overview.is_complete:
            self._catch_up.start()


class _MazeItem(QGraphicsItem):
    """One item for the whole maze, which paints only what is in view."""

    def __init__(self, paint: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._paint, self._bounds = paint, QRectF()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def resize(self, bounds: QRectF) -> None:
        self.prepareGeometryChange()
        self._bounds = bounds

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        self._paint(painter)
