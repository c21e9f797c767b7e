"""mazegui convert"""

from argparse import ArgumentParser, Namespace

from mazegui.cli.options import add_maze_options, add_solver_options, load_maze
from mazegui.cli.output import Output, add_output_options


def add_arguments(parser: ArgumentParser) -> None:
    add_maze_options(parser)
    add_output_options(parser)
    add_solver_options(parser)


def run(args: Namespace) -> int:
    output = Output(args)
    return output.write(load_maze(args))
