"""A PDF of generated mazes, with their answers at the back."""

import os
from dataclasses import dataclass, field, replace
from typing import BinaryIO, Final

from PySide6.QtGui import QPageLayout

from mazegui.core.maze import Recipe
from mazegui.core.messages import QT_TRANSLATE_NOOP, MazeError, Message, choose
from mazegui.export.drawing import Drawing, check_vector_size
from mazegui.export.options import COUNTS, PER_PAGE, Options, check_range
from mazegui.export.pdf import MOST_CELLS, Page, arrangement, captioned, pdf_pages
from mazegui.export.progress import held_at
from mazegui.export.qt import start_qt
from mazegui.formats.atomic import replacing
from mazegui.generators import generate
from mazegui.render.texts import say

MOST_CELLS_IN_ALL: Final = 20_000_000

_SMALLEST: Final = 7
_MAZE: Final = QT_TRANSLATE_NOOP("mazegui", "Maze {number}")
_TITLED: Final = QT_TRANSLATE_NOOP("mazegui", "{title} {number}")
_ANSWER: Final = QT_TRANSLATE_NOOP("mazegui", "Answer: {maze}")


@dataclass(frozen=True)
class Booklet:
    """Seeds count up from the recipe's. A `growing` booklet begins at a third of the recipe's size and ends at it."""

    recipe: Recipe
    count: int
    per_page: int = 1
    growing: bool = False
    answers: bool = True
    title: str = ""
    options: Options = field(default_factory=Options)

    def __post_init__(self) -> None:
        check_range(QT_TRANSLATE_NOOP("mazegui", "number of mazes"), self.count, COUNTS)
        choose(dict.fromkeys(map(str, PER_PAGE)), str(self.per_page), QT_TRANSLATE_NOOP("mazegui", "number to a page"))
        check_vector_size(self.recipe.rows, self.recipe.cols, self.options, MOST_CELLS // self.per_page)
        if self.count * self.recipe.rows * self.recipe.cols > MOST_CELLS_IN_ALL:
            text = QT_TRANSLATE_NOOP("mazegui", "The booklet is too large: the limit is {limit:,} blocks in all.")
            raise MazeError(text, limit=MOST_CELLS_IN_ALL)

    @property
    def page_count(self) -> int:
        return self._maze_pages * (2 if self.answers else 1)

    @property
    def layout(self) -> QPageLayout:
        return self._arrangement[0]

    def page(self, index: int) -> Page:
        is_answer, place = divmod(index, self._maze_pages)
        indices = range(self.count)[place * self.per_page : (place + 1) * self.per_page]
        _, across, down = self._arrangement
        return Page([self._drawing(index, bool(is_answer)) for index in indices], across, down, str(index + 1))

    def write(self, file: BinaryIO) -> None:
        start_qt()
        with pdf_pages(file, self.layout, self.title) as add_page:
            for index in range(self.page_count):
                with held_at(index, self.page_count):
                    add_page(self.page(index))

    def save(self, path: str | os.PathLike[str]) -> None:
        with replacing(path) as file:
            self.write(file)

    @property
    def _maze_pages(self) -> int:
        return -(-self.count // self.per_page)

    @property
    def _arrangement(self) -> tuple[QPageLayout, int, int]:
        return arrangement(self.options.paper, (self.recipe.rows, self.recipe.cols), self.per_page)

    def _side(self, last: int, index: int) -> int:
        """Sides shrink by whole cells, so odd ones stay odd."""
        spare = max(last - max(last // 3, _SMALLEST), 0) // 2 if self.growing else 0
        return last - 2 * round(spare * (self.count - 1 - index) / max(self.count - 1, 1))

    def _drawing(self, index: int, is_answer: bool) -> Drawing:
        recipe = self.recipe
        rows, cols = self._side(recipe.rows, index), self._side(recipe.cols, index)
        maze = generate(recipe.generator, rows, cols, seed=recipe.seed + index, loops=recipe.loops, ends=recipe.ends)
        title = Message(_TITLED if self.title else _MAZE, title=self.title, number=index + 1)
        title = Message(_ANSWER, maze=title) if is_answer else title
        # Where loops allow several paths, the answer is a shortest one.
        maze = maze.replace(title=say(title), solver="bfs")
        drawing = Drawing(maze, replace(self.options, solution=is_answer, marks=False))
        drawing.solve()
        return captioned(drawing)
