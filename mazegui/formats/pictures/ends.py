"""The coloured spots that mark the ends of a maze."""

from __future__ import annotations

from typing import Final

import numpy as np

from mazegui.core.maze import Bytes, Cell, Walls
from mazegui.formats.pictures.guessing import Guess
from mazegui.formats.pictures.pixels import Levels
from mazegui.formats.pictures.sampling import Sampled

_RED: Final = 1
_GREEN: Final = 2
_GREENISH: Final = 4  # mazegui's discs of a few pixels are blended with their emblem, the paper and the route
_PURPLISH: Final = 8
_PLACES: Final = [(0.18 * y, 0.18 * x) for y in range(-2, 3) for x in range(-2, 3)]
_MOST_BLOCKS: Final = 12  # of one colour; more are a route or a background


def tint(red: Levels, green: Levels, blue: Levels) -> Bytes:
    """A bit for each colour of an end that a pixel has. Salmon, yellow and blue are none of them."""
    if np.array_equal(red, green):
        return np.zeros(red.shape, np.uint8)
    tests = {
        _RED: (red > 140) & (5 * np.maximum(green, blue) < 2 * red),
        _GREEN: (green > 100) & (5 * red < 3 * green) & (4 * blue < 3 * green),
        _GREENISH: (green > red + 30) & (5 * (blue - green) < 3 * (green - red)),
        _PURPLISH: (red > green + 30) & (blue > green + 25),
    }
    return np.bitwise_or.reduce([found * np.uint8(bit) for bit, found in tests.items()])  # type: ignore[no-any-return]


def coloured_ends(tints: Bytes, guess: Guess) -> tuple[Cell | None, list[Cell]]:
    """From red to green as most programs draw them, or from green to magenta as mazegui does."""
    if not tints.any():
        return None, []
    red, green, greenish, purplish = (
        _blocks(guess.box.of(tints) & bit > 0, guess.sampled) for bit in (_RED, _GREEN, _GREENISH, _PURPLISH)
    )
    if purplish and not red and (start := _middle(green or greenish)):
        return start, purplish
    return _middle(red), [goal] if (goal := _middle(green)) else []


def buried_ends(tints: Bytes, guess: Guess) -> int:
    """How many spots in the colour of an end were dark enough to be read as walls."""
    if guess.sampled.thin or not tints.any():
        return 0
    filled = np.all(list(guess.sampled.probe(guess.box.of(tints) & (_RED | _GREEN))), axis=0)
    count = int(np.count_nonzero(filled & guess.sampled.walls))
    return count if count <= 2 else 0


def smudged_gaps(tints: Bytes, guess: Guess) -> int:
    """How many gaps touch a room that is filled with colour. Lossy compression wipes out a hairline wall there."""
    if not (guess.sampled.hairlines and tints.any()):
        return 0
    corners = [(y, x) for y in (-0.6, 0.6) for x in (-0.6, 0.6)]
    filled = np.all(list(guess.sampled.probe(guess.box.of(tints) & (_RED | _GREEN), corners)), axis=0)[1::2, 1::2]
    gaps = ~guess.sampled.walls
    sides = gaps[:-1:2, 1::2], gaps[2::2, 1::2], gaps[1::2, :-1:2], gaps[1::2, 2::2]
    return sum(int(np.count_nonzero(side & filled)) for side in sides)


def _blocks(coloured: Walls, sampled: Sampled) -> list[Cell]:
    """The open blocks that have this colour, without those into which it only spills from a neighbour."""
    if not coloured.any():
        return []
    cover = np.zeros(sampled.walls.shape, np.uint8)
    for probe in sampled.probe(coloured.view(np.uint8), _PLACES):
        cover += probe
    cover[sampled.walls] = 0
    marked = cover >= (len(_PLACES) / 6 if sampled.pitch > 1 else 1)
    if np.count_nonzero(marked) > 9 * _MOST_BLOCKS:
        return []
    cells = [
        (row, col)
        for row, col in np.argwhere(marked).tolist()
        if cover[row, col] > 0.7 * cover[max(row - 1, 0) : row + 2, max(col - 1, 0) : col + 2].max()
    ]
    return cells if len(cells) <= _MOST_BLOCKS else []


def _middle(cells: list[Cell]) -> Cell | None:
    """Of cells that are one small spot."""
    if not cells or np.ptp(cells, axis=0).max() > 2:
        return None
    return cells[int(abs(cells - np.mean(cells, axis=0)).sum(axis=1).argmin())]
