"""Starting the program's window."""

import gc
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from mazegui.data import DATA
from mazegui.studio.source import Source
from mazegui.ui.window import MainWindow
from mazegui.version import VERSION


class Application(QApplication):
    window: MainWindow | None = None

    def event(self, event: QEvent) -> bool:
        # macOS sends a double-clicked document as an event.
        if isinstance(event, QFileOpenEvent) and self.window:
            self.window.parts.files.take(Source(Path(event.file())))
        return super().event(event)


def configure(app: QApplication) -> None:
    app.setApplicationName("mazegui")
    app.setApplicationVersion(VERSION)
    app.setDesktopFileName("mazegui")
    app.setWindowIcon(QIcon(str(DATA / "icon.svg")))
    app.setStyle("Fusion")
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 10))
    app.setFont(font)
    # A frame takes the interpreter's lock back from a worker many times, and would wait 5 ms for each.
    sys.setswitchinterval(0.0002)


def run_window(file: str | None) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        print("mazegui: there is no display for the window. See mazegui --help for the commands.", file=sys.stderr)
        return 2
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        # PySide6 has no Fcitx plugin, but Fcitx 5 also answers as IBus.
        os.environ.update(QT_IM_MODULES="fcitx;ibus", IBUS_USE_PORTAL="1")
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else Application(sys.argv[:1])
    configure(app)
    Application.window = window = MainWindow()

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        window.report_fault(error)

    sys.excepthook = report
    # Ctrl+C in the terminal ends the program at once; unsaved work is offered back at the next start.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    if file:
        window.parts.files.take(Source(Path(file)))
    # What exists now lives as long as the program, and scanning it again would cost frames.
    gc.freeze()
    return app.exec()
