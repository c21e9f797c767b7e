"""What the symbols mean. A legend is chosen by the whole alphabet, since one symbol means different things."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from mazegui.core.maze import Cell, Walls, border_gaps
from mazegui.formats.reading import Choices


@dataclass(frozen=True)
class Legend:
    format: str
    wall: str
    open: str
    marks: str = ""  # what a finished run leaves on open cells
    start: str = "SsAP"
    goal: str = "EeFfGgTtBK"
    # The convention for ends that the file does not mark, given the walls and the start.
    ends: Callable[[Walls, Cell | None], tuple[Cell | None, list[Cell]]] | None = None

    @property
    def symbols(self) -> set[str]:
        return set(self.wall + self.open + self.marks + self.start + self.goal)

    def without(self, symbols: str) -> Legend:
        roles = ("wall", "open", "marks", "start", "goal")
        dropped = dict.fromkeys(map(ord, symbols))
        return replace(self, **{role: getattr(self, role).translate(dropped) for role in roles})


def _corners(walls: Walls, start: Cell | None) -> tuple[Cell | None, list[Cell]]:
    last = (walls.shape[0] - 1, walls.shape[1] - 1)
    return start or (None if walls[0, 0] else (0, 0)), [] if walls[last] else [last]


def _any_exit(walls: Walls, start: Cell | None) -> tuple[Cell | None, list[Cell]]:
    return start, [gap for gap in border_gaps(walls) if gap != start] if start else []


MOVING_AI: Final = Legend("movingai", "@OTW", ".GS", start="", goal="")

LEGENDS: Final = (
    Legend("matrix", "1", "0", marks="23"),
    Legend("matrix", "*", "0"),
    Legend("hash", "#", " ._-·0", marks="*oO+x<>^v"),
    Legend("hash", "*", " ._-·"),
    Legend("pacman", "%", " -oG1234", start="P", goal="."),
    Legend("hash", "%", " .-"),
    Legend("cs106b", "@", "-", start="", goal="", ends=_corners),
    Legend("hash", "@", " .-"),
    Legend("runestone", "+", " ", start="S", goal="", ends=_any_exit),
    Legend("hash", "+", " ."),
    Legend("glyphs", "█■⬛▓▉▇◼", " □⬜░◻.·", marks="*•"),
    Legend("letters", "X", " O._-0"),
    Legend("letters", "x", " o._-0"),
    Legend("letters", "Ww", " ."),
    Legend("matrix", "1", " ."),
)


def legend_for(alphabet: str, choices: Choices, candidates: tuple[Legend, ...] = LEGENDS) -> Legend:
    """The first legend that explains the most, changed by the user's choices. It may leave symbols unexplained."""
    named = set(choices.symbols)
    used = set(alphabet)
    legend = min(
        candidates, key=lambda it: (len(used - named - it.symbols), len(used - it.symbols), used.isdisjoint(it.wall))
    )
    legend = legend.without(choices.symbols)
    start = legend.start if choices.start_symbols is None else choices.start_symbols
    goal = legend.goal if choices.goal_symbols is None else choices.goal_symbols
    legend = replace(legend, open=legend.open + legend.start + legend.goal, start=start, goal=goal)
    rest = "".join(symbol for symbol in alphabet if symbol not in named and symbol not in start + goal + legend.marks)
    if choices.wall or choices.open:
        wall, floor = choices.wall or rest, choices.open or rest
        # What is called wall is wall; naming only one side leaves the rest to the other.
        return replace(legend.without(wall), wall=wall, open="".join(it for it in floor if it not in wall))
    return replace(legend, open="".join(symbol for symbol in legend.open if symbol not in start + goal))
