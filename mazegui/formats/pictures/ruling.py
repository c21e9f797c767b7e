"""Finding the evenly spaced lines that a picture of a maze was drawn on.

Along one axis, ink begins at `first + k * pitch` and ends `thickness` later. Blocks are the case of no thickness.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final

import numpy as np

from mazegui.core.maze import Walls
from mazegui.core.progress import checkpoint
from mazegui.formats.pictures.pixels import scattered

Floats = np.ndarray[Any, np.dtype[np.float64]]

_ROWS_SAMPLED: Final = 600
_MOST_STRAYS: Final = 0.2  # words and marks have edges of their own


@dataclass(frozen=True)
class Ruling:
    first: float
    pitch: float
    thickness: float
    count: int  # of the spaces between lines
    strays: float  # the share of edges that lie off the lines, allowing for those that lie on them by chance
    exact: bool  # whether all edges lie as close to the lines as whole pixels can

    @property
    def lines(self) -> Floats:
        """Where each line begins."""
        return self.first + self.pitch * np.arange(self.count + 1)

    def within(self, fraction: float) -> Floats:
        """A place in each space, from 0 at one line to 1 at the next."""
        return self.lines[:-1] + self.thickness + fraction * (self.pitch - self.thickness)


def rulings(ink: Walls, pitch: float | None, reach: int) -> tuple[Ruling, Ruling] | None:
    """The coarsest pair, down and across, that explains the edges longer than `reach` pixels; square if one is."""
    downs, acrosses = _along(ink.T, pitch, reach), _along(ink, pitch, reach)
    pairs = [(down, across) for down in downs for across in acrosses]
    square = [pair for pair in pairs if abs(pair[0].pitch / pair[1].pitch - 1) < 0.04]
    pairs = square or [pair for pair in pairs[:1] if 0.4 < pair[0].pitch / pair[1].pitch < 2.5 and pair[1].count > 4]
    if not pairs or pairs[0][0].strays + pairs[0][1].strays == 0:
        return pairs[0] if pairs else None
    # Stray edges that a finer grid of blocks explains exactly were walls, and not words.
    return next((pair for pair in pairs if all(it.exact and abs(it.thickness) < 0.5 for it in pair)), pairs[0])


def _along(ink: Walls, pitch: float | None, reach: int) -> list[Ruling]:
    ys = scattered(len(ink) - reach, _ROWS_SAMPLED)
    steps = [_steps(ink[ys + lower]) for lower in {0, reach // 3, reach * 2 // 3, reach}]
    rises, falls = (np.logical_and.reduce([it == sign for it in steps]).sum(axis=0) for sign in (1, -1))
    found: list[Ruling] = []
    for guess in [pitch] if pitch else _periods(rises, falls):
        ruling = _fitted(rises, falls, guess)
        if ruling and not any(other.count == ruling.count for other in found):
            found.append(ruling)
    return found


def _steps(rows: Walls) -> np.ndarray[Any, Any]:
    """1 where ink begins, and -1 where it ends."""
    checkpoint()
    return np.diff(np.pad(rows, ((0, 0), (1, 1))).view(np.int8))


def _periods(rises: Floats, falls: Floats) -> list[float]:
    """The periods at which both kinds of edge repeat, longest first."""
    size = 16 << len(rises).bit_length()
    strength = (abs(np.fft.rfft(rises, size)) + abs(np.fft.rfft(falls, size))) / max(rises.sum() + falls.sum(), 1)
    padded = np.append(strength, 0)
    peaks = np.flatnonzero((padded[1:-1] > padded[:-2]) & (padded[1:-1] >= padded[2:]) & (padded[1:-1] > 0.5)) + 1
    return [size / peak for peak in peaks[:24].tolist() if size / peak < 0.6 * len(rises)]


def _fitted(rises: Floats, falls: Floats, pitch: float) -> Ruling | None:
    """The best ruling near this pitch, if it explains the edges and spans the ink."""
    length = len(rises) - 1
    places = np.concatenate([np.flatnonzero(rises), np.flatnonzero(falls)])
    is_fall = np.arange(len(places)) >= np.count_nonzero(rises)
    weights = np.concatenate([rises[rises > 0], falls[falls > 0]]).astype(float)
    turns = weights * np.exp(2j * np.pi * places / pitch)
    rise, fall = (np.angle(turns[kind].sum()) / (2 * np.pi) * pitch for kind in (~is_fall, is_fall))
    # An outer wall is often thicker than the others, or cut by the edge of the picture.
    inner = (places > 0) & (places < length)
    terms, counted = np.array([places, ~is_fall, is_fall], float), weights * np.where(inner, 1, 0.01)
    for leeway in (0.3, 0.2, 0.12):
        steps = (places - np.where(is_fall, fall, rise)) / pitch
        terms[0] = steps.round()
        trusted = terms * (counted * (abs(steps - terms[0]) < max(1 / pitch, leeway)))
        if not (fit := _least_squares((trusted @ terms.T).tolist(), (trusted @ places).tolist())) or fit[0] < 1.9:
            return None
        pitch, rise, fall = fit
    misses = abs((places - np.where(is_fall, fall, rise) + pitch / 2) % pitch - pitch / 2)
    tolerance = min(max(1.2, 0.06 * pitch), 0.3 * pitch)
    strays = weights[inner & (misses > tolerance)].sum() / max(weights[inner].sum(), 1) / (1 - 2 * tolerance / pitch)
    # Light lines between dark blocks have a thickness below zero.
    thickness = (fall - rise + 0.2 * pitch) % pitch - 0.2 * pitch
    first = rise - round(rise / pitch) * pitch
    count = round((length - thickness - first) / pitch)
    overhang = max(abs(first), abs(length - first - count * pitch - thickness))
    if strays > _MOST_STRAYS or count < 2 or overhang > max(0.3 * pitch, 0.9):
        return None
    return Ruling(first, pitch, thickness, count, float(strays), exact=pitch >= 3 and misses.max() < 0.75)


def _least_squares(products: list[list[float]], sums: list[float]) -> tuple[float, float, float] | None:
    """The slope and two intercepts from their normal equations. This runs thousands of times, and numpy's is slower."""
    (squares, of_rises, of_falls), rises, falls = products[0], products[1][1], products[2][2]
    if not (rises and falls) or (spread := squares - of_rises**2 / rises - of_falls**2 / falls) <= 1e-9 * squares:
        return None
    slope = (sums[0] - of_rises * sums[1] / rises - of_falls * sums[2] / falls) / spread
    return slope, (sums[1] - slope * of_rises) / rises, (sums[2] - slope * of_falls) / falls
