"""Translating the texts that were made without Qt."""

import re
from typing import Final

from PySide6.QtCore import QCoreApplication

from mazegui.core.messages import QT_TRANSLATE_NOOP, Message

# A reader names the option that would settle a file, as in "--wall (wall=)". The window has a field for each.
_OPTION: Final = re.compile(r"--(\w+)( \d+)? ?[(（]\w+=\d*[)）]")
_FIELDS: Final = {
    "wall": QT_TRANSLATE_NOOP("mazegui", "“Wall symbols”"),
    "start": QT_TRANSLATE_NOOP("mazegui", "“Start cell”"),
    "crop": QT_TRANSLATE_NOOP("mazegui", "“Crop”"),
    "pitch": QT_TRANSLATE_NOOP("mazegui", "“Grid pitch”"),
    "threshold": QT_TRANSLATE_NOOP("mazegui", "“Threshold”"),
}


def translate(template: str) -> str:
    return QCoreApplication.translate("mazegui", template)


def say(message: Message, base: int = 0) -> str:
    return message.render(_for_the_window, base)


def _for_the_window(template: str) -> str:
    return _OPTION.sub(lambda option: translate(_FIELDS[option[1]]) + (option[2] or ""), translate(template))
