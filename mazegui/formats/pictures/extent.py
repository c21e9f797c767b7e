"""How far a maze reaches that has no wall round it: its outer rows may be open, and look just like the margin."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

import numpy as np

from mazegui.core.maze import Bytes
from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.formats.pictures.ends import coloured_ends
from mazegui.formats.pictures.framing import Box, around_ink, is_closed, lines_leaving
from mazegui.formats.pictures.guessing import Guess
from mazegui.formats.pictures.pixels import Counts
from mazegui.formats.reading import Ambiguous, Choices

_LEAST_MARGIN: Final = 10  # pixels; round a map with one pixel a cell, less blank space is taken for open cells
_RARE: Final = 0.002


def with_open_edges(guess: Guess, whole: Box, tints: Bytes, choices: Choices) -> Guess:
    """The guess with the open blocks that belong to it."""
    sampled = guess.sampled
    if min(sampled.walls.shape) > 4 and is_closed(sampled.walls):
        return guess
    if sampled.pitch > 1 and not sampled.thin:
        if widened := _widened(guess, whole, tints, bool(choices.crop)):
            return widened
    elif choices.crop or choices.pitch or _fills_picture(guess, whole):
        return guess
    raise Ambiguous(
        QT_TRANSLATE_NOOP(
            "mazegui", "No wall goes round the maze, so its edges are not clear. Give them with --crop (crop=)."
        )
    )


def _fills_picture(guess: Guess, whole: Box) -> bool:
    """For thin walls or one pixel a cell: whether nothing lies outside that could be either margin or maze."""
    inked = around_ink(guess.tone < guess.threshold, whole)
    if guess.sampled.thin:
        return guess.box == whole or (is_closed(guess.sampled.walls) and guess.box == inked)
    return is_closed(guess.sampled.walls) or _margins(inked, whole).min() < _LEAST_MARGIN


def _widened(guess: Guess, whole: Box, tints: Bytes, cropped: bool) -> Guess | None:
    page = _continued(guess, whole)
    walls = page.sampled.walls
    blocks = Box(0, 0, *walls.shape[::-1])
    walls |= np.all([probe < guess.threshold for probe in page.sampled.probe(page.box.of(guess.tone))], axis=0)
    inside = walls.copy()
    start, goals = coloured_ends(tints, page)
    for cell in filter(None, (start, *goals)):
        inside[cell] = True
    kept = around_ink(inside, blocks)
    core = _part(page, kept)
    fills = _margins(page.box, whole).max() <= 1
    if walls.sum() > 2 * guess.sampled.walls.sum():
        return None  # most of the ink is a window's frame
    gained_ink = walls.sum() != guess.sampled.walls.sum()  # it may be a caption
    if cropped or kept == blocks or (fills and (np.equal(kept, blocks).any() or _lies_on_squares(core, whole))):
        return page if not gained_ink or _is_alone(core, whole) else None
    if not gained_ink and _is_alone(core, whole):
        # Margins are alike, so what one has more than another is open blocks.
        margins, steps = _margins(core.box, whole), np.tile(guess.sampled.steps[::-1], 2)
        more = np.round((margins - margins.min()) / steps).astype(int)
        if not fills and abs(margins - margins.min() - more * steps).max() < 2:
            core = _part(page, Box(*(kept + more * (-1, -1, 1, 1)).tolist()))
            return None if _lies_on_squares(core, whole) else core
    dense = 1 - kept.of(walls).mean() < _RARE ** (1 / min(kept.of(walls).shape))  # an empty outer row would be rare
    return core if dense and not gained_ink and not _lies_on_squares(core, whole) else None


def _margins(box: Box, whole: Box) -> Counts:
    return np.abs(np.subtract(box, whole))


def _is_alone(guess: Guess, whole: Box) -> bool:
    """Whether all ink lies within the guess, give or take a blurred edge."""
    inked = around_ink(guess.tone < guess.threshold, whole)
    return bool((np.subtract(inked, guess.box) * (-1, -1, 1, 1) <= 2).all())


def _lies_on_squares(guess: Guess, whole: Box) -> bool:
    """Whether grid lines, however faint, go on beyond the guess."""
    length = round(max(4, 0.8 * guess.sampled.pitch))
    return max(lines_leaving(guess.tone, guess.floor - 12, guess.box, whole, length)) >= 2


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
