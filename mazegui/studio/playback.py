"""The playhead: which step of the run, or of two compared runs, is on show."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from time import perf_counter
from typing import Any, Final

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mazegui.core.maze import Cell
from mazegui.core.steps import BATCH, BEATS, EVERY_KIND
from mazegui.core.timeline import Timeline
from mazegui.studio.document import Document
from mazegui.studio.jobs import Job, Jobs
from mazegui.studio.run import Outcome, Run, generating, solving
from mazegui.studio.sheet import Options

_FRAME_MS: Final = 16
_SEEK_SECONDS: Final = 0.004
_GLIMPSE_SECONDS: Final = 0.3
_SEARCHED_AT_ONCE: Final = 32 * BATCH


class Stride(Enum):
    """How far one step goes."""

    LINE = auto()
    CELL = auto()
    JUNCTION = auto()


class Playback(QObject):
    changed = Signal()  # a run began, ended or went; play or pause; the stride; the pauses
    moved = Signal()

    def __init__(self, parent: QObject, document: Document, jobs: Jobs) -> None:
        super().__init__(parent)
        self.runs: list[Run] = []
        self.rival: Options | None = None
        self.is_playing = False
        self.speed = 5.0  # steps a second; infinite for instant
        self.stride = Stride.CELL
        self.pauses: set[Cell] = set()
        self._document, self._jobs = document, jobs
        self._wanted = 0.0
        self._ticked_at = self._shown_at = 0.0
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        document.edited.connect(self.stop)
        document.options_changed.connect(self.stop)
        document.replaced.connect(self._forget_pauses)

    @property
    def run(self) -> Run:
        """The first run; an empty one if there is none."""
        return self.runs[0] if self.runs else Run()

    @property
    def kinds(self) -> int:
        """The kinds of step that `place` and `length` count."""
        return EVERY_KIND if self.stride is Stride.LINE else BEATS

    @property
    def place(self) -> int:
        return max((line.tape.count(self.kinds, line.position) for line in self._timelines()), default=0)

    @property
    def earliest(self) -> int:
        return max((line.tape.count(self.kinds, line.tape.first) for line in self._timelines()), default=0)

    @property
    def length(self) -> int:
        return max((line.tape.count(self.kinds) for line in self._timelines()), default=0)

    def toggle(self) -> None:
        if self.is_playing:
            return self.go_to(self.place)
        if self.runs and all(run.is_at_end for run in self.runs):
            if self.earliest or not self.run.inspector:
                self.stop()
            self._wanted = 0
        else:
            self._wanted = self.place
        self._wanted += 1
        self._proceed(playing=True)

    def solve_at_once(self) -> None:
        if self.run.timeline and not self.run.inspector:
            self.stop()
        self.go_to(math.inf)

    def go_to(self, place: float) -> None:
        """Pause at a place, solving first if there is no run."""
        self._wanted = max(place, self.earliest)
        self._proceed(playing=False)

    def go_to_position(self, position: int) -> None:
        if timeline := self.run.timeline:
            self.go_to(timeline.tape.count(self.kinds, position))

    def step(self, direction: int) -> None:
        inspector = self.run.inspector
        if self.stride is Stride.JUNCTION and inspector:
            tape, here = inspector.timeline.tape, inspector.timeline.position - (direction < 0)
            far = min(max(here + direction * 8 * BATCH, tape.first), tape.end)
            self.go_to_position(tape.find(inspector.is_turning_point, max(here, tape.first), far) or far)
        elif self.runs or direction > 0:
            self.go_to((self.place if self.is_playing or math.isinf(self._wanted) else int(self._wanted)) + direction)

    def set_stride(self, stride: Stride) -> None:
        self.stride = stride
        self._wanted = self._wanted if math.isinf(self._wanted) else self.place
        self.changed.emit()

    def set_rival(self, rival: Options | None) -> None:
        self.rival = rival
        self.stop()
        self.changed.emit()

    def toggle_pause_at(self, cell: Cell) -> None:
        self.pauses ^= {cell}
        self.changed.emit()

    def watch_generation(self) -> None:
        if self._document.facts.recipe:
            self.stop()
            self._launch(partial(generating, self._document.snapshot()))
            self._proceed(playing=True)

    def stop(self) -> None:
        if self.runs:
            for run in self.runs:
                if run.job:
                    run.job.cancel()
            self.runs, self.is_playing, self._wanted = [], False, 0
            self._timer.stop()
            self.changed.emit()

    def _forget_pauses(self) -> None:
        self.pauses = set()

    def _timelines(self) -> list[Timeline]:
        return [run.timeline for run in self.runs if run.timeline]

    def _proceed(self, playing: bool) -> None:
        is_news = playing != self.is_playing or not self.runs
        if not self.runs:
            snapshot, rival = self._document.snapshot(), self.rival
            self._launch(partial(solving, snapshot))
            if rival:
                self._launch(partial(solving, lambda: snapshot().replace(**vars(rival))))
        self.is_playing, self._ticked_at = playing, perf_counter()
        self._shown_at = self._ticked_at
        if is_news:
            self.changed.emit()
        self._timer.start()
        self._tick()

    def _launch(self, work: Callable[[Job], object]) -> None:
        run = Run()
        self.runs.append(run)
        receive, complete = partial(self._receive, run), partial(self._complete, run)
        run.job = self._jobs.start(work, complete, received=receive)
        run.job.finished.connect(self._stop_if_broken)

    def _receive(self, run: Run, item: Any) -> None:
        if run.timeline is None:
            run.timeline, run.inspector = item
            self.changed.emit()
            return
        run.timeline.append(item)
        if math.isinf(self._wanted) and not (self.is_playing and self.pauses):
            run.timeline.seek(run.timeline.position + 2 * BATCH)
        self._hold_if_full(run)
        if not self._timer.isActive():
            self._timer.start()

    def _complete(self, run: Run, outcome: Outcome | None) -> None:
        run.outcome, run.is_complete, run.job = outcome, True, None
        self._timer.start()
        self._tick()
        self.changed.emit()

    def _stop_if_broken(self) -> None:
        if any(run.job and run.job.is_over for run in self.runs):
            self.stop()

    def _hold_if_full(self, run: Run) -> None:
        if run.timeline and run.job:
            run.job.hold(not run.timeline.make_room())

    def _tick(self) -> None:
        now, was_playing = perf_counter(), self.is_playing
        if self.is_playing and self._timelines():
            ahead = self._wanted + self.speed * min(max(now - self._ticked_at, 1e-6), 0.1)
            self._wanted = self._stopping_at_pauses(min(ahead, self.length + 1) if math.isfinite(ahead) else ahead)
        self._ticked_at = now
        if all(run.is_complete for run in self.runs):
            self._wanted = min(self._wanted, self.length)
        before = [line.position for line in self._timelines()]
        arrived = [line.seek(self._position_in(line), _SEEK_SECONDS) for line in self._timelines()]
        for run in self.runs:
            self._hold_if_full(run)
        if all(run.is_at_end for run in self.runs):
            self.is_playing = False
        if all(arrived) and not self.is_playing:
            self._timer.stop()
        is_growing = not all(run.is_complete for run in self.runs)
        # On the way to an instant result, painting every frame would take most of the time.
        is_due = not (is_growing and math.isinf(self._wanted)) or now > self._shown_at + _GLIMPSE_SECONDS
        if is_due and (is_growing or before != [line.position for line in self._timelines()]):
            self._shown_at = now
            self.moved.emit()
        if self.is_playing != was_playing:
            self.changed.emit()

    def _position_in(self, timeline: Timeline) -> int:
        tape = timeline.tape
        return tape.position_after(self.kinds, int(min(self._wanted, tape.end + 1)))

    def _stopping_at_pauses(self, wanted: float) -> float:
        inspector = self.run.inspector
        if not (inspector and self.pauses):
            return wanted
        tape, here = inspector.timeline.tape, inspector.timeline.position
        wanted = min(wanted, tape.count(self.kinds, here + _SEARCHED_AT_ONCE))
        there = tape.position_after(self.kinds, int(wanted))
        if there > here and (hit := tape.find(inspector.marks_cell(list(self.pauses)), here, there)):
            self.is_playing = False
            return tape.count(self.kinds, hit)
        return wanted
