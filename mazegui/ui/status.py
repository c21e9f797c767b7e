"""The status bar: the cell under the pointer, long work, the size and the zoom."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QStatusBar

from mazegui.analysis.forms import figure
from mazegui.core.marks import DEAD_END, FRONTIER, MARK, OPEN, REPORTED, VISITED, WALL
from mazegui.core.maze import Cell
from mazegui.core.messages import cell_text
from mazegui.core.terrain import COST_SHIFT
from mazegui.render.texts import translate
from mazegui.solvers import SOLVERS
from mazegui.ui.editor import Editor
from mazegui.ui.widgets import having, icon_button, label, panel, row

_PROGRESS_MS = 120


class StatusBar(QStatusBar):
    def __init__(self, editor: Editor) -> None:
        super().__init__(sizeGripEnabled=False)
        self._editor, self._canvas, self._studio = editor, editor.canvas, editor.canvas.studio
        self._cell, self._facts, self._task = label(muted=True), label(muted=True), label()
        self._cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bar = having(QProgressBar(textVisible=False), maximumWidth=140, accessibleName=self.tr("Progress"))
        stop = icon_button("close", self.tr("Stop (Esc)"), self._stop)
        stop.setFixedSize(20, 20)
        self._progress = panel(row(self._task, self._bar, stop))
        self.setContentsMargins(10, 0, 10, 0)
        self.setMinimumHeight(26)
        self.addWidget(self._cell, 1)
        self.addPermanentWidget(self._progress)
        self.addPermanentWidget(self._facts)
        self._timer = QTimer(self, interval=_PROGRESS_MS)
        self._timer.timeout.connect(self._show_progress)
        self._studio.jobs.changed.connect(self._watch_jobs)
        editor.pointed.connect(self._announce)
        for signal in (self._studio.scene_changed, self._studio.document.edited):
            signal.connect(self._show_cell)
        for signal in (
            self._canvas.view_changed,
            self._studio.document.described,
            self._studio.document.options_changed,
            self._studio.live.changed,
        ):
            signal.connect(self._show_facts)
        self._show_progress()
        self._show_cell()

    def _announce(self) -> None:
        self._show_cell()
        if self._editor.cursor:
            self._canvas.setAccessibleDescription(self._cell.text())
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._canvas, self._cell.text()))

    def _show_cell(self) -> None:
        pointer = self._editor.pointer
        is_shown = pointer and self._studio.document.contains(pointer.cell) and not self._studio.game
        self._cell.setText(
            "  ·  ".join(self._describe(pointer.cell)) if pointer and is_shown else translate(self._editor.tool.hint)
        )

    def _describe(self, cell: Cell) -> list[str]:
        document, inspector = self._studio.document, self._canvas.run.inspector
        state = int((inspector.timeline.states if inspector else document.terrain)[cell])
        mark = WALL if state & REPORTED == WALL else state & MARK
        names = {
            OPEN: self.tr("open (0)"),
            WALL: self.tr("wall (1)"),
            VISITED: self.tr("visited (2)"),
            DEAD_END: self.tr("dead end (3)"),
            FRONTIER: self.tr("frontier"),
        }
        parts = [cell_text(cell, self._studio.preferences.base), names[mark]]
        parts += [self.tr("start")] * (cell == document.facts.start) + [self.tr("goal")] * (
            cell in document.facts.goals
        )
        if cost := int(document.terrain[cell]) >> COST_SHIFT:
            parts.append(self.tr("cost {cost}").format(cost=cost + 1))
        if inspector and inspector.timeline.measured and mark not in (OPEN, WALL):
            g, h, f = map(figure, inspector.scores(cell))
            has_estimate = SOLVERS[inspector.maze.solver].by_estimate
            parts.append(f"g = {g}   h = {h}   f = {f}" if has_estimate else self.tr("distance {g}").format(g=g))
        return parts

    def _show_facts(self) -> None:
        studio = self._studio
        rows, cols = studio.document.terrain.shape
        parts = [f"{rows} × {cols}", self.tr("{pixels} px a block").format(pixels=f"{self._canvas.zoom:.3g}")]
        if studio.document.facts.thin:
            parts.insert(1, self.tr("{rows} × {cols} cells").format(rows=rows // 2, cols=cols // 2))
        if studio.document.options.diagonal != "never":
            parts.insert(0, self.tr("Diagonal moves are on"))
        if studio.preferences.live_solve and studio.live.is_current:
            moves = studio.live.moves
            parts.insert(0, self.tr("No path") if moves is None else self.tr("Moves: {moves:,}").format(moves=moves))
        self._facts.setText("  ·  ".join(parts))

    def _watch_jobs(self) -> None:
        # Work that is over before the first tick never shows.
        if self._studio.jobs.foremost is None:
            self._show_progress()
        elif not self._timer.isActive():
            self._timer.start()

    def _show_progress(self) -> None:
        job = self._studio.jobs.foremost
        self._progress.setVisible(job is not None)
        if job is None:
            return self._timer.stop()
        done, total = job.progress
        self._task.setText(job.label)
        self._bar.setMaximum(1000 if total else 0)
        self._bar.setValue(int(1000 * done / total) if total else 0)

    def _stop(self) -> None:
        if job := self._studio.jobs.foremost:
            job.cancel()
