"""The Check tab: is my answer right?"""

from PySide6.QtWidgets import QPlainTextEdit

from mazegui.analysis.checking import Verdict, check
from mazegui.studio.studio import Studio
from mazegui.ui.panels.inquiry import MARGINS, Inquiry
from mazegui.ui.widgets import button, column, having, label, row, show_verdict


class CheckPanel(Inquiry):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self.answer = having(QPlainTextEdit(tabChangesFocus=True), accessibleName=self.tr("Your answer"))
        self.answer.setPlaceholderText("DDRRUURR\n(1, 1) → (1, 2) → (2, 2)\nPoint [x=1, y=1]")
        self.go = button(self.tr("Check my answer"), self.ask)
        self.verdict, self.findings = label(wrap=True), label(wrap=True)
        self.answer.setMaximumHeight(self.fontMetrics().lineSpacing() * 9)
        hint = self.tr("Paste a path, as letters, arrows, coordinates or triples, or a matrix of marks.")
        parts = (label(hint, muted=True, wrap=True), self.answer, row(None, self.go), self.verdict, self.findings, None)
        self.setLayout(column(*parts, margins=MARGINS))
        self.clear()

    def ask(self) -> None:
        answer, base = self.answer.toPlainText(), self.studio.preferences.base
        self.start(
            self.tr("Checking…"),
            lambda maze, job: check(maze, answer, base=base or None),
            self._show,
            failed=lambda error: self.findings.setText(self.studio.say(error.message)),
        )

    def clear(self) -> None:
        self.verdict.clear()
        self.findings.clear()

    def _show(self, verdict: Verdict) -> None:
        first, *others = map(self.studio.say, verdict.findings + verdict.assumptions)
        show_verdict(self.verdict, first, verdict.legal)
        self.findings.setText("\n".join(others))
        self.show_path(verdict.path, verdict.wrong_cell)
        self.studio.annotations.point_at(None if verdict.wrong_cell else verdict.differs_at)
