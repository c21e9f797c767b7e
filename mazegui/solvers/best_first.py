"""Dijkstra, A* and greedy search: one loop that takes the most promising cell next."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from mazegui.core.arrays import padded_bytes
from mazegui.core.directions import NOWHERE
from mazegui.core.marks import FRONTIER, OPEN, VISITED
from mazegui.core.steps import IMPROVE, OFFER, TAKE
from mazegui.solvers.estimate import UNIT_BITS, Estimate, move_length
from mazegui.solvers.priority_queue import BestOffers, PriorityQueue
from mazegui.solvers.search import Search


def dijkstra(search: Search) -> None:
    _best_first(search, by_cost=True, by_estimate=False)


def astar(search: Search) -> None:
    _best_first(search, by_cost=True, by_estimate=True)


def greedy(search: Search) -> None:
    _best_first(search, by_cost=False, by_estimate=True)


def new_frontier(search: Search) -> PriorityQueue:
    """Straight moves give whole priorities, a band each; diagonals need finer bands."""
    return PriorityQueue(UNIT_BITS - 6 if len(search.moves) == 8 else UNIT_BITS)


def _best_first(search: Search, by_cost: bool, by_estimate: bool) -> None:
    grid, frontier = search.grid, new_frontier(search)
    prices = padded_bytes(search.maze.costs, 1) if by_cost and search.maze.costs is not None else vec[u8]()
    estimate = Estimate(search.maze.goals, len(search.moves) == 8)
    cost_so_far = BestOffers(len(grid.cells), grid.rows + grid.cols)
    search.reach(OFFER, search.start, NOWHERE, FRONTIER)
    frontier.push(search.start << 3, 0, 0)
    while frontier:
        entry = frontier.pop()
        cell, cost = entry >> 3, frontier.popped_cost
        if search.mark_of(cell) == VISITED:
            continue
        search.reach(TAKE, cell, NOWHERE if cell == search.start else entry & 7, VISITED)
        if search.is_goal(cell):
            return search.finish(cell)
        row = cell // grid.stride - 1
        col = cell - grid.number(row, 0)
        for move in search.moves:
            neighbour = search.neighbour(cell, move)
            mark = search.mark_of(neighbour)
            if (mark == OPEN or (mark == FRONTIER and by_cost)) and search.can_move(cell, move):
                new_cost = cost + move_length(move) * (i64(prices[neighbour]) if len(prices) else 1)
                if cost_so_far.improves(neighbour, new_cost):
                    priority = (new_cost if by_cost else 0) + (estimate.after(row, col, move) if by_estimate else 0)
                    search.reach(OFFER if mark == OPEN else IMPROVE, neighbour, move, FRONTIER)
                    frontier.push(neighbour << 3 | move, priority, new_cost)
    search.fail()
