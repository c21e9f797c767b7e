"""The source beside the maze that it gives, with the choices that settle how to read it."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QLineEdit, QListWidget, QSpinBox, QWidget

from mazegui.core.messages import MazeError, Message, cell_text
from mazegui.formats import Choices, Reading
from mazegui.studio.jobs import Job
from mazegui.studio.source import Source
from mazegui.studio.studio import Studio
from mazegui.ui.dialogs.form import FormDialog, MazePreview
from mazegui.ui.dialogs.preview import Preview
from mazegui.ui.widgets import column, having, label, row

_UNLIMITED = 10**6


class ReadingDialog(FormDialog):
    """Only what the user changes is fixed. The other fields show what the reader worked out."""

    def __init__(self, parent: QWidget, studio: Studio, source: Source, choices: Choices) -> None:
        super().__init__(parent, self.tr("How to read this maze"), self.tr("Open"))
        self.reading: Reading | None = None
        self.choices, self._studio, self._source = choices, studio, source
        self.fields: dict[str, Any] = {}
        self._job: Job | None = None
        self.original, self.preview, self.note = Preview(), MazePreview(), label(wrap=True)
        self.note.setFixedHeight(self.fontMetrics().lineSpacing() * 3)
        self.invert = having(QCheckBox(self.tr("S&wap wall and open")), checked=choices.invert)
        self.invert.toggled.connect(partial(self._choose, "invert"))
        self.problems = ProblemList(partial(self._choose, "problem"), studio.preferences.base)
        self.problems.hide()
        views = row(
            *(
                column(label(name, bold=True), view)
                for name, view in ((self.tr("Source"), self.original), (self.tr("Maze"), self.preview))
            ),
            spacing=12,
        )
        self.original.setSizePolicy(self.preview.sizePolicy())
        self.arrange(column(views, self.note))
        self.resize(1140, 560)
        self._rest = QTimer(self, singleShot=True, interval=150)
        self._rest.timeout.connect(self._read)
        self.finished.connect(self._stop)
        self.ok.setEnabled(False)
        self._job = studio.jobs.start(lambda job: source.glimpse(), self._begin, failed=self._explain)

    def _begin(self, glimpse: tuple[QImage, QSize] | str) -> None:
        self.original.display(glimpse if isinstance(glimpse, str) else glimpse[0])
        if isinstance(glimpse, str):
            self._add_symbol_fields()
        else:
            self._add_picture_fields(glimpse[1].width(), glimpse[1].height())
        self.form.addRow(self.invert)
        self.form.addRow(self.problems)
        self._read()

    def _add_symbol_fields(self) -> None:
        names = {
            "wall": self.tr("&Wall symbols"),
            "open": self.tr("O&pen symbols"),
            "start_symbols": self.tr("&Start symbols"),
            "goal_symbols": self.tr("&Goal symbols"),
        }
        for name, text in names.items():
            field = self.fields[name] = having(QLineEdit(getattr(self.choices, name) or ""), maximumWidth=130)
            field.textEdited.connect(lambda symbols, name=name: self._choose(name, symbols or None))
            self.form.addRow(text, field)
        start = self.fields["start"] = having(QLineEdit(placeholderText=self.tr("row, column")), maximumWidth=130)
        start.textEdited.connect(self._choose_start)
        self.form.addRow(self.tr("Start &cell"), start)

    def _choose_start(self, text: str) -> None:
        cell = tuple(int(number) - self._studio.preferences.base for number in re.findall(r"\d{1,9}", text))
        self._choose("start", cell if len(cell) == 2 else None)

    def _add_picture_fields(self, width: int, height: int) -> None:
        automatic = self.tr("Automatic")
        threshold = having(QSpinBox(maximum=255, value=self.choices.threshold or 0), specialValueText=automatic)
        pitch = having(QDoubleSpinBox(maximum=_UNLIMITED, value=self.choices.pitch or 0), specialValueText=automatic)
        for name, text, box in (
            ("threshold", self.tr("&Threshold"), threshold),
            ("pitch", self.tr("Grid &pitch"), pitch),
        ):
            self.fields[name] = having(box, minimumWidth=170)
            box.valueChanged.connect(lambda value, name=name: self._choose(name, value or None))
            self.form.addRow(text, box)
        texts = (self.tr("Crop: &left"), self.tr("Crop: t&op"), self.tr("Crop: &right"), self.tr("Crop: &bottom"))
        crop = self.choices.crop or (0, 0, width, height)
        self.edges = [QSpinBox(maximum=most, value=at) for most, at in zip((width, height) * 2, crop, strict=True)]
        for text, edge in zip(texts, self.edges, strict=True):
            edge.valueChanged.connect(lambda: self._choose("crop", tuple(edge.value() for edge in self.edges)))
            self.form.addRow(text, edge)

    def _choose(self, name: str, value: Any) -> None:
        self.choices = replace(self.choices, **{name: value})
        self.ok.setEnabled(False)
        self._stop()
        self._rest.start()

    def _stop(self) -> None:
        self._rest.stop()
        if self._job:
            self._job.cancel()

    def _read(self) -> None:
        source, choices = self._source, self.choices
        self._job = self._studio.jobs.start(lambda job: source.read(choices), self._show, failed=self._explain)

    def _show(self, reading: Reading) -> None:
        self.reading = reading
        self.preview.display(reading.maze)
        size = f"{reading.maze.rows} × {reading.maze.cols}"
        self.note.setText(f"{size}  ·  {describe(reading, self._studio.say)}")
        for name, field in self.fields.items():
            if (found := getattr(reading.choices, name)) is not None and getattr(self.choices, name) is None:
                if isinstance(field, QLineEdit):
                    field.setPlaceholderText(found.replace(" ", "␣"))
                else:
                    field.setSpecialValueText(self.tr("Automatic ({value:g})").format(value=round(found, 2)))
        if reading.problems and not self.problems.count():
            self.setWindowTitle(self.tr("Choose a problem"))
            for control in (*self.fields.values(), self.invert):
                self.form.setRowVisible(control, False)
            self.form.insertRow(0, label(self.tr("Start → goal, and the optimal cost"), bold=True))
            self.problems.offer(reading)
        self.ok.setEnabled(True)

    def _explain(self, error: MazeError) -> None:
        self.reading = None
        self.preview.display(None)
        self.note.setText(self._studio.say(error.message))


def describe(reading: Reading, say: Callable[[Message], str]) -> str:
    return "  ·  ".join(map(say, (reading.description, *reading.assumptions)))


class ProblemList(QListWidget):
    """The problems of a Moving AI scenario."""

    def __init__(self, chosen: Callable[[int], None], base: int) -> None:
        super().__init__()
        self.setUniformItemSizes(True)
        self.setMinimumWidth(290)
        self.setMinimumHeight(400)
        self.setAccessibleName(self.tr("Problems"))
        self._chosen, self._base = chosen, base

    def offer(self, reading: Reading) -> None:
        text = partial(cell_text, base=self._base)
        self.addItems([f"{text(start)} → {text(goal)}    {cost:.2f}" for start, goal, cost in reading.problems])
        self.setCurrentRow(reading.choices.problem or 0)
        self.currentRowChanged.connect(self._chosen)
        self.show()
        self.setFocus()
