"""The main window: its title, its size, what is dropped on it, and closing."""

import traceback
from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from mazegui.studio.preferences import Preferences
from mazegui.studio.source import Source
from mazegui.studio.studio import Studio
from mazegui.ui import language, theme
from mazegui.ui.workspace import Workspace

_FIRST_SIZE = QSize(1366, 820)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        preferences = Preferences(self)
        language.apply(preferences.language)
        theme.apply(preferences.theme)
        self.studio = Studio(self, preferences)
        self._may_close = False
        self._resize_to_default()
        self.restoreGeometry(QByteArray.fromBase64(preferences.window.encode(errors="replace")))
        self.parts = Workspace(self)
        preferences.changed.connect(self._apply_preferences, Qt.ConnectionType.QueuedConnection)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_preferences)
        for signal in (self.studio.document.described, self.studio.storage.changed):
            signal.connect(self._show_title)
        self._show_title()

    def reset(self) -> None:
        self.studio.preferences.reset()
        self.showNormal()
        self._resize_to_default()
        self.parts.place_splitter()

    def report_fault(self, error: BaseException) -> None:
        """An exception that nothing expected: keep the work, and offer the details."""
        details = "".join(traceback.format_exception(error))
        text = self.tr("Something went wrong inside mazegui ({kind}). Your maze is still here; please save it.")
        copy = partial(QGuiApplication.clipboard().setText, details)
        self.parts.feedback.complain(text.format(kind=type(error).__name__), {self.tr("Copy details"): copy})
        self.studio.recovery.keep()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.parts.finish_input()
        if not self._may_close:
            self.parts.files.once_saved(self._close_for_good)
        event.setAccepted(self._may_close)
        if self._may_close:
            if not self.parts.is_presenting:
                self.studio.preferences.window = bytes(self.saveGeometry().toBase64().data()).decode()
            self.studio.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        mime = event.mimeData()
        event.setAccepted(mime.hasUrls() or mime.hasText() or mime.hasImage())

    def dropEvent(self, event: QDropEvent) -> None:
        if source := Source.offered_by(event.mimeData()):
            # Never a move, or the sender would delete its original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.parts.files.take(source, as_edit=source.path is None)

    def _close_for_good(self) -> None:
        # A large maze finishes saving after the close event, and then closes the window again.
        self._may_close = True
        QTimer.singleShot(0, self, self.close)

    def _resize_to_default(self) -> None:
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() - QSize(0, 40)))

    def _apply_preferences(self) -> None:
        preferences = self.studio.preferences
        theme.apply(preferences.theme)
        if language.resolve(preferences.language) != language.current():
            language.apply(preferences.language)
            self.parts.dismantle()
            self.parts = Workspace(self)
            self._show_title()

    def _show_title(self) -> None:
        document, source = self.studio.document, self.studio.storage.source
        name = source.name if source else document.facts.title or self.tr("Untitled maze")
        # Qt reads [*] as the place of the modified marker, and a doubled one as itself.
        self.setWindowTitle(" ".join(name.replace("[*]", "[*][*]").split()) + "[*] — mazegui")
        self.setWindowModified(document.is_modified)
