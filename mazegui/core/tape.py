"""The recorded steps of a run, with quick answers to "how many" and "where"."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple

import numpy as np

from mazegui.core.steps import JOINS, KIND_NAMES, KIND_SHIFT, LEAVES, Steps, among

Test = Callable[[Steps], np.ndarray[Any, np.dtype[np.bool_]]]

_KINDS: Final = np.arange(len(KIND_NAMES))


class _Batch(NamedTuple):
    first: int
    tally_before: Steps  # how many steps of each kind came earlier
    steps: Steps


class Tape:
    """A position is a number of steps from the beginning. Steps before `first` have been let go."""

    def __init__(self) -> None:
        self._batches: list[_Batch] = []
        self._tally = np.zeros_like(_KINDS)
        self.first = 0
        self.end = 0

    def append(self, steps: Steps) -> None:
        self._batches.append(_Batch(self.end, self._tally, steps))
        self._tally = self._tally + np.bincount(steps >> KIND_SHIFT & 63, minlength=len(_KINDS))
        self.end += len(steps)

    def drop_oldest(self, keep_from: int) -> bool:
        """Let one batch go, unless it holds a step at or after `keep_from`."""
        if len(self._batches) < 2 or self._batches[1].first > keep_from:
            return False
        del self._batches[0]
        self.first = self._batches[0].first
        return True

    def pieces(self, begin: int, end: int) -> Iterator[tuple[int, Steps]]:
        """The steps between two positions, a batch at a time with its position, nearest to `begin` first."""
        low, high = sorted((begin, end))
        if low < high:
            batches = self._batches[self._index(low) : self._index(high - 1) + 1]
            for first, _, steps in batches if begin < end else reversed(batches):
                yield max(first, low), steps[max(low - first, 0) : high - first]

    def count(self, kinds: int, position: int | None = None) -> int:
        """How many steps of these kinds come before a position, or in all."""
        if position is None or position >= self.end:
            return _total(self._tally, kinds)
        first, tally, steps = self._batches[self._index(position)]
        return _total(tally, kinds) + int(np.count_nonzero(among(steps[: position - first], kinds)))

    def position_after(self, kinds: int, count: int) -> int:
        """The position just after the count-th step of these kinds, within what is kept."""
        if count > self.count(kinds):
            return self.end
        index = bisect_left(self._batches, count, key=lambda batch: _total(batch.tally_before, kinds)) - 1
        if index < 0:
            return self.first
        first, tally, steps = self._batches[index]
        return first + int(np.flatnonzero(among(steps, kinds))[count - _total(tally, kinds) - 1]) + 1

    def find(self, test: Test, begin: int, end: int) -> int | None:
        """The position just after the step nearest to `begin` that passes the test."""
        for first, steps in self.pieces(begin, end):
            if len(hits := np.flatnonzero(test(steps))):
                return first + int(hits[0 if begin < end else -1]) + 1
        return None

    def depths(self, kinds: int, samples: int) -> tuple[Steps, Steps]:
        """Points of a curve: a count of steps of these kinds, and the size of the stack or frontier then."""
        if self.first or len(self._batches) > 8:
            chosen = self._batches[:: len(self._batches) // samples + 1]
            tallies = np.array([batch.tally_before for batch in chosen] + [self._tally])
            return tallies @ (kinds >> _KINDS & 1), tallies @ ((JOINS >> _KINDS & 1) - (LEAVES >> _KINDS & 1))
        steps = np.concatenate([np.empty(0, np.int64)] + [batch.steps for batch in self._batches])
        sizes = np.cumsum(among(steps, JOINS).astype(np.int64) - among(steps, LEAVES))
        sizes = np.append(0, sizes[among(steps, kinds)])
        counts = np.linspace(0, len(sizes) - 1, min(samples, len(sizes))).round().astype(np.int64)
        return counts, sizes[counts]

    def _index(self, position: int) -> int:
        return max(bisect_right(self._batches, position, key=lambda batch: batch.first) - 1, 0)


def _total(tally: Steps, kinds: int) -> int:
    return int(tally @ (kinds >> _KINDS & 1))
