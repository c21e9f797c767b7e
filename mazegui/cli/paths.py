"""mazegui paths"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from itertools import islice

from mazegui.analysis.forms import PATH_FORMS, Style
from mazegui.analysis.paths import count_paths, count_text, paths
from mazegui.cli.options import add_maze_options, add_solver_options, load_maze
from mazegui.core.maze import Maze
from mazegui.core.progress import watched_by


def add_arguments(parser: ArgumentParser) -> None:
    add_maze_options(parser)
    add_solver_options(parser, solver=False)
    parser.add_argument("--count", action="store_true", help="print only how many there are")
    parser.add_argument("--shortest", action="store_true", help="only the paths of least cost")
    parser.add_argument("--limit", type=_limit, metavar="N", help="stop after N paths")
    parser.add_argument("--print", dest="form", choices=["default", *PATH_FORMS, "json"], default="default")


def run(args: Namespace) -> int:
    options = {name: value for name in ("order", "diagonal") if (value := getattr(args, name)) is not None}
    return (_count if args.count else _list)(load_maze(args).replace(**options), args)


def _count(maze: Maze, args: Namespace) -> int:
    so_far = 0

    def watch(done: float, total: float) -> None:
        nonlocal so_far
        so_far = max(so_far, int(done))

    try:
        with watched_by(watch):
            # One more than the limit tells a count that was cut short from one that just fits.
            count = count_paths(maze, shortest=args.shortest, limit=None if args.limit is None else args.limit + 1)
    except KeyboardInterrupt:
        print("at least", count_text(so_far))
        raise
    print(f"at least {args.limit}" if args.limit is not None and count > args.limit else count_text(count))
    return 0 if count else 1


def _list(maze: Maze, args: Namespace) -> int:
    found, style = paths(maze, shortest=args.shortest), Style(maze.order, maze.diagonal, args.base)
    form = "letters" if args.form == "default" else args.form
    count = 0
    for count, path in enumerate(islice(found, args.limit), 1):
        if form == "json":
            print(path.tolist())
            continue
        if count > 1 and form != "letters":
            print()
        sys.stdout.writelines(PATH_FORMS[form](path, style))
    more = next(found, None) is not None
    print(f"Paths: more than {count}" if more else f"Paths: {count}", file=sys.stderr)
    return 0 if count or more else 1


def _limit(text: str) -> int:
    if not text.isdecimal() or int(text) > sys.maxsize:
        raise ArgumentTypeError(f"“{text}” is not a whole number from 0 to {sys.maxsize}")
    return int(text)
