"""Trying colours, thresholds and boxes on a picture until one gives a maze that explains it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from operator import eq
from typing import Any, Final

import numpy as np

from mazegui.core.maze import Bytes, Walls, border_gaps, is_lattice
from mazegui.core.progress import checkpoint
from mazegui.formats.pictures.framing import Box, around_ink, inner_boxes, is_closed
from mazegui.formats.pictures.pixels import BLACK, WHITE, Colour, Picture, distance_from, scattered
from mazegui.formats.pictures.ruling import rulings
from mazegui.formats.pictures.sampling import Sampled, along, as_pixels, coarsened
from mazegui.formats.reading import Choices

Counts = np.ndarray[Any, np.dtype[np.intp]]

MOST_FLAWS: Final = 0.02

_LARGE: Final = 1_000_000  # cells, above which one reading at a pixel a cell is enough
_MOST_DOUBTS: Final = 0.03
_REACHES: Final = (0, 9, 21)
_SMALL: Final = 100  # pixels a side, below which a crisp picture is taken to have one pixel a cell


@dataclass(frozen=True)
class Guess:
    sampled: Sampled
    box: Box
    tone: Bytes
    threshold: int
    light_walls: bool
    classic: bool  # a walled-in lattice of passages, which no wrong guess is likely to give

    @property
    def merit(self) -> tuple[bool, bool, bool]:
        return self.classic, self.sampled.flawless, not self.sampled.flawless and is_closed(self.sampled.walls)


def best_guess(picture: Picture, whole: Box, choices: Choices) -> Guess | None:
    """The first guess of the highest merit."""
    best = None
    for guess in _guesses(picture, whole, choices):
        best = guess if best is None or guess.merit > best.merit else best
        if best.sampled.flawless and (best.classic or best.sampled.walls.size > _LARGE):
            break
    return best


def _guesses(picture: Picture, whole: Box, choices: Choices) -> Iterator[Guess]:
    for colour, light in _wall_colours(picture, choices):
        measure = distance_from(colour, lighter_floor=not light)
        levels = np.bincount(measure(*picture.sample), minlength=256)
        tone = picture.measured(measure)
        found = False
        for threshold in _thresholds(levels) if choices.threshold is None else [choices.threshold]:
            likeliest = light == choices.invert and not found
            for box, sampled in _samplings(tone, whole, threshold, choices.pitch, picture.has_few_colours):
                classic = _is_classic(sampled.walls)
                # Light walls that nobody asked for, or a second threshold, have to make a classic maze.
                if classic or likeliest:
                    found = True
                    yield Guess(sampled, box, tone, threshold, light, classic)


def _wall_colours(picture: Picture, choices: Choices) -> Iterator[tuple[Colour, bool]]:
    """The colours that walls may have, each with whether it is lighter than the floor."""
    pixels = np.column_stack(picture.sample)
    vivid = pixels[np.ptp(pixels, axis=1) > 60]
    codes = vivid // 32 @ (64, 8, 1)
    commonest = vivid[codes == np.bincount(codes, minlength=1).argmax()]
    for light in [choices.invert] if choices.invert or choices.threshold is not None else [False, True]:
        colours = [WHITE if light else BLACK]
        if len(vivid) > 0.01 * len(pixels):
            red, green, blue = map(int, np.median(commonest, axis=0))
            neutral_ink = np.mean(distance_from(colours[0], not light)(*picture.sample) < 160) > 0.01
            colours.insert(int(neutral_ink), (red, green, blue))
        yield from ((colour, light) for colour in colours)


def _thresholds(levels: Counts) -> list[int]:
    """Otsu's split of the tones, then of the lighter ones, one just below a flat floor, and of the darker ones."""
    used = np.flatnonzero(levels)
    if len(used) < 2 or used[-1] - used[0] < 12:
        return [128]
    splits = [middle := _otsu(levels)]
    if used[-2] >= middle:
        splits.append(middle + _otsu(levels[middle:]))
        if used[-1] - used[-2] >= 12 and levels[used[-1]] > levels.sum() / 4:
            # Walls of many greys on a floor of one: the gap below the floor is the likeliest split of all.
            splits.insert(0 if len(used) > 24 else 2, int(used[-1] + used[-2] + 1) // 2)
    if used[1] < middle and (darker := _otsu(levels[:middle])) > levels[:middle].argmax() + 40:
        splits.append(darker)
    return list(dict.fromkeys(splits))


def _otsu(levels: Counts) -> int:
    below, sums = levels.cumsum()[:-1].astype(float), (levels * np.arange(len(levels))).cumsum().astype(float)
    spread = (sums[-1] * below - sums[:-1] * levels.sum()) ** 2 / np.maximum(below * (levels.sum() - below), 1)
    return round(float(np.flatnonzero(spread == spread.max()).mean())) + 1


def _samplings(
    tone: Bytes, whole: Box, threshold: int, pitch: float | None, few_colours: bool
) -> Iterator[tuple[Box, Sampled]]:
    ink = tone < threshold
    tight = around_ink(ink, whole)
    inked = np.count_nonzero(whole.of(ink)) / whole.of(ink).size
    # Blank space is a margin where a wall goes round, or where it lies on every side; otherwise it may be open cells.
    field = tight if is_closed(tight.of(ink)) and not tight.of(ink).all() else whole
    outer = [field, tight] if pitch or any(map(eq, tight, whole)) else [tight]
    by_pixel = field, as_pixels(field.of(ink))
    fine = pitch is None and 0 < inked < 0.8 and _is_fine(tight.of(ink))
    if pitch == 1 or (fine and few_colours):
        yield by_pixel
        return
    small = few_colours and not pitch and max(field.of(ink).shape) <= _SMALL
    found = False
    for box in _distinct(chain(outer, inner_boxes(ink, tight))) if 0 < inked < 1 else ():
        large = box.of(ink).size > tight.of(ink).size / 20
        sampled = large and _ruled(box.of(tone), box.of(ink), threshold, pitch)
        # The few edges of a small crisp picture can fit a grid by chance, but seldom one of whole pixels.
        if sampled and small and abs(sampled.pitch - round(sampled.pitch)) > 0.01 and not _is_classic(sampled.walls):
            continue
        if sampled and (box in outer or sampled.flawless or is_closed(sampled.walls)):
            found = True
            yield box, sampled
            if sampled.flawless and is_closed(sampled.walls):
                return  # a box within could only be a part of this maze
    if few_colours:
        plain = small or _has_hairline_frame(whole.of(ink))
    else:
        plain = fine and inked > 0.2 and not (abs(tone[scattered(len(tone), 200)].astype(int) - threshold) < 6).any()
    if plain and pitch is None and inked < 1 and not found:
        yield by_pixel


def _distinct(boxes: Iterable[Box]) -> Iterator[Box]:
    seen = set()
    for box in boxes:
        checkpoint()
        if box not in seen:
            seen.add(box)
            yield box


def _ruled(tone: Bytes, ink: Walls, threshold: int, pitch: float | None) -> Sampled | None:
    """The reading along all edges, else along the long ones: those of letters and digits are shorter."""
    best = None
    for reach in _REACHES:
        pair = rulings(ink, pitch, reach)
        sampled = pair and along(*pair, tone, threshold)
        if not sampled or sampled.doubts > _MOST_DOUBTS * sampled.walls.size:
            continue
        sampled = sampled if pitch else coarsened(sampled)
        if not reach and sampled.flaws < MOST_FLAWS:
            return sampled
        if not reach and (pitch or sampled.pitch >= 5):  # on a finer grid any edge lies near a line
            best = sampled
        elif reach and sampled.pitch > 1.5 * reach and is_closed(sampled.walls):
            sampled = replace(sampled, strays=sampled.strays + MOST_FLAWS / 2)
            best = min(best or sampled, sampled, key=lambda it: it.flaws)
    return best


def _is_fine(ink: Walls) -> bool:
    """Whether the detail is as small as it can be: walls and passages one pixel wide, or walls of single pixels."""
    if min(ink.shape) < 3:
        return True
    checkpoint()
    rows, columns = (grid[scattered(len(grid), 200)] for grid in (ink, ink.T))
    ys = scattered(len(ink) - 2, 200) + 1
    lone = ink[ys, 1:-1] & ~(ink[ys - 1, 1:-1] | ink[ys + 1, 1:-1] | ink[ys, :-2] | ink[ys, 2:])
    scattered_walls = lone.sum() > 0.2 * (ink[ys, 1:-1] & ~ink[ys, :-2]).sum()
    return bool(scattered_walls or min(map(_share_of_short_runs, (rows, ~rows, columns, ~columns))) > 0.1)


def _share_of_short_runs(rows: Walls) -> float:
    begins = rows[:, 1:-1] & ~rows[:, :-2]
    return float((begins & ~rows[:, 2:]).sum() / max(begins.sum(), 1))


def _has_hairline_frame(ink: Walls) -> bool:
    """Whether the picture is all maze, with a wall round it that is a single pixel thick somewhere on every side."""
    inner = ink[1:-1, 1:-1]
    return is_closed(ink, 0.98) and not any(side.all() for side in (inner[0], inner[:, 0])) and ink.mean() > 0.15


def _is_classic(walls: Walls) -> bool:
    checkpoint()
    if not (min(walls.shape) > 4 and is_lattice(walls) and len(border_gaps(walls)) <= 2 + sum(walls.shape) / 30):
        return False
    # Seen in the wrong colour, a maze in a margin is another maze with a corridor all round it.
    moat = is_closed(walls, 1) and all(
        side[1:-1].mean() < 0.1 for side in (walls[1], walls[-2], walls[:, 1], walls[:, -2])
    )
    checkpoint()
    some = walls[: 2 * _SMALL + 1][1:-1, 1:-1]
    return bool(0.2 < some[::2, 1::2].mean() + some[1::2, ::2].mean() < 1.5 and not moat)
