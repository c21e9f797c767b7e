"""The maze as a graph: one byte a cell says which moves lead out of it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from mazegui.core.arrays import filled_bytes
from mazegui.core.containers import Deque
from mazegui.core.marks import DEAD_END, OPEN, VISITED
from mazegui.core.progress import checkpoint
from mazegui.core.steps import BATCH
from mazegui.solvers.search import Search


@final
class Passages:
    """Bit n of `exits` is the nth move of the order, so taking the lowest bit first follows the order."""

    def __init__(self, search: Search) -> None:
        size, moves = len(search.grid.cells), search.moves
        self.search: Final = search
        self.cells: Final = search.grid.cells
        self.exits: Final = filled_bytes(size)
        self._untried: Final = filled_bytes(size)
        # The offset of the lowest bit's move, for every set of exits.
        self._first: Final = vec[i64]([0] * (1 << len(moves)))
        for exits in range(1, len(self._first)):
            self._first[exits] = search.grid.offsets[moves[int(exits & -exits).bit_length() - 1]]
        self._turns: i64 = 0
        for cell in range(size):
            self.tick()
            if not search.is_wall(cell):
                self.exits[cell] = u8(self._open_moves(cell))

    def enter(self, cell: i64) -> None:
        """Start over with the neighbours of a cell."""
        self._untried[cell] = self.exits[cell]

    def next_neighbour(self, cell: i64) -> i64:
        """The next neighbour in the order, or 0 when all have been tried."""
        untried = i64(self._untried[cell])
        if untried == 0:
            return 0
        self._untried[cell] = u8(untried & (untried - 1))
        return cell + self._first[untried]

    def mark(self, cell: i64, mark: i64) -> None:
        self.cells[cell] = u8(mark)

    def due(self) -> bool:
        """Count a turn of a long loop, and say whether it is time for a checkpoint."""
        self._turns += 1
        return self._turns & (BATCH - 1) == 0

    def tick(self) -> None:
        # Unlike `Grid.tick` this reports no number, which would be taken for a count of paths.
        if self.due():
            checkpoint()

    def _open_moves(self, cell: i64) -> i64:
        bits: i64 = 0
        for place in range(len(self.search.moves)):
            bits |= i64(self.search.can_move(cell, self.search.moves[place])) << place
        return bits


def mark_areas(passages: Passages) -> int:
    """Mark what the start reaches as visited and every other open cell as a dead end. Counts those other areas."""
    frontier = Deque()
    _flood(passages, frontier, passages.search.start, VISITED)
    areas = 0
    for cell in range(len(passages.cells)):
        passages.tick()
        if passages.search.mark_of(cell) == OPEN:
            _flood(passages, frontier, cell, DEAD_END)
            areas += 1
    return areas


def _flood(passages: Passages, frontier: Deque, first: i64, mark: i64) -> None:
    passages.mark(first, mark)
    frontier.push(first)
    while frontier:
        passages.tick()
        cell = frontier.pop()
        passages.enter(cell)
        while neighbour := passages.next_neighbour(cell):
            if passages.search.mark_of(neighbour) == OPEN:
                passages.mark(neighbour, mark)
                frontier.push(neighbour)
