import numpy as np
import pytest
from driver import LEFT, RIGHT, wait_until
from oracles import DEAD_END, NO_PATH, grid, grid_text
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mazegui import Maze, generate, solve
from mazegui.core import timeline
from mazegui.core.steps import BATCH
from mazegui.generators import GENERATORS
from mazegui.render.palette import LIGHT
from mazegui.solvers import SOLVERS
from mazegui.studio.playback import Stride

SOLVED = "1111111/1222001/1312001/1112001/1002001/1002001/1002221/1111111"


def test_solving_paints_each_mark_and_leaves_the_maze_alone(app):
    for _ in range(2):
        app.keys("F6")
        assert (app.marks, app.walls, app.document.is_modified) == (SOLVED, DEAD_END, False)
    fills = [app.colour(cell) for cell in ((4, 1), (0, 0), (1, 2), (2, 1))]
    assert fills == [LIGHT.paper, LIGHT.wall, LIGHT.visited, LIGHT.dead_end]
    assert app.side.result.figures == {"Moves": "9", "Visited": "10", "Dead ends": "1"}
    app.menu("result:letters")
    assert QApplication.clipboard().text() == "RRDDDDDRR\n"


def test_playing_reaches_the_end_and_pausing_holds(app):
    app.parts.transport.speed.setValue(0)
    QTest.mouseClick(app.parts.bars.solve, LEFT)
    wait_until(lambda: app.playback.place == 1)
    app.keys("F5")
    assert not app.playback.is_playing and app.marks != SOLVED
    app.parts.transport.speed.setValue(50)
    app.keys("F5")
    assert app.marks == SOLVED and not app.playback.is_playing


def test_code_stack_and_sentence_move_together_in_both_directions(app):
    app.keys("F8", "F8", "F8")
    assert app.sentence == "(2, 1) has no free neighbour: mark it 3 and return."
    assert app.side.code.current_line.strip() == "maze[r][c] = 3"
    assert [row[1:] for row in app.side.holder.entries.rows()] == [("walk(1, 1)", "next: right →")]
    app.keys("F7")
    assert app.colour((2, 1)) != LIGHT.dead_end and app.marks.split("/")[2] == "1210001"
    QTest.mouseMove(app.side.holder.entries.viewport(), QPoint(30, 8))
    assert app.studio.annotations.spot == (2, 1)
    app.pick(app.parts.transport.stride, Stride.LINE)
    app.keys("F8", "F8")
    assert app.sentence == "(3, 1) is a wall: return false at once."
    app.menu("base")
    assert app.sentence == "(4, 2) is a wall: return false at once."


def test_stepping_by_junction_stops_at_backtracks_and_junctions(app):
    app.pick(app.parts.transport.stride, Stride.JUNCTION)
    stops = []
    for key in ("F8", "F8", "F8", "F7"):
        app.keys(key)
        stops.append(app.playback.run.timeline.step.cell)
    assert stops == [(1, 1), (2, 1), (1, 3), (2, 1)]


def test_scrubbing_shows_what_stepping_does(app):
    app.keys(*["F8"] * 7)
    halfway, scrubber = app.marks, app.parts.transport.scrubber
    app.keys("F6")
    QTest.mouseClick(scrubber, LEFT, pos=QPoint(scrubber.width() * 7 // 13, 20))
    app.rest()
    assert app.marks == halfway != SOLVED


def test_an_edit_takes_the_old_marks_and_path_away(app):
    app.keys("F6")
    app.drag((4, 1))
    assert app.marks == app.walls and app.canvas.picture.route is None and app.colour((1, 2)) == LIGHT.paper


def test_editing_during_a_long_run_lets_no_stale_step_paint(app):
    app.begin(Maze(np.zeros((700, 700)), solver="bfs"))
    app.keys("F6", wait=False)
    wait_until(lambda: app.playback.place)
    app.drag((300, 300), (300, 400))
    app.rest()
    assert app.canvas.picture.marks is None


def test_a_marked_cells_menu_jumps_and_pauses_but_edits_nothing(app):
    def choose(cell, text):
        app.drag(cell, button=RIGHT)
        menu = wait_until(QApplication.activePopupWidget)
        [action] = [action for action in menu.actions() if action.text() == text]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        app.rest()

    app.keys("F6")
    choose((4, 3), "Pause here")
    choose((2, 1), "Jump to when it was marked 2")
    assert app.playback.place == 2
    app.parts.transport.speed.setValue(100)
    app.keys("F5")
    assert app.playback.run.timeline.step.cell == (4, 3) and not app.document.is_modified


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_shows_what_the_api_gives(app, solver):
    app.begin(maze := generate("kruskal", 11, 15, seed=2, loops=40))
    app.pick(app.parts.bars.picker.solvers, solver)
    app.pick(app.parts.bars.picker.orders, "LURD")
    app.studio.preferences.numbers, app.studio.preferences.heat_map = "distance", True
    app.keys(*["F8"] * 5)
    assert app.side.code.current_line and not app.window.grab().isNull()
    app.keys("F6")
    assert app.marks == grid_text(solve(maze, solver, order="LURD").marks)


@pytest.mark.parametrize("generator", GENERATORS)
def test_generation_can_be_watched_and_scrubbed(app, generator):
    app.begin(generate(generator, 9, 11, seed=3, loops=30, ends="gaps"))
    app.parts.transport.speed.setValue(100)
    app.menu("watch")
    assert app.marks == app.walls
    app.keys("Shift+F7")
    assert set(app.marks) == {"/", str(int(GENERATORS[generator].solid))}


def test_no_path_names_the_nearest_cell(app):
    app.begin(Maze(grid(NO_PATH), (1, 1), [(6, 5)]))
    app.keys("F6")
    assert "No path" in app.side.result.verdict.text() and "(2, 1)" in app.side.result.remarks.text()


def test_a_solver_that_cannot_take_diagonals_is_disabled_with_its_reason(app):
    solvers = app.parts.bars.picker.solvers
    app.pick(solvers, "pledge")
    app.menu("diagonal:cut")
    item = solvers.model().item(solvers.findData("pledge"))
    assert not item.isEnabled() and "diagonals must be off" in item.toolTip()
    assert app.maze.solver == "recursive" and "diagonals must be off" in app.notices


def test_astar_shows_g_h_and_f_under_the_pointer(app):
    app.pick(app.parts.bars.picker.solvers, "astar")
    app.keys("F6", "Right")
    assert "g = 1   h = 8   f = 9" in app.canvas.accessibleDescription()


def test_past_the_step_budget_the_run_finishes_and_says_how_far_back_it_goes(app, monkeypatch):
    monkeypatch.setattr(timeline, "STEP_BUDGET", 2 * BATCH)
    app.begin(Maze(np.zeros((200, 200)), solver="bfs"))
    app.keys("F8", wait=False)
    wait_until(lambda: app.playback.run.timeline and app.playback.run.timeline.tape.end > 2 * BATCH)
    app.keys("F6")
    assert app.side.result.figures["Moves"] == "398"
    app.keys("Shift+F7")
    assert f"only as far as step {app.playback.place:,}" in app.sentence and app.playback.place > 0


def test_live_solve_follows_a_drag_of_the_goal(app):
    app.keys("Ctrl+K")
    app.press((6, 5))
    app.move((1, 4), LEFT)
    wait_until(lambda: app.studio.live.is_current)
    assert np.argwhere(app.canvas.picture.route.mask).tolist() == [
        list(cell) for cell in sorted(map(tuple, solve(app.maze).path.tolist()))
    ]


def test_zoomed_out_a_huge_maze_is_even_and_keeps_its_path(app):
    app.begin(generate("binary-tree", 1501, 1501, seed=1).replace(solver="astar"))
    area = app.canvas.mapFromScene(200, 200, 1100, 1100).boundingRect()

    def pixels():
        for _ in range(20):
            image = app.canvas.viewport().grab(area).toImage()
        return np.array(image.constBits()).reshape(area.height(), -1, 4)[..., :3].astype(int)

    grey = pixels()[..., 1]
    assert max(np.ptp(grey.mean(axis=0)), np.ptp(grey.mean(axis=1))) < 12
    app.keys("F6")
    assert (np.abs(pixels()[..., ::-1] - QColor(LIGHT.path).getRgb()[:3]).sum(axis=2) < 90).any(axis=1).mean() > 0.9
