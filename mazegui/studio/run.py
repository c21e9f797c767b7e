"""One run of a solver or a generator: made on a worker thread, received in batches."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mazegui.analysis.forms import figures, remarks
from mazegui.analysis.runs import Inspector, new_timeline
from mazegui.core.maze import Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.core.steps import Holder
from mazegui.core.timeline import Timeline
from mazegui.generators import GENERATORS, generate
from mazegui.render.picture import Route
from mazegui.solvers import Result, solve
from mazegui.studio.jobs import Job


@dataclass(frozen=True)
class Outcome:
    """A result, with everything about it that is slow to work out."""

    result: Result
    route: Route | None
    figures: dict[str, str]
    remarks: list[Message]


@dataclass
class Run:
    job: Job | None = None
    timeline: Timeline | None = None
    inspector: Inspector | None = None  # only a solver's run has one
    outcome: Outcome | None = None
    is_complete: bool = False

    @property
    def is_at_end(self) -> bool:
        return self.is_complete and self.timeline is not None and self.timeline.position == self.timeline.tape.end


def solving(snapshot: Callable[[], Maze], job: Job) -> Outcome:
    maze = snapshot()
    timeline = new_timeline(maze)
    job.send((timeline, Inspector(maze, timeline)))
    result = solve(maze, sink=job.send)
    route = Route(result.path, maze.walls.shape) if result.found else None
    return Outcome(result, route, figures(result), remarks(result))


def generating(snapshot: Callable[[], Maze], job: Job) -> None:
    """A file may have been edited by hand, so its recipe is not trusted to give its maze."""
    maze = snapshot()
    recipe = maze.recipe
    if recipe and recipe.generator in GENERATORS and (recipe.rows, recipe.cols) == maze.walls.shape:
        job.send((Timeline(np.full(maze.walls.shape, GENERATORS[recipe.generator].solid), Holder.NOTHING), None))
        if np.array_equal(generate(**vars(recipe), sink=job.send).walls, maze.walls):
            return
    raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The generator and seed in the file do not give this maze."))
