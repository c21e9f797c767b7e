"""The solver's listing, with the running line highlighted."""

from functools import partial

from pygments import lex
from pygments.lexers import get_lexer_by_name
from pygments.styles import get_style_by_name
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QResizeEvent, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from mazegui.analysis import listings
from mazegui.analysis.listings import Listing, listing
from mazegui.core.directions import NOWHERE
from mazegui.core.steps import JOINS
from mazegui.render.texts import translate
from mazegui.studio.studio import Studio
from mazegui.ui import theme
from mazegui.ui.widgets import chooser, column, having, icon_button, label, row, scaled_font, show_choice

LANGUAGES = {key: language.label for key, language in listings.LANGUAGES.items()}


class CodePane(QWidget):
    program_wanted = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._listing: Listing | None = None
        self._line: int | None = None
        self.text = having(QPlainTextEdit(readOnly=True, tabChangesFocus=True), accessibleName=self.tr("Code"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setUndoRedoEnabled(False)
        self.text.document().setDocumentMargin(6)
        self.text.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._heading = label(bold=True)
        self._heading.setMinimumHeight(30)
        self.language = chooser(
            self.tr("Programming language"), LANGUAGES, partial(setattr, studio.preferences, "code_language")
        )
        self._copy = icon_button("content-copy", self.tr("Copy as program"), self.program_wanted.emit)
        self.setLayout(column(row(self._heading, None, self.language, self._copy, spacing=4), self.text, spacing=4))
        self.set_large(False)
        studio.document.options_changed.connect(self._load)
        studio.preferences.changed.connect(self._load)
        studio.playback.moved.connect(self._follow)
        studio.playback.changed.connect(self._follow)
        self._load()

    @property
    def current_line(self) -> str | None:
        return None if self._line is None else self.text.document().findBlockByNumber(self._line).text()

    @property
    def is_runnable(self) -> bool:
        return self._listing is not None and self._listing.language in LANGUAGES

    def wanted_width(self) -> int:
        return max(map(self.text.fontMetrics().horizontalAdvance, self.text.toPlainText().splitlines()))

    def set_large(self, large: bool) -> None:
        self.text.setFont(scaled_font(1.45 if large else 0.92, fixed=True))
        self._limit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._line is None:
            self._scroll_to_algorithm()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._listing:
            self._colour(self._listing)

    def _load(self) -> None:
        options, preferences = self._studio.document.options, self._studio.preferences
        language = preferences.code_language
        shown = listing(options.solver, language, options.order, options.diagonal, preferences.base, translate)
        show_choice(self.language, language)
        if shown != self._listing:
            self._listing = shown
            self._heading.setText(self.tr("Code") if self.is_runnable else self.tr("Pseudocode"))
            self.language.setVisible(self.is_runnable)
            self._copy.setVisible(self.is_runnable)
            self._colour(shown)

    def _colour(self, shown: Listing) -> None:
        style = get_style_by_name(theme.current().code_style)
        self.text.clear()
        cursor = self.text.textCursor()
        lexer = get_lexer_by_name(shown.language if self.is_runnable else "text", ensurenl=False)
        for token, text in lex(shown.text, lexer):
            looks = QTextCharFormat()
            if colour := style.style_for_token(token)["color"]:
                looks.setForeground(QColor(f"#{colour}"))
            cursor.insertText(text, looks)
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        self._line = -1
        self._limit_height()
        self._scroll_to_algorithm()
        self._follow()

    def _limit_height(self) -> None:
        """A short listing leaves the room to the pane below."""
        lines = self.text.document().blockCount() + 2
        self.setMaximumHeight(lines * self.text.fontMetrics().lineSpacing() + self._heading.minimumHeight() + 10)

    def _scroll_to_algorithm(self) -> None:
        """Begin the view at the paragraph with the first line that runs, past the set-up."""
        if self._listing:
            lines = self._listing.text.splitlines()[: min(self._listing.line_of.values())]
            self.text.verticalScrollBar().setValue(
                max((at + 1 for at, line in enumerate(lines) if not line), default=0)
            )

    def _follow(self) -> None:
        inspector = self._studio.playback.run.inspector
        step = inspector.timeline.step if inspector else None
        line = None
        if step and self._listing:
            is_opening = step.direction == NOWHERE and step.is_among(JOINS)
            line = self._listing.start_line if is_opening else self._listing.line_of.get(step.kind)
        if line == self._line:
            return
        self._line = line
        highlights = []
        if line is not None:
            highlight = QTextEdit.ExtraSelection()
            highlight.cursor = QTextCursor(self.text.document().findBlockByNumber(line))
            highlight.format.setBackground(QColor(theme.current().line_wash))
            highlight.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            highlights.append(highlight)
            self._scroll_to_algorithm()
            self.text.setTextCursor(highlight.cursor)
        self.text.setExtraSelections(highlights)
