"""Turning a table of commands into actions, and keeping them up to date."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from mazegui.ui.theme import icon
from mazegui.ui.widgets import having

Keys = str | QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[[], object]
    keys: Keys | tuple[Keys, ...] = ()
    icon: str = ""
    enabled: Callable[[], object] | None = None
    checked: Callable[[], object] | None = None
    hint: str = ""
    interrupts: bool = True  # it first finishes a stroke or a title that is in progress


class Actions(QObject):
    """The window holds every action too, so that the keys work while the menus are hidden."""

    def __init__(self, window: QWidget, commands: Mapping[str, Command], interrupt: Callable[[], None]) -> None:
        super().__init__(window)
        self._commands, self._interrupt = commands, interrupt
        self.named = {name: self._action(name, command) for name, command in commands.items()}
        window.addActions(list(self.named.values()))
        self.refresh()

    def refresh(self) -> None:
        for name, command in self._commands.items():
            if command.enabled:
                self.named[name].setEnabled(bool(command.enabled()))
            if command.checked:
                self.named[name].setChecked(bool(command.checked()))

    def _action(self, name: str, command: Command) -> QAction:
        action = having(QAction(command.text, self, checkable=command.checked is not None), objectName=name)
        action.setIconText(plain_name(command.text))
        keys = [
            sequence
            for key in (command.keys if isinstance(command.keys, tuple) else [command.keys])
            for sequence in _sequences(key)
        ]
        action.setShortcuts([key for place, key in enumerate(keys) if key not in keys[:place]])
        if command.icon:
            action.setIcon(icon(command.icon))
            action.setIconVisibleInMenu(command.checked is None)
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip("\n".join(filter(None, (f"{action.iconText()}  {shortcut}".strip(), command.hint))))
        action.triggered.connect(lambda: self._run(command))
        return action

    def _run(self, command: Command) -> None:
        if command.interrupts:
            self._interrupt()
        self.refresh()
        command.run()
        self.refresh()


def plain_name(text: str) -> str:
    """A menu text without its dots or access key. Qt would leave the bracketed key of a Chinese one."""
    return re.sub(r"\(&\w\)|&|…", "", text)


def _sequences(key: Keys) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
