"""How time grows with size, for every solver and generator, and one very large picture through the command line."""

import argparse
import multiprocessing
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from inputs import GRIDS
from PIL import Image
from timing import least_time, print_heading, print_row

from mazegui import generate, solve
from mazegui.core.progress import Cancelled, watched_by
from mazegui.generators import GENERATORS
from mazegui.solvers import SOLVERS

SIDES = (513, 4097)
MORE_THAN_LINEAR = ("flood-fill", "wilson", "aldous-broder")  # by nature
PATIENCE = 10  # seconds for one run
PICTURE_SIDE = 10_001


def solvers() -> None:
    for grid in ("perfect", "random"):
        mazes = [GRIDS[grid](side) for side in SIDES]
        print_heading(f"Solvers on {grid} grids, ns a cell", "solver", *map(str, SIDES), "growth", "target")
        for name in SOLVERS:
            _print_growth(name, [partial(solve, maze, name) for maze in mazes])


def generators() -> None:
    print_heading("Generators, ns a cell", "generator", *map(str, SIDES), "growth", "target")
    for name in GENERATORS:
        _print_growth(name, [partial(generate, name, side, side, seed=1) for side in SIDES])


def picture() -> None:
    print_heading(f"mazegui solve --solver bfs on a PNG of {PICTURE_SIDE:,} a side", "maze", "seconds", "MB", "target")
    for name in ("backtracker", "binary-tree"):
        with TemporaryDirectory() as folder:
            file = Path(folder, "maze.png")
            # Drawn in another process, since a child's peak memory starts from its parent's.
            with multiprocessing.Pool(1) as pool:
                pool.apply(_draw, (name, file))
            seconds, megabytes = _run([sys.executable, "-m", "mazegui", "solve", str(file), "--solver", "bfs"])
        print_row(name, f"{seconds:.1f}", f"{megabytes:.0f}", "met" if seconds < 10 and megabytes < 1000 else "MISSED")


def _print_growth(name: str, runs: list[Callable[[], object]]) -> None:
    miss = "exempt" if name in MORE_THAN_LINEAR else "MISSED"
    deadline = perf_counter() + PATIENCE

    def stop_when_late(done: float, total: float) -> None:
        if perf_counter() > deadline:
            raise Cancelled

    try:
        with watched_by(stop_when_late):
            small, large = (least_time(run) / side**2 * 1e9 for run, side in zip(runs, SIDES, strict=True))
    except Cancelled:
        return print_row(name, "", f"over {PATIENCE} s", "", miss)
    print_row(name, f"{small:.2f}", f"{large:.2f}", f"{large / small:.1f}", "met" if large <= 5 * small else miss)


def _draw(generator: str, file: Path) -> None:
    Image.fromarray(~generate(generator, PICTURE_SIDE, PICTURE_SIDE, seed=1, ends="gaps").walls).save(file)


def _run(command: list[str]) -> tuple[float, float]:
    """The seconds on the clock, and the peak memory in megabytes."""
    began = perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        raise SystemExit(f"{' '.join(command)} failed")
    return perf_counter() - began, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> None:
    parts = {part.__name__: part for part in (picture, solvers, generators)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
