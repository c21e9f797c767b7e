"""Finding the rows of a grid among titles, headers, rulers and answers."""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import Final

from mazegui.core.maze import check_size
from mazegui.core.messages import MazeError
from mazegui.formats.symbols.cells import FLOORS, SEPARATORS, Table, row_of, splitter_for, symbol_of
from mazegui.formats.symbols.margins import bare_rows
from mazegui.formats.text import Line, line_spacing, paced, wrong_height

_GLANCE: Final = 400  # characters that are enough to tell what kind of line this is
_WORD: Final = re.compile(r"[^\W\d_]{3,}")
_PROSE_SIGN: Final = re.compile(r"[:=(){}\[\]\u4e00-\u9fff]")
_GRID_LETTERS: Final = "XOWxow"
_NUMBERS: Final = re.compile(r"[ \t(\"]*\d{1,5}(?:[ \t,;x×()\"]+\d{1,5}){0,5}[ \t,;)\"]*", re.ASCII)
_RULER: Final = re.compile(r"\s*([-=~_])\1+")


def find_table(lines: list[Line], named: str) -> Table | None:
    """The main grid in the text. The symbols that the user has `named` are never taken for prose."""
    first_line, lines = lines[0], bare_rows(lines)
    middle = _typical_row(lines, named)
    if middle is None:
        return None
    pattern = _Pattern(lines, middle, named)
    top = middle - len(list(takewhile(pattern.resembles, paced(lines[:middle][::-1]))))
    bottom = middle + 1 + len(list(takewhile(pattern.resembles, paced(lines[middle + 1 :]))))
    header, body = _sized(lines, top, bottom, pattern)
    check_size(len(body), pattern.width)
    others = [line for line in paced(lines) if not body[0].number <= line.number <= body[-1].number]
    return Table(
        [row_of(line, pattern.split) for line in paced(body)],
        format="csv" if any(len(pattern.split(pair)) == 2 for pair in ("0,1", "0;1")) else None,
        header=[number for line in header for number in _numbers_in(line.text)],
        rival=_rival([line for line in others if line not in header], pattern),
        skipped=len(others) > len(header) or (first_line.number < lines[0].number),
        footer=[it for line in others if line.number > body[-1].number for it in _numbers_in(line.text)],
    )


class _Pattern:
    """What the rows of this grid look like, learnt from the lines around a typical one."""

    def __init__(self, lines: list[Line], middle: int, named: str) -> None:
        self.named = named
        self.length = len(lines[middle].text)
        sample = self._near(lines[max(middle - 8, 0) : middle]) + self._near(lines[middle + 1 : middle + 9])
        sample.append(lines[middle])
        # An unbroken wall above and below shows that the spaces in between are cells.
        texts = [text for _, text in lines if len(text) == self.length]
        walled = texts.count(lines[middle].text[0] * self.length) >= 2
        self.split = splitter_for([] if walled else [line.text[: 1 << 19] for line in sample])
        self.width = len(row_of(lines[middle], self.split).text)
        check_size(len(texts), self.width)
        self.alphabet = {symbol for line in sample for symbol in line.text[:_GLANCE]} - set(SEPARATORS)

    def _near(self, lines: list[Line]) -> list[Line]:
        return [
            line
            for line in lines
            if self.length <= 2 * len(line.text) <= 4 * self.length
            and not (_is_prose(line.text, self.named) or _is_figures(line.text) or _RULER.fullmatch(line.text))
        ]

    def resembles(self, line: Line) -> bool:
        """Lenient on purpose: a damaged row must stay in the grid, where it is reported, and not pass for a title."""
        known = [symbol in self.alphabet for symbol in line.text.lstrip()[:_GLANCE] if symbol not in SEPARATORS]
        mostly_known, same_length = 2 * sum(known) >= len(known), len(line.text) == self.length
        if _is_prose(line.text, self.named):
            whole_row_first = len(known) > self.width > 2 and all(known[: self.width])
            return (mostly_known and same_length) or whole_row_first or self._lacks_few_cells(line)
        return mostly_known or (same_length and not _RULER.fullmatch(line.text)) or self._lacks_few_cells(line)

    def _lacks_few_cells(self, line: Line) -> bool:
        cells = self.split(line.text[: 1 << 19])
        known = self.alphabet if self.alphabet.isdisjoint("01") else self.alphabet | {"0", "1"}
        return abs(len(cells) - self.width) <= 1 and sum(cell in known for cell in cells) > 0.6 * self.width

    def is_as_long(self, line: Line) -> bool:
        digits = not self.alphabet.isdisjoint("01")
        return len(line.text) >= max(self.length - 1, 8) or (digits and len(line.text) == self.length > 4)

    def is_aside(self, line: Line) -> bool:
        """Whether the line is a few numbers that are not a whole row."""
        if not _numbers_in(line.text):
            return False
        if self.alphabet.isdisjoint("01") or (self.width <= 3 and _is_figures(line.text) and "0" not in line.text):
            return not self.alphabet >= set(line.text) - set(SEPARATORS)
        try:
            cells = row_of(line, self.split).text
            return len(cells) != self.width or (cells == line.text and " " in cells.strip() and _is_figures(cells))
        except MazeError:
            return True


def _is_prose(text: str, named: str) -> bool:
    glance = "".join(symbol for symbol in text.lstrip()[:_GLANCE] if symbol not in named) if named else text[:_GLANCE]
    words = (word for word in _WORD.findall(glance) if not "false".startswith(word.lower()) and not symbol_of(word))
    wordy = (len(set(word) - set(_GRID_LETTERS)) > 2 or set(word) <= set("UDLR") or word == "wall" for word in words)
    return bool(_PROSE_SIGN.search(glance)) or any(wordy)


def _numbers_in(text: str) -> list[int]:
    """The numbers of a line that holds up to six and nothing else."""
    return list(map(int, re.findall(r"\d+", text))) if len(text) < 60 and _NUMBERS.fullmatch(text) else []


def _is_figures(text: str) -> bool:
    """Whether the line is more like a size or a cell than a row."""
    numbers = _numbers_in(text)
    return 0 < len(numbers) <= 4 and (bool(set(text) & set("456789")) or (len(numbers) == 2 and max(numbers) > 1))


def _typical_row(lines: list[Line], named: str) -> int | None:
    """The index of a line that is surely in the grid: the middle one of those with the commonest length."""
    candidates = [(at, text) for at, (_, text) in enumerate(paced(lines)) if not _is_prose(text, named)]
    telling = [(at, text) for at, text in paced(candidates) if text.strip().strip(text[-1]) and not _is_figures(text)]
    lengths = Counter(len(text) for _, text in telling or candidates)
    if not lengths:
        return None
    length = max(lengths, key=lambda length: (length * lengths[length]) ** 2 * lengths[length])
    return [at for at, text in telling or candidates if len(text) == length][lengths[length] // 2]


def _sized(lines: list[Line], top: int, bottom: int, pattern: _Pattern) -> tuple[list[Line], list[Line]]:
    """The header and the rows. A header is known by giving the shape of what stands below it."""
    first = top + len(list(takewhile(pattern.is_aside, lines[top : bottom - 1][:4])))
    last = bottom - len(list(takewhile(pattern.is_aside, paced(lines[first + 1 : bottom][::-1]))))
    above = list(takewhile(lambda line: _numbers_in(line.text), lines[max(first - 4, 0) : first][::-1]))[::-1]
    part = _main_part(lines[first:last], pattern)
    sizes = [(above[at:], _size_in(above[at:])) for at in range(len(above))]
    for header, size in sizes:
        for body in (lines[first:last], part):
            if sorted(size) == sorted([len(body), pattern.width]):
                return header, body
    for header, size in sizes[:1]:
        if pattern.width in size and pattern.width > 1:
            raise wrong_height(header[0].number, len(part), sum(size) - pattern.width)
    # With no header to say otherwise, a short line of noughts and ones is a damaged row.
    damaged = [line for line in lines[top:first] + lines[last:bottom] if set(line.text) <= set("01" + SEPARATORS)]
    damaged = [line for line in damaged if not pattern.alphabet.isdisjoint("01") and "10 " not in line.text]
    damaged += [line for line in lines[top:first] + lines[last:bottom] if pattern.is_as_long(line)]
    return [], _main_part(sorted({*lines[first:last], *damaged}), pattern)


def _size_in(header: list[Line]) -> list[int]:
    numbers = [number for line in header for number in _numbers_in(line.text)]
    return (numbers * 2)[:2] if len(numbers) % 2 == 0 or len(_numbers_in(header[0].text)) > 1 else numbers[:1] * 2


def _main_part(lines: list[Line], pattern: _Pattern) -> list[Line]:
    """The largest piece, where blank lines stand between things rather than within one grid."""
    spacing = line_spacing(lines)
    cuts = [at for at in range(1, len(lines)) if lines[at].number - lines[at - 1].number > spacing]
    pieces = [lines[start:stop] for start, stop in pairwise([0, *cuts, len(lines)])]
    parts = [list(pieces[0])]
    for above, below in pairwise(pieces):
        if _stand_apart(above, below, pattern):
            parts.append([])
        parts[-1] += below
    return max(parts, key=lambda part: sum(len(line.text) for line in part))


def _stand_apart(above: list[Line], below: list[Line], pattern: _Pattern) -> bool:
    def solid(line: Line) -> bool:
        symbol = line.text.rstrip(SEPARATORS)[-1]
        return symbol not in FLOORS and line.text.count(symbol) >= 0.8 * pattern.width

    widths = [max(len(line.text) for line in piece) for piece in (above, below)]
    unlike = min(widths) < 0.8 * max(widths)
    if pattern.alphabet.isdisjoint(FLOORS):
        return solid(above[-1]) and (solid(below[0]) or unlike)
    return unlike or len(above) == len(below) > 1 or (solid(above[-1]) and solid(below[0]))


def _rival(others: list[Line], pattern: _Pattern) -> list[Line]:
    """The lines outside the grid that look like rows too."""
    rows = [line for line in paced(others) if pattern.resembles(line) and not _is_prose(line.text, pattern.named)]
    rows = [line for line in rows if len(line.text) == pattern.length or len(_numbers_in(line.text)) != 2]
    varied = [line for line in rows if len(line.text) > 2 and line.text.strip().strip(line.text[-1])]
    if len(varied) > 1 or any(len(line.text) == pattern.length and not _is_figures(line.text) for line in rows):
        return [row_of(line, pattern.split) for line in paced(rows)]
    return []
