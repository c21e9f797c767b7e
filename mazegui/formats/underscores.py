"""Line art with no lines of posts: `|_|`. Each line is spread over two, and read as any other drawing."""

from __future__ import annotations

import re
from math import gcd
from typing import Final

import numpy as np

from mazegui.formats.lineart import read_drawing
from mazegui.formats.reading import Choices, Draft
from mazegui.formats.text import Line, line_spacing, not_understood, paced, several_mazes

_TOP: Final = re.compile(r"[ .,]*_[ .,_]*(?:[^\W_].*)?")
_ONLY_BARS: Final = str.maketrans("_.,", "   ")
_STRAY: Final = re.compile(r"[^ .,_|]")


def read(lines: list[Line], choices: Choices) -> Draft | None:
    drawings = _drawings(lines)
    if not drawings:
        return None
    draft, *others = (read_drawing(_with_posts(drawing), choices) for drawing in drawings)
    for drawing, other in zip(drawings[1:], others, strict=True):
        if not np.array_equal(other.walls, draft.walls):
            raise several_mazes(drawings[0][0].number, drawing[0].number)
    return draft


def _drawings(lines: list[Line]) -> list[list[Line]]:
    """Each top wall of underscores, with the lines of bars right below it."""
    spacing = line_spacing(lines)
    runs: list[list[Line]] = []
    strays: list[Line] = []
    for line in paced(lines):
        if "|" not in line.text:
            runs += [[line]] if "_" in line.text and _TOP.fullmatch(line.text[:400]) else []
        elif runs and line.number == runs[-1][-1].number + spacing:
            runs[-1].append(line)
        elif "_" in line.text:
            strays.append(line)
    drawings = [run for run in runs if len(run) > 1 and any("_" in text for _, text in run[1:])]
    if drawings and strays:
        raise not_understood(strays[0].number, 0, strays[0].text)
    return drawings


def _with_posts(drawing: list[Line]) -> list[Line]:
    """A line of bars and a line of floors for each row of cells. Words beside the drawing are left out."""
    bars = {bar.start() for _, text in paced(drawing) for bar in re.finditer(r"\|", text)}
    left, right = min(bars), max(bars)
    rows = [Line(number, text.ljust(right + 1)[left : right + 1]) for number, text in paced(drawing)]
    rows[0] = Line(rows[0].number, rows[0].text[:-1] + " ")  # a word may begin where the top wall ends
    for (number, text), (_, whole) in zip(paced(rows), drawing, strict=True):
        # A letter in a cell hides whether there is a floor under it.
        if stray := _STRAY.search(text):
            raise not_understood(number, left + stray.start(), stray[0])
        if (beyond := whole.find("_", right + 1)) >= 0:
            raise not_understood(number, beyond, "_")
    pitch = _pitch(rows, gcd(*(bar - left for bar in bars)))
    spread: list[Line] = []
    for number, text in paced(rows[:: _height(rows, pitch)]):
        floors = [symbol if symbol == "_" else " " for symbol in text]
        floors[::pitch] = "+" * len(floors[::pitch])
        spread += [Line(number, " " * left + part) for part in (_bars(text), "".join(floors))]
    return spread[1:]


def _pitch(rows: list[Line], spacing: int) -> int:
    """The widest cell that fits between the bars and never has half a floor."""

    def fits(pitch: int) -> bool:
        floors = (text[at : at + pitch - 1] for _, text in paced(rows) for at in range(1, len(text), pitch))
        return all(floor.count("_") in (0, pitch - 1) for floor in floors)

    pitches = [pitch for pitch in range(min(spacing, 8), 1, -1) if spacing % pitch == 0]
    return next(filter(fits, pitches), max(spacing, 1))


def _height(rows: list[Line], pitch: int) -> int:
    """The lines to a cell. Tall cells, which are also wide, repeat their bars on lines that never have a floor."""
    spacing = gcd(*(at for at, (_, text) in enumerate(rows) if "_" in text), len(rows) - 1)
    bars = [_bars(text) for _, text in paced(rows[1:])]
    heights = (height for height in range(2, pitch) if spacing % height == 0)
    return next((it for it in heights if all(line == bars[at - at % it] for at, line in enumerate(bars))), 1)


def _bars(text: str) -> str:
    return text.translate(_ONLY_BARS)
