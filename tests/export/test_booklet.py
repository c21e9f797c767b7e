import re

import pytest
from rendering import cells_coloured, cells_in, centres, pdf_page, pdf_texts

import mazegui
from mazegui.core.maze import Recipe
from mazegui.core.progress import Cancelled, watched_by
from mazegui.export.booklet import Booklet
from mazegui.render.palette import LIGHT

RECIPE = Recipe("kruskal", 21, 15, seed=70, loops=50)


@pytest.mark.parametrize(("per_page", "pages"), [(1, 7), (2, 4), (4, 2), (6, 2)])
def test_every_maze_has_its_title_and_seed_and_an_answer_at_the_back(tmp_path, per_page, pages):
    Booklet(RECIPE, 7, per_page, title="<i>Week</i>").save(tmp_path / "a.pdf")
    texts = pdf_texts(tmp_path / "a.pdf")
    front, back = "".join(texts[:pages]), "".join(texts[pages:])
    assert len(texts) == 2 * pages and "Answer" not in front
    assert re.findall(r"<i>Week</i> (\d)", front) == re.findall(r"Answer: <i>Week</i> (\d)", back) == list("1234567")
    assert re.findall(r"Seed (\d+)", front) == re.findall(r"Seed (\d+)", back) == list(map(str, range(70, 77)))


def test_the_seed_gives_the_printed_maze_and_the_answer_is_shortest(tmp_path):
    Booklet(RECIPE, 2).save(tmp_path / "a.pdf")
    maze = mazegui.generate("kruskal", 21, 15, seed=71, loops=50)
    puzzle, answer = (centres(pdf_page(tmp_path / "a.pdf", page), (21, 15), wall=0.2) for page in (2, 4))
    assert cells_coloured(puzzle, LIGHT.wall) == cells_coloured(answer, LIGHT.wall) == cells_in(maze.walls)
    assert not cells_coloured(puzzle, LIGHT.path)
    assert len(cells_coloured(answer, LIGHT.path)) + 1 == mazegui.solve(maze, "astar").moves


def test_growing_mazes_end_at_the_given_size(tmp_path):
    Booklet(Recipe("prim", 45, 21, 0), 4, growing=True, answers=False).save(tmp_path / "a.pdf")
    sizes = re.findall(r"(\d+) *× *(\d+)", "".join(pdf_texts(tmp_path / "a.pdf")))
    assert sizes == [("15", "7"), ("25", "11"), ("35", "17"), ("45", "21")]


def test_progress_only_rises_and_stopping_writes_nothing(tmp_path):
    shares = []

    def stop_half_way(done, total):
        shares.append(done / total)
        if shares[-1] >= 0.5:
            raise Cancelled

    with pytest.raises(Cancelled), watched_by(stop_half_way):
        Booklet(RECIPE, 10).save(tmp_path / "a.pdf")
    assert shares == sorted(shares) and len(set(shares)) == 11
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("side", "count", "per_page", "cause"),
    [(21, 0, 1, "from 1 to 1,000"), (21, 5, 3, "1, 2, 4, 6"), (501, 1000, 1, "20,000,000"), (2001, 1, 1, "too large")],
)
def test_limits(side, count, per_page, cause):
    with pytest.raises(mazegui.MazeError, match=cause):
        Booklet(Recipe("prim", side, side, 0), count, per_page)
