"""How far a maze reaches that has no wall round it: its outer rows may be open, and look just like the margin."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from mazegui.core.maze import Bytes
from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.formats.pictures.ends import coloured_ends
from mazegui.formats.pictures.framing import Box, around_ink
from mazegui.formats.pictures.guessing import Guess
from mazegui.formats.reading import Ambiguous


def widened(guess: Guess, whole: Box, tints: Bytes, cropped: bool) -> Guess:
    """The guess with the open blocks that belong to it: those up to its ends, or all that the picture is made of."""
    page = _continued(guess, whole)
    walls = page.sampled.walls
    inside = walls.copy()
    start, goals = coloured_ends(tints, page)
    for cell in filter(None, (start, *goals)):
        inside[cell] = True
    blocks = Box(0, 0, *walls.shape[::-1])
    kept = around_ink(inside, blocks)
    tones = np.median(page.sampled.probe(page.box.of(guess.tone)), axis=0)
    marked = tones < tones.max() - 20
    walls |= tones < guess.threshold
    if page.box == whole and (cropped or np.equal(kept, blocks).any()):
        return page
    if page.box == whole or np.count_nonzero(marked) > np.count_nonzero(kept.of(marked)):
        raise Ambiguous(
            QT_TRANSLATE_NOOP(
                "mazegui", "No wall goes round the maze, so its edges are not clear. Give them with --crop (crop=)."
            )
        )
    return _part(page, kept)


def _continued(guess: Guess, whole: Box) -> Guess:
    """The same grid with as many open blocks around it as there is room for."""
    box, (down, across) = guess.box, guess.sampled.steps
    left, top, right, bottom = ((abs(np.subtract(box, whole)) + 1) // [across, down, across, down]).astype(int)
    rows, cols = guess.sampled.walls.shape
    return _part(guess, Box(-left, -top, cols + right, rows + bottom), whole)


def _part(guess: Guess, blocks: Box, whole: Box | None = None) -> Guess:
    """The guess cut down, or filled up with open blocks, to these blocks."""
    sampled, (down, across) = guess.sampled, guess.sampled.steps
    moved = np.subtract(blocks, (0, 0, *sampled.walls.shape[::-1])) * [across, down, across, down]
    limits = whole or guess.box
    box = Box(*np.round(guess.box + moved).clip(limits[:2] * 2, limits[2:] * 2).astype(int).tolist())
    more = max(map(abs, blocks))
    walls = Box(*np.add(blocks, more)).of(np.pad(sampled.walls, more))
    ys, xs = ((np.arange(count) + 0.5) * step for count, step in zip(walls.shape, (down, across), strict=True))
    return replace(guess, box=box, sampled=replace(sampled, walls=walls, ys=ys, xs=xs))
