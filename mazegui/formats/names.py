"""The name and label of every format. All are read; `WRITERS` has those that are written too."""

from typing import Final

from mazegui.core.messages import QT_TRANSLATE_NOOP

FORMATS: Final = {
    "maze": QT_TRANSLATE_NOOP("mazegui", "mazegui maze"),
    "matrix": QT_TRANSLATE_NOOP("mazegui", "Digit matrix"),
    "csv": QT_TRANSLATE_NOOP("mazegui", "Comma-separated values"),
    "hash": QT_TRANSLATE_NOOP("mazegui", "Character grid"),
    "lineart": QT_TRANSLATE_NOOP("mazegui", "Line art"),
    "movingai": QT_TRANSLATE_NOOP("mazegui", "Moving AI map"),
    "micromouse": QT_TRANSLATE_NOOP("mazegui", "Micromouse text"),
    "maz": QT_TRANSLATE_NOOP("mazegui", "Micromouse binary"),
    "num": QT_TRANSLATE_NOOP("mazegui", "mms wall list"),
    "literal": QT_TRANSLATE_NOOP("mazegui", "Array in source code"),
    "glyphs": QT_TRANSLATE_NOOP("mazegui", "Printed blocks"),
    "letters": QT_TRANSLATE_NOOP("mazegui", "Letter grid"),
    "pacman": QT_TRANSLATE_NOOP("mazegui", "Pacman layout"),
    "cs106b": QT_TRANSLATE_NOOP("mazegui", "Stanford CS106B maze"),
    "runestone": QT_TRANSLATE_NOOP("mazegui", "Runestone maze"),
    "scen": QT_TRANSLATE_NOOP("mazegui", "Moving AI scenario"),
    "hex": QT_TRANSLATE_NOOP("mazegui", "A hex digit of walls for each cell"),
    "pyamaze": QT_TRANSLATE_NOOP("mazegui", "pyamaze CSV"),
    "picture": QT_TRANSLATE_NOOP("mazegui", "Picture"),
}
