"""Uses the real window the way a person does: with mouse and key events."""

import time
from contextlib import contextmanager
from unittest.mock import patch

from oracles import grid_text
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QFrame, QLabel, QMessageBox
from shiboken6 import isValid

from mazegui.studio.sheet import Sheet
from mazegui.ui.window import MainWindow

LEFT, RIGHT, MIDDLE, NONE = (getattr(Qt.MouseButton, f"{name}Button") for name in ("Left", "Right", "Middle", "No"))


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if value := condition():
            return value
        assert time.monotonic() < deadline, "the window never got there"
        time.sleep(0.001)


def click_button(parent, text):
    [button] = [
        each
        for each in parent.findChildren(QAbstractButton)
        if each.isVisible() and each.text().replace("&", "") == text
    ]
    QTest.mouseClick(button, LEFT)


class Driver:
    def __init__(self):
        self.window = MainWindow()
        self.studio = self.window.studio
        self.document, self.playback = self.studio.document, self.studio.playback
        self.window.resize(1366, 740)
        self.window.show()
        self.activate()

    parts = property(lambda self: self.window.parts)
    canvas = property(lambda self: self.parts.stage.canvas)
    side = property(lambda self: self.parts.side)
    maze = property(lambda self: self.document.snapshot()())
    walls = property(lambda self: grid_text(self.maze.walls))
    marks = property(lambda self: grid_text(self.canvas.picture.digits((slice(None), slice(None)))))
    sentence = property(lambda self: self.parts.transport.sentence.text())

    @property
    def notices(self):
        shown = [frame for frame in self.window.findChildren(QFrame, "notice") if not frame.isHidden()]
        return " ".join(frame.findChild(QLabel).text() for frame in shown)

    @property
    def dialog(self):
        return wait_until(lambda: next((each for each in self.window.findChildren(QDialog) if each.isVisible()), None))

    def activate(self):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            wait_until(self.window.isActiveWindow)
        self.canvas.setFocus()

    def shut(self):
        if not isValid(self.window):
            return
        self.document.settle()
        self.document.history.setClean()
        assert self.window.close()
        assert not any(job.isRunning() for job in self.studio.jobs.running)
        self.window.deleteLater()
        wait_until(lambda: True)

    def begin(self, maze):
        self.studio.storage.open(Sheet.of(maze))
        self.document.choose(solver=maze.solver, order=maze.order, diagonal=maze.diagonal)

    def rest(self):
        """Wait for the threads, and for the playhead to arrive."""
        wait_until(
            lambda: (
                not self.studio.jobs.running
                and not any(timer.isActive() for timer in self.playback.findChildren(QTimer))
            )
        )

    def keys(self, *sequences, wait=True):
        for sequence in sequences:
            self.activate()
            combination = QKeySequence(sequence)[0]
            QTest.keyClick(self.canvas, combination.key(), combination.keyboardModifiers())
            if wait:
                self.rest()

    def menu(self, name):
        action = self.parts.actions.named[name]
        assert action.isEnabled()
        action.trigger()
        self.rest()

    def pick(self, box, key):
        box.setCurrentIndex(box.findData(key))

    def point(self, cell):
        return self.canvas.viewportTransform().map(QPointF(cell[1] + 0.5, cell[0] + 0.5))

    def mouse(self, kind, cell, button=NONE, held=NONE):
        viewport, point = self.canvas.viewport(), self.point(cell)
        event = QMouseEvent(kind, point, viewport.mapToGlobal(point), button, held, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(viewport, event)

    def press(self, cell, button=LEFT):
        self.mouse(QEvent.Type.MouseButtonPress, cell, button, button)

    def move(self, cell, held=NONE):
        self.mouse(QEvent.Type.MouseMove, cell, NONE, held)

    def release(self, cell, button=LEFT):
        self.mouse(QEvent.Type.MouseButtonRelease, cell, button)

    def drag(self, *cells, button=LEFT):
        self.press(cells[0], button)
        for cell in cells[1:]:
            self.move(cell, button)
        self.release(cells[-1], button)

    def wheel(self, cell, notches):
        point, modifiers = self.point(cell), Qt.KeyboardModifier.NoModifier
        event = QWheelEvent(
            point, point, QPoint(), QPoint(0, 120 * notches), NONE, modifiers, Qt.ScrollPhase.NoScrollPhase, False
        )
        QApplication.sendEvent(self.canvas.viewport(), event)

    def colour(self, cell):
        """The fill on the screen, clear of the cell's number."""
        return (
            self.canvas.viewport()
            .grab()
            .toImage()
            .pixelColor(self.point((cell[0] - 0.36, cell[1] - 0.36)).toPoint())
            .name()
        )

    @contextmanager
    def naming(self, path):
        """Stands in for the system's file chooser. An empty path cancels it."""
        answer = {"return_value": (str(path), "")}
        with (
            patch.object(QFileDialog, "getOpenFileName", **answer),
            patch.object(QFileDialog, "getSaveFileName", **answer) as asked,
        ):
            yield asked

    @contextmanager
    def answering(self, text):
        """Clicks a button of each question box that comes up, and collects the questions."""
        questions, timer = [], QTimer()

        def answer():
            if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
                questions.append(box.text())
                click_button(box, text)

        timer.timeout.connect(answer)
        timer.start(1)
        try:
            yield questions
        finally:
            timer.stop()

    def open(self, path):
        with self.naming(path):
            self.keys("Ctrl+O")
