"""Short ways to make the plain widgets, in one style."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QFont, QFontDatabase
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from mazegui.ui.theme import icon

# None stands for stretch.
Part = QWidget | QLayout | None
W = TypeVar("W", bound=QObject)


def scaled_font(factor: float, bold: bool = False, fixed: bool = False) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont) if fixed else QApplication.font()
    font.setPointSizeF(QApplication.font().pointSizeF() * factor)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def having(widget: W, **properties: object) -> W:
    """Set Qt properties, such as inherited ones, which the type stubs leave out of a constructor."""
    for name, value in properties.items():
        if not widget.setProperty(name, value):
            raise AttributeError(name)
    return widget


def label(text: str = "", *, muted: bool = False, bold: bool = False, wrap: bool = False) -> QLabel:
    """Always plain text, since titles and file names pass through labels."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", "muted" if muted else "")
    if bold:
        widget.setFont(scaled_font(1, bold=True))
    return widget


def show_verdict(widget: QLabel, text: str, is_right: bool | None) -> None:
    """With a tick or a cross and its colour; None is plain text."""
    role, sign = {True: ("right", "✓  "), False: ("wrong", "✗  "), None: ("", "")}[is_right]
    widget.setText(sign + text)
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def button(text: str, slot: Callable[[], object]) -> QPushButton:
    widget = QPushButton(text, autoDefault=False)
    widget.clicked.connect(lambda: slot())
    return widget


def dialog_buttons(dialog: QDialog, action: str) -> tuple[QDialogButtonBox, QPushButton]:
    """Cancel and a button that accepts the dialog, which is also returned."""
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
    ok.setText(action)
    return buttons, ok


def icon_button(icon_name: str, text: str, slot: Callable[[], object] | None = None) -> QToolButton:
    widget = having(
        QToolButton(), icon=icon(icon_name), text=text, toolTip=text, accessibleName=text, iconSize=QSize(18, 18)
    )
    if slot:
        widget.clicked.connect(lambda: slot())
    return widget


def action_button(action: QAction, with_text: bool = False) -> QToolButton:
    widget = having(QToolButton(), iconSize=QSize(20, 20))
    widget.setDefaultAction(action)
    if with_text:
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return widget


def chooser(name: str, choices: Mapping[Any, str], chosen: Callable[[Any], object] | None = None) -> QComboBox:
    """A drop-down list of labels that reports the key of the one picked."""
    widget = having(QComboBox(maxVisibleItems=25), accessibleName=name, toolTip=name)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    for key, text in choices.items():
        widget.addItem(text, key)
    if chosen:
        widget.currentIndexChanged.connect(lambda: chosen(widget.currentData()))
    return widget


def show_choice(widget: QComboBox, key: object) -> None:
    """Select by key without reporting it."""
    was_blocked = widget.blockSignals(True)
    widget.setCurrentIndex(widget.findData(key))
    widget.blockSignals(was_blocked)


def row(*parts: Part, margins: tuple[int, int] = (0, 0), spacing: int = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margins, spacing)


def column(*parts: Part, margins: tuple[int, int] = (0, 0), spacing: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margins, spacing)


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], margins: tuple[int, int], spacing: int) -> QBoxLayout:
    layout.setContentsMargins(*margins, *margins)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
