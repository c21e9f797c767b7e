"""The strip above the maze: the title and tool options while editing, else the controls of the mode."""

import math
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit, QSizePolicy, QSpinBox, QStackedLayout, QWidget

from mazegui.core.maze import MAX_COST
from mazegui.studio.sheet import Options
from mazegui.studio.studio import Mode, Studio
from mazegui.ui.editor import Editor
from mazegui.ui.solver_picker import SolverPicker
from mazegui.ui.widgets import button, chooser, having, label, panel, row, scaled_font, show_choice, show_verdict

_MARGINS = (10, 4)


class Header(QFrame):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.setObjectName("header")
        self._studio = studio = editor.canvas.studio
        self.editing = _EditBar(editor)
        self._bars = {
            Mode.EDIT: self.editing,
            Mode.PREDICT: _PredictBar(studio),
            Mode.COMPARE: _CompareBar(studio),
            Mode.PLAY: _PlayBar(studio),
        }
        self._pages = QStackedLayout(self)
        for bar in self._bars.values():
            self._pages.addWidget(bar)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(2 * (self.fontMetrics().height() + _MARGINS[1]) + 2)
        studio.mode_changed.connect(self._show_mode)
        self._show_mode()

    def _show_mode(self) -> None:
        self._pages.setCurrentWidget(self._bars[self._studio.mode])


class _EditBar(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor, self._studio, kit = editor, editor.canvas.studio, editor.kit
        self.title = having(QLineEdit(placeholderText=self.tr("Untitled maze")), objectName="title")
        self.title.setAccessibleName(self.tr("Title"))
        self.title.setFont(scaled_font(1.1, bold=True))
        self.title.editingFinished.connect(self.commit_title)
        # A title that is typed and left is work to keep, too.
        pause = QTimer(self, singleShot=True, interval=2000)
        pause.timeout.connect(self.commit_title)
        self.title.textEdited.connect(lambda: pause.start())
        self.title.returnPressed.connect(editor.canvas.setFocus)
        size = having(QSpinBox(minimum=1, maximum=25, value=kit.size), accessibleName=self.tr("Brush size"))
        cost = having(QSpinBox(minimum=1, maximum=MAX_COST, value=kit.cost), accessibleName=self.tr("Cost"))
        filled = QCheckBox(self.tr("Filled"))
        for name, signal in (("size", size.valueChanged), ("cost", cost.valueChanged), ("filled", filled.toggled)):
            signal.connect(partial(setattr, kit, name))
        self._options = {
            "size": panel(row(label(self.tr("Size"), muted=True), size)),
            "cost": panel(row(label(self.tr("Cost"), muted=True), cost)),
            "filled": filled,
        }
        kinds = {
            "marks": self.tr("Marks 0 1 2 3"),
            "order": self.tr("Order of visits"),
            "distance": self.tr("Distances"),
            "cost": self.tr("Costs"),
            "none": self.tr("None"),
        }
        choose_numbers = partial(setattr, self._studio.preferences, "numbers")
        self._numbers = chooser(self.tr("Numbers in the cells"), kinds, choose_numbers)
        numbers = row(label(self.tr("Numbers"), muted=True), self._numbers)
        self.setLayout(row(self.title, *self._options.values(), numbers, margins=_MARGINS, spacing=16))
        editor.tool_changed.connect(self._refresh)
        for signal in (self._studio.preferences.changed, self._studio.playback.changed):
            signal.connect(self._refresh)
        self._studio.document.described.connect(self._show_title)
        self._refresh()
        self._show_title()

    def commit_title(self) -> None:
        if self.title.isModified():
            self.title.setModified(False)
            self._studio.document.restate(self.tr("Change the title"), title=self.title.text())

    def _refresh(self) -> None:
        for name, widget in self._options.items():
            widget.setVisible(name in self._editor.chosen.options)
        show_choice(self._numbers, "cost" if self._studio.shows_costs else self._studio.preferences.numbers)
        self._numbers.setEnabled(not self._studio.shows_costs)

    def _show_title(self) -> None:
        if not self.title.isModified() and self.title.text() != self._studio.document.facts.title:
            self.title.setText(self._studio.document.facts.title)
            self.title.setCursorPosition(0)


class _ModeBar(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio = studio
        self._words = label(wrap=True)
        self._words.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        studio.scene_changed.connect(self._refresh)

    def _arrange(self, name: str, *controls: QWidget) -> None:
        leave = button(self.tr("Done"), partial(self._studio.set_mode, Mode.EDIT))
        self.setLayout(row(label(name, bold=True), self._words, *controls, leave, margins=_MARGINS, spacing=12))
        self._refresh()

    def _refresh(self) -> None:
        raise NotImplementedError


class _PredictBar(_ModeBar):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._score = label(bold=True)
        self._arrange(self.tr("Predict"), self._score, button(self.tr("Again"), partial(studio.set_mode, Mode.PREDICT)))

    def _refresh(self) -> None:
        if quiz := self._studio.quiz:
            is_over = self._studio.playback.run.is_at_end
            self._words.setText(
                self.tr("The run is over.") if is_over else self.tr("Click the cell that the solver will enter next.")
            )
            self._score.setText(self.tr("Score: {right} / {asked}").format(right=quiz.right, asked=quiz.asked))


class _CompareBar(_ModeBar):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._picker = SolverPicker()
        self._picker.picked.connect(studio.playback.set_rival)
        self._shown: Options | None = None
        self._arrange(self.tr("Compare"), label(self.tr("On the right"), muted=True), self._picker)

    def _refresh(self) -> None:
        if (rival := self._studio.playback.rival) and rival != self._shown:
            self._shown = rival
            self._picker.show_options(rival)


class _PlayBar(_ModeBar):
    def __init__(self, studio: Studio) -> None:
        super().__init__(studio)
        self._clock = label(bold=True)
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self._refresh)
        self._fog = QCheckBox(self.tr("Fog"))
        self._fog.toggled.connect(partial(setattr, studio.preferences, "fog"))
        hint = button(self.tr("Hint"), lambda: studio.game.ask_for_hint() if studio.game else None)
        again = button(self.tr("Again"), lambda: studio.game.restart() if studio.game else None)
        # The arrow keys must keep walking after a click here.
        for control in (self._fog, hint, again):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._arrange(self.tr("Play"), self._clock, self._fog, hint, again)

    def _refresh(self) -> None:
        game = self._studio.game
        if game is None:
            return self._ticker.stop()
        if not self._ticker.isActive():
            self._ticker.start()
        pitch = 2 if game.maze.thin else 1
        if game.is_won:
            text = self.tr("You made it! Your moves: {moves}. Shortest: {shortest}.")
        elif game.is_hopeless:
            text = self.tr("This maze has no path.")
        else:
            text = (
                self.tr("Moves: {moves}")
                if game.moves
                else self.tr("Use the arrow keys or WASD, or trace with the mouse.")
            )
        text = text.format(moves=math.ceil(game.moves / pitch), shortest=math.ceil((game.shortest or 0) / pitch))
        show_verdict(self._words, text, game.is_won or None)
        self._clock.setText("{}:{:02}".format(*divmod(int(game.seconds), 60)))
        self._fog.setChecked(self._studio.preferences.fog)
