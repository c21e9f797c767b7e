"""Choosing a format for the open maze, and how it is drawn."""

import os
from collections.abc import Callable
from dataclasses import asdict, replace
from itertools import islice
from typing import Final

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from mazegui.core.maze import Maze
from mazegui.export import PICTURES, SUFFIXES, gif, png, save
from mazegui.export.drawing import Drawing
from mazegui.export.options import SCALES, SECONDS, Options
from mazegui.export.pdf import Page, arrangement, captioned, page_image
from mazegui.export.pictures import check_picture
from mazegui.formats import WRITERS, losses
from mazegui.render.texts import say, translate
from mazegui.ui.dialogs.drawing_form import MazeForm
from mazegui.ui.dialogs.preview import PreviewDialog

_DRAWN: Final = ("title", "thickness", "ink_saving", "digits", "rulers")
_ROWS: Final = {
    "png": (*_DRAWN, "solution", "marks", "scale"),
    "svg": (*_DRAWN, "solution", "marks"),
    "pdf": (*_DRAWN, "solution", "marks", "paper"),
    "gif": (*_DRAWN, "scale", "seconds"),
}
_SCALE_OF: Final = {"png": png.scale_of, "gif": gif.scale_of}
_LABELS: Final = PICTURES | {name: writer.label for name, writer in WRITERS.items()}

# A larger maze is previewed by its corner, unsolved.
_PREVIEWED_SIDE: Final = 129
_PREVIEWED_LINES: Final = 60


class ExportDialog(PreviewDialog):
    def __init__(self, maze: Maze, base: int = 0, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export"))
        self._maze = maze
        self.form = form = MazeForm(self, maze, base)
        formats = form.add_choice(
            "format", self.tr("&Format"), {name: translate(label) for name, label in _LABELS.items()}
        )
        formats.insertSeparator(len(PICTURES))
        formats.currentIndexChanged.connect(self._show_rows)
        form.add_drawing_rows()
        scale = form.add_number("scale", self.tr("S&cale"), (0, SCALES[1]), 0, self.tr(" pixels a block"))
        scale.setSpecialValueText(self.tr("Automatic"))
        form.add_paper()
        form.add_number("seconds", self.tr("&Length"), SECONDS, int(Options.seconds), self.tr(" seconds"))
        self._show_rows()
        self.lay_out(form, self.tr("Export…"))

    @property
    def suffix(self) -> str:
        return SUFFIXES[self.form["format"]][0]

    @property
    def name_filter(self) -> str:
        return f"{translate(_LABELS[self.form['format']])} (*{self.suffix})"

    def task(self, path: str | os.PathLike[str]) -> Callable[[], None]:
        """The work, which holds nothing of the dialog and can run on any thread."""
        maze, format, options = self._maze, self.form["format"], asdict(self.form.options)
        title = self.form["title"] if format in PICTURES else maze.title
        return lambda: save(maze if title == maze.title else maze.replace(title=title), path, format, **options)

    def previewed(self) -> tuple[QImage | str, list[str]]:
        format = self.form["format"]
        if format not in PICTURES:
            lost = losses(self._maze, format)
            return self._first_lines(format), list(map(say, lost))
        drawing, notes = self.form.drawing(), []
        check_picture(drawing, format)
        if format in _SCALE_OF:
            size = drawing.size_at(_SCALE_OF[format](drawing))
            notes.append(self.tr("{width:,} x {height:,} pixels").format(width=size.width(), height=size.height()))
        if format == "gif":
            drawing.options = replace(drawing.options, solution=True, marks=True)
        if max(self._maze.walls.shape) > _PREVIEWED_SIDE:
            drawing.picture.terrain = drawing.picture.terrain[:_PREVIEWED_SIDE, :_PREVIEWED_SIDE]
            notes.append(self.tr("The preview shows only the top left corner, unsolved."))
        elif self.form.solved(drawing).options.solution and not drawing.picture.route:
            notes.append(self.tr("The solver finds no path, so none is drawn."))
        return self._image(drawing, format), notes

    def _show_rows(self) -> None:
        self.form.show_only(["format", *_ROWS.get(self.form["format"], ())])

    def _image(self, drawing: Drawing, format: str) -> QImage:
        if format == "pdf":
            layout, _, _ = arrangement(drawing.options.paper, self._maze.walls.shape)
            return page_image(Page([captioned(drawing)]), layout, self.preview.room)
        drawing.options = replace(drawing.options, scale=None)
        return png.paint_image(drawing, drawing.scale_for(2 * self.preview.width()), vector=format == "svg")

    def _first_lines(self, format: str) -> str:
        beginning = b"".join(islice(WRITERS[format].write(self._maze), _PREVIEWED_LINES))
        lines = beginning.split(b"\n", _PREVIEWED_LINES)[:_PREVIEWED_LINES]
        return "\n".join(line[:600].decode(errors="replace") for line in lines)
