"""The packaged program's size and start-up times. Needs a display and xdotool."""

import os
import subprocess
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from timing import print_heading, print_row

RUNS = 9


def seconds_to_solve(program: Path, maze: Path) -> float:
    began = perf_counter()
    subprocess.run([program, "solve", maze], check=True, capture_output=True)
    return perf_counter() - began


def seconds_to_window(program: Path, home: str) -> float:
    began = perf_counter()
    with subprocess.Popen([program], env=os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}) as window:
        # Polled here, because xdotool's own --sync looks only twice a second.
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(window.pid)]
        while subprocess.run(search, capture_output=True).returncode:
            if window.poll() is not None:
                raise SystemExit("The program ended without a window.")
        seconds = perf_counter() - began
        window.kill()
    return seconds


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, nargs="?", default="dist/mazegui/mazegui")
    program = parser.parse_args().program
    print_heading(f"The packaged program, median of {RUNS}", "measure", "value")
    print_row("unpacked, MB", round(sum(path.lstat().st_size for path in program.parent.rglob("*")) / 1e6))
    with TemporaryDirectory() as home:
        (maze := Path(home, "maze.txt")).write_text("0 1 0\n0 0 0\n1 1 0\n")
        print_row("solve, s", f"{median(seconds_to_solve(program, maze) for _ in range(RUNS)):.2f}")
        print_row("window up, s", f"{median(seconds_to_window(program, home) for _ in range(RUNS)):.2f}")


if __name__ == "__main__":
    main()
