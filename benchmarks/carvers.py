"""Running the generators of Daedalus and mazelib."""

import multiprocessing
import subprocess
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import least_time, timed

# The algorithms that all three have: our name, then those in Daedalus and in mazelib.
SHARED = {
    "backtracker": ("Recursive", "BacktrackingGenerator"),
    "prim": ("Prim", "Prims"),
    "kruskal": ("Kruskal", "Kruskal"),
    "wilson": ("Wilson", "Wilsons"),
    "aldous-broder": ("AldousBroder", "AldousBroder"),
    "eller": ("Eller", "Ellers"),
    "hunt-and-kill": ("Perfect", "HuntAndKill"),
    "division": ("Division", "Division"),
    "sidewinder": ("Sidewinder", "Sidewinder"),
    "binary-tree": ("Binary", "BinaryTree"),
}
_MAZELIB_PATIENCE = 3  # seconds


def daedalus_time(program: Path, name: str, side: int, seed: int) -> float:
    """The time of a run, less that of a run with no algorithm."""
    idle = least_time(lambda: _run_daedalus(program, side, seed, ""), 0.02)
    return timed(lambda: _run_daedalus(program, side, seed, SHARED[name][0])) - idle


def daedalus_is_random(program: Path, name: str) -> bool:
    """Whether its rows differ. Where its wide random numbers are all zero, its Kruskal draws plain stripes."""
    with TemporaryDirectory() as folder:
        picture = Path(folder, "maze.txt")
        _run_daedalus(program, 513, 1, f"{SHARED[name][0]} SaveText '{picture}'")
        return len(set(picture.read_text().splitlines())) > 256


def mazelib_time(name: str, side: int) -> float | str:
    """The time that it takes, or why there is none."""
    with multiprocessing.Pool(1) as pool:
        try:
            return pool.apply_async(_run_mazelib, (SHARED[name][1], side)).get(_MAZELIB_PATIENCE)
        except multiprocessing.TimeoutError:
            return f"over {_MAZELIB_PATIENCE} s"
        except OverflowError:  # its Eller numbers the sets in one byte
            return "fails"


def _run_daedalus(program: Path, side: int, seed: int, commands: str) -> None:
    script = f"nRandomSeed {seed} Size {side} {side} 0 0 {commands} Exit"
    subprocess.run([program.resolve(), script], stdin=subprocess.DEVNULL, check=True)


def _run_mazelib(algorithm: str, side: int) -> float:
    generator = getattr(import_module(f"mazelib.generate.{algorithm}"), algorithm)
    return timed(generator(side // 2, side // 2).generate)
