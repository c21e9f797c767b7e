"""A solver's run as an animated GIF."""

from typing import BinaryIO, Final

import numpy as np
from PIL import GifImagePlugin, Image
from PySide6.QtGui import QImage

from mazegui.analysis.runs import new_timeline
from mazegui.core.maze import Maze
from mazegui.core.steps import BEATS, Steps, among
from mazegui.core.terrain import box_around
from mazegui.export.drawing import Drawing
from mazegui.export.png import check_pixels, paint_image, pixels_of
from mazegui.export.progress import held_at
from mazegui.render.picture import Route
from mazegui.solvers import solve

MOST_PIXELS: Final = 4_000_000

_SIDE: Final = 800
# GIF counts time in hundredths of a second.
_SHORTEST_FRAME: Final = 8
_LAST_FRAME: Final = 150
_MOST_COLOURS: Final = 255  # in a frame; one more is transparent


def scale_of(drawing: Drawing) -> float:
    """Unless it was chosen, less than a pixel a block for a large maze."""
    scale, side = drawing.scale_for(_SIDE), max(drawing.picture.terrain.shape)
    return _SIDE / side if scale == 1 and side > _SIDE and not drawing.options.scale else scale


def check(drawing: Drawing) -> None:
    check_pixels(drawing, scale_of(drawing), MOST_PIXELS)


def write(drawing: Drawing, file: BinaryIO) -> None:
    """The maze is solved twice: once to count the steps, and once to film them, so that none need be kept."""
    maze, picture, scale = drawing.maze, drawing.picture, scale_of(drawing)
    shots = _shots(_count_beats(maze), round(drawing.options.seconds * 100))
    film, timeline, total = _Film(file), new_timeline(maze), len(shots)
    timeline.budget = 0
    picture.marks = timeline.states

    def shoot() -> None:
        with held_at(total - len(shots), total):
            film.add(paint_image(drawing, scale), hundredths=shots.pop(0)[1])

    def follow(steps: Steps) -> None:
        timeline.append(steps)
        while len(shots) > 1 and shots[0][0] <= timeline.tape.count(BEATS):
            timeline.seek(timeline.tape.position_after(BEATS, shots[0][0]))
            picture.step = timeline.step
            shoot()
        timeline.seek(timeline.tape.end)
        timeline.make_room()

    result = solve(maze, sink=follow)
    picture.step, picture.route = None, Route(result.path, maze.walls.shape) if result.found else None
    shoot()
    file.write(b";")


def _count_beats(maze: Maze) -> int:
    counts = []
    solve(maze, sink=lambda steps: counts.append(int(np.count_nonzero(among(steps, BEATS)))))
    return sum(counts)


def _shots(beats: int, length: int) -> list[tuple[int, int]]:
    """For each frame, how many beats it shows and how long it stays. The outcome stays longest."""
    running = length - min(_LAST_FRAME, length // 4)
    frames = min(beats, running // _SHORTEST_FRAME)
    stays = [running * (frame + 1) // frames - running * frame // frames for frame in range(frames)]
    return [(beats * frame // frames, stay) for frame, stay in enumerate(stays)] + [(beats, length - running)]


class _Film:
    """Writes each frame at once, with only the pixels that changed. Pillow's own writer holds them all in memory."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._shown = np.zeros((1, 1), np.uint32)  # no opaque pixel equals this

    def add(self, image: QImage, hundredths: int) -> None:
        pixels = pixels_of(image).view(np.uint32)[..., 0]
        if not self._shown.any():
            header, _ = GifImagePlugin.getheader(Image.new("P", pixels.shape[::-1]), info={"loop": 0})
            self._file.writelines(header)
        changed = pixels != self._shown
        changed[0, 0] |= not changed.any()
        box = box_around(np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0)))
        fresh = pixels[box][changed[box]]
        colours = Image.frombytes("RGB", (len(fresh), 1), fresh.tobytes(), "raw", "RGBX").quantize(_MOST_COLOURS)
        palette = colours.getpalette() or []
        clear = len(palette) // 3
        indices = np.full(changed[box].shape, clear, np.uint8)
        indices[changed[box]] = np.asarray(colours)[0]
        frame = Image.fromarray(indices)
        frame.putpalette([*palette, 0, 0, 0])
        details = {"duration": hundredths * 10, "disposal": 1, "transparency": clear, "include_color_table": True}
        self._file.writelines(GifImagePlugin.getdata(frame, (box[1].start, box[0].start), **details))
        self._shown = pixels.copy()
