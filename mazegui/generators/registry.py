"""The generators and the places for the ends, by name."""

from collections.abc import Callable
from dataclasses import dataclass

from mazegui.core.messages import QT_TRANSLATE_NOOP
from mazegui.generators import division, fields, growing, rows, sets, walks
from mazegui.generators.site import Site


@dataclass(frozen=True)
class Generator:
    name: str
    run: Callable[[Site], None]
    label: str
    description: str
    perfect: bool = True  # exactly one path joins any two cells, until loops are added
    solid: bool = True  # starts from all wall, not from all open


GENERATORS = {
    generator.name: generator
    for generator in (
        Generator(
            "backtracker",
            growing.backtracker,
            QT_TRANSLATE_NOOP("mazegui", "Recursive backtracker"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Carves on at random and backs up when stuck. Long, winding corridors with few dead ends."
            ),
        ),
        Generator(
            "prim",
            growing.prim,
            QT_TRANSLATE_NOOP("mazegui", "Prim"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Adds a random room from the edge of the maze. Many short dead ends around one centre."
            ),
        ),
        Generator(
            "kruskal",
            sets.kruskal,
            QT_TRANSLATE_NOOP("mazegui", "Kruskal"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Opens walls in a random order unless that would close a loop. Many short dead ends."
            ),
        ),
        Generator(
            "wilson",
            walks.wilson,
            QT_TRANSLATE_NOOP("mazegui", "Wilson"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Adds random walks with their loops erased. Every possible maze is equally likely."
            ),
        ),
        Generator(
            "aldous-broder",
            walks.aldous_broder,
            QT_TRANSLATE_NOOP("mazegui", "Aldous–Broder"),
            QT_TRANSLATE_NOOP(
                "mazegui",
                "Wanders until it has been everywhere. Every possible maze is equally likely, but it is slow.",
            ),
        ),
        Generator(
            "eller",
            sets.eller,
            QT_TRANSLATE_NOOP("mazegui", "Eller"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Finishes one row at a time, remembering only which of its rooms are connected."
            ),
        ),
        Generator(
            "hunt-and-kill",
            growing.hunt_and_kill,
            QT_TRANSLATE_NOOP("mazegui", "Hunt and kill"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Carves on until stuck, then starts again at the first untouched room. Long corridors."
            ),
        ),
        Generator(
            "growing-tree",
            growing.growing_tree,
            QT_TRANSLATE_NOOP("mazegui", "Growing tree"),
            QT_TRANSLATE_NOOP(
                "mazegui",
                "Mostly carves on from the newest room, sometimes from a random one. Corridors of medium length.",
            ),
        ),
        Generator(
            "division",
            division.division,
            QT_TRANSLATE_NOOP("mazegui", "Recursive division"),
            QT_TRANSLATE_NOOP("mazegui", "Splits each chamber with a wall that has one door. Long, straight walls."),
            solid=False,
        ),
        Generator(
            "sidewinder",
            rows.sidewinder,
            QT_TRANSLATE_NOOP("mazegui", "Sidewinder"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Carves runs along each row, with one way up from each run. The top row is one corridor."
            ),
        ),
        Generator(
            "binary-tree",
            rows.binary_tree,
            QT_TRANSLATE_NOOP("mazegui", "Binary tree"),
            QT_TRANSLATE_NOOP("mazegui", "Opens every room upwards or to the left. A strong diagonal grain."),
        ),
        Generator(
            "obstacles",
            fields.obstacles,
            QT_TRANSLATE_NOOP("mazegui", "Obstacles"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Scatters blocks over open ground, and keeps the goal reachable. Good for comparing solvers."
            ),
            perfect=False,
            solid=False,
        ),
        Generator(
            "caves",
            fields.caves,
            QT_TRANSLATE_NOOP("mazegui", "Caves"),
            QT_TRANSLATE_NOOP(
                "mazegui", "Smooths random rock into caverns, and digs tunnels where the goal is cut off."
            ),
            perfect=False,
        ),
    )
}

ENDS = {
    "corners": QT_TRANSLATE_NOOP("mazegui", "Opposite corners"),
    "gaps": QT_TRANSLATE_NOOP("mazegui", "Gaps in the outer wall"),
    "centre": QT_TRANSLATE_NOOP("mazegui", "Goal in the centre"),
    "furthest": QT_TRANSLATE_NOOP("mazegui", "Furthest apart"),
}
