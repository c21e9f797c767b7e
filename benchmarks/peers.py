"""Time mazegui beside its peers, and print how many times as fast it is. Needs the `bench` extra."""

import argparse
from collections.abc import Iterator
from functools import partial
from math import isclose
from pathlib import Path
from statistics import geometric_mean, median

import numpy as np
from carvers import SHARED, daedalus_is_random, daedalus_time, mazelib_time
from inputs import GRIDS, longest_scenarios
from searchers import PEERS, Work, with_mazegui
from timing import least_time, milliseconds, print_heading, print_row, timed

from mazegui import Maze, generate

SEARCHES = ("astar", "dijkstra", "bfs")


def compare_solvers(mazes: Iterator[tuple[str, Maze]], searches: list[str]) -> None:
    print_heading("Solvers, array in to path out, ms", "grid", "search", "mazegui", *PEERS, "ratio", "target")
    for name, maze in mazes:
        for search in searches:
            if search != "bfs" or maze.costs is None:
                _race(name, maze, search)


def _race(name: str, maze: Maze, search: str) -> None:
    ours, length = _time_and_length(with_mazegui(maze, search), maze, search)
    times: list[float | None] = []
    for peer, prepare in PEERS.items():
        work = prepare(maze, search)
        time, theirs = _time_and_length(work, maze, search) if work else (None, length)
        # tcod's Dijkstra takes 99/70 for the square root of 2.
        if not isclose(theirs, length, rel_tol=1e-4):
            raise SystemExit(f"{name}, {search}: the path of {peer} has length {theirs}, ours {length}")
        times.append(time)
    ratio = min(filter(None, times)) / ours
    target = 2 if max(maze.walls.shape) >= 512 else 1
    print_row(name, search, *map(milliseconds, [ours, *times]), f"{ratio:.2f}", "met" if ratio >= target else "MISSED")


def _time_and_length(work: Work, maze: Maze, search: str) -> tuple[float, float]:
    """The time that the work takes, and the length of its path in what the search minimises."""
    last = {}
    time = least_time(lambda: last.update(path=work()))
    path = np.array(last["path"])
    return time, len(path) - 1 if search == "bfs" else maze.cost_of(path)


def compare_with_daedalus(program: Path, side: int, names: list[str]) -> None:
    print_heading(f"Generators at {side}, median of 3 seeds, ms", "generator", "mazegui", "Daedalus", "ratio", "target")
    ratios = []
    for name in names:
        ours = median(timed(partial(generate, name, side, side, seed=seed)) for seed in (1, 2, 3))
        theirs = median(daedalus_time(program, name, side, seed) for seed in (1, 2, 3))
        ratios.append(theirs / ours)
        verdict = "met" if theirs >= ours else "MISSED"
        remark = "" if daedalus_is_random(program, name) else ": this Daedalus draws stripes, not a random maze"
        print_row(name, milliseconds(ours), milliseconds(theirs), f"{ratios[-1]:.2f}", verdict + remark)
    mean = geometric_mean(ratios)
    print_row("geometric mean", "", "", f"{mean:.2f}", "met" if mean >= 2 else "MISSED")


def compare_with_mazelib(side: int, names: list[str]) -> None:
    print_heading(f"Generators at {side}, ms", "generator", "mazegui", "mazelib", "ratio")
    for name in names:
        ours, theirs = least_time(partial(generate, name, side, side, seed=1)), mazelib_time(name, side)
        outcome = (theirs, "-") if isinstance(theirs, str) else (milliseconds(theirs), f"{theirs / ours:.0f}")
        print_row(name, milliseconds(ours), *outcome)


def _mazes(sides: list[int], grids: list[str], maps: Path | None) -> Iterator[tuple[str, Maze]]:
    for side in sides:
        for grid in grids:
            yield f"{grid} {side}", GRIDS[grid](side)
    if maps:
        yield from longest_scenarios(maps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maps", type=Path, metavar="DIR", help="a folder of Moving AI .map and .map.scen files")
    parser.add_argument("--daedalus", type=Path, metavar="PATH", help="the Daedalus executable")
    parser.add_argument("--sides", type=int, nargs="*", default=[65, 513, 2049, 4097], metavar="N")
    parser.add_argument("--quick", action="store_const", dest="sides", const=[65, 513], help="sides 65 and 513 only")
    parser.add_argument("--grids", nargs="*", choices=GRIDS, default=list(GRIDS))
    parser.add_argument("--only", nargs="+", choices=[*SEARCHES, *SHARED], default=[*SEARCHES, *SHARED])
    options = parser.parse_args()
    if searches := [name for name in options.only if name in SEARCHES]:
        compare_solvers(_mazes(options.sides, options.grids, options.maps), searches)
    if generators := [name for name in options.only if name in SHARED]:
        for side in options.sides:
            if side == 513:
                compare_with_mazelib(side, generators)
            elif side > 513 and options.daedalus:
                compare_with_daedalus(options.daedalus, side, generators)


if __name__ == "__main__":
    main()
