"""Mazes on pages: of a PDF, of a printer, or of a preview."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, product
from typing import BinaryIO, Final

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.export.drawing import Drawing, check_vector_size
from mazegui.export.options import PAPERS
from mazegui.export.qt import font_of
from mazegui.generators import GENERATORS
from mazegui.render.palette import INK
from mazegui.render.texts import say

# Qt compresses a whole page in one call, during which no other thread runs.
MOST_CELLS: Final = 1025**2

# Pages are laid out in tenths of a point, since fonts come in whole units.
_UNITS_AN_INCH: Final = 720
_MARGIN: Final = 420
_GUTTER: Final = 220


@dataclass(frozen=True)
class Page:
    drawings: Sequence[Drawing]
    across: int = 1
    down: int = 1
    footer: str = ""

    def paint(self, painter: QPainter, size: QSizeF) -> None:
        body = _body(size)
        slot = _slot(size, self.across, self.down)
        for place, drawing in enumerate(self.drawings):
            row, col = divmod(place, self.across)
            frame = QRectF(body.topLeft(), slot)
            frame.translate(col * (slot.width() + _GUTTER), row * (slot.height() + _GUTTER))
            drawing.paint_fitted(painter, frame, em=90 if self.across * self.down <= 2 else 70)
        painter.setFont(font_of(80))
        painter.setPen(QColor(INK.ruler))
        foot = QRectF(body.left(), body.bottom(), body.width(), _MARGIN / 2)
        painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, self.footer)


def arrangement(paper: str, shape: tuple[int, ...], per_page: int = 1) -> tuple[QPageLayout, int, int]:
    """The way up, and the numbers across and down, that show mazes of this shape largest. Upright is preferred."""
    size = QPageSize(QPageSize.PageSizeId[PAPERS[paper.strip().lower()]])
    layouts = [QPageLayout(size, way_up, QMarginsF()) for way_up in QPageLayout.Orientation]
    grids = [(across, per_page // across) for across in range(1, per_page + 1) if per_page % across == 0]

    def merit(choice: tuple[QPageLayout, int, int]) -> float:
        layout, across, down = choice
        fitted = QSizeF(*shape[::-1]).scaled(_slot(_size_of(layout), across, down), Qt.AspectRatioMode.KeepAspectRatio)
        return fitted.width() * (1.15 if layout.orientation() == QPageLayout.Orientation.Portrait else 1)

    return max(((layout, *grid) for layout, grid in product(layouts, grids)), key=merit)


def captioned(drawing: Drawing) -> Drawing:
    """Put its generator, size and seed under a generated maze."""
    if recipe := drawing.maze.recipe:
        known = GENERATORS.get(recipe.generator)
        caption = Message(
            QT_TRANSLATE_NOOP("mazegui", "{generator} · {rows} × {cols} · Seed {seed}"),
            **vars(recipe) | {"generator": Message(known.label) if known else recipe.generator},
        )
        drawing.caption = say(caption)
    return drawing


def check(drawing: Drawing) -> None:
    check_vector_size(drawing.maze.rows, drawing.maze.cols, drawing.options, MOST_CELLS)


def write(drawing: Drawing, file: BinaryIO) -> None:
    drawing.solve()
    layout, _, _ = arrangement(drawing.options.paper, drawing.maze.walls.shape)
    with pdf_pages(file, layout, drawing.title) as add_page:
        add_page(Page([captioned(drawing)]))


@contextmanager
def pdf_pages(file: BinaryIO, layout: QPageLayout, title: str) -> Iterator[Callable[[Page], None]]:
    """Gives a function that adds a page."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    pdf = QPdfWriter(buffer)
    pdf.setResolution(_UNITS_AN_INCH)
    pdf.setPageLayout(layout)
    pdf.setTitle(title)
    pdf.setCreator("mazegui")
    with _pages_of(pdf) as add_page:
        yield add_page
    file.write(buffer.data().data())


def print_on(printer: QPagedPaintDevice, drawing: Drawing) -> None:
    """One page, on the printer's own paper."""
    with _pages_of(printer) as add_page:
        add_page(Page([captioned(drawing)]))


def page_image(page: Page, layout: QPageLayout, room: QSize) -> QImage:
    size = _size_of(layout)
    image = QImage(size.toSize().scaled(room, Qt.AspectRatioMode.KeepAspectRatio), QImage.Format.Format_RGB32)
    image.fill(QColor(INK.paper))
    with QPainter(image) as painter:
        painter.scale(image.width() / size.width(), image.width() / size.width())
        page.paint(painter, size)
    return image


@contextmanager
def _pages_of(device: QPagedPaintDevice) -> Iterator[Callable[[Page], None]]:
    painter, numbers = QPainter(device), count()
    if not painter.isActive():
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The printer did not accept the page."))
    across, down = device.logicalDpiX() / _UNITS_AN_INCH, device.logicalDpiY() / _UNITS_AN_INCH

    def add_page(page: Page) -> None:
        if next(numbers):
            device.newPage()
        page.paint(painter, QSizeF(device.width() / across, device.height() / down))

    with painter:
        painter.scale(across, down)
        yield add_page


def _size_of(layout: QPageLayout) -> QSizeF:
    return layout.fullRect(QPageLayout.Unit.Inch).size() * _UNITS_AN_INCH


def _body(page: QSizeF) -> QRectF:
    return QRectF(_MARGIN, _MARGIN, page.width() - 2 * _MARGIN, page.height() - 2.2 * _MARGIN)


def _slot(page: QSizeF, across: int, down: int) -> QSizeF:
    body = _body(page)
    return QSizeF((body.width() + _GUTTER) / across - _GUTTER, (body.height() + _GUTTER) / down - _GUTTER)
