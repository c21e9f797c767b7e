"""Draw, generate, solve, load and save mazes. Importing this package loads no Qt."""

from mazegui.core.maze import Maze
from mazegui.core.messages import MazeError
from mazegui.version import VERSION as __version__

__all__ = ["Maze", "MazeError", "__version__"]
