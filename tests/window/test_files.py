import os
import sys

import numpy as np
import pytest
from driver import LEFT, click_button, wait_until
from oracles import DEAD_END, grid_text
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mazegui import Maze, generate, load, save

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
