"""Assembles everything inside the window. It is built anew when the language changes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QObject, Qt, QTimer
from PySide6.QtWidgets import QMenu, QMenuBar, QSplitter

from mazegui.core.messages import MazeError
from mazegui.studio.studio import Mode
from mazegui.ui.bars import Bars
from mazegui.ui.command_table import CommandTable
from mazegui.ui.commands import Actions
from mazegui.ui.dialogs.help import Help
from mazegui.ui.feedback import Feedback
from mazegui.ui.files import Files
from mazegui.ui.header import Header
from mazegui.ui.notices import Notices
from mazegui.ui.panels.side import SidePanel
from mazegui.ui.reshaping import Reshaping
from mazegui.ui.sharing import Sharing
from mazegui.ui.stage import Stage
from mazegui.ui.status import StatusBar
from mazegui.ui.transport import Transport
from mazegui.ui.widgets import column, panel

if TYPE_CHECKING:
    from mazegui.ui.window import MainWindow

_SIDE_WIDTH = 430
_HINT_MS = 3000


class Workspace(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.window, self.studio = window, (studio := window.studio)
        self.is_presenting = False
        self.stage = Stage(studio)
        self.header = Header(self.stage.editor)
        self.feedback = Feedback(Notices(), StatusBar(self.stage.editor))
        self.files = Files(window, studio, self.feedback)
        self.sharing = Sharing(window, self.stage.editor, self.files, self.feedback)
        self.reshaping = Reshaping(window, studio, self.feedback)
        self.help = Help(window)
        copy_menu = QMenu(self.stage)
        self.side = SidePanel(studio, copy_menu)
        table = CommandTable(self)
        self.actions = Actions(window, table.commands(), self.finish_input)
        self.transport = Transport(studio, self.actions.named)
        self.bars = Bars(self, studio, self.files, self.actions.named)
        self.bars.fill(copy_menu, ["result:"])
        window.setMenuBar(QMenuBar())
        self.bars.install(window, table.menus())
        self._lay_out()
        self._connect()
        self._show_parts()
        self.files.offer_recovery()

    def dismantle(self) -> None:
        for job in self.studio.jobs.running:
            if job.label:
                job.wait() if job is self.studio.storage.saving else job.cancel()
        self.help.close_lesson()
        for action in self.actions.named.values():
            self.window.removeAction(action)
        for bar in (self.bars.main, self.bars.tools):
            self.window.removeToolBar(bar)
        for part in (
            self.bars.main,
            self.bars.tools,
            self.files,
            self.sharing,
            self.reshaping,
            self.help,
            self.actions,
            self,
        ):
            part.deleteLater()

    def finish_input(self) -> None:
        self.stage.editor.finish()
        self.header.editing.commit_title()

    def escape(self) -> None:
        """End the innermost thing."""
        studio = self.studio
        if self.stage.editor.cancel():
            return
        if job := studio.jobs.foremost:
            job.cancel()
        elif studio.selection.box:
            studio.selection.clear()
        elif studio.playback.runs and studio.mode is not Mode.PREDICT:
            studio.playback.stop()
        elif not studio.annotations.is_empty:
            studio.annotations.clear()
        elif studio.mode is not Mode.EDIT:
            studio.set_mode(Mode.EDIT)
        elif self.is_presenting:
            self.toggle_presenting()

    def toggle_presenting(self) -> None:
        self.is_presenting = presenting = not self.is_presenting
        self.window.setWindowState(self.window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.help.close_lesson()
        self.side.set_presenting(presenting)
        self.transport.set_large(presenting)
        self._show_parts()
        self.place_splitter()
        self.stage.canvas.fit()
        withdraw = partial(self.feedback.notices.withdraw, "presenting")
        withdraw()
        if presenting:
            self.feedback.notices.post("presenting", self.tr("Press F11 to leave the presentation."))
            QTimer.singleShot(_HINT_MS, self, withdraw)

    def place_splitter(self) -> None:
        self.splitter.setSizes([max(self.window.width() - _SIDE_WIDTH - 50, 200), _SIDE_WIDTH])
        if self.is_presenting:
            width = self.side.code.wanted_width() + 70
            self.splitter.setSizes([max(self.window.screen().size().width() - width, 200), width])
        else:
            self.splitter.restoreState(QByteArray.fromBase64(self.studio.preferences.splitter.encode(errors="replace")))

    def _lay_out(self) -> None:
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        maze_side = column(self.header, self.feedback.notices, self.stage, spacing=0)
        maze_side.setStretch(2, 1)
        self.splitter.addWidget(panel(maze_side))
        self.splitter.addWidget(self.side)
        self.splitter.setStretchFactor(0, 1)
        whole = column(self.splitter, self.transport, spacing=0)
        whole.setStretch(0, 1)
        self.window.setCentralWidget(panel(whole))
        self.window.setStatusBar(self.feedback.status)
        self.place_splitter()
        self.stage.canvas.setFocus()

    def _connect(self) -> None:
        studio = self.studio
        for signal in (
            studio.document.described,
            studio.document.options_changed,
            studio.selection.changed,
            studio.playback.changed,
            studio.preferences.changed,
            studio.mode_changed,
            self.stage.editor.tool_changed,
        ):
            signal.connect(self.actions.refresh)
        studio.selection.changed.connect(self.stage.canvas.viewport().update)
        studio.preferences.changed.connect(self._show_parts)
        studio.mode_changed.connect(self._show_parts)
        studio.document.replaced.connect(self._drop_reading_notice)
        studio.document.lattice_broken.connect(self._explain_blocks)
        studio.jobs.refused.connect(self._complain)
        studio.recovery.failed.connect(self._warn_of_no_recovery)
        self.side.code.program_wanted.connect(self.sharing.copy_program)
        self.splitter.splitterMoved.connect(self._remember_splitter)

    def _show_parts(self) -> None:
        mode = self.studio.mode
        for part in (self.window.menuBar(), self.bars.main, self.bars.tools, self.feedback.status):
            part.setVisible(not self.is_presenting)
        self.header.setVisible(not self.is_presenting or mode is not Mode.EDIT)
        self.transport.setVisible(mode is not Mode.PLAY)
        is_wanted = self.studio.preferences.side_panel or self.is_presenting
        self.side.setVisible(is_wanted and mode in (Mode.EDIT, Mode.PREDICT))

    def _drop_reading_notice(self) -> None:
        self.feedback.notices.withdraw("reading")

    def _explain_blocks(self) -> None:
        self.feedback.tell(
            self.tr("Thin walls cannot show this edit, so the maze is now in blocks. Undo brings them back.")
        )

    def _complain(self, error: MazeError) -> None:
        self.feedback.complain(self.studio.say(error.message))

    def _warn_of_no_recovery(self, error: MazeError) -> None:
        text = self.tr("Unsaved work cannot be kept in the background, so save often. {cause}")
        self.feedback.tell(text.format(cause=self.studio.say(error.message)))

    def _remember_splitter(self) -> None:
        if not self.is_presenting:
            self.studio.preferences.splitter = bytes(self.splitter.saveState().toBase64().data()).decode()
