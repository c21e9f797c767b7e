import random
import struct
import zlib
from contextlib import suppress

import numpy as np
import pytest
from maze_pictures import carved, drawn, saved
from PIL import Image, ImageDraw, PngImagePlugin

from mazegui import Maze, MazeError
from mazegui.formats import Ambiguous, Choices, png_chunk, read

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
