"""From a picture to a draft: the carried maze if there is one, else the best guess with its coloured ends."""

from __future__ import annotations

import numpy as np

from mazegui.core.maze import Cell, Walls
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.formats.pictures.embedded import KEY, carried_by
from mazegui.formats.pictures.framing import Box, is_closed
from mazegui.formats.pictures.guessing import Guess, best_guess
from mazegui.formats.pictures.pixels import GREEN, RED, Picture, tint
from mazegui.formats.pictures.sampling import pixels_at
from mazegui.formats.reading import Ambiguous, Choices, Draft


def read_picture(data: bytes, kind: str, choices: Choices) -> Draft:
    picture = Picture(data, kind)
    by_eye = choices.invert or choices.threshold is not None or choices.crop or choices.pitch
    if not by_eye and (draft := carried_by(picture)):
        return draft
    guess = best_guess(picture, _area(picture, choices), choices)
    if not guess:
        raise Ambiguous(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "No even grid of walls was found in the picture. Say where the maze is with --crop (crop=), how many "
                "pixels apart its walls are with --pitch (pitch=), or what is dark with --threshold (threshold=).",
            )
        )
    sampled = guess.sampled
    draft = Draft("picture", _description(guess), sampled.walls, fields={"thin": sampled.thin})
    draft.settled = {
        "threshold": guess.threshold,
        "crop": tuple(guess.box),
        "pitch": round(float(sampled.pitch), 4),
        "invert": guess.light_walls,
    }
    _add_coloured_ends(draft, picture, guess)
    if not is_closed(sampled.walls):
        draft.assume(
            QT_TRANSLATE_NOOP(
                "mazegui", "No wall goes round the maze: it is read from x {left} to {right}, y {top} to {bottom}."
            ),
            **guess.box._asdict(),
        )
    if guess.light_walls and not choices.invert:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "The light parts are read as walls."))
    if choices.wall or choices.open:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "A picture has no symbols, so that choice was not used."))
    if KEY in picture.image.info and not by_eye:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "The picture was edited after its export, so its pixels are read."))
    if sampled.doubts:
        draft.assume(
            QT_TRANSLATE_NOOP("mazegui", "Compare the maze with the picture. Places that were unclear: {count}."),
            count=sampled.doubts,
        )
    return draft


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


def _add_coloured_ends(draft: Draft, picture: Picture, guess: Guess) -> None:
    if picture.image.mode in ("1", "L"):
        return
    tints = guess.box.of(picture.measured(tint))
    tints = pixels_at(tints, guess.sampled.ys, guess.sampled.xs) * ~draft.walls
    draft.start, goal = _spot(tints == RED), _spot(tints == GREEN)
    draft.goals = [goal] if goal else []
    if draft.start or goal:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "A red spot is read as the start, and a green one as the goal."))


def _spot(coloured: Walls) -> Cell | None:
    """The middle of the coloured blocks, if they are one small spot and not a route."""
    if not 0 < np.count_nonzero(coloured) <= 9:
        return None
    cells = np.argwhere(coloured)
    row, col = cells[abs(cells - cells.mean(axis=0)).sum(axis=1).argmin()].tolist()
    return (row, col) if np.ptp(cells, axis=0).max() <= 2 else None
