"""The File menu's commands, and the one way in for every maze that is opened, dropped or pasted."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QDateTime, QLocale, QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from mazegui.core.maze import Maze
from mazegui.core.messages import MazeError
from mazegui.formats import Ambiguous, Choices, Reading, load
from mazegui.solvers import SOLVERS
from mazegui.studio.examples import example
from mazegui.studio.jobs import Job
from mazegui.studio.recovery import Slot
from mazegui.studio.sheet import Options, Sheet
from mazegui.studio.source import Source
from mazegui.studio.studio import Mode, Studio
from mazegui.ui.dialogs.reading import ReadingDialog, describe
from mazegui.ui.dialogs.size import NewDialog
from mazegui.ui.feedback import Feedback

Then = Callable[[], object]

_NO_CHOICES: Final = Choices()
_Button = QMessageBox.StandardButton


class Files(QObject):
    def __init__(self, window: QWidget, studio: Studio, feedback: Feedback) -> None:
        super().__init__(window)
        self._window, self._studio, self._feedback = window, studio, feedback
        self._document, self._storage = studio.document, studio.storage
        self._reader: Job | None = None

    def new(self) -> None:
        dialog = NewDialog(self._window)
        dialog.accepted.connect(lambda: self.once_saved(partial(self._begin, dialog.sheet())))
        dialog.open()

    def open_example(self, title: str) -> None:
        maze = example(title)
        self.once_saved(partial(self._begin, Sheet.of(maze), maze, is_native=True))

    def choose_and_open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, self.tr("Open a maze"), str(self._folder()))
        if name:
            self.take(Source(Path(name)))

    def take(self, source: Source, as_edit: bool = False) -> None:
        """Read first, so that a bad source costs nothing. As an edit, it replaces the maze in one undo step."""

        def failed(error: MazeError) -> None:
            if isinstance(error, Ambiguous):
                self._ask_how(source, _NO_CHOICES, as_edit)
            else:
                again = {self.tr("Change…"): partial(self._ask_how, source, _NO_CHOICES, as_edit)}
                cause = self._studio.say(error.message)
                self._feedback.complain(
                    self.tr("Could not open the maze. {cause}").format(cause=cause),
                    again if source.is_present else None,
                )

        if self._reader:
            self._reader.cancel()
        self._reader = self._studio.jobs.start(
            lambda job: (reading := source.read(_NO_CHOICES), Sheet.of(reading.maze)),
            lambda found: self._accept(source, _NO_CHOICES, as_edit, *found),
            failed=failed,
            label=self.tr("Opening…"),
        )

    def save(self, then: Then = lambda: None) -> None:
        storage = self._storage
        if storage.source is None or not storage.is_native:
            return self.save_as(then)
        if storage.has_changed_on_disk:
            text = self.tr("Another program has changed “{name}” since it was opened.").format(name=storage.source.name)
            box = self._question(text, _Button.Cancel)
            keep_both = box.addButton(self.tr("Save as…"), QMessageBox.ButtonRole.AcceptRole)
            overwrite = box.addButton(self.tr("Overwrite"), QMessageBox.ButtonRole.DestructiveRole)
            box.setDefaultButton(keep_both)
            box.exec()
            if box.clickedButton() is not overwrite:
                return self.save_as(then) if box.clickedButton() is keep_both else None
        self._write(storage.source, then)

    def save_as(self, then: Then = lambda: None) -> None:
        path = self.ask_name(self.tr("Save the maze"), ".maze", self.tr("Mazes (*.maze)"))
        if path and not self._storage.is_foreign(path):
            self._write(path, then)
        elif path:
            self._feedback.complain(
                self.tr("“{name}” is in another program's format. Save under another name.").format(name=path.name)
            )

    def ask_name(self, title: str, suffix: str, name_filter: str) -> Path | None:
        """A file to write, which ends in the suffix. Replacing one has been agreed to."""
        source = self._storage.source
        stem = source.stem if source else "".join(c for c in self._document.facts.title if c.isalnum() or c in " -_")
        suggestion = self._folder() / f"{stem.strip()[:60] or 'maze'}{suffix}"
        if self._storage.is_foreign(suggestion):
            suggestion = suggestion.with_stem(f"{suggestion.stem} 2")
        name, _ = QFileDialog.getSaveFileName(self._window, title, str(suggestion), name_filter)
        if not name or name.lower().endswith(suffix):
            return Path(name) if name else None
        path = Path(name + suffix)
        text = self.tr("“{name}” already exists. Replace it?").format(name=path.name)
        return (
            None
            if os.path.lexists(path) and self._question(text, _Button.Yes | _Button.No).exec() != _Button.Yes
            else path
        )

    def once_saved(self, then: Then) -> None:
        """Go on when no unsaved work would be lost, or the user lets it go."""
        if not self._document.is_modified:
            then()
            return
        text = self.tr("Save the changes to this maze first?")
        answer = self._question(text, _Button.Save | _Button.Discard | _Button.Cancel).exec()
        if answer == _Button.Save:
            self.save(then)
        elif answer == _Button.Discard:
            then()

    def offer_recovery(self) -> None:
        notices, orphans = self._feedback.notices, self._studio.recovery.orphans
        if not orphans:
            return notices.withdraw("recovery")
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(orphans[0].kept_at)), QLocale.FormatType.ShortFormat)
        replies = {
            self.tr("Restore"): partial(self._restore, orphans[0]),
            self.tr("Discard"): partial(self._discard, orphans[0]),
        }
        text = self.tr("Unsaved work from {when} was kept.").format(when=when)
        if origin := orphans[0].origin:
            text = self.tr("Unsaved changes to “{name}” from {when} were kept.").format(
                name=Path(origin.path).name, when=when
            )
        notices.post("recovery", text, replies)

    def _restore(self, orphan: Slot) -> None:
        def restore(maze: Maze) -> None:
            if orphan in self._studio.recovery.orphans:
                self._begin(Sheet.of(maze), maze, is_native=True)
                self._document.history.resetClean()
                if origin := orphan.origin:
                    self._storage.resume(origin)
                self._studio.recovery.adopt(orphan)
                self.offer_recovery()

        self._studio.jobs.start(
            lambda job: load(orphan.file),
            lambda maze: self.once_saved(partial(restore, maze)),
            label=self.tr("Opening…"),
        )

    def _discard(self, orphan: Slot) -> None:
        self._studio.recovery.discard(orphan)
        self.offer_recovery()

    def _ask_how(self, source: Source, choices: Choices, as_edit: bool) -> None:
        dialog = ReadingDialog(self._window, self._studio, source, choices)

        def accepted() -> None:
            assert dialog.reading is not None
            self._accept(source, dialog.choices, as_edit, dialog.reading, Sheet.of(dialog.reading.maze))

        dialog.accepted.connect(accepted)
        dialog.open()

    def _accept(self, source: Source, choices: Choices, as_edit: bool, reading: Reading, sheet: Sheet) -> None:
        def proceed() -> None:
            if as_edit:
                self._document.replace(self.tr("Paste a maze"), sheet)
                self._feedback.notices.withdraw("error")
            else:
                self._begin(sheet, reading.maze, source.path, reading.native)
            if not reading.native:
                change = self.tr("Choose a problem…") if reading.problems else self.tr("Change…")
                replies = {change: partial(self._ask_how, source, choices, as_edit)}
                self._feedback.notices.post("reading", describe(reading, self._studio.say), replies)

        proceed() if as_edit else self.once_saved(proceed)

    def _begin(self, sheet: Sheet, maze: Maze | None = None, path: Path | None = None, is_native: bool = False) -> None:
        if self._reader:
            self._reader.cancel()
        self._studio.set_mode(Mode.EDIT)
        self._storage.open(sheet, path, is_native)
        self._feedback.notices.withdraw("error")
        stored = Options(maze.solver, maze.order, maze.diagonal) if maze else Options()
        # A file that says nothing about solving gets the user's choices, but not the last file's diagonal rule.
        is_silent = stored == Options() and not is_native
        options = replace(self._document.options, diagonal=self._studio.own_diagonal) if is_silent else stored
        if options.solver not in SOLVERS or SOLVERS[options.solver].refusal(options.diagonal):
            if not is_silent:
                self._feedback.complain(
                    self.tr("The file's solver, “{name}”, cannot be used here.").format(name=options.solver)
                )
            options = replace(options, solver=Options.solver)
        self._document.choose(**vars(options))

    def _write(self, path: Path, then: Then) -> None:
        def saved() -> None:
            self._feedback.notices.withdraw("error")
            self._feedback.tell(self.tr("Saved “{name}”").format(name=path.name))
            then()

        def failed(error: MazeError) -> None:
            self._feedback.complain(self._studio.say(error.message), {self.tr("Save as…"): self.save_as})

        self._storage.save(path, self.tr("Saving…"), saved, failed)

    def _folder(self) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        candidates = [path.parent for path in self._storage.recent[:1]] + [Path(documents)]
        return next(filter(os.path.isdir, candidates), Path.home())

    def _question(self, text: str, buttons: QMessageBox.StandardButton) -> QMessageBox:
        box = QMessageBox(QMessageBox.Icon.Question, "mazegui", text, buttons, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.finished.connect(box.deleteLater)
        return box
