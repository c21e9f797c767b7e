import random
import re
import struct
import zlib
from contextlib import suppress
from itertools import product

import numpy as np
import pytest
from maze_pictures import carved, drawn, exported, random_drawing, random_export, random_map, saved
from PIL import Image, ImageDraw, PngImagePlugin

from mazegui import Maze, MazeError
from mazegui.formats import Ambiguous, Choices, png_chunk, read
from mazegui.generators import generate

pytestmark = pytest.mark.usefixtures("qapp")  # or an export would start an application without widgets

WALLS = carved(random.Random(1), 9, 12)
SCATTERED = np.random.default_rng(1).random((14, 20)) < 0.3
DARK = {"ink": "#e8e8e8", "paper": "#1e1e24"}


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize(
    "style",
    [
        {"pitch": 8},
        {"pitch": 9.37, "smooth": True, "margin": 13},
        {"pitch": 14, "grid": "#ccc", "solution": "red"},
        {"pitch": 14, "grid": "black", "ink": "#777"},
        {"pitch": 16, "thickness": 2},
        {"pitch": 13.61, "thickness": 1, "smooth": True, "title": "Maze 12"},
        {"pitch": 20, "thickness": 5, "solution": "blue", "window": True},
        {"pitch": 18, "thickness": 2, "margin": 9, "solution": "green", **DARK},
        {"pitch": 18, "thickness": 3, "ink": "#2060d0", "paper": "#f4f0e0"},
    ],
    ids=str,
)
def test_styles(style, kind):
    data = saved(drawn(WALLS, **style), kind)
    reading = read(data)
    assert reading.maze == Maze(WALLS, thin="thickness" in style)
    assert read(data, reading.choices).maze == reading.maze


@pytest.mark.parametrize("mode", ["1", "L", "P", "LA", "RGB", "RGBA"])
@pytest.mark.parametrize("walls", [WALLS, SCATTERED, np.pad(WALLS, (0, 1), "edge")], ids=["maze", "open", "even"])
@pytest.mark.parametrize("pitch", [1, 2, 7])
def test_blocks_in_every_mode(mode, walls, pitch):
    assert np.array_equal(read(saved(drawn(walls, pitch).convert(mode))).maze.walls, walls)


@pytest.mark.parametrize("ink", ["black", "white"])
def test_transparent_paper(ink):
    assert np.array_equal(read(saved(drawn(WALLS, 12, 2, 5, ink, (0, 0, 0, 0)))).maze.walls, WALLS)


def test_pale_walls_and_deep_greys():
    greys = np.where(WALLS, np.random.default_rng(1).integers(100, 236, WALLS.shape), 255)
    for pixels in (greys.astype(np.uint8), (greys * 257).astype(np.uint16)):
        assert np.array_equal(read(saved(Image.fromarray(pixels))).maze.walls, WALLS)


@pytest.mark.parametrize("style", [{"pitch": 1}, {"pitch": 10}, {"pitch": 15, "thickness": 2}], ids=str)
def test_a_red_start_and_a_green_goal(style):
    maze = read(saved(drawn(WALLS, ends=[(9, 7), (3, 15)], **style))).maze
    assert (maze.start, maze.goals) == ((9, 7), ((3, 15),))


def assert_reads(walls, ends, data, **choices):
    maze = read(data, Choices(**choices)).maze
    assert np.array_equal(maze.walls, walls)
    assert not ends or [maze.start, *maze.goals] == ends


def notes_on(data):
    return " ".join(map(str, read(data).assumptions))


DRAWINGS = {
    "a filled room spills into its gap": 137,
    "the route has more ink than the walls": 187,
    "the negative of a small maze fits better": 494,
    "the last column is open": 157,
    "the first columns are open": 390,
    "the fitted grid ends half a pixel past the last wall": 70301,
    "a title lies on the grid": 111368,
    "small blocks at a fractional pitch": 1065,
}


@pytest.mark.parametrize("seed", DRAWINGS.values(), ids=DRAWINGS)
def test_misleading_drawings(seed):
    assert_reads(*random_drawing(seed))


@pytest.mark.parametrize("seed", [59, 112, 426, 498])
def test_hairlines_beside_smudged_colour_are_refused_until_a_pitch_is_given(seed):
    walls, _, data = random_drawing(seed)
    with pytest.raises(Ambiguous, match="--pitch") as refusal:
        read(data)
    pitch = float(re.search(r"give ([\d.]+)", str(refusal.value))[1])
    reading = read(data, Choices(pitch=pitch))
    assert reading.maze.walls.shape == walls.shape and "unclear" in " ".join(map(str, reading.assumptions))


@pytest.mark.parametrize(
    ("sample", "seed"),
    [
        *product([random_drawing, random_export], range(12)),
        pytest.param(random_drawing, 5276, id="a piece is walled in"),
        pytest.param(random_drawing, 9200, id="a straight way cuts off the outer wall"),
        pytest.param(random_drawing, 5520, id="an end is as dark as a wall"),
        pytest.param(random_drawing, 9031, id="the threshold lies among the walls' tones"),
        pytest.param(random_drawing, 50158, id="a caption looks like an outlying block"),
        pytest.param(random_drawing, 90668, id="a window's frame lies on the grid"),
        pytest.param(random_drawing, 90783, id="a route looks like thin walls"),
        pytest.param(random_drawing, 100983, id="grid lines look like thin walls"),
        pytest.param(random_export, 5210, id="the outer wall looks like a frame"),
    ],
)
def test_random_pictures_are_right_or_name_an_option(sample, seed):
    try:
        assert_reads(*sample(seed))
    except Ambiguous as refusal:
        assert "--" in str(refusal)


@pytest.mark.parametrize("thickness", [None, 1], ids=["thin", "blocks"])
@pytest.mark.parametrize(
    "options",
    [
        {"scale": 1},
        {"scale": 3, "solution": True},
        {"scale": 11},
        {"scale": 12, "rulers": True, "solution": True},
        {"scale": 20, "digits": True},
    ],
    ids=str,
)
def test_own_exports_read_back_from_their_pixels(thickness, options):
    maze = generate("prim", 9, 15, seed=3, ends="furthest")
    assert_reads(maze.walls, [maze.start, *maze.goals], exported(maze, thickness=thickness, **options))


@pytest.mark.parametrize("scale", [8, 48])
def test_an_export_with_no_border_keeps_its_open_column(scale):
    walls = np.array([[int(cell) for cell in row] for row in ["00100", "01000", "00010", "01010", "01000"]], bool)
    assert_reads(walls, [(0, 1), (4, 3)], exported(Maze(walls, (0, 1), [(4, 3)]), scale=scale))


def test_an_export_whose_route_hides_its_walls_is_refused():
    for generator, rows, cols in [("backtracker", 27, 25), ("division", 13, 29), ("kruskal", 19, 13)]:
        with pytest.raises(Ambiguous):
            read(exported(generate(generator, rows, cols, seed=2083), scale=1, solution=True))


def test_open_cells_or_margin_is_settled_by_a_crop():
    walls = np.pad(SCATTERED[:5, :6], 1)
    data = saved(drawn(walls, 10))
    with pytest.raises(Ambiguous, match="--crop"):
        read(data)
    assert_reads(walls, None, data, crop=(0, 0, 80, 70))


def test_grid_lines_show_how_far_open_cells_reach():
    walls = np.pad(SCATTERED, 2)
    assert_reads(walls, None, saved(drawn(walls, 12, grid="#ccc")))


def test_grey_marks_are_settled_by_a_threshold():
    maze = generate("caves", 15, 11, seed=13)
    data = exported(maze, scale=5, marks=True, solution=True, ink_saving=True)
    with pytest.raises(Ambiguous, match="--threshold"):
        read(data)
    assert_reads(maze.walls, None, data, threshold=60)


@pytest.mark.parametrize("seed", range(12))
def test_a_map_with_wide_corridors_is_not_taken_for_a_drawing_in_silence(seed):
    walls, _, data = random_map(seed)
    try:
        assert np.array_equal(read(data).maze.walls, walls) or "--pitch 1" in notes_on(data)
    except Ambiguous as refusal:
        assert "--pitch" in str(refusal)
    assert_reads(walls, None, data, pitch=1)


def test_rings_are_refused_until_a_pitch_is_given():
    image = Image.new("L", (200, 200), 255)
    for inset in range(5, 90, 12):
        ImageDraw.Draw(image).arc([inset, inset, 199 - inset, 199 - inset], inset * 9, inset * 9 + 330, 0, 3)
    with pytest.raises(Ambiguous, match="--pitch"):
        read(saved(image))
    assert read(saved(image), Choices(pitch=1)).maze.walls.shape == (200, 200)


def test_a_crop_picks_one_of_two():
    page = Image.new("RGB", (400, 120), "white")
    page.paste(drawn(WALLS, 5), (10, 10))
    page.paste(drawn(WALLS[::-1], 5), (213, 10))
    assert np.array_equal(read(saved(page), Choices(crop=(200, 0, 400, 120))).maze.walls, WALLS[::-1])


def test_a_carried_maze_is_trusted_only_while_the_pixels_are_unchanged():
    maze, image, info = Maze(WALLS, (3, 3), title="迷宫"), drawn(WALLS, 6).convert("RGB"), PngImagePlugin.PngInfo()
    info.add_itxt(*png_chunk(maze, np.asarray(image)), zip=True)
    reading = read(saved(image, pnginfo=info))
    assert (reading.maze, reading.native) == (maze, False)
    assert read(saved(drawn(WALLS[::-1], 6), pnginfo=info)).maze == Maze(WALLS[::-1])


def test_an_oversized_claim_is_refused():
    data = saved(drawn(WALLS, 1))
    header = b"IHDR" + struct.pack(">II", 40_000, 40_000) + data[24:29]
    with pytest.raises(MazeError, match="16,385"):
        read(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP", "WEBP", "PPM"])
def test_damaged_files_give_a_maze_or_a_maze_error(kind):
    rng, whole = random.Random(kind), saved(drawn(WALLS[:9, :9], 5).convert("RGB"), kind)
    with pytest.raises(MazeError, match="truncated"):
        read(whole[: len(whole) // 2])
    for _ in range(25):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        with suppress(MazeError):
            maze = read(bytes(data)).maze
            assert not maze.walls[maze.start]


@pytest.mark.parametrize("generator", ["backtracker", "binary-tree"])
@pytest.mark.parametrize("shape", [(5, 5), (10, 12), (11, 14)], ids=str)
@pytest.mark.parametrize("pitch", [1, 3, 10])
def test_tiny_and_even_mazes_are_not_taken_for_their_negatives(generator, shape, pitch):
    walls = generate(generator, *shape, seed=shape[0] + pitch, loops=20 * (pitch == 3)).walls
    assert np.array_equal(read(saved(drawn(walls, pitch))).maze.walls, walls)


def test_a_sparse_maze_of_thin_walls():
    walls = np.pad(np.zeros((19, 19), bool), 1, constant_values=True)
    walls[::2, ::2] = walls[4, 2:9] = walls[8:15, 10] = walls[14, 14:19] = walls[2:5, 16] = True
    assert np.array_equal(read(saved(drawn(walls, 20, 2, 10))).maze.walls, walls)
