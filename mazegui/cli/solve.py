"""mazegui solve"""

import shutil
import sys
from argparse import ArgumentParser, Namespace

import numpy as np

from mazegui.analysis.forms import FORM_LABELS, outcome, summary, write_result
from mazegui.cli.options import add_maze_options, add_solver_options, load_maze, tell
from mazegui.solvers import Result, solve

_TALLEST_DRAWING = 60


def add_arguments(parser: ArgumentParser) -> None:
    add_maze_options(parser)
    add_solver_options(parser)
    parser.add_argument("--print", dest="form", choices=["default", *FORM_LABELS], default="default")


def run(args: Namespace) -> int:
    result = solve(load_maze(args), args.solver, order=args.order, diagonal=args.diagonal)
    if args.form == "default":
        print(_drawing(result) + summary(result, base=args.base), end="")
    else:
        write_result(result, args.form, sys.stdout.write, args.base)
        tell([] if result.found else [outcome(result)], args)
    return 0 if result.found else 1


def _drawing(result: Result) -> str:
    maze = result.maze
    if maze.rows > _TALLEST_DRAWING or 2 * maze.cols > shutil.get_terminal_size().columns:
        return ""
    drawn = np.array(["  ", "##", ". ", "x "])[result.marks]
    drawn[tuple(result.path.T)] = "o "
    drawn[tuple(np.transpose(maze.goals))] = "G "
    drawn[maze.start] = "S "
    legend = "## wall   o path   . visited   x dead end"
    return "".join("".join(row).rstrip() + "\n" for row in drawn) + f"{legend}\n\n"
