"""Every solver, with what the window and the command line say about it."""

from collections.abc import Callable
from dataclasses import dataclass

from mazegui.core.directions import open_sides_needed
from mazegui.core.messages import QT_TRANSLATE_NOOP, Message, choose
from mazegui.core.steps import Holder
from mazegui.solvers import best_first, breadth_first, depth_first, jump_points, micromouse, walkers
from mazegui.solvers.search import Search


@dataclass(frozen=True)
class Solver:
    name: str
    label: str
    description: str
    run: Callable[[Search], None]
    holder: Holder
    weighs_costs: bool = False
    takes_diagonals: bool = True
    # What a priority is made of.
    by_distance: bool = False
    by_estimate: bool = False

    def refusal(self, diagonal: str) -> Message | None:
        """Why this solver cannot work under a diagonal rule, if it cannot."""
        if self.takes_diagonals or open_sides_needed(diagonal) > 2:
            return None
        return Message(
            QT_TRANSLATE_NOOP("mazegui", "{solver} moves only up, down, left and right, so diagonals must be off."),
            solver=Message(self.label),
        )


SOLVERS = {
    solver.name: solver
    for solver in (
        Solver(
            "stack",
            QT_TRANSLATE_NOOP("mazegui", "Stack search"),
            QT_TRANSLATE_NOOP("mazegui", "Depth first, with an explicit stack. Its path may not be the shortest."),
            depth_first.with_stack,
            Holder.STACK,
        ),
        Solver(
            "recursive",
            QT_TRANSLATE_NOOP("mazegui", "Recursive backtracking"),
            QT_TRANSLATE_NOOP("mazegui", "Depth first, by recursion. Its path may not be the shortest."),
            depth_first.by_recursion,
            Holder.CALLS,
        ),
        Solver(
            "bfs",
            QT_TRANSLATE_NOOP("mazegui", "Breadth-first search"),
            QT_TRANSLATE_NOOP("mazegui", "Spreads out evenly, with a queue. Finds the shortest path in moves."),
            breadth_first.breadth_first,
            Holder.QUEUE,
        ),
        Solver(
            "bidirectional",
            QT_TRANSLATE_NOOP("mazegui", "Bidirectional search"),
            QT_TRANSLATE_NOOP("mazegui", "Spreads from both ends until they meet. Finds the shortest path in moves."),
            breadth_first.bidirectional,
            Holder.QUEUE,
        ),
        Solver(
            "dijkstra",
            QT_TRANSLATE_NOOP("mazegui", "Dijkstra's algorithm"),
            QT_TRANSLATE_NOOP("mazegui", "Takes the cheapest cell next. Finds a shortest path, costs included."),
            best_first.dijkstra,
            Holder.PRIORITY,
            weighs_costs=True,
            by_distance=True,
        ),
        Solver(
            "astar",
            QT_TRANSLATE_NOOP("mazegui", "A* search"),
            QT_TRANSLATE_NOOP("mazegui", "Dijkstra, steered towards the goal. Finds a shortest path, costs included."),
            best_first.astar,
            Holder.PRIORITY,
            weighs_costs=True,
            by_distance=True,
            by_estimate=True,
        ),
        Solver(
            "greedy",
            QT_TRANSLATE_NOOP("mazegui", "Greedy best-first search"),
            QT_TRANSLATE_NOOP("mazegui", "Takes the cell nearest the goal next. Its path may not be the shortest."),
            best_first.greedy,
            Holder.PRIORITY,
            by_estimate=True,
        ),
        Solver(
            "jps",
            QT_TRANSLATE_NOOP("mazegui", "Jump point search"),
            QT_TRANSLATE_NOOP("mazegui", "A* that skips along straight lines. Finds a shortest path, costs aside."),
            jump_points.jump_point_search,
            Holder.PRIORITY,
            by_distance=True,
            by_estimate=True,
        ),
        Solver(
            "left-hand",
            QT_TRANSLATE_NOOP("mazegui", "Left hand on the wall"),
            QT_TRANSLATE_NOOP("mazegui", "Follows the wall on its left. May circle; its path may not be the shortest."),
            walkers.left_hand,
            Holder.TRAIL,
            takes_diagonals=False,
        ),
        Solver(
            "right-hand",
            QT_TRANSLATE_NOOP("mazegui", "Right hand on the wall"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Follows the wall on its right. May circle; its path may not be the shortest."
            ),
            walkers.right_hand,
            Holder.TRAIL,
            takes_diagonals=False,
        ),
        Solver(
            "pledge",
            QT_TRANSLATE_NOOP("mazegui", "Pledge's algorithm"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Counts turns to let go of walls. May circle; its path may not be the shortest."
            ),
            walkers.pledge,
            Holder.TRAIL,
            takes_diagonals=False,
        ),
        Solver(
            "tremaux",
            QT_TRANSLATE_NOOP("mazegui", "Trémaux's algorithm"),
            QT_TRANSLATE_NOOP("mazegui", "Chalks the floor and always gets out. Its path may not be the shortest."),
            walkers.tremaux,
            Holder.TRAIL,
        ),
        Solver(
            "dead-end-fill",
            QT_TRANSLATE_NOOP("mazegui", "Dead-end filling"),
            QT_TRANSLATE_NOOP("mazegui", "Fills dead ends, then searches the rest. Finds the shortest path in moves."),
            breadth_first.fill_dead_ends,
            Holder.QUEUE,
        ),
        Solver(
            "flood-fill",
            QT_TRANSLATE_NOOP("mazegui", "Micromouse flood fill"),
            QT_TRANSLATE_NOOP("mazegui", "Learns walls as it meets them. Its path may not be the shortest."),
            micromouse.flood_fill,
            Holder.TRAIL,
            takes_diagonals=False,
        ),
    )
}


def solver_named(name: str) -> Solver:
    return choose(SOLVERS, name, QT_TRANSLATE_NOOP("mazegui", "solver"))
