"""Plain, slow and obviously right versions of what the engine computes, and mazes to try them on."""

import heapq
import math
import random
from itertools import pairwise

import numpy as np

from mazegui import Maze

STEP = {"D": (1, 0), "R": (0, 1), "U": (-1, 0), "L": (0, -1)}
SLANTS = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
RULES = ["never", "strict", "cut", "always"]

STACK_LESSON = "01000/01010/00010/11110/11110"
RECURSION_LESSON = "1111111/1000001/1100001/1110011/1000001/1000001/1000001/1111111"
DEAD_END = "1111111/1000001/1010001/1110001/1000001/1000001/1000001/1111111"
NO_PATH = "1111111/1010001/1010001/1110001/1000001/1000001/1000001/1111111"


def grid(text):
    return [[int(digit) for digit in row] for row in text.split("/")]


def grid_text(rows):
    return "/".join("".join(str(int(value)) for value in row) for row in rows)


def cells(path):
    return [tuple(cell) for cell in np.asarray(path).tolist()]


def letters(path):
    names = {step: letter for letter, step in STEP.items()}
    return "".join(names[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(cells(path)))


def neighbours(maze, cell, order="DRUL", diagonal="never"):
    def is_open(row, col):
        return 0 <= row < maze.rows and 0 <= col < maze.cols and not maze.walls[row, col]

    row, col = cell
    for down, right in [STEP[letter] for letter in order] + (SLANTS if diagonal != "never" else []):
        sides = [is_open(row + down, col), is_open(row, col + right)]
        clear = {"strict": all(sides), "cut": any(sides)}.get(diagonal, True)
        if is_open(row + down, col + right) and (clear or not (down and right)):
            yield row + down, col + right


def price(maze, a, b):
    return math.dist(a, b) * (1 if maze.costs is None else int(maze.costs[b]))


def distances(maze, diagonal="never", weigh=price):
    """Least total weight from the start to each reachable cell."""
    best, heap = {}, [(0, maze.start)]
    while heap:
        total, cell = heapq.heappop(heap)
        if cell not in best:
            best[cell] = total
            for other in neighbours(maze, cell, diagonal=diagonal):
                heapq.heappush(heap, (total + weigh(maze, cell, other), other))
    return best


def least(maze, diagonal="never", weigh=price):
    best = distances(maze, diagonal, weigh)
    return min((best[goal] for goal in maze.goals if goal in best), default=None)


def backtrack(maze, order="DRUL", diagonal="never"):
    """The path and marks of textbook recursion."""
    marks = maze.walls.astype(int)

    def walk(cell):
        if marks[cell]:
            return []
        marks[cell] = 2
        if cell in maze.goals:
            return [cell]
        for other in neighbours(maze, cell, order, diagonal):
            if rest := walk(other):
                return [cell, *rest]
        marks[cell] = 3
        return []

    return walk(maze.start), marks


def random_maze(seed, longest=14, costs=False):
    rng = random.Random(seed)
    rows, cols, density = rng.randint(1, longest), rng.randint(1, longest), rng.choice([0, 0.1, 0.25, 0.4])
    walls = np.array([[rng.random() < density for _ in range(cols)] for _ in range(rows)])
    ends = [(rng.randrange(rows), rng.randrange(cols)) for _ in range(rng.choice([2, 2, 2, 4]))]
    for end in ends:
        walls[end] = False
    prices = [[rng.randint(1, 9) for _ in range(cols)] for _ in range(rows)] if costs else None
    return Maze(walls, ends[0], ends[1:], prices)
