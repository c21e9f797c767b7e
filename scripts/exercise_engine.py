"""Typical work, which setup.py runs between its two builds so that the compiler learns which branches are common.

It may import only what the build itself requires: no Qt, no Pillow.
"""

import numpy as np

from mazegui import Maze, count_paths, generate, solve
from mazegui.analysis.runs import new_timeline
from mazegui.generators import GENERATORS
from mazegui.solvers import SOLVERS

SIDE = 201


def watch(maze: Maze) -> None:
    timeline = new_timeline(maze)
    solve(maze, sink=timeline.append)
    timeline.seek(timeline.tape.end)
    timeline.seek(0)


def main() -> None:
    for name in GENERATORS:
        generate(name, SIDE, SIDE, seed=1, loops=10, ends="furthest", sink=len)
        generate(name, 2 * SIDE + 1, 2 * SIDE + 1, seed=2)
    field = generate("obstacles", SIDE, SIDE, seed=3)
    mazes = [
        generate("backtracker", SIDE, SIDE, seed=4),
        generate("prim", SIDE, SIDE, seed=5, loops=30),
        field,
        field.replace(costs=np.random.default_rng(6).integers(1, 10, field.walls.shape)),
        field.replace(diagonal="strict"),
    ]
    for maze in mazes:
        count_paths(maze, shortest=True)
        for name, solver in SOLVERS.items():
            if not solver.refusal(maze.diagonal):
                watch(maze.replace(solver=name))
                for _ in range(3):
                    solve(maze, name)
    count_paths(Maze(np.zeros((5, 6))))


if __name__ == "__main__":
    main()
