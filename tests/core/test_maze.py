import numpy as np
import pytest
from oracles import grid

import mazegui
from mazegui import Maze, MazeError


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"walls": [[0, 1]], "start": (0, 1)}, r"start \(0, 1\) is inside a wall"),
        ({"walls": [[0, 1]], "goals": [(0, 1)]}, r"goal \(0, 1\) is inside a wall"),
        ({"walls": [[0, 0]], "start": (0, -1)}, "outside the 1 x 2 maze"),
        ({"walls": [[0, 0]], "goals": (0, 1)}, "must be a pair"),
        ({"walls": [[0, 0]], "goals": []}, "at least one goal"),
        ({"walls": [[0, 0], [0]]}, "differ in length"),
        ({"walls": [0, 0]}, "rows and columns"),
        ({"walls": [["0", "1"]]}, "rows and columns"),
        ({"walls": [[]]}, "at least one row"),
        ({"walls": [[1]]}, "Every cell is a wall"),
        ({"walls": np.zeros((1, 16_386))}, "limit is 16,385"),
        ({"walls": [[0, 0]], "costs": [[1, 10]]}, r"cost of \(0, 1\) is 10"),
        ({"walls": [[0, 0]], "costs": [[1, 1.5]]}, "whole numbers"),
        ({"walls": [[0, 0]], "costs": [[1]]}, "differ in size"),
        ({"walls": [[0, 0]], "thin": True}, "Thin walls"),
    ],
)
def test_bad_mazes_name_their_cause(arguments, cause):
    with pytest.raises(MazeError, match=cause):
        Maze(**arguments)


def test_a_maze_does_not_follow_later_changes_to_its_input():
    walls = np.zeros((2, 2), bool)
    maze = Maze(walls)
    walls[0, 1] = True
    assert not maze.walls.any()


@pytest.mark.parametrize(
    ("walls", "start", "goal"), [("1101/1001/0001/1111", (0, 2), (2, 0)), ("100/000/001", (0, 1), (2, 1))]
)
def test_missing_ends_are_the_two_gaps_or_the_first_and_last_open_cells(walls, start, goal):
    maze = Maze(grid(walls))
    assert (maze.start, maze.goals) == (start, (goal,))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mazegui.solve([[0, 0]]), "Maze is needed"),
        (lambda: mazegui.paths("maze.txt"), "Maze is needed"),
        (lambda: mazegui.count_paths(None), "Maze is needed"),
        (lambda: mazegui.save([[0]], "a.maze"), "Maze is needed"),
        (lambda: mazegui.save(Maze([[0]]), None), "not a file name"),
        (lambda: mazegui.save(Maze([[0]]), "a.png", colour="red"), "colour"),
        (lambda: mazegui.solve(Maze([[0]]), order=[1, 2]), "direction order"),
        (lambda: Maze([[0, float("nan")]]), "missing value"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(MazeError, match=cause):
        call()


def test_save_and_load_take_keywords_alike(tmp_path):
    mazegui.save(Maze([[0, 1], [0, 0]]), path := tmp_path / "a.txt", Solution=True)
    assert mazegui.load(path, Wall="1").walls.tolist() == [[False, True], [False, False]]
