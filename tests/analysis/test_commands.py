import io
import math
from decimal import Decimal

import numpy as np
import pytest
from oracles import NO_PATH, RECURSION_LESSON, grid

from mazegui import Maze, save
from mazegui.analysis import paths as counting
from mazegui.cli import main
from mazegui.core.progress import checkpoint

LESSON = Maze(grid(RECURSION_LESSON), (1, 1), [(6, 5)])
SHUT = Maze(grid(NO_PATH), (1, 1), [(6, 5)])


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, maze, *words):
        save(maze, tmp_path / "a.maze")
        return main([command, str(tmp_path / "a.maze"), *map(str, words)]), capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("words", "output"),
    [([], "1270"), (["--shortest"], "27"), (["--limit", 1270], "1270"), (["--limit", 5], "at least 5")],
)
def test_count(run, words, output):
    assert run("paths", LESSON, "--count", *words) == (0, f"{output}\n")


def test_no_paths(run):
    assert [run("paths", SHUT, "--count"), run("paths", SHUT)] == [(1, "0\n"), (1, "")]


def test_a_count_of_thousands_of_digits():
    assert Decimal(counting.count_text(math.factorial(3000))) == math.factorial(3000)


def test_an_interrupted_count_says_at_least(run, monkeypatch):
    def interrupt(done, total):
        checkpoint(done, total)
        if done >= 100:
            raise KeyboardInterrupt

    monkeypatch.setattr(counting, "checkpoint", interrupt)
    assert run("paths", Maze(np.zeros((20, 20))), "--count") == (130, "at least 100\n")


def test_listing(run):
    square = Maze(np.zeros((2, 2)))
    assert run("paths", square, "--order", "RDLU") == (0, "RD\nDR\n")
    assert run("paths", square, "--print", "json", "--limit", 1) == (0, "[[0, 0], [1, 0], [1, 1]]\n")
    coords = "(1, 1)\n(2, 1)\n(2, 2)\n\n(1, 1)\n(1, 2)\n(2, 2)\n"
    assert run("paths", square, "--print", "coords", "--one-based") == (0, coords)


@pytest.mark.parametrize(("answer", "status"), [("路径：右下右下下下下右右", 0), ("RRRRDDDDD", 1), ("what?", 2)])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_check_reads_a_file(run, tmp_path, answer, status, encoding):
    (tmp_path / "answer").write_text(answer, encoding)
    assert run("check", LESSON, tmp_path / "answer")[0] == status


@pytest.mark.parametrize("solver", ["recursive", "bfs"])
def test_check_takes_the_drawing_on_standard_input(run, monkeypatch, solver):
    drawing = run("solve", LESSON, "--solver", solver)[1]
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(drawing.encode())))
    status, output = run("check", LESSON, "-", "--solver", solver)
    assert (status, "It is what" in output) == (0, True)


def test_a_missing_answer_file_is_bad_input(run, tmp_path):
    assert run("check", LESSON, tmp_path / "nothing") == (2, "")
