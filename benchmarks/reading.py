"""Time saving and loading a large maze in each big format: python benchmarks/reading.py [SIDE [FORMAT...]]

Each load runs in a process of its own, which gives its peak memory and its longest wait between two checkpoints.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import mazegui
from mazegui import Maze
from mazegui.core.progress import watched_by

PICTURES = {"png-1bit": "1", "png-rgb": "RGB"}
DEFAULTS = ["maze", "matrix", "csv", "hash", "movingai", "lineart", *PICTURES]


def binary_tree(side: int) -> Maze:
    walls = np.ones((side, side), bool)
    north = np.random.default_rng(1).integers(2, size=(side // 2, side // 2), dtype=bool)
    north[0], north[:, 0] = False, True
    walls[1::2, 1::2], walls[:-1:2, 1::2], walls[1::2, :-1:2] = False, ~north, north
    walls[-1, -2] = False
    return Maze(walls)


def save(maze: Maze, path: Path, name: str) -> None:
    if name in PICTURES:
        from PIL import Image

        Image.fromarray(~maze.walls).convert(PICTURES[name]).save(path, "PNG", compress_level=1)
    else:
        mazegui.save(maze, path, name)


def load(path: str) -> None:
    times = [time.perf_counter()]
    with watched_by(lambda done, total: times.append(time.perf_counter())):
        maze = mazegui.load(path)
    times.append(time.perf_counter())
    status = Path("/proc/self/status")
    peak = f"{int(status.read_text().split('VmHWM:')[1].split()[0]) / 1000:.0f} MB" if status.exists() else "unknown"
    print(f"load {times[-1] - times[0]:.2f} s, longest wait {np.diff(times).max() * 1000:.0f} ms, peak {peak}, {maze}")


def main(side: str = "4097", *names: str) -> None:
    maze = binary_tree(int(side) | 1)
    with tempfile.TemporaryDirectory() as folder:
        for name in names or DEFAULTS:
            path, began = Path(folder, "maze"), time.perf_counter()
            save(maze, path, name)
            print(f"{name:9} save {time.perf_counter() - began:.2f} s,", end=" ", flush=True)
            subprocess.run([sys.executable, __file__, "--load", path], check=True)


if __name__ == "__main__":
    load(sys.argv[2]) if sys.argv[1:2] == ["--load"] else main(*sys.argv[1:])
