"""Pictures of known mazes, drawn as other programs draw them."""

import io
import random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mazegui import Maze, export
from mazegui.generators import generate

SMOOTHING = 4


def carved(rng, rows, cols, gaps=True):
    """The blocks of a perfect maze of rows x cols cells, with a gap at the top and one at the bottom."""
    walls = np.ones((2 * rows + 1, 2 * cols + 1), bool)
    walls[1, 1] = False
    stack = [(1, 1)]
    while stack:
        row, col = stack[-1]
        near = [(row + 2, col), (row - 2, col), (row, col + 2), (row, col - 2)]
        fresh = [(r, c) for r, c in near if 0 < r < 2 * rows and 0 < c < 2 * cols and walls[r, c]]
        if fresh:
            r, c = rng.choice(fresh)
            walls[r, c] = walls[(r + row) // 2, (c + col) // 2] = False
            stack.append((r, c))
        else:
            stack.pop()
    if gaps:
        walls[0, 2 * rng.randrange(cols) + 1] = walls[-1, 2 * rng.randrange(cols) + 1] = False
    return walls


def route(walls):
    """The way from the first open block to the last."""
    start, *_, goal = map(tuple, np.argwhere(~walls))
    came_from, frontier = {start: None}, [start]
    for row, col in frontier:
        for cell in [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:
            if 0 <= cell[0] < len(walls) and 0 <= cell[1] < len(walls[0]) and not walls[cell] and cell not in came_from:
                came_from[cell] = (row, col)
                frontier.append(cell)
    path = [goal] if goal in came_from else []
    while path and came_from[path[-1]]:
        path.append(came_from[path[-1]])
    return path


def drawn(
    walls, pitch, thickness=None, margin=0, ink="black", paper="white", smooth=False,
    solution=None, ends=None, grid=None, title=None, window=False,
):  # fmt: skip
    """Blocks of `pitch` pixels or, with a `thickness`, thin walls that far apart."""
    zoom = SMOOTHING if smooth else 1

    def edges(count):
        at = np.arange(count + 1)
        places = at * pitch if thickness is None else at // 2 * pitch + at % 2 * thickness
        return np.floor((places + margin) * zoom + 0.5).astype(int).tolist()

    ys, xs = edges(walls.shape[0]), edges(walls.shape[1])
    size = [-(-(places[-1] + margin * zoom) // zoom) for places in (xs, ys)]
    image = Image.new("RGBA", (size[0] * zoom, size[1] * zoom), paper)
    pen = ImageDraw.Draw(image)

    def fill(row, col, colour):
        pen.rectangle([xs[col], ys[row], xs[col + 1] - 1, ys[row + 1] - 1], colour)

    for row, col in np.argwhere(walls):
        fill(row, col, ink)
    if grid:
        for x in xs:
            pen.rectangle([x, ys[0], x + zoom - 1, ys[-1]], grid)
        for y in ys:
            pen.rectangle([xs[0], y, xs[-1], y + zoom - 1], grid)
    if solution and len(route(walls)) > 1:
        middles = [((xs[col] + xs[col + 1]) / 2, (ys[row] + ys[row + 1]) / 2) for row, col in route(walls)]
        pen.line(middles, solution, max(1, round(pitch * zoom / 6)))
    for cell, colour in zip(ends or (), ["red", "#00ab1c"], strict=False):
        fill(*cell, colour)
    image = image.reduce(zoom)
    return _dressed(image, ink, paper, title, window) if title or window else image


def _dressed(image, ink, paper, title, window):
    page = Image.new("RGBA", (image.width + 60, image.height + 90), paper)
    page.paste(image, (23, 67))
    pen = ImageDraw.Draw(page)
    pen.text((12, 36), title or "", ink, ImageFont.load_default(18))
    if window:
        pen.rectangle([0, 0, page.width - 1, page.height - 1], outline="#303030", width=2)
        pen.rectangle([0, 0, page.width, 28], "#303030")
        pen.text((8, 6), "Viewer", "white", ImageFont.load_default(14))
    return page


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    (image.convert("RGB") if kind == "JPEG" else image).save(file, kind, **options)
    return file.getvalue()


def exported(maze, **options):
    """mazegui's own PNG, without the chunk that carries the maze."""
    file = io.BytesIO()
    export.write(maze, file, "png", export.Options(**options))
    return saved(Image.open(file), compress_level=1)


def random_drawing(seed):
    """The walls, the marked ends if any, and the file of a picture in a random style."""
    rng = random.Random(seed)
    thin, kind = rng.random() < 0.5, rng.choice(["PNG", "PNG", "JPEG"])
    walls = carved(rng, rng.randint(3, 22), rng.randint(3, 22), gaps=rng.random() < 0.8)
    pitch = rng.uniform(8, 32) if thin else rng.uniform(4, 24)
    style = {"pitch": rng.choice([pitch, round(pitch)]), "smooth": rng.random() < 0.4}
    style["margin"] = rng.choice([0, rng.randint(1, 40)])
    style["ink"], style["paper"] = rng.choice([("black", "white")] * 3 + [("#334", "#f4f0e0"), ("#2060d0", "white")])
    if thin:
        style["thickness"] = rng.randint(1, int(pitch / 4))
    elif rng.random() < 0.3:
        walls = np.random.default_rng(seed).random((rng.randint(5, 25), rng.randint(5, 25))) < rng.uniform(0.2, 0.4)
    if not thin and pitch > 8 and rng.random() < 0.3:
        style["grid"] = rng.choice(["#ccc", "#999"])
    if pitch > 8 and rng.random() < 0.25:
        style["solution"] = rng.choice(["red", "orange", "#e040e0"])
    elif rng.random() < 0.25:
        rooms = [(row, col) for row, col in np.argwhere(~walls).tolist() if not thin or row % 2 == col % 2 == 1]
        style["ends"] = rng.sample(rooms, 2)
    style |= {"title": rng.choice([None] * 4 + ["Maze 12"]), "window": rng.random() < 0.1}
    return walls, style.get("ends"), saved(drawn(walls, **style), kind, quality=rng.randint(60, 95), compress_level=1)


def random_export(seed):
    """The same for one of mazegui's own pictures."""
    rng = random.Random(seed)
    generator = rng.choice(["backtracker", "prim", "kruskal", "division", "obstacles", "caves", None, None])
    if generator:
        rows, cols = (2 * rng.randint(3, 15) + 1 for _ in range(2))
        maze = generate(generator, rows, cols, seed=seed, ends=rng.choice(["corners", "gaps", "furthest"]))
    else:
        walls = np.random.default_rng(seed).random((rng.randint(4, 12), rng.randint(4, 12))) < 0.3
        start, goal = map(tuple, rng.sample(np.argwhere(~walls).tolist(), 2))
        maze = Maze(walls, *rng.choice([(), (start, [goal])]))
    options = {name: rng.random() < 0.25 for name in ("solution", "digits", "rulers")}
    options["scale"] = rng.choice([20, 27, 32, 48] + [1, 2, 3, 4, 5, 6, 8, 8, 11, 16] * (not options["digits"]))
    return maze.walls, [maze.start, *maze.goals], exported(maze, thickness=rng.choice([None, 1]), **options)


def random_map(seed):
    """The same for a map with one pixel a cell, whose corridors are wider than its walls."""
    rng = random.Random(seed)
    walls, width = carved(rng, rng.randint(4, 30), rng.randint(4, 30), rng.random() < 0.5), rng.choice([2, 3, 4, 8, 16])
    for axis in (0, 1):
        walls = walls.repeat(np.resize([1, width], walls.shape[axis]), axis)
    cut = rng.choice([None, None, -1, -2])
    return walls[:cut, :cut], None, saved(Image.fromarray(~walls[:cut, :cut]))
