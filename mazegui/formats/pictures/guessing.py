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
from mazegui.formats.pictures.framing import Box, around_ink, inner_boxes, is_closed, lines_leaving
from mazegui.formats.pictures.pixels import BLACK, WHITE, Colour, Levels, Picture, distance_from, scattered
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
    floor: int  # the commonest tone of open ground
    light_walls: bool
    classic: bool  # a walled-in lattice of passages, which no wrong guess is likely to give

    @property
    def merit(self) -> tuple[bool, bool, bool, bool]:
        walls, flawless = self.sampled.walls, self.sampled.flawless
        return self.classic, self.classic and not _has_moat(walls, gaps=2), flawless, not flawless and is_closed(walls)


def best_guess(picture: Picture, whole: Box, choices: Choices) -> Guess | None:
    """The first guess of the highest merit."""
    best = None
    for guess in _guesses(picture, whole, choices):
        if best is None or (guess.merit > best.merit and not _is_part(guess, best)):
            best = guess
        if best.sampled.flawless and (all(best.merit[:2]) or best.sampled.walls.size > _LARGE):
            break
    return best


def _is_part(guess: Guess, other: Guess) -> bool:
    """Whether the guess is only the cleanest piece of a walled-in maze."""
    walls, others = guess.sampled.walls, other.sampled.walls
    same_grid = np.allclose(guess.sampled.steps, other.sampled.steps, 0.05) and guess.light_walls == other.light_walls
    return same_grid and walls.size < others.size and (other.classic or (is_closed(others) and not is_closed(walls)))


def _is_cut(guess: Guess, whole: Box) -> bool:
    """Whether walls run on beyond the box. More lines than the maze could have there are squared paper."""
    walls, length = guess.sampled.walls, round(max(4, *guess.sampled.steps))
    lines = lines_leaving(guess.tone, (guess.threshold + guess.floor) / 2, guess.box, whole, length)
    return any(2 <= count < max(side // 2, 5) for count, side in zip(lines, walls.shape * 2, strict=True))


def _guesses(picture: Picture, whole: Box, choices: Choices) -> Iterator[Guess]:
    for colour, light, likely in _wall_colours(picture, choices):
        measure = distance_from(colour, lighter_floor=not light)
        levels = np.bincount(measure(*picture.sample), minlength=256)
        tone = picture.measured(measure)
        found = False
        for threshold in _thresholds(levels) if choices.threshold is None else [choices.threshold]:
            likeliest = likely and not found
            floor = threshold + int(levels[threshold:].argmax())
            for box, sampled in _samplings(tone, whole, threshold, choices.pitch, picture.has_few_colours):
                guess = Guess(sampled, box, tone, threshold, floor, light, _is_classic(sampled.walls))
                # An unlikely colour, or a second threshold, has to make a classic maze.
                if (guess.classic or likeliest) and (choices.pitch or not _is_cut(guess, whole)):
                    found = True
                    yield guess


def _wall_colours(picture: Picture, choices: Choices) -> Iterator[tuple[Colour, bool, bool]]:
    """The colours that walls may have, each with whether it is lighter than the floor and whether it is likely."""
    vivid = _vivid_colours(np.column_stack(picture.sample))
    for light in [choices.invert] if choices.invert or choices.threshold is not None else [False, True]:
        neutral = WHITE if light else BLACK
        inked = np.mean(distance_from(neutral, not light)(*picture.sample) < 160)
        asked = light == choices.invert
        colours = [
            (colour, light, asked and not rank and share > 2 * inked) for rank, (colour, share) in enumerate(vivid)
        ]
        colours.insert(0 if inked > 0.01 else len(colours), (neutral, light, asked))
        yield from colours


def _vivid_colours(pixels: Levels) -> list[tuple[Colour, float]]:
    """The two commonest, since a route may outweigh the walls, each with the share of the pixels that are like it."""
    vivid, found = pixels[np.ptp(pixels, axis=1) > 60], list[tuple[Colour, float]]()
    while len(found) < 2 and len(vivid) > 0.01 * len(pixels):
        codes = vivid // 32 @ (64, 8, 1)
        red, green, blue = map(int, np.median(vivid[codes == np.bincount(codes).argmax()], axis=0))
        alike = vivid.argmax(axis=1) == np.argmax((red, green, blue))
        alike |= codes == np.bincount(codes).argmax()
        found.append(((red, green, blue), alike.sum() / len(pixels)))
        vivid = vivid[~alike]
    return found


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
        # Edges can fit by chance when they are few or the grid is fine, but seldom a grid of whole pixels.
        by_chance = sampled and (small or sampled.pitch < 3.8) and abs(sampled.pitch - round(sampled.pitch)) > 0.01
        if sampled and by_chance and not pitch and not _is_classic(sampled.walls):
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
    checkpoint()
    some = walls[: 2 * _SMALL + 1][1:-1, 1:-1]
    return bool(0.2 < some[::2, 1::2].mean() + some[1::2, ::2].mean() < 1.5 and not _has_moat(walls))


def _has_moat(walls: Walls, gaps: int = 0) -> bool:
    """Seen in the wrong colour, a maze in a margin is another maze with a corridor round it, blocked at its gaps."""
    sides = [side[1:-1] for side in (walls[1], walls[-2], walls[:, 1], walls[:, -2])]
    return is_closed(walls, 1) and (all(side.mean() < 0.1 for side in sides) or sum(map(np.sum, sides)) <= gaps)
