"""What drawing needs from Qt: an application and fonts."""

import sys

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontInfo, QGuiApplication


def start_qt() -> None:
    """Fonts need an application. Where there is none yet, start one that uses no display."""
    if QGuiApplication.instance() is None:
        # Arguments win over QT_QPA_PLATFORM and its theme. On Windows the offscreen platform finds no fonts.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QLoggingCategory.setFilterRules("default.warning=false")  # Qt lectures on a locale that is not UTF-8
        QGuiApplication(["mazegui", "-platform", platform, "-platformtheme", platform])
        QLoggingCategory.setFilterRules("")


def font_of(pixels: float, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """The application's font. Naming the fallbacks keeps Chinese from getting Japanese letter forms."""
    font = QFont([QFontInfo(QFont()).family(), "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC"], weight=weight)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(round(pixels))
    return font
