import threading
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from rendering import cells_coloured, cells_in, centres, output_of, pdf_page, pdf_texts, pixels_of

import mazegui
from mazegui.core.progress import Cancelled, watched_by
from mazegui.export import PICTURES, Options, drawing, png
from mazegui.render.palette import LIGHT

MAZE = mazegui.generate("wilson", 15, 21, seed=4)
TITLE = "<b>A & B</b> =1+1 迷宫"
SVG = "{http://www.w3.org/2000/svg}"


def by_qt(path):
    renderer = QSvgRenderer(str(path))
    image = QImage(renderer.viewBox().size(), QImage.Format.Format_RGBX8888)
    with QPainter(image) as painter:
        renderer.render(painter)
    return png.pixels_of(image)[..., :3].copy()


READERS = {
    "pillow": ("png", pixels_of),
    "poppler": ("pdf", pdf_page),
    "rsvg": ("svg", lambda path: pixels_of(output_of("rsvg-convert", path))),
    "qt": ("svg", by_qt),
}


@pytest.fixture(params=READERS)
def seen(request, tmp_path):
    format, read = READERS[request.param]

    def export_and_read(maze, **options):
        mazegui.save(maze, tmp_path / f"out.{format}", **options)
        return read(tmp_path / f"out.{format}")

    return export_and_read


@pytest.mark.parametrize("wall", [1, 0.5, 0.2])
def test_walls_and_route_stand_where_they_should(seen, wall):
    colours = centres(seen(MAZE, solution=True, thickness=wall), MAZE.walls.shape, wall)
    assert cells_coloured(colours, LIGHT.wall) == cells_in(MAZE.walls)
    assert cells_coloured(colours, LIGHT.path) == set(map(tuple, mazegui.solve(MAZE).path[1:-1].tolist()))


def test_marks_are_those_of_the_solver_that_the_maze_names(seen):
    maze = MAZE.replace(solver="stack", order="URDL")
    colours, marks = centres(seen(maze, marks=True, thickness=1), maze.walls.shape), mazegui.solve(maze).marks
    assert cells_coloured(colours, LIGHT.dead_end) == cells_in(marks == 3) != set()
    assert cells_coloured(colours, LIGHT.visited) == cells_in(marks == 2) - {maze.start, *maze.goals}
    assert not cells_coloured(colours, LIGHT.path)


def test_a_solid_wall_has_no_seams(seen):
    walls = np.ones((41, 41), bool)
    walls[1, 1] = False
    pixels = seen(mazegui.Maze(walls))
    rows, cols = (slice(side * 2 // 5, side * 3 // 5) for side in pixels.shape[:2])
    assert np.ptp(pixels[rows, cols], axis=(0, 1)).max() <= 2


def test_ink_saving_has_no_colour(seen):
    pixels = seen(MAZE.replace(title=TITLE), solution=True, marks=True, digits=True, rulers=True, ink_saving=True)
    assert np.ptp(pixels, axis=2).max() <= 16


def test_a_title_stays_text_in_svg(tmp_path):
    mazegui.save(MAZE.replace(title=TITLE + "\x01"), tmp_path / "a.svg")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert [text.text for text in root.iter(SVG + "text")] == [root.findtext(SVG + "title")] == [TITLE]


def test_a_pdf_has_its_title_and_seed_as_text_and_no_bitmap(tmp_path):
    mazegui.save(MAZE.replace(title="<b>A & B</b> =1+1"), tmp_path / "a.pdf", paper="Letter")
    (text,) = pdf_texts(tmp_path / "a.pdf")
    assert "<b>A & B</b> =1+1" in text and "Seed 4" in text
    assert b"792 x 612 pts" in output_of("pdfinfo", tmp_path / "a.pdf")
    assert b"/Image\n" not in (tmp_path / "a.pdf").read_bytes()


def test_a_chinese_title_prints(tmp_path):
    if not output_of("fc-list", ":lang=zh"):
        pytest.skip("no Chinese font is installed")
    mazegui.save(MAZE.replace(title="递归回溯"), tmp_path / "a.pdf")
    assert "递归回溯" in pdf_texts(tmp_path / "a.pdf")[0]


def test_digits_and_rulers_count_from_the_base(tmp_path):
    mazegui.save(mazegui.Maze([[0, 1, 0], [0, 0, 0]]), tmp_path / "a.svg", digits=True, rulers=True, base=1)
    texts = [text.text for text in ElementTree.parse(tmp_path / "a.svg").iter(SVG + "text")]
    assert "".join(texts) == "123" + "12" + "000001"


def test_walls_are_merged(tmp_path):
    walls = np.pad(np.zeros((199, 199), bool), 1, constant_values=True)
    mazegui.save(mazegui.Maze(walls), tmp_path / "a.svg")
    assert (tmp_path / "a.svg").stat().st_size < 8000


@pytest.mark.parametrize("options", [{}, {"scale": 1}, {"solution": True, "digits": True, "rulers": True}])
def test_a_png_opens_again_whole(tmp_path, options):
    costs = np.random.default_rng(1).integers(1, 10, MAZE.walls.shape)
    maze = MAZE.replace(title=TITLE, costs=costs, goals=[(1, 19), (13, 1)], solver="astar", thin=True)
    mazegui.save(maze, tmp_path / "a.png", **options)
    assert mazegui.load(tmp_path / "a.png") == maze


@pytest.mark.parametrize("options", [{}, {"thickness": 1}, {"thickness": 1, "solution": True}, {"ink_saving": True}])
def test_a_png_that_has_lost_its_chunk_still_shows_the_maze(tmp_path, options):
    mazegui.save(MAZE, tmp_path / "a.png", **options)
    Image.fromarray(pixels_of(tmp_path / "a.png")).save(tmp_path / "b.png")
    assert np.array_equal(mazegui.load(tmp_path / "b.png").walls, MAZE.walls)


def test_the_copied_picture_is_the_png(tmp_path):
    mazegui.save(MAZE, tmp_path / "a.png", solution=True, scale=7)
    image = png.to_image(MAZE, Options(solution=True, scale=7))
    assert np.array_equal(png.pixels_of(image)[..., :3], pixels_of(tmp_path / "a.png"))


def test_painting_in_bands_leaves_no_trace(monkeypatch):
    options = Options(solution=True, marks=True, digits=True, thickness=1, scale=25)
    whole = png.to_image(MAZE, options)
    monkeypatch.setattr(drawing, "_BAND", 1)
    banded = png.to_image(MAZE, options)
    assert abs(png.pixels_of(banded).astype(int) - png.pixels_of(whole)).max() <= 8


def test_digits_can_be_drawn_by_one_thread_after_another():
    images = []
    for options in (Options(digits=True, scale=scale) for scale in range(20, 28)):
        thread = threading.Thread(target=lambda chosen: images.append(png.to_image(MAZE, chosen)), args=[options])
        thread.start()
        thread.join()
        assert png.to_image(MAZE, options) == images.pop()


@pytest.mark.parametrize("format", PICTURES)
@pytest.mark.parametrize("walls", [[[0]], [[0] * 300], [[0]] * 300, [[0, 1, 0]]], ids=["one", "row", "column", "shut"])
def test_odd_shapes_are_drawn(tmp_path, format, walls):
    path = tmp_path / f"a.{format}"
    mazegui.save(mazegui.Maze(walls, title="long " * 500), path, solution=True, rulers=True, seconds=1)
    assert {"pdf": pdf_page, "svg": by_qt}.get(format, pixels_of)(path).min() < 128


@pytest.mark.parametrize("format", PICTURES)
def test_stopping_at_any_point_keeps_the_old_file(tmp_path, format, qtlog):
    path, calls = tmp_path / f"a.{format}", []
    with watched_by(lambda *progress: calls.append(progress)):
        mazegui.save(MAZE, path, solution=True, seconds=1)
    assert any(total for _, total in calls)
    path.write_text("old")
    for turn in (0, len(calls) // 2, len(calls) - 1):
        turns = iter(range(turn))

        def stop(*_, turns=turns):
            if next(turns, None) is None:
                raise Cancelled

        with pytest.raises(Cancelled), watched_by(stop):
            mazegui.save(MAZE, path, solution=True, seconds=1)
        assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
    assert not qtlog.records


@pytest.mark.parametrize(
    ("name", "side", "options", "cause"),
    [
        ("a.png", 101, {"scale": 200}, "limit is 80,000,000"),
        ("a.gif", 101, {"scale": 50}, "limit is 4,000,000"),
        ("a.pdf", 1027, {}, "1,050,625 blocks"),
        ("a.svg", 2051, {}, "4,198,401 blocks"),
        ("a.svg", 203, {"digits": True}, "40,401 with digits"),
        ("a.png", 5, {"digits": True, "scale": 5}, "at least 20"),
        ("a.png", 5, {"thickness": 0.2}, "Thin walls need"),
        ("a.png", 5, {"scale": 0}, "from 1 to 200"),
        ("a.gif", 5, {"seconds": float("nan")}, "from 1 to 120"),
        ("a.pdf", 5, {"paper": "a3"}, "a4, letter"),
        ("a.maz", 5, {}, "only walls between cells"),
        ("a.jpg", 5, {}, r"\.maze.*\.png"),
    ],
)
def test_what_cannot_be_drawn_is_refused(tmp_path, name, side, options, cause):
    with pytest.raises(mazegui.MazeError, match=cause):
        mazegui.save(mazegui.Maze(np.zeros((side, side), bool)), tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def frames_of(path):
    with Image.open(path) as film:
        for index in range(film.n_frames):
            film.seek(index)
            yield np.asarray(film.convert("RGB")), film.info["duration"]


@pytest.mark.parametrize("solver", mazegui.solvers.SOLVERS)
def test_a_gif_runs_from_the_bare_maze_to_the_result(tmp_path, solver):
    maze = MAZE.replace(solver=solver)
    mazegui.save(maze, tmp_path / "a.gif", seconds=2.5, thickness=1, scale=12)
    frames, stays = zip(*frames_of(tmp_path / "a.gif"), strict=True)
    first, last = (centres(frames[index], maze.walls.shape) for index in (0, -1))
    result = mazegui.solve(maze)
    path = set(map(tuple, result.path.tolist()))
    assert sum(stays) == 2500 and len({frame.tobytes() for frame in frames}) > 10
    assert cells_coloured(first, LIGHT.paper) >= cells_in(~maze.walls) - path
    assert cells_coloured(last, LIGHT.path) == path - {maze.start, *maze.goals}
    assert cells_coloured(last, LIGHT.visited) == cells_in(result.marks == 2) - path
    assert cells_coloured(last, LIGHT.dead_end) == cells_in(result.marks == 3) - path


def test_a_gif_of_many_batches_advances_evenly(tmp_path):
    walls = np.zeros((200, 200), bool)
    mazegui.save(mazegui.Maze(walls, solver="bfs"), tmp_path / "a.gif", seconds=2, scale=2)
    frames, stays = zip(*frames_of(tmp_path / "a.gif"), strict=True)
    gains = -np.diff([np.count_nonzero(frame.min(axis=2) == 255) for frame in frames])
    assert sum(stays) == 2000
    assert gains.min() > 0.8 * gains.max()


def test_a_gif_of_a_maze_with_more_blocks_than_pixels(tmp_path):
    mazegui.save(mazegui.generate("sidewinder", 21, 2001, seed=1), tmp_path / "a.gif", seconds=1)
    frames, stays = zip(*frames_of(tmp_path / "a.gif"), strict=True)
    assert frames[0].shape[1] < 900 and sum(stays) == 1000
    assert not np.array_equal(frames[0], frames[-1])
