"""The canvas with its legend, and a second one beside it when two runs are compared."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from mazegui.analysis.forms import outcome
from mazegui.analysis.narration import sentence
from mazegui.core.marks import DEAD_END, MARK
from mazegui.core.maze import Cell
from mazegui.core.steps import EVERY_KIND, RULES_OUT, VISITS, among
from mazegui.render.texts import translate
from mazegui.solvers import SOLVERS
from mazegui.studio.studio import Mode, Studio
from mazegui.ui.canvas import Canvas
from mazegui.ui.editor import Editor
from mazegui.ui.legend import Legend
from mazegui.ui.minimap import Minimap
from mazegui.ui.widgets import column, label, panel, row


class Stage(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self.canvas, self.rival = Canvas(studio), Canvas(studio, run_index=1)
        self.canvas.setObjectName("canvas")
        self.editor = Editor(self.canvas)
        self.minimap = Minimap(self.canvas)
        Editor(self.rival)
        self._captions = [label(), label()]
        for caption in self._captions:
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            caption.setMargin(6)
            caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        left = panel(column(self._captions[0], self.canvas, spacing=0))
        self._right = panel(column(self._captions[1], self.rival, spacing=0))
        halves = row(left, self._right, spacing=1)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        self.setLayout(column(halves, Legend(studio), spacing=0))
        self.editor.menu_wanted.connect(self._open_menu)
        for leader, follower in ((self.canvas, self.rival), (self.rival, self.canvas)):
            leader.view_changed.connect(partial(self._keep_in_step, leader, follower))
        studio.mode_changed.connect(self._show_mode)
        studio.scene_changed.connect(self._show_captions)
        studio.document.options_changed.connect(self._show_captions)
        self._show_mode()

    def _show_mode(self) -> None:
        for part in (self._right, self._captions[0]):
            part.setVisible(self._studio.mode is Mode.COMPARE)
        self._show_captions()
        self.canvas.setFocus()

    def _keep_in_step(self, leader: Canvas, follower: Canvas) -> None:
        if self.rival.isVisible() and not leader.signalsBlocked():
            follower.blockSignals(True)
            follower.look(leader.zoom, leader.origin, leader.is_fitted)
            follower.blockSignals(False)

    def _show_captions(self) -> None:
        rival = self._studio.playback.rival
        if rival is None:
            return
        sides = zip(
            self._captions, (self.canvas.run, self.rival.run), (self._studio.document.options, rival), strict=True
        )
        for caption, run, options in sides:
            timeline = run.timeline
            figures = self._studio.say(sentence(timeline.step, timeline.states)) if timeline and timeline.step else ""
            if run.outcome and run.is_at_end:
                figures = "   ".join(f"{translate(name)}: {value}" for name, value in run.outcome.figures.items())
                if not run.outcome.result.found:
                    figures = self._studio.say(outcome(run.outcome.result))
            caption.setText(f"{translate(SOLVERS[options.solver].label)} ({options.order})\n{figures}")

    def _open_menu(self, cell: Cell) -> None:
        playback, inspector = self._studio.playback, self.canvas.run.inspector
        if inspector is None:
            return
        timeline, marks_cell = inspector.timeline, inspector.marks_cell([cell])

        def jump(kinds: int) -> None:
            position = timeline.tape.find(
                lambda steps: marks_cell(steps) & among(steps, kinds), timeline.position, timeline.tape.first
            )
            playback.go_to_position(position or timeline.tape.first)

        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if timeline.states[cell] & MARK == DEAD_END:
            menu.addAction(self.tr("Jump to when it was marked 3"), partial(jump, RULES_OUT))
            if inspector.maze.solver != "dead-end-fill":
                menu.addAction(self.tr("Jump to when it was marked 2"), partial(jump, VISITS))
        else:
            menu.addAction(self.tr("Jump to when it was marked"), partial(jump, EVERY_KIND))
        pause = menu.addAction(self.tr("Pause here"), partial(playback.toggle_pause_at, cell))
        pause.setCheckable(True)
        pause.setChecked(cell in playback.pauses)
        playback.go_to(playback.place)
        menu.popup(self.canvas.viewport().mapToGlobal(self.canvas.blocks.centre(*cell).toPoint()))
