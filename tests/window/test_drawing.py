import numpy as np
import pytest
from driver import LEFT, MIDDLE, RIGHT, click_button
from oracles import DEAD_END, grid, grid_text
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsView

from mazegui import Maze, generate, solve


@pytest.fixture
def field(app):
    app.begin(Maze(np.zeros((6, 10)), (0, 0), [(5, 9)]))
    return app


def wall_cells(app):
    return {tuple(cell) for cell in np.argwhere(app.maze.walls).tolist()}


def test_it_opens_on_the_dead_end_fitted_with_the_brush(app):
    canvas = app.window.findChild(QGraphicsView, "canvas")
    assert (app.walls, app.maze.solver, app.window.isWindowModified()) == (DEAD_END, "recursive", False)
    assert canvas.viewport().rect().contains(canvas.mapFromScene(0, 0, 7, 8).boundingRect())
    QTest.mouseClick(canvas.viewport(), LEFT, pos=canvas.mapFromScene(QPointF(4.5, 5.5)))
    assert app.maze.walls[5, 4] and app.window.isWindowModified()


def test_a_fast_stroke_has_no_gaps_and_is_one_undo_step(field):
    field.drag((2, 0), (2, 9))
    assert wall_cells(field) == {(2, col) for col in range(10)}
    field.drag((2, 3), (2, 4), (2, 9), button=RIGHT)
    assert wall_cells(field) == {(2, 0), (2, 1), (2, 2)}
    field.keys("Ctrl+Z")
    assert len(wall_cells(field)) == 10
    field.keys("Ctrl+Z")
    assert not wall_cells(field) and not field.window.isWindowModified()
    field.keys("Ctrl+Shift+Z")
    assert len(wall_cells(field)) == 10


def test_no_diagonal_move_slips_through_a_slanted_stroke(field):
    field.drag((5, 1), (0, 8))
    assert not solve(field.maze, "bfs", diagonal="always").found


def test_a_release_that_never_arrived_ends_the_stroke(field):
    field.press((2, 2))
    field.move((2, -30), LEFT)
    field.move((4, 4))
    field.move((4, 6))
    assert wall_cells(field) == {(2, 0), (2, 1), (2, 2)}


@pytest.mark.parametrize("deed", ["stroke", "fill", "invert", "paste", "rectangle"])
def test_the_ends_are_never_walled_over(field, deed):
    if deed == "paste":
        field.keys("Ctrl+I", "M")
        field.drag((1, 1), (3, 3))
        field.keys("Ctrl+C", "Ctrl+Z")
        field.move((0, 0))
    field.keys(*{"fill": ["F"], "invert": ["Ctrl+I"], "paste": ["Ctrl+V"], "rectangle": ["R"]}.get(deed, []))
    if deed in ("stroke", "fill", "rectangle"):
        field.drag((0, 3), (0, 0), (5, 9))
    maze = field.maze
    assert maze.walls.any() and (maze.start, maze.goals) == ((0, 0), ((5, 9),))


def test_dropping_the_goal_on_a_wall_opens_only_that_wall(app):
    app.drag((6, 5), (3, 1), (2, 2))
    assert (app.maze.start, app.maze.goals) == ((1, 1), ((2, 2),))
    assert app.walls == DEAD_END.replace("1010001", "1000001")
    app.keys("Ctrl+Z")
    assert (app.walls, app.maze.goals) == (DEAD_END, ((6, 5),))


def test_goals_come_and_go_but_one_stays(field):
    field.keys("G")
    field.drag((2, 2))
    assert field.maze.goals == ((5, 9), (2, 2))
    field.drag((5, 9))
    field.drag((2, 2))
    field.keys("S")
    field.drag((4, 4))
    assert (field.maze.start, field.maze.goals) == ((4, 4), ((2, 2),))


@pytest.mark.parametrize("tool", "BLRFCSG")
def test_escape_cancels_each_tool(field, tool):
    before = field.maze
    field.keys(tool)
    field.press((1, 1))
    field.move((3, 5), LEFT)
    assert field.maze != before
    field.keys("Esc")
    field.move((4, 6), LEFT)
    field.release((4, 6))
    assert field.maze == before and not field.document.history.canUndo()


@pytest.mark.parametrize("tool", "BELRFCSGM")
def test_each_tool_shows_itself_before_the_click(field, tool):
    field.keys(tool)
    plain = field.canvas.viewport().grab().toImage()
    field.move((2, 2))
    assert field.canvas.viewport().grab().toImage() != plain


def test_rectangles_brush_sizes_and_costs(field):
    field.keys("R")
    field.drag((1, 1), (4, 8), (3, 4))
    assert field.walls == "0000000000/0111100000/0100100000/0111100000/0000000000/0000000000"
    click_button(field.window, "Filled")
    field.drag((1, 1), (3, 4), button=RIGHT)
    assert not wall_cells(field)
    field.parts.stage.editor.kit.size = 3
    field.keys("C")
    field.drag((2, 5))
    assert grid_text(field.maze.costs[1:4]) == "/".join(["1111555111"] * 3)


def test_a_pasted_region_floats_until_something_else_is_done(field):
    field.drag((1, 1), (1, 2))
    field.drag((3, 4), (4, 4))
    field.keys("M")
    field.drag((1, 1), (1, 2))
    field.keys("Ctrl+X")
    field.move((3, 3))
    field.keys("Ctrl+V")
    field.drag((3, 3), (2, 6))
    assert wall_cells(field) == {(2, 6), (2, 7), (3, 4), (4, 4)}
    field.keys("Ctrl+R")
    assert wall_cells(field) == {(2, 6), (3, 6), (3, 4), (4, 4)}
    field.keys("Del")
    assert wall_cells(field) == {(3, 4), (4, 4)}


@pytest.mark.parametrize(
    ("command", "walls", "start", "goal"),
    [
        ("flip:1", "010/000", (0, 2), (1, 0)),
        ("flip:0", "000/010", (1, 0), (0, 2)),
        ("rotate", "00/01/00", (0, 1), (2, 0)),
        ("border", "11111/10101/10001/11111", (1, 1), (2, 3)),
        ("invert", "001/110", (0, 0), (1, 2)),
        ("clear", "000/000", (0, 0), (1, 2)),
    ],
)
def test_whole_maze_changes_carry_the_ends_along(app, command, walls, start, goal):
    app.begin(before := Maze(grid("010/000"), (0, 0), [(1, 2)]))
    app.menu(command)
    assert (app.walls, app.maze.start, app.maze.goals) == (walls, start, (goal,))
    app.keys("Ctrl+Z")
    assert app.maze == before


def test_resizing_around_an_anchor_and_cropping_back(app):
    app.menu("resize")
    dialog = app.dialog
    dialog.rows.setValue(10)
    dialog.cols.setValue(11)
    click_button(dialog, "centre")
    click_button(dialog, "Resize")
    assert grid_text(app.maze.walls[1:9, 2:9]) == DEAD_END and app.maze.start == (2, 3)
    app.keys("M")
    app.drag((1, 2), (8, 8))
    app.menu("crop")
    assert (app.walls, app.maze.start, app.maze.goals) == (DEAD_END, (1, 1), ((6, 5),))


def test_thin_walls_are_drawn_edge_by_edge_until_an_edit_breaks_the_lattice(app):
    app.keys("Ctrl+N")
    click_button(dialog := app.dialog, "Thin walls, between cells")
    click_button(dialog, "Create")
    before = wall_cells(app)
    app.drag((4.3, 2), (3.8, 8))
    app.drag((9, 9.4))
    assert wall_cells(app) - before == {(4, 3), (4, 5), (4, 7), (9, 10)} and app.maze.thin
    app.keys("Ctrl+I")
    assert not app.document.facts.thin
    app.keys("Ctrl+Z")
    assert app.maze.thin


@pytest.mark.parametrize("corner", [(1, 1), (2, 3)])
def test_cutting_or_moving_between_thin_walls_keeps_the_posts(app, corner):
    app.begin(generate("prim", 11, 15, seed=2).replace(thin=True))
    app.keys("M")
    app.drag(corner, (5, 7))
    app.drag((3, 5), (5, 9))
    assert app.document.facts.thin and app.document.is_modified
    app.keys("Ctrl+Z", "Esc")
    app.drag(corner, (5, 7))
    app.keys("Ctrl+X")
    assert app.document.facts.thin and not app.maze.walls[3, 3:8].any()


def test_the_cost_brush_shows_costs_until_a_run_begins(app):
    def number_in(cell):
        return app.canvas.picture.numbers((slice(None), slice(None)))[cell]

    app.keys("C")
    app.drag((4, 1))
    assert number_in((4, 1)) == 5
    app.keys("F6")
    assert number_in((4, 1)) == 0


def test_generating_is_one_undo_step_and_a_hand_edit_drops_the_recipe(app):
    app.keys("Ctrl+G")
    dialog = app.dialog
    app.pick(dialog.generator, "wilson")
    dialog.seed.setText("7")
    assert dialog.preview.maze == generate("wilson", 21, 31, seed=7)
    click_button(dialog, "Generate")
    app.rest()
    assert app.maze == generate("wilson", 21, 31, seed=7)
    app.drag((2, 2), button=RIGHT)
    assert app.maze.recipe is None
    app.keys("Ctrl+Z")
    assert app.maze.recipe.seed == 7
    app.keys("Ctrl+Z")
    assert app.walls == DEAD_END


def test_drawing_from_the_keyboard(field):
    field.keys("Down", "Space", "Down", "Shift+Right", "Shift+Right", "Del")
    assert wall_cells(field) == {(1, 0), (2, 0), (2, 1)}
    assert field.canvas.accessibleDescription().startswith("(2, 2)")
    field.keys("L", "Space", "Right", "Right", "Space")
    assert wall_cells(field) == {(1, 0), *((2, col) for col in range(5))}


def test_zooming_holds_the_cell_under_the_pointer_and_brings_up_the_map(app):
    app.begin(generate("prim", 101, 101, seed=1))
    before, minimap = app.point((30, 70)), app.parts.stage.minimap
    app.wheel((30, 70), 8)
    assert (app.point((30, 70)) - before).manhattanLength() < 2 and minimap.isVisible()
    app.drag((30, 70), (32, 73), button=MIDDLE)
    assert (app.point((30, 70)) - before).manhattanLength() > 4 * app.canvas.zoom
    QTest.mouseClick(minimap, LEFT, pos=minimap.rect().center())
    assert app.canvas.viewport().rect().contains(app.point((50, 50)).toPoint())
    app.keys("Ctrl+0")
    assert app.point((30, 70)) == before and not minimap.isVisible() and not app.document.is_modified


def test_the_title_is_text_and_can_be_undone(app):
    title = app.parts.header.editing.title
    title.setFocus()
    title.selectAll()
    QTest.keyClicks(title, "<b>A & B</b> [*]")
    QTest.keyClick(title, Qt.Key.Key_Return)
    assert app.maze.title == "<b>A & B</b> [*]"
    assert app.window.windowHandle().title() == "<b>A & B</b> [*]* — mazegui"
    app.keys("Ctrl+Z")
    assert title.text() == "A dead end"


def test_copy_without_a_selection_gives_the_matrix(app):
    app.keys("Ctrl+C")
    assert QApplication.clipboard().text().replace(" ", "").split() == DEAD_END.split("/")
