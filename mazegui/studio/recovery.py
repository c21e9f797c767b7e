"""Keeping unsaved work on disk, and finding what a killed copy of the program left there."""

import json
import shutil
import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer, Signal

from mazegui.core.maze import Maze
from mazegui.core.messages import MazeError
from mazegui.export import save
from mazegui.studio.document import Document
from mazegui.studio.jobs import Job, Jobs
from mazegui.studio.storage import Origin, Storage

_DELAY_MS: Final = 1500


class Slot:
    """A folder for one maze. Its lock says that a running program owns it."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "unsaved.maze"
        self.origin_file = folder / "origin.json"
        self._lock = QLockFile(f"{folder}.lock")
        # Age never makes a lock stale; only the death of its process does.
        self._lock.setStaleLockTime(0)

    @property
    def kept_at(self) -> float:
        return self.file.stat().st_mtime

    @property
    def origin(self) -> Origin | None:
        try:
            return Origin(*json.loads(self.origin_file.read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        shutil.rmtree(self.file.parent, ignore_errors=True)
        self.release()


class Recovery(QObject):
    failed = Signal(object)

    def __init__(self, parent: QObject, document: Document, storage: Storage, jobs: Jobs) -> None:
        super().__init__(parent)
        self._document, self._storage, self._jobs = document, storage, jobs
        self._root = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)) / "recovery"
        self._slot = Slot(self._root / uuid.uuid4().hex)
        self._job: Job | None = None
        self._kept: object = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.keep)
        for signal in (document.edited, document.described, document.options_changed):
            signal.connect(self._schedule)
        self.orphans = self._claim_orphans()

    def keep(self) -> None:
        """Bring the copy on disk into line with the document."""
        document, slot = self._document, self._slot
        state = (document.revision, document.options) if document.is_modified else None
        if self._job and not self._job.is_over:
            return self._timer.start()
        if state is None:
            slot.discard()
        elif state != self._kept:
            work = partial(self._write, slot, document.snapshot(), self._storage.origin)
            self._job = self._jobs.start(work, failed=self.failed.emit)
        self._kept = state

    def adopt(self, orphan: Slot) -> None:
        """The orphan's maze is now the open one, so its slot becomes ours and the work is never without a copy."""
        if self._job and not self._job.is_over:
            self._job.cancel()
            self._job.wait()
        self.orphans.remove(orphan)
        self._slot.discard()
        self._slot = orphan

    def discard(self, orphan: Slot) -> None:
        self.orphans.remove(orphan)
        orphan.discard()

    def close(self) -> None:
        """Call this after the jobs have stopped. Orphans that got no answer are offered again next time."""
        self._timer.stop()
        self._slot.discard()
        for orphan in self.orphans:
            orphan.release()

    def _schedule(self) -> None:
        if not self._document.is_modified:
            self.keep()
        elif not self._timer.isActive():
            self._timer.start()

    def _write(self, slot: Slot, snapshot: Callable[[], Maze], origin: Origin | None, job: Job) -> None:
        try:
            self._root.mkdir(parents=True, exist_ok=True)
            slot.claim()
            slot.file.parent.mkdir(mode=0o700, exist_ok=True)
            # Whenever a kill comes, no maze is paired with another's file.
            if origin != slot.origin:
                slot.origin_file.unlink(missing_ok=True)
            save(snapshot(), slot.file)
            slot.origin_file.write_text(json.dumps(origin))
        except OSError as error:
            raise MazeError("{path}: {cause}", path=self._root, cause=error.strerror) from error

    def _claim_orphans(self) -> list[Slot]:
        """Newest first."""
        unowned = [slot for slot in map(Slot, self._root.glob("*/")) if slot.claim()]
        for slot in unowned:
            if not slot.file.exists():
                slot.discard()
        return sorted((slot for slot in unowned if slot.file.exists()), key=lambda slot: -slot.kept_at)
