"""The mazes in the Examples menu."""

from collections.abc import Callable
from typing import Final

from mazegui.core.maze import Cell, Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.generators import generate
from mazegui.render.texts import translate


def _drawn(rows: str, start: Cell = (1, 1), goal: Cell = (6, 5)) -> Maze:
    return Maze([[digit == "1" for digit in row] for row in rows.split()], start, [goal])


def _marsh() -> Maze:
    costs = [[max(1, 9 - ((row - 6) ** 2 + (col - 9) ** 2) // 4) for col in range(19)] for row in range(13)]
    walls = [[(col == 4 and 2 < row < 9) or (col == 14 and 3 < row < 11) for col in range(19)] for row in range(13)]
    return Maze(walls, (6, 1), [(6, 17)], costs, solver="astar")


FIRST_EXAMPLE: Final = QT_TRANSLATE_NOOP("mazegui", "A dead end")
EXAMPLES: Final[dict[str, Callable[[], Maze]]] = {
    QT_TRANSLATE_NOOP("mazegui", "The stack lesson"): lambda: _drawn(
        "01000 01010 00010 11110 11110", (0, 0), (4, 4)
    ).replace(solver="stack"),
    QT_TRANSLATE_NOOP("mazegui", "The recursion lesson"): lambda: _drawn(
        "1111111 1000001 1100001 1110011 1000001 1000001 1000001 1111111"
    ),
    FIRST_EXAMPLE: lambda: _drawn("1111111 1000001 1010001 1110001 1000001 1000001 1000001 1111111"),
    QT_TRANSLATE_NOOP("mazegui", "No path"): lambda: _drawn(
        "1111111 1010001 1010001 1110001 1000001 1000001 1000001 1111111"
    ),
    QT_TRANSLATE_NOOP("mazegui", "The old town"): lambda: generate("growing-tree", 21, 31, seed=14, loops=12),
    QT_TRANSLATE_NOOP("mazegui", "Hedge maze, with thin walls"): lambda: generate(
        "wilson", 41, 61, seed=5, ends="gaps"
    ).replace(thin=True, solver="bfs"),
    QT_TRANSLATE_NOOP("mazegui", "The marsh, with costs"): _marsh,
}


def example(title: str) -> Maze:
    return EXAMPLES[title]().replace(title=translate(title))
