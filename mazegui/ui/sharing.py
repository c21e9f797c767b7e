"""The commands that take a maze out of the window or bring one in: the clipboard, exports and printing."""

import io
from collections.abc import Callable
from typing import Final

import numpy as np
from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from mazegui.analysis.forms import summary, write_result
from mazegui.analysis.listings import program
from mazegui.core.maze import Bytes, Cell, Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.terrain import walls_of
from mazegui.export import Options
from mazegui.export.png import to_image
from mazegui.formats import array_literal, encode
from mazegui.formats.text import text_rows
from mazegui.render.texts import translate
from mazegui.studio.source import Source
from mazegui.studio.studio import Mode, Studio
from mazegui.ui.dialogs.booklet import BookletDialog
from mazegui.ui.dialogs.export import ExportDialog
from mazegui.ui.editor import Editor
from mazegui.ui.feedback import Feedback
from mazegui.ui.files import Files
from mazegui.ui.tools.handling import Select

_REGION: Final = "application/x-mazegui-region"
_MOST_CHARACTERS: Final = 64 << 20


class Sharing(QObject):
    def __init__(self, window: QWidget, editor: Editor, files: Files, feedback: Feedback) -> None:
        super().__init__(window)
        self._window, self._editor, self._files, self._feedback = window, editor, files, feedback
        self._studio: Studio = editor.canvas.studio

    def copy(self) -> None:
        """The selection, else the maze as a matrix."""
        if (box := self._studio.selection.box) is None:
            return self._copy_made(lambda maze: encode(maze, "matrix").decode())
        region, packed, mime = self._studio.selection.content(), io.BytesIO(), QMimeData()
        np.savez(packed, region=region, corner=[blocks.start for blocks in box])
        mime.setData(_REGION, packed.getvalue())
        digits = walls_of(region).view(np.uint8) + np.uint8(ord("0"))
        # As bytes, which spares two conversions of a text that may be tens of megabytes.
        mime.setData("text/plain", b"".join(text_rows(digits, " ")))
        QGuiApplication.clipboard().setMimeData(mime)
        self._feedback.tell(self.tr("Copied"))

    def cut(self) -> None:
        self.copy()
        self._studio.selection.exchange(self.tr("Cut"), None)

    def paste(self) -> None:
        mime = QGuiApplication.clipboard().mimeData()
        if mime and mime.hasFormat(_REGION):
            self._place(**np.load(io.BytesIO(mime.data(_REGION).data())))
        elif source := mime and Source.offered_by(mime):
            self._files.take(source, as_edit=True)
        else:
            self._feedback.complain(self.tr("The clipboard holds no text, picture or file."))

    def copy_array(self, language: str) -> None:
        self._copy_made(lambda maze: array_literal(maze, language))

    def copy_program(self) -> None:
        language, base = self._studio.preferences.code_language, self._studio.preferences.base
        self._copy_made(lambda maze: program(maze, maze.solver, language, maze.order, maze.diagonal, base))

    def copy_picture(self) -> None:
        preferences, run = self._studio.preferences, self._studio.playback.run
        solved = run.is_at_end and run.outcome is not None
        thickness = None if self._studio.document.facts.thin else 1
        options = Options(solution=solved, marks=solved, base=preferences.base, thickness=thickness)
        self._copy_made(lambda maze: to_image(maze, options))

    def copy_result(self, form: str | None) -> None:
        """In a printed form, or else as the summary."""
        outcome, base = self._studio.playback.run.outcome, self._studio.preferences.base
        if outcome is None:
            return

        def text() -> str:
            if form is None:
                return summary(outcome.result, translate, base)
            written = _Clipping()
            write_result(outcome.result, form, written.write, base)
            return written.getvalue()

        self._studio.jobs.start(lambda job: text(), self._put, label=self.tr("Copying…"))

    def export(self) -> None:
        dialog = ExportDialog(self._studio.document.snapshot()(), self._studio.preferences.base, self._window)
        self._write(dialog, "export_choices")

    def make_booklet(self) -> None:
        self._write(BookletDialog(self._window), "booklet_choices")

    def print_maze(self) -> None:
        from mazegui.ui.dialogs.printing import print_maze

        try:
            print_maze(self._studio.document.snapshot()(), self._studio.preferences.base, self._window)
        except MazeError as error:
            self._feedback.complain(self._studio.say(error.message))

    def _write(self, dialog: ExportDialog | BookletDialog, setting: str) -> None:
        dialog.form.resume(getattr(self._studio.preferences, setting))
        if dialog.exec() and (path := self._files.ask_name(dialog.windowTitle(), dialog.suffix, dialog.name_filter)):
            setattr(self._studio.preferences, setting, dialog.form.habits)
            task, told = dialog.task(path), self.tr("Wrote “{name}”").format(name=path.name)
            self._studio.jobs.start(
                lambda job: task(), lambda _: self._feedback.tell(told), label=self.tr("Exporting…")
            )
        dialog.deleteLater()

    def _place(self, region: Bytes, corner: Cell) -> None:
        editor, selection, document = self._editor, self._studio.selection, self._studio.document
        home = tuple(map(int, corner)) if document.contains(corner) else (0, 0)
        row, col = editor.cursor or (editor.pointer.cell if editor.pointer else home)
        if document.facts.thin:
            # Posts must land on posts.
            row, col = row - int(row - corner[0]) % 2, col - int(col - corner[1]) % 2
        self._studio.set_mode(Mode.EDIT)
        editor.choose(Select)
        selection.put(document.begin(self.tr("Paste")), region, (row, col))
        selection.settle()

    def _copy_made(self, make: Callable[[Maze], str | QImage]) -> None:
        document = self._studio.document
        snapshot = document.snapshot()
        self._studio.jobs.start(
            lambda job: make(snapshot()), self._put, label=self.tr("Copying…"), inline=document.terrain.size < 10_000
        )

    def _put(self, content: str | QImage) -> None:
        clipboard = QGuiApplication.clipboard()
        clipboard.setText(content) if isinstance(content, str) else clipboard.setImage(content)
        self._feedback.tell(self.tr("Copied"))


class _Clipping(io.StringIO):
    """Text for the clipboard, which refuses to grow without bound."""

    def write(self, text: str) -> int:
        if self.tell() > _MOST_CHARACTERS:
            cause = QT_TRANSLATE_NOOP("mazegui", "That is over {limit:,} characters. Use the command mazegui solve.")
            raise MazeError(cause, limit=_MOST_CHARACTERS)
        return super().write(text)
