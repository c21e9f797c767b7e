"""Telling the user how something went."""

from typing import NamedTuple

from mazegui.ui.notices import Notices, Replies
from mazegui.ui.status import StatusBar


class Feedback(NamedTuple):
    notices: Notices
    status: StatusBar

    def tell(self, text: str) -> None:
        """For a moment, in the status bar."""
        self.status.showMessage(text, 4000)

    def complain(self, text: str, replies: Replies | None = None) -> None:
        self.notices.post("error", text, replies, is_error=True)
