"""A maze as an SVG drawing."""

from typing import BinaryIO, Final

from PySide6.QtCore import QBuffer, QPoint, QRect
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.export.drawing import Drawing
from mazegui.export.qt import translated

_SIDE: Final = 960
_CSS_PIXELS_AN_INCH: Final = 96

check = Drawing.check_vector


def write(drawing: Drawing, file: BinaryIO) -> None:
    drawing.solve()
    scale, buffer, svg = drawing.scale_for(_SIDE, least=2), QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setTitle(drawing.title or translated(QT_TRANSLATE_NOOP("mazegui", "Maze")))
    svg.setDescription("mazegui")
    svg.setResolution(_CSS_PIXELS_AN_INCH)
    svg.setSize(drawing.size_at(scale))
    svg.setViewBox(QRect(QPoint(), svg.size()))
    with QPainter(svg) as painter:
        drawing.paint_alone(painter, scale, vector=True)
    file.write(buffer.data().data())
