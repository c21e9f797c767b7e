"""Reading moves from letters, arrows and words, in English and Chinese."""

import re
from collections.abc import Callable
from itertools import pairwise, takewhile
from string import ascii_lowercase
from typing import Final, TypeVar

from mazegui.core.directions import ARROWS, COMPASS, LETTERS
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint
from mazegui.formats.text import paced

T = TypeVar("T")

# Each spelling goes clockwise from up.
_SPELLINGS: Final = (
    COMPASS,
    ARROWS,
    "⬆⬈➡⬊⬇⬋⬅⬉",
    ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"),
    ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"),
    ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"),
    ("上", "右上", "右", "右下", "下", "左下", "左", "左上"),
    ("北", "东北", "东", "东南", "南", "西南", "西", "西北"),
)
_MOVES: Final = {name.lower(): move for names in _SPELLINGS for move, name in enumerate(names)} | {
    letter.lower(): move for letter, move in LETTERS.items()
}
_SYMBOLS: Final = frozenset(name for name in _MOVES if len(name) == 1)
_FILLER: Final = re.compile(r"\b(?:a|i|and|then|go|moves?|steps?|times)\b|然后|[向往再步格次]|^\W*\d+[.)、]")
_BEFORE_COUNT: Final = re.compile(r"走|[x×*] ?(?=\d)|(?<=\d) ?[x×*]")
_TOTAL: Final = re.compile(r"[,;(] *\d+ *(?:moves|steps|步)\W*$")
_WORD: Final = re.compile(rf"[^\W\d_]+(?:-[^\W\d_]+)*|[{_SPELLINGS[1]}{_SPELLINGS[2]}]|\d+")
_FIRST_STEP: Final = re.compile(r"\W*(?:step|move|第)? ?1(?![a-z\d])")
_STEP_NUMBER: Final = re.compile(r"第?(?<![a-z\d])(\d+)(?![a-z\d])")
_COUNT_FIRST: Final = re.compile(r"(?:^|[,;(]) *\d+ *[^\W\d]|\s\d+[^\W\d]|^ *\d+[^\w\s]")
_COUNT_ATTACHED: Final = re.compile(r"\d[^\W\d]|[^\W\d]\d")
_AGAIN: Final = "*"  # begins a word that stands for a repeat count; no word of the text does


def read_moves(lines: list[str], most: int) -> list[int]:
    """The moves in lower-case lines. Prose may stand before and after them, but not between.

    Repeat counts stop adding moves at `most`, by when a path has gone wrong.
    """
    by_line = [_words(line) for line in _unnumbered(lines)]
    # Prose has words such as "we" and "right" too, so lines that are mostly moves come first.
    by_line = _span(by_line, _mostly_moves) or by_line
    words = _span([word for line in by_line for word in line], _meant_as_move)
    others = [word for word in words if word != "→" and word[0] != _AGAIN]
    if others and set(ARROWS).isdisjoint(others):
        words = [word for word in words if word != "→"]  # in "D → D → R" the arrows only separate
    # "S, SE" names a diagonal, but "SE SSE" is only letters in groups.
    named = all(word in _MOVES or word[0] == _AGAIN for word in words)
    moves: list[int] = []
    for word in paced(words):
        if word[0] == _AGAIN:
            moves += moves[-1:] * min(int(word[1:]) - 1, most - len(moves))
        else:
            moves += [_MOVES[name] for name in ([word] if named else _spelled_out(word))]
    return moves


def _unnumbered(lines: list[str]) -> list[str]:
    """Numbers that count the steps, as in "1 down 2 right 3 right", are not repeat counts."""
    first = next((at for at, line in enumerate(paced(lines)) if _FIRST_STEP.match(line)), len(lines))
    numbers = [number for line in paced(lines[first:]) for number in _STEP_NUMBER.findall(line)]
    in_step = list(takewhile(lambda pair: pair[1] == str(pair[0]), enumerate(numbers, 1)))
    # One more number may follow, as the total.
    if len(in_step) < max(3, len(numbers) - 1):
        return lines
    return lines[:first] + [_STEP_NUMBER.sub(" ", line) for line in paced(lines[first:])]


def _words(line: str) -> list[str]:
    if (total := _TOTAL.search(line, max(len(line) - 30, 0))) and len(_WORD.findall(line[:100])) > 4:
        line = line[: total.start()]
    line = _FILLER.sub(",", _BEFORE_COUNT.sub("", line))
    words: list[str] = []
    for match in _WORD.finditer(line):
        checkpoint()
        words += [match[0]] if match[0] in _MOVES else match[0].split("-")
    numbers = [word for word in paced(words) if word.isdecimal()]
    attached = bool(numbers and _COUNT_ATTACHED.search(line))
    # In "D R R D R 5" the number is the length of the path.
    is_total = not attached and len(words) > 3 and numbers == [str(len(words) - 1)]
    if not numbers or is_total or not _mostly_moves([word for word in words if not word.isdecimal()]):
        return words
    return _with_counts(words, first=bool(_COUNT_FIRST.search(line)), attached=attached)


def _with_counts(words: list[str], first: bool, attached: bool) -> list[str]:
    """Each number that repeats a move, as in "D2" or, with the count `first`, "2D", marked and put after that move."""

    def is_count(word: str) -> bool:
        return word.isdecimal() and len(word) < 6 and int(word) > 0

    def can_repeat(word: str) -> bool:
        return word in _MOVES or (attached and _SYMBOLS.issuperset(word))

    counted = words[:1]
    for before, word in pairwise(paced(words)):
        if first and is_count(before) and can_repeat(word):
            move, rest = (word, "") if word in _MOVES else (word[0], word[1:])
            counted[-1:] = filter(None, (move, _AGAIN + before, rest))
        elif not first and is_count(word) and can_repeat(before):
            counted.append(_AGAIN + word)
        else:
            counted.append(word)
    return counted


def _span(items: list[T], wanted: Callable[[T], bool]) -> list[T]:
    """From the first wanted item to the last."""
    places = [place for place, item in enumerate(paced(items)) if wanted(item)]
    return items[places[0] : places[-1] + 1] if places else []


def _mostly_moves(words: list[str]) -> bool:
    return sum(len(word) if _meant_as_move(word) else -len(word) for word in words) > 0


def _meant_as_move(word: str) -> bool:
    """A stray letter is a slip of the finger, which must not be passed over."""
    stray_letter = len(word) == 1 and word in ascii_lowercase
    return word in _MOVES or word[0] == _AGAIN or _SYMBOLS.issuperset(word) or stray_letter


def _spelled_out(word: str) -> list[str]:
    if _SYMBOLS.issuperset(word):
        return list(word)
    if word in _MOVES:
        return [word]
    raise MazeError(QT_TRANSLATE_NOOP("mazegui", "“{word}” in the answer is not a move."), word=word[:40])
