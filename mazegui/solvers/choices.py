"""Tables from the set of a cell's clear neighbours to its moves. A look-up spares the processor a guess at each.

A set of neighbours is a byte: north, east, south and west in the low bits, then the diagonal clockwise of each.
"""

from functools import lru_cache

from librt.vecs import vec
from mypy_extensions import i64

from mazegui.core.directions import moves_in_order, open_sides_needed


@lru_cache(maxsize=256)
def moves_by_set(order: str, diagonal: str) -> vec[vec[i64]]:
    """For each set of neighbours, the moves that lead to them, in order."""
    bits = [(move, move // 2 + move % 2 * 4) for move in moves_in_order(order, diagonal)]
    sets = range(1 << len(bits))
    return vec[vec[i64]]([vec[i64]([move for move, bit in bits if clear >> bit & 1]) for clear in sets])


@lru_cache
def corners_by_sides(diagonal: str) -> vec[i64]:
    """For each set of open sides, the diagonals that the rule lets through."""
    needed = open_sides_needed(diagonal)
    corners = vec[i64]([0] * 16)
    for sides in range(16):
        for side in range(4):
            if (sides >> side & 1) + (sides >> (side + 1) % 4 & 1) >= needed:
                corners[sides] |= 1 << side
    return corners
