"""The options that several commands share."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from dataclasses import fields
from pathlib import Path

from mazegui.core.maze import Cell, Maze
from mazegui.core.messages import Message
from mazegui.formats import Choices, read, read_file
from mazegui.formats.filenames import path_of
from mazegui.formats.readers import contents, drained


def add_maze_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a maze in any format, or - for standard input")
    group = parser.add_argument_group("reading the maze")
    group.add_argument("--start", type=_numbers(2), metavar="R,C")
    group.add_argument("--goal", type=_numbers(2), metavar="R,C", action="append", dest="goals", help="may be repeated")
    group.add_argument("--wall", metavar="SYMBOLS", help="the symbols that are walls")
    group.add_argument("--open", metavar="SYMBOLS", help="the symbols that are open cells")
    group.add_argument("--start-symbols", metavar="SYMBOLS")
    group.add_argument("--goal-symbols", metavar="SYMBOLS")
    group.add_argument("--invert", action="store_true", help="swap wall and open")
    group.add_argument("--threshold", type=int, metavar="GREY", help="in a picture, levels below this are dark")
    group.add_argument("--crop", type=_numbers(4), metavar="LEFT,TOP,RIGHT,BOTTOM", help="in pixels")
    group.add_argument("--pitch", type=float, metavar="PIXELS", help="the spacing of a picture's grid")
    group.add_argument("--problem", type=int, metavar="N", help="which problem of a .scen file, from 0")


def add_solver_options(parser: ArgumentParser, solver: bool = True) -> None:
    if solver:
        parser.add_argument("--solver", metavar="NAME", help="see: mazegui list solvers")
    parser.add_argument("--order", metavar="DRUL", help="the order in which directions are tried")
    parser.add_argument("--diagonal", metavar="RULE", help="never, strict, cut or always")


def load_maze(args: Namespace) -> Maze:
    """Read FILE as the options say, and tell the user what was assumed."""

    def from_zero(cell: Cell) -> Cell:
        return cell[0] - args.base, cell[1] - args.base

    given = {field.name: getattr(args, field.name) for field in fields(Choices)}
    given["start"] = args.start and from_zero(args.start)
    given["goals"] = args.goals and tuple(map(from_zero, args.goals))
    choices = Choices(**given)
    reading = read(given_bytes("-"), choices, Path()) if args.file == "-" else read_file(args.file, choices)
    tell(reading.assumptions, args)
    return reading.maze


def given_bytes(name: str) -> bytes:
    return drained(sys.stdin.buffer) if name == "-" else contents(path_of(name))


def tell(messages: Iterable[Message], args: Namespace) -> None:
    for message in messages:
        print(message.render(base=args.base), file=sys.stderr)


def _numbers(count: int) -> Callable[[str], tuple[int, ...]]:
    def parse(text: str) -> tuple[int, ...]:
        words = re.split(r"[\s,，]+", text.strip(" ()（）[]"))
        if len(words) != count or not all(re.fullmatch(r"-?\d{1,9}", word) for word in words):
            raise ArgumentTypeError(f"“{text}” is not {count} whole numbers with commas between them")
        return tuple(map(int, words))

    return parse
