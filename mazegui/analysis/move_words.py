"""Reading moves from letters, arrows and words, in English and Chinese."""

import re
from collections.abc import Callable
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
_FILLER: Final = re.compile(r"\b(?:a|i|and|then|go|moves?|steps?)\b|然后|[向往走再]|^\W*\d+[.)、]")
_WORD: Final = re.compile(rf"[^\W\d_]+(?:-[^\W\d_]+)*|[{_SPELLINGS[1]}{_SPELLINGS[2]}]|\d+")


def read_moves(lines: list[str]) -> list[int]:
    """The moves in lower-case lines. Prose may stand before and after them, but not between."""
    by_line = [_words(line) for line in lines]
    # Prose has words such as "we" and "right" too, so lines that are mostly moves come first.
    by_line = _span(by_line, _mostly_moves) or by_line
    words = _span([word for line in by_line for word in line], _meant_as_move)
    others = [word for word in words if word != "→"]
    if others and set(ARROWS).isdisjoint(others):
        words = others  # in "D → D → R" the arrows only separate
    # "S, SE" names a diagonal, but "SE SSE" is only letters in groups.
    names = words if _MOVES.keys() >= set(words) else [name for word in words for name in _spelled_out(word)]
    return [_MOVES[name] for name in names]


def _words(line: str) -> list[str]:
    words: list[str] = []
    for match in _WORD.finditer(_FILLER.sub(" ", line)):
        checkpoint()
        words += [match[0]] if match[0] in _MOVES else match[0].split("-")
    return words


def _span(items: list[T], wanted: Callable[[T], bool]) -> list[T]:
    """From the first wanted item to the last."""
    places = [place for place, item in enumerate(paced(items)) if wanted(item)]
    return items[places[0] : places[-1] + 1] if places else []


def _mostly_moves(words: list[str]) -> bool:
    return sum(len(word) if _meant_as_move(word) else -len(word) for word in words) > 0


def _meant_as_move(word: str) -> bool:
    """A stray letter is a slip of the finger, which must not be passed over."""
    return word in _MOVES or _SYMBOLS.issuperset(word) or (len(word) == 1 and word in ascii_lowercase)


def _spelled_out(word: str) -> list[str]:
    if _SYMBOLS.issuperset(word):
        return list(word)
    if word in _MOVES:
        return [word]
    raise MazeError(QT_TRANSLATE_NOOP("mazegui", "“{word}” in the answer is not a move."), word=word[:40])
