"""A dialog of choices beside a live picture of what they give."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QFontDatabase, QImage, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from mazegui.core.messages import MazeError
from mazegui.render.texts import say
from mazegui.ui.dialogs.drawing_form import DrawingForm
from mazegui.ui.widgets import dialog_buttons, label

_PAUSE_MS = 60
_BORDER = 14


class Preview(QWidget):
    """Shows an image fitted to it, or the beginning of a text."""

    def __init__(self) -> None:
        super().__init__()
        self.content: QImage | str = ""
        self.setAccessibleName(self.tr("Preview"))
        self.setMinimumSize(360, 300)

    @property
    def room(self) -> QSize:
        """In device pixels."""
        return (self.size() - QSize(2 * _BORDER, 2 * _BORDER)) * self.devicePixelRatioF()

    def display(self, content: QImage | str) -> None:
        self.content = content
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window().color().darker(110))
            if isinstance(self.content, QImage):
                self._paint_image(painter, self.content)
            else:
                painter.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
                painter.setPen(self.palette().color(QPalette.ColorRole.WindowText))
                painter.drawText(self.rect().adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER), 0, self.content)

    def _paint_image(self, painter: QPainter, image: QImage) -> None:
        fitted = image.scaled(self.room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(self.devicePixelRatioF())
        frame = QRectF(QPointF(), fitted.deviceIndependentSize())
        frame.moveCenter(QRectF(self.rect()).center())
        painter.drawImage(frame.topLeft().toPoint(), fitted)


class SideBySideDialog(QDialog):
    """A form with a note under it, a view beside it, and the buttons."""

    def arrange(self, form: DrawingForm, view: QWidget, action: str) -> None:
        self.note = label(wrap=True)
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.buttons, self.ok = dialog_buttons(self, action)
        grid = QGridLayout(self)
        grid.setContentsMargins(20, 20, 20, 16)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(14)
        grid.addWidget(form, 0, 0)
        grid.addWidget(self.note, 1, 0)
        grid.addWidget(view, 0, 1, 2, 1)
        grid.addWidget(self.buttons, 2, 0, 1, 2)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(1, 1)
        self.resize(940, 600)


class PreviewDialog(SideBySideDialog):
    """Subclasses fill in a form, `lay_out` with it, and say what to show in `previewed`."""

    def lay_out(self, form: DrawingForm, action: str) -> None:
        self.preview = Preview()
        self.arrange(form, self.preview, action)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.refresh)
        form.changed.connect(self._pause.start)
        self._pause.start()

    def previewed(self) -> tuple[QImage | str, list[str]]:
        """What to show, and notes on it. A MazeError says why these choices cannot be used."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._pause.stop()
        try:
            (content, notes), usable = self.previewed(), True
        except MazeError as error:
            content, notes, usable = "", [say(error.message)], False
        self.preview.display(content)
        self.note.setText("\n".join(notes))
        self.ok.setEnabled(usable)

    def accept(self) -> None:
        if self._pause.isActive():
            self.refresh()
        if self.ok.isEnabled():
            super().accept()
