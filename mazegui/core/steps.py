"""A step is one event of a run, packed into eight bytes.

From the low bits up: the change to the cell's byte (8), kind (6), direction (4), span (16), cell (29). The change is an
exclusive or, so applying a step a second time takes it back.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Final, NamedTuple

import numpy as np

from mazegui.core.directions import DELTAS

Steps = np.ndarray[Any, np.dtype[np.int64]]
StepSink = Callable[[Steps], None]

KIND_SHIFT: Final = 8
DIRECTION_SHIFT: Final = 14
SPAN_SHIFT: Final = 18
CELL_SHIFT: Final = 34

BATCH: Final = 16_384

# Standing on the cell and facing the direction, with no change of mark.
LOOK: Final = 0  # the neighbour is not free
PEEK: Final = 1
CALL: Final = 2
BOUNCE: Final = 3  # the call returns false at once
ARRIVE: Final = 4  # the call sees that a goal is marked
SCAN: Final = 5
FLOOD: Final = 6
MEET: Final = 7
# Reaching the cell by a move in the direction, `span` cells long.
PUSH: Final = 8
ENTER: Final = 9
ENQUEUE: Final = 10
OFFER: Final = 11  # into a priority queue
IMPROVE: Final = 12  # a cheaper way to a cell that is waiting there
WALK: Final = 13
REWALK: Final = 14  # onto a cell that was walked on before
SENSE: Final = 15  # the cell turns out to be a wall
# Taking the cell from the stack or queue, or ruling it out.
POP: Final = 16
BACKTRACK: Final = 17
RETURN: Final = 18  # true
DEQUEUE: Final = 19
TAKE: Final = 20
RETREAT: Final = 21
FILL: Final = 22
# The outcome.
FOUND: Final = 23
NO_PATH: Final = 24
GIVE_UP: Final = 25
# Generating.
CARVE: Final = 26
BUILD: Final = 27
PROBE: Final = 28  # a passing mark: a candidate, or a random walk's trail
SETTLE: Final = 29  # a passing mark is taken off

KIND_NAMES: Final = (
    *("look", "peek", "call", "bounce", "arrive", "scan", "flood", "meet"),
    *("push", "enter", "enqueue", "offer", "improve", "walk", "rewalk", "sense"),
    *("pop", "backtrack", "return", "dequeue", "take", "retreat", "fill"),
    *("found", "no-path", "give-up", "carve", "build", "probe", "settle"),
)

# Sets of kinds, one bit each.
LOOKS: Final = (1 << PUSH) - 1
FINDS: Final = 1 << ENQUEUE | 1 << OFFER | 1 << IMPROVE | 1 << SENSE
JOINS: Final = 1 << PUSH | 1 << ENTER | 1 << ENQUEUE | 1 << OFFER | 1 << WALK
LEAVES: Final = 1 << POP | 1 << BACKTRACK | 1 << RETURN | 1 << DEQUEUE | 1 << TAKE | 1 << RETREAT
VISITS: Final = 1 << PUSH | 1 << ENTER | 1 << DEQUEUE | 1 << TAKE | 1 << WALK
RULES_OUT: Final = 1 << POP | 1 << BACKTRACK | 1 << RETREAT | 1 << FILL
OUTCOMES: Final = 1 << FOUND | 1 << NO_PATH | 1 << GIVE_UP
EVERY_KIND: Final = (1 << 30) - 1
# The steps that change the picture. Stepping and the speed control count these.
BEATS: Final = EVERY_KIND & ~LOOKS & ~(1 << RETURN)


class Holder(Enum):
    """Where a run keeps the cells that join and leave."""

    STACK = auto()
    CALLS = auto()
    TRAIL = auto()
    QUEUE = auto()
    PRIORITY = auto()
    NOTHING = auto()


def cells_of(steps: Steps) -> Steps:
    return steps >> CELL_SHIFT


def among(steps: Steps, kinds: int) -> np.ndarray[Any, np.dtype[np.bool_]]:
    """Which steps have one of the kinds."""
    return (kinds >> (steps >> KIND_SHIFT & 63) & 1).astype(np.bool_)


class Step(NamedTuple):
    """One step, unpacked."""

    kind: int
    cell: tuple[int, int]
    direction: int
    span: int

    @classmethod
    def unpack(cls, packed: int, cols: int) -> "Step":
        row, col = divmod(packed >> CELL_SHIFT, cols + 2)
        direction, span = packed >> DIRECTION_SHIFT & 15, packed >> SPAN_SHIFT & 0xFFFF
        return cls(packed >> KIND_SHIFT & 63, (row - 1, col - 1), direction, span)

    def is_among(self, kinds: int) -> bool:
        return bool(kinds >> self.kind & 1)

    @property
    def facing(self) -> tuple[int, int]:
        """The cell that the step looks at or reaches."""
        return self._moved(1) if self.is_among(LOOKS) else self.cell

    @property
    def standing(self) -> tuple[int, int]:
        """The cell that the solver is working from."""
        return self.origin if self.is_among(FINDS) else self.cell

    @property
    def origin(self) -> tuple[int, int]:
        """The cell from which this one was reached."""
        return self._moved(-self.span)

    def _moved(self, moves: int) -> tuple[int, int]:
        down, right = (*DELTAS, (0, 0))[self.direction]
        return self.cell[0] + down * moves, self.cell[1] + right * moves
