"""The choices that exporting, printing and booklets share."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from functools import cached_property
from typing import Any, TypeVar

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from mazegui.core.maze import Maze, is_lattice
from mazegui.export.drawing import Drawing
from mazegui.export.options import PAPERS, Options
from mazegui.render.geometry import THIN
from mazegui.solvers import Result, solve

W = TypeVar("W", bound=QWidget)


class DrawingForm(QWidget):
    """Named rows of controls. Those named like a field of `Options` set that field, while shown and enabled."""

    changed = Signal()

    def __init__(self, parent: QWidget, base: int = 0) -> None:
        super().__init__(parent)
        self.controls: dict[str, QWidget] = {}
        self._base = base
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("n" * 40))

    def __getitem__(self, name: str) -> Any:
        control = self.controls[name]
        if isinstance(control, QComboBox):
            return control.currentData()
        return control.property(str(control.metaObject().userProperty().name()))

    @property
    def options(self) -> Options:
        named = {field.name for field in fields(Options)} & set(self.controls)
        live = [name for name in named if self.controls[name].isEnabled() and not self.controls[name].isHidden()]
        chosen = {name: self[name] for name in live}
        return Options(base=self._base, scale=chosen.pop("scale", 0) or None, **chosen)

    @property
    def habits(self) -> dict[str, object]:
        """The choices that suit the next maze too."""
        return {name: self[name] for name in self.controls if name not in ("title", "thickness", "seed", "scale")}

    def resume(self, habits: Mapping[str, object]) -> None:
        for name, current in self.habits.items():
            control, value = self.controls[name], habits.get(name)
            if type(value) is not type(current):
                continue
            if not isinstance(control, QComboBox):
                control.setProperty(str(control.metaObject().userProperty().name()), value)
            elif (index := control.findData(value)) >= 0:
                control.setCurrentIndex(index)

    def show_only(self, names: Collection[str]) -> None:
        for name, control in self.controls.items():
            self._rows.setRowVisible(control, name in names)

    def add_choice(self, name: str, label: str, items: Mapping[Any, str], value: object = None) -> QComboBox:
        box = self._add(name, label, QComboBox())
        for data, text in items.items():
            box.addItem(text, data)
        box.setCurrentIndex(list(items).index(value) if value in items else 0)
        box.setMaxVisibleItems(20)
        box.currentIndexChanged.connect(self.changed)
        return box

    def add_number(self, name: str, label: str, limits: tuple[int, int], value: int, unit: str = "") -> QSpinBox:
        box = self._add(name, label, QSpinBox(minimum=limits[0], maximum=limits[1], value=value, suffix=unit))
        box.valueChanged.connect(self.changed)
        return box

    def add_tick(self, name: str, text: str, value: bool = False) -> None:
        box = self._add(name, "", QCheckBox(text))
        box.setChecked(value)
        box.toggled.connect(self.changed)

    def add_title(self, title: str) -> QLineEdit:
        line = self._add("title", self.tr("&Title"), QLineEdit(title))
        line.setCursorPosition(0)
        line.textChanged.connect(self.changed)
        return line

    def add_style(self, thin: bool) -> None:
        walls = {
            1.0: self.tr("Blocks"),
            0.5: self.tr("Thick lines"),
            THIN: self.tr("Lines"),
            0.1: self.tr("Fine lines"),
        }
        self.add_choice("thickness", self.tr("&Walls"), walls, THIN if thin else 1.0)
        self.add_choice("ink_saving", self.tr("&Ink"), {False: self.tr("Colour"), True: self.tr("Black and white")})

    def add_paper(self) -> None:
        imperial = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        self.add_choice("paper", self.tr("&Paper"), PAPERS, "letter" if imperial else "a4")

    def _add(self, name: str, label: str, control: W) -> W:
        control.setObjectName(name)
        self._rows.addRow(label, control)
        self.controls[name] = control
        return control


class MazeForm(DrawingForm):
    """The choices for one given maze."""

    def __init__(self, parent: QWidget, maze: Maze, base: int) -> None:
        super().__init__(parent, base)
        self._maze = maze

    def add_drawing_rows(self) -> None:
        self.add_title(self._maze.title)
        self.add_style(self._maze.thin)
        self.controls["thickness"].setEnabled(is_lattice(self._maze.walls))
        self.add_tick("solution", self.tr("&Solution"))
        self.add_tick("marks", self.tr("&Visited cells and dead ends"))
        self.add_tick("digits", self.tr("&Digits in the cells"))
        self.add_tick("rulers", self.tr("&Row and column numbers"))

    def drawing(self) -> Drawing:
        """As chosen, but not yet solved."""
        return Drawing(self._maze, self.options, self["title"])

    def solved(self, drawing: Drawing) -> Drawing:
        if drawing.options.solution or drawing.options.marks:
            drawing.show(self._result)
        return drawing

    @cached_property
    def _result(self) -> Result:
        return solve(self._maze)
