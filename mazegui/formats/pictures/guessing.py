"""Trying colours, thresholds and boxes on a picture until one gives a maze that explains it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from operator import eq
from typing import Final

import numpy as np

from mazegui.core.maze import Bytes, Walls, border_gaps, is_lattice
from mazegui.core.progress import checkpoint
from mazegui.formats.pictures.detail import has_hairline_frame, is_fine, share_of_narrow_runs
from mazegui.formats.pictures.framing import Box, around_ink, inner_boxes, is_closed, lines_leaving
from mazegui.formats.pictures.inks import thresholds, wall_colours
from mazegui.formats.pictures.pixels import Picture, distance_from, scattered
from mazegui.formats.pictures.ruling import rulings
from mazegui.formats.pictures.sampling import Sampled, along, as_pixels, coarsened, pixels_at
from mazegui.formats.reading import Choices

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
        negative = self.light_walls and _has_moat(walls, gaps=2)
        return self.classic, self.classic and not negative, flawless, not flawless and is_closed(walls)


def best_guess(picture: Picture, whole: Box, choices: Choices) -> Guess | None:
    """The first guess of the highest merit."""
    best = None
    for guess in _guesses(picture, whole, choices):
        if best is None or (guess.merit > best.merit and not _explains_less(guess, best)):
            best = guess
        if best.sampled.flawless and (all(best.merit[:2]) or best.sampled.walls.size > _LARGE):
            break
    return best


def _explains_less(guess: Guess, other: Guess) -> bool:
    """Whether the guess is only the cleanest piece of a walled-in maze, or a rough fit to one that fits exactly."""
    walls, others = guess.sampled.walls, other.sampled.walls
    same_grid = np.allclose(guess.sampled.steps, other.sampled.steps, 0.05) and guess.light_walls == other.light_walls
    piece = same_grid and (other.classic or (is_closed(others) and not is_closed(walls)))
    rough = guess.sampled.flaws > 0.1 and other.sampled.flawless and other.sampled.pitch > 1 and is_closed(others)
    return walls.size < others.size and (piece or rough)


def _is_cut(guess: Guess, whole: Box) -> bool:
    """Whether walls run on beyond the box. Many lines that leave it both across and down are squared paper."""
    walls, step = guess.sampled.walls, round(max(guess.sampled.steps))
    if not guess.classic and step > 1 and any(lines_leaving(guess.tone, guess.threshold, guess.box, whole, step)):
        return True
    lines = lines_leaving(guess.tone, (guess.threshold + guess.floor) / 2, guess.box, whole, max(4, step))
    squared = any(lines[::2]) and any(lines[1::2])
    sides = zip(lines, walls.shape * 2, strict=True)
    return any(count >= 2 and not (squared and count >= max(side // 2, 5)) for count, side in sides)


def _has_other_half(guess: Guess, whole: Box) -> bool:
    """Whether a wall just as long stands one passage away: a straight way from gap to gap splits a maze's ink."""
    sampled, box = guess.sampled, guess.box
    if sampled.pitch == 1 or not is_lattice(sampled.walls):
        return False
    ys, xs = sampled.ys + box.top - whole.top, sampled.xs + box.left - whole.left
    tone, (down, across) = whole.of(guess.tone), sampled.steps
    for pixels, places, step, others, stride in ((tone, ys, down, xs, across), (tone.T, xs, across, ys, down)):
        line = np.array([places[0] - step, *places[::2], places[-1] + step])
        for beyond in (others[0] - 2 * stride, others[-1] + 2 * stride):
            if 0 <= beyond < pixels.shape[1]:
                dark = (pixels_at(pixels, line, beyond + np.arange(-1, 2)) < guess.threshold).any(axis=1)
                dark &= (line >= 0) & (line < len(pixels))
                if dark[1:-1].all() and not (dark[0] or dark[-1]):
                    return True
    return False


def _guesses(picture: Picture, whole: Box, choices: Choices) -> Iterator[Guess]:
    for colour, light, likely in wall_colours(picture, choices):
        measure = distance_from(colour, lighter_floor=not light)
        levels = np.bincount(measure(*picture.sample), minlength=256)
        tone = picture.measured(measure)
        found = False
        for rank, threshold in enumerate([choices.threshold] if choices.threshold else thresholds(levels)):
            likeliest = likely and not found
            floor = threshold + int(levels[threshold:].argmax())
            for box, sampled in _samplings(tone, whole, threshold, choices.pitch, picture.has_few_colours):
                guess = Guess(sampled, box, tone, threshold, floor, light, _is_classic(sampled.walls))
                # An unlikely colour, or a second threshold, has to make a classic maze.
                plausible = guess.classic or (likeliest and (sampled.pitch > 1 or not rank))
                if plausible and (choices.pitch or not (_is_cut(guess, whole) or _has_other_half(guess, whole))):
                    found = True
                    yield guess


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
    fine = pitch is None and 0 < inked < 0.8 and is_fine(tight.of(ink))
    if pitch == 1 or (fine and few_colours):
        yield by_pixel
        return
    small = few_colours and not pitch and max(field.of(ink).shape) <= _SMALL
    found = False
    for box in _distinct(chain(outer, inner_boxes(ink, tight))) if 0 < inked < 1 else ():
        large = box.of(ink).size > tight.of(ink).size / 20
        sampled = large and _ruled(box.of(tone), box.of(ink), threshold, pitch)
        if sampled and not pitch and _may_fit_by_chance(sampled, small):
            # Not proof of blocks, but with no fine detail it is proof enough against one pixel a cell.
            found |= min(sampled.walls.shape) > 4 and share_of_narrow_runs(box.of(ink)) < 0.15
            continue
        if sampled and (box in outer or sampled.flawless or is_closed(sampled.walls)):
            found = True
            yield box, sampled
            if sampled.flawless and is_closed(sampled.walls):
                return  # a box within could only be a part of this maze
    if few_colours:
        plain = small or has_hairline_frame(whole.of(ink))
    else:
        plain = fine and inked > 0.2 and not (abs(tone[scattered(len(tone), 200)].astype(int) - threshold) < 6).any()
    if plain and pitch is None and inked < 1 and not found:
        blocks = coarsened(by_pixel[1])
        yield (field, blocks) if is_closed(blocks.walls) else by_pixel


def _may_fit_by_chance(sampled: Sampled, small: bool) -> bool:
    """Edges that are few, or on a fine grid, fit some fractional pitch whatever they show."""
    walls, pitch = sampled.walls, sampled.pitch
    if abs(pitch - round(pitch)) <= 0.01 or (pitch >= 3.8 and not small) or _is_classic(walls):
        return False
    lines = np.concatenate([(grid[1:] != grid[:-1]).any(axis=1) for grid in (walls, walls.T)])
    return not (pitch >= 4.5 and sampled.flawless and lines.sum() >= max(10, 0.9 * len(lines)))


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


def _is_classic(walls: Walls) -> bool:
    checkpoint()
    if min(walls.shape) < 5:
        return False
    # A maze of even size has its last row or column twice.
    rows, cols = (len(grid) - (len(grid) % 2 == 0 and np.array_equal(grid[-1], grid[-2])) for grid in (walls, walls.T))
    walls = walls[:rows, :cols]
    if not (is_lattice(walls) and len(border_gaps(walls)) <= 2 + sum(walls.shape) / 30):
        return False
    checkpoint()
    some = walls[: 2 * _SMALL + 1][1:-1, 1:-1]
    return bool(0.2 < some[::2, 1::2].mean() + some[1::2, ::2].mean() < 1.5 and not _has_moat(walls))


def _has_moat(walls: Walls, gaps: int = 0) -> bool:
    """Seen in the wrong colour, a maze in a margin is another maze with a corridor round it, blocked at its gaps."""
    sides = [side[1:-1] for side in (walls[1], walls[-2], walls[:, 1], walls[:, -2])]
    return is_closed(walls, 1) and (all(side.mean() < 0.1 for side in sides) or sum(map(np.sum, sides)) <= gaps)
