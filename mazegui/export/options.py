"""The choices behind a picture or a booklet."""

from dataclasses import dataclass
from typing import Final

from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message, choose

PAPERS: Final = {"a4": "A4", "letter": "Letter"}
PER_PAGE: Final = (1, 2, 4, 6)
THICKNESSES: Final = (0.05, 1)
SCALES: Final = (1, 200)
SECONDS: Final = (1, 120)
COUNTS: Final = (1, 1000)


@dataclass(frozen=True)
class Options:
    """How a maze is drawn. Each format uses those that apply to it."""

    solution: bool = False
    marks: bool = False
    digits: bool = False
    rulers: bool = False
    base: int = 0  # the number of the rulers' first row and column
    thickness: float | None = None  # of a wall, in blocks; None draws thin and generated mazes with lines
    ink_saving: bool = False
    scale: int | None = None  # pixels a block; None suits it to the maze
    paper: str = "a4"
    seconds: float = 10

    def __post_init__(self) -> None:
        check_range(QT_TRANSLATE_NOOP("mazegui", "wall thickness"), self.thickness, THICKNESSES)
        check_range(QT_TRANSLATE_NOOP("mazegui", "scale"), self.scale, SCALES)
        check_range(QT_TRANSLATE_NOOP("mazegui", "length in seconds"), self.seconds, SECONDS)
        choose(PAPERS, self.paper, QT_TRANSLATE_NOOP("mazegui", "paper size"))


def check_range(what: str, value: float | None, limits: tuple[float, float]) -> None:
    """`what` is a marked template."""
    if value is not None and not limits[0] <= value <= limits[1]:
        raise MazeError(
            QT_TRANSLATE_NOOP("mazegui", "The {what} must be from {least} to {most:,}, not {value}."),
            what=Message(what),
            least=limits[0],
            most=limits[1],
            value=value,
        )
