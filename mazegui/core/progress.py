"""How long work reports progress and gets stopped.

This module is never compiled: entering interpreted code is what lets other threads run and Ctrl+C arrive.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[float, float], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


class Cancelled(BaseException):
    """Raised by a watcher to stop the work. Like KeyboardInterrupt, it passes through `except Exception`."""


def checkpoint(done: float = 0, total: float = 0) -> None:
    """Call this at least every few milliseconds in a long loop. A `total` of 0 means that the end is not known."""
    if watcher := _watcher.get():
        watcher(done, total)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    """Send this thread's checkpoints to `watcher`."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
