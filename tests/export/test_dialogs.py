import numpy as np
import pytest
from driver import click_button
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QSpinBox
from rendering import cells_coloured, cells_in, centres, pdf_page, pdf_texts

import mazegui
from mazegui.export import PICTURES, SUFFIXES
from mazegui.generators import ENDS, GENERATORS
from mazegui.render.palette import LIGHT
from mazegui.ui.dialogs.booklet import BookletDialog
from mazegui.ui.dialogs.export import ExportDialog
from mazegui.ui.dialogs.printing import PrintDialog, print_maze

MAZE = mazegui.generate("wilson", 15, 21, seed=4).replace(title="<b>Monday</b>")


@pytest.fixture
def shown(qtbot):
    def show(dialog, **choices):
        qtbot.addWidget(dialog)
        dialog.show()
        return choose(dialog, **choices)

    return show


def choose(dialog, **choices):
    for name, value in choices.items():
        match control := dialog.form.controls[name]:
            case QComboBox():
                control.setCurrentIndex(control.findData(value))
            case QCheckBox():
                control.setChecked(value)
            case QSpinBox():
                control.setValue(value)
            case _:
                control.setText(value)
    if not isinstance(dialog, PrintDialog):
        dialog.refresh()
    return dialog


@pytest.mark.parametrize("format", SUFFIXES)
def test_every_format_is_offered_and_written_as_by_save(shown, tmp_path, format):
    maze = mazegui.generate("prim", 33, 33, seed=1)
    dialog = shown(ExportDialog(maze), format=format, seconds=1)
    assert dialog.suffix == SUFFIXES[format][0] and dialog.name_filter.endswith(f"(*{dialog.suffix})")
    assert isinstance(dialog.preview.content, QImage if format in PICTURES else str) and dialog.preview.content
    dialog.task(tmp_path / "a")()
    mazegui.save(maze, tmp_path / "b", format, thickness=1, seconds=1, paper=dialog.form["paper"])
    read = pdf_page if format == "pdf" else lambda path: path.read_bytes()
    assert np.array_equal(read(tmp_path / "a"), read(tmp_path / "b"))


def test_the_choices_reach_the_file(shown, tmp_path):
    choices = {"solution": True, "rulers": True, "thickness": 0.5, "ink_saving": True, "scale": 9}
    shown(ExportDialog(MAZE, 1), title="Other", **choices).task(tmp_path / "a.png")()
    mazegui.save(MAZE.replace(title="Other"), tmp_path / "b.png", base=1, **choices)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


def test_the_preview_follows_a_click(shown, qtbot):
    dialog = shown(ExportDialog(MAZE))
    before = dialog.preview.grab().toImage()
    qtbot.keyClick(dialog.form.controls["solution"], Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: dialog.preview.grab().toImage() != before)


def test_losses_and_a_missing_path_are_told_before_writing(shown):
    assert "does not keep the title" in shown(ExportDialog(MAZE), format="csv").note.text()
    assert "no path" in shown(ExportDialog(mazegui.Maze([[0, 1, 0]])), solution=True).note.text()


def test_a_format_that_cannot_hold_the_maze_says_why(shown):
    dialog = shown(ExportDialog(mazegui.Maze([[0, 1], [0, 0]])), format="maz")
    assert "only walls between cells" in dialog.note.text() and not dialog.ok.isEnabled()


def test_a_limit_is_named_and_blocks_the_export(shown):
    dialog = shown(ExportDialog(mazegui.Maze(np.zeros((3000, 3000), bool))), solution=True)
    assert "corner" in dialog.note.text() and dialog.ok.isEnabled()
    dialog.form.controls["scale"].setValue(50)
    dialog.accept()
    assert "80,000,000" in dialog.note.text() and dialog.isVisible() and not dialog.ok.isEnabled()
    choose(dialog, scale=1).accept()
    assert dialog.result() == dialog.DialogCode.Accepted


def test_the_booklet_dialog_writes_what_it_announces(shown, tmp_path):
    dialog = shown(BookletDialog(), count=5, per_page=2, seed=900, title="Week", generator="eller")
    dialog.task(tmp_path / f"a{dialog.suffix}")()
    texts = pdf_texts(tmp_path / "a.pdf")
    assert f"Pages: {len(texts)}." in dialog.note.text() and "*.pdf" in dialog.name_filter
    assert all(word in texts[-1] for word in ("Answer: Week 5", "Eller", "Seed 904"))


@pytest.mark.parametrize("generator", GENERATORS)
def test_every_kind_of_booklet_can_be_made(shown, generator):
    dialog = shown(BookletDialog(), generator=generator, cols=9, loops=100, growing=True)
    for ends in ENDS:
        for rows in (5, 12, 21):
            assert choose(dialog, ends=ends, rows=rows).ok.isEnabled(), dialog.note.text()


def test_printing_gives_the_page_with_the_options_at_hand(shown, tmp_path):
    dialog = shown(PrintDialog(MAZE, 0), solution=True)
    dialog.printer.setOutputFileName(str(tmp_path / "a.pdf"))
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().accept())
    click_button(dialog, "Print…")
    assert dialog.result() == dialog.DialogCode.Accepted
    colours = centres(pdf_page(tmp_path / "a.pdf"), MAZE.walls.shape)
    assert cells_coloured(colours, LIGHT.wall) == cells_in(MAZE.walls)
    assert len(cells_coloured(colours, LIGHT.path)) + 1 == mazegui.solve(MAZE).moves
    assert MAZE.title in pdf_texts(tmp_path / "a.pdf")[0]


def test_print_maze_opens_the_preview_or_names_its_limit():
    opened = []
    QTimer.singleShot(
        0, lambda: (opened.append(type(QApplication.activeModalWidget())), QApplication.closeAllWindows())
    )
    print_maze(MAZE)
    assert opened == [PrintDialog]
    with pytest.raises(mazegui.MazeError, match="263,169"):
        print_maze(mazegui.Maze(np.zeros((600, 600), bool)))


@pytest.mark.parametrize("make", [lambda: ExportDialog(MAZE), BookletDialog, lambda: PrintDialog(MAZE, 0)])
def test_dialogs_fit_a_small_screen_and_name_their_controls(shown, make):
    dialog = shown(make())
    assert dialog.width() <= 1366 and dialog.height() <= 700
    for control in dialog.form.controls.values():
        face = QAccessible.queryAccessibleInterface(control)
        assert face.relations(QAccessible.RelationFlag.Label) or face.text(QAccessible.Text.Name)
