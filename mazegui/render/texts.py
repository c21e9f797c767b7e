"""Translating the texts that were made without Qt."""

from PySide6.QtCore import QCoreApplication

from mazegui.core.messages import Message


def translate(template: str) -> str:
    return QCoreApplication.translate("mazegui", template)


def say(message: Message, base: int = 0) -> str:
    return message.render(translate, base)
