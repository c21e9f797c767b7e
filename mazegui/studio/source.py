"""Where a maze is read from: a file, or something pasted or dropped."""

import os
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from mazegui.formats import Choices, Reading, read, read_file
from mazegui.formats.readers import contents
from mazegui.formats.text import lines_of

_GLIMPSED_LINES = 60
_GLIMPSED_COLUMNS = 200
_GLIMPSED_SIZE = QSize(1200, 1200)
_LIGHTLY_COMPRESSED = 89


@dataclass(frozen=True)
class Source:
    """Its methods may run on any thread."""

    content: Path | bytes | QImage

    @classmethod
    def offered_by(cls, mime: QMimeData) -> "Source | None":
        if files := [url.toLocalFile() for url in mime.urls() if url.isLocalFile()]:
            return cls(Path(files[0]))
        # A spreadsheet offers its cells both as text and as a picture, and the text is exact.
        if mime.text().strip() and not (mime.hasImage() and mime.text().count("\n") < 2):
            return cls(mime.text().encode(errors="replace"))
        return cls(QImage(mime.imageData())) if mime.hasImage() else None

    @property
    def path(self) -> Path | None:
        return self.content if isinstance(self.content, Path) else None

    @property
    def is_present(self) -> bool:
        return self.path is None or os.access(self.path, os.R_OK)

    def read(self, choices: Choices) -> Reading:
        return read_file(self.path, choices) if self.path else read(self._data(), choices)

    def glimpse(self) -> tuple[QImage, QSize] | str:
        """A picture, made small, with its full size; or the first lines of a text."""
        data, buffer = self._data(), QBuffer()
        buffer.setData(data)
        reader = QImageReader(buffer)
        reader.setAutoTransform(True)
        if not reader.canRead():
            return "\n".join(line[:_GLIMPSED_COLUMNS] for line in lines_of(data)[:_GLIMPSED_LINES])
        claimed, image = reader.size(), reader.read()
        small = image.scaled(
            image.size().boundedTo(_GLIMPSED_SIZE),
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        return small, claimed if image.isNull() else image.size()

    def _data(self) -> bytes:
        if not isinstance(self.content, QImage):
            return contents(self.content) if isinstance(self.content, Path) else self.content
        buffer = QBuffer()
        writer = QImageWriter(buffer, b"png")
        writer.setQuality(_LIGHTLY_COMPRESSED)
        writer.write(self.content)
        return bytes(buffer.data().data())
