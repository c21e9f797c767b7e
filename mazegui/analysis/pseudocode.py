"""The solvers that are shown as pseudocode. Each line is its depth, its text and its tags (see `listings`)."""

from typing import Final

from mazegui.core.messages import QT_TRANSLATE_NOOP

Line = tuple[int, str, str]

_NO_PATH: Final = (0, QT_TRANSLATE_NOOP("mazegui", "there is no path"), "  @no-path")
_GOAL_TEST: Final = (1, QT_TRANSLATE_NOOP("mazegui", "if it is a goal: trace the path back"), "  @found")
_UNTIL_GOAL: Final = (0, QT_TRANSLATE_NOOP("mazegui", "until you stand on a goal:"), "")
_STAND: Final = (0, QT_TRANSLATE_NOOP("mazegui", "stand on the start"), "  @start")
_ERASE_LOOPS: Final = (0, QT_TRANSLATE_NOOP("mazegui", "the path is the walk without its loops"), "  @found")
_WHILE_WAITING: Final = (0, QT_TRANSLATE_NOOP("mazegui", "while the queue is not empty:"), "")
_DEQUEUE: Final = (1, QT_TRANSLATE_NOOP("mazegui", "take its first cell and mark it 2"), "  @dequeue")
_EACH_NEIGHBOUR: Final = (1, QT_TRANSLATE_NOOP("mazegui", "for each neighbour, in order:"), "  @look")
_QUEUE_START: Final = (0, QT_TRANSLATE_NOOP("mazegui", "put the start in the queue"), "  @start")
_CIRCLING: Final = (1, QT_TRANSLATE_NOOP("mazegui", "if the walk repeats itself: give up"), "  @give-up")
_WALLED_IN: Final = (0, QT_TRANSLATE_NOOP("mazegui", "if it is walled in: there is no path"), "  @no-path")
_STEP: Final = (1, QT_TRANSLATE_NOOP("mazegui", "step forward and mark the cell 2"), "  @walk  @rewalk")
_ENQUEUE: Final = (2, QT_TRANSLATE_NOOP("mazegui", "if it is free and new: queue it"), "  @enqueue")
_EACH_OFFER: Final = (
    _EACH_NEIGHBOUR,
    (2, QT_TRANSLATE_NOOP("mazegui", "if it is free and new: queue it"), "  @offer"),
    (2, QT_TRANSLATE_NOOP("mazegui", "if this way to it is cheaper: queue it again"), "  @improve"),
)
_BY_SUM: Final = QT_TRANSLATE_NOOP("mazegui", "take the cell of least cost + estimate; mark it 2")


def _best_first(take: str, *expand: Line) -> tuple[Line, ...]:
    return _QUEUE_START, _WHILE_WAITING, (1, take, "  @take"), _GOAL_TEST, *expand, _NO_PATH


def _wall_follower(*turn: Line) -> tuple[Line, ...]:
    return _STAND, _WALLED_IN, _UNTIL_GOAL, *turn, _CIRCLING, _STEP, _ERASE_LOOPS


PSEUDOCODE: Final[dict[str, tuple[Line, ...]]] = {
    "bidirectional": (
        (0, QT_TRANSLATE_NOOP("mazegui", "put the start and the goals in the queue"), "  @start"),
        _WHILE_WAITING,
        _DEQUEUE,
        _EACH_NEIGHBOUR,
        _ENQUEUE,
        (2, QT_TRANSLATE_NOOP("mazegui", "if the other side has reached it:"), "  @meet"),
        (3, QT_TRANSLATE_NOOP("mazegui", "join the two halves into the path"), "  @found"),
        _NO_PATH,
    ),
    "dijkstra": _best_first(QT_TRANSLATE_NOOP("mazegui", "take the cell of least cost; mark it 2"), *_EACH_OFFER),
    "astar": _best_first(_BY_SUM, *_EACH_OFFER),
    "greedy": _best_first(QT_TRANSLATE_NOOP("mazegui", "take the cell nearest a goal; mark it 2"), *_EACH_OFFER[:2]),
    "jps": _best_first(
        _BY_SUM,
        (1, QT_TRANSLATE_NOOP("mazegui", "for each direction worth trying:"), ""),
        (2, QT_TRANSLATE_NOOP("mazegui", "scan ahead for a goal or a forced turn"), "  @scan"),
        (2, QT_TRANSLATE_NOOP("mazegui", "if that cell is new: queue it"), "  @offer"),
        _EACH_OFFER[2],
    ),
    "left-hand": _wall_follower(
        (1, QT_TRANSLATE_NOOP("mazegui", "once a wall has been met: turn left"), ""),
        (1, QT_TRANSLATE_NOOP("mazegui", "while a wall is ahead: turn right"), "  @look"),
    ),
    "right-hand": _wall_follower(
        (1, QT_TRANSLATE_NOOP("mazegui", "once a wall has been met: turn right"), ""),
        (1, QT_TRANSLATE_NOOP("mazegui", "while a wall is ahead: turn left"), "  @look"),
    ),
    "pledge": _wall_follower(
        (1, QT_TRANSLATE_NOOP("mazegui", "if turns > 0: turn left, turns - 1"), ""),
        (1, QT_TRANSLATE_NOOP("mazegui", "while a wall is ahead: turn right, turns + 1"), "  @look"),
    ),
    "tremaux": (
        _STAND,
        _UNTIL_GOAL,
        (1, QT_TRANSLATE_NOOP("mazegui", "look for an unmarked neighbour, in order"), "  @look"),
        (1, QT_TRANSLATE_NOOP("mazegui", "if there is one: go there and mark it 2"), "  @walk"),
        (1, QT_TRANSLATE_NOOP("mazegui", "otherwise:"), ""),
        (2, QT_TRANSLATE_NOOP("mazegui", "mark this cell 3"), "  @retreat"),
        (2, QT_TRANSLATE_NOOP("mazegui", "if it is the start: there is no path"), "  @no-path"),
        (2, QT_TRANSLATE_NOOP("mazegui", "go back the way you first came"), "  @rewalk"),
        _ERASE_LOOPS,
    ),
    "dead-end-fill": (
        (0, QT_TRANSLATE_NOOP("mazegui", "while a cell other than an end has one way out:"), ""),
        (1, QT_TRANSLATE_NOOP("mazegui", "fill it: mark it 3"), "  @fill"),
        _QUEUE_START,
        _WHILE_WAITING,
        _DEQUEUE,
        _GOAL_TEST,
        _EACH_NEIGHBOUR,
        _ENQUEUE,
        _NO_PATH,
    ),
    "flood-fill": (
        _STAND,
        _UNTIL_GOAL,
        (1, QT_TRANSLATE_NOOP("mazegui", "remember the walls beside you"), "  @sense"),
        (1, QT_TRANSLATE_NOOP("mazegui", "if you have no route, or a wall blocks it:"), ""),
        (2, QT_TRANSLATE_NOOP("mazegui", "flood for one, taking unseen cells as open"), "  @flood"),
        (2, QT_TRANSLATE_NOOP("mazegui", "if no goal is reached: there is no path"), "  @no-path"),
        (1, QT_TRANSLATE_NOOP("mazegui", "step along the route and mark the cell 2"), "  @walk  @rewalk"),
        _ERASE_LOOPS,
    ),
}
