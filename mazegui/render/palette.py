"""The colours of a maze. The marks differ in lightness as well as hue, so they survive grey and colour blindness."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

import numpy as np
from PySide6.QtGui import QColor

from mazegui.core.marks import DEAD_END, FRONTIER, OPEN, SEEN_WALL, VISITED, WALL
from mazegui.core.maze import MAX_COST
from mazegui.core.terrain import ground

# A "look" is the byte that picks a cell's colour: a mark plus its ground, or one of these.
ON_PATH: Final = 80
SHADED: Final = 81
FOG: Final = 82
HEAT: Final = 96  # and up, from near to far
HEAT_LEVELS: Final = 256 - HEAT

_HEAT_STOPS: Final = [(253, 240, 170), (150, 215, 160), (70, 170, 195), (75, 105, 200), (135, 70, 175)]


def blend(base: str | QColor, other: str | QColor, share: float) -> QColor:
    a, b = QColor(base), QColor(other)
    pairs = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    return QColor(*(round(x + (y - x) * share) for x, y in pairs))


@dataclass(frozen=True)
class Palette:
    paper: str
    wall: str
    visited: str
    dead_end: str
    frontier: str
    costly: str
    shaded: str
    path: str
    current: str
    start: str
    goal: str
    backdrop: str
    ruler: str

    @cached_property
    def colours(self) -> list[QColor]:
        """A colour for each look."""
        table = [QColor(self.paper)] * HEAT
        marks = {OPEN: self.paper, VISITED: self.visited, DEAD_END: self.dead_end, FRONTIER: self.frontier}
        for cost in range(2, MAX_COST + 1):
            for mark, colour in marks.items():
                table[ground(cost) | mark] = blend(colour, self.costly, cost / MAX_COST * (0.4 if mark else 1))
        marks |= {WALL: self.wall, ON_PATH: self.path, SHADED: self.shaded, FOG: self.backdrop}
        for look, colour in marks.items():
            table[look] = QColor(colour)
        table[SEEN_WALL] = blend(self.wall, self.current, 0.55)
        levels = np.linspace(0, len(_HEAT_STOPS) - 1, HEAT_LEVELS)
        channels = [np.interp(levels, range(len(_HEAT_STOPS)), stops) for stops in zip(*_HEAT_STOPS, strict=True)]
        return table + [QColor(*map(int, rgb)) for rgb in zip(*channels, strict=True)]

    @cached_property
    def colour_table(self) -> list[int]:
        return [colour.rgba() for colour in self.colours]

    @cached_property
    def inks(self) -> list[QColor]:
        """A colour for text on each look. Plain walls and floors get a quiet one, so that the marks stand out."""
        inks = [ink_on(colour) for colour in self.colours]
        for look in (OPEN, WALL):
            inks[look] = blend(self.colours[look], inks[look], 0.45)
        return inks


def ink_on(colour: QColor) -> QColor:
    brightness = 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF()
    return QColor("#141922" if brightness > 0.52 else "#ffffff")


LIGHT: Final = Palette(
    paper="#ffffff",
    wall="#2b3342",
    visited="#93c2f3",
    dead_end="#dc7468",
    frontier="#fbd975",
    costly="#6fb596",
    shaded="#c9b8e8",
    path="#1853d6",
    current="#f57c00",
    start="#12804a",
    goal="#b0207c",
    backdrop="#e9ecf1",
    ruler="#5d6779",
)
DARK: Final = Palette(
    paper="#1a1e26",
    wall="#bcc4d2",
    visited="#2a64b4",
    dead_end="#df8274",
    frontier="#554412",
    costly="#27705c",
    shaded="#4d3d75",
    path="#dcebff",
    current="#ffa22e",
    start="#3ecf8a",
    goal="#ff86cf",
    backdrop="#111419",
    ruler="#949eb0",
)
# Black and white, for printers.
INK: Final = Palette(
    paper="#ffffff",
    wall="#000000",
    visited="#d2d2d2",
    dead_end="#9a9a9a",
    frontier="#ececec",
    costly="#b0b0b0",
    shaded="#c0c0c0",
    path="#8c8c8c",
    current="#000000",
    start="#d8d8d8",
    goal="#d8d8d8",
    backdrop="#ffffff",
    ruler="#555555",
)
