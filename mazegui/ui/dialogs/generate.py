"""Choosing how to generate a maze, with a live preview."""

from dataclasses import replace
from typing import Final

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from mazegui.core.maze import Maze, Recipe, is_lattice
from mazegui.generators import ENDS, GENERATORS, MIN_SIDE, draw_seed, generate
from mazegui.render.texts import translate
from mazegui.ui.dialogs.form import FormDialog, MazePreview
from mazegui.ui.widgets import chooser, having, icon_button, label, row, show_choice

_LARGEST_PREVIEW: Final = 121


def generated(recipe: Recipe, thin: bool) -> Maze:
    maze = generate(**vars(recipe))
    return maze.replace(thin=True) if thin and is_lattice(maze.walls) else maze


class GenerateDialog(FormDialog):
    def __init__(self, parent: QWidget, last: Recipe | None, thin: bool) -> None:
        super().__init__(parent, self.tr("Generate a maze"), self.tr("Generate"))
        last = last or Recipe("backtracker", 21, 31, 0)
        self.generator = chooser(
            self.tr("Generator"), {name: translate(each.label) for name, each in GENERATORS.items()}
        )
        self._about, self._size = label(muted=True, wrap=True), label(muted=True, wrap=True)
        for note, lines in ((self._about, 3), (self._size, 2)):
            note.setFixedSize(270, note.fontMetrics().lineSpacing() * lines + 4)
            note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.form.addRow(self.tr("&Generator"), self.generator)
        self.form.addRow("", self._about)
        self.rows = self.add_side(self.tr("&Rows"), last.rows, MIN_SIDE)
        self.cols = self.add_side(self.tr("&Columns"), last.cols, MIN_SIDE)
        self.form.addRow("", self._size)
        self.seed = having(QLineEdit(str(draw_seed())), accessibleName=self.tr("Seed"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,40}"), self))
        dice = icon_button("dice-5-outline", self.tr("Another seed"), lambda: self.seed.setText(str(draw_seed())))
        self.form.addRow(self.tr("Seed"), row(self.seed, dice, spacing=4))
        self.loops = QSpinBox(maximum=100, singleStep=5, suffix=" %", value=round(last.loops))
        self.loops.setToolTip(self.tr("The share of dead ends that are broken through"))
        self.form.addRow(self.tr("&Loops"), self.loops)
        self.ends = chooser(self.tr("Start and goal"), {name: translate(text) for name, text in ENDS.items()})
        self.form.addRow(self.tr("&Start and goal"), self.ends)
        self.thin, self.watch = (
            having(QCheckBox(self.tr("&Thin walls")), checked=thin),
            QCheckBox(self.tr("&Watch it being made")),
        )
        self.form.addRow("", self.thin)
        self.form.addRow("", self.watch)
        show_choice(self.generator, last.generator if last.generator in GENERATORS else "backtracker")
        show_choice(self.ends, last.ends if last.ends in ENDS else "corners")
        self.preview = MazePreview()
        self.arrange(self.preview)
        self.resize(900, 460)
        for signal in (
            *(box.valueChanged for box in (self.rows, self.cols, self.loops)),
            *(box.currentIndexChanged for box in (self.generator, self.ends)),
            self.seed.textChanged,
            self.thin.toggled,
        ):
            signal.connect(self._refresh)
        self._refresh()

    @property
    def recipe(self) -> Recipe:
        size = self.rows.value(), self.cols.value()
        seed = int(self.seed.text() or 0)
        return Recipe(self.generator.currentData(), *size, seed, self.loops.value(), self.ends.currentData())

    def _refresh(self) -> None:
        recipe = self.recipe
        method, is_odd = GENERATORS[recipe.generator], bool(recipe.rows % 2 and recipe.cols % 2)
        self.thin.setEnabled(method.perfect and is_odd)
        sample = replace(recipe, rows=min(recipe.rows, _LARGEST_PREVIEW), cols=min(recipe.cols, _LARGEST_PREVIEW))
        self.preview.display(generated(sample, self.thin.isChecked() and self.thin.isEnabled()))
        self._about.setText(translate(method.description))
        size = (
            self.tr("{rows} × {cols} blocks, {down} × {across} cells.")
            if method.perfect
            else self.tr("{rows} × {cols} blocks.")
        )
        notes = [
            size.format(rows=recipe.rows, cols=recipe.cols, down=(recipe.rows - 1) // 2, across=(recipe.cols - 1) // 2)
        ]
        self._size.setText("\n".join(notes + [self.tr("The preview is a smaller sample.")] * (sample != recipe)))
