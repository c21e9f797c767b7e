"""Reading the walls off a picture along a pair of rulings: as thin walls, as blocks, or as one pixel a cell."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Final

import numpy as np

from mazegui.core.maze import Bytes, Walls, is_lattice
from mazegui.core.progress import checkpoint
from mazegui.formats.lattice import blocks
from mazegui.formats.pictures.ruling import Floats, Ruling

# Where a block is looked at, from its middle. Mostly corners, because letters and routes run through the middle.
_PROBES: Final = ((-0.25, -0.25), (-0.25, 0.25), (0.25, -0.25), (0.25, 0.25), (0, 0))


@dataclass(frozen=True)
class Sampled:
    walls: Walls
    ys: Floats  # the middle of each row of blocks, in pixels
    xs: Floats
    pitch: float
    thin: bool = False
    doubts: int = 0  # blocks that were neither clearly wall nor clearly open
    strays: float = 0  # the share of the picture's edges that the grid does not explain
    hairlines: bool = False  # walls that are lines of a pixel or so

    @property
    def flaws(self) -> float:
        return self.strays + 5 * self.doubts / self.walls.size

    @property
    def flawless(self) -> bool:
        return self.flaws < 0.005

    @property
    def steps(self) -> list[float]:
        """The pixels from one row of blocks to the next, and from one column to the next."""
        return [np.ptp(it) / (len(it) - 1) if len(it) > 1 else self.pitch for it in (self.ys, self.xs)]

    def probe(self, pixels: Bytes, places: Iterable[tuple[float, float]] = _PROBES) -> Iterator[Bytes]:
        """For each of these places in a block, the pixel there in every block."""
        if self.pitch == 1:
            return iter([pixels])
        down, across = self.steps
        return (pixels_at(pixels, self.ys + y * down, self.xs + x * across) for y, x in places)


def as_pixels(ink: Walls) -> Sampled:
    return Sampled(ink, np.arange(ink.shape[0]) + 0.5, np.arange(ink.shape[1]) + 0.5, 1)


def along(down: Ruling, across: Ruling, tone: Bytes, threshold: int) -> Sampled | None:
    """Thin walls where the spaces between the lines are clear; else blocks, with or without grid lines."""
    votes = np.zeros((down.count, across.count), np.uint8)
    for y, x in _PROBES:
        votes += pixels_at(tone, down.within(0.5 + y), across.within(0.5 + x)) < threshold
    filled = votes >= 3
    strays = max(down.strays, across.strays)
    if min(down.thickness, across.thickness) > 0.5 and filled.mean() < 0.5:
        thin = _as_thin_walls(down, across, tone, threshold, filled)
        if _has_walls_and_gaps(thin.walls, ~filled):
            return replace(thin, strays=strays)
    only_bars = (filled == filled[:, :1]).all() or (filled == filled[:1]).all()
    if only_bars or max(down.thickness / down.pitch, across.thickness / across.pitch) > 0.3:
        return None
    doubts = np.count_nonzero((votes == 2) | (votes == 3))
    return Sampled(filled, down.within(0.5), across.within(0.5), across.pitch, False, int(doubts), strays)


def coarsened(sampled: Sampled) -> Sampled:
    """The same maze in the largest blocks, where each was sampled several times over."""
    walls = sampled.walls
    changes = [np.flatnonzero((grid[1:] != grid[:-1]).any(axis=1)) + 1 for grid in (walls, walls.T)]
    step = int(np.gcd.reduce(np.concatenate([*changes, walls.shape])))
    kept = slice(step // 2, None, step)
    return replace(
        sampled, walls=walls[kept, kept], ys=sampled.ys[kept], xs=sampled.xs[kept], pitch=sampled.pitch * step
    )


def pixels_at(pixels: Bytes, ys: Floats, xs: Floats) -> Bytes:
    checkpoint()
    return pixels.take(ys.astype(int), 0, mode="clip").take(xs.astype(int), 1, mode="clip")


def _has_walls_and_gaps(walls: Walls, clear: Walls) -> bool:
    """Between clear rooms, grid lines are everywhere, and the blur round blocks is nowhere."""
    between = walls[1::2, 2:-1:2][clear[:, 1:] & clear[:, :-1]], walls[2:-1:2, 1::2][clear[1:] & clear[:-1]]
    lines = np.concatenate(between)
    least, most = (0, 0.9) if clear.all() else (0.03, 0.75)
    return bool(least * len(lines) < lines.sum() < most * len(lines))


def _as_thin_walls(down: Ruling, across: Ruling, tone: Bytes, threshold: int, filled: Walls) -> Sampled:
    floor = max(np.median(pixels_at(tone, down.within(0.25), across.within(0.25))[~filled]), threshold)
    darkness = (1 - np.arange(256) / floor).clip(0, 1)
    amounts = _ink_on_lines(across, down, tone.T, darkness).T, _ink_on_lines(down, across, tone, darkness)
    # A line of one pixel may be smeared over two, so walls are told from gaps by how much ink they have in all.
    values = np.concatenate([amount.ravel() for amount in amounts])
    wall = np.median(values[values >= np.median(values[values >= values.max() / 4]) / 2])
    if filled.mean() > 0.01:
        wall = min(wall, 2 * darkness[threshold])  # blocks must not outshine the grid lines
    gap = min(np.percentile(values, 5), wall / 2)
    shares = [(amount - gap) / max(wall - gap, 1e-6) for amount in amounts]
    walls = blocks(shares[0] > 0.4, shares[1] > 0.4)
    # An outer line that is not seen may lie just outside the picture, where the side walls lead up to it.
    for ruling, length, sides in ((down, tone.shape[0], walls), (across, tone.shape[1], walls.T)):
        for rows, outside in (
            (sides, ruling.first + ruling.thickness < 0.5),
            (sides[::-1], ruling.lines[-1] > length - 0.5),
        ):
            rows[0] |= outside and rows[0, 1::2].mean() < 0.5 and rows[1, [0, -1]].all()
    ys, xs = (_middles(ruling) for ruling in (down, across))
    if down.thickness > 0.4 * down.pitch and down.thickness >= 1.5:
        # Where walls are as wide as passages, a post is a block like any other.
        walls[::2, ::2] = pixels_at(tone, ys[::2], xs[::2]) < threshold
    walls[1::2, 1::2] = filled
    doubts = sum(np.count_nonzero((share > 0.28) & (share < 0.52)) for share in shares)
    # Shaded passages have ink too, but no more than the room beside them.
    tones = pixels_at(tone, ys, xs).astype(np.int16)
    shaded = ~filled & (tones[1::2, 1::2] < floor - 40)
    for side in np.s_[:-1:2, 1::2], np.s_[2::2, 1::2], np.s_[1::2, :-1:2], np.s_[1::2, 2::2]:
        doubts += np.count_nonzero(shaded & walls[side] & (tones[side] == tones[1::2, 1::2]))
    # A post that is open yet dark shows that the threshold lies among the walls' own tones.
    doubts += np.count_nonzero(~walls[::2, ::2] & (tones[::2, ::2] < (threshold + floor) / 2))
    if down.pitch < 2.5:
        # A route drawn over so fine a grid hides posts or fills rooms.
        doubts += np.count_nonzero(pixels_at(tone, ys[::2], xs[::2]) >= threshold) + np.count_nonzero(filled)
    thin = down.thickness < 0.4 * down.pitch and is_lattice(walls)
    return Sampled(
        walls, ys, xs, across.pitch, thin, int(doubts), hairlines=min(down.thickness, across.thickness) < 1.8
    )


def _ink_on_lines(spaces: Ruling, lines: Ruling, tone: Bytes, darkness: Floats) -> Floats:
    """For each stretch of the lines that run down, the ink across it where it has least: a wall has no break."""
    fringe = min(1, (lines.pitch - lines.thickness - 1) / 4)
    starts, stops = (
        np.round(edge).astype(int).clip(0, tone.shape[1])
        for edge in (lines.lines - fringe, lines.lines + lines.thickness + fringe)
    )
    amounts = np.full((spaces.count, lines.count + 1), np.inf, np.float32)
    for fraction in (0.25, 0.5, 0.75):
        for amount, y in zip(amounts, spaces.within(fraction).astype(int).clip(0, len(tone) - 1), strict=True):
            checkpoint()
            total = np.append(0, darkness.take(tone[y]).cumsum())
            np.minimum(amount, total[stops] - total[starts], out=amount)
    # A line may come out a pixel thinner than the rest, and the edge of the picture may cut an outer one.
    room = np.minimum(lines.lines + lines.thickness, tone.shape[1]) - np.maximum(lines.lines, 0)
    return (amounts / (room - 1).clip(1)).clip(0, 1)  # type: ignore[no-any-return]


def _middles(ruling: Ruling) -> Floats:
    return ruling.first + ruling.thickness / 2 + ruling.pitch / 2 * np.arange(2 * ruling.count + 1)
