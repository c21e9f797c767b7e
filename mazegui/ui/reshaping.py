"""The Maze and Edit menus' commands that change many cells at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mazegui.core.marks import WALL
from mazegui.core.maze import Bytes, Recipe, is_lattice
from mazegui.core.terrain import walls_of, whole
from mazegui.render.texts import translate
from mazegui.solvers import SOLVERS
from mazegui.studio import sheet as sheets
from mazegui.studio.examples import EXAMPLES
from mazegui.studio.sheet import Options, Sheet
from mazegui.studio.studio import Mode, Studio
from mazegui.ui.dialogs.generate import GenerateDialog, generated
from mazegui.ui.dialogs.size import ResizeDialog
from mazegui.ui.feedback import Feedback


class Reshaping(QObject):
    """Flipping, rotating and inverting act on the selection if there is one."""

    def __init__(self, window: QWidget, studio: Studio, feedback: Feedback) -> None:
        super().__init__(window)
        self._window, self._studio, self._feedback = window, studio, feedback
        self._document, self._selection = studio.document, studio.selection
        self._last_recipe: Recipe | None = None

    def clear(self) -> None:
        text = self.tr("Clear")
        self._studio.rework(text, sheets.cleared, partial(self._document.paint, text, whole(self._document.terrain)))

    def erase_selection(self) -> None:
        self._selection.exchange(self.tr("Erase the selection"), None)

    def invert(self) -> None:
        text, box = self.tr("Invert"), self._selection.box or whole(self._document.terrain)
        self._studio.rework(
            text, lambda sheet: (sheet.terrain[box] != WALL).view(np.uint8), partial(self._document.paint, text, box)
        )

    def flip(self, axis: int) -> None:
        self._turn(self.tr("Flip"), partial(np.flip, axis=axis), partial(sheets.flipped, axis=axis))

    def rotate(self) -> None:
        self._turn(self.tr("Rotate"), partial(np.rot90, k=-1), sheets.rotated)

    def add_border(self) -> None:
        self._replace(self.tr("Add a border"), sheets.bordered)

    def crop(self) -> None:
        if box := self._selection.box:
            self._replace(self.tr("Crop"), partial(sheets.reframed, frame=box))

    def resize(self) -> None:
        dialog = ResizeDialog(self._window, self._document.terrain.shape)
        dialog.accepted.connect(
            lambda: self._replace(self.tr("Resize"), partial(sheets.reframed, frame=dialog.frame()))
        )
        dialog.open()

    def toggle_thin(self) -> None:
        thin = not self._document.facts.thin
        if thin and not is_lattice(walls_of(self._document.terrain)):
            self._feedback.complain(
                self.tr(
                    "These blocks are not a maze with walls between cells. "
                    "Choose thin walls in New or Generate to start one."
                )
            )
        else:
            self._document.restate(self.tr("Change the wall style"), thin=thin)

    def set_diagonal(self, rule: str) -> None:
        solver = self._document.options.solver
        if refusal := SOLVERS[solver].refusal(rule):
            self._feedback.complain(self._studio.say(refusal))
            solver = Options.solver
        self._studio.own_diagonal = rule
        self._document.choose(solver=solver, diagonal=rule)

    def generate(self) -> None:
        facts = self._document.facts
        dialog = GenerateDialog(self._window, facts.recipe or self._last_recipe, facts.thin)
        dialog.accepted.connect(
            lambda: self.generate_from(dialog.recipe, dialog.thin.isChecked(), dialog.watch.isChecked())
        )
        dialog.open()

    def generate_from(self, recipe: Recipe, thin: bool = False, watch: bool = False) -> None:
        def show(sheet: Sheet) -> None:
            self._studio.set_mode(Mode.EDIT)
            title = self._document.facts.title
            facts = replace(sheet.facts, title="" if title in map(translate, EXAMPLES) else title)
            self._document.replace(self.tr("Generate"), sheet._replace(facts=facts))
            if watch:
                self._studio.playback.watch_generation()

        self._last_recipe = recipe
        self._studio.jobs.start(lambda job: Sheet.of(generated(recipe, thin)), show, label=self.tr("Generating…"))

    def _turn(self, text: str, of_region: Callable[[Bytes], Bytes], of_sheet: Callable[[Sheet], Sheet]) -> None:
        if self._selection.box:
            self._selection.exchange(text, of_region(self._selection.content()))
        else:
            self._replace(text, of_sheet)

    def _replace(self, text: str, change: Callable[[Sheet], Sheet]) -> None:
        self._studio.rework(text, change, partial(self._document.replace, text))
