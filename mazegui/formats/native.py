"""mazegui's own `.maze`: a version line, `name: value` lines, the grid, and `end`."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, fields
from typing import Any, Final

import numpy as np

from mazegui.core.maze import MAX_COST, Bytes, Cell, Maze, Recipe, check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.formats.reading import Choices, Draft
from mazegui.formats.text import Line, not_understood, paced, text_rows, wrong_height, wrong_length

VERSION: Final = 1

_SIGNATURE: Final = "mazegui maze"
_SYMBOLS: Final = "#.23456789"  # a wall, then the open cells by their cost
_COST_OF_SYMBOL: Final = bytes(_SYMBOLS.find(chr(code)) % 256 for code in range(256))
_RECIPE: Final = tuple(field.name for field in fields(Recipe))


def write(maze: Maze) -> Iterator[bytes]:
    header = {
        "title": maze.title,
        "size": f"{maze.rows} x {maze.cols}",
        "start": maze.start,
        "goals": " ".join(map(str, maze.goals)),
        "style": "thin" if maze.thin else "blocks",
        "solver": maze.solver,
        "order": maze.order,
        "diagonal": maze.diagonal,
    }
    if maze.recipe:
        header |= {f"recipe.{name}": value for name, value in asdict(maze.recipe).items()}
    entries = (f"{name}: {_quoted(str(value))}".rstrip() + "\n" for name, value in header.items())
    yield "".join([f"{_SIGNATURE} {VERSION}\n", *entries, "grid:\n"]).encode()
    symbols = np.frombuffer(_SYMBOLS.encode(), np.uint8)
    costs = np.broadcast_to(np.uint8(1), maze.walls.shape) if maze.costs is None else maze.costs
    yield from text_rows(symbols.take(cost * ~walls) for walls, cost in zip(maze.walls, costs, strict=True))
    yield b"end\n"


def read(lines: list[Line], choices: Choices) -> Draft | None:
    if not _is_native(lines):
        return None
    lines = [Line(number, text.lstrip()) for number, text in lines]
    grid_at = next((at for at, line in enumerate(lines) if line.text[:9].lower().rstrip(": ") == "grid"), None)
    if grid_at is None:
        raise _missing("grid")
    header = _header(lines[1:grid_at])
    if absent := [name for name in ("size", "start", "goals") if name not in header]:
        raise _missing(absent[0])
    size_line = next(number for number, text in lines if text.lower().startswith("size"))
    costs = _grid(lines[grid_at + 1 : -1], size_line, *header.pop("size"))
    header["thin"] = header.pop("style", False)
    header["costs"] = costs if costs.max() > 1 else None
    header["recipe"] = _recipe(header)
    description = Message(QT_TRANSLATE_NOOP("mazegui", "mazegui's own format"))
    draft = Draft("maze", description, costs == 0, header.pop("start"), header.pop("goals"), fields=header)
    if choices.redefine_walls:
        draft.assume(QT_TRANSLATE_NOOP("mazegui", "The file itself says what is wall, so that choice was not used."))
    return draft


def _is_native(lines: list[Line]) -> bool:
    """Whether the text opens as a .maze file does; one that is cut short or too new is refused."""
    first = " ".join(lines[0].text.lstrip()[:80].lower().split())
    version = re.fullmatch(rf"{_SIGNATURE} (\d+)", first, re.ASCII)
    if version and int(version[1]) > VERSION:
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui", "This .maze file has version {found}, from a newer mazegui. This one reads up to {known}."
            ),
            found=version[1],
            known=VERSION,
        )
    cut_in_first_line = len(lines) == 1 and _SIGNATURE.startswith(first)
    if cut_in_first_line or (version and lines[-1].text.lstrip().lower() != "end"):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "This .maze file is truncated: its last line should be “end”."))
    if first.startswith(_SIGNATURE) and not version:
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The first line of a .maze file must end in a version number."))
    return bool(version)


def _quoted(text: str) -> str:
    """Text stands as it is where it would be read back so; otherwise as a JSON string."""
    if text.isprintable() and text == text.strip() and not text.startswith('"'):
        return text
    return '"' + "".join(json.dumps(char, ensure_ascii=not char.isprintable())[1:-1] for char in text) + '"'


def _cells(text: str) -> list[Cell]:
    numbers = list(map(int, re.findall(r"[^\s(),;x×，]+", text.lower())))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _cell(text: str) -> Cell:
    (cell,) = _cells(text)
    return cell


_PARSERS: Final[dict[str, Callable[[str], Any]]] = {
    "size": _cell,
    "start": _cell,
    "goals": _cells,
    "style": lambda text: bool(["blocks", "thin"].index(text.lower())),
    "recipe.loops": float,
    **dict.fromkeys(["title", "solver", "order", "diagonal", "recipe.generator", "recipe.ends"], str),
    **dict.fromkeys(["recipe.rows", "recipe.cols", "recipe.seed"], int),
}


def _header(lines: list[Line]) -> dict[str, Any]:
    header = {}
    for number, line in lines:
        name, _, text = (part.strip() for part in line.partition(":"))
        name = name.lower()
        if name in header:
            raise MazeError(QT_TRANSLATE_NOOP("mazegui", "Line {line}: “{name}” stands twice."), line=number, name=name)
        try:
            header[name] = _PARSERS[name](json.loads(text) if text.startswith('"') else text)
        except (KeyError, ValueError):
            raise not_understood(number, 0, line) from None
    return header


def _recipe(header: dict[str, Any]) -> Recipe | None:
    options = {name: header.pop(f"recipe.{name}") for name in _RECIPE if f"recipe.{name}" in header}
    if options and (absent := [name for name in _RECIPE if name not in options]):
        raise _missing(f"recipe.{absent[0]}")
    return Recipe(**options) if options else None


def _missing(name: str) -> MazeError:
    return MazeError(QT_TRANSLATE_NOOP("mazegui", "This .maze file has no “{name}:” line."), name=name)


def _grid(lines: list[Line], size_line: int, rows: int, cols: int) -> Bytes:
    """Each cell's cost, with 0 for a wall."""
    check_size(rows, cols)
    if len(lines) != rows:
        raise wrong_height(size_line, len(lines), rows)
    for number, text in lines:
        if len(text) != cols:
            raise wrong_length(number, len(text), cols)
    costs = np.empty((rows, cols), np.uint8)
    for row, (number, text) in zip(costs, paced(lines), strict=True):
        row[:] = np.frombuffer(text.encode("ascii", "replace").translate(_COST_OF_SYMBOL), np.uint8)
        if row[col := int(row.argmax())] > MAX_COST:
            raise not_understood(number, col, text[col])
    return costs
