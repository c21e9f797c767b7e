"""The file that `convert` and `generate` write, and the options that say how."""

import math
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import fields
from time import monotonic
from typing import BinaryIO, Final

from mazegui.analysis.forms import outcome
from mazegui.cli.options import tell
from mazegui.core.maze import Maze
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.core.progress import checkpoint, watched_by
from mazegui.export import PICTURES, Options, format_for, write
from mazegui.formats import losses
from mazegui.formats.atomic import replacing
from mazegui.solvers import solve, solver_named

_UNUSED: Final = Message(
    QT_TRANSLATE_NOOP("mazegui", "This format is not a picture: the drawing options are not used.")
)


def add_output_options(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", help="its extension picks the format; - is standard output")
    parser.add_argument("--to", metavar="FORMAT", help="see: mazegui list formats")
    parser.add_argument("--title", metavar="TEXT")
    group = parser.add_argument_group("drawing a picture")
    group.add_argument("--solution", action="store_true", help="draw the path")
    group.add_argument("--marks", action="store_true", help="colour the visited cells and dead ends")
    group.add_argument("--digits", action="store_true", help="write 0, 1, 2 or 3 in each cell")
    group.add_argument("--rulers", action="store_true", help="number the rows and columns")
    group.add_argument("--thickness", type=float, metavar="SHARE", help="of the walls: 0.2 is a line, 1 a block")
    group.add_argument("--ink-saving", action="store_true", help="black and white")
    group.add_argument("--scale", type=int, metavar="PIXELS", help="the side of a block in a PNG, SVG or GIF")
    group.add_argument("--paper", default=Options.paper, metavar="SIZE", help="a4 or letter")
    group.add_argument("--seconds", type=float, default=Options.seconds, metavar="N", help="the length of a GIF")


class Output:
    """Made before the maze is, so that a bad name or option is refused at once."""

    def __init__(self, args: Namespace) -> None:
        self._args = args
        self.format = format_for(".maze" if args.out == "-" else args.out, args.to)
        self.options = Options(**{field.name: getattr(args, field.name) for field in fields(Options)})

    def write(self, maze: Maze) -> int:
        """Returns the exit status: 1 when a solution was asked for and there is none."""
        maze = self._as_asked(maze)
        is_picture = self.format in PICTURES
        if not is_picture:
            unused = [] if self.options == Options(base=self.options.base) else [_UNUSED]
            tell(losses(maze, self.format) + unused, self._args)
        with self.opened() as file:
            write(maze, file, self.format, self.options)
        if is_picture and self.options.solution and not (result := solve(maze)).found:
            tell([outcome(result)], self._args)
            return 1
        return 0

    @contextmanager
    def opened(self) -> Iterator[BinaryIO]:
        out = self._args.out
        with nullcontext(sys.stdout.buffer) if out == "-" else replacing(out) as file, _attended():
            yield file

    def _as_asked(self, maze: Maze) -> Maze:
        given = {name: getattr(self._args, name) for name in ("title", "solver", "order", "diagonal")}
        if changes := {name: value for name, value in given.items() if value is not None}:
            maze = maze.replace(**changes)
            if refusal := solver_named(maze.solver).refusal(maze.diagonal):
                raise MazeError(refusal)
        return maze


@contextmanager
def _attended() -> Iterator[None]:
    """Show a terminal the progress of long work, and hold a first Ctrl+C back until the next checkpoint.

    Raised while Qt's bindings load, KeyboardInterrupt is swallowed or aborts the process.
    """
    due = monotonic() + 1 if sys.stderr.isatty() else math.inf
    interrupted = False

    def note_interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = usual is not signal.SIG_IGN
        signal.signal(signal.SIGINT, usual)

    def watch(done: float, total: float) -> None:
        nonlocal due
        if interrupted:
            raise KeyboardInterrupt
        if total and monotonic() > due:
            due = monotonic() + 0.2
            print(f"{done / total:4.0%}", end="\r", file=sys.stderr, flush=True)

    usual = signal.signal(signal.SIGINT, note_interrupt)
    try:
        with watched_by(watch):
            yield
            checkpoint()
    finally:
        signal.signal(signal.SIGINT, usual)
        if sys.stderr.isatty():
            print("    ", end="\r", file=sys.stderr, flush=True)
