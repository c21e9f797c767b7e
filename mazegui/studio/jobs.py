"""Work on other threads. Every callback runs on the window's thread, and none runs once its job is cancelled."""

from collections.abc import Callable
from typing import Any, Final

from PySide6.QtCore import QObject, QSemaphore, QThread, Signal

from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import Cancelled, watched_by

Callback = Callable[[Any], object]

_UNACKNOWLEDGED: Final = 4


class Job(QThread):
    """Runs `work(job)`. The work may `send` items, and is held back when the window falls behind."""

    _sent = Signal(object)
    _ended = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        work: Callable[["Job"], object],
        done: Callback | None,
        failed: Callback,
        received: Callback | None,
        label: str,
    ) -> None:
        super().__init__(parent)
        self.label = label
        self.progress: tuple[float, float] = (0, 0)
        self.is_cancelled = False
        self.is_over = False
        self._work, self._done, self._failed, self._received = work, done, failed, received
        self._credit = QSemaphore(_UNACKNOWLEDGED)
        self._is_held = False
        self._owed = 0
        self._sent.connect(self._deliver)
        self._ended.connect(self._conclude)

    def run(self) -> None:
        try:
            with watched_by(self.watch):
                self._ended.emit(self._work(self), None)
        except Cancelled:
            pass
        except MemoryError:
            self._ended.emit(None, MazeError(QT_TRANSLATE_NOOP("mazegui", "There is not enough memory for this.")))
        except Exception as error:
            self._ended.emit(None, error)

    def send(self, item: object) -> None:
        self._credit.acquire()
        self.watch(*self.progress)
        self._sent.emit(item)

    def hold(self, held: bool) -> None:
        """While held, the work waits at its next `send`."""
        self._is_held = held
        if not held and self._owed:
            self._credit.release(self._owed)
            self._owed = 0

    def cancel(self) -> None:
        if not self.is_over:
            self.is_cancelled = self.is_over = True
            self._credit.release(_UNACKNOWLEDGED)

    def forget(self) -> None:
        """Let go of the work and its data, which an owner of the job would otherwise keep alive."""
        del self._work, self._done, self._failed, self._received

    def watch(self, done: float, total: float) -> None:
        """The work's checkpoint."""
        if self.is_cancelled:
            raise Cancelled
        self.progress = (done, total)

    def _deliver(self, item: object) -> None:
        if self._received and not self.is_cancelled:
            self._received(item)
        self._owed += 1
        self.hold(self._is_held)

    def _conclude(self, value: object, error: Exception | None) -> None:
        if self.is_over:
            return
        self.is_over = True
        if error is None:
            if self._done:
                self._done(value)
            return
        self._failed(error)


class Jobs(QObject):
    """Owns the threads, so that none outlives the window."""

    changed = Signal()
    refused = Signal(object)  # a MazeError that its job left to the window

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: list[Job] = []

    def start(
        self,
        work: Callable[[Job], object],
        done: Callback | None = None,
        *,
        failed: Callback | None = None,
        received: Callback | None = None,
        label: str = "",
        inline: bool = False,
    ) -> Job:
        """A job with a `label` shows its progress and can be stopped. An `inline` one is over when this returns.

        `failed` gets a MazeError. Any other exception is raised again on the window's thread.
        """

        def report(error: Exception) -> None:
            if not isinstance(error, MazeError):
                raise error
            (failed or self.refused.emit)(error)

        job = Job(self, work, done, report, received, label)
        if inline:
            job.run()
            self._release(job)
        else:
            self.running.append(job)
            job.finished.connect(self._reap)
            job.start()
            self.changed.emit()
        return job

    @property
    def foremost(self) -> Job | None:
        """The latest job that the user can see and stop."""
        return next((job for job in reversed(self.running) if job.label and not job.is_over), None)

    def shut_down(self) -> None:
        for job in self.running:
            job.cancel()
        for job in self.running:
            job.wait()

    def _reap(self) -> None:
        job = self.sender()
        assert isinstance(job, Job)
        job.wait()
        self.running.remove(job)
        self._release(job)
        self.changed.emit()

    def _release(self, job: Job) -> None:
        job.forget()
        job.deleteLater()
