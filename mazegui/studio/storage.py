"""Which file the open maze belongs to, and saving to it."""

from collections.abc import Callable
from pathlib import Path
from typing import Final, NamedTuple

from PySide6.QtCore import QObject, Signal

from mazegui.export import save
from mazegui.studio.document import Document
from mazegui.studio.jobs import Callback, Job, Jobs
from mazegui.studio.preferences import Preferences
from mazegui.studio.sheet import Sheet

_MOST_RECENT: Final = 10


def stamp_of(path: Path) -> tuple[int, int] | None:
    """Changes when the file does; None if it cannot be reached."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Origin(NamedTuple):
    """The `.maze` file that unsaved work belongs to, and its stamp then."""

    path: str
    modified: int
    size: int


class Storage(QObject):
    changed = Signal()

    def __init__(self, document: Document, jobs: Jobs, preferences: Preferences) -> None:
        super().__init__(document)
        self.source: Path | None = None  # the file that the maze came from, or last went to
        self.is_native = False  # only then may Save write there
        self._stamp: tuple[int, int] | None = None
        self._opened = 0
        self.saving: Job | None = None
        self._document, self._jobs, self._preferences = document, jobs, preferences

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self._preferences.recent if isinstance(name, str)]

    @property
    def has_changed_on_disk(self) -> bool:
        return self.source is not None and stamp_of(self.source) not in (None, self._stamp)

    @property
    def origin(self) -> Origin | None:
        return Origin(str(self.source), *self._stamp) if self.is_native and self._stamp else None

    def resume(self, origin: Origin) -> None:
        """Belong to the file again. A change made to it in the meantime is still noticed."""
        self._belong_to(Path(origin.path), True)
        self._stamp = origin.modified, origin.size

    def is_foreign(self, path: Path) -> bool:
        """Whether this is the file that was opened, in a format that saving would destroy."""
        return self.source is not None and not self.is_native and path.resolve() == self.source.resolve()

    def open(self, sheet: Sheet, source: Path | None = None, is_native: bool = False) -> None:
        self._opened += 1
        self._document.open(sheet)
        self._belong_to(source, is_native)

    def save(self, path: Path, label: str, then: Callable[[], object], failed: Callback) -> None:
        document = self._document
        document.settle()
        snapshot, revision, opened = document.snapshot(), document.revision, self._opened

        def saved(_: None) -> None:
            if opened != self._opened:
                return
            self._belong_to(path, True)
            if revision == document.revision:
                document.history.setClean()
                then()
            else:
                # Edited while saving: no state in the history is known to match the file.
                document.history.resetClean()

        # An earlier save must not land after this one.
        if self.saving and not self.saving.is_over:
            self.saving.wait()
        self.saving = self._jobs.start(
            lambda job: save(snapshot(), path, "maze"), saved, failed=failed, label=label, inline=document.is_small
        )

    def _belong_to(self, source: Path | None, is_native: bool) -> None:
        self.source, self.is_native = source and source.absolute(), is_native and source is not None
        self._stamp = stamp_of(source) if source else None
        if self.source:
            names = dict.fromkeys(str(path) for path in (self.source, *self.recent))
            self._preferences.recent = list[object](names)[:_MOST_RECENT]
        self.changed.emit()
