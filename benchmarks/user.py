"""The real window, worked by the tests' driver, with settings of its own."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication

from mazegui.studio.preferences import Preferences
from mazegui.ui.application import configure

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from driver import Driver


@contextmanager
def window_in_use() -> Iterator[Driver]:
    app = QApplication.instance() or QApplication([])
    configure(app)
    QStandardPaths.setTestModeEnabled(True)
    app.setApplicationName("mazegui-benchmark")
    Preferences(app).store.clear()
    user = Driver()
    try:
        yield user
    finally:
        user.shut()


def act_out(script: Iterator[object], interval: int = 16) -> None:
    """Run the event loop as the program does, and take the script on to its next `yield` at each tick."""
    loop, timer = QEventLoop(), QTimer(interval=interval, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: next(script, loop) is loop and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()
