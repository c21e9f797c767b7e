"""Taking off what stands around the cells: comments, quotes, table markup, and the numbers of rows and columns."""

from __future__ import annotations

import re
from string import ascii_lowercase
from typing import Final

from mazegui.formats.symbols.cells import SEPARATORS
from mazegui.formats.text import Line, paced

# A character that must be in the line, which is quicker to look for; then a pattern, and what replaces it.
_MARKUP: Final = [
    (sign, re.compile(pattern), replacement)
    for sign, pattern, replacement in (
        ("/", r"//.*", ""),
        ("#", r"^([\d\s,;]{4,}+)#\s*[^\W\d_]{2}.*", r"\1"),
        ("`", r"^\s*```.*", ""),
        ("=", r"""^[\w ]++= *r?(?:"{3}|'{3})\\?""", ""),
        ('"', r'"""[.)].*|"""', ""),
        ("'", r"'''[.)].*|'''", ""),
        ('"', r'^[\s+]*+"([^"]{4,}?)(?:\\n)?"[\s+,;]*+$', r"\1"),
    )
]
_TABLE_ROW: Final = re.compile(r"[\s|]*+(?=.*[01])(\w(?: *+[|&、] *+\w)++)[\s|\\]*+")
_TABLE_RULE: Final = re.compile(r"\s*\|?(?: *:?-+:? *\|)+ *:?-*:?")
_ROW_LABEL: Final = re.compile(r'(?i) *["\[]?(?:row ?|r|第)?(\d{1,5}|[a-z])行?(?:,\]|")?(?:[,;:|\t]| \||[.)]? )')
_COLUMN_LABEL: Final = re.compile(r"([^\W\d]*) ?(\d+)")
_COUNT: Final = "0123456789" * 7
_GLANCE: Final = 60


def bare_rows(lines: list[Line]) -> list[Line]:
    """The lines that still hold something once their margins are off."""
    lines = _filled([Line(number, _without_markup(text)) for number, text in paced(lines)])
    lines = _without_table_markup(lines)
    body = [line for line in paced(lines) if not _names_columns(line.text[:_GLANCE])]
    headed = len(body) < len(lines)
    if not headed and len(lines) > 2 and _heads_narrow_table(lines):
        body, headed = lines[1:], True
    labels = [label[1] for _, text in paced(body) if (label := _ROW_LABEL.match(text))]
    # Without names for the columns, a few rows that begin with 0, 1 and 2 may do so by chance.
    least = 4 if not headed else 2 if lines[0].text[0] in ",;\t" else 3
    if not any(_counts_up([*filter(kind, labels)], least) for kind in (str.isdigit, str.isalpha)):
        return body
    return _filled([Line(number, _without_label(text)) for number, text in paced(body)])


def _filled(lines: list[Line]) -> list[Line]:
    return [line for line in paced(lines) if line.text.strip(SEPARATORS)]


def _without_markup(text: str) -> str:
    for sign, pattern, replacement in _MARKUP:
        if sign in text:
            text = pattern.sub(replacement, text)
    return text.rstrip()


def _without_table_markup(lines: list[Line]) -> list[Line]:
    """Digits in a Markdown or LaTeX table, with commas between them instead."""
    rows = {
        number: re.sub(r"\W+", ",", row[1])
        for number, text in paced(lines)
        if any(sign in text[:_GLANCE] for sign in "|&、") and (row := _TABLE_ROW.fullmatch(text))
    }
    if len(rows) < 2:
        return lines
    rules = {number for number, text in paced(lines) if _TABLE_RULE.fullmatch(text[:_GLANCE].rstrip(" :-"))}
    headings = {number - 1 for number in rules} - rows.keys()
    return [
        Line(number, rows.get(number, text)) for number, text in lines if number not in rules and number not in headings
    ]


def _without_label(text: str) -> str:
    return text[label.end() :] if (label := _ROW_LABEL.match(text)) else text


def _names_columns(text: str) -> bool:
    words = re.findall(r"\w+", text.lower())[:8]
    if len(words) == 1:
        return len(words[0]) > 4 and words[0] in (_COUNT[: len(words[0])], _COUNT[1 : len(words[0]) + 1])
    if words[:1] and words[0].isalpha() and not _counts_up(words, least=3):
        words = words[1:]  # the corner names the column of row labels
    if not words or words[0][-1] not in "01a" or len(set(words)) < len(words):
        return False
    labels = [_COLUMN_LABEL.fullmatch(word) for word in words]
    if all(labels) and len(prefixes := {label[1] for label in labels if label}) == 1:
        return _counts_up([label[2] for label in labels if label], least=2 if prefixes != {""} else 5)
    return _counts_up(words, least=3)


def _heads_narrow_table(lines: list[Line]) -> bool:
    """`0,1,2` could be a row with a mark, unless nothing below it, row labels apart, is marked."""
    words = re.findall(r"\w+", lines[0].text[:_GLANCE])
    # On its own, `1 2 3` is as likely a size and a count, or a wall and the two ends.
    if not _counts_up(words, least=3) or (words == ["1", "2", "3"] and lines[0].text[0] == "1"):
        return False
    return all(set(_without_label(text[:_GLANCE])) <= set("01" + SEPARATORS) for _, text in paced(lines[1:]))


def _counts_up(words: list[str], least: int) -> bool:
    numbers = (all(word == str(n) for n, word in enumerate(words, first)) for first in (0, 1))
    letters = "".join(words).lower() == ascii_lowercase[: len(words)]
    return len(words) >= least and (letters or any(numbers))
