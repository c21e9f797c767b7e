import os
import sys
from functools import partial

import numpy as np
import pytest
from driver import LEFT, click_button, wait_until
from oracles import DEAD_END, grid_text
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mazegui import Maze, generate, load, save
from mazegui.core.maze import Recipe

DISCARD = "Discard" if sys.platform != "darwin" else "Don't Save"


def test_a_saved_maze_opens_whole_in_another_window(launch, tmp_path):
    first = launch()
    first.drag((4, 1), (4, 2))
    first.keys("C")
    first.drag((5, 5))
    first.pick(first.parts.bars.picker.solvers, "astar")
    with first.naming(tmp_path / "迷宫 & more"):
        first.keys("Ctrl+S")
    assert not first.window.isWindowModified()
    second = launch()
    second.open(tmp_path / "迷宫 & more.maze")
    assert second.maze == first.maze and second.studio.storage.recent == [tmp_path / "迷宫 & more.maze"]


@pytest.mark.parametrize("content", [None, "0 1 0\n0 1 0\n0 0\n0 0 0\n"])
def test_a_cancelled_or_bad_open_loses_nothing(app, tmp_path, content):
    app.drag((4, 1))
    before = app.maze
    if content:
        (tmp_path / "bad.txt").write_text(content)
    app.open(tmp_path / "bad.txt" if content else "")
    assert app.maze == before and ("Line 3" in app.notices) == bool(content)
    app.keys("Ctrl+Z")
    assert app.walls == DEAD_END


@pytest.mark.parametrize("name", ["homework.txt", "homework.maze"])
def test_save_never_overwrites_a_foreign_file(app, tmp_path, name):
    (foreign := tmp_path / name).write_text("0 1\n0 0\n")
    app.open(foreign)
    assert app.walls == "01/00" and "(0, 0)" in app.notices
    with app.naming(foreign) as asked:
        app.keys("Ctrl+S")
    assert asked.called and foreign.read_text() == "0 1\n0 0\n"


def test_unsaved_work_is_asked_about(app, tmp_path):
    app.drag((4, 1))
    with app.answering("Cancel") as questions:
        assert not app.window.close()
        app.menu("example:No path")
    assert len(questions) == 2 and app.maze.walls[4, 1]
    with app.answering("Save"), app.naming(tmp_path / "kept.maze"):
        app.menu("example:No path")
    assert load(tmp_path / "kept.maze").walls[4, 1] and app.maze.title == "No path"
    app.drag((4, 1))
    with app.answering(DISCARD):
        assert app.window.close()


def test_a_large_maze_is_saved_before_the_window_closes(app, tmp_path):
    app.begin(generate("sidewinder", 801, 801, seed=1))
    app.keys("Ctrl+I")
    expected = app.maze
    with app.answering("Save"), app.naming(tmp_path / "large.maze"):
        app.window.close()
        wait_until(app.window.isHidden)
    assert load(tmp_path / "large.maze") == expected


def test_a_failed_save_says_so_and_keeps_the_window_open(app, tmp_path):
    app.drag((4, 1))
    with app.answering("Save"), app.naming(tmp_path / "vanished" / "mine.maze"):
        assert not app.window.close()
    assert "mine.maze" in app.notices and app.window.isWindowModified()


def test_a_file_changed_by_another_program_is_not_overwritten_unasked(app, tmp_path):
    save(Maze([[0, 0, 0]]), path := tmp_path / "shared.maze")
    app.open(path)
    app.drag((0, 1))
    save(theirs := Maze([[0, 0, 0, 0]]), path)
    with app.answering("Save as…") as questions, app.naming(tmp_path / "mine.maze"):
        app.keys("Ctrl+S")
    assert "Another program" in questions[0] and load(path) == theirs
    assert grid_text(load(tmp_path / "mine.maze").walls) == "010"


def test_pasting_spreadsheet_cells_is_one_undo_step_and_the_reading_can_be_changed(app):
    QApplication.clipboard().setText("0\t1\t0\r\n0\t0\t1\r\n")
    app.keys("Ctrl+V")
    assert app.walls == "010/001"
    click_button(app.window, "Change…")
    dialog = app.dialog
    wait_until(lambda: dialog.reading)
    QTest.keyClicks(dialog.fields["wall"], "0")
    wait_until(dialog.ok.isEnabled)
    click_button(dialog, "Open")
    assert app.walls == "101/110"
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert app.walls == DEAD_END


def test_a_copied_picture_pastes_back(app):
    app.begin(maze := generate("prim", 15, 21, seed=4))
    app.keys("Ctrl+Shift+C")
    app.begin(Maze([[0]]))
    app.keys("Ctrl+V")
    assert app.walls == grid_text(maze.walls)


def test_an_ambiguous_file_opens_the_preview(app, tmp_path):
    (path := tmp_path / "odd.txt").write_text("qqqqq\nqzzzq\nqzqzq\nqqqqq\n")
    app.open(path)
    dialog = app.dialog
    wait_until(dialog.note.text)
    assert not dialog.ok.isEnabled() and app.walls == DEAD_END
    QTest.keyClicks(dialog.fields["wall"], "q")
    wait_until(dialog.ok.isEnabled)
    click_button(dialog, "Open")
    assert app.walls == "11111/10001/10101/11111"


def test_the_preview_names_its_own_field_for_settling_two_starts(app):
    QApplication.clipboard().setText("#####\n#S S#\n#  G#\n#####\n")
    app.keys("Ctrl+V")
    dialog = app.dialog
    assert "“Start cell”" in wait_until(dialog.note.text) and "--" not in dialog.note.text()
    QTest.keyClicks(dialog.fields["start"], "1, 3")
    wait_until(dialog.ok.isEnabled)
    click_button(dialog, "Open")
    assert app.maze.start == (1, 3)


def test_a_scenario_lists_its_problems(app, tmp_path):
    save(Maze(np.zeros((3, 4))), tmp_path / "room.map")
    (tmp_path / "room.scen").write_text("version 1\n0 room.map 4 3 0 0 1 0 1.0\n0 room.map 4 3 3 0 1 2 2.83\n")
    app.open(tmp_path / "room.scen")
    click_button(app.window, "Choose a problem…")
    dialog = app.dialog
    wait_until(dialog.problems.count)
    dialog.problems.setCurrentRow(1)
    wait_until(dialog.ok.isEnabled)
    click_button(dialog, "Open")
    assert (app.maze.start, app.maze.goals) == ((0, 3), ((2, 1),))


@pytest.mark.parametrize("own", ["never", "cut"])
def test_a_diagonal_rule_goes_with_its_file(app, tmp_path, own):
    app.menu(f"diagonal:{own}")
    save(Maze([[0, 0]], diagonal="always"), tmp_path / "slanted.maze")
    app.open(tmp_path / "slanted.maze")
    assert app.maze.diagonal == "always"
    (tmp_path / "homework.txt").write_text("0 1\n0 0\n")
    app.open(tmp_path / "homework.txt")
    assert app.maze.diagonal == own


def test_typing_replaces_the_size_of_a_new_maze(app):
    app.keys("Ctrl+N")
    wait_until(app.dialog.rows.hasFocus)
    QTest.keyClicks(app.dialog.rows, "9\r")
    assert app.maze.rows == 9


def test_a_typed_title_becomes_an_edit_and_outlasts_generating(app):
    app.parts.reshaping.generate_from(Recipe("prim", 9, 9, 1))
    app.rest()
    assert app.maze.title == ""
    QTest.keyClicks(app.parts.header.editing.title, "Week 1")
    wait_until(lambda: app.maze.title == "Week 1")
    app.parts.reshaping.generate_from(Recipe("prim", 9, 9, 2))
    app.rest()
    assert app.maze.title == "Week 1" and app.maze.recipe.seed == 2


def test_undo_is_off_while_playing(app):
    app.drag((4, 1))
    app.keys("F4", "Right", "Ctrl+Z")
    assert app.studio.game.moves == 1 and app.maze.walls[4, 1]


def test_dropping_a_file_opens_it(app, tmp_path):
    save(maze := generate("eller", 7, 9, seed=1), tmp_path / "dropped.maze")
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(os.fspath(tmp_path / "dropped.maze"))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(400, 300), Qt.DropAction.CopyAction, mime, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(app.window.windowHandle(), event)
    app.rest()
    assert app.maze == maze


def test_exporting_from_the_window(app, tmp_path):
    QTimer.singleShot(0, lambda: click_button(app.dialog, "Export…"))
    with app.naming(tmp_path / "out"):
        app.keys("Ctrl+E")
    assert load(tmp_path / "out.png") == app.maze


def test_the_export_choices_are_remembered(app, tmp_path):
    def export(**picks):
        for name, key in picks.items():
            app.pick(app.dialog.form.controls[name], key)
        click_button(app.dialog, "Export…")

    for name, picks in (("first", {"format": "svg", "ink_saving": True}), ("second", {})):
        app.activate()
        QTimer.singleShot(0, partial(export, **picks))
        with app.naming(tmp_path / name):
            app.keys("Ctrl+E")
    assert (tmp_path / "first.svg").read_bytes() == (tmp_path / "second.svg").read_bytes()
