"""Walls drawn as lines: `+---+`, `o---o` and box drawing. The segments are trusted, not the glyphs at the posts."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

import numpy as np

from mazegui.core.maze import Bytes, Cell, Maze, Walls, border_gaps, check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint
from mazegui.formats.lattice import blocks, thin_draft, use_micromouse_ends
from mazegui.formats.reading import Ambiguous, Choices, Draft, only_start
from mazegui.formats.text import Line, lettered, line_spacing, not_understood, paced, several_mazes, text_rows

_UP, _DOWN, _ACROSS, _POST, _SOLID = 1, 2, 4, 8, 16


def _box_kind(glyph: str) -> int:
    words = set(unicodedata.name(glyph).split())
    if words.isdisjoint({"UP", "DOWN", "LEFT", "RIGHT"}) and len(words & {"VERTICAL", "HORIZONTAL"}) == 1:
        return _UP | _DOWN if "VERTICAL" in words else _ACROSS
    return _POST | _UP * bool(words & {"UP", "VERTICAL"}) | _DOWN * bool(words & {"DOWN", "VERTICAL"})


class _Kinds(dict[int, int]):
    """For `str.translate`: any other character is a space, a letter or a route, and so has no kind."""

    def __missing__(self, code: int) -> int:
        return self.setdefault(code, 0)


_KINDS: Final = _Kinds(
    {code: _box_kind(chr(code)) for code in range(0x2500, 0x2580)}
    | {ord(glyph): kind for glyphs, kind in [("|", _UP | _DOWN), ("-=_–—", _ACROSS), ("+", _POST)] for glyph in glyphs}
    | dict.fromkeys(map(ord, "#█■▓%:;!/\\[]"), _SOLID)
)
_BOX: Final = "\u2500-\u257f"
_TOP: Final = re.compile(rf"[+o*.·•{_BOX}][-=–—─━═]++[+o*.·•{_BOX}]|[┌┏╔╭╷╶][─━═┬┳╦ ]|^ *[+o] [ SG] [+o]$")
_SIDE: Final = re.compile(rf"[|{_BOX}]")
_POSTS_ONLY: Final = re.compile(r"\s*([+o*.·•])(?:[^+|]{1,7}\1)++")
_EDGE: Final = re.compile(rf"[|+{_BOX}]|[o*.·•](?=[-=–—─]| +[o*.·•]-| . o$)")
_ARROW: Final = re.compile(r"(?<![^ |])(?:-{1,2}>|<-{1,2}(?![^ |]))")
_WORD: Final = re.compile(r"\w\w")
_STARTS, _GOALS = "SsA", "EeFfGgTB"
_LETTER: Final = re.compile(rf"(?<![A-Za-np-z])[{_STARTS}{_GOALS}](?![A-Za-np-z])")


def read(lines: list[Line], choices: Choices) -> Draft | None:
    drawings = sorted(_drawings(lines), key=lambda drawing: -len(drawing) * len(drawing[0].text))
    if not drawings:
        return None
    # Walls close to the drawing but outside it show that a damaged line has cut it short.
    drawn = {line.number for drawing in drawings for line in drawing}
    for number, text in paced(lines):
        near = drawings[0][0].number - 4 <= number <= drawings[0][-1].number + 4
        if near and number not in drawn and text.lstrip().startswith(("|", "│", "+-")):
            raise not_understood(number, 0, text)
    draft = read_drawing(drawings[0], choices)
    # A frame round a title has three lines; the same maze may stand again with its answer.
    for other in drawings[1:]:
        if len(other) > 3 and not np.array_equal(read_drawing(other, choices).walls, draft.walls):
            raise several_mazes(drawings[0][0].number, other[0].number)
    return draft


def _drawings(lines: list[Line]) -> Iterator[list[Line]]:
    """Each run of lines that begins with a top wall and has walls that run down."""
    spacing = line_spacing(lines)
    runs: list[list[Line]] = []
    for before, line in pairwise([Line(-9, ""), *lines]):
        checkpoint()
        glance, last = line.text[:400], runs[-1][-1] if runs else Line(-9, "")
        drawn = _TOP.search(glance) or _SIDE.search(glance) or _POSTS_ONLY.match(glance)
        if drawn and line.number == last.number + spacing:
            runs[-1].append(line)
        elif drawn and line.number == last.number + 2 * spacing and _is_bare_row(runs[-1], before, line):
            runs[-1] += [before if before != last else Line(line.number - 1, ""), line]
        elif _TOP.search(glance):
            runs.append([line])
    return (run for run in runs if any(_SIDE.search(text) for _, text in run[1:]))


def _is_bare_row(run: list[Line], between: Line, below: Line) -> bool:
    """Whether what stands between two lines of posts is a row of cells with no walls, not the gap to a next drawing."""
    above = run[-1]
    if len(run) > 1 and " " not in above.text.strip():
        return False
    posts = all(text.lstrip()[0] in "+o" for _, text in (above, below))
    return posts and len(above.text) == len(below.text) < 18 and (between is above or not _WORD.search(between.text))


def read_drawing(lines: list[Line], choices: Choices) -> Draft:
    left = min(match.start() for _, text in lines if (match := _EDGE.search(text)))
    kinds = _kinds(lines, left)
    pitch_y, pitch_x = _pitches(kinds, lines[0].number)
    checkpoint()
    stray = kinds == _SOLID
    pieces = (kinds[::pitch_y, 1:] == _ACROSS).reshape(len(kinds[::pitch_y]), -1, pitch_x)[:, :, :-1]
    across, stray[::pitch_y, 1::pitch_x] = _agreed([pieces[:, :, at] for at in range(pitch_x - 1)])
    checkpoint()
    columns = kinds[:, ::pitch_x]
    # In compact box drawing every line has posts, and a wall that runs down is only the arms of two glyphs.
    arms = [columns[:-1] & _DOWN > 0, columns[1:] & _UP > 0]
    down, broken = _agreed([columns[at::pitch_y] & _UP > 0 for at in range(1, pitch_y)] or arms)
    stray[1::pitch_y, ::pitch_x] |= broken
    if stray.any():
        row, col = divmod(int(stray.argmax()), stray.shape[1])
        raise not_understood(lines[row].number, left + col, lines[row].text[left + col :][:pitch_x])
    checkpoint()
    walls = blocks(across, down)
    if across.all() and down.all() and any(re.search(r"\d", text) for _, text in lines):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "Line {line}: this is a table, not a maze."), line=lines[0].number)
    draft = thin_draft("micromouse" if lines[0].text[left:].startswith("o") else "lineart", walls)
    letters = [(cell, is_start) for cell, is_start in _letters(lines, left, pitch_y, pitch_x) if _is_open(walls, cell)]
    draft.start = only_start([cell for cell, is_start in letters if is_start], choices)
    draft.goals = [cell for cell, is_start in letters if not is_start]
    if (draft.format == "micromouse" or walls.shape == (33, 33)) and not border_gaps(walls):
        use_micromouse_ends(draft)
    return draft


def _kinds(lines: list[Line], left: int) -> Bytes:
    """The kind of every character, from the left wall to the right one."""
    post = next((glyph for glyph in lines[0].text[left:][:20] if glyph in "+o*.·•"), "+")
    rows = [text[left:] if _SIDE.search(text[:400]) else text[left:].replace(post, "+") for _, text in paced(lines)]
    rows = [_ARROW.sub(lambda it: " " * len(it[0]), row) if ">" in row or "<" in row else row for row in paced(rows)]
    codes = [row.translate(_KINDS).encode().rstrip(bytes([0, _SOLID])) for row in paced(rows)]
    width = max(map(len, codes))
    check_size(len(codes) // 2, width // 8 + 1)
    kinds = np.zeros((len(codes), width), np.uint8)
    for row, drawn in zip(kinds, paced(codes), strict=True):
        row[: len(drawn)] = np.frombuffer(drawn, np.uint8)
    return kinds


def _pitches(kinds: Bytes, line: int) -> tuple[int, int]:
    """The lines and the columns from one post to the next."""
    of_rows, of_columns = np.zeros(len(kinds), np.uint8), np.zeros(kinds.shape[1], np.uint8)
    for at, row in enumerate(kinds):
        checkpoint(at, len(kinds))
        of_rows[at] = np.bitwise_or.reduce(row)
        of_columns |= row
    marked = of_rows & (_POST | _ACROSS), of_columns & (_POST | _UP | _DOWN)
    pitch_y, pitch_x = (int(np.gcd.reduce(np.flatnonzero(places))) for places in marked)
    arms_only = pitch_y == 1 and not (kinds[0] & _DOWN).any()
    if pitch_x < 2 or not pitch_y or arms_only or (kinds.shape[0] - 1) % pitch_y or (kinds.shape[1] - 1) % pitch_x:
        raise Ambiguous(
            QT_TRANSLATE_NOOP(
                "mazegui",
                "The drawing from line {line} on is truncated, or its posts are not evenly spaced. "
                "To read each character as a cell, name the walls with --wall (wall=).",
            ),
            line=line,
        )
    return pitch_y, pitch_x


def _agreed(pieces: list[Walls]) -> tuple[Walls, Walls]:
    """Where all the pieces of a wall are drawn, and where only some are."""
    whole = np.logical_and.reduce(pieces)
    return whole, np.logical_or.reduce(pieces) & ~whole


def _letters(lines: list[Line], left: int, pitch_y: int, pitch_x: int) -> Iterator[tuple[Cell, bool]]:
    """The block of each lone letter that names an end, and whether it is the start."""
    for y, (_, text) in enumerate(paced(lines)):
        if any(letter in text for letter in _STARTS + _GOALS):
            for match in _LETTER.finditer(text, left):
                x = match.start() - left
                yield (y // pitch_y * 2 + bool(y % pitch_y), x // pitch_x * 2 + bool(x % pitch_x)), match[0] in _STARTS


def _is_open(walls: Walls, cell: Cell) -> bool:
    return cell[0] < walls.shape[0] and cell[1] < walls.shape[1] and not walls[cell]


def write(maze: Maze, post: str) -> Iterator[bytes]:
    def drawn(row: int, walls: Walls) -> Bytes:
        line = np.full(2 * len(walls) - 1, ord(" "), np.uint8)
        line[::4][walls[::2]] = ord("|" if row % 2 else post)
        line[1:].reshape(-1, 4)[walls[1::2], :3] = ord("-")
        return line

    return text_rows(lettered(maze, (drawn(row, walls) for row, walls in enumerate(maze.walls)), columns_a_block=2))
