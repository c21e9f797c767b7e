"""The grids that the benchmarks search."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from mazegui import Maze, generate, load
from mazegui.core.maze import Cell


def perfect(side: int) -> Maze:
    return generate("backtracker", side, side, seed=1)


def looped(side: int) -> Maze:
    return generate("backtracker", side, side, seed=1, loops=50)


def scattered(side: int) -> Maze:
    """A quarter of the cells are walls. The corners are cleared, so that neither end is shut in."""
    walls = np.random.default_rng(1).random((side, side), np.float32) < 0.25
    walls[:5, :5] = walls[-5:, -5:] = False
    return Maze(walls, (0, 0), [(side - 1, side - 1)])


def open_ground(side: int) -> Maze:
    return Maze(np.zeros((side, side), bool), (0, 0), [(side - 1, side - 1)])


def with_costs(side: int) -> Maze:
    return scattered(side).replace(costs=np.random.default_rng(2).integers(1, 10, (side, side), np.uint8))


def with_diagonals(side: int) -> Maze:
    return scattered(side).replace(diagonal="always")


GRIDS: dict[str, Callable[[int], Maze]] = {
    "perfect": perfect,
    "looped": looped,
    "random": scattered,
    "open": open_ground,
    "costs": with_costs,
    "diagonals": with_diagonals,
}


def scenarios(map_file: Path) -> list[tuple[Cell, Cell, float]]:
    """The start, goal and published optimum on each line of a Moving AI map's .scen file."""
    lines = [line.split()[-5:] for line in Path(f"{map_file}.scen").read_text().splitlines()[1:] if line.strip()]
    return [((int(y), int(x)), (int(to_y), int(to_x)), float(optimum)) for x, y, to_x, to_y, optimum in lines]


def longest_scenarios(folder: Path) -> Iterator[tuple[str, Maze]]:
    """The longest scenario of each map, with four moves and with the eight that it was published for."""
    for map_file in sorted(folder.glob("*.map")):
        start, goal, _ = max(scenarios(map_file), key=lambda scenario: scenario[2])
        walls = load(map_file).walls
        yield map_file.stem, Maze(walls, start, [goal])
        yield f"{map_file.stem} strict", Maze(walls, start, [goal], diagonal="strict")
