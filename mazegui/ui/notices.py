"""Lines above the maze that tell of something without blocking the work."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from mazegui.ui.widgets import button, column, having, icon_button, label, row

Replies = Mapping[str, Callable[[], object]]


class Notices(QWidget):
    """One notice for each topic; a new one replaces the old."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = column(spacing=1)
        self._shown: dict[str, QFrame] = {}
        self.setLayout(self._layout)

    def post(self, topic: str, text: str, replies: Replies | None = None, is_error: bool = False) -> None:
        self.withdraw(topic)
        notice = self._shown[topic] = having(QFrame(), objectName="notice")
        notice.setProperty("error", is_error)
        words = label(text, wrap=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = [button(name, partial(self._reply, topic, slot)) for name, slot in (replies or {}).items()]
        close = icon_button("close", self.tr("Dismiss"), partial(self.withdraw, topic))
        layout = row(words, *buttons, close, margins=(12, 5))
        layout.setStretch(0, 1)
        notice.setLayout(layout)
        self._layout.addWidget(notice)
        notice.show()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def withdraw(self, topic: str) -> None:
        if notice := self._shown.pop(topic, None):
            notice.hide()
            notice.deleteLater()

    def _reply(self, topic: str, slot: Callable[[], object]) -> None:
        # An error is dealt with by its reply; other notices stay until their topic is settled.
        if topic == "error":
            self.withdraw(topic)
        slot()
