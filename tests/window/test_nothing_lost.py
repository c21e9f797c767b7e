"""Real processes, really killed."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from driver import click_button, wait_until
from oracles import DEAD_END
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QApplication

from mazegui import Maze, load, save
from mazegui.studio import run
from mazegui.studio.recovery import Slot

# Draws a wall, and then carries out the last argument.
OTHER_COPY = """
import sys
from driver import *
from PySide6.QtCore import QStandardPaths
app = QApplication([])
app.setApplicationName(sys.argv[1])
QStandardPaths.setTestModeEnabled(True)
user = Driver()
exec(sys.argv[2])
app.exec()
"""


@pytest.fixture
def other_copy(launch):
    started = []

    def start(deeds):
        paths = os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])
        command = [sys.executable, "-c", OTHER_COPY, QApplication.applicationName(), deeds]
        started.append(subprocess.Popen(command, env=os.environ | {"PYTHONPATH": paths}))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def kept_files():
    return list(Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)).rglob("*.maze"))


def test_work_comes_back_after_a_kill_but_is_never_taken_from_a_running_copy(launch, other_copy):
    process = other_copy("user.drag((4, 1), (4, 3))")
    wait_until(kept_files)
    bystander = launch()
    assert not bystander.notices and bystander.window.close() and kept_files()
    process.kill()
    process.wait()
    ignored = launch()
    assert "Unsaved work" in ignored.notices and not launch().notices
    ignored.window.close()
    app = launch()
    click_button(app.window, "Restore")
    app.rest()
    assert app.maze.walls[4, 1:4].all() and app.window.isWindowModified() and not app.notices
    assert len(kept_files()) == 1
    app.document.history.setClean()
    assert not kept_files()


@pytest.mark.parametrize("is_changed", [False, True])
def test_restored_work_belongs_to_its_file_and_minds_a_change_to_it(launch, other_copy, tmp_path, is_changed):
    save(Maze([[0, 0, 0]]), path := tmp_path / "mine.maze")
    process = other_copy(f"user.open({str(path)!r}); user.drag((0, 1))")
    wait_until(lambda: any(Slot(file.parent).origin for file in kept_files()))
    process.kill()
    process.wait()
    if is_changed:
        save(Maze([[0, 0, 0, 0]]), path)
    app = launch()
    assert "mine.maze" in app.notices
    click_button(app.window, "Restore")
    app.rest()
    with app.answering("Cancel") as questions:
        app.keys("Ctrl+S")
    assert len(questions) == is_changed and load(path).walls[0, 1] != is_changed


def test_a_kill_in_the_middle_of_a_save_keeps_the_old_file(other_copy, tmp_path):
    save(old := Maze(np.zeros((3000, 3000))), path := tmp_path / "big.maze")
    # A disk that never finishes flushing holds the save in its middle.
    deeds = f"user.open({str(path)!r}); user.drag((900, 900)); import os; os.fsync = lambda file: time.sleep(600)"
    process = other_copy(f"import time; {deeds}; user.keys('Ctrl+S')")
    wait_until(lambda: len(list(tmp_path.iterdir())) > 1)
    process.kill()
    process.wait()
    assert load(path) == old


def test_undoing_back_to_the_saved_maze_leaves_nothing_to_recover(app):
    app.drag((4, 1))
    wait_until(kept_files)
    app.keys("Ctrl+Z")
    wait_until(lambda: not kept_files())


@pytest.mark.parametrize(
    "junk", [b"\xff\x00[[[", b'[General]\nbase=7\ntheme=3\nrecent="[1, null]"\nwindow=zz\nspeed=x\n']
)
def test_broken_settings_never_stop_a_start(launch, junk):
    first = launch()
    first.window.close()
    first.studio.preferences.store.sync()
    Path(first.studio.preferences.store.fileName()).write_bytes(junk)
    app = launch()
    assert (app.walls, app.studio.preferences.base, app.studio.storage.recent) == (DEAD_END, 0, [])


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_on_the_worker_keeps_the_work_and_offers_details(app, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: app.window.report_fault(error))
    monkeypatch.setattr(run, "solve", lambda *args, **options: 1 / 0)
    app.drag((4, 1))
    app.keys("F5")
    assert "ZeroDivisionError" in app.notices and load(kept_files()[0]).walls[4, 1] and not app.playback.runs
    click_button(app.window, "Copy details")
    assert "Traceback" in QApplication.clipboard().text()
