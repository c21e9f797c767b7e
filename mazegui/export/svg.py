"""A maze as an SVG drawing."""

import re
from html import escape
from typing import BinaryIO, Final

from PySide6.QtCore import QBuffer, QPoint, QPointF, QRect
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgGenerator

from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.core.progress import checkpoint
from mazegui.export.drawing import Drawing, check_vector_size
from mazegui.render.texts import translate

MOST_CELLS: Final = 2049**2

_SIDE: Final = 960
_SLICE: Final = 1 << 20
_FAMILY: Final = re.compile(rb'font-family="[^"]*" ')


def check(drawing: Drawing) -> None:
    check_vector_size(drawing.maze.rows, drawing.maze.cols, drawing.options, MOST_CELLS)


def write(drawing: Drawing, file: BinaryIO) -> None:
    drawing.solve()
    scale, buffer, svg = drawing.scale_for(_SIDE, least=2), QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setTitle(drawing.title or translate(QT_TRANSLATE_NOOP("mazegui", "Maze")))
    svg.setDescription("mazegui")
    svg.setViewBox(QRect(QPoint(), drawing.size_at(scale)))
    lines: list[bytes] = []
    drawing.write_line = lambda painter, anchor, text: lines.append(_text_element(painter, anchor, text))
    with QPainter(svg) as painter:
        painter.fillRect(svg.viewBox(), QColor(drawing.palette.paper))
        drawing.paint_alone(painter, scale, vector=True)
    # Qt would give the size in millimetres, and name fonts that the viewer may not have.
    root = b'<svg width="%d" height="%d" font-family="sans-serif"' % svg.viewBox().size().toTuple()
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    while not buffer.atEnd():
        checkpoint()
        part = bytes((buffer.read(_SLICE) + buffer.readLine()).data())
        file.write(_FAMILY.sub(b"", part).replace(b"<svg", root).replace(b"</svg>", b"".join(lines) + b"</svg>"))


def _text_element(painter: QPainter, anchor: QPointF, text: str) -> bytes:
    """Qt would place each script's run of letters apart, and in a viewer with other fonts they would collide."""
    font = painter.font()
    return (
        f'<text x="{anchor.x():g}" y="{anchor.y():g}" text-anchor="middle" fill="{painter.pen().color().name()}" '
        f'font-size="{font.pixelSize()}" font-weight="{font.weight().value}">'
        f"{escape(text)}</text>\n"
    ).encode()
