"""Light and dark: the colours of the chrome, the icons, and which maze palette goes with them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, Final

import qtawesome
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from mazegui.data import DATA
from mazegui.render import palette
from mazegui.render.palette import Palette


@dataclass(frozen=True)
class Theme:
    maze: Palette
    window: str
    base: str
    text: str
    muted: str
    disabled: str
    line: str
    hover: str
    accent: str
    on_accent: str
    accent_wash: str
    error_wash: str
    right: str  # the text of a verdict
    wrong: str
    line_wash: str  # behind the running line of code
    code_style: str  # a Pygments style


LIGHT: Final = Theme(
    maze=palette.LIGHT,
    window="#f7f8fa",
    base="#ffffff",
    text="#1d2430",
    muted="#5d6779",
    disabled="#a9b0bc",
    line="#d8dce4",
    hover="#e7eaf0",
    accent="#2460d4",
    on_accent="#ffffff",
    accent_wash="#dfe9fc",
    error_wash="#fde4e1",
    right="#0f7038",
    wrong="#b3261e",
    line_wash="#ffe9c2",
    code_style="default",
)
DARK: Final = Theme(
    maze=palette.DARK,
    window="#1e222a",
    base="#161a20",
    text="#e4e8ef",
    muted="#9ba5b6",
    disabled="#5a6372",
    line="#343b48",
    hover="#2c323e",
    accent="#6ea4ff",
    on_accent="#0d1526",
    accent_wash="#243654",
    error_wash="#522826",
    right="#62d68f",
    wrong="#ff9288",
    line_wash="#4d3a14",
    code_style="github-dark",
)

# Icons read these colours each time they paint, so changing them in place recolours every icon.
_INKS: Final = {"text": QColor(), "disabled": QColor(), "accent": QColor(), "on_accent": QColor()}


def current() -> Theme:
    return DARK if QGuiApplication.palette().color(QPalette.ColorRole.Window) == QColor(DARK.window) else LIGHT


def icon(name: str, ink: str = "text") -> QIcon:
    """A Material Design icon."""
    colours = {"color": _INKS[ink], "color_disabled": _INKS["disabled"], "color_on": _INKS["accent"]}
    return QIcon(_icon_font().icon(f"mdi6.{name}", options=[colours]))


@cache
def _icon_font() -> Any:
    """`qtawesome.icon` would load all of its twelve fonts, and on Windows install them for the user."""
    folder = Path(qtawesome.__file__).with_name("fonts")
    font, names = (next(folder.glob(f"materialdesignicons6-*.{suffix}")).name for suffix in ("ttf", "json"))
    return qtawesome.IconicFont(("mdi6", font, names, str(folder)))


def apply(choice: str) -> None:
    """Use "light", "dark" or the "system"'s choice."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark if choice == "system" else choice == "dark"
    theme = DARK if is_dark else LIGHT
    style_sheet = Template((DATA / "style.qss").read_text(encoding="utf-8")).substitute(
        vars(theme), data=DATA.as_posix()
    )
    if style_sheet != app.styleSheet():
        for name, ink in _INKS.items():
            ink.setRgb(QColor(getattr(theme, name)).rgb())
        app.setPalette(_widget_palette(theme))
        app.setStyleSheet(style_sheet)


def _widget_palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    colours = QPalette(QColor(theme.base), QColor(theme.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        (texts, theme.text),
        ((role.Base, role.ToolTipBase), theme.base),
        ((role.AlternateBase,), theme.window),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight, role.Accent, role.Link), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.Mid,), theme.line),
    ):
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in texts:
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return colours
