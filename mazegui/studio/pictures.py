"""What a canvas shows, worked out from the document, the run and the annotations."""

from functools import partial
from typing import Any

import numpy as np

from mazegui.core.marks import MARK, OPEN, REPORTED, VISITED, WALL
from mazegui.core.maze import Bytes, Walls
from mazegui.core.steps import OUTCOMES, VISITS
from mazegui.core.terrain import COST_SHIFT, Box
from mazegui.core.timeline import Timeline
from mazegui.render.palette import HEAT, HEAT_LEVELS, SHADED
from mazegui.render.picture import Numbers, Picture, Route
from mazegui.studio.run import Run
from mazegui.studio.studio import Studio

Floats = np.ndarray[Any, np.dtype[np.float64]]


def picture_of(studio: Studio, run: Run) -> Picture:
    document, annotations, preferences = studio.document, studio.annotations, studio.preferences
    picture = Picture(document.terrain, document.facts.start, document.facts.goals)
    if game := studio.game:
        picture.route = Route(np.array(list(game.trail)), document.terrain.shape)
        picture.tints = [game.fog] if preferences.fog and not game.is_won else []
        return picture
    timeline = run.timeline
    if timeline is None:
        picture.route = annotations.route or studio.live.route
    else:
        picture.marks = timeline.states
        picture.route = run.outcome.route if run.outcome and run.is_at_end else None
        step = timeline.step
        picture.step = None if step is None or step.is_among(OUTCOMES) or run.is_at_end else step
        if run.inspector is None and not run.is_at_end:
            picture.start, picture.goals = None, ()
        if preferences.heat_map and timeline.measured:
            picture.tints.append(partial(_heat, timeline))
    if annotations.shaded is not None:
        picture.tints.append(partial(_shade, annotations.shaded))
    kind = "cost" if studio.shows_costs else preferences.numbers
    picture.numbers = _numbers(kind, picture, timeline)
    picture.cost_labels = kind != "cost"
    return picture


def _numbers(kind: str, picture: Picture, timeline: Timeline | None) -> Numbers | None:
    if kind == "marks":
        return picture.digits
    if kind == "cost":
        return lambda box: np.where(picture.terrain[box] == WALL, np.nan, (picture.terrain[box] >> COST_SHIFT) + 1)
    if timeline is None or not timeline.measured:
        return None
    return {"order": partial(_visit_numbers, timeline), "distance": partial(_distances, timeline)}.get(kind)


def _visit_numbers(timeline: Timeline, box: Box) -> Floats:
    numbers = timeline.visit_numbers[box]
    return np.where((numbers > 0) & (numbers <= timeline.tape.count(VISITS, timeline.position)), numbers, np.nan)


def _distances(timeline: Timeline, box: Box) -> Floats:
    states = timeline.states[box]
    return np.where((states & MARK == OPEN) | (states & REPORTED == WALL), np.nan, timeline.distances[box])


def _heat(timeline: Timeline, box: Box, looks: Bytes) -> None:
    levels = (timeline.distances[box] * ((HEAT_LEVELS - 1) / max(timeline.farthest, 1))).astype(np.uint8)
    # Arithmetic, because a masked copy is several times slower on a maze's ragged mask.
    looks += (levels + np.uint8(HEAT) - looks) * (looks & MARK == VISITED)


def _shade(shaded: Walls, box: Box, looks: Bytes) -> None:
    looks[shaded[box]] = SHADED
