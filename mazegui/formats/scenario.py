"""Moving AI scenarios: a list of problems on a map that lies beside the file."""

from __future__ import annotations

import re
from collections.abc import Callable
from numbers import Integral
from pathlib import PureWindowsPath
from typing import Final

from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.formats.reading import Choices, Draft, Problem
from mazegui.formats.text import Line, not_understood, paced

_VERSION: Final = re.compile(r"\s*version\s+[\d.]+", re.IGNORECASE)
# bucket, map, width, height, start x, start y, goal x, goal y, optimal cost
_PROBLEM: Final = re.compile(r"\s*\d+\s+(\S.*?)" + r"\s+(\d{1,9})" * 6 + r"\s+(\d+(?:\.\d*)?)", re.ASCII)


def read(lines: list[Line], choices: Choices, read_map: Callable[[str], Draft]) -> Draft | None:
    if not _VERSION.fullmatch(lines[0].text[:80]) or len(lines) < 2 or not _match(lines[1]):
        return None
    maps, problems = [], []
    for line in paced(lines[1:]):
        if not (match := _match(line)):
            raise not_understood(line.number, 0, line.text)
        width, height, x, y, goal_x, goal_y = map(int, match.groups()[1:7])
        maps.append((match[1], height, width))
        problems.append(Problem((y, x), (goal_y, goal_x), float(match[8])))
    chosen = choices.problem or 0
    if not isinstance(chosen, Integral) or chosen not in range(len(problems)):
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "There is no problem {chosen}: they are numbered from 0 to {last}."),
            chosen=repr(chosen),
            last=len(problems) - 1,
        )
    path, height, width = maps[chosen]
    name = PureWindowsPath(path).name  # which takes either kind of slash
    walls = read_map(name).walls
    if walls.shape != (height, width):
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The scenario is for a map of {rows} x {cols}, which “{name}” is not."),
            rows=height,
            cols=width,
            name=name,
        )
    start, goal, optimal = problems[chosen]
    description = Message(
        QT_TRANSLATE_NOOP("mazegui", "Moving AI scenario on “{name}”, problem {chosen}, optimal cost {optimal:g}"),
        name=name,
        chosen=chosen,
        optimal=optimal,
    )
    # The published costs are those of the strict diagonal rule.
    fields = {"solver": "astar", "diagonal": "strict"}
    return Draft("scen", description, walls, start, [goal], [], fields, {"problem": chosen}, problems)


def _match(line: Line) -> re.Match[str] | None:
    return _PROBLEM.fullmatch(" ".join(line.text.split())) if len(line.text) < 400 else None
