"""The command line. Each command is a module with `add_arguments` and `run`, imported only when it is used."""

import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator, Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import Final

from mazegui.core.messages import MazeError
from mazegui.version import version_line

COMMANDS: Final = {
    "solve": "solve a maze and print the result",
    "paths": "list or count every path",
    "check": "check an answer against a maze",
    "generate": "make a maze, or a booklet of them",
    "convert": "write a maze in another format, or as a picture",
    "list": "list the solvers, generators or formats",
}
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130
PIPE_CLOSED: Final = 141

_OPTIONS_WITH_SIGNS: Final = ("--wall", "--open", "--start-symbols", "--goal-symbols", "--start", "--goal")


def main(argv: Sequence[str] | None = None) -> int:
    words = [*(sys.argv[1:] if argv is None else argv)]  # once imported, the command `list` hides the built-in
    if not words or words[0] not in COMMANDS:
        return _open_window(words)
    _prepare_streams()
    try:
        status = _run_command(words[0], words[1:])
        print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED if isinstance(error, BrokenPipeError) else _refuse(error.strerror or str(error))
    return status


def _prepare_streams() -> None:
    """A closed stream is None, and a console's code page may lack a character."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115 (open until the exit)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _with_values_attached(words: Sequence[str]) -> Iterator[str]:
    """argparse would take the value in `--wall -|+` or `--start -1,0` for an option."""
    rest = iter(words)
    for word in rest:
        value = next(rest, None) if word in _OPTIONS_WITH_SIGNS else None
        if value is None or value.startswith("--"):
            yield from (word, value) if value else (word,)
        else:
            yield f"{word}={value}"


def _run_command(name: str, words: list[str]) -> int:
    command = import_module(f"{__name__}.{name}")
    parser = ArgumentParser(f"mazegui {name}", description=COMMANDS[name].capitalize() + ".")
    parser.add_argument("--one-based", dest="base", action="store_const", const=1, default=0, help="count from 1")
    command.add_arguments(parser)
    args = parser.parse_args([*_with_values_attached(words)])
    try:
        return int(command.run(args))
    except MazeError as error:
        return _refuse(error.message.render(base=args.base))
    except MemoryError:
        return _refuse("There is not enough memory for this maze.")


def _refuse(cause: str) -> int:
    print(f"mazegui: {cause}", file=sys.stderr)
    return BAD_INPUT


def _open_window(words: list[str]) -> int:
    commands = "\n".join(f"  {name:10}{purpose}" for name, purpose in COMMANDS.items())
    parser = ArgumentParser(
        "mazegui",
        usage="mazegui [FILE]\n       mazegui COMMAND ...",
        description="Draw mazes and watch them solved. With no command, the window opens.",
        epilog=f"commands:\n{commands}\n\nmazegui COMMAND --help describes each.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a maze to open")
    parser.add_argument("--version", action="version", version=version_line())
    args, extra = parser.parse_known_args(words)
    if args.file and extra and args.file.isalpha() and args.file not in COMMANDS:
        parser.error(f"there is no command called “{args.file}”; choose from: {', '.join(COMMANDS)}")
    file = parser.parse_args(words).file

    from mazegui.ui.application import run_window

    return run_window(file)
