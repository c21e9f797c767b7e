"""Cutting lines of text into cells, each of which becomes one symbol."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from mazegui.core.maze import MAX_SIDE, check_size
from mazegui.formats.text import Line, not_understood

Splitter = Callable[[str], list[str] | str]  # a string stands for its characters

# Spreadsheets and NumPy spell a digit in many ways.
_SPELLED: Final = re.compile(
    r"""(['"])(.?)\1|(\d)(?:[.,]0*f?)?(?:e\+0+)?|(?P<true>true)|(?P<false>false)""", re.IGNORECASE
)
FLOORS: Final = frozenset("023.-_Oo□⬜·")
SEPARATORS: Final = " \t,;\"'"
_LONGEST_CELL: Final = 32
_END_WORDS: Final = {
    **dict.fromkeys(["start", "entry", "entrance", "起点", "入口"], "S"),
    **dict.fromkeys(["end", "exit", "goal", "finish", "终点", "出口"], "E"),
}
_OTHER_NUMBER: Final = re.compile(r"-\d|[2-9]\d\d?|1[2-9]")


@dataclass
class Table:
    """Rows of symbols as they were found in a file, before any legend gives them a meaning."""

    rows: list[Line]
    format: str | None = None  # where the layout, rather than the legend, names it
    header: list[int] = field(default_factory=list)  # the size above the rows, and any numbers after it
    rival: list[Line] = field(default_factory=list)  # the rows of a second grid
    skipped: bool = False  # whether other text stands around the rows
    footer: list[int] = field(default_factory=list)  # the numbers below the rows


def symbol_of(token: str) -> str | None:
    if len(token) <= 1:
        return token or " "
    if spelled := _SPELLED.fullmatch(token):
        return "1" if spelled["true"] else "0" if spelled["false"] else spelled[2] or spelled[3] or " "
    return None


def is_cell_like(token: str) -> bool:
    """Also a number such as -1 or 255, which is then named in the refusal."""
    return bool(symbol_of(token) or _OTHER_NUMBER.fullmatch(token))


def row_of(line: Line, split: Splitter) -> Line:
    """The line with one symbol for each cell."""
    if len(line.text) > MAX_SIDE * _LONGEST_CELL:
        check_size(1, len(line.text) // 2)
    tokens = split(line.text)
    if isinstance(tokens, str):
        return Line(line.number, tokens)
    text = "".join(tokens)
    if len(text) != len(tokens) or not all(tokens):
        symbols = {token: _END_WORDS.get(token.lower()) or symbol_of(token) or "" for token in dict.fromkeys(tokens)}
        if unknown := [token for token, symbol in symbols.items() if not symbol]:
            raise not_understood(line.number, tokens.index(unknown[0]), unknown[0])
        text = "".join(map(symbols.__getitem__, tokens))
    return Line(line.number, text.rstrip())


def _cut(text: str, separator: str | None) -> list[str] | str:
    """Like `str.split`, but cells of one character stay a string: a list of millions is slow to make."""
    cells, between = text[::2], separator or " "
    regular = text[1::2] == between * (len(text) // 2) and between not in cells
    return cells if regular else text.split(separator)


def splitter_for(sample: list[str]) -> Splitter:
    """How the cells are set apart in these typical rows."""
    if not sample:
        return str
    blank_cells = not any(FLOORS & set(text) for text in sample)
    for separator in ";,\t" if blank_cells else ";,":
        if 2 * sum(separator in text.lstrip() for text in sample) > len(sample):
            padding = " " if separator == "\t" else " \t"
            return lambda text: _cut(text.replace(padding[0], "").replace(padding[-1], ""), separator)
    words = [text.split() for text in sample]
    count, agreeing = Counter(len(row) if all(map(is_cell_like, set(row))) else 0 for row in words).most_common(1)[0]
    if blank_cells:
        spaced = agreeing == len(sample) > 2 and len({word for row in words for word in row}) > 1
    else:
        spaced = 2 * agreeing >= len(sample)
    if spaced and count > 1:
        return lambda text: _cut(text.lstrip(), None)
    if len(sample) > 2 and not any(text[1::2].strip() for text in sample):
        return lambda text: text if text[1::2].strip() else text[::2]
    return lambda text: text.expandtabs(4)
