"""Time exports as a user runs them, start-up included. The booklet and the first GIF should each take under 3 s."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import least_time, milliseconds, print_heading, print_row

# The file's name, the maze's rows and columns, and further options.
EXPORTS = {
    "booklet of 100, answers": ("book.pdf", 41, 61, "--count 100"),
    "GIF, 10 s": ("run.gif", 41, 61, "--solver bfs --loops 50"),
    "GIF, 10 s, large": ("run.gif", 2049, 2049, "--solver bfs"),
    "PNG, solved": ("maze.png", 41, 61, "--solution"),
    "PNG, solved, large": ("maze.png", 2049, 2049, "--solution"),
    "SVG, solved": ("maze.svg", 41, 61, "--solution"),
    "PDF, solved": ("maze.pdf", 41, 61, "--solution"),
    "PDF, solved, large": ("maze.pdf", 1025, 1025, "--solution"),
}


def main() -> None:
    print_heading("Exports", "export", "blocks", "ms", "kB")
    with TemporaryDirectory() as folder:
        for label, (name, rows, cols, options) in EXPORTS.items():
            out = Path(folder, name)
            words = f"--rows {rows} --cols {cols} --seed 1 {options}".split()
            command = [sys.executable, "-m", "mazegui", "generate", out, *words]
            seconds = least_time(partial(subprocess.run, command, check=True), budget=1)
            print_row(label, f"{rows} x {cols}", milliseconds(seconds), out.stat().st_size // 1000)


if __name__ == "__main__":
    main()
