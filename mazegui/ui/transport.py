"""The bar under the maze: play, step, scrub, speed, and the sentence for the current step."""

import math
from collections.abc import Iterator, Mapping
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QSizePolicy, QSlider

from mazegui.analysis.narration import sentence
from mazegui.core.timeline import MOST_CELLS_MEASURED
from mazegui.studio.playback import Stride
from mazegui.studio.studio import Studio
from mazegui.ui.scrubber import Scrubber
from mazegui.ui.widgets import (
    action_button,
    chooser,
    column,
    having,
    label,
    row,
    scaled_font,
    show_choice,
    show_verdict,
)

_INSTANT: Final = 100


def speed_at(place: int) -> float:
    """Steps a second: 1 at the left, with fine control at the slow end."""
    return math.inf if place == _INSTANT else float(f"{10 ** (7 * (place / _INSTANT) ** 1.5):.2g}")


class Transport(QFrame):
    def __init__(self, studio: Studio, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self.setObjectName("transport")
        self._studio, self._playback = studio, studio.playback
        self.scrubber = Scrubber(studio.playback)
        self.scrubber.setMinimumWidth(120)
        self.sentence = label(wrap=True)
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._count, self._rate = label(muted=True), label(muted=True)
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._rate.setFixedWidth(self.fontMetrics().horizontalAdvance("8,500,000/s"))
        self.speed = having(QSlider(Qt.Orientation.Horizontal), maximum=_INSTANT, accessibleName=self.tr("Speed"))
        self.speed.setMaximumWidth(120)
        self.speed.setMinimumWidth(60)
        self.speed.valueChanged.connect(self._remember_speed)
        strides = {
            Stride.CELL: self.tr("By cell"),
            Stride.LINE: self.tr("By line"),
            Stride.JUNCTION: self.tr("By junction"),
        }
        self.stride = chooser(self.tr("How far one step goes"), strides, studio.playback.set_stride)

        buttons = row(
            *(action_button(actions[name]) for name in ("first", "back", "play", "forward", "last", "stop")), spacing=0
        )
        controls = row(
            buttons,
            self.scrubber,
            self._count,
            self.stride,
            label(self.tr("Speed"), muted=True),
            self.speed,
            self._rate,
            spacing=10,
        )
        self.setLayout(column(row(self.sentence, margins=(6, 0)), controls, margins=(10, 0), spacing=0))
        self.setContentsMargins(0, 8, 0, 0)
        self.set_large(False)
        studio.scene_changed.connect(self._follow)
        studio.document.replaced.connect(self._show_speed)
        studio.preferences.changed.connect(self._show_speed)
        self._follow()
        self._show_speed()

    def set_large(self, large: bool) -> None:
        self.sentence.setFont(scaled_font(2 if large else 1.15))

    def _follow(self) -> None:
        playback = self._playback
        self.scrubber.follow()
        show_choice(self.stride, playback.stride)
        length = f"{playback.length:,}" + "…" * any(not run.is_complete for run in playback.runs)
        self._count.setText(f"{playback.place:,} / {length}")
        self._count.setFixedWidth(self.fontMetrics().horizontalAdvance(f"{length} / {length}") + 16)
        if (quiz := self._studio.quiz) and quiz.is_answering:
            show_verdict(self.sentence, " ".join(map(self._studio.say, quiz.feedback)), quiz.miss is None)
        else:
            show_verdict(self.sentence, "  ".join([self._narration(), *self._caveats()]).strip(), None)

    def _narration(self) -> str:
        timeline = self._playback.run.timeline
        if timeline and self._playback.rival:
            return ""  # each side has its own
        if timeline and (step := timeline.step):
            return self._studio.say(sentence(step, timeline.states))
        return "" if self._playback.earliest else self.tr("Press Solve (F5) to watch, or F8 to take one step.")

    def _caveats(self) -> Iterator[str]:
        inspector, preferences = self._playback.run.inspector, self._studio.preferences
        if earliest := self._playback.earliest:
            yield self.tr("This run is long: it can go back only as far as step {step:,}.").format(step=earliest)
        is_wanted = preferences.heat_map or preferences.numbers in ("order", "distance")
        if is_wanted and inspector and not inspector.timeline.measured:
            text = self.tr("Distances and the order of visits are kept for up to {limit:,} cells.")
            yield text.format(limit=MOST_CELLS_MEASURED)

    def _remember_speed(self, place: int) -> None:
        self._studio.preferences.speed = place

    def _show_speed(self) -> None:
        place = self._studio.preferences.speed
        if place < 0:
            # Until the user chooses, the speed suits the maze: a run takes some ten seconds.
            wanted = max(self._studio.document.terrain.size / 16, 3)
            place = next((place for place in range(_INSTANT) if speed_at(place) >= wanted), _INSTANT)
        self.speed.blockSignals(True)
        self.speed.setValue(place)
        self.speed.blockSignals(False)
        self._playback.speed = rate = speed_at(place)
        steps = f"{rate:,.1f}".removesuffix(".0")
        self._rate.setText(self.tr("Instant") if math.isinf(rate) else self.tr("{steps}/s").format(steps=steps))
