"""The byte that an algorithm keeps for each cell."""

from typing import Final

# Bits 0 to 2: the mark.
OPEN: Final = 0
WALL: Final = 1
VISITED: Final = 2
DEAD_END: Final = 3
FRONTIER: Final = 4  # found but not yet taken; a result reports it as 0
SEEN_WALL: Final = 5  # a wall that the micromouse has met; a result reports it as 1
MARK: Final = 7
REPORTED: Final = 3  # the bits that a result keeps

# Bits 3 to 5: the move by which the cell was entered.
CAME_BY_SHIFT: Final = 3

FLAG: Final = 64  # for each algorithm's own use
GOAL: Final = 128
