"""Making mazes from a seed."""

import os
from numbers import Integral, Real

from mazegui.core.marks import WALL
from mazegui.core.maze import Maze, Recipe, check_size
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, choose
from mazegui.core.steps import StepSink
from mazegui.generators.ends import centre, corners, furthest, gaps, tunnel
from mazegui.generators.loops import add_loops
from mazegui.generators.registry import ENDS, GENERATORS, Generator
from mazegui.generators.site import Site

__all__ = ["ENDS", "GENERATORS", "MIN_SIDE", "Generator", "draw_seed", "generate"]

MIN_SIDE = 3

_PLACES = {place.__name__: place for place in (corners, gaps, centre, furthest)}


def generate(
    generator: str = "backtracker",
    rows: int = 21,
    cols: int = 31,
    *,
    seed: int | None = None,
    loops: float = 0,
    ends: str = "corners",
    sink: StepSink | None = None,
) -> Maze:
    """A maze of exactly `rows` x `cols` blocks, whose `recipe` makes it again.

    `loops` is the percentage of dead ends that are broken through. With no `seed`, one is drawn. A `sink` receives the
    steps, which lead from all wall (all open, unless the generator is `solid`) to the maze.
    """
    method = choose(GENERATORS, generator, QT_TRANSLATE_NOOP("mazegui", "generator"))
    place = choose(_PLACES, ends, QT_TRANSLATE_NOOP("mazegui", "place for the ends"))
    seed = draw_seed() if seed is None else seed
    _check(rows, cols, seed, loops)
    recipe = Recipe(method.name, int(rows), int(cols), int(seed), float(loops), place.__name__)

    site = Site(recipe.rows, recipe.cols, method.solid, recipe.seed, sink)
    method.run(site)
    site.set_fence(WALL)
    if not method.perfect:
        tunnel(site, site.middle if place is centre else site.last)
    if recipe.loops:
        add_loops(site, recipe.loops)
    start, goal = map(site.grid.position, place(site))
    site.grid.flush()
    return Maze(site.grid.states(), start, [goal], recipe=recipe)


def draw_seed() -> int:
    """A fresh seed of at most six digits."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


def _check(rows: object, cols: object, seed: object, loops: object) -> None:
    if not (isinstance(rows, Integral) and isinstance(cols, Integral) and min(int(rows), int(cols)) >= MIN_SIDE):
        raise MazeError(
            QT_TRANSLATE_NOOP(
                "mazegui", "Rows and columns must be whole numbers from {least} up, not {rows} x {cols}."
            ),
            least=MIN_SIDE,
            rows=repr(rows),
            cols=repr(cols),
        )
    check_size(int(rows), int(cols))
    if not (isinstance(seed, Integral) and int(seed) >= 0):
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The seed must be a whole number from 0 up, not {seed}."), seed=repr(seed)
        )
    if not (isinstance(loops, Real) and loops <= 100 and not loops < 0):
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The share of loops must be a percentage from 0 to 100, not {loops}."),
            loops=repr(loops),
        )
