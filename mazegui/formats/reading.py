"""What goes into a reader and what comes out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from unicodedata import normalize

from mazegui.core.maze import Cell, Maze, Walls, default_ends
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message


class Ambiguous(MazeError):
    """The file may well be a maze, and one of the `Choices` would settle how to read it."""


@dataclass(frozen=True)
class Choices:
    """What the user says about a file. Whatever is None is worked out from the content."""

    wall: str | None = None
    open: str | None = None
    start_symbols: str | None = None
    goal_symbols: str | None = None
    invert: bool = False
    start: Cell | None = None
    goals: tuple[Cell, ...] | None = None
    threshold: int | None = None  # grey levels below it are dark
    crop: tuple[int, int, int, int] | None = None  # left, top, right, bottom in pixels; the last two are excluded
    pitch: float | None = None  # pixels from one block to the next, or from one thin wall to the next
    problem: int | None = None  # an index into `Reading.problems`

    def __post_init__(self) -> None:
        for name in ("wall", "open", "start_symbols", "goal_symbols"):
            if (symbols := getattr(self, name)) is not None:
                text = "".join(map(str, symbols)) if isinstance(symbols, Iterable) else str(symbols)
                object.__setattr__(self, name, normalize("NFKC", text))
        for name in ("start", "goals"):
            if isinstance(cells := getattr(self, name), Iterable):
                object.__setattr__(self, name, tuple(cells))

    @property
    def symbols(self) -> str:
        return "".join(filter(None, (self.wall, self.open, self.start_symbols, self.goal_symbols)))

    @property
    def redefine_walls(self) -> bool:
        return bool(self.wall or self.open or self.invert)


class Problem(NamedTuple):
    start: Cell
    goal: Cell
    optimal: float


@dataclass(frozen=True)
class Reading:
    """A maze, with how it was read. Passing `choices` to `read` again gives the same maze."""

    maze: Maze
    format: str
    description: Message
    assumptions: tuple[Message, ...]
    choices: Choices
    problems: Sequence[Problem] = ()

    @property
    def native(self) -> bool:
        return self.format == "maze"


@dataclass
class Draft:
    """What a reader found, before the user's ends and the default ones are filled in."""

    format: str
    description: Message
    walls: Walls
    start: Cell | None = None
    goals: Sequence[Cell] = ()
    assumptions: list[Message] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)  # further arguments of Maze
    settled: dict[str, Any] = field(default_factory=dict)  # the choices that the reader made itself
    problems: Sequence[Problem] = ()

    def assume(self, template: str, /, **values: object) -> None:
        self.assumptions.append(Message(template, **values))

    def finish(self, choices: Choices) -> Reading:
        start = self.start if choices.start is None else choices.start
        goals = self.goals if choices.goals is None else choices.goals
        if start is None or (choices.goals is None and not goals):
            first, last = default_ends(self.walls)
            if start is None:
                start = last if first in self.goals else first
                self.assume(QT_TRANSLATE_NOOP("mazegui", "No start in the file: using {cell}."), cell=start)
            if choices.goals is None and not goals:
                goals = [first if last == self.start or last == choices.start else last]
                self.assume(QT_TRANSLATE_NOOP("mazegui", "No goal in the file: using {cell}."), cell=goals[0])
        maze = Maze(self.walls, start, goals, **self.fields)
        settled = replace(choices, **self.settled)
        return Reading(maze, self.format, self.description, tuple(self.assumptions), settled, self.problems)


def only_start(cells: Sequence[Cell], choices: Choices) -> Cell | None:
    """The start among the cells that are marked as one."""
    if len(cells) > 1 and choices.start is None:
        raise Ambiguous(
            QT_TRANSLATE_NOOP(
                "mazegui", "Both {one} and {other} are marked as the start. Choose with --start (start=)."
            ),
            one=cells[0],
            other=cells[1],
        )
    return cells[0] if cells else None
