"""What is remembered between starts."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, QStandardPaths, Signal

T = TypeVar("T")


class Setting(Generic[T]):
    """An attribute kept in the settings file. A stored value of the wrong kind reads as the default."""

    def __init__(self, default: T, allowed: Collection[T] | None = None) -> None:
        self._default, self._allowed = default, allowed

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    def __get__(self, preferences: "Preferences", owner: type) -> T:
        try:
            value: T = json.loads(str(preferences.store.value(self._key)))
        except ValueError:
            return self._default
        fits = type(value) is type(self._default) and (self._allowed is None or value in self._allowed)
        return value if fits else self._default

    def __set__(self, preferences: "Preferences", value: T) -> None:
        if value != self.__get__(preferences, Preferences):
            preferences.store.setValue(self._key, json.dumps(value))
            preferences.changed.emit()


class Preferences(QObject):
    changed = Signal()

    language = Setting("system", ("system", "en", "zh_CN"))
    theme = Setting("system", ("system", "light", "dark"))
    numbers = Setting("marks", ("marks", "order", "distance", "cost", "none"))
    base = Setting(0, (0, 1))
    rulers = Setting(True)
    heat_map = Setting(False)
    side_panel = Setting(True)
    live_solve = Setting(False)
    fog = Setting(False)
    code_language = Setting("python", ("python", "java", "c"))
    speed = Setting(-1, range(-1, 101))  # the slider's place; -1 until the user moves it
    recent = Setting[list[object]]([])
    export_choices = Setting[dict[str, object]]({})
    booklet_choices = Setting[dict[str, object]]({})
    window = Setting("")
    splitter = Setting("")

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppConfigLocation))
        self.store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)

    def reset(self) -> None:
        """Forget every choice, but not the recent files."""
        for key in set(self.store.allKeys()) - {"recent"}:
            self.store.remove(key)
        self.changed.emit()
