"""Which colours and tones of a picture may be its walls."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from mazegui.formats.pictures.pixels import BLACK, WHITE, Colour, Counts, Levels, Picture, distance_from
from mazegui.formats.reading import Choices


def wall_colours(picture: Picture, choices: Choices) -> Iterator[tuple[Colour, bool, bool]]:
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


def thresholds(levels: Counts) -> list[int]:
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
