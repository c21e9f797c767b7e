import errno
import os
import random

import numpy as np
import pytest
from maze_pictures import carved

from mazegui import Maze, MazeError
from mazegui.core.progress import Cancelled, watched_by
from mazegui.export import format_for, save
from mazegui.formats import WRITERS, array_literal, encode, load, losses, read

MAZE = Maze([[0, 1], [0, 0]])
posix = pytest.mark.skipif(os.name != "posix", reason="needs modes and links")


def random_maze(rng, writer):
    if writer.thin:
        rows, cols = (16, 16) if writer.name == "maz" else (rng.randint(1, 9), rng.randint(1, 9))
        walls = carved(rng, rows, cols, gaps=rng.random() < 0.5 and rows * cols > 4)
        walls[1::2, 2:-1:2] &= rng.random() < 0.8
    else:
        shape = rng.randint(1, 12), rng.randint(1, 12)
        walls = np.random.default_rng(rng.getrandbits(32)).random(shape) < rng.choice([0, 0.3, 0.8])
        walls[rng.randrange(shape[0]), rng.randrange(shape[1])] = False
    cells = [tuple(cell) for cell in np.argwhere(~walls).tolist()]
    start, *goals = rng.sample(cells, min(len(cells), rng.randint(2, 4)))
    return Maze(walls, start, sorted(goals) or [start]) if rng.random() < 0.7 else Maze(walls)


@pytest.mark.parametrize("name", WRITERS)
def test_what_is_not_said_to_be_lost_comes_back(name):
    rng = random.Random(name)
    for _ in range(300):
        maze = random_maze(rng, WRITERS[name])
        data = encode(maze, name)
        back = read(data).maze
        assert np.array_equal(back.walls, maze.walls), data.decode()
        assert back.thin == WRITERS[name].thin
        assert losses(maze, name) or (back.start, back.goals) == (maze.start, maze.goals), data.decode()


@pytest.mark.parametrize("language", ["c", "java", "python"])
def test_array_literals_come_back(language):
    rng = random.Random(language)
    for _ in range(100):
        maze = random_maze(rng, WRITERS["matrix"])
        assert np.array_equal(read(array_literal(maze, language).encode()).maze.walls, maze.walls)


def test_losses_are_named():
    maze = Maze([[0, 0, 0]], (0, 1), [(0, 2)], [[1, 5, 1]], title="T")
    assert [str(loss).split("the ")[1] for loss in losses(maze, "csv")] == ["start and goals.", "costs.", "title."]
    assert losses(maze, "maze") == losses(MAZE, "csv") == []


def test_what_cannot_be_held_is_refused_before_writing(tmp_path):
    with pytest.raises(MazeError, match="walls between cells"):
        save(MAZE, tmp_path / "a.num")
    with pytest.raises(MazeError, match="16 x 16"):
        save(Maze(carved(random.Random(1), 3, 3)), tmp_path / "a.maz")
    with pytest.raises(MazeError, match=r"\.maze \.txt"):
        save(MAZE, tmp_path / "a.doc")
    assert not list(tmp_path.iterdir())
    assert (format_for("A.TXT"), format_for("a.txt", "Hash")) == ("matrix", "hash")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.maze"
    path.write_text("old")
    return path


def assert_untouched(path):
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_a_full_disk_keeps_the_old_file(old, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(MazeError, match="No space left"):
        save(MAZE, old)
    assert_untouched(old)


def test_cancelling_keeps_the_old_file(old):
    def cancel(done, total):
        raise Cancelled

    with watched_by(cancel), pytest.raises(Cancelled):
        save(MAZE, old)
    assert_untouched(old)


def test_a_read_only_file_or_a_vanished_folder_is_reported(old):
    old.chmod(0o444)
    for path in (old, old.parent / "gone" / "a.maze", old.parent):
        with pytest.raises(MazeError, match="Cannot write"):
            save(MAZE, path, "maze")
    assert_untouched(old)


@posix
def test_permissions_and_links_are_kept(old):
    old.chmod(0o640)
    (link := old.with_name("link.maze")).symlink_to(old.name)
    save(MAZE, link)
    assert (link.is_symlink(), old.stat().st_mode & 0o777, load(old)) == (True, 0o640, MAZE)


@posix
def test_a_new_file_follows_the_umask(tmp_path):
    before = os.umask(0o027)
    try:
        save(MAZE, tmp_path / "new.maze")
    finally:
        os.umask(before)
    assert (tmp_path / "new.maze").stat().st_mode & 0o777 == 0o640
