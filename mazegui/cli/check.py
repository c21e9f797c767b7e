"""mazegui check"""

from argparse import ArgumentParser, Namespace

from mazegui.analysis.checking import check
from mazegui.cli.options import add_maze_options, add_solver_options, given_bytes, load_maze, tell
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError


def add_arguments(parser: ArgumentParser) -> None:
    add_maze_options(parser)
    parser.add_argument(
        "answer", metavar="ANSWER", help="a file with a path or a marks matrix, or - for standard input"
    )
    add_solver_options(parser)


def run(args: Namespace) -> int:
    if args.file == args.answer == "-":
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "The maze and the answer cannot both come from standard input."))
    maze, answer = load_maze(args), given_bytes(args.answer)
    verdict = check(maze, answer, solver=args.solver, order=args.order, diagonal=args.diagonal, base=args.base or None)
    tell(verdict.assumptions, args)
    for finding in verdict.findings:
        print(finding.render(base=args.base))
    return 0 if verdict else 1
