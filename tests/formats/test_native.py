from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazegui import Maze, MazeError
from mazegui.core.maze import Recipe
from mazegui.formats import Choices, encode, read

TEXT = (Path(__file__).parent / "version1.maze").read_text(encoding="utf-8")
MAZE = Maze(
    [[1] * 5, [0] * 5, [1] * 5],
    (1, 0),
    [(1, 3), (1, 4)],
    [[1] * 5, [1, 1, 9, 3, 1], [1] * 5],
    title='A "small" 迷宫\nin two lines',
    thin=True,
    solver="astar",
    order="RDLU",
    diagonal="strict",
    recipe=Recipe("wilson", 3, 5, 7, 12.5, "gaps"),
)


def test_version_1_is_still_read_and_written():
    reading = read(TEXT.encode())
    assert (reading.maze, reading.native, reading.assumptions) == (MAZE, True, ())
    assert encode(MAZE, "maze").decode() == TEXT


@settings(deadline=None, derandomize=True)
@given(st.text() | st.sampled_from(["end", "grid:", '"', " x ", "\ud800", "\x00", "\u2028"]))
def test_any_title_comes_back(title):
    maze = Maze([[0]], title=title, solver=title)
    assert read(encode(maze, "maze")).maze == maze


def test_truncation_at_any_byte_is_named():
    data = TEXT.encode()
    for length in range(1, len(data) - 1):
        with pytest.raises(MazeError, match=r"truncated|version number"):
            read(data[:length])


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "  \n\n  ").encode(),
        TEXT.replace("mazegui maze", "MazeGUI Maze").replace("start", "START").replace("thin", "Thin").encode(),
        TEXT.rstrip().encode("gb18030"),
    ],
)
def test_hand_edited_copies(data):
    assert read(data).maze == MAZE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("maze 1", "maze 2", "version 2, from a newer"),
        ("..93.", "..?3.", "Line 18, column 3"),
        ("..93.", "..93", "Line 18: the row has a length of 4"),
        ("3 x 5", "4 x 5", "Line 3 gives the number of rows as 4"),
        ("3 x 5", "40000 x 40000", "16,385"),
        ("(1, 0)", "(0, 0)", r"start \(0, 0\) is inside a wall"),
        ("style: thin", "colour: red", "Line 6"),
        ("style: thin", "order: DRUL", "stands twice"),
        ("recipe.seed: 7\n", "", "recipe.seed"),
    ],
)
def test_faults_are_named(old, new, cause):
    with pytest.raises(MazeError, match=cause):
        read(TEXT.replace(old, new).encode())


def test_ends_can_be_overridden():
    assert read(TEXT.encode(), Choices(start=(1, 3))).maze == MAZE.replace(start=(1, 3))
