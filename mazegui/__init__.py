"""Draw, generate, solve, load and save mazes. Importing this package loads no Qt."""

from mazegui.analysis.checking import Verdict, check
from mazegui.analysis.paths import count_paths, paths
from mazegui.core.maze import Maze
from mazegui.core.messages import MazeError
from mazegui.export import save
from mazegui.formats import load
from mazegui.generators import generate
from mazegui.solvers import Result, solve
from mazegui.version import VERSION as __version__

__all__ = [
    "Maze",
    "MazeError",
    "Result",
    "Verdict",
    "__version__",
    "check",
    "count_paths",
    "generate",
    "load",
    "paths",
    "save",
    "solve",
]
