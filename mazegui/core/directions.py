"""The eight moves, the order in which a solver tries them, and the rules for diagonals."""

import re
from functools import lru_cache
from itertools import permutations
from typing import Final

from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, choose

# Clockwise, so that turning is addition and the diagonals are the odd numbers.
NORTH: Final = 0
EAST: Final = 2
SOUTH: Final = 4
WEST: Final = 6
NOWHERE: Final = 8

COMPASS: Final = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
ARROWS: Final = "↑↗→↘↓↙←↖"
LETTERS: Final = {"U": NORTH, "R": EAST, "D": SOUTH, "L": WEST}
DELTAS: Final = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
DIRECTION_NAMES: Final = (
    QT_TRANSLATE_NOOP("mazegui", "up"),
    QT_TRANSLATE_NOOP("mazegui", "up-right"),
    QT_TRANSLATE_NOOP("mazegui", "right"),
    QT_TRANSLATE_NOOP("mazegui", "down-right"),
    QT_TRANSLATE_NOOP("mazegui", "down"),
    QT_TRANSLATE_NOOP("mazegui", "down-left"),
    QT_TRANSLATE_NOOP("mazegui", "left"),
    QT_TRANSLATE_NOOP("mazegui", "up-left"),
)

ORDERS: Final = tuple("".join(order) for order in permutations("DRUL"))

# How many of the two cells beside a diagonal move must be open. Three never are.
OPEN_SIDES_NEEDED: Final = {"never": 3, "strict": 2, "cut": 1, "always": 0}

_MOVE_BY_NAME: Final = LETTERS | {name: move for move, name in enumerate(COMPASS)}
_DIAGONALS: Final = tuple(COMPASS.index(name) for name in ("SE", "NE", "NW", "SW"))


def open_sides_needed(diagonal: str) -> int:
    return choose(OPEN_SIDES_NEEDED, diagonal, QT_TRANSLATE_NOOP("mazegui", "diagonal rule"))


@lru_cache(maxsize=256)
def moves_in_order(order: str, diagonal: str = "never") -> tuple[int, ...]:
    """The moves that an order such as "DRUL" or "N,NE,E,SE,S,SW,W,NW" gives under a diagonal rule."""
    words = re.findall(r"[^\s,，]+", str(order).upper())
    moves = tuple(_MOVE_BY_NAME.get(name, NOWHERE) for name in (words[0] if len(words) == 1 else words))
    if sorted(moves) == [NORTH, EAST, SOUTH, WEST]:
        moves += _DIAGONALS
    if sorted(moves) != list(range(8)):
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "“{order}” is not a direction order. Use each of D, R, U and L once, "
                "or all eight compass names with commas.",
            ),
            order=order,
        )
    return moves if open_sides_needed(diagonal) < 3 else tuple(move for move in moves if move % 2 == 0)


def order_text(order: str) -> str:
    """The one spelling of an order: four letters where they say it all, else eight compass names."""
    moves = moves_in_order(str(order), "always")
    if moves[4:] == _DIAGONALS:
        return "".join("URDL"[move // 2] for move in moves[:4])
    return ",".join(COMPASS[move] for move in moves)
