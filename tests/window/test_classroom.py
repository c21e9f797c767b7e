import subprocess
import sys

import numpy as np
import pytest
from driver import LEFT, click_button, wait_until
from oracles import DEAD_END, RECURSION_LESSON, grid
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from mazegui import Maze, generate
from mazegui.render.palette import LIGHT
from mazegui.studio.studio import Mode


def rows_of(table):
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[item.text(column) for column in range(item.columnCount())] for item in items]


def click_row(table, index):
    table.scrollToItem(table.topLevelItem(index))
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualItemRect(table.topLevelItem(index)).center())


def header_text(app):
    return " ".join(label.text() for label in app.parts.header.findChildren(QLabel) if label.isVisible())


def visit(app, tab):
    app.side.tabs.setCurrentWidget(tab)
    app.rest()
    return tab


def test_paths_are_counted_listed_and_shown(app):
    app.begin(Maze(grid(RECURSION_LESSON), (1, 1), [(6, 5)]))
    panel = visit(app, app.side.paths)
    click_button(panel, "Find paths")
    app.rest()
    assert panel.total.text().replace("\N{ZERO WIDTH SPACE}", "") == "Paths: 1,270"
    assert len(rows_of(panel.table)) == 1270
    click_button(panel, "Only the shortest")
    app.rest()
    assert panel.total.text() == "Shortest paths: 27" and rows_of(panel.table)[0] == ["1", "RDRDDDDRR", "9"]
    click_row(panel.table, 3)
    assert app.canvas.picture.route.mask.sum() == 10
    app.drag((5, 1))
    assert not rows_of(panel.table) and app.canvas.picture.route is None


def test_a_hopeless_count_can_be_stopped_and_says_at_least(app):
    app.begin(Maze(np.zeros((12, 12))))
    panel = visit(app, app.side.paths)
    click_button(panel, "Find paths")
    wait_until(lambda: rows_of(panel.table))
    app.keys("Esc")
    wait_until(lambda: panel.total.text().startswith("Stopped. Paths: at least"))
    assert panel.go.text() == "Find paths"


def test_the_order_table_runs_the_row_that_is_clicked(app):
    app.begin(Maze(grid(RECURSION_LESSON), (1, 1), [(6, 5)]))
    table = visit(app, app.side.tables).table
    rows = rows_of(table)
    assert rows[0][:2] == ["True shortest", "9"] and [row[1] for row in rows[1:]].count("11") == 6
    click_row(table, next(index for index, row in enumerate(rows) if row[0].endswith("URDL")))
    app.rest()
    assert app.side.result.figures["Moves"] == "11" and rows_of(table) == rows
    app.pick(app.side.tables.kind, "solvers")
    app.rest()
    assert len(rows_of(table)) == 14


def test_checking_shows_the_first_wrong_step(app):
    panel = visit(app, app.side.check)
    for answer, fault in (
        ("RDDDDDRRR", (2, 2)),
        ("（1，1）→（1，2）→（1，3）（2，3）(3,3)(4,3)(5,3)(6,3)(6,4)(6,5)", None),
    ):
        panel.answer.setPlainText(answer)
        click_button(panel, "Check my answer")
        app.rest()
        assert app.studio.annotations.fault == fault and panel.verdict.text()[0] == ("✗" if fault else "✓")


def test_the_report_shades_what_cannot_be_reached(app):
    app.drag((3, 3), (3, 5))
    report = dict(rows_of(visit(app, app.side.report).table))
    assert (report["Solvable"], report["Unreachable cells"]) == ("No", "15")
    assert app.colour((5, 2)) == LIGHT.shaded


def test_predicting_scores_and_explains(app):
    app.keys("F9")
    app.drag((2, 1))
    app.rest()
    assert "Right!" in app.sentence
    app.drag((3, 1))
    app.rest()
    for part in ("(3, 1) is a wall", "backs up to (1, 1)", "right, to (1, 2)"):
        assert part in app.sentence
    assert "Score: 1 / 2" in header_text(app)
    app.keys("Esc")
    assert app.studio.mode is Mode.EDIT and app.walls == DEAD_END


@pytest.mark.parametrize("solver", ["recursive", "bfs"])
def test_between_thin_walls_a_guess_is_a_whole_cell(app, solver):
    corridor = [[1] * 7, [1, 0, 0, 0, 0, 0, 1], [1] * 7]
    app.begin(Maze(corridor, thin=True, solver=solver))
    app.keys("F9")
    for cell in ((1, 3), (1, 5)):
        app.drag(cell)
        app.rest()
    assert "Score: 2 / 2" in header_text(app) and app.playback.run.is_at_end


def test_two_solvers_share_one_playhead(app):
    app.keys("Ctrl+D", "F8", "F8", "F8")
    left, right = (run.timeline for run in app.playback.runs)
    assert (left.step.cell, right.step.cell) == ((2, 1), (2, 1)) and app.parts.stage.rival.isVisible()
    app.keys("F6")
    assert [run.outcome.result.solver for run in app.playback.runs if run.is_at_end] == ["recursive", "bfs"]


def test_presentation_shows_the_maze_and_code_only(app):
    app.keys("F11", "F8")
    hidden = (app.window.menuBar(), app.parts.bars.main, app.side.holder)
    assert app.window.isFullScreen() and app.side.code.isVisible() and not any(part.isVisible() for part in hidden)
    app.keys("Esc", "Esc")
    assert not app.window.isFullScreen() and all(part.isVisible() for part in hidden)


def test_the_copied_program_runs(app):
    click_button(app.side, "Copy as program")
    output = subprocess.run([sys.executable, "-c", QApplication.clipboard().text()], capture_output=True, text=True)
    assert "1 3 1 2 0 0 1" in output.stdout


def test_playing_by_hand_never_changes_the_document(app):
    app.keys("F4", "Down", "Down")
    assert list(app.studio.game.trail) == [(1, 1), (2, 1)]
    app.keys("W", "D")
    assert list(app.studio.game.trail) == [(1, 1), (1, 2)]
    click_button(app.window, "Fog")
    click_button(app.window, "Hint")
    app.rest()
    assert app.colour((6, 1)) == LIGHT.backdrop and app.studio.game.hint[1] == (1, 3)
    app.drag((1, 5), (6, 5))
    assert "Your moves: 11. Shortest: 9." in header_text(app) and not app.document.history.canUndo()


def test_between_thin_walls_a_key_walks_a_whole_cell(app):
    app.begin(generate("sidewinder", 7, 9, seed=1).replace(thin=True))
    app.keys("F4", "Right")
    assert app.studio.game.here == (1, 3)
