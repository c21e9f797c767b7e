"""mazegui list"""

from argparse import ArgumentParser, Namespace

from mazegui.export import PICTURES
from mazegui.formats import FORMATS
from mazegui.generators import GENERATORS
from mazegui.solvers import SOLVERS

_LISTS = {
    "solvers": {name: solver.description for name, solver in SOLVERS.items()},
    "generators": {name: generator.description for name, generator in GENERATORS.items()},
    "formats": FORMATS | PICTURES,
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("what", choices=_LISTS)


def run(args: Namespace) -> int:
    for name, description in _LISTS[args.what].items():
        print(f"{name:16} {description}")
    return 0
