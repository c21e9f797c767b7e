"""Chinese, accessibility, colours, and what is remembered."""

import re
import runpy
import shutil
from itertools import combinations
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import numpy as np
import pytest
from driver import wait_until
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QAccessible, QAction, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QTextBrowser,
    QTreeWidget,
    QWidget,
)

from mazegui.core.messages import Message
from mazegui.render import palette
from mazegui.render.texts import say
from mazegui.ui import language, theme
from mazegui.ui.dialogs.booklet import BookletDialog
from mazegui.ui.dialogs.export import ExportDialog

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "translations.py"))
NAMES = re.compile(r"Python|Java|JSON|English|Letter|mazegui|pyamaze CSV|[DRUL]{4}")

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical, or grey": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def fields(text):
    return sorted((name, form) for _, name, form, _ in Formatter().parse(text) if name is not None)


def contrast(one, other, vision=VISIONS["typical, or grey"]):
    """The WCAG ratio, which rests on lightness alone."""
    rgb = np.array([QColor(colour).getRgbF()[:3] for colour in (one, other)])
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(np.clip(linear @ np.transpose(vision), 0, 1) @ (0.2126, 0.7152, 0.0722))
    return (light + 0.05) / (dark + 0.05)


def with_every_dialog(app):
    for name in ("new", "generate", "resize", "shortcuts"):
        app.parts.actions.named[name].trigger()
    for dialog in (ExportDialog(app.maze, 0, app.window), BookletDialog(app.window)):
        dialog.show()
    return app.window


def test_every_text_ships_with_its_chinese(qapp, tmp_path):
    SCRIPT["collect"](collected := shutil.copy(SCRIPT["SOURCE"], tmp_path))
    shipped = QTranslator()
    assert shipped.load(str(SCRIPT["COMPILED"]))
    contexts = ElementTree.parse(collected).getroot()
    messages = [(context.findtext("name"), message) for context in contexts for message in context.iter("message")]
    assert len(messages) > 500
    for context, message in messages:
        english, chinese = message.findtext("source"), message.findtext("translation")
        assert chinese and message.find("translation").get("type") is None, english
        assert fields(chinese) == fields(english)
        assert shipped.translate(context, english, message.findtext("comment")) == chinese


@pytest.mark.parametrize("code", ["en", "zh_CN"])
def test_the_window_names_its_own_fields_in_place_of_options(app, code):
    language.apply(code)
    sources = [element.text for element in ElementTree.parse(SCRIPT["SOURCE"]).iter("source")]
    naming = [text for text in sources if re.search(r"--\w+.*=", text)]
    for text in naming:
        assert "--" not in say(Message(text, **{name: 1 for name, _ in fields(text)}))
    assert len(naming) > 5


def test_choosing_chinese_leaves_no_english_and_keeps_the_work(app):
    app.keys("Ctrl+I", "Ctrl+Z", "Ctrl+Y", "F6")
    before = app.maze
    app.menu("language:zh_CN")
    wait_until(lambda: app.parts.bars.solve.text() == "求解")
    window = with_every_dialog(app)
    texts = [part.text() for kind in (QLabel, QAbstractButton, QAction) for part in window.findChildren(kind)]
    texts += [box.itemText(row) for box in window.findChildren(QComboBox) for row in range(box.count())]
    english = {text for text in texts if text.isascii() and re.search("[A-Za-z]{3}", NAMES.sub("", text))}
    assert not english and "取消" in texts
    for dialog in window.findChildren(QDialog):
        dialog.reject()
    assert app.maze == before and "找到路径" in app.sentence
    QApplication.clipboard().setText("0 1 0\n0 1 0\n0 0\n0 0 0\n")
    app.keys("Ctrl+V", "Ctrl+Z", "F1")
    assert "第 3 行" in app.notices and not app.document.is_modified
    assert "递归回溯" in app.window.findChild(QTextBrowser).toPlainText()


def test_every_control_has_an_accessible_name(app):
    controls = [
        part for part in with_every_dialog(app).findChildren(QWidget) if part.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    own = [
        part
        for part in controls
        if not (part.focusProxy() or part.objectName().startswith("qt_"))
        and part.window().windowType() != Qt.WindowType.Popup
    ]
    unnamed = [
        part
        for part in own
        if not (QAccessible.queryAccessibleInterface(part).text(QAccessible.Text.Name) or part.accessibleName())
    ]
    assert len(own) > 50 and not unnamed


def test_tab_goes_from_the_maze_through_the_side_panel_to_the_playhead(app):
    app.keys("F8")
    visited = []
    while not visited or visited[-1] is not app.canvas:
        app.window.focusNextChild()
        visited.append(QApplication.focusWidget())
    stops = (
        app.side.code.text,
        app.parts.transport.scrubber,
        app.parts.bars.picker.solvers,
        app.parts.header.editing.title,
    )
    assert [part for part in visited if part in stops] == list(stops)


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("colours", [palette.LIGHT, palette.DARK])
def test_the_marks_differ_in_lightness_for_every_eye(colours, vision):
    fills = (colours.paper, colours.wall, colours.visited, colours.dead_end, colours.frontier)
    assert min(contrast(*pair, VISIONS[vision]) for pair in combinations(fills, 2)) >= 1.2
    assert contrast(colours.path, colours.visited, VISIONS[vision]) >= 2.7


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_is_readable(colours):
    pairs = [(colours.text, colours.window), (colours.muted, colours.window), (colours.on_accent, colours.accent)]
    pairs += [(colours.right, colours.window), (colours.wrong, colours.window)]
    pairs += [(colours.maze.inks[mark], colours.maze.colours[mark]) for mark in (2, 3, 4)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_choices_are_remembered_and_can_be_reset(launch):
    first = launch()
    for name in ("theme:dark", "base", "side_panel"):
        first.menu(name)
    first.shut()
    app = launch()
    assert app.colour((4, 1)) == palette.DARK.paper and app.studio.preferences.base == 1 and app.side.isHidden()
    app.menu("reset")
    assert app.colour((4, 1)) == palette.LIGHT.paper and app.studio.preferences.base == 0 and app.side.isVisible()


def test_the_window_fits_a_small_screen(app):
    app.window.resize(1024, 640)
    wait_until(lambda: app.window.width() == 1024)
    app.rest()
    assert app.window.height() == 640 and app.parts.bars.solve.isVisible()
    app.window.resize(100, 640)
    app.rest()
    assert app.window.width() < 1024 and app.parts.bars.solve.isVisible() and app.parts.transport.scrubber.width() > 100


def test_the_lesson_stands_beside_the_maze_and_lets_its_keys_through(app):
    app.keys("F1")
    page = app.window.findChild(QTextBrowser)
    page.setFocus()
    QTest.keyClick(page, Qt.Key.Key_F8)
    app.rest()
    assert app.playback.place == 1 and page.mapTo(app.window, page.rect().topRight()).x() < app.window.width() / 3
    app.keys("F1")
    assert app.window.findChild(QTextBrowser) is None


def test_the_shortcuts_list_every_key_without_access_keys(app):
    app.menu("language:zh_CN")
    wait_until(lambda: app.parts.bars.solve.text() == "求解")
    app.menu("shortcuts")
    table = app.dialog.findChild(QTreeWidget)
    rows = [(item.text(0), item.text(1)) for item in map(table.topLevelItem, range(table.topLevelItemCount()))]
    assert {action.shortcut().toString() for action in app.window.actions()} <= {keys for _, keys in rows}
    assert ("    新建", "Ctrl+N") in rows


def test_the_file_chooser_speaks_chinese(app):
    app.menu("language:zh_CN")
    chooser = QFileDialog(app.window, options=QFileDialog.Option.DontUseNativeDialog)
    texts = [part.text() for part in chooser.findChildren(QLabel)]
    assert len(texts) >= 3 and not any(text.isascii() for text in texts)
