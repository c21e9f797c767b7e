"""Steady progress for work whose parts report their own."""

from contextlib import AbstractContextManager
from contextvars import copy_context

from mazegui.core.progress import checkpoint, watched_by


def held_at(done: float, total: float) -> AbstractContextManager[None]:
    """Within the block every checkpoint reports this progress, and can still cancel."""
    checkpoint(done, total)
    outside = copy_context()
    return watched_by(lambda *_: outside.run(checkpoint, done, total))
