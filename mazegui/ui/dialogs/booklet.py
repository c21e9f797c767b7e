"""Choosing the mazes of a booklet."""

import os
from collections.abc import Callable
from functools import partial
from typing import Final

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from mazegui.core.maze import Recipe
from mazegui.export.booklet import Booklet
from mazegui.export.options import COUNTS, PER_PAGE
from mazegui.export.pdf import page_image
from mazegui.generators import ENDS, GENERATORS, draw_seed
from mazegui.render.texts import translate
from mazegui.ui.dialogs.drawing_form import DrawingForm
from mazegui.ui.dialogs.preview import PreviewDialog

_SIDES: Final = (5, 201)


class BookletDialog(PreviewDialog):
    suffix = ".pdf"

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Booklet"))
        self.form = form = DrawingForm(self)
        form.add_title("").setPlaceholderText(self.tr("Maze"))
        form.add_number("count", self.tr("&Mazes"), COUNTS, 12)
        generators = {name: translate(generator.label) for name, generator in GENERATORS.items()}
        form.add_choice("generator", self.tr("&Generator"), generators)
        form.add_number("rows", self.tr("&Rows"), _SIDES, 41, self.tr(" blocks")).setSingleStep(2)
        form.add_number("cols", self.tr("&Columns"), _SIDES, 31, self.tr(" blocks")).setSingleStep(2)
        form.add_tick("growing", self.tr("Gr&ow up to this size"))
        form.add_choice("ends", self.tr("&Ends"), {name: translate(label) for name, label in ENDS.items()}, "gaps")
        form.add_number("loops", self.tr("&Loops"), (0, 100), 0, " %")
        form.add_number("seed", self.tr("First &seed"), (0, 999_999_999), draw_seed())
        form.add_style(thin=True)
        form.add_paper()
        form.add_choice("per_page", self.tr("O&n each page"), {number: str(number) for number in PER_PAGE}, 4)
        form.add_tick("answers", self.tr("&Answer pages at the back"), True)
        form.changed.connect(self._allow_lines)
        self.lay_out(form, self.tr("Save…"))

    @property
    def name_filter(self) -> str:
        return f"{self.tr('PDF booklet')} (*{self.suffix})"

    @property
    def booklet(self) -> Booklet:
        recipe = Recipe(*(self.form[name] for name in ("generator", "rows", "cols", "seed", "loops", "ends")))
        chosen = {name: self.form[name] for name in ("count", "per_page", "growing", "answers", "title")}
        return Booklet(recipe, options=self.form.options, **chosen)

    def task(self, path: str | os.PathLike[str]) -> Callable[[], None]:
        """The work, which holds nothing of the dialog and can run on any thread."""
        return partial(self.booklet.save, path)

    def previewed(self) -> tuple[QImage, list[str]]:
        booklet = self.booklet
        note = self.tr("Pages: {pages}. The preview shows the first.").format(pages=booklet.page_count)
        return page_image(booklet.page(0), booklet.layout, self.preview.room), [note]

    def _allow_lines(self) -> None:
        is_lattice = GENERATORS[self.form["generator"]].perfect and self.form["rows"] % 2 and self.form["cols"] % 2
        self.form.controls["thickness"].setEnabled(bool(is_lattice))
