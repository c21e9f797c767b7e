"""Four wall bits a cell: micromouse .maz, mms .num, hex rows and pyamaze."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Final

import numpy as np

from mazegui.core.maze import Bytes, Maze, Walls, border_gaps, check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint
from mazegui.formats.lattice import blocks, thin_draft, use_micromouse_ends
from mazegui.formats.reading import Choices, Draft
from mazegui.formats.text import Line, not_understood, paced, wrong_length

BITS: Final = {"N": 1, "E": 2, "S": 4, "W": 8}
MAZ_SIDES: Final = (16, 32)

_TITLE_LINES: Final = 4
_HEX: Final = re.compile(r"[0-9A-Fa-f]+")
_NOT_HEX: Final = re.compile(r"[^0-9A-Fa-f]")
_TITLE: Final = re.compile(r"(?i)[^\W\da-f][^\W\d]{2}|[\u4e00-\u9fff]|^\W*x\W+y\W+n\W+e\W+s\W+w\W*$")
_HEX_VALUES: Final = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))
_POINT: Final = re.compile(r"[A-Za-z:= ]{0,12}\(? *(\d{1,9}) *[, ] *(\d{1,9}) *\)? *(?:#.*)?")
_RECORD: Final = re.compile(r"\W*(\d{1,5})\W+(\d{1,5})" + r"\W+([01])" * 4 + r"\W*", re.ASCII)
_PYAMAZE: Final = re.compile(r"\W*CELL" + r"\W+([NESW])" * 4 + r"\W*")


def read_maz(data: bytes) -> Draft | None:
    """Byte `side * x + y`, with y counted from the bottom. Text of only tabs and line ends is not one."""
    side = next((side for side in MAZ_SIDES if len(data) == side * side), 0)
    if not side or max(data) > 15 or data.isspace():
        return None
    cells = np.rot90(np.frombuffer(data, np.uint8).reshape(side, side))
    return use_micromouse_ends(thin_draft("maz", _walls(cells)))


def read_num(lines: list[Line], choices: Choices) -> Draft | None:
    """`X Y N E S W` a line, with Y counted from the bottom."""
    lines = _below_title(lines)
    records = [_RECORD.fullmatch(text) for _, text in lines[:16] if len(text) < 80]
    places = {(int(record[1]), int(record[2])) for record in records if record}
    if (0, 0) not in places or not records[0] or len(places) < len(lines[:16]) - (len(lines) > 8):
        return None
    if len({x for x, _ in places}) == len(places) and any(y for _, y in places):
        return None  # five columns of a matrix, after the row's number
    if max(map(max, places)) > 1:
        return use_micromouse_ends(thin_draft("num", _walls(np.rot90(_listed(lines, "NESW", 0)))))
    # Noughts and ones alone are a matrix of six columns, unless they make a walled-in maze.
    with suppress(MazeError):
        walls = _walls(np.rot90(_listed(lines, "NESW", 0)))
        if not border_gaps(walls):
            return use_micromouse_ends(thin_draft("num", walls))
    return None


def read_pyamaze(lines: list[Line], choices: Choices) -> Draft | None:
    """`"(row, col)",E,W,N,S` a line, counted from 1, where 1 means open."""
    title = list(takewhile(lambda line: not _PYAMAZE.fullmatch(line.text[:80].upper()), lines[:_TITLE_LINES]))
    lines = lines[len(title) :]
    header = _PYAMAZE.fullmatch(lines[0].text[:80].upper()) if lines else None
    if not header or len(set(header.groups())) < 4 or len(lines) < 2:
        return None
    draft = thin_draft("pyamaze", _walls(~_listed(lines[1:], "".join(header.groups()), 1)))
    rows, cols = draft.walls.shape
    draft.start, draft.goals = (rows - 2, cols - 2), [(1, 1)]
    return draft


def read_hex(lines: list[Line], choices: Choices) -> Draft | None:
    """Rows of hex digits, then the entry and the exit as `x,y`."""
    lines = [Line(number, text.lstrip()) for number, text in paced(lines) if not text.startswith("#")]
    lines = _below_title(lines)
    rows = list(takewhile(lambda line: _HEX.fullmatch(line.text[:200]), paced(lines)))
    if len(rows) < 2 or len(rows[0].text) < 2:
        return None
    north_gaps, west_gaps = sum(int(it, 16) % 2 == 0 for it in rows[0].text[:200]), sum(row.text < "8" for row in rows)
    if north_gaps > 2 or west_gaps > len(rows) // 3:
        return None
    check_size(2 * len(rows) + 1, 2 * len(rows[0].text) + 1)
    for number, text in paced(rows):
        if stray := _NOT_HEX.search(text):
            raise not_understood(number, stray.start(), stray[0])
        if len(text) != len(rows[0].text):
            raise wrong_length(number, len(text), len(rows[0].text))
    cells = np.array([np.frombuffer(text.lower().encode().translate(_HEX_VALUES), np.uint8) for _, text in paced(rows)])
    draft = thin_draft("hex", _walls(cells))
    ends = []
    for number, text in lines[len(rows) :][:2]:
        if not (point := _POINT.fullmatch(text[:80])):
            raise not_understood(number, 0, text)
        ends.append((2 * int(point[2]) + 1, 2 * int(point[1]) + 1))
    draft.start, draft.goals = ends[0] if ends else None, ends[1:]
    return draft


def _below_title(lines: list[Line]) -> list[Line]:
    return lines[len(list(takewhile(lambda line: _TITLE.search(line.text[:80]), lines[:_TITLE_LINES]))) :]


def _listed(lines: list[Line], sides: str, base: int) -> Bytes:
    """The bits of a list with a line for each cell: two coordinates, then a flag for each side."""
    bits: dict[tuple[int, int], int] = {}
    for number, text in paced(lines):
        record = _RECORD.fullmatch(text) if len(text) < 80 else None
        place = (int(record[1]) - base, int(record[2]) - base) if record else (-1, -1)
        if not record or min(place) < 0 or place in bits:
            raise not_understood(number, 0, text)
        bits[place] = sum(BITS[side] for side, flag in zip(sides, record.groups()[2:], strict=True) if flag == "1")
    first, second = (max(place[axis] for place in bits) + 1 for axis in (0, 1))
    if len(bits) != first * second:
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui", "The file lists {found} of the {expected} cells, so it seems to be truncated."
            ),
            found=len(bits),
            expected=first * second,
        )
    return np.array([[bits[one, other] for other in range(second)] for one in paced(range(first))], np.uint8)


def _walls(cells: Bytes) -> Walls:
    """The blocks of a grid of wall bits. Each inner wall is given twice, and the two must agree."""
    north, east, south, west = (cells & bit > 0 for bit in BITS.values())
    walls = blocks(np.vstack([north, south[-1:]]), np.hstack([west, east[:, -1:]]))
    clash = walls != blocks(np.vstack([north[:1], south]), np.hstack([west[:, :1], east]))
    if clash.any():
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The cells on the two sides of {cell} disagree about the wall there."),
            cell=divmod(int(clash.argmax()), walls.shape[1]),
        )
    return walls


def _columns(maze: Maze) -> Bytes:
    """The wall bits by x, then by y from the bottom."""
    walls = maze.walls
    sides = walls[:-1:2, 1::2], walls[1::2, 2::2], walls[2::2, 1::2], walls[1::2, :-1:2]
    cells: Bytes = np.packbits(np.stack(sides), axis=0, bitorder="little")[0]
    return np.rot90(cells, -1)


def write_maz(maze: Maze) -> Iterator[bytes]:
    yield _columns(maze).tobytes()


def write_num(maze: Maze) -> Iterator[bytes]:
    flags = [" ".join(str(int(bool(cell & bit))) for bit in BITS.values()) for cell in range(16)]
    for x, column in enumerate(_columns(maze)):
        checkpoint()
        yield "".join(f"{x} {y} {flags[cell]}\n" for y, cell in enumerate(column)).encode()
