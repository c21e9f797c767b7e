"""The stack and queue of cell numbers."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i32, i64

from mazegui.core.arrays import doubled


@final
class Deque:
    """A ring buffer. `push` and `pop` make it a stack; `push` and `pop_first` a queue. Items fit 31 bits."""

    def __init__(self) -> None:
        self._items = vec[i32]([0] * 256)
        self._first: i64 = 0
        self.size: i64 = 0

    def __bool__(self) -> bool:
        return self.size > 0

    def at(self, place: i64) -> i64:
        slot = self._slot(place)
        return i64(self._items[slot])

    def top(self) -> i64:
        return self.at(self.size - 1)

    def push(self, item: i64) -> None:
        if self.size == len(self._items):
            self._grow()
        self._items[self._slot(self.size)] = i32(item)
        self.size += 1

    def push_first(self, item: i64) -> None:
        if self.size == len(self._items):
            self._grow()
        self._first = self._slot(-1)
        self._items[self._first] = i32(item)
        self.size += 1

    def pop(self) -> i64:
        self.size -= 1
        return self.at(self.size)

    def pop_first(self) -> i64:
        item = i64(self._items[self._first])
        self._first = self._slot(1)
        self.size -= 1
        return item

    def clear(self) -> None:
        self.size = 0

    def _slot(self, place: i64) -> i64:
        return (self._first + place) & (len(self._items) - 1)

    def _grow(self) -> None:
        # Two copies end to end hold the same run of items, wherever it wrapped.
        self._items = doubled(self._items)
