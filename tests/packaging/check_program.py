"""Checks of an installed or packaged mazegui, run away from the checkout and with no Python on the PATH.

pytest passes over this file unless it is named: MAZEGUI=dist/mazegui/mazegui pytest tests/packaging/check_program.py
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

from mazegui.data import DATA
from mazegui.render.palette import LIGHT

PROGRAM = Path(os.environ["MAZEGUI"]).resolve()
INSIDE = PROGRAM.parent / "_internal"
# The search walks down the left side into a dead end, and then finds the goal along the top.
MAZE = "#######\n#S....#\n#.###.#\n#.###G#\n#######\n"
ROUTE = "RRRRDD"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="describes the Linux program")
packaged = pytest.mark.skipif(not INSIDE.exists(), reason="describes the one-folder program")


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("maze.txt").write_text(MAZE)


def start(*words, **variables):
    environment = {name: os.environ[name] for name in ("SYSTEMROOT", "XAUTHORITY") if name in os.environ}
    environment |= {"HOME": str(Path.cwd()), "PATH": str(Path.cwd()), "LANG": "C.UTF-8", **variables}
    return subprocess.Popen([PROGRAM, *words], env=environment, stdout=subprocess.PIPE, encoding="utf-8")


def output(*words):
    with start(*words) as process:
        text = process.communicate(timeout=60)[0]
    assert process.returncode == 0
    return text.strip()


def test_the_engine_is_compiled():
    assert "compiled" in output("--version")


def test_every_command_runs():
    Path("answer.txt").write_text(ROUTE)
    assert output("solve", "maze.txt", "--print", "letters") == ROUTE
    assert output("check", "maze.txt", "answer.txt")
    assert "wilson" in output("list", "generators")
    output("generate", "new.maze", "--rows", "21", "--cols", "21", "--seed", "1")
    assert output("paths", "new.maze", "--count") == "1"


@pytest.mark.parametrize(("suffix", "mark"), [("png", b"PNG"), ("svg", b"<svg"), ("pdf", b"%PDF"), ("gif", b"GIF")])
def test_pictures_are_written_with_no_display(suffix, mark):
    output("convert", "maze.txt", f"out.{suffix}")
    assert mark in Path(f"out.{suffix}").read_bytes()[:200]


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp", "webp", "tiff", "ppm"])
def test_pictures_are_read(suffix):
    output("generate", "new.maze", "--rows", "11", "--cols", "11", "--seed", "1", "--ends", "gaps")
    output("convert", "new.maze", "drawn.png")
    Image.fromarray(np.asarray(Image.open("drawn.png").convert("RGB"))).save(f"copy.{suffix}")
    assert output("paths", f"copy.{suffix}", "--count") == "1"


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def area_of(colour):
    screen = np.asarray(ImageGrab.grab().convert("RGB"))
    return (screen == list(bytes.fromhex(colour[1:]))).all(axis=2).sum()


@on_linux
def test_the_window_solves_a_maze(capfd):
    """Needs an X display of its own, as xvfb-run gives."""
    cell = 50 * 50  # more than the legend's sample of a colour, and less than a cell of this maze
    with start("maze.txt", DISPLAY=os.environ["DISPLAY"]) as window:
        try:
            focus = ["search", "--sync", "--onlyvisible", "--name", r"maze\.txt", "windowfocus", "--sync"]
            subprocess.run(["xdotool", *focus], check=True, timeout=30)
            wait_for(lambda: area_of(LIGHT.wall) > 20 * cell)
            assert area_of(LIGHT.visited) < cell and area_of(LIGHT.dead_end) < cell
            subprocess.run(["xdotool", "key", "F6"], check=True)
            wait_for(lambda: area_of(LIGHT.visited) > 4 * cell and area_of(LIGHT.dead_end) > cell)
        finally:
            window.kill()
    assert "Traceback" not in capfd.readouterr().err


@on_linux
def test_every_data_file_ships():
    installed = PROGRAM.parents[1].glob("lib/*/site-packages")
    shipped = (INSIDE if INSIDE.exists() else next(installed)) / "mazegui/data"
    wanted = [path.relative_to(DATA) for path in DATA.rglob("*.*") if path.suffix not in (".py", ".pyc")]
    assert wanted and [path for path in wanted if not (shipped / path).exists()] == []


@on_linux
@packaged
def test_the_folder_is_small_and_holds_the_right_parts():
    files = [path for path in PROGRAM.parent.rglob("*") if path.is_file() and not path.is_symlink()]
    assert sum(path.stat().st_size for path in files) <= 190_000_000
    names = " ".join(str(path.relative_to(PROGRAM.parent)).lower() for path in files)
    needed = [
        "ibus",
        "qwayland",
        "xdg-shell",
        "cupsprinter",
        "libxcb-cursor",
        "qtbase_zh_cn",
        "lgpl-3",
        "licenses/numpy",
    ]
    assert [part for part in needed if part not in names] == []
    under_the_gpl = ["virtualkeyboard", "lottie", "quicktimeline", "waylandcompositor", "readline", "gdbm"]
    assert [part for part in under_the_gpl if part in names] == []
