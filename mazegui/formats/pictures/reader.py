"""From a picture to a draft: the carried maze if there is one, else the best guess with its coloured ends."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

import numpy as np

from mazegui.core.maze import Bytes
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.formats.pictures.detail import share_of_narrow_runs
from mazegui.formats.pictures.embedded import KEY, carried_by
from mazegui.formats.pictures.ends import buried_ends, coloured_ends, smudged_gaps, tint
from mazegui.formats.pictures.extent import with_open_edges
from mazegui.formats.pictures.framing import Box, is_closed
from mazegui.formats.pictures.guessing import MOST_FLAWS, Guess, best_guess
from mazegui.formats.pictures.pixels import Picture
from mazegui.formats.reading import Ambiguous, Choices, Draft

_LOSSY: Final = ("JPEG", "WEBP")
_MOST_FLAT_COLOURS: Final = 4


def read_picture(data: bytes, kind: str, choices: Choices) -> Draft:
    picture = Picture(data, kind)
    if not _by_eye(choices) and (draft := carried_by(picture)):
        return draft
    whole = _area(picture, choices)
    guess = best_guess(picture, whole, choices)
    tints = picture.measured(tint)
    if guess:
        doubts = guess.sampled.doubts + _spoilt_by_colour(picture, kind, tints, guess)
        guess = replace(guess, sampled=replace(guess.sampled, doubts=doubts))
    guess = with_open_edges(_trusted(guess, choices), whole, tints, choices)
    sampled = guess.sampled
    draft = Draft("picture", _description(guess), sampled.walls, fields={"thin": sampled.thin})
    draft.settled = {
        "threshold": guess.threshold,
        "crop": tuple(guess.box),
        "pitch": round(float(sampled.pitch), 4),
        "invert": guess.light_walls,
    }
    draft.start, draft.goals = coloured_ends(tints, guess)
    draft.assumptions = _assumptions(draft, picture, guess, whole, choices)
    return draft


def _assumptions(draft: Draft, picture: Picture, guess: Guess, whole: Box, choices: Choices) -> list[Message]:
    sampled = guess.sampled
    # A map with wide corridors and one pixel a cell looks just like a small drawing.
    may_be_map = picture.has_few_colours and (1 < sampled.pitch < 8 or (sampled.thin and guess.box == whole))
    may_be_drawing = sampled.pitch == 1 and sampled.walls.any() and share_of_narrow_runs(sampled.walls) < 0.25
    notes = {
        QT_TRANSLATE_NOOP("mazegui", "Coloured spots are read as the start and the goal."): draft.start or draft.goals,
        QT_TRANSLATE_NOOP("mazegui", "The maze is read from x {left} to {right}, y {top} to {bottom}."): (
            guess.box != whole and not (sampled.pitch > 1 and is_closed(sampled.walls))
        ),
        QT_TRANSLATE_NOOP(
            "mazegui", "Several pixels are read as one cell. If each pixel is a cell, give --pitch 1 (pitch=1)."
        ): may_be_map and not choices.pitch,
        QT_TRANSLATE_NOOP(
            "mazegui", "Each pixel is read as a cell. If the cells are larger, give their size with --pitch (pitch=)."
        ): may_be_drawing and not choices.pitch,
        QT_TRANSLATE_NOOP("mazegui", "The light parts are read as walls."): guess.light_walls and not choices.invert,
        QT_TRANSLATE_NOOP("mazegui", "A picture has no symbols, so that choice was not used."): choices.symbols,
        QT_TRANSLATE_NOOP("mazegui", "The picture was edited after its export, so its pixels are read."): (
            KEY in picture.image.info and not _by_eye(choices)
        ),
        QT_TRANSLATE_NOOP(
            "mazegui", "Compare the maze with the picture. Places that were unclear: {count}."
        ): sampled.doubts,
    }
    values = {**guess.box._asdict(), "count": sampled.doubts}
    return [Message(text, **values) for text, applies in notes.items() if applies]


def _by_eye(choices: Choices) -> bool:
    return bool(choices.invert or choices.threshold is not None or choices.crop or choices.pitch)


def _spoilt_by_colour(picture: Picture, kind: str, tints: Bytes, guess: Guess) -> int:
    """In how many places colour may have wiped out a wall, or passed for one."""
    if guess.sampled.pitch > 1:
        return buried_ends(tints, guess) + (smudged_gaps(tints, guess) if kind in _LOSSY else 0)
    # Many shades are a smoothed route, which is wider than a cell of one pixel.
    pixels = np.column_stack(picture.sample)
    vivid = pixels[np.ptp(pixels, axis=1) > 60]
    return 0 if guess.classic or len(np.unique(vivid, axis=0)) <= _MOST_FLAT_COLOURS else len(vivid)


def _trusted(guess: Guess | None, choices: Choices) -> Guess:
    """A guess with flaws needs the user's word, unless it makes a classic maze with no block in doubt."""
    if not guess:
        raise Ambiguous(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "No even grid of walls was found in the picture. Say where the maze is with --crop (crop=), how many "
                "pixels apart its walls are with --pitch (pitch=), or what is dark with --threshold (threshold=).",
            )
        )
    # Thin walls that make neither a classic maze nor a sparse, walled-in one are more often grid lines or a route.
    walls = guess.sampled.walls
    is_plausible = not guess.sampled.thin or (is_closed(walls, 0.85) and walls.mean() < 0.5)
    fits = guess.classic or (guess.sampled.flaws < MOST_FLAWS and is_plausible)
    if not choices.pitch and (guess.sampled.doubts or not fits):
        raise Ambiguous(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "Parts of the picture do not fit its likeliest grid. To read it all the same, give {pitch:.4g} as "
                "--pitch (pitch=).",
            ),
            pitch=guess.sampled.pitch,
        )
    if choices.threshold is None and _has_two_inks(guess):
        raise Ambiguous(
            QT_TRANSLATE_NOOP(
                "mazegui", "Some blocks are paler than the other walls. Say what is dark with --threshold (threshold=)."
            )
        )
    return guess


def _has_two_inks(guess: Guess) -> bool:
    """Whether many wall blocks share one dark tone and others are far paler, as the marks of a search are."""
    sampled = guess.sampled
    if guess.classic or sampled.thin or sampled.pitch == 1 or not sampled.walls.any():
        return False
    tones = np.min(list(sampled.probe(guess.box.of(guess.tone))), axis=0)[sampled.walls].astype(np.int16)
    return bool(np.mean(tones < tones.min() + 10) > 0.3 and tones.max() > tones.min() + 100)


def _area(picture: Picture, choices: Choices) -> Box:
    """The part of the picture to look at, once the choices have been checked."""
    width, height = picture.image.size
    box = Box(*map(int, choices.crop or (0, 0, width, height)))
    if not (0 <= box.left < box.right <= width and 0 <= box.top < box.bottom <= height):
        raise Ambiguous(
            QT_TRANSLATE_NOOP("mazegui", "The crop must lie within the picture, which is {width} x {height} pixels."),
            width=width,
            height=height,
        )
    if choices.threshold is not None and not 1 <= choices.threshold <= 255:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The threshold must be from 1 to 255."))
    if choices.pitch is not None and not 1 <= choices.pitch <= max(width, height):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The pitch must be from 1 pixel to the size of the picture."))
    return box


def _description(guess: Guess) -> Message:
    if guess.sampled.pitch == 1:
        return Message(QT_TRANSLATE_NOOP("mazegui", "Picture with one pixel a cell"))
    return Message(QT_TRANSLATE_NOOP("mazegui", "Picture on a grid of {pitch:.4g} pixels"), pitch=guess.sampled.pitch)
