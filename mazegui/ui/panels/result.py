"""The run's figures so far, and its result."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QToolButton

from mazegui.analysis.forms import figure, outcome
from mazegui.core.steps import FILL, RULES_OUT, VISITS
from mazegui.render.texts import translate
from mazegui.studio.studio import Studio
from mazegui.ui.widgets import column, icon_button, label, row, scaled_font

_MOST_FIGURES = 5


class ResultCard(QFrame):
    def __init__(self, studio: Studio, copy_menu: QMenu) -> None:
        super().__init__()
        self.setObjectName("result")
        self._studio = studio
        self.verdict, self.remarks = label(bold=True, wrap=True), label(muted=True, wrap=True)
        self._copy = icon_button("content-copy", self.tr("Copy"))
        self._copy.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._copy.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self._copy.setMenu(copy_menu)
        self._figures = [(label(), label(muted=True)) for _ in range(_MOST_FIGURES)]
        grid = QGridLayout()
        for place, (value, name) in enumerate(self._figures):
            grid.addWidget(value, 0, place)
            grid.addWidget(name, 1, place)
        heading = row(self.verdict, self._copy)
        heading.setStretch(0, 1)
        self.setLayout(column(heading, grid, self.remarks, margins=(12, 6), spacing=0))
        for signal in (studio.playback.moved, studio.playback.changed, studio.preferences.changed, studio.live.changed):
            signal.connect(self._follow)
        self._follow()

    @property
    def figures(self) -> dict[str, str]:
        return {name.text(): value.text() for value, name in self._figures if name.text()}

    def _follow(self) -> None:
        run, say = self._studio.playback.run, self._studio.say
        ended = run.outcome if run.is_at_end else None
        self._copy.setEnabled(run.outcome is not None)
        self.remarks.setText(" ".join(map(say, ended.remarks)) if ended else "")
        self.remarks.setVisible(bool(self.remarks.text()))
        if ended:
            self.verdict.setText(say(outcome(ended.result)))
            return self._show({translate(name): value for name, value in ended.figures.items()})
        live = self._studio.live
        if live.is_current and not run.inspector:
            self.verdict.setText(self.tr("No path") if live.moves is None else self.tr("Solved while drawing"))
            return self._show({self.tr("Moves"): "–" if live.moves is None else figure(live.moves)})
        visited = ruled_out = "–"
        if run.inspector:
            tape, position = run.inspector.timeline.tape, run.inspector.timeline.position
            visited = figure(tape.count(VISITS, position) - tape.count(RULES_OUT & ~(1 << FILL), position))
            ruled_out = figure(tape.count(RULES_OUT, position))
        self.verdict.setText(self.tr("Searching…") if run.inspector else self.tr("Not solved yet"))
        self._show({self.tr("Moves"): "–", self.tr("Visited"): visited, self.tr("Dead ends"): ruled_out})

    def _show(self, figures: dict[str, str]) -> None:
        font = scaled_font(1.4 if sum(map(len, figures.values())) < 24 else 0.9, bold=True)
        texts = [*figures.items(), *[("", "")] * _MOST_FIGURES]
        for (value, name), (name_text, value_text) in zip(self._figures, texts, strict=False):
            name.setText(name_text)
            value.setText(value_text)
            if value.font() != font:
                value.setFont(font)
            name.setVisible(bool(name_text))
            value.setVisible(bool(name_text))
