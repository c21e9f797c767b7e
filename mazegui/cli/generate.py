"""mazegui generate"""

from argparse import ArgumentParser, Namespace

from mazegui.cli.options import add_solver_options, tell
from mazegui.cli.output import Output, add_output_options
from mazegui.core.maze import Recipe
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message
from mazegui.export.options import PER_PAGE
from mazegui.generators import ENDS, draw_seed, generate


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--generator", metavar="NAME", default="backtracker", help="see: mazegui list generators")
    parser.add_argument("--rows", type=int, metavar="R", required=True, help="in blocks: 21 makes 10 cells")
    parser.add_argument("--cols", type=int, metavar="C", required=True)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    parser.add_argument("--loops", type=float, metavar="PERCENT", default=0, help="of dead ends to break through")
    parser.add_argument("--ends", metavar="WHERE", default="corners", help=", ".join(ENDS))
    parser.add_argument("--thin", action="store_true", help="keep it as a maze with thin walls")
    add_output_options(parser)
    add_solver_options(parser)
    group = parser.add_argument_group("a booklet, when OUT is a PDF")
    group.add_argument("--count", type=int, metavar="N", help="how many mazes; their seeds count up")
    group.add_argument("--per-page", type=int, choices=PER_PAGE, default=1)
    group.add_argument("--growing", action="store_true", help="begin small, and end at --rows and --cols")
    group.add_argument("--no-answers", action="store_false", dest="answers", help="leave out the answer pages")


def run(args: Namespace) -> int:
    output = Output(args)
    seed = draw_seed() if args.seed is None else args.seed
    if args.seed is None:
        tell([Message(QT_TRANSLATE_NOOP("mazegui", "Seed: {seed}"), seed=seed)], args)
    if args.count is not None and output.format == "pdf":
        return _write_booklet(Recipe(args.generator, args.rows, args.cols, seed, args.loops, args.ends), output, args)
    if args.count not in (None, 1):
        raise MazeError(QT_TRANSLATE_NOOP("mazegui", "--count makes a booklet, so OUT must be a .pdf file."))
    maze = generate(args.generator, args.rows, args.cols, seed=seed, loops=args.loops, ends=args.ends)
    return output.write(maze.replace(thin=True) if args.thin else maze)


def _write_booklet(recipe: Recipe, output: Output, args: Namespace) -> int:
    with output.opened() as file:
        from mazegui.export.booklet import Booklet

        title = args.title or ""
        Booklet(recipe, args.count, args.per_page, args.growing, args.answers, title, output.options).write(file)
    return 0
