"""Reading moves from letters, arrows and words, in English and Chinese."""

import re
from typing import Final

from mazegui.core.directions import ARROWS, COMPASS, LETTERS
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError
from mazegui.core.progress import checkpoint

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
_FILLER: Final = re.compile(r"\b(?:and|then|go|moves?|steps?)\b|然后|[向往走再]|^\W*\d+[.)、]")
_WORD: Final = re.compile(rf"[^\W\d_]+(?:-[^\W\d_]+)*|[{_SPELLINGS[1]}{_SPELLINGS[2]}]|\d+")


def read_moves(lines: list[str]) -> list[int]:
    """The moves in lower-case lines. Other words may stand before and after them, but not between."""
    words = _words(lines)
    known = [place for place, word in enumerate(words) if word in _MOVES or _SYMBOLS.issuperset(word)]
    if not known:
        return []
    words = words[known[0] : known[-1] + 1]
    # "S, SE" names a diagonal, but "SE SSE" is only letters in groups.
    names = words if _MOVES.keys() >= set(words) else [name for word in words for name in _spelled_out(word)]
    return [_MOVES[name] for name in names]


def _words(lines: list[str]) -> list[str]:
    words: list[str] = []
    for line in lines:
        for match in _WORD.finditer(_FILLER.sub(" ", line)):
            checkpoint()
            words += [match[0]] if match[0] in _MOVES else match[0].split("-")
    # In "D → D → R" the arrows only separate.
    others = [word for word in words if word != "→"]
    return others if _MOVES.keys() & others and set(ARROWS).isdisjoint(others) else words


def _spelled_out(word: str) -> list[str]:
    if _SYMBOLS.issuperset(word):
        return list(word)
    if word in _MOVES:
        return [word]
    raise MazeError(QT_TRANSLATE_NOOP("mazegui", "“{word}” in the answer is not a move."), word=word[:40])
