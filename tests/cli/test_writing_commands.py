import re

import pytest
from commands import LESSON, run
from PIL import Image
from rendering import cells_coloured, centres, pdf_texts, pixels_of

import mazegui
from mazegui.render.palette import LIGHT

ENDS = ("--start", "1,1", "--goal", "6,5")
SIZE = ("--rows", 11, "--cols", 15)
DEAD = {"DISPLAY": ":nowhere", "QT_QPA_PLATFORM": "xcb", "QT_QPA_PLATFORMTHEME": "gtk3", "LC_ALL": "C"}


def test_convert_keeps_the_ends_and_options_in_a_maze_file(tmp_path):
    words = ("--start", "2,3", "--goal", "5,2", "--one-based", "--solver", "BFS", "--title", "=1+1")
    assert run("convert", "-", tmp_path / "a.MAZE", *words, given=LESSON) == (0, "", "")
    maze = mazegui.load(tmp_path / "a.MAZE")
    assert (maze.start, maze.goals, maze.solver, maze.title) == ((1, 2), ((4, 1),), "bfs", "=1+1")


def test_convert_tells_what_is_lost():
    status, out, errors = run("convert", "-", "-", "--to", "csv", "--title", "x", "--solution", *ENDS, given=LESSON)
    assert (status, out.replace(",", "")) == (0, LESSON)
    assert "does not keep the title" in errors and "not a picture" in errors


@pytest.mark.parametrize("env", [{}, DEAD], ids=["no display", "dead display"])
@pytest.mark.parametrize(("format", "magic"), [("png", b"PNG"), ("svg", b"<svg"), ("pdf", b"%PDF"), ("gif", b"GIF89a")])
def test_pictures_need_no_display_and_are_quiet(tmp_path, format, magic, env):
    words = ("convert", "-", tmp_path / f"a.{format}", "--title", "迷宫", "--digits", "--rulers", *ENDS)
    assert run(*words, given=LESSON, env=env) == (0, "", "")
    assert magic in (tmp_path / f"a.{format}").read_bytes()[:100]


def test_the_solution_follows_the_solver_options(tmp_path):
    run("convert", "-", tmp_path / "a", "--to", "png", "--solution", "--order", "RDLU", *ENDS, given=LESSON)
    route = cells_coloured(centres(pixels_of(tmp_path / "a"), (8, 7)), LIGHT.path)
    assert route == {(1, col) for col in range(2, 6)} | {(row, 5) for row in range(1, 6)}


def test_a_solution_that_does_not_exist_is_status_1(tmp_path):
    status, _, errors = run("convert", "-", tmp_path / "a.png", "--solution", given="010\n010\n")
    assert status == 1 and "No path" in errors and (tmp_path / "a.png").exists()


def test_a_gif_is_always_the_run(tmp_path):
    run("convert", "-", tmp_path / "a.gif", given=LESSON)
    with Image.open(tmp_path / "a.gif") as film:
        assert film.n_frames > 10


def test_generate_agrees_with_the_api(tmp_path):
    words = ("--generator", "wilson", "--seed", 7, "--loops", 20, "--ends", "gaps", "--thin")
    assert run("generate", tmp_path / "a.maze", *SIZE, *words) == (0, "", "")
    expected = mazegui.generate("wilson", 11, 15, seed=7, loops=20, ends="gaps")
    assert mazegui.load(tmp_path / "a.maze") == expected.replace(thin=True)


def test_a_drawn_seed_is_reported_and_makes_the_maze_again():
    _, out, errors = run("generate", "-", *SIZE)
    assert run("generate", "-", *SIZE, "--seed", re.fullmatch(r"Seed: (\d+)\n", errors)[1]) == (0, out, "")


def test_count_makes_a_booklet(tmp_path):
    words = ("generate", tmp_path / "a.pdf", *SIZE, "--seed", 1, "--count", 5, "--per-page", 4, "--title", "Week")
    assert run(*words, env=DEAD) == (0, "", "")
    assert ["Answer: Week" in text for text in pdf_texts(tmp_path / "a.pdf")] == [False, False, True, True]


@pytest.mark.parametrize(
    ("name", "words", "cause"),
    [
        ("a.docx", [], ".png"),
        ("a.txt", ["--to", "word"], "pdf"),
        ("a.txt", ["--count", 3], ".pdf"),
        ("a.pdf", ["--count", 0], "from 1 to 1,000"),
        ("a.pdf", ["--count", 2, "--generator", "nope"], "wilson"),
        ("a.pdf", ["--count", 2, "--rows", 0], "from 3 up"),
        ("a.pdf", ["--count", 2, "--rows", 10**30], "too large"),
        ("a.txt", ["--rows", 10**9], "16,385"),
        ("a.txt", ["--loops", 101], "percentage"),
        ("a.maze", ["--solver", "nope"], "astar"),
        ("a.png", ["--thickness", 3], "thickness"),
    ],
)
def test_a_refusal_keeps_the_old_file(tmp_path, name, words, cause):
    (tmp_path / name).write_text("old")
    status, _, errors = run("generate", tmp_path / name, *SIZE, *words)
    assert status == 2 and cause in errors
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
