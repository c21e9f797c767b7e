"""Draw, generate, solve, load and save mazes. Importing this package loads no Qt."""

from importlib import import_module
from typing import TYPE_CHECKING

from mazegui.version import VERSION as __version__

# Each name is imported on first use, so that a command loads only what it needs.
_HOMES = {
    "Maze": "core.maze",
    "MazeError": "core.messages",
    "Result": "solvers",
    "Verdict": "analysis.checking",
    "check": "analysis.checking",
    "count_paths": "analysis.paths",
    "generate": "generators",
    "load": "formats",
    "paths": "analysis.paths",
    "save": "export",
    "solve": "solvers",
}
__all__ = ["__version__", *_HOMES]

if TYPE_CHECKING:
    from mazegui.analysis.checking import Verdict as Verdict
    from mazegui.analysis.checking import check as check
    from mazegui.analysis.paths import count_paths as count_paths
    from mazegui.analysis.paths import paths as paths
    from mazegui.core.maze import Maze as Maze
    from mazegui.core.messages import MazeError as MazeError
    from mazegui.export import save as save
    from mazegui.formats import load as load
    from mazegui.generators import generate as generate
    from mazegui.solvers import Result as Result
    from mazegui.solvers import solve as solve
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__
