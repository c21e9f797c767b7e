"""The coloured spots that mark the ends of a maze."""

from __future__ import annotations

from typing import Final

import numpy as np

from mazegui.core.maze import Bytes, Cell, Walls
from mazegui.formats.pictures.guessing import Guess
from mazegui.formats.pictures.pixels import Levels

_RED: Final = 1
_GREEN: Final = 2
_MAGENTA: Final = 3
_MOST_BLOCKS: Final = 12  # of one colour; more are a route or a background


def tint(red: Levels, green: Levels, blue: Levels) -> Bytes:
    """Which colour of an end each pixel clearly has, or 0. Salmon, yellow, teal and violet are none of them."""
    tests = {
        _RED: (red > 140) & (5 * np.maximum(green, blue) < 2 * red),
        _GREEN: (green > 100) & (5 * red < 3 * green) & (4 * blue < 3 * green),
        _MAGENTA: (blue > green + 45) & (red > blue + 20),
    }
    return np.select(list(tests.values()), list(map(np.uint8, tests)), np.uint8(0))


def coloured_ends(tints: Bytes, guess: Guess) -> tuple[Cell | None, list[Cell]]:
    """From red to green as most programs draw them, or from green to magenta as mazegui does."""
    if not tints.any():
        return None, []
    probes = guess.sampled.probe(guess.box.of(tints), spread=0.75)  # within a disc, and clear of its emblem
    red, green, magenta = (_blocks(probes, colour, guess.sampled.walls) for colour in (_RED, _GREEN, _MAGENTA))
    if green and magenta and not red:
        return _middle(green), magenta
    return _middle(red), [goal] if (goal := _middle(green)) else []


def _blocks(probes: list[Bytes], colour: int, walls: Walls) -> list[Cell]:
    coloured = (sum((probe == colour).view(np.uint8) for probe in probes) > len(probes) // 3) & ~walls
    few = 0 < np.count_nonzero(coloured) <= _MOST_BLOCKS
    return [(row, col) for row, col in np.argwhere(coloured).tolist()] if few else []


def _middle(cells: list[Cell]) -> Cell | None:
    """Of cells that are one small spot."""
    if not cells or np.ptp(cells, axis=0).max() > 2:
        return None
    return cells[abs(cells - np.mean(cells, axis=0)).sum(axis=1).argmin()]
