"""Finding a grid in C, Java, Python or JSON source. The source is only ever matched against patterns."""

from __future__ import annotations

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from typing import Final

from mazegui.core.maze import check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint
from mazegui.formats.symbols.cells import Table, row_of, symbol_of
from mazegui.formats.text import MAX_LINES, Line, paced

MAX_NESTING: Final = 16

_STRING: Final = re.compile(r""""[^"\n]*+"|'[^'\n]*+'""")
_STRING_OR_COMMENT: Final = re.compile(rf"({_STRING.pattern})|//.*|#.*|/\*.*?(?:\*/|($))")
_PROMPT: Final = re.compile(r"^\s*(?:>>>|\.\.\.) ")
# A bracket right after a name is an index or a call, not a row.
_INNERMOST: Final = re.compile(r"\{[^\[\]{}]++\}|[\[(](?<![\w\]].)[^\[\]{}()]++[\])]")
_BETWEEN_ROWS: Final = re.compile(r"[\s,\\]*+(?:new \w+ ?\[\]\s*)?")
_DECLARED: Final = re.compile(r"\[ *(\w{1,9}) *\] *\[ *(\w{1,9}) *\]\s*=\s*\Z")
_CONSTANT: Final = re.compile(r"\b(?:define +(\w+) +|(\w+) *= *)(\d{1,9})(?= *(?:[,;/]|$))")
_TUPLES: Final = re.compile(r"\(\(|Of\(|^\s*\((?:[^,()]{1,9},){3}")
_CONSTRUCTOR: Final = re.compile(r"\b(?:(?:\w*(?:[aA]rray|[lL]ist)Of|list|tuple|List\.of|Arrays\.asList)(?=\()|vec!)")
_TOKEN: Final = re.compile(rf"{_STRING.pattern}|[^\s,;]+")


def find_literal(lines: list[Line]) -> Table | None:
    """The largest array of symbols, nested or flat."""
    if not any("[" in text or "{" in text or ("(" in text and _TUPLES.search(text)) for _, text in paced(lines)):
        return None
    source = _Source(lines)
    arrays = [rows for group in source.groups() if _is_grid(rows := source.rows(group))]
    arrays = [rows for rows in arrays if _could_be_maze(rows) and not _is_uniform(rows)] or arrays
    if not arrays:
        return None
    rows, *others = sorted(arrays, key=lambda rows: -len(rows) * len(_split(rows[0].text)))
    check_size(len(rows), 1)
    rival = next((other for other in others if _could_be_maze(other)), [])
    rows, rival = ([row_of(line, _split) for line in paced(array)] for array in (rows, rival))
    return Table(rows, "literal", rival=rival)


class _Source:
    """The code without its comments, as one text."""

    def __init__(self, lines: list[Line]) -> None:
        code = list(_uncommented(lines))
        self.lines = lines
        self.numbers = [line.number for line in lines]
        self.ends = list(accumulate(len(text) + 1 for text in code))
        self.text = "\n".join(code)

    def line_at(self, offset: int) -> int:
        return self.numbers[bisect(self.ends, offset)]

    def groups(self) -> list[list[re.Match[str]]]:
        """The innermost brackets, grouped where only commas stand between them."""
        groups: list[list[re.Match[str]]] = []
        for count, match in enumerate(_INNERMOST.finditer(self.text)):
            checkpoint(match.end(), len(self.text))
            if count > MAX_LINES:
                check_size(count, 1)
            if groups and _BETWEEN_ROWS.fullmatch(self.text, groups[-1][-1].end(), match.start()):
                groups[-1].append(match)
            else:
                groups.append([match])
        return groups

    def rows(self, group: list[re.Match[str]]) -> list[Line]:
        first, last = group[0], group[-1]
        before = self.text[max(first.start() - 200, 0) : first.start()]
        opened = len(re.findall(r"\S", before[len(before.rstrip("[{( \t\n")) :]))
        if opened > MAX_NESTING:
            raise MazeError(
                QT_TRANSLATE_NOOP("mazegui", "Line {line}: brackets are nested more than {limit} deep."),
                line=self.line_at(first.start()),
                limit=MAX_NESTING,
            )
        if len(group) == 1 and not before.rstrip().endswith(("[", "{")):
            return self._flat(first, _DECLARED.search(before))
        rows = [Line(self.line_at(match.start()), match[0][1:-1]) for match in paced(group)]
        closer = _BETWEEN_ROWS.match(self.text, last.end())
        if opened and _is_grid(rows) and not self.text.startswith(("]", "}", ")"), closer.end() if closer else 0):
            raise MazeError(
                QT_TRANSLATE_NOOP("mazegui", "Line {line}: the array is not closed after this row."),
                line=rows[-1].number,
            )
        return rows

    def _value(self, name: str) -> int:
        """A size in a declaration: a number, or a constant that the source defines. 0 where it is not known."""
        if name.isdecimal():
            return int(name)
        constants = (match for _, text in paced(self.lines) for match in _CONSTANT.finditer(text[:200]))
        return next((int(match[3]) for match in constants if name in match.groups()[:2]), 0)

    def _flat(self, match: re.Match[str], declared: re.Match[str] | None) -> list[Line]:
        """One pair of brackets holds a string for each row, or cells that the declaration or the lines cut up."""
        body, start = match[0][1:-1], match.start() + 1
        if any(len(string) > 3 for string in _STRING.findall(body[:20000])):
            return [Line(self.line_at(start + row.start()), row[0]) for row in _STRING.finditer(body)]
        rows = [Line(self.line_at(start + row.start()), row[0]) for row in re.finditer(r"[^\n;]+", body)]
        rows = [row for row in rows if row.text.strip()]
        if not declared or not _is_grid(rows):
            return rows if len(rows) > 1 else []
        height, width = map(self._value, declared.groups())
        if not height or not width:
            return rows if len(rows) > 1 else []
        cells = [token for row in paced(rows) for token in _split(row.text)]
        if len(cells) == 1:
            return []  # an empty array, such as `int seen[9][9] = {0}`
        if len(cells) != height * width:
            raise MazeError(
                QT_TRANSLATE_NOOP(
                    "mazegui", "Line {line}: the array is declared with {expected} cells but has {found}."
                ),
                line=rows[0].number,
                expected=height * width,
                found=len(cells),
            )
        return [Line(rows[0].number, ",".join(cells[at : at + width])) for at in range(0, len(cells), width)]


def _uncommented(lines: list[Line]) -> Iterator[str]:
    within = False
    for _, text in paced(lines):
        code, within = _PROMPT.sub("", "/*" * within + text, 1), False
        if "/" in code or "#" in code:
            within = any(match[2] is not None for match in _STRING_OR_COMMENT.finditer(code))
            code = _STRING_OR_COMMENT.sub(lambda match: match[1] or " ", code)
        yield _CONSTRUCTOR.sub("", code) if "(" in code or "!" in code else code


def _split(text: str) -> list[str] | str:
    if '"' not in text and "'" not in text:
        return text.replace(",", " ").split()
    tokens = _TOKEN.findall(text)
    return tokens[0][1:-1] if len(tokens) == 1 and len(tokens[0]) > 3 else tokens


def _is_uniform(rows: list[Line]) -> bool:
    """An array of one value, such as `visited`, is not the maze if there is another."""
    first = set(_split(rows[0].text))
    return len(rows) > 2 and len(first) == 1 and all(set(_split(text)) == first for _, text in paced(rows))


def _could_be_maze(rows: list[Line]) -> bool:
    """Narrow arrays, such as a table of directions, are not mazes."""
    return len(rows) > 2 and len(_split(rows[0].text)) > 2


def _is_grid(rows: list[Line]) -> bool:
    """Whether most of what the first rows hold could be cells, and not all of it is names."""
    tokens = [token for row in rows[:8] for token in _split(row.text[:20000])[:100]]
    symbols = [symbol for symbol in map(symbol_of, tokens) if symbol]
    return 5 * len(symbols) > 4 * len(tokens) and (len(symbols) > 8 or not "".join(symbols).isalpha())
