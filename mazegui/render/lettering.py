"""Writing thousands of small numbers in one frame."""

import threading
from functools import lru_cache
from typing import Any, Final

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QPainter, QStaticText, QTransform

# On paper, text is set at a whole size and scaled, since a printer's units may be far smaller or larger than a cell.
_PAPER_SIZE: Final = 40


def number_texts(numbers: np.ndarray[Any, Any]) -> list[str]:
    return [f"{number:.1f}".removesuffix(".0") for number in numbers.tolist()]


def write_centred(
    painter: QPainter, texts: list[str], centres: np.ndarray[Any, Any], ink: QColor, size: float, vector: bool
) -> None:
    """`centres` is N x 2 of (x, y)."""
    font_size = _PAPER_SIZE if vector else max(round(size), 7)
    zoom, transform = size / font_size if vector else 1, painter.transform()
    painter.scale(zoom, zoom)
    painter.setFont(_font(font_size))
    painter.setPen(ink)
    for text, (x, y) in zip(texts, (centres / zoom).tolist(), strict=True):
        label, half_width, half_height = _THREAD.label(text, font_size)
        painter.drawStaticText(QPointF(x - half_width, y - half_height), label)
    painter.setTransform(transform)


def _font(size: int) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setWeight(QFont.Weight.DemiBold)
    return font


def _label(text: str, size: int) -> tuple[QStaticText, float, float]:
    label = QStaticText(text)
    label.prepare(QTransform(), _font(size))
    return label, label.size().width() / 2, label.size().height() / 2


class _PerThread(threading.local):
    """Prepared text points into its thread's font engine, and crashes if it is used once that thread has ended."""

    def __init__(self) -> None:
        self.label = lru_cache(maxsize=8192)(_label)


_THREAD: Final = _PerThread()
