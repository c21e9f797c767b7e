"""Switching between English and Simplified Chinese."""

from typing import Final

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.data import DATA

# Each in its own language, so that anyone can find theirs.
LANGUAGES: Final = {"en": "English", "zh_CN": "简体中文"}

# Texts of Qt's own dialogs that its Chinese lacks. Marking them here puts them into ours.
QT_TRANSLATE_NOOP("QFileDialog", "&Look in:")
QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")


def resolve(choice: str) -> str:
    """Turn "system" into the first of the user's languages that the program speaks."""
    wanted = QLocale.system().uiLanguages() if choice == "system" else [choice]
    return next((code for name in wanted for code in LANGUAGES if name[:2] == code[:2]), "en")


def current() -> str:
    app = QCoreApplication.instance()
    return "zh_CN" if app and app.findChildren(QTranslator) else "en"


def apply(choice: str) -> None:
    app, code = QCoreApplication.instance(), resolve(choice)
    assert app is not None
    if code == current():
        return
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    # Also picks the Chinese forms of characters that Japanese fonts share.
    QLocale.setDefault(QLocale(code))
    if code != "en":
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt_folder), ("mazegui", str(DATA))):
            translator = QTranslator(app)
            translator.load(f"{name}_{code}", folder)
            app.installTranslator(translator)
