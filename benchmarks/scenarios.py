"""Hold dijkstra, astar and jps to the published optimum on every line of a folder of Moving AI .scen files."""

import argparse
from math import isclose
from pathlib import Path

from inputs import scenarios
from timing import milliseconds, print_heading, print_row, processor_time

from mazegui import Maze, load, solve


def count_misses(map_file: Path, solver: str) -> int:
    walls, lines = load(map_file).walls, scenarios(map_file)
    began, misses = processor_time(), 0
    for start, goal, optimum in lines:
        cost = solve(Maze(walls, start, [goal]), solver, diagonal="strict").cost
        misses += cost is None or not isclose(cost, optimum, rel_tol=1e-5)  # some files give only six digits
    each = (processor_time() - began) / len(lines)
    print_row(map_file.stem, solver, len(lines), len(lines) - misses, milliseconds(each))
    return misses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DIR", help="holds NAME.map and NAME.map.scen")
    maps = sorted(parser.parse_args().folder.glob("*.map"))
    if not maps:
        parser.error("there is no .map file in that folder")
    print_heading("Moving AI scenarios", "map", "solver", "lines", "optimal", "ms a line")
    misses = sum(count_misses(map_file, solver) for map_file in maps for solver in ("dijkstra", "astar", "jps"))
    raise SystemExit(misses > 0)


if __name__ == "__main__":
    main()
