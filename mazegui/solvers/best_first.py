"""Dijkstra, A* and greedy search: one loop that takes the most promising cell next."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from mazegui.core.arrays import padded_bytes
from mazegui.core.directions import NOWHERE
from mazegui.core.marks import FRONTIER, MARK, OPEN, VISITED, WALL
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
    # A cheaper way to a waiting cell can turn up only if an estimate or a diagonal upsets the order of costs.
    may_improve = by_cost and (by_estimate or len(search.moves) == 8)
    settled: i64 = WALL | VISITED if may_improve else MARK
    search.reach(OFFER, search.start, NOWHERE, FRONTIER)
    frontier.push(search.start << 4 | NOWHERE, 0, 0)
    while frontier:
        entry = frontier.pop()
        cell, cost = entry >> 4, frontier.popped_cost
        if search.mark_of(cell) == VISITED:
            continue
        search.reach(TAKE, cell, entry & 15, VISITED)
        if search.is_goal(cell):
            return search.finish(cell)
        row = cell // grid.stride - 1
        col = cell - grid.number(row, 0)
        for move in search.moves_avoiding(cell, settled):
            neighbour = search.neighbour(cell, move)
            new_cost = cost + move_length(move) * (i64(prices[neighbour]) if len(prices) else i64(1))
            is_new = search.mark_of(neighbour) == OPEN
            if is_new or cost_so_far.improves(neighbour, new_cost):
                cost_so_far.keep(neighbour, new_cost)
                priority = new_cost * i64(by_cost) + (estimate.after(row, col, move) if by_estimate else i64(0))
                search.reach(OFFER if is_new else IMPROVE, neighbour, move, FRONTIER)
                frontier.push(neighbour << 4 | move, priority, new_cost)
    search.fail()
