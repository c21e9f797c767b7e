"""Pictures of known mazes, drawn as other programs draw them."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFont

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
    if solution:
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
